<script lang="ts">
  import { chooseLanguage, language, LANGUAGES, t, type Language } from '../lib/text.svelte';
  import { toast } from '../lib/toast.svelte';
  import Segmented from './Segmented.svelte';

  const options = Object.entries(LANGUAGES).map(([value, label]) => ({ value: value as Language, label }));

  const choose = (code: Language) => chooseLanguage(code).catch(() => toast(t('error-web-unreachable')));
</script>

<Segmented label={t('web-language')} {options} bind:value={language, choose} />
