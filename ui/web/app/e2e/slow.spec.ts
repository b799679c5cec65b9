import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import { button, openTable, point, putAway, result, takeSeat, turnLine } from './support/play.ts';

const SHORTEST_GAME = ['e6', 'f4', 'e3', 'f6', 'g5', 'd6', 'e7', 'f5', 'c5'];
const phone = { size: 'phone' } as const;

async function playSquare(page: Page, square: string): Promise<void> {
  await point(page.locator(`[data-square="${square}"][data-legal]`));
  await expect(page.locator(`[data-square="${square}"]`)).toHaveAttribute('data-disc', /[XO]/);
}

test('a slow game, with the two never there together', async ({ visit }) => {
  const ann = await visit('new/othello', phone);
  await ann.getByLabel('Days for each move').selectOption('3');
  await inspect(ann, 'form');
  const url = await openTable(ann, 'Ann');
  await inspect(ann, 'waiting');
  await ann.goto('');
  const annComes = await putAway(ann);
  const bob = await visit(url, phone);
  await takeSeat(bob, 'Bob');
  await expect(turnLine(bob)).toHaveText(/Waiting for Ann/);
  await bob.getByText('Chat', { exact: true }).click();
  await bob.getByLabel('Message').fill('<b>From Osaka</b>');
  await button(bob, 'Send').click();
  await button(bob, 'Good luck!').click();
  await expect(bob.getByRole('log', { name: 'Chat' })).toContainText('Good luck!');
  await inspect(bob, 'chat');
  await bob.goto('');
  const bobComes = await putAway(bob);

  for (const [turn, square] of SHORTEST_GAME.entries()) {
    const page = await (turn % 2 === 0 ? annComes() : bobComes());
    await expect(page).toHaveTitle(/^\(1\)/);
    if (turn === 3) await inspect(page, 'home');
    await page.getByRole('link', { name: /Your turn · 3 days left/ }).click();
    if (turn === 0) await page.getByText('Bob: Good luck!').first().click();
    if (turn === 0) await expect(page.getByRole('log', { name: 'Chat' })).toContainText('<b>From Osaka</b>');
    if (turn === 3) await expect(page.getByText('While you were away')).toBeVisible();
    await playSquare(page, square);
    if (turn < 8) {
      await expect(turnLine(page)).toHaveText(/Waiting for/);
      if (turn === 3) await inspect(page, 'moved');
      await page.close();
      continue;
    }
    await expect(result(page)).toContainText('You win');
    await expect(page.getByRole('link', { name: 'Challenge Bob' })).toBeVisible();
    await inspect(page, 'over');
    await page.getByRole('link', { name: 'Challenge Bob' }).click();
    await button(page, 'Send the challenge').click();
    await expect(page.getByText('Waiting for Bob to accept')).toBeVisible();
    await page.close();
  }
  const challenged = await bobComes();
  await challenged.getByRole('link', { name: /Challenges you/ }).click();
  await expect(button(challenged, 'Accept')).toBeVisible();
  await inspect(challenged, 'challenge');
  await button(challenged, 'Accept').click();
  await expect(turnLine(challenged)).toHaveText(/Waiting for Ann/);
});

test('a takeback and a draw', async ({ visit }) => {
  const ann = await visit('new/othello');
  const bob = await visit(await openTable(ann, 'Ann'), phone);
  await takeSeat(bob, 'Bob');
  await playSquare(ann, 'e6');
  await button(ann, 'Ask for a takeback').click();
  await expect(bob.getByText('Ann asks to take their last move back')).toBeVisible();
  await inspect(bob, 'asked');
  await button(bob, 'Accept').click();
  await playSquare(ann, 'f5');
  await expect(bob.locator('[data-square="f5"]')).toHaveAttribute('data-disc', 'X');
  await expect(bob.getByRole('listitem').filter({ hasText: 'e6' })).toHaveCount(0);
  await ann.getByText('Chat', { exact: true }).click();
  await button(ann, 'Thanks!').click();
  await inspect(ann, 'desktop');
  await button(bob, 'Offer a draw').click();
  await button(ann, 'Accept').click();
  await expect(result(bob)).toContainText('By agreement');
});
