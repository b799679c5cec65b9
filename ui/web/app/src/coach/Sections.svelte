<!-- The tabs that lead to the coach's sections. -->
<script lang="ts" module>
  const SECTIONS = {
    drills: 'drills',
    counting: 'counting',
    progress: 'progress',
    analysis: 'analysis/othello',
    library: 'library',
    import: 'import',
  };
  export type Section = keyof typeof SECTIONS;
</script>

<script lang="ts">
  import { t } from '../lib/text.svelte';

  let { section }: { section: Section } = $props();
</script>

<div>
  <nav aria-label={t('study-sections')}>
    {#each Object.entries(SECTIONS) as [name, href] (name)}
      <a {href} aria-current={name === section ? 'page' : undefined}>{t(`study-tab-${name}`)}</a>
    {/each}
  </nav>
</div>

<style>
  div {
    max-width: var(--page-width);
    margin-inline: auto;
    padding-inline: var(--gutter);
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(0.875rem, 3vw, 1.75rem);
    border-bottom: 1px solid var(--line);
  }
  a {
    display: grid;
    align-items: center;
    min-height: var(--tap);
    margin-bottom: -1px;
    border-bottom: 2px solid transparent;
    color: var(--ink-soft);
    font-size: clamp(0.875rem, 2.6vw, 1rem);
    font-weight: 600;
    text-decoration: none;
  }
  a:hover,
  [aria-current] {
    color: var(--ink);
  }
  a[aria-current] {
    border-color: var(--accent);
  }

  /* Six tabs fit a phone only if they share out what room there is. */
  @media (max-width: 30rem) {
    nav {
      justify-content: space-between;
      column-gap: 0.25rem;
    }
    a {
      font-size: 0.8125rem;
    }
  }
</style>
