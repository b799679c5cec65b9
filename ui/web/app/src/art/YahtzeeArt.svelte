<script lang="ts">
  /** Each pip is a place in a square of three by three, counted along the rows. */
  const DICE = [
    { pips: [2, 4, 6], at: 'translate(66 36) rotate(-18)' },
    { pips: [0, 2, 4, 6, 8], at: 'translate(122 34) rotate(12)' },
    { pips: [0, 2, 4, 6, 8], at: 'translate(42 82) rotate(9)' },
    { pips: [0, 2, 4, 6, 8], at: 'translate(98 84) rotate(-8)' },
    { pips: [2, 4, 6], at: 'translate(157 76) rotate(27)' },
  ];
</script>

{#each DICE as { pips, at } (at)}
  <rect x="-20" y="-19" width="40" height="40" rx="10" opacity=".25" transform="translate(0 5) {at}" />
  <rect x="-19" y="-19" width="38" height="38" rx="9" fill="#cfc3a6" transform="translate(0 3.5) {at}" />
  <g transform={at} fill="#191512">
    <rect x="-19" y="-19" width="38" height="38" rx="9" fill="#fbf6e9" />
    {#each pips as pip (pip)}
      <circle cx={(pip % 3) * 10 - 10} cy={Math.floor(pip / 3) * 10 - 10} r="3.5" />
    {/each}
  </g>
{/each}
