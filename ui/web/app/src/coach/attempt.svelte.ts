import { toast } from '../lib/toast.svelte';
import { wordFault } from '../net/api';

/** A request that a tap starts: one at a time, with any fault shown as a toast. */
export class Attempt {
  busy = $state(false);

  async run(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await work();
    } catch (error) {
      toast(wordFault(error));
    } finally {
      this.busy = false;
    }
  }
}
