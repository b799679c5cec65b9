/** Othello's study pages, in the languages that their own spec doesn't use. */
import { expect, test } from './support/fixtures.ts';
import { inspect, looks } from './support/inspect.ts';
import { button, point, resign } from './support/play.ts';
import { choose, ENDING } from './support/study.ts';
import { wordsIn } from './support/words.ts';

const LOOKS = looks({
  always: [{ locale: 'zh', size: 'phone' }],
  forPictures: [
    { locale: 'ja', size: 'phone' },
    { locale: 'ja', size: 'desktop' },
    { locale: 'zh', size: 'desktop' },
  ],
});

for (const look of LOOKS) {
  const t = wordsIn(look.locale);

  test(`${Object.values(look).join(' ')}: studying Othello`, async ({ visit }) => {
    const page = await visit('library', look);
    await choose(page, 'WTH_2026.wtb', 'WTH.JOU', 'WTH.TRN');
    await expect(page.locator('[data-library-game]')).toHaveCount(5);
    await inspect(page, 'library');

    await page.goto('analysis/othello?moves=f5d6');
    await expect(page.locator('[data-explored]')).toHaveCount(2);
    await inspect(page, 'explorer');
    await button(page, t('prepare-keep')).click();
    await inspect(page, 'keep-line');

    await page.goto(`analysis/othello?start=${ENDING}`);
    await button(page, t('prepare-play-on')).click();
    await inspect(page, 'play-on');
    await button(page, t('web-start-game')).click();
    await page.waitForURL(/\/t\//);
    await point(page.locator('[data-square="h2"][data-legal]'));
    await resign(page, t('web-resign'));
    await page.getByRole('link', { name: t('web-review') }).click();
    await expect(page.locator('[data-better-line]')).toBeVisible({ timeout: 60_000 });
    await inspect(page, 'better-line');
  });
}
