/* eslint-disable svelte/prefer-svelte-reactivity -- these URLs are read once and never changed */
import { untrack } from 'svelte';

/** Where the app is, relative to the page's <base>, so that it works under a proxy's prefix. */
export interface Place {
  /** Without a slash at either end; empty at home. */
  path: string;
  query: URLSearchParams;
}

let current = $state.raw(locate());

export const place = (): Place => current;

/** The whole address of one of the app's paths, to share. */
export const address = (path: string): string => new URL(path, document.baseURI).href;

/** Goes to a path. With `replace`, Back skips the page that is left. */
export function go(path: string, { replace = false } = {}): void {
  const url = address(path);
  if (replace || url === location.href) history.replaceState(null, '', url);
  else history.pushState(null, '', url);
  const moved = locate();
  if (moved.path !== untrack(place).path) scrollTo(0, 0);
  current = moved;
}

/** Follows Back, and links within the app, without loading the page again. */
export function startRouter(): void {
  addEventListener('popstate', () => (current = locate()));
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const plain = event.button === 0 && !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
    if (!link || !plain || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
    if (!link.href.startsWith(document.baseURI)) return;
    event.preventDefault();
    go(link.href);
  });
}

function locate(): Place {
  const root = new URL(document.baseURI).pathname;
  const path = location.pathname.slice(root.length).replace(/\/+$/, '');
  return { path, query: new URLSearchParams(location.search) };
}
