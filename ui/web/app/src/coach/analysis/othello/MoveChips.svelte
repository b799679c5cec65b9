<!-- A line of moves, each of which can be gone to. `onselect` gets how many of them are then played. -->
<script lang="ts">
  import { movesOf } from './lines';

  interface Props {
    line: string;
    label: string;
    /** How many of the first moves are not shown. */
    skip?: number;
    current?: number;
    onselect: (played: number) => void;
  }

  let { line, label, skip = 0, current, onselect }: Props = $props();
</script>

<div class="figures" role="group" aria-label={label}>
  {#each movesOf(line).slice(skip) as square, at (square)}
    {const played = $derived(skip + at + 1)}
    <button type="button" aria-current={played === current} onclick={() => onselect(played)}>{square}</button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    max-height: var(--chips-height, none);
    overflow: hidden;
  }
  button {
    width: 1.875rem;
    height: 2rem;
    padding: 0;
    border: 0;
    border-radius: var(--radius-sm);
    background: none;
    font-size: var(--text-sm);
    outline-offset: -3px;
  }
  button:hover {
    background: var(--surface-hover);
  }
  button[aria-current='true'] {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
