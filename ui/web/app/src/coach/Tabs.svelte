<script lang="ts">
  let { label, links, current }: { label: string; links: { href: string; name: string }[]; current: string } =
    $props();
</script>

<nav aria-label={label}>
  {#each links as { href, name } (href)}
    <a {href} aria-current={href === current ? 'page' : undefined}>{name}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(0.875rem, 3vw, 1.75rem);
    border-bottom: 1px solid var(--line);
  }
  a {
    display: grid;
    align-items: center;
    min-height: var(--tap);
    margin-bottom: -1px;
    border-bottom: 2px solid transparent;
    color: var(--ink-soft);
    font-size: clamp(0.875rem, 2.6vw, 1rem);
    font-weight: 600;
    text-decoration: none;
  }
  a:hover,
  [aria-current] {
    color: var(--ink);
  }
  a[aria-current] {
    border-color: var(--accent);
  }
</style>
