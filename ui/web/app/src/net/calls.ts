/** Short conversations on a socket of their own. Each resolves with its refusal, if it met one. */
import type { ServerMessage } from '../generated/protocol';
import type { Refusal } from '../lib/wording';
import { Connection } from './connection.svelte';
import { closedGate } from './identity.svelte';

const PATIENCE_MS = 8000;

type Outcome = Promise<Refusal | undefined>;

/** Hears each message, or nothing at the welcome, and returns true once it is done. */
type Talk = (connection: Connection, message?: ServerMessage) => boolean;

function call(talk: Talk, newName?: string): Outcome {
  return new Promise((resolve) => {
    const finish = (refusal?: Refusal) => {
      clearInterval(timer);
      connection.close();
      resolve(refusal);
    };
    const hear = (message?: ServerMessage) => {
      if (message?.type === 'rejected') finish(message);
      else if (talk(connection, message)) finish();
    };
    // Typing a passphrase may take as long as it likes.
    const timer = setInterval(() => closedGate() || finish({ code: 'web-unreachable' }), PATIENCE_MS);
    const connection = new Connection({ ready: hear, message: hear, refused: finish }, newName);
  });
}

export const rename = (name: string): Outcome => call(() => true, name);

/** Leaves every seat at a table without opening its page. */
export function giveUp(table: string): Outcome {
  const asked = new Set<number>();
  return call((connection, message) => {
    // With `since`, sitting never takes a new seat at a table where one has had one.
    if (!message) connection.send({ type: 'sit', table, since: 0 });
    if (message?.type !== 'table') return message?.type === 'closed';
    const seat = message.yours.find((own) => !message.seats[own]?.left);
    if (seat === undefined || message.status === 'over') return true;
    if (!asked.has(seat)) connection.send({ type: 'leave', seat });
    asked.add(seat);
    return false;
  });
}
