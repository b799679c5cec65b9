<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../controls/Button.svelte';
  import LevelPicker from '../controls/LevelPicker.svelte';
  import LevelStrength from '../controls/LevelStrength.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import Setting from '../controls/Setting.svelte';
  import Stepper from '../controls/Stepper.svelte';
  import Switch from '../controls/Switch.svelte';
  import Waiting from '../controls/Waiting.svelte';
  import type { Profile } from '../generated/http';
  import type { GameInfo } from '../generated/protocol';
  import { botLevel } from '../lib/preferences';
  import { go, place } from '../lib/router.svelte';
  import { t } from '../lib/text.svelte';
  import { toast } from '../lib/toast.svelte';
  import { clockName, wordRefusal } from '../lib/wording';
  import { getJson } from '../net/api';
  import { rename } from '../net/calls';
  import { Fetched } from '../net/fetched.svelte';
  import { chosenName, playerName } from '../net/identity.svelte';
  import NameField from '../settings/NameField.svelte';
  import { Opening } from '../table/opening.svelte';
  import { CLOCKS, COMPANIES, mayBeRated, mayBeSlow, ORDERS, planOf, readDraft, writeDraft } from './draft';
  import DaysSetting from './DaysSetting.svelte';
  import { Family } from './family.svelte';
  import FamilySeats from './FamilySeats.svelte';
  import RulesForm from './RulesForm.svelte';
  import RulesWorth from './RulesWorth.svelte';

  let { info, mostRounds }: { info: GameInfo; mostRounds: number } = $props();

  const draft = $state(untrack(() => readDraft(place().query, info, mostRounds)));
  const rival = new Fetched((signal) =>
    draft.against ? getJson<Profile>(`api/players/${encodeURIComponent(draft.against)}`, signal) : undefined,
  );
  const family = new Family();
  let name = $state(chosenName());
  const opening = new Opening();
  opening.toastTrouble();

  const companies = $derived(COMPANIES.map((value) => ({ value, label: t(`web-with-${value}`) })));

  $effect(() => {
    const query = writeDraft(draft, info).toString();
    untrack(() => go(`new/${info.game}${query && '?'}${query}`, { replace: true }));
  });

  async function open(event: SubmitEvent) {
    event.preventDefault();
    if (opening.busy) return;
    family.remember();
    const own = { friends: name, device: family.ownName(draft.seats), computer: '' }[draft.with].trim();
    const refusal = own && own !== playerName.value ? await rename(own) : undefined;
    if (refusal) toast(wordRefusal(refusal));
    else if (!opening.busy)
      opening.create(planOf($state.snapshot(draft), info, botLevel.value, family.guests(draft.seats)));
  }
</script>

<form class="stack" onsubmit={open}>
  <section class="panel">
    {#if draft.against}
      <h2 class="tight">{t('challenge-member', { name: rival.value?.name ?? '…' })}</h2>
      <p class="about small soft">{t('challenge-about')}</p>
    {:else}
      <h2>{t('web-who-plays')}</h2>
      <Segmented label={t('web-who-plays')} options={companies} bind:value={draft.with} />
      <p class="about small soft">{t(`web-with-${draft.with}-about`)}</p>
    {/if}
    {#if info.min_seats < info.max_seats}
      <Setting label={t('web-seats')}>
        {#snippet children(id)}
          <Stepper
            {id}
            label={t('web-seats')}
            min={info.min_seats}
            max={info.max_seats}
            bind:value={draft.seats}
          />
        {/snippet}
      </Setting>
    {/if}
    {#if draft.with === 'device'}
      <FamilySeats {family} seats={draft.seats} />
    {:else}
      <Setting label={t(draft.with === 'friends' ? 'web-your-name' : 'web-bot-level')}>
        {#snippet children(id)}
          {#if draft.with === 'friends'}<NameField {id} bind:value={name} />{:else}<LevelPicker {id} />{/if}
        {/snippet}
      </Setting>
      {#if draft.with === 'computer'}<LevelStrength game={info.game} />{/if}
      {#if !info.has_rounds && draft.seats > 1}
        <Setting label={t('web-order')}>
          {#snippet children(id)}
            <select {id} class="field" bind:value={draft.order}>
              {#each ORDERS as order (order)}
                <option value={order}>{t(`web-order-${order}`, { game: info.game })}</option>
              {/each}
            </select>
          {/snippet}
        </Setting>
      {/if}
    {/if}
  </section>

  <section class="rules panel stack">
    <h2>{t('web-rules')}</h2>
    <RulesForm {info} bind:preset={draft.preset} bind:changes={draft.changes} />
  </section>

  <section class="panel">
    <h2 class="tight">{t('web-at-the-table')}</h2>
    {#if info.has_rounds}
      <Setting label={t('web-rounds')} about={t('web-rounds-about', { max: mostRounds })}>
        {#snippet children(id, about)}
          <Stepper
            {id}
            label={t('web-rounds')}
            describedby={about}
            min={1}
            max={mostRounds}
            bind:value={draft.rounds}
          />
        {/snippet}
      </Setting>
    {/if}
    {#if mayBeSlow(draft, info)}<DaysSetting bind:days={draft.days} />{/if}
    {#if !draft.days || !mayBeSlow(draft, info)}<Setting label={t('web-clock')}>
        {#snippet children(id)}
          <select {id} class="field" bind:value={draft.clock}>
            <option value="">{t('web-clock-none')}</option>
            {#each Object.entries(CLOCKS) as [key, clock] (key)}<option value={key}>
                {clockName(clock)}
              </option>{/each}
          </select>
        {/snippet}
      </Setting>{/if}
    {#if mayBeRated(draft, info)}
      <Setting label={t('web-rated')} about={t('web-rated-about')}>
        {#snippet children(id, about)}<Switch
            {id}
            aria-describedby={about}
            bind:checked={draft.rated}
          />{/snippet}
      </Setting>
    {/if}
    {#if !draft.rated || !mayBeRated(draft, info)}
      <Setting label={t('web-allow-hints')} about={t('web-allow-hints-about')}>
        {#snippet children(id, about)}<Switch
            {id}
            aria-describedby={about}
            bind:checked={draft.hints}
          />{/snippet}
      </Setting>
    {/if}
  </section>

  <div class="bar">
    <RulesWorth game={info.game} preset={draft.preset} changes={draft.changes} />
    <Button kind="primary" type="submit" aria-busy={opening.busy}>
      {t(
        draft.against
          ? 'challenge-send'
          : draft.with === 'friends' && draft.seats > 1
            ? 'web-open-table'
            : 'web-start-game',
      )}
      {#if opening.busy}<Waiting />{/if}
    </Button>
  </div>
</form>

<style>
  /* Whatever takes the focus must not lie under the bar. */
  :global(html:has(form .bar)) {
    scroll-padding-bottom: 7rem;
  }

  section:not(.rules) {
    padding-bottom: var(--space-1);
  }

  h2 {
    margin-bottom: var(--space-3);
    font-size: var(--text-lg);
  }

  .rules h2,
  .tight {
    margin-bottom: 0;
  }

  .rules {
    --gap: var(--space-3);
  }

  .about {
    margin-block: var(--space-2) var(--space-1);
  }

  .bar {
    position: sticky;
    bottom: max(var(--space-2), env(safe-area-inset-bottom));
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-inline: calc(-1 * var(--space-2));
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
    border: 1px solid var(--brass);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-3);
  }
</style>
