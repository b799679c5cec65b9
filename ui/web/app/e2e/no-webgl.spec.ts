import { launchOptions } from './support/browser.ts';
import { expect, test } from './support/fixtures.ts';
import { playBot, playMove } from './support/play.ts';

test.use({ launchOptions: launchOptions({ extra: ['--disable-3d-apis'] }) });

test('without WebGL the page says so, and the flat board plays', async ({ visit }) => {
  const page = await visit('', { solid: true });
  await playBot(page, 'othello');
  await expect(page.getByText('WebGL is not available')).toBeVisible();
  await expect(page.locator('canvas')).toHaveCount(0);
  await playMove(page);
  await expect(page.locator('[data-disc="X"], [data-disc="O"]')).toHaveCount(6);
});
