<script lang="ts">
  import type { ClockReading } from '../generated/protocol';
  import { play } from '../lib/sound';
  import { clockFace, LOW_MS } from './clock';

  /** `at` is when the reading came, by `performance.now`. `mine` sounds a warning when time runs low. */
  let { reading, at, mine }: { reading: ClockReading; at: number; mine: boolean } = $props();
  let now = $state(0);
  const left = $derived(Math.max(0, reading.millis - (reading.running ? Math.max(0, now - at) : 0)));
  const low = $derived(left < LOW_MS);

  // It wakes only when the face is due to change.
  $effect(() => {
    if (!reading.running || left === 0) return;
    const step = low ? 100 : 1000;
    const elapsed = performance.now() - Math.max(now, at);
    const timer = setTimeout(() => (now = performance.now()), (left % step) + 1 - elapsed);
    return () => clearTimeout(timer);
  });

  let warned = false;
  $effect(() => {
    if (mine && low && reading.running && !warned) play('hurry');
    warned = low && (warned || reading.running);
  });
</script>

<span role="timer" class={['figures', { running: reading.running, low }]}>{clockFace(left)}</span>

<style>
  span {
    flex: none;
    padding: 0.1em 0.45em;
    border-radius: var(--radius-sm);
    background: var(--surface-sunk);
    color: var(--ink-soft);
    font-size: 1.125em;
    font-weight: 600;
  }

  .running {
    background: var(--accent-fill);
    color: var(--on-accent);
  }

  .running.low {
    background: var(--crimson);
  }
</style>
