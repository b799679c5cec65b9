<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import { t } from '../../lib/text.svelte';
  import { Fetched } from '../../net/fetched.svelte';
  import Pending from '../../shell/Pending.svelte';
  import CoachPage from '../CoachPage.svelte';
  import { libraryContents } from './api';
  import Files from './Files.svelte';
  import { importing } from './importing.svelte';
  import Search from './Search.svelte';

  const contents = new Fetched((signal) => {
    void importing.changes;
    return libraryContents(signal);
  });
</script>

<CoachPage section="library">
  {#if contents.value}
    {const { collections, played } = $derived(contents.value)}
    <div class="parts">
      <div class="aside stack">
        <section class="panel stack">
          <h2>{t('library-files')}</h2>
          <Files contents={contents.value} />
        </section>
        <Button icon="book" href="lines">{t('prepare-lines')}</Button>
      </div>
      <section class="games panel stack">
        <h2>{t('library-games')}</h2>
        {#if collections.length + played > 0}
          {#key contents.value}<Search />{/key}
        {:else}
          <p class="soft">{t('library-empty')}</p>
        {/if}
      </section>
    </div>
  {:else}
    <Pending answer={contents} />
  {/if}
</CoachPage>

<style>
  .parts {
    --gap: var(--space-3);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }

  @media (min-width: 56rem) {
    .parts {
      grid-template-columns: 21rem minmax(0, 1fr);
    }
  }
</style>
