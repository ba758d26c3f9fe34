<!-- @component A page's parts in a bar, as links to routes or as buttons. -->
<script lang="ts" generics="Id extends string">
  interface Props {
    label: string;
    tabs: readonly { id: Id; name: string; purpose: string; href?: string }[];
    current: Id;
    numbered?: boolean;
  }
  let { label, tabs, current = $bindable(), numbered }: Props = $props();
</script>

<nav aria-label={label}>
  {#each tabs as { id, name, purpose, href }, i (id)}
    {#snippet content()}{#if numbered}<b>{i + 1}</b>{/if} <strong>{name}</strong>
      <span>{purpose}</span>{/snippet}
    {#if href}
      <a {href} aria-current={id === current ? 'step' : undefined}>{@render content()}</a>
    {:else}
      <button aria-current={id === current || undefined} onclick={() => (current = id)}>
        {@render content()}
      </button>
    {/if}
  {/each}
</nav>

<style>
  nav {
    display: flex;
    gap: 0.3rem;
  }
  a,
  button {
    display: flex;
    flex: 1 1 var(--tab-width, 0%);
    align-items: baseline;
    justify-content: center;
    gap: 0.4rem;
    min-height: 0;
    padding: 0.25rem;
    border: none;
    border-radius: var(--radius);
    background: var(--shade);
    font: inherit;
    text-decoration: none;
  }
  b,
  span {
    color: var(--muted);
  }
  [aria-current] {
    --muted: var(--paper);
    background: var(--ink);
    color: var(--paper);
  }
  @media (width < 60rem) {
    nav {
      flex-wrap: wrap;
    }
    a,
    button {
      flex-basis: var(--narrow-tab-width, 0%);
      padding-block: 0.5rem;
      white-space: nowrap;
    }
    span {
      display: none;
    }
  }
</style>
