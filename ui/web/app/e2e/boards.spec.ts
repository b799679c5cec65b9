import { expect, test } from './support/fixtures.ts';
import { button, openTable, playMove } from './support/play.ts';

for (const reducedMotion of ['reduce', 'no-preference'] as const) {
  test(`a double click on Roll rolls once, and held dice stay (motion: ${reducedMotion})`, async ({
    visit,
  }) => {
    const page = await visit('new/yahtzee?with=device&seats=1', { reducedMotion });
    await openTable(page);
    const [die, roll] = [page.locator('[data-die="3"]'), page.locator('[data-action="roll"]')];
    await die.click();
    const face = await die.getAttribute('aria-label');

    await roll.dblclick({ delay: 60 });
    await expect(roll).toContainText('1 roll left');
    await expect(roll).toBeEnabled();
    await expect(roll).toContainText('1 roll left');
    await expect(die).toHaveAttribute('aria-label', face ?? '');
    await expect(die).toHaveAttribute('aria-pressed', 'true');
  });
}

test('a zero is written only once it is confirmed', async ({ visit }) => {
  const page = await visit('new/yahtzee?with=device&seats=1', { size: 'phone' });
  await openTable(page);
  const zero = page.locator('[data-points="0"]').first();
  await zero.click();
  await button(page, 'Go back').click();
  await expect(page.getByText('Round 1 of 13', { exact: true })).toBeVisible();
  await zero.click();
  await button(page, 'Score 0').click();
  await expect(page.getByText('Round 2 of 13', { exact: true })).toBeVisible();
});

test('chips make a bet, and the settled round stays while the next is asked', async ({ visit }) => {
  const page = await visit('new/blackjack?with=device&seats=1', {
    size: 'phone',
    reducedMotion: 'no-preference',
  });
  await openTable(page);
  for (const chip of [50, 20]) await page.locator(`[data-chip="${chip}"]`).click();
  await button(page, 'Bet 70').click();
  const [outcome, asked] = [
    page.locator('[data-seat] [data-result]'),
    page.locator('[data-action]:not([data-action="bet"])[aria-disabled="false"]'),
  ];
  const again = page.locator(
    '[data-felt]:has([data-seat] [data-result]) [data-action="bet"][aria-disabled="false"]',
  );
  for (;;) {
    await expect(again.or(asked).first()).toBeVisible();
    if (await again.isVisible()) break;
    await playMove(page);
  }
  await expect(outcome).toHaveText(/^(Win \+70|Lose −70|Push|Blackjack \+105)$/);
  await expect(again).toContainText('Bet 70');
});

test('the deck shines when the destiny draw is offered, and it makes 21', async ({ visit }) => {
  const page = await visit(
    'new/blackjack?with=device&seats=1&preset=destiny&rule.destiny_percent=100&rounds=100',
  );
  await openTable(page);
  const ready = (action: string) => page.locator(`[data-action="${action}"][aria-disabled="false"]`);
  for (;;) {
    await expect(ready('hit').or(ready('yes'))).toBeVisible();
    if (await ready('yes').isVisible()) break;
    await ready('hit').click();
  }
  await expect(page.locator('[data-shining]')).toBeVisible();
  await ready('yes').click();
  await expect(page.locator('[data-last-round]')).toContainText('(21)');
});

test('the 3D board can be turned, played on as it then lies, and reset', async ({ visit }) => {
  const page = await visit('analysis/othello', { size: 'phone', solid: true });
  const corner = page.locator('[data-square="a1"]');
  const home = await corner.boundingBox();
  await button(page, 'Turn the board').click();
  await expect.poll(() => corner.boundingBox()).not.toEqual(home);
  await playMove(page);
  await expect(page.locator('[data-square="d3"]')).toHaveAttribute('data-disc', 'X');
  await button(page, 'Reset the view').click();
  await expect.poll(async () => (await corner.boundingBox())?.x).toBeCloseTo(home?.x ?? NaN);
});
