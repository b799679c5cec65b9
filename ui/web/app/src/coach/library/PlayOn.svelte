<!-- Starts a game against a bot from a position, with the openings of a player of the library if one is chosen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import LevelPicker from '../../controls/LevelPicker.svelte';
  import LevelStrength from '../../controls/LevelStrength.svelte';
  import type { SeatPlan } from '../../generated/protocol';
  import { botLevel } from '../../lib/preferences';
  import { t } from '../../lib/text.svelte';
  import { wordRefusal } from '../../lib/wording';
  import { Opening } from '../../table/opening.svelte';
  import ColourChoice from './ColourChoice.svelte';
  import type { Filters } from './filters';
  import PlayerField from './PlayerField.svelte';

  interface Props {
    /** As the rule `start` takes it. */
    start: string;
    mover: number;
    /** Their player is the one to face. */
    filters: Filters;
    onclose: () => void;
  }

  let { start, mover, filters, onclose }: Props = $props();

  const id = $props.id();
  const opening = new Opening();
  let rival = $state(untrack(() => filters.player));
  let seat = $state(untrack(() => (filters.player && filters.seat ? 1 - Number(filters.seat) : mover)));
  const fault = $derived(opening.session?.isCutOff ? { code: 'web-unreachable' } : opening.session?.failure);

  function play(event: SubmitEvent) {
    event.preventDefault();
    if (opening.busy) return;
    const seats = [0, 1].map((each): SeatPlan =>
      each === seat ? { type: 'mine' } : { type: 'bot', level: botLevel.value },
    );
    opening.create({
      game: 'othello',
      rules: { start },
      seats,
      hints: true,
      opens_like: rival.trim() || undefined,
    });
  }
</script>

<Dialog title={t(filters.player ? 'prepare-spar-title' : 'prepare-play-title')} {onclose}>
  <form class="stack" onsubmit={play}>
    <ColourChoice bind:seat />
    <div>
      <label for="{id}-level">{t('web-bot-level')}</label>
      <LevelPicker id="{id}-level" />
      <LevelStrength game="othello" />
    </div>
    <div>
      <label>{t('prepare-opens-like')}<PlayerField describedby="{id}-about" bind:value={rival} /></label>
      <p id="{id}-about" class="small soft">{t('prepare-opens-like-about')}</p>
    </div>
    {#if fault}<p class="fault" role="alert">{wordRefusal(fault)}</p>{/if}
    <Button kind="primary" type="submit" aria-busy={opening.busy}>{t('web-start-game')}</Button>
  </form>
</Dialog>

<style>
  div,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  label {
    font-weight: 600;
  }
  label :global(input) {
    font-weight: 400;
  }
</style>
