import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

/** Stands for an address on a home network: unlike loopback's, its pages are no secure context. */
export const PLAIN_HOST = 'parlour.test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const found = process.env.PARLOUR_CHROMIUM ?? onPath;
  if (!found) throw new Error('No chromium is on PATH. Install it, or name it in PARLOUR_CHROMIUM.');
  return found;
}

/** WebGL is drawn in software, so that no graphics card is needed. */
export const launchOptions = (...extra: string[]): LaunchOptions => ({
  executablePath: findChromium(),
  args: [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-gpu-compositing',
    '--disable-gpu-rasterization',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ...extra,
  ],
});
