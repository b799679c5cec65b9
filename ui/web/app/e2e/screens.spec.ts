/** Every screen, inspected in each language, at both sizes and in both themes. */
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { inspect, looks } from './support/inspect.ts';
import { ALL_GAMES, button, move, openTable, playMove, playToEnd, result } from './support/play.ts';
import { wordsIn } from './support/words.ts';

const LOOKS = looks({
  always: [
    { locale: 'en', size: 'phone', colorScheme: 'light' },
    { locale: 'ja', size: 'desktop', colorScheme: 'dark' },
    { locale: 'zh', size: 'phone', colorScheme: 'dark' },
  ],
  forPictures: [
    { locale: 'en', size: 'desktop', colorScheme: 'light' },
    { locale: 'ja', size: 'phone', colorScheme: 'light' },
    { locale: 'zh', size: 'desktop', colorScheme: 'light' },
  ],
});

for (const look of LOOKS) {
  const name = Object.values(look).join(' ');
  const t = wordsIn(look.locale);

  async function inspectDialog(page: Page, opener: string) {
    await button(page, t(opener)).click();
    await inspect(page, opener);
    await page.keyboard.press('Escape');
  }

  test(`${name}: finding a table`, async ({ visit }) => {
    const page = await visit('', look);
    await expect(page.getByRole('region')).toHaveCount(3);
    await inspect(page, 'home');

    await page.goto('queue/othello');
    await expect(page.getByText(t('web-queue-empty'))).toBeVisible();
    await inspect(page, 'queue');

    await page.goto('new/yahtzee?with=device&seats=3');
    await expect(page.getByText(t('web-worth-score'))).toBeVisible({ timeout: 60_000 });
    await inspect(page, 'pass and play');

    await page.goto('new/blackjack?seats=3&rule.decks=2');
    await expect(page.getByText(t('web-worth-house-edge'))).toBeVisible({ timeout: 60_000 });
    await inspect(page, 'house rules');

    const link = await openTable(page);
    await expect(button(page, t('web-start-now'))).toBeVisible();
    await inspect(page, 'waiting room');

    const guest = await visit(link, look);
    await expect(button(guest, t('web-take-seat'))).toBeVisible();
    await inspect(guest, 'invitation');

    await guest.goto('nowhere');
    await expect(guest.getByText(t('web-not-found-about'))).toBeVisible();
    await inspect(guest, 'not found');
  });

  test(`${name}: at the tables`, async ({ visit }) => {
    const page = await visit('', look);
    for (const game of ALL_GAMES) {
      await page.goto(`new/${game}?with=computer${game === 'othello' ? '&clock=10-5' : ''}`);
      await openTable(page);
      for (let turn = 0; turn < 3; turn++) await playMove(page);
      await expect(move(page)).toBeVisible();
      if (game !== 'blackjack') {
        await button(page, t('web-hint')).click();
        await expect(page.getByText(t('web-mark-hint'))).toBeVisible({ timeout: 60_000 });
      }
      await inspect(page, game);
      if (game === 'blackjack') await inspectDialog(page, 'web-how-to-play');
    }
    await inspectDialog(page, 'web-share');
    await inspectDialog(page, 'web-resign');

    await page.goto(`${page.url()}/screen`);
    await expect(page.locator('[data-die]')).toHaveCount(5);
    await inspect(page, 'projector');

    await page.goto('');
    await expect(page.getByText(t('web-unfinished'))).toBeVisible();
    await inspect(page, 'unfinished');
  });

  test(`${name}: after a game`, async ({ visit }) => {
    const page = await visit('new/blackjack?with=computer&rounds=2', look);
    await openTable(page);
    await playToEnd(page);
    await expect(button(result(page), t('web-deal-verified'))).toBeVisible();
    await inspect(page, 'result');
    await inspectDialog(page, 'web-deal-verified');

    await page.goto('history');
    await expect(page.getByRole('listitem')).toHaveCount(1);
    await inspect(page, 'history');

    await page.goto('best?game=blackjack');
    await expect(page.getByRole('listitem')).toHaveCount(1);
    await inspect(page, 'best');

    await page.goto('settings');
    await button(page, t('web-move-action')).click();
    const link = await page.getByLabel(t('web-private-link')).inputValue();
    await page.keyboard.press('Escape');
    await inspect(page, 'settings');

    await page.goto(link);
    await expect(button(page, t('web-move-in-action'))).toBeVisible();
    await inspect(page, 'identity');
  });
}
