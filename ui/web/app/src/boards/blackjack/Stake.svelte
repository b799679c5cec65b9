<!-- A small pile of chips and what it comes to. -->
<script lang="ts">
  import { number, t } from '../../lib/text.svelte';
  import Chip from './Chip.svelte';
  import { pileOf } from './chips';

  let { amount }: { amount: number } = $props();
</script>

<span class="stake figures">
  <span class="pile">
    {#each pileOf(amount, 4) as value, at (at)}<span><Chip {value} plain /></span>{/each}
  </span>
  <span class="sr-only">{t('board-stake')}</span>
  {number(amount)}
</span>

<style>
  .stake {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    font-weight: 700;
  }
  .pile {
    display: flex;
    padding-left: 1.1em;
  }
  .pile span {
    width: 1.45em;
    margin-left: -1.1em;
    border-radius: 50%;
    box-shadow: 0 1px 2px rgb(0 0 0 / 0.5);
    animation: toss var(--calm) var(--ease);
  }

  @keyframes toss {
    from {
      opacity: 0;
      translate: 0 1em;
    }
  }
</style>
