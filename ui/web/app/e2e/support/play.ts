/** Plays as a person does, by what is on the screen. */
import { expect, type Locator, type Page } from '@playwright/test';

export const GAMES = { othello: 'Othello', blackjack: 'Blackjack', yahtzee: 'Yahtzee' } as const;
export type Game = keyof typeof GAMES;
export const ALL_GAMES = Object.keys(GAMES) as Game[];

/** How a control is worked. */
export type Press = (control: Locator) => Promise<void>;

export const READY = [
  '[data-square][data-legal]',
  'button[data-action^="score "]',
  ...['bet', 'stand', 'no'].map((action) => `[data-action="${action}"][aria-disabled="false"]`),
].join(', ');

export const result = (page: Page): Locator => page.locator('section[data-result]');
export const turnLine = (page: Page): Locator => page.locator('[data-turn]');
export const button = (page: Page | Locator, name: string): Locator =>
  page.getByRole('button', { name, exact: true });
export const card = (page: Page, game: Game): Locator => page.getByRole('region', { name: GAMES[game] });

export const seatOf = (page: Page, name: string): Locator =>
  page.getByRole('list', { name: 'Players' }).getByRole('listitem').filter({ hasText: name });

/** The first control that makes a move, once there is one. */
export const move = (page: Page): Locator => page.locator(READY).first();

/** A tap on a phone and a click elsewhere, on whatever lies at the control's middle: in 3D, the canvas. */
export const point: Press = async (control) => {
  const { x, y, touch } = await control.evaluate((element) => {
    element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, touch: navigator.maxTouchPoints > 0 };
  });
  await (touch ? control.page().touchscreen.tap(x, y) : control.page().mouse.click(x, y));
};

/** Makes the first move on offer. Gives false instead if the game is over. */
export async function playMove(page: Page, press = point): Promise<boolean> {
  const found = await page.waitForFunction(
    (ready) => document.querySelector('section[data-result]') ?? document.querySelector(ready),
    READY,
    { polling: 25, timeout: 30_000 },
  );
  const data = await found.evaluate((element) => ({ ...(element as HTMLElement).dataset }));
  if ('result' in data) return false;
  await press(move(page));
  if (data.points === '0') await press(page.locator('[data-action="confirm"]'));
  return true;
}

export async function playToEnd(page: Page, press = point): Promise<void> {
  while (await playMove(page, press));
}

export async function playBot(page: Page, game: Game): Promise<void> {
  await button(card(page, game), 'Play a bot').click();
  await expect(turnLine(page)).toHaveText('Your turn');
}

/** Sends the set-up form that the page shows, and gives the table's link. */
export async function openTable(page: Page, name?: string): Promise<string> {
  if (name) await page.getByLabel('Your name').fill(name);
  await page.locator('form [type="submit"]').click();
  await page.waitForURL(/\/t\//);
  return page.url();
}

/** Accepts the invitation that a newcomer is shown. */
export async function takeSeat(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
}

export async function resign(page: Page, words = 'Resign'): Promise<void> {
  await button(page, words).click();
  await button(page.getByRole('dialog'), words).click();
  await expect(result(page)).toBeVisible();
}

/** Each player's score in the result, by name. */
export async function scores(page: Page): Promise<Record<string, number>> {
  const rows = await result(page)
    .getByRole('listitem')
    .evaluateAll((items) =>
      items.map((item) => [
        item.querySelector('bdi')?.textContent,
        item.querySelector('.score')?.textContent,
      ]),
    );
  return Object.fromEntries(
    rows.map(([name, score]) => [name, Number(score?.replace('−', '-').replace(',', ''))]),
  );
}

/** Closes the page, as a phone does to one that it has put away. Gives a function that opens it again. */
export async function putAway(page: Page): Promise<() => Promise<Page>> {
  const [context, url] = [page.context(), page.url()];
  await page.close();
  return async () => {
    const opened = await context.newPage();
    await opened.goto(url);
    return opened;
  };
}
