/** Follows docs/first-evening.md step by step, and takes its pictures. It runs only with PARLOUR_PICTURES set. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { PLAIN_HOST } from './support/browser.ts';
import { expect, test, type Visit } from './support/fixtures.ts';
import { button, card, move, playMove, point, resign, result, takeSeat } from './support/play.ts';

const DOCS = join(import.meta.dirname, '../../../../docs');
const COMPUTER: Visit = { viewport: { width: 1120, height: 780 } };
const PHONE: Visit = { size: 'phone', deviceScaleFactor: 1.5 };

const [GAMES = '', TOURNAMENT = ''] = readFileSync(join(DOCS, 'first-evening.md'), 'utf8').split('## 6.');

/** The labels that have shown on the screen. */
const met = new Set<string>();
const boldWordsNotMet = (text: string) =>
  text.match(/(?<=\*\*)\w[^*]*(?=\*\*)/g)?.filter((name) => !met.has(name));
const onTheNetwork = (url: string) => url.replace('127.0.0.1', PLAIN_HOST);

async function find(within: Page | Locator, name: string): Promise<Locator> {
  const roles = ['button', 'link', 'radio', 'textbox', 'spinbutton'] as const;
  const control = roles
    .map((role) => within.getByRole(role, { name, exact: true }))
    .reduce((some, more) => some.or(more))
    .first();
  await expect(control).toBeVisible({ timeout: 120_000 });
  met.add(name);
  return control;
}

const choose = async (within: Page | Locator, name: string) => (await find(within, name)).click();
const fill = async (page: Page, name: string, text: string) => (await find(page, name)).fill(text);

async function picture(page: Page, name: string): Promise<void> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 60_000 });
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  const png = (await page.screenshot()).toString('base64');
  const webp = await page.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext('2d')?.drawImage(image, 0, 0);
    const packed = await canvas.convertToBlob({ type: 'image/webp', quality: 0.75 });
    return [...new Uint8Array(await packed.arrayBuffer())];
  }, png);
  writeFileSync(join(DOCS, `images/evening-${name}.webp`), Uint8Array.from(webp));
}

/** Rolls twice more for the commonest face, and takes the box with the most points. */
async function playYahtzeeTurn(page: Page, onHeld?: () => Promise<void>): Promise<void> {
  const dice = page.locator('[data-die]');
  const roll = page.locator('[data-action="roll"]');
  for (const left of ['2 rolls left', '1 roll left']) {
    await expect(roll).toContainText(left);
    await expect(move(page)).toBeVisible();
    const faces = await dice.evaluateAll((all) => all.map((die) => die.ariaLabel?.at(-1)));
    const count = (face?: string) => faces.filter((other) => other === face).length;
    const commonest = faces.toSorted((one, other) => count(one) - count(other)).at(-1);
    if (count(commonest) === 5) break;
    for (const [at, face] of faces.entries()) {
      const isHeld = (await dice.nth(at).getAttribute('aria-pressed')) === 'true';
      if (isHeld !== (face === commonest)) await point(dice.nth(at));
    }
    if (left.startsWith('2')) await onHeld?.();
    await point(roll);
    await expect(page.getByText(left)).toBeHidden();
  }
  await expect(move(page)).toBeVisible();
  const boxes = page.locator('button[data-action^="score "]');
  const points = await boxes.evaluateAll((all) => all.map((box) => Number(box.dataset.points)));
  const most = Math.max(...points);
  await boxes.nth(points.indexOf(most)).click();
  if (most === 0) await page.locator('[data-action="confirm"]').click();
  await expect(boxes).toHaveCount(0);
}

test.skip(!process.env.PARLOUR_PICTURES, 'it rewrites the pictures of the docs');

test.describe.configure({ timeout: 540_000 });

