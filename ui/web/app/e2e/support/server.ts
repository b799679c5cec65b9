import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const BINARY = process.env.PARLOUR_BIN ?? join(import.meta.dirname, '../../../../../target/debug/parlour');

/** One line of `--json` output, with the fields that these tests read. */
export interface Line {
  type: string;
  url?: string;
  legal?: string[];
  scores?: number[];
}

/** The `parlour` binary, running in a home folder of its own. */
export class Parlour {
  readonly home = mkdtempSync(join(tmpdir(), 'parlour-e2e-'));
  #child!: ChildProcessWithoutNullStreams;
  #lines!: AsyncIterator<string>;
  #errors = '';

  constructor(args: string[]) {
    this.run(args);
  }

  /** Starts it again in the same home, after `kill`. */
  run(args: string[]): void {
    this.#child = spawn(BINARY, [...args, '--json'], { env: { ...process.env, PARLOUR_HOME: this.home } });
    this.#child.on('error', (error) => (this.#errors += `${error.message}. Build it, or set PARLOUR_BIN.`));
    this.#child.stderr.on('data', (chunk) => (this.#errors += chunk));
    this.#lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
  }

  /** The next line of one of these types. */
  async next(...types: string[]): Promise<Line> {
    for (;;) {
      const { done, value } = await this.#lines.next();
      if (done) throw new Error(`parlour ended before it printed ${types.join(' or ')}: ${this.#errors}`);
      const line = JSON.parse(value) as Line;
      if (types.includes(line.type)) return line;
    }
  }

  type(line: string): void {
    this.#child.stdin.write(`${line}\n`);
  }

  async kill(): Promise<void> {
    if (this.#child.kill('SIGKILL')) await once(this.#child, 'close');
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.home, { recursive: true, force: true });
  }
}

export interface Server {
  /** With a final slash. */
  url: string;
  /** The link that makes someone an organiser. */
  organiserLink(): Promise<string>;
  /** Kills it without warning, and starts it again on the same port and database. */
  crashAndRestart(): Promise<void>;
  stop(): Promise<void>;
}

export async function startServer(options: string[]): Promise<Server> {
  const serve = (port: string) => ['serve', '--host', '127.0.0.1', '--port', port, ...options];
  const parlour = new Parlour(serve('0'));
  const { href, port } = new URL((await parlour.next('listening')).url ?? '');
  return {
    url: href,
    async organiserLink() {
      const command = new Parlour(['organiser', '--url', href, '--db', join(parlour.home, 'parlour.db')]);
      const { url = '' } = await command.next('link');
      await command.dispose();
      return url;
    },
    async crashAndRestart() {
      await parlour.kill();
      parlour.run(serve(port));
      await parlour.next('listening');
    },
    stop: () => parlour.dispose(),
  };
}

/** Answers each prompt with a move that brings the end nearer, and gives the final scores. */
export async function typeToEnd(terminal: Parlour): Promise<number[] | undefined> {
  for (;;) {
    const { legal, scores } = await terminal.next('prompt', 'result');
    if (!legal) return scores;
    terminal.type(legal.find((action) => /^(score|stand|no)/.test(action)) ?? legal[0] ?? '');
  }
}
