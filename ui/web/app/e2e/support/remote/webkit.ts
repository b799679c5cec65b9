/** Debian's WebKitGTK, the engine of Safari, over WebDriver. It needs a display. */
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Processes, RemoteBrowser } from './browser.ts';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function call<T = undefined>(url: string, body?: object): Promise<T> {
  const response = await fetch(url, body && { method: 'POST', body: JSON.stringify(body) });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${url}: ${JSON.stringify(value)}`);
  return value;
}

export async function startWebKit(processes: Processes): Promise<RemoteBrowser> {
  // WebKitGTK takes the wish for reduced motion from this setting.
  const settings = join(processes.home, '.config/gtk-3.0');
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, 'settings.ini'), '[Settings]\ngtk-enable-animations=0\n');
  const screen = ['-displayfd', '1', '-screen', '0', '800x900x24', '-nolisten', 'tcp'];
  const display = await processes.start('Xvfb', screen, {}, /^(\d+)\n/m);
  const port = await freePort();
  const env = { DISPLAY: `:${display}`, NO_AT_BRIDGE: '1' };
  await processes.start(process.env.PARLOUR_WEBKIT ?? 'WebKitWebDriver', [`--port=${port}`], env);
  const driver = `http://127.0.0.1:${port}`;
  await expect(() => call(`${driver}/status`)).toPass({ timeout: 30_000 });
  const { sessionId } = await call<{ sessionId: string }>(`${driver}/session`, { capabilities: {} });
  const session = `${driver}/session/${sessionId}`;
  await call(`${session}/window/rect`, { width: 390, height: 800 });
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (actions) => call(`${session}/actions`, { actions }),
    screenshot: () => call(`${session}/screenshot`),
    close: async () => void (await fetch(session, { method: 'DELETE' })),
  };
}