test('from the start to a review', async ({ visit, server }) => {
  // Name your club.
  const ann = await visit(onTheNetwork(await server.organiserLink()), COMPUTER);
  await fill(ann, 'Your name', 'Ann');
  await choose(ann, 'Accept');
  await fill(ann, 'The club’s name', 'Corner Club');
  await choose(ann, 'Save');
  await expect(ann.getByText('Done, and logged.')).toBeVisible();
  await choose(ann, 'Parlour');
  await expect(ann.getByRole('heading', { name: 'Corner Club' })).toBeVisible();
  await expect(ann.getByText('Done, and logged.')).toBeHidden();
  await picture(ann, 'home');

  // Let the others in.
  const arrive = () => visit(onTheNetwork(server.url), PHONE);
  const [bob, cat, dan] = [await arrive(), await arrive(), await arrive()];
  await choose(card(dan, 'othello'), 'Play a bot');
  await find(dan, 'How to play');
  await resign(dan);

  // Play a game together.
  await choose(card(ann, 'yahtzee'), 'Private table');
  await fill(ann, 'Seats', '3');
  await choose(ann, 'Open the table');
  const table = await ann.getByLabel('The table’s link').inputValue();
  await find(ann, 'Add a bot');
  await find(ann, 'Start without the rest');
  await picture(ann, 'table');
  await bob.goto(table);
  await fill(bob, 'Your name', 'Bob');
  await picture(bob, 'invitation');
  await choose(bob, 'Take a seat');
  await expect(ann.getByText('One seat is free')).toBeVisible();
  await cat.goto(table);
  await takeSeat(cat, 'Cat');
  for (let round = 1; round <= 13; round++) {
    await playYahtzeeTurn(ann);
    await playYahtzeeTurn(bob, round === 4 ? () => picture(bob, 'yahtzee') : undefined);
    await playYahtzeeTurn(cat);
  }

  // See what was luck.
  await choose(ann, 'Review');
  await find(ann, 'Practise these mistakes');
  await point(ann.locator('[data-mistake]').first());
  await find(ann, 'Try again');
  await picture(ann, 'review');

  expect(boldWordsNotMet(GAMES)).toEqual([]);
});

test('from a tournament to going home', async ({ visit, server }) => {
  const ann = await visit(onTheNetwork(await server.organiserLink()), COMPUTER);
  await fill(ann, 'Your name', 'Ann');
  await choose(ann, 'Accept');
  await ann.waitForURL(/members/);
  const [bob, cat, dan] = [await visit('', PHONE), await visit('', PHONE), await visit('', PHONE)];

  // Run a tournament.
  await choose(ann, 'Club');
  await choose(ann, 'Start an event');
  await expect(await find(ann, 'Othello')).toBeChecked();
  await expect(await find(ann, 'Swiss')).toBeChecked();
  await fill(ann, 'Title', 'First night');
  await fill(ann, 'Rounds', '2');
  await fill(ann, 'Minutes each', '10');
  await choose(ann, 'Create the event');
  const event = await ann.getByLabel('The event’s link').inputValue();
  const everyone = [bob, cat, dan, ann];
  for (const [name, page] of Object.entries({ Bob: bob, Cat: cat, Dan: dan, Ann: ann })) {
    if (page !== ann) await page.goto(event);
    await fill(page, 'Your name', name);
    await choose(page, 'Enter');
    await expect(page.getByText('You are in, as')).toBeVisible();
  }
  await picture(ann, 'event');
  const opened = ann.context().waitForEvent('page');
  await choose(ann, 'Open the view for a projector');
  const projector = await opened;
  await ann.bringToFront();

  await choose(ann, 'Pair round 1');
  await Promise.all(
    everyone.map(async (page) => {
      for (let turn = 0; turn < 8; turn++) await playMove(page, pickAny);
    }),
  );
  await expect(projector.getByText('Round 1')).toBeVisible();
  await picture(projector, 'projector');
  await endRound(everyone);
  await choose(result(ann), 'Event');
  await choose(ann, 'Pair round 2');
  await endRound(everyone);
  await choose(result(ann), 'Event');
  await expect(ann.getByText('no result yet')).toBeHidden();
  await choose(ann, 'Close the event');
  await choose(ann.getByRole('dialog'), 'Close the event');
  await expect(projector.getByText('Closed')).toBeVisible();

  // Before everyone goes home.
  await choose(bob, 'Settings');
  await choose(bob, 'Show the link');
  const link = await bob.getByLabel('Your private link').inputValue();
  await server.crashAndRestart();
  await expect((await visit(link, PHONE)).getByText('Play as Bob here?')).toBeVisible();

  expect(boldWordsNotMet(TOURNAMENT)).toEqual([]);
});

/** Plays any legal square, so that two boards differ. */
async function pickAny(first: Locator): Promise<void> {
  const squares = first.page().locator('[data-square][data-legal]');
  await point(squares.nth(Math.floor(Math.random() * (await squares.count()))));
}

/** Whoever is on turn resigns. */
async function endRound(pages: Page[]): Promise<void> {
  for (const page of pages) await expect(button(page, 'Resign')).toBeVisible();
  await Promise.all(
    pages.map(async (page) => {
      await expect(move(page).or(result(page))).toBeVisible();
      if (await move(page).isVisible()) await resign(page);
    }),
  );
}
