<!-- What can follow a result: a rematch, the review, and the check of the deal. -->
<script lang="ts">
  import Button from '../controls/Button.svelte';
  import Waiting from '../controls/Waiting.svelte';
  import DealMark from '../fair/DealMark.svelte';
  import type { GameSummary } from '../generated/http';
  import type { TableInfo } from '../generated/protocol';
  import { number, t } from '../lib/text.svelte';
  import { getJson } from '../net/api';
  import { Fetched } from '../net/fetched.svelte';
  import { challengePath } from '../setup/draft';
  import NextLevel from './NextLevel.svelte';
  import { castOf, eagerSeats, listNames } from './seats';
  import type { Session } from './session.svelte';

  let { session, info }: { session: Session; info: TableInfo } = $props();
  const eager = $derived(eagerSeats(info));
  const offered = $derived(session.wantsRematch || eager.some((seat) => info.yours.includes(seat)));
  const rivals = $derived(
    info.seats.filter(({ player }, seat) => !player?.bot && !info.yours.includes(seat)),
  );
  const deserted = $derived(offered && rivals.length > 0 && !rivals.some(({ connected }) => connected));

  /** Its secret stays with its event, so there is nothing to check yet. */
  const isDuplicate = $derived(info.event !== undefined && info.seats.length === 1);
  /** A rematch needs both to be here, and a challenge does not. */
  const mayChallenge = $derived(
    info.yours.length === 1 && rivals.length === 1 && (!!info.days || !rivals[0]?.connected),
  );
  const kept = $derived(
    (info.rated || mayChallenge) && info.status === 'over' && !info.void ? info.id : undefined,
  );
  const summary = new Fetched((signal) =>
    kept ? getJson<GameSummary>(`api/games/${kept}`, signal) : undefined,
  );
  const rating = $derived(summary.value?.seats[info.yours[0] ?? -1]?.rating);
  const rival = $derived(
    mayChallenge
      ? summary.value?.seats.find(({ player }, seat) => player && !info.yours.includes(seat))
      : undefined,
  );
  const challenge = $derived(rival?.player ? challengePath(rival.player, info) : undefined);
  const next = $derived(session.latest?.update.next_level);
</script>

{#if info.status === 'over'}
  {#if rating}
    <p class="small figures">
      {t('web-new-rating', {
        rating: String(Math.round(rating.after)),
        change: number(Math.round(rating.after) - Math.round(rating.before), { signed: true }),
      })}
    </p>
  {/if}
  {#if !session.rematch}
    <p class="small" role="status">
      {#if deserted}
        {t('web-rematch-nobody')}
      {:else if offered}
        {t('web-rematch-offered')} <Waiting />
      {:else if eager.length > 0}
        {t('web-rematch-wanted', { names: listNames(castOf(info), eager) })}
      {/if}
    </p>
  {/if}
  <div class="buttons">
    {#if info.event}
      <Button kind="brass" icon="people" href="e/{info.event}">{t('web-event')}</Button>
    {:else if session.rematch}
      <Button kind="brass" href="t/{session.rematch}?watch">{t('web-rematch-watch')}</Button>
    {:else if info.yours.length > 0 && !(info.days && challenge)}
      <Button kind="brass" icon="reset" onclick={() => session.offerRematch()}>{t('web-rematch')}</Button>
    {/if}
    {#if !info.void}<Button kind="felt" icon="chart" href="review/{info.id}">{t('web-review')}</Button>{/if}
  </div>
  {#if next}<NextLevel {next} {info} />{/if}
  {#if rival && challenge && !session.rematch}
    <Button kind={info.days ? 'brass' : 'felt'} icon="person" href={challenge}>
      {t('challenge-member', { name: rival.name })}
    </Button>
  {/if}
  {#if session.seen.commitments.length > 0 && !info.void && !isDuplicate}<DealMark
      table={info.id}
      seen={session.seen}
    />{/if}
{:else}
  <p class="small">{t('web-table-goes-on')}</p>
{/if}

<style>
  p:empty {
    position: absolute;
  }

  .buttons {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
    white-space: nowrap;
  }
</style>
