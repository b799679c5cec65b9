<!-- A modal sheet, open for as long as it is mounted. Escape and a click outside call `onclose`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/text.svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    actions?: Snippet;
  }

  let { title, onclose, children, actions }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }

  function cancel(event: Event) {
    event.preventDefault();
    onclose();
  }
</script>

<dialog
  {@attach open}
  aria-labelledby={id}
  oncancel={cancel}
  onclick={(event) => event.target === event.currentTarget && onclose()}
>
  <div class="sheet">
    <h2 {id}>{title}</h2>
    <div class="body stack">{@render children()}</div>
    {#if actions}<div class="actions">{@render actions()}</div>{/if}
    <div class="close">
      <Button kind="quiet" icon="close" label={t('web-close')} onclick={onclose} />
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: min(30rem, 100% - var(--space-5));
    max-width: none;
    max-height: calc(100dvh - var(--space-6));
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-3);
    animation: rise var(--calm) var(--ease);
  }

  dialog::backdrop {
    background: rgb(16 14 10 / 0.55);
  }

  .sheet {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-5);
  }

  h2 {
    padding-right: var(--space-6);
  }

  .close {
    position: absolute;
    top: var(--space-4);
    right: var(--space-3);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .actions > :global(*) {
    flex: 1 1 auto;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 12px;
    }
  }
</style>
