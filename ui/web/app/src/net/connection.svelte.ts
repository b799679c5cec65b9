import type { ClientMessage, ServerMessage } from '../generated/protocol';
import { address } from '../lib/router.svelte';
import type { Refusal } from '../lib/wording';
import { isPassing, NEEDS_PASSPHRASE } from './codes';
import { askPassphrase, passphrase, playerId, playerName, ownToken, unsavedName } from './identity.svelte';

const PROTOCOL = 1;
/** After this much silence the server is pinged. */
const QUIET_MS = 15_000;
/** A server that takes longer than this to answer is dialled again. */
const ANSWER_MS = 8_000;
const LONGEST_RETRY_MS = 5_000;

export interface Listener {
  /** The server has said welcome, for the first time or again. */
  ready(): void;
  message(message: ServerMessage): void;
  /** The server will not have this client, and trying again would not help. */
  refused(refusal: Refusal): void;
}

/** A socket that says hello, notices when it has gone dead, and dials again until it is closed. */
export class Connection {
  status = $state<'connecting' | 'open' | 'reconnecting' | 'closed'>('connecting');

  readonly #listener: Listener;
  #socket?: WebSocket;
  #newName?: string;
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(listener: Listener, newName?: string) {
    this.#listener = listener;
    this.#newName = newName;
    addEventListener('online', this.#wake);
    document.addEventListener('visibilitychange', this.#wake);
    this.#dial();
  }

  /** Whether the message could be sent. */
  send(message: ClientMessage): boolean {
    if (this.status === 'open') this.#write(message);
    return this.status === 'open';
  }

  close(): void {
    this.#hangUp();
    this.status = 'closed';
    removeEventListener('online', this.#wake);
    document.removeEventListener('visibilitychange', this.#wake);
  }

  /** Hangs up and dials again: soon at first, then less often, and never in step with other clients. */
  retry(): void {
    this.#hangUp();
    this.status = 'reconnecting';
    const wait = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#dial());
  }

  #dial(): void {
    this.#hangUp();
    const socket = new WebSocket(address('ws').replace(/^http/, 'ws'));
    socket.onopen = () => this.#sayHello();
    socket.onmessage = ({ data }: MessageEvent<string>) => this.#hear(JSON.parse(data) as ServerMessage);
    socket.onclose = () => this.retry();
    this.#socket = socket;
    this.#after(ANSWER_MS, () => this.retry());
  }

  #sayHello(): void {
    this.#write({
      type: 'hello',
      protocol: PROTOCOL,
      token: ownToken(),
      name: this.#newName ?? (unsavedName.value || undefined),
      passphrase: passphrase.value || undefined,
    });
  }

  #hear(message: ServerMessage): void {
    this.#after(QUIET_MS, () => this.#ping());
    if (message.type === 'welcome') return this.#welcomed(message);
    if (this.status !== 'open') return message.type === 'rejected' ? this.#turnedAway(message) : undefined;
    if (message.type !== 'rejected') this.#failures = 0;
    this.#listener.message(message);
  }

  #welcomed(welcome: Extract<ServerMessage, { type: 'welcome' }>): void {
    playerId.value = welcome.player;
    playerName.value = welcome.name;
    if (this.#newName !== undefined) unsavedName.value = welcome.name;
    this.#newName = undefined;
    this.status = 'open';
    this.#listener.ready();
  }

  #turnedAway(refusal: Refusal): void {
    if (NEEDS_PASSPHRASE.includes(refusal.code)) {
      this.#hangUp();
      void askPassphrase().then(() => this.status !== 'closed' && this.#dial());
    } else if (isPassing(refusal)) {
      this.retry();
    } else {
      this.close();
      this.#listener.refused(refusal);
    }
  }

  #ping(): void {
    this.#write({ type: 'ping' });
    this.#after(ANSWER_MS, () => this.retry());
  }

  /** A phone that wakes, or finds a network, should not wait for a timer to learn how things stand. */
  readonly #wake = (): void => {
    if (document.hidden) return;
    if (this.status === 'open') this.#ping();
    else if (this.status === 'reconnecting' && !this.#socket) this.#dial();
  };

  #write(message: ClientMessage): void {
    this.#socket?.send(JSON.stringify(message));
  }

  #after(milliseconds: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
