<script lang="ts">
  import Setting from '../controls/Setting.svelte';
  import Stepper from '../controls/Stepper.svelte';
  import Switch from '../controls/Switch.svelte';
  import type { GameKind } from '../generated/any';
  import type { Key, RuleValue } from '../generated/game';
  import { t } from '../lib/text.svelte';
  import { ruleValueName } from '../lib/wording';

  interface Props {
    game: GameKind;
    key: Key;
    value: RuleValue | undefined;
    changed: boolean;
    onchange: (value: RuleValue) => void;
  }

  let { game, key, value, changed, onchange }: Props = $props();
  const { name, kind } = $derived(key);
  const label = $derived(t(`${game}-rule-${name}`));
</script>

<Setting {label} about={t(`${game}-rule-${name}-about`)} tag={changed ? t('web-changed') : undefined}>
  {#snippet children(id, about)}
    {#if kind.type === 'flag'}
      <Switch {id} aria-describedby={about} bind:checked={() => value === true, onchange} />
    {:else if kind.type === 'number'}
      <Stepper
        {id}
        {label}
        describedby={about}
        min={kind.min}
        max={kind.max}
        step={kind.step}
        bind:value={() => Number(value), onchange}
      />
    {:else if kind.type === 'choice'}
      <select {id} class="field" aria-describedby={about} bind:value={() => String(value), onchange}>
        {#each kind.choices as choice (choice)}
          <option value={choice}>{ruleValueName(game, name, choice)}</option>
        {/each}
      </select>
    {:else}
      <input
        {id}
        class="field"
        aria-describedby={about}
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        maxlength={kind.max_bytes}
        bind:value={() => String(value ?? ''), onchange}
      />
    {/if}
  {/snippet}
</Setting>

<style>
  select {
    width: min(100%, 20rem);
  }

  input {
    width: 100%;
    font-family: var(--font-mono);
  }
</style>
