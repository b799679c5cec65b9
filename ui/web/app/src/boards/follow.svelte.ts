import { untrack } from 'svelte';
import { type Beat, Playback } from './playback.svelte';
import type { BoardProps, Events, Game, Views } from './types';

/** How one game's views and events become frames. */
export interface Script<G extends Game, Frame> {
  rest(view: Views[G], before?: Frame): Frame;
  beats(before: Frame, events: readonly Events[G][], view: Views[G]): Beat<Frame>[];
}

/** Plays each update that a board is handed, for as long as the board is mounted. */
export function follow<G extends Game, Frame>(
  props: () => Pick<BoardProps<G>, 'view' | 'events' | 'onbusy'>,
  script: Script<G, Frame>,
): Playback<Frame> {
  let { view: seenView, events: seenEvents } = props();
  const playback = new Playback(script.rest(seenView));

  $effect.pre(() => {
    const { view, events } = props();
    if (view === seenView && events === seenEvents) return;
    const news = events === seenEvents ? [] : (events ?? []);
    [seenView, seenEvents] = [view, events];
    untrack(() => {
      const beats = script.beats(playback.latest, news, view);
      playback.add(
        beats,
        script.rest(view, beats.at(-1)?.frame ?? (news.length ? playback.latest : undefined)),
      );
    });
  });
  $effect(() => {
    const { busy } = playback;
    untrack(() => props().onbusy?.(busy));
  });
  $effect(() => () => playback.stop());
  return playback;
}
