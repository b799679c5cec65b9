<script lang="ts">
  import Button from '../controls/Button.svelte';
  import { t } from '../lib/text.svelte';
  import DeadEnd from '../shell/DeadEnd.svelte';
</script>

<DeadEnd title={t('web-unloaded')} cause={t('web-unloaded-about')}>
  <Button kind="primary" icon="reset" onclick={() => location.reload()}>{t('web-try-again')}</Button>
</DeadEnd>
