/* eslint-disable svelte/prefer-svelte-reactivity -- these URLs are read once and never changed */
/** What the server says of itself. Each answer is asked for when it is first read, and then kept. */
import type { GameKind } from '../generated/any';
import type { ServerInfo } from '../generated/http';
import type { GameInfo } from '../generated/protocol';
import { address } from '../lib/router.svelte';
import { getJson } from './api';

const RETRY_MS = 2000;

function kept<T>(path: string): () => T | undefined {
  let answer = $state.raw<T>();
  let asked = false;
  const ask = (): void =>
    void getJson<T>(path).then(
      (value) => (answer = value),
      () => setTimeout(ask, RETRY_MS),
    );
  return () => {
    // Reading may happen in the middle of rendering, where no state may change.
    if (!asked) queueMicrotask(ask);
    asked = true;
    return answer;
  };
}

const games = kept<GameInfo[]>('api/rules');
const server = kept<ServerInfo>('api/server');

/** A game's seats, keys and presets, once they have come. */
export const gameInfo = (game: GameKind): GameInfo | undefined => games()?.find((info) => info.game === game);

/** The most rounds that a table here may have, once that is known. */
export const maxRounds = (): number | undefined => server()?.max_rounds;

export const isLoopback = (url: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);

/** The address of a path for someone else's device, to which `localhost` would mean nothing. */
export function shareable(path: string): string {
  const base = server()?.public_url ?? (isLoopback(location.href) && server()?.network_url);
  return base ? new URL(path, base).href : address(path);
}
