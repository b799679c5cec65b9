<!-- A slow game as it stands: Othello's board, or Yahtzee's dice and totals. -->
<script lang="ts">
  import { PIPS } from '../art/pips';
  import type { GameKind } from '../generated/any';
  import type { Glance } from '../generated/http';

  let { game, glance }: { game: GameKind; glance: Glance } = $props();
  const pieces = $derived([...(glance.position.split(' ')[0] ?? '')]);
  const hasTotals = $derived(glance.scores.length <= 2);
</script>

<svg viewBox="0 0 8 8" aria-hidden="true">
  {#if game === 'othello'}
    {#each pieces as disc, square (square)}
      <circle
        class={disc}
        cx={(square % 8) + 0.5}
        cy={Math.floor(square / 8) + 0.5}
        r={disc === '-' ? 0.08 : 0.43}
      />
    {/each}
  {:else}
    {#each pieces as face, at (at)}
      {const x = $derived(at < 3 ? 0.7 + at * 2.3 : 1.85 + (at - 3) * 2.3)}
      {const y = $derived((hasTotals ? 0.8 : 1.85) + (at < 3 ? 0 : 2.3))}
      <g transform="translate({x} {y})">
        <rect width="2" height="2" rx="0.4" />
        {#each PIPS[Number(face)] ?? [] as place (place)}
          <circle cx={0.5 + (place % 3) * 0.5} cy={0.5 + Math.floor(place / 3) * 0.5} r="0.2" />
        {/each}
      </g>
    {/each}
    {#if hasTotals}<text class="O" x="4" y="7.1">{glance.scores.join('–')}</text>{/if}
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 4.5rem;
    border-radius: var(--radius-sm);
    background: #1e5c48;
    fill: #14110e;
  }

  rect,
  .O {
    fill: #f8f1e0;
  }

  text {
    font-size: 1.6px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
