import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import { button, card, playToEnd, point, resign, seatOf, turnLine } from './support/play.ts';
import { choose, ENDING } from './support/study.ts';

const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);
const play = async (page: Page, name: string) => {
  await expect(square(page, name)).toHaveAttribute('data-legal');
  await point(square(page, name));
};
const explored = (page: Page, name: string) => page.locator(`[data-explored="${name}"]`);
const games = (page: Page) => page.locator('[data-library-game]');

test('an imported year leads through the explorer to a sparring game and its review', async ({ visit }) => {
  const page = await visit('library', { size: 'phone' });
  await choose(page, 'WTH_2026.wtb');
  await expect(page.getByText('Added 5 games.')).toBeVisible();
  await expect(page.getByText('Add .JOU, .TRN to see them')).toBeVisible();
  await choose(page, 'WTH.JOU', 'WTH.TRN');
  await expect(games(page).first()).toContainText('Okada Ken');
  await expect(page.locator('[data-collection]')).toHaveCount(1);
  await page.getByLabel('Player').fill('zoe');
  await expect(games(page)).toHaveCount(3);
  await inspect(page, 'library');

  await page.getByLabel('Playing').selectOption('White');
  await page.getByRole('link', { name: 'Explore' }).click();
  await explored(page, 'f5').click();
  await expect(page.locator('[data-explored]')).toHaveText([/f4\s*Parallel\s*2\s*100%\s*[−+]\d/]);
  await inspect(page, 'explorer');

  await button(page, 'Spar').click();
  await inspect(page, 'spar');
  await button(page, 'Start the game').click();
  await expect(page.getByText('Opens like Durand Zoé')).toBeVisible();
  for (const [own, reply] of [
    ['e3', 'f6'],
    ['d3', 'e2'],
  ] as const) {
    await play(page, own);
    await expect(square(page, reply)).toHaveAttribute('data-disc', 'O');
  }
  await expect(turnLine(page)).toHaveText('Your turn');
  await resign(page);
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.locator('[data-opening]')).toContainText('Opening: Mouse.', { timeout: 60_000 });
  await inspect(page, 'review');
  await page.goto('history');
  await expect(page.getByRole('link', { name: /Mouse/ })).toBeVisible();
});

test('the club’s files are everyone’s, and a game of them opens on the board as it was asked for', async ({
  visit,
  server,
}) => {
  const olga = await visit(await server.organiserLink());
  await button(olga, 'Accept').click();
  await olga.waitForURL(/\/club\/members$/);
  await olga.goto('library');
  await olga.getByRole('radio', { name: 'For the club' }).check();
  await choose(olga, 'WTH_2026.wtb', 'WTH.JOU', 'WTH.TRN');
  await expect(games(olga)).toHaveCount(5);
  await inspect(olga, 'club-library');

  const page = await visit('analysis/othello?moves=d3c5');
  await expect(page.locator('[data-opening]')).toHaveText('Perpendicular');
  await expect(page.locator('[data-explored] b')).toHaveText(['f6', 'd6']);
  await games(page).getByRole('link').filter({ hasText: 'Rabbit' }).click();
  await expect(page.locator('[data-path="d3c5d6e3f4"]')).toBeVisible();
  await inspect(page, 'club-explorer');
  await page.goto('library');
  await expect(page.locator('[data-collection]')).toContainText('Club');
  await expect(button(page, 'Remove WTH_2026.wtb')).toBeHidden();

  await button(olga, 'Remove WTH_2026.wtb').click();
  await button(olga, 'Remove').click();
  await expect(olga.getByText('The library has no games yet')).toBeVisible();
});

test('an ending is solved, stepped through, played on from and reviewed deeply', async ({ visit }) => {
  const page = await visit(`analysis/othello?start=${ENDING}`);
  await expect(page.locator('[data-depth]')).toHaveText('Exact');
  const line = page.getByRole('group', { name: 'The line from g1' }).getByRole('button');
  const [second = '', third = ''] = await line.allInnerTexts();
  await line.first().click();
  await expect(page.locator(`[data-path="g1${second}"]`)).toHaveAttribute('aria-current', 'true');
  await button(page, 'Forward one').click();
  await expect(square(page, third)).not.toHaveAttribute('data-disc', '-');

  await button(page, 'To the start').click();
  await expect(square(page, 'g1')).toHaveAttribute('data-legal');
  await button(page, 'Play on').click();
  await button(page, 'Start the game').click();
  await expect(turnLine(page)).toHaveText('Your turn');
  await play(page, 'h2');
  await resign(page);
  await page.getByRole('link', { name: 'Review' }).click();
  await page.locator('[data-better-line]').getByRole('button', { name: 'g1' }).click();
  await expect(square(page, 'g1')).toHaveAttribute('data-disc', 'X');
  await inspect(page, 'better-line');
  await button(page, 'Deepen the review').click();
  await expect(page.getByText('Deep review')).toBeVisible({ timeout: 60_000 });
  await page.getByRole('link', { name: 'Open on the analysis board' }).click();
  await expect(page.getByRole('group', { name: 'Variation' })).toContainText('g1');
});

test('an analysis keeps deepening until it is stopped', async ({ visit }) => {
  const page = await visit('analysis/othello?moves=f5f6e6f4g7h8d3');
  const depth = async () => Number(/\d+/.exec(await page.locator('[data-depth="moves"]').innerText())?.[0]);
  const first = await depth();
  await expect.poll(depth, { timeout: 30_000 }).toBeGreaterThan(first);
  await button(page, 'Stop').click();
  await expect(button(page, 'Go deeper')).toBeVisible();
});

test('a kept line comes back as a drill', async ({ visit }) => {
  const page = await visit('analysis/othello?moves=f5d6c3', { size: 'phone' });
  await button(page, 'Keep line').click();
  await page.getByLabel('A name for it').fill('<b>My tiger</b>');
  await inspect(page, 'keep-line');
  await button(page.getByRole('dialog'), 'Keep line').click();
  await expect(page.getByText('The line is kept')).toBeVisible();
  await page.goto('drills');
  await page.getByRole('link', { name: /^Your opening lines/ }).click();
  await expect(page.getByText('<b>My tiger</b>')).toBeVisible();
  await inspect(page, 'lines');
  await page.getByRole('link', { name: 'Practise (1 due)' }).click();
  await expect(page.getByText('Perpendicular, move 3.')).toBeVisible();
  await play(page, 'c3');
  await expect(page.locator('[data-verdict="right"]')).toContainText('Your lines play c3 here.');
});

test('each level says how strong it is, and a result suggests the next', async ({ visit }) => {
  const page = await visit('', { size: 'phone' });
  await card(page, 'othello').getByRole('combobox').selectOption('Level 5');
  await expect(page.locator('[data-strength]')).toHaveText([
    /against level 4/,
    /16 times in 100 rounds/,
    /226 points/,
  ]);
  await inspect(page, 'strength');

  // Whoever always takes the first square on offer loses heavily to this level.
  await page.goto('new/othello?with=computer');
  await page.getByLabel('Bot’s level').selectOption('Level 6');
  await page.locator('form [type="submit"]').click();
  await playToEnd(page);
  await expect(page.locator('[data-next-level]')).toContainText('Level 5 should give you a closer game.');
  await inspect(page, 'next-level');
  await button(page, 'Play level 5').click();
  await expect(seatOf(page, 'Bot 5')).toBeVisible();
});
