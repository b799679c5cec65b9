<script lang="ts">
  import Segmented from '../../controls/Segmented.svelte';
  import type { GameKind } from '../../generated/any';
  import { GAMES } from '../../lib/games';
  import { go, place } from '../../lib/router.svelte';
  import { t } from '../../lib/text.svelte';
  import { gameInfo } from '../../net/server.svelte';
  import Pending from '../../shell/Pending.svelte';
  import Sections from '../Sections.svelte';
  import Sheet from '../Sheet.svelte';
  import BlackjackAnalysis from './blackjack/BlackjackAnalysis.svelte';
  import OthelloAnalysis from './othello/OthelloAnalysis.svelte';
  import ScorePad from './yahtzee/ScorePad.svelte';

  let { game }: { game: GameKind } = $props();

  const PAGES = { othello: OthelloAnalysis, blackjack: BlackjackAnalysis, yahtzee: ScorePad };
  const Analysis = $derived(PAGES[game]);
  const info = $derived(gameInfo(game));
</script>

<Sections section="analysis" />
<Sheet title={t(`study-analysis-${game}`)}>
  {#snippet beside()}
    <Segmented
      label={t('web-game')}
      options={GAMES.map((value) => ({ value, label: t(`game-${value}`) }))}
      bind:value={() => game, (next) => go(`analysis/${next}`)}
    />
  {/snippet}
  {#if !info}
    <Pending />
  {:else if place().path === `analysis/${game}`}
    <Analysis {info} query={place().query} />
  {/if}
</Sheet>
