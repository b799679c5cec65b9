<script lang="ts">
  const ROWS = ['-XO-', 'XXOO', 'OXXO', '-OX-'];
  const discs = ROWS.flatMap((row, y) => [...row].map((disc, x) => ({ disc, x, y }))).filter(
    ({ disc }) => disc !== '-',
  );
  const grid = Array.from({ length: 7 }, (_, line) => `M${line * 30 - 45}-45v180M-45 ${line * 30 - 45}h180`);
</script>

<g transform="translate(100 60) scale(1.3 .96) rotate(-24) translate(-45 -45)">
  <path d={grid.join('')} stroke="#0c2e24" stroke-opacity=".55" />
  {#each discs as { disc, x, y } (`${x}${y}`)}
    <g transform="translate({x * 30} {y * 30})">
      <circle cx="-1.5" cy="5.5" r="12.5" opacity=".28" />
      <circle cx="-1.4" cy="3" r="12" fill={disc === 'X' ? '#d9cfb6' : '#191512'} />
      <circle cx="-.7" cy="1.5" r="12" fill={disc === 'X' ? '#0c0a08' : '#d9cfb6'} />
      <circle r="12" fill={disc === 'X' ? '#25201b' : '#fbf6e9'} />
      <circle r="8.5" fill="none" stroke={disc === 'X' ? '#3a332b' : '#ece3cd'} />
    </g>
  {/each}
</g>
