/** The screens of events, seasons and slow games, in the languages that their own specs don't use. */
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { inspect, looks } from './support/inspect.ts';
import { button, move, openTable, playMove, playToEnd } from './support/play.ts';
import { wordsIn } from './support/words.ts';

const LOOKS = looks({
  always: [{ locale: 'ja', size: 'phone' }],
  forPictures: [
    { locale: 'zh', size: 'phone' },
    { locale: 'ja', size: 'desktop' },
    { locale: 'zh', size: 'desktop' },
  ],
});

for (const look of LOOKS) {
  const name = Object.values(look).join(' ');
  const t = wordsIn(look.locale);

  async function close(page: Page) {
    await button(page, t('club-close')).click();
    await button(page.getByRole('dialog'), t('club-close')).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  test(`${name}: events and a season`, async ({ visit, server }) => {
    const page = await visit(await server.organiserLink(), look);
    await page.getByLabel(t('web-your-name')).fill('山田花子');
    await button(page, t('club-become-action')).click();
    await page.waitForURL(/members/);

    await page.goto('club/new');
    await page.getByLabel(t('club-rounds')).fill('1');
    await inspect(page, 'new');
    await button(page, t('club-create')).click();
    await button(page, t('club-enter')).click();
    await button(page, t('club-add')).click();
    await page.getByRole('dialog').getByRole('textbox').fill('王小明\nMaximiliane von Hohenberg\nAnn\n佐藤');
    await button(page, t('club-add-action')).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.getByLabel(t('club-season')).fill('2027');
    await button(page, t('web-save')).click();
    await inspect(page, 'waiting');

    await button(page, t('club-pair', { round: 1 })).click();
    const boards = page.getByRole('button', { name: t('club-enter-result') });
    await expect(boards).toHaveCount(2);
    await inspect(page, 'round');
    await inspect(await visit(`${page.url()}/screen`, { locale: look.locale }), 'projector');
    for (const left of [1, 0]) {
      await boards.first().click();
      await page.getByRole('dialog').getByRole('spinbutton').first().fill('40');
      if (left === 1) await inspect(page, 'result');
      await button(page, t('club-save-result')).click();
      await expect(boards).toHaveCount(left);
    }
    await close(page);
    await inspect(page, 'closed');
    await page.getByRole('link', { name: t('club-cross-table') }).click();
    await expect(button(page, t('club-print'))).toBeVisible();
    await inspect(page, 'cross table');

    await page.goto('club/new');
    await page.getByRole('radio', { name: t('game-blackjack') }).check();
    await page.getByLabel(t('web-rounds')).fill('2');
    await button(page, t('club-create')).click();
    await button(page, t('club-open')).click();
    const duplicate = page.url();
    await button(page, t('club-play')).click();
    await playToEnd(page);
    await page.goto(duplicate);
    await close(page);
    await inspect(page, 'duplicate');
    await page.getByRole('link', { name: t('club-compare') }).click();
    await expect(button(page, t('club-next-round'))).toBeVisible();
    await inspect(page, 'compare');

    await page.goto('club');
    await expect(page.getByRole('table').locator('tbody tr'), 'all but the bye').toHaveCount(4);
    await inspect(page, 'season');
  });

  test(`${name}: slow games`, async ({ visit }) => {
    const [page, rival] = [await visit('', look), await visit('', look)];
    for (const game of ['yahtzee', 'othello']) {
      await page.goto(`new/${game}`);
      await page.getByLabel(t('slow-days')).selectOption('3');
      await rival.goto(await openTable(page));
      if (game === 'yahtzee') await inspect(page, 'room');
      await rival.getByLabel(t('web-your-name')).fill('Maximiliane von Hohenberg-Lindau');
      await button(rival, t('web-take-seat')).click();
      await expect(move(page)).toBeVisible();
    }
    await playMove(page);
    const next = page.getByRole('link', { name: t('slow-next', { names: '' }) });
    await expect(next).toBeVisible();
    await inspect(page, 'next game');
    await next.click();
    await expect(page.locator('[data-die]')).toHaveCount(5);
    await playMove(page);

    await rival.goto('');
    await expect(rival.getByText(t('web-your-turn'))).toHaveCount(2);
    await inspect(rival, 'home');
  });
}
