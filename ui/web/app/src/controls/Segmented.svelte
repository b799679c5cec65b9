<!-- A few choices side by side, of which one is taken. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly { value: T; label: string }[];
    value: T;
  }

  let { label, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<div class="segments" role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input type="radio" {name} checked={option.value === value} onchange={() => (value = option.value)} />
      <span>{option.label}</span>
    </label>
  {/each}
</div>

<style>
  .segments {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border-radius: var(--radius-md);
    background: var(--surface-sunk);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  span {
    display: grid;
    place-items: center;
    min-height: calc(var(--tap) - 6px);
    padding: 0 clamp(3px, 2vw - 4px, var(--space-3));
    border: 1px solid transparent;
    border-radius: calc(var(--radius-md) - 3px);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 600;
    text-align: center;
  }

  :checked + span {
    border-color: var(--line-strong);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-1);
  }

  :focus-visible + span {
    outline: 3px solid var(--focus);
  }
</style>
