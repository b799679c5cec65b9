<!-- Says why there is nothing to show, and leads home. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../controls/Button.svelte';
  import { t } from '../lib/text.svelte';
  import Page from './Page.svelte';

  let { title, cause, children }: { title: string; cause: string; children?: Snippet } = $props();
</script>

<Page {title} lead={cause}>
  <div class="row">
    {@render children?.()}
    <Button kind={children ? 'plain' : 'primary'} icon="home" href=".">{t('web-home')}</Button>
  </div>
</Page>
