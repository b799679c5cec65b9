import { toast } from '../lib/toast.svelte';
import { wordRefusal, type Refusal } from '../lib/wording';
import { Connection } from '../net/connection.svelte';

const PATIENCE_MS = 8000;

/** Leaves a table without opening its page, and resolves once that is done or has failed. */
export function giveUp(table: string): Promise<void> {
  return new Promise((resolve) => {
    const asked = new Set<number>();
    const finish = (refusal?: Refusal) => {
      if (refusal) toast(wordRefusal(refusal));
      clearTimeout(timer);
      connection.close();
      resolve();
    };
    const timer = setTimeout(() => finish({ code: 'web-unreachable' }), PATIENCE_MS);
    const connection: Connection = new Connection({
      // With `since`, sitting never takes a new seat.
      ready: () => connection.send({ type: 'sit', table, since: 0 }),
      refused: finish,
      message(message) {
        if (message.type === 'rejected') finish(message);
        if (message.type === 'closed') finish();
        if (message.type !== 'table') return;
        const seat = message.yours.find((own) => !message.seats[own]?.left);
        if (seat === undefined || message.status === 'over') return finish();
        if (!asked.has(seat)) connection.send({ type: 'leave', seat });
        asked.add(seat);
      },
    });
  });
}
