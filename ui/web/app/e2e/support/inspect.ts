import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import type { Visit } from './fixtures.ts';

/** What a message's id looks like, where the catalogue has no words for it, and a missing argument. */
const UNWORDED =
  /\b(web|board|club|event|chat|offer|notify|slow|challenge|coach|counting|winning|study|library|prepare|opening|strength|error|othello|blackjack|yahtzee)-[a-z]+(-[a-z]+)*\b|\{\$?[\w-]+\}/;

/**
 * Checks the screen as it stands: axe finds nothing, nothing is cut off, and every message has words.
 * With PARLOUR_SCREENSHOTS set to a folder, it also saves a picture there.
 */
export async function inspect(page: Page, screen: string): Promise<void> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 60_000 });
  const folder = process.env.PARLOUR_SCREENSHOTS;
  if (folder) {
    const path = join(folder, `${test.info().title}-${screen}.png`.replaceAll(/[^\w.]+/g, '-'));
    await page.screenshot({ path, fullPage: (await page.getByRole('dialog').count()) === 0 });
  }
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, `axe on ${screen}`).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `width of ${screen}`).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  expect.soft(await page.locator('body').innerText(), `words of ${screen}`).not.toMatch(UNWORDED);
}

type Look = Visit & { locale: string };

/** The languages, sizes and themes in which to inspect. Some are worth their time only with PARLOUR_SCREENSHOTS. */
export function looks(wanted: { always: Look[]; forPictures: Look[] }): Look[] {
  return process.env.PARLOUR_SCREENSHOTS ? [...wanted.always, ...wanted.forPictures] : wanted.always;
}
