<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  let { checked = $bindable(), ...rest }: HTMLInputAttributes & { checked: boolean } = $props();
</script>

<input type="checkbox" role="switch" bind:checked {...rest} />

<style>
  input {
    flex: none;
    width: 3rem;
    height: 1.75rem;
    margin: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-full);
    background: radial-gradient(circle closest-side, var(--knob) 68%, transparent 74%) 0 / 1.625rem no-repeat
      var(--surface-sunk);
    appearance: none;
    cursor: pointer;
    transition: background var(--quick);
    --knob: var(--line-strong);
  }

  input:checked {
    border-color: var(--accent-fill);
    background-color: var(--accent-fill);
    background-position: 100%;
    --knob: var(--on-accent);
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
