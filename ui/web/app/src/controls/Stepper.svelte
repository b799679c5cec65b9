<!-- A whole number within limits, to step or to type. What is typed is rounded to the nearest allowed. -->
<script lang="ts">
  import { t } from '../lib/text.svelte';
  import Button from './Button.svelte';

  interface Props {
    id: string;
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    describedby?: string;
  }

  let { id, label, value = $bindable(), min, max, step = 1, describedby }: Props = $props();

  function typed(input: HTMLInputElement) {
    const wanted = Number(input.value.normalize('NFKC').replace(/[\s,]/g, '') || NaN);
    if (Number.isFinite(wanted)) set(wanted);
    input.value = String(value);
  }

  const set = (wanted: number) => (value = Math.min(max, Math.max(min, Math.round(wanted / step) * step)));
</script>

<div class="stepper">
  <Button
    icon="minus"
    label={t('web-less', { label })}
    disabled={value <= min}
    onclick={() => set(value - step)}
  />
  <input
    {id}
    class="field figures"
    inputmode="numeric"
    maxlength="12"
    autocomplete="off"
    aria-describedby={describedby}
    {value}
    style:width="{Math.max(3, String(max).length) + 2}ch"
    onchange={(event) => typed(event.currentTarget)}
  />
  <Button
    icon="plus"
    label={t('web-more', { label })}
    disabled={value >= max}
    onclick={() => set(value + step)}
  />
</div>

<style>
  .stepper {
    display: flex;
    gap: var(--space-1);
  }

  input {
    padding-inline: 0;
    font-weight: 600;
    text-align: center;
  }
</style>
