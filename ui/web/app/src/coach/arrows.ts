/** A key handler for the page: the left and right arrows step, unless the control with the focus uses them. */
export const arrowSteps = (back: () => unknown, forward: () => unknown) => (event: KeyboardEvent) => {
  const { target, key } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target instanceof Element && target.closest('input, textarea, select, dialog')) return;
  if (key === 'ArrowLeft') back();
  if (key === 'ArrowRight') forward();
};
