<script lang="ts">
  import { t } from '../lib/text.svelte';
  import DeadEnd from '../shell/DeadEnd.svelte';
</script>

<DeadEnd title={t('web-not-found')} cause={t('web-not-found-about')} />
