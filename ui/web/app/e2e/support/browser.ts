import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

/** Stands for an address on a home network: unlike loopback's, its pages are no secure context. */
export const PLAIN_HOST = 'parlour.test';

const WHOLE = ['chromium', 'chromium-browser', 'google-chrome'];
/** It draws pages as the whole browser does, for much less work. It shows no notices. */
const SHELL = 'chromium-headless-shell';

function findChromium(names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const found = process.env.PARLOUR_CHROMIUM ?? onPath;
  if (!found) throw new Error('No chromium is on PATH. Install it, or name it in PARLOUR_CHROMIUM.');
  return found;
}

interface Needs {
  /** More options for the browser's command line. */
  extra?: string[];
  showsNotices?: boolean;
}

/** WebGL is drawn in software, so that no graphics card is needed. */
export const launchOptions = ({ extra = [], showsNotices = false }: Needs = {}): LaunchOptions => ({
  executablePath: findChromium(showsNotices ? WHOLE : [SHELL, ...WHOLE]),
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
