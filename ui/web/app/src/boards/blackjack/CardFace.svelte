<!-- The picture on a card such as `TH`, or on its back where there is no `card`. It reads when small and overlapped. -->
<script lang="ts">
  import { CROWNS, rankLabel, rankOf, SUIT_PATHS, suitOf } from './cards';

  let { card }: { card?: string | undefined } = $props();

  const LATTICE = Array.from(
    { length: 35 },
    (_, at) => `M${18 + (at % 5) * 16} ${14 + Math.floor(at / 5) * 16}l8 8-8 8-8-8z`,
  );
  const rank = $derived(rankOf(card ?? ''));
  const suit = $derived(suitOf(card ?? ''));
</script>

<svg viewBox="0 0 100 140" aria-hidden="true" class={{ red: suit === 'H' || suit === 'D' }}>
  <rect class="paper" x="0.5" y="0.5" width="99" height="139" rx="8" />
  {#if card}
    <text x="20" y="35" textLength={rank === 'T' ? 32 : undefined} lengthAdjust="spacingAndGlyphs">
      {rankLabel(rank)}
    </text>
    <path d={SUIT_PATHS[suit]} transform="translate(20 54) scale(1.15)" />
    {#if rank in CROWNS}
      <g transform="translate(68 82) scale(1.45)">
        <path class="panel" d="M-18 34V-20a18 18 0 0 1 36 0v54z" />
        <path d="M-18 34V22q1-11 11-13h14q10 2 11 13v12z" />
        <path
          class="hair"
          d={rank === 'Q' ? 'M-9-6q-6 10-3 18h24q3-8-3-18z' : 'M-9-6q-3 6-2 12h22q1-6-2-12z'}
        />
        <path class="brass" d="M-10 10 0 26l10-16-4-1-6 9-6-9z" />
        <ellipse class="skin" rx="7.5" ry="9" cy="1" />
        {#if rank === 'K'}<path class="hair" d="M-7.5 3q3 4 7.5 2 4.5 2 7.5-2Q7 12 0 16-7 12-7.5 3z" />{/if}
        <path class="eyes" d="M-3 0h0m6 0h0" />
        <path class="brass" d={CROWNS[rank]} />
      </g>
    {:else}
      <path d={SUIT_PATHS[suit]} transform="translate(67 96) scale(2.6)" />
    {/if}
  {:else}
    <rect class="back" x="6" y="6" width="88" height="128" rx="4" />
    <path class="lattice" d={LATTICE.join('')} />
    <circle class="back seal" cx="50" cy="70" r="17" />
    <path class="brass" d="M50 57q2 11 13 13-11 2-13 13-2-11-13-13 11-2 13-13z" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill: #1d1c22;
  }
  .red {
    fill: #bd2130;
  }
  .paper {
    fill: #fffdf6;
    stroke: #0003;
  }
  text {
    font: 700 34px var(--font-body);
    text-anchor: middle;
  }
  .back {
    fill: #7b2230;
  }
  .lattice {
    fill: none;
    stroke: #e2be78;
    stroke-opacity: 0.5;
  }
  .seal {
    stroke: #e2be78;
    stroke-width: 1.5;
  }
  .brass {
    fill: #c9952f;
  }
  .panel {
    fill: #f4e9cd;
  }
  .skin {
    fill: #fff6e6;
  }
  .hair {
    fill: #6b4429;
  }
  .eyes {
    stroke: #1d1c22;
    stroke-width: 2;
    stroke-linecap: round;
  }
</style>
