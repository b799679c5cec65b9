<script lang="ts">
  import Squares from './Squares.svelte';
  import { FILES } from './squares';
  import type { Position } from './surface';

  let { position, onpick }: { position: Position; onpick: (square: number) => void } = $props();
</script>

<div class="frame">
  <div class="lines files" aria-hidden="true">
    {#each FILES as file (file)}<span>{file}</span>{/each}
  </div>
  <div class="lines ranks" aria-hidden="true">
    {#each FILES as file, rank (file)}<span>{rank + 1}</span>{/each}
  </div>
  <Squares {position} {onpick} />
</div>

<style>
  .frame {
    --edge: 4.8cqw;
    position: relative;
    padding: var(--edge);
    border-radius: 2.4cqw;
    background: var(--wood) var(--walnut);
    box-shadow: var(--shadow-2);
  }
  .lines {
    position: absolute;
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-rows: 1fr;
    place-items: center;
    color: var(--brass-light);
    font-size: max(0.625rem, 2.5cqw);
    font-weight: 600;
    line-height: 1;
  }
  .files {
    inset: auto var(--edge) 0;
    grid-auto-flow: column;
    height: var(--edge);
  }
  .ranks {
    inset: var(--edge) auto var(--edge) 0;
    width: var(--edge);
  }
</style>
