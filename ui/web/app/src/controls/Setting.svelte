<!-- One line of a form: what it is and what it does on the left, its control on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    about?: string;
    /** A word beside the label, such as "changed". */
    tag?: string;
    /** The control names itself, as a button or a group of choices does. */
    group?: boolean;
    /** Gets the id that the label points to, and the id of the explanation. */
    children: Snippet<[string, string | undefined]>;
  }

  let { label, about, tag, group = false, children }: Props = $props();
  const id = $props.id();
</script>

<div class="setting">
  <div class="words">
    {#if group}<b>{label}</b>{:else}<label for={id}>{label}</label>{/if}
    {#if tag}<span class="tag">{tag}</span>{/if}
    {#if about}<p id="{id}-about" class="small soft">{about}</p>{/if}
  </div>
  {@render children(id, about ? `${id}-about` : undefined)}
</div>

<style>
  .setting {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2) var(--space-4);
    padding-block: var(--space-3);
  }

  :global(.setting) + .setting {
    border-top: 1px solid var(--line);
  }

  .words {
    flex: 1 1 5rem;
    min-width: 0;
  }

  .words:has(p) {
    flex-basis: 13rem;
  }

  b,
  label {
    font-weight: 600;
  }
</style>
