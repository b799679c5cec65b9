import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import { button } from './support/play.ts';
import { nameFile, yearFile } from './support/wthor.ts';

/** The shortest game: Black takes every disc. */
const WIPEOUT = ['e6', 'f4', 'e3', 'f6', 'g5', 'd6', 'e7', 'f5', 'c5'];

const choose = (page: Page, name: string, buffer: Buffer) =>
  page.locator('[type="file"]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

test('WTHOR’s names may be chosen before or after its games', async ({ visit }) => {
  const page = await visit('import', { size: 'phone' });
  await choose(page, 'wthor.jou', nameFile(20, ['Ann', 'Zoé']));
  await expect(page.getByText('Now choose a .wtb file')).toBeVisible();

  await choose(page, 'WTH_2026.wtb', yearFile([{ players: [1, 0], score: 64, moves: WIPEOUT.join('') }]));
  await expect(page.getByText('Zoé')).toBeVisible();
  await expect(page.getByText('Add .TRN to see them')).toBeVisible();
  await inspect(page, 'import-names');

  await choose(page, 'WTHOR.TRN', nameFile(26, ['Club night']));
  await expect(page.getByText('Club night · 2026')).toBeVisible();
  await expect(button(page, 'Add name files')).toBeHidden();
});

test('a game keeps its occasion and stated result through its review, and a fault has its line', async ({
  visit,
}) => {
  const page = await visit('import', { size: 'desktop' });
  const tags = ['Event "Spring cup"', 'Site "Leeds"', 'Date "2026.03.14"', 'Black "Ann"', 'White "Bob"'];
  const ending = ['Result "0-1"', 'Termination "time forfeit"'];
  const lines = [...tags, ...ending].map((tag) => `[${tag}]`);
  await page
    .getByLabel('Paste a game')
    .fill([...lines, `${WIPEOUT.join(' ')} 0-1`, 'f5 d6 c3 then d3'].join('\n'));
  await button(page, 'Read').click();
  await expect(page.getByText(/Game 2 was left out.*Line .?9.?: .*d3.* could be a move/)).toBeVisible();
  await expect(page.getByText(/Bob.* won on time · Spring cup · Leeds · 2026.03.14/)).toBeVisible();
  await inspect(page, 'import-result');

  await button(page, 'Review').click();
  await page.locator('[data-review-as="1"]').click();
  await expect(page.getByText(/you won .*64–0.* on time/)).toBeVisible({ timeout: 60_000 });
  await expect(page.locator('[data-occasion]')).toHaveText('Spring cup · Leeds · 2026.03.14');
  await button(page, 'Save as a file').click();
  await inspect(page, 'import-export');
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('[data-format="pgn"]').click(),
  ]);
  expect(readFileSync(await saved.path(), 'utf8').split('\n')).toEqual(expect.arrayContaining(lines));
});

test('a damaged record is explained in words', async ({ visit }) => {
  const page = await visit('import');
  const steps = [{ type: 'act', seat: 0, action: 'a1' }];
  const players = [{ name: 'Ann' }, { name: 'Bob' }];
  const record = { format: 'parlour-record', version: 1, game: 'othello', rules: {}, players, steps };
  await choose(page, 'game.json', Buffer.from(JSON.stringify(record)));
  await expect(page.getByText(/breaks the rules\. .*A disc on .*a1.* would turn nothing over/)).toBeVisible();
});
