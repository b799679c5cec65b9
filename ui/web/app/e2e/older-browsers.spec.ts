/** Chromium, made to lack what older browsers lack. */
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { ALL_GAMES, move, openTable, playMove } from './support/play.ts';

/** Spoils these words in every style sheet and in `CSS.supports`, and takes away the newest array methods. */
async function withhold(page: Page, words: RegExp): Promise<void> {
  await page.route('**/*.css', async (route) => {
    const css = await (await route.fetch({ headers: { 'accept-encoding': 'identity' } })).text();
    await route.fulfill({ body: css.replaceAll(words, '$&x'), contentType: 'text/css' });
  });
  await page.addInitScript((source) => {
    const { supports } = CSS;
    CSS.supports = (condition: string) => supports(condition.replaceAll(new RegExp(source, 'g'), '$&x'));
    for (const name of ['findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with']) {
      Reflect.deleteProperty(Array.prototype, name);
    }
  }, words.source);
  await page.reload();
}

const NOT_IN_SAFARI_15 = /(?<!-)container(-type)?(?=:)|@container|\dcqw|color-mix|light-dark/g;

/** The size of each thing on the board, to the pixel. */
const sizes = (page: Page): Promise<string[]> =>
  page
    .locator('[data-square], [data-die], [data-action]')
    .evaluateAll((all) => all.map((one) => `${one.clientWidth}×${one.clientHeight}`));

for (const size of ['phone', 'desktop'] as const) {
  test(`without what Safari 15 lacks, the boards are drawn the same on a ${size}`, async ({ visit }) => {
    const page = await visit('', { size });
    for (const game of ALL_GAMES) {
      await page.goto(`new/${game}?with=computer`);
      const link = await openTable(page);
      await expect(move(page)).toBeVisible();

      const older = await page.context().newPage();
      await older.goto(link);
      await withhold(older, NOT_IN_SAFARI_15);
      await expect(older.locator('[data-container]').first()).toBeVisible();
      await expect(async () => expect(await sizes(older)).toEqual(await sizes(page))).toPass({
        timeout: 20_000,
      });
      for (let turn = 0; turn < 2; turn++) await playMove(older);
      await older.close();
    }
  });
}

test('a browser that is too old gets a sentence, whether or not it can read the scripts', async ({
  visit,
}) => {
  const page = await visit();
  await withhold(page, /\ddvh/g);
  const sentence = page.getByText('This browser is too old for Parlour');
  await expect(sentence).toBeVisible();
  await expect(page.locator('main')).toHaveCount(0);

  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await expect(sentence).toBeVisible();

  await page.unroute('**/*.css');
  await page.reload();
  await expect(sentence).toBeHidden();
});
