<script lang="ts">
  import Button from '../../../controls/Button.svelte';
  import type { GameInfo } from '../../../generated/protocol';
  import { t } from '../../../lib/text.svelte';
  import { seatLabel } from '../../names';
  import { type Choice, queryOf, valuesOf } from '../../rules';
  import RulesButton from '../../RulesButton.svelte';
  import { untrack } from 'svelte';

  interface Props {
    info: GameInfo;
    choice: Choice;
    /** The query of the pad that was last written on, if any. */
    latest: string;
    onstart: (names: string[]) => void;
  }

  let { info, choice, latest, onstart }: Props = $props();

  const before = untrack(() => new URLSearchParams(latest).getAll('player'));
  const names = $state(before.length > 0 ? [...before] : ['', '']);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onstart(names.map((name, seat) => name.trim() || seatLabel(info.game, seat)));
  }
</script>

<div class="new stack">
  <p class="soft">{t('study-pad-about')}</p>
  {#if before.length > 0}
    <Button icon="clock" href="analysis/yahtzee?{latest}">
      {t('study-pad-resume', { names: before.join(' · ') })}
    </Button>
  {/if}
  <form class="panel stack" onsubmit={submit}>
    <h2>{t('web-who-plays')}</h2>
    {#each names.keys() as seat (seat)}
      <div class="player">
        <input
          class="field"
          maxlength="32"
          autocomplete="off"
          aria-label={seatLabel(info.game, seat)}
          placeholder={seatLabel(info.game, seat)}
          bind:value={names[seat]}
        />
        {#if names.length > 1}
          <Button
            kind="quiet"
            icon="close"
            label={t('study-pad-remove', { name: names[seat] || seatLabel(info.game, seat) })}
            onclick={() => names.splice(seat, 1)}
          />
        {/if}
      </div>
    {/each}
    <div class="row">
      <Button icon="plus" disabled={names.length >= info.max_seats} onclick={() => names.push('')}>
        {t('study-pad-add')}
      </Button>
      <RulesButton
        {info}
        values={valuesOf(choice, info)}
        link={(under) => `analysis/yahtzee?${queryOf(under, {})}`}
      />
    </div>
    <Button kind="primary" type="submit">{t('study-pad-start')}</Button>
  </form>
</div>

<style>
  .new {
    --gap: var(--space-3);
    width: min(100%, 34rem);
    margin-inline: auto;
    overflow-wrap: anywhere;
  }
  .player {
    display: flex;
    gap: var(--space-1);
  }
  input {
    flex: 1;
  }
</style>
