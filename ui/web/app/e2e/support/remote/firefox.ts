/** Debian's Firefox, over WebDriver BiDi. */
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import type { Processes, RemoteBrowser } from './browser.ts';

const PREFERENCES = {
  // Every name leads to loopback, so that it calls nobody.
  'network.dns.forceResolve': '127.0.0.1',
  'network.proxy.type': 0,
  'ui.prefersReducedMotion': 1,
};

interface Answer {
  id?: number;
  type: 'success' | 'error' | 'event';
  message?: string;
  result?: unknown;
}

interface Evaluation {
  result?: { value: string };
  exceptionDetails?: { text: string };
}

function commands(socket: WebSocket) {
  const waiting = new Map<number | undefined, (answer: Answer) => void>();
  socket.on('message', (data) => {
    const answer = JSON.parse(String(data)) as Answer;
    waiting.get(answer.id)?.(answer);
  });
  return async <T = undefined>(method: string, params: object): Promise<T> => {
    const id = waiting.size;
    socket.send(JSON.stringify({ id, method, params }));
    const answer = await new Promise<Answer>((resolve) => waiting.set(id, resolve));
    if (answer.type === 'error') throw new Error(`${method}: ${answer.message}`);
    return answer.result as T;
  };
}

export async function startFirefox(processes: Processes): Promise<RemoteBrowser> {
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(processes.home, 'user.js'), lines.join('\n'));
  const args = ['--headless', '--no-remote', '--profile', processes.home, '--remote-debugging-port', '0'];
  const program = process.env.PARLOUR_FIREFOX ?? 'firefox-esr';
  const address = await processes.start(program, args, {}, /BiDi listening on (ws:\S+)\s/);
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');
  const send = commands(socket);
  await send('session.new', { capabilities: {} });
  const { context } = await send<{ context: string }>('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: { width: 360, height: 740 } });
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(expression) {
      const params = { expression, target: { context }, awaitPromise: false };
      const { result, exceptionDetails } = await send<Evaluation>('script.evaluate', params);
      if (!result) throw new Error(exceptionDetails?.text);
      return result.value;
    },
    perform: (actions) => send('input.performActions', { context, actions }),
    screenshot: async () =>
      (await send<{ data: string }>('browsingContext.captureScreenshot', { context })).data,
    close: async () => socket.terminate(),
  };
}
