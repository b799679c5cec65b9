import type { Attachment } from 'svelte/attachments';

/** Keeps the focus in a board whose buttons come and go, by moving it to the one marked `data-first`. */
export const keepFocus: Attachment<HTMLElement> = (board) => {
  let inside = false;
  const track = ({ target }: Event) => {
    inside = target instanceof Node && board.contains(target);
  };
  const observer = new MutationObserver(() => {
    if (inside && document.activeElement === document.body) {
      board.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
    }
  });
  observer.observe(board, { childList: true, subtree: true });
  addEventListener('focusin', track);
  addEventListener('pointerdown', track);
  return () => {
    observer.disconnect();
    removeEventListener('focusin', track);
    removeEventListener('pointerdown', track);
  };
};

/** Lets a key press the button that names it in `aria-keyshortcuts`, unless another control has the focus. */
export const shortcuts: Attachment<HTMLElement> = (board) => {
  const press = (event: KeyboardEvent) => {
    const { target, key } = event;
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !/^[a-z\d]$/i.test(key)) return;
    if (!(target instanceof HTMLElement) || target.closest('dialog, input, textarea, select')) return;
    if (!board.contains(target) && !target.contains(board) && target.tabIndex >= 0) return;
    board.querySelector<HTMLElement>(`[aria-keyshortcuts="${key.toUpperCase()}"]`)?.click();
  };
  addEventListener('keydown', press);
  return () => removeEventListener('keydown', press);
};
