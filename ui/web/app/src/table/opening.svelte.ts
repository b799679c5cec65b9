import type { TablePlan } from '../generated/protocol';
import { go } from '../lib/router.svelte';
import { toast } from '../lib/toast.svelte';
import { wordRefusal } from '../lib/wording';
import { Session, type Errand } from './session.svelte';

/** A session on its way from the page that found a table to the table's own page. */
let arriving: Session | undefined;

/** The session that has just reached table `id`, so that its seat is never seen to drop. */
export function takeOver(id: string): Session | undefined {
  const session = arriving;
  arriving = undefined;
  if (session?.info?.id === id) return session;
  session?.close();
  return undefined;
}

/** Looks for a table or opens one, and goes there. Make it while a page is being set up. */
export class Opening {
  session = $state.raw<Session>();

  /** With `replace`, Back from the table skips this page. */
  constructor({ replace = false } = {}) {
    let handedOver = false;
    $effect(() => {
      const session = this.session;
      if (session?.info) {
        arriving = session;
        handedOver = true;
        go(`t/${session.info.id}`, { replace });
      }
    });
    $effect(() => () => {
      if (!handedOver) this.session?.close();
    });
  }

  get busy(): boolean {
    return this.session !== undefined && this.session.failure === undefined;
  }

  begin(errand: Errand, newName?: string): void {
    if (this.session?.info) return;
    this.session?.close();
    this.session = new Session(errand, newName);
    // The page is fetched while the server answers. If that fails, the router says so.
    import('./TablePage.svelte').catch(() => {});
  }

  create(plan: TablePlan, newName?: string): void {
    this.begin({ type: 'create', plan }, newName);
  }

  /** For pages with no place of their own to say why a table did not open. */
  toastTrouble(): void {
    $effect(() => {
      if (this.session?.failure) toast(wordRefusal(this.session.failure));
      else if (this.session?.connection.status === 'reconnecting')
        toast(wordRefusal({ code: 'web-unreachable' }));
    });
  }
}
