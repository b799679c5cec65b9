<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/text.svelte';
  import Page from '../shell/Page.svelte';
  import Sections, { type Section } from './Sections.svelte';

  let { section, children }: { section: Section; children: Snippet } = $props();
</script>

<Sections {section} />
<Page wide title={t(`study-${section}-title`)} lead={t(`study-${section}-lead`)}>{@render children()}</Page>
