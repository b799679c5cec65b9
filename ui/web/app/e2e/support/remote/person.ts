/** Someone at a remote browser, who waits, points and types. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { READY } from '../play.ts';
import type { RemoteBrowser } from './browser.ts';

const WAITING = { timeout: 60_000, intervals: [20, 50, 100] };

/** The first element that matches, and has these words if they are given. */
interface Wanted {
  selector: string;
  words?: string | undefined;
}

/** Runs in the page: scrolls to an element, and gives its middle once nothing else lies on it. */
function middleOf({ selector, words }: Wanted): { x: number; y: number } | null {
  const has = (found: Element) =>
    !words || (found.getAttribute('aria-label') ?? found.textContent).trim() === words;
  const element = [...document.querySelectorAll(selector)].find(
    (found) => has(found) && found.getClientRects().length,
  );
  if (!element) return null;
  element.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const uppermost = document.elementFromPoint(x, y);
  return element.contains(uppermost) || uppermost instanceof HTMLCanvasElement ? { x, y } : null;
}

/** Runs in the page: keeps its faults where they outlast it. */
function recordFaults(): void {
  const record = (fault: unknown) => (sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`);
  addEventListener('error', ({ message }) => record(message));
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => record(violatedDirective));
}

export class Person {
  constructor(readonly browser: RemoteBrowser) {}

  async run<T, A = undefined>(work: (argument: A) => T, argument?: A): Promise<T> {
    const json = await this.browser.evaluate(`JSON.stringify([(${work})(${JSON.stringify(argument)})])`);
    return (JSON.parse(json) as [T])[0];
  }

  async visit(url: string): Promise<void> {
    await this.browser.goto(url);
    await this.run(recordFaults);
  }

  /** The words of all that matches. */
  read(selector: string): Promise<string> {
    const read = (wanted: string) =>
      [...document.querySelectorAll<HTMLElement>(wanted)].map((found) => found.innerText).join('\n');
    return this.run(read, selector);
  }

  async sees(selector: string, words: RegExp): Promise<void> {
    await expect.poll(() => this.read(selector), WAITING).toMatch(words);
  }

  async press(selector: string, words?: string): Promise<void> {
    const message = `something to press: ${selector} ${words ?? ''}`;
    await expect.poll(() => this.#tryToPress({ selector, words }), { ...WAITING, message }).toBe(true);
  }

  async #tryToPress(wanted: Wanted): Promise<boolean> {
    const middle = await this.run(middleOf, wanted);
    if (!middle) return false;
    const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const actions = [{ type: 'pointerMove', duration: 0, ...middle }, ...click];
    await this.browser.perform([
      { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions },
    ]);
    return true;
  }

  async type(text: string): Promise<void> {
    const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    await this.browser.perform([{ type: 'key', id: 'keyboard', actions }]);
  }

  /** Makes the first move on offer until `goal` shows these words. */
  async playUntil(goal: string, words = /./): Promise<void> {
    const step = async () => {
      const shown = await this.read(goal);
      if (words.test(shown)) return shown;
      const confirmed = await this.#tryToPress({ selector: '[data-action="confirm"]' });
      if (!confirmed) await this.#tryToPress({ selector: READY });
      return shown;
    };
    await expect.poll(step, { timeout: 120_000, intervals: [20] }).toMatch(words);
  }

  /** Checks that nothing is cut off and nothing has gone wrong. With PARLOUR_SCREENSHOTS, it saves a picture. */
  async inspect(screen: string): Promise<void> {
    const folder = process.env.PARLOUR_SCREENSHOTS;
    if (folder) {
      const name = `${test.info().title.split(' ')[0]}-${screen}.png`;
      writeFileSync(join(folder, name), await this.browser.screenshot(), 'base64');
    }
    const found = await this.run(() => ({
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      faults: sessionStorage.getItem('faults') ?? '',
    }));
    expect.soft(found, screen).toEqual({ overflow: 0, faults: '' });
  }
}
