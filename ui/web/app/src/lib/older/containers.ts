/** Gives the unit `cqw` to a browser without it, by measuring what `plugins/older-css.ts` has marked as containers. */

const within = (node: Node, selector: string): HTMLElement[] =>
  node instanceof HTMLElement ? [node, ...node.querySelectorAll<HTMLElement>(selector)] : [];

const isContainer = (element: Element): boolean =>
  getComputedStyle(element).getPropertyValue('--is-container').trim() === '1';

export function measureContainers(): void {
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (target instanceof HTMLElement)
        target.style.setProperty('--measured-cqw', `${contentRect.width / 100}px`);
    }
  });
  const changes = new MutationObserver((records) => {
    const removed = records.flatMap(({ removedNodes }) => [...removedNodes]);
    for (const element of removed.flatMap((node) => within(node, '[data-container]')))
      sizes.unobserve(element);
    const added = records.flatMap(({ addedNodes }) => [...addedNodes]);
    for (const element of added.flatMap((node) => within(node, '*')).filter(isContainer)) {
      element.dataset.container = '';
      element.style.setProperty('--measured-cqw', `${element.clientWidth / 100}px`);
      sizes.observe(element);
    }
  });
  changes.observe(document.body, { childList: true, subtree: true });
}
