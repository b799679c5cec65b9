<!-- One of the coach's sections, under the tabs that lead to the others. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/text.svelte';
  import Page from '../shell/Page.svelte';
  import Tabs from './Tabs.svelte';

  const SECTIONS = { drills: 'drills', progress: 'progress', analysis: 'analysis/othello', import: 'import' };

  interface Props {
    section: keyof typeof SECTIONS;
    /** In place of the section's own title and lead. */
    title?: string;
    children: Snippet;
  }

  let { section, title, children }: Props = $props();
  const links = $derived(
    Object.entries(SECTIONS).map(([name, href]) => ({ href, name: t(`study-tab-${name}`) })),
  );
</script>

<div class="tabs"><Tabs label={t('study-sections')} {links} current={SECTIONS[section]} /></div>
<Page wide title={title ?? t(`study-${section}-title`)} lead={title ? undefined : t(`study-${section}-lead`)}>
  {@render children()}
</Page>

<style>
  .tabs {
    max-width: var(--page-width);
    margin-inline: auto;
    padding-inline: var(--gutter);
  }
</style>
