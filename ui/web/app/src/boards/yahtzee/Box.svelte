<!-- One box of one card: what it holds, or a button with what it would give. -->
<script lang="ts">
  import type { YahtzeeOffer } from '../../generated/yahtzee';
  import { t } from '../../lib/text.svelte';
  import type { Worth } from '../worth';
  import { shortfall } from './shortfall';

  interface Props {
    points: number | null | undefined;
    offer: YahtzeeOffer | undefined;
    worth: Worth | undefined;
    fresh: boolean;
    onscore: ((offer: YahtzeeOffer) => void) | undefined;
  }

  let { points, offer, worth, fresh, onscore }: Props = $props();
</script>

{#snippet offered(points: number)}
  {points}
  {#if worth}<small>{shortfall(worth)}</small>{/if}
{/snippet}

{#if points != null}
  <span class={['box filled', { fresh }]}>{points}</span>
{:else if offer?.allowed && onscore}
  {const label = $derived(t('board-score-in', { box: t(`yahtzee-box-${offer.box}`), points: offer.points }))}
  <button
    type="button"
    class={['box', { zero: offer.points === 0, best: worth?.best }]}
    data-action="score {offer.box}"
    data-points={offer.points}
    aria-label={worth ? `${label}, ${worth.best ? t('board-best') : shortfall(worth)}` : label}
    onclick={() => onscore(offer)}
  >
    {@render offered(offer.points)}
  </button>
{:else if offer?.allowed}
  <span class="box would">
    <span class="sr-only">{t('board-would-give')}</span>{@render offered(offer.points)}
  </span>
{:else}
  <span class="sr-only">{t('board-open')}</span>
{/if}

<style>
  .box {
    display: grid;
    place-content: center;
    width: 100%;
    max-width: 4.5rem;
    height: calc(var(--row) - 4px);
    margin-inline: auto;
    padding: 0;
    border: 1px solid transparent;
    border-radius: var(--radius-sm);
    line-height: 1.05;
    outline-offset: 0;
  }
  .filled {
    font-weight: 700;
  }
  .fresh {
    text-decoration: underline 2px var(--brass);
    text-underline-offset: 0.25em;
    animation: ink 900ms var(--ease);
  }
  .would {
    border: 1px dashed var(--line);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-style: italic;
  }
  button.box {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 700;
  }
  button.zero {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--ink-soft);
    font-weight: 400;
  }
  button.best {
    border: 2px solid var(--gold);
    background: var(--gold-wash);
    color: var(--gold);
  }
  small {
    font-size: 0.6875rem;
    font-weight: 500;
  }

  @media (hover: hover) {
    button.box:hover {
      background: var(--accent-fill);
      color: var(--on-accent);
    }
  }

  @keyframes ink {
    from {
      background: var(--brass-light);
      scale: 1.3;
    }
  }
</style>
