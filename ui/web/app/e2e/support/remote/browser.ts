/** A browser that Playwright can't drive, behind the few commands that both standard protocols have. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface RemoteBrowser {
  goto(url: string): Promise<void>;
  /** The value of an expression in the page, which must be a string. */
  evaluate(expression: string): Promise<string>;
  /** Sends real input, as WebDriver's sources of actions. */
  perform(actions: object[]): Promise<void>;
  /** A PNG, in base64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

/** A browser's processes, with a home folder of their own. */
export class Processes {
  readonly home = mkdtempSync(join(tmpdir(), 'parlour-browser-'));
  /** All that they have said, to explain a failure. */
  #log = '';
  #leaders: ChildProcess[] = [];

  /** Starts a program, and gives the first group of what it prints that matches `ready`. */
  start(program: string, args: string[], env: Record<string, string>, ready?: RegExp): Promise<string> {
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home, LANG: 'C.UTF-8', ...env },
      detached: true,
    });
    this.#leaders.unshift(child);
    return new Promise((resolve, reject) => {
      const hear = (chunk: Buffer) => {
        this.#log += chunk;
        const found = ready?.exec(this.#log)?.[1];
        if (found) resolve(found);
      };
      child.stdout.on('data', hear);
      child.stderr.on('data', hear);
      child.on('spawn', () => ready ?? resolve(''));
      child.on('error', (error) => reject(new Error(`${error.message}. .ci/services.sh lists its package.`)));
      child.on('exit', () => reject(new Error(`${program} has ended: ${this.#log}`)));
    });
  }

  /** Ends each program's whole group. An X server must be asked, or it leaves its lock behind. */
  async stop(): Promise<void> {
    for (const child of this.#leaders) {
      if (!child.pid || child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid, child.spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL');
      await once(child, 'exit');
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}
