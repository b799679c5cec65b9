<!-- The moves that were expected after the best one. Each can be put on the board. -->
<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import { t } from '../../lib/text.svelte';
  import MoveChips from '../analysis/othello/MoveChips.svelte';

  /** `played` is how many of them are on the board. */
  let { line, played, onstep }: { line: string; played: number; onstep: (played: number) => void } = $props();

  const step = (by: number) => onstep(Math.min(Math.max(played + by, 0), line.length / 2));
</script>

<div data-better-line>
  <div class="head">
    <b class="small">{t('prepare-better')}</b>
    <Button kind="quiet" icon="back" label={t('prepare-line-back')} onclick={() => step(-1)} />
    <Button kind="quiet" icon="forward" label={t('prepare-line-forward')} onclick={() => step(1)} />
  </div>
  <MoveChips {line} label={t('prepare-better')} current={played} onselect={onstep} />
</div>

<style>
  .head {
    display: flex;
    align-items: center;
  }
  b {
    flex: 1;
  }
</style>
