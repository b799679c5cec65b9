<script lang="ts">
  const SPADE =
    'M0-10C3-5 9-2 9 2.5a4.3 4.3 0 0 1-8 2.2C1.2 7.5 2 9 3.5 10h-7C-2 9-1.2 7.5-1 4.7a4.3 4.3 0 0 1-8-2.2C-9-2-3-5 0-10z';
  const HEART = 'M0 9.5C-3 5-9.5 1-9.5-4A4.9 4.9 0 0 1 0-5.5 4.9 4.9 0 0 1 9.5-4C9.5 1 3 5 0 9.5z';
</script>

{#snippet card(rank: string, suit: string, colour: string, transform: string)}
  <g {transform} fill={colour}>
    <rect x="-28" y="-37" width="57" height="80" rx="6" fill="#000" opacity=".25" />
    <rect x="-28" y="-40" width="56" height="80" rx="5" fill="#fbf6e9" stroke="#d9cfb6" stroke-width=".6" />
    <text x="-18" y="-24" text-anchor="middle" font-size="15" font-weight="700">{rank}</text>
    <path d={suit} transform="translate(-18 -15) scale(.5)" />
    <path d={suit} transform="translate(3 10) scale(1.6)" />
  </g>
{/snippet}

{#snippet chips(x: number, y: number, count: number, colour: string)}
  <ellipse cx={x} cy={y + 6} rx="19" ry="11.5" opacity=".25" />
  {#each { length: count }, level (level)}
    <g transform="translate({x} {y - level * 4.5}) scale(1 .6)" fill={colour}>
      <circle cy="6" r="18" />
      <circle cy="6" r="18" fill="#000" opacity=".35" />
      <circle r="18" />
      <g fill="none" stroke="#fbf6e9" transform="rotate({level * 23})">
        <circle r="15.7" stroke-width="4.5" pathLength="24" stroke-dasharray="1.4 2.6" />
        <circle r="10" stroke-opacity=".7" />
      </g>
    </g>
  {/each}
{/snippet}

<g fill="none" stroke="#c9a14e" stroke-opacity=".5">
  <circle cx="100" cy="-90" r="190" />
  <circle cx="100" cy="-90" r="197" />
</g>
{@render card('K', HEART, '#b02a2a', 'translate(60 60) rotate(-13)')}
{@render card('A', SPADE, '#191512', 'translate(97 59) rotate(8)')}
{@render chips(163, 62, 5, '#25201b')}
{@render chips(147, 87, 3, '#b02a2a')}

<style>
  text {
    font-family: var(--font-display);
  }
</style>
