<!-- @component One of the four stages, under the stage bar. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';
  import { reduction } from '$lib/state/reduction.svelte';
  import WhenRegular from '../graph/WhenRegular.svelte';
  import { STAGES } from '../site/pages';
  import Title from '../site/Title.svelte';
  import { keeper } from '$lib/state/saving/keeper.svelte';

  const { children }: { children: Snippet } = $props();

  keeper.keep('reduction', reduction);

  const at = $derived(STAGES.findIndex(({ route }) => route === page.route.id));
</script>

<Title name={STAGES[at]?.name ?? ''} />

<nav aria-label="Stages">
  {#each STAGES as { route, name, purpose }, i (route)}
    <a href="#{route}" aria-current={i === at ? 'step' : undefined}>
      <b>{i + 1}</b>
      <strong>{name}</strong>
      <span>{purpose}</span>
    </a>
  {/each}
</nav>

{#if at === 0}
  {@render children()}
{:else}
  <WhenRegular
    editor={reduction.editor}
    why="Lemma 9 needs every vertex to have three neighbours, or the words would differ in length."
  >
    {@render children()}
    {#snippet wayBack()}<a class="button" href="#/graph">Edit the graph</a>{/snippet}
  </WhenRegular>
{/if}

<style>
  nav {
    display: flex;
    gap: 0.3rem;
  }
  a {
    display: flex;
    flex: 1;
    align-items: baseline;
    justify-content: center;
    gap: 0.4rem;
    padding: 0.25rem;
    border-radius: var(--radius);
    background: var(--shade);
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
    a {
      padding-block: 0.5rem;
    }
    span {
      display: none;
    }
  }
</style>
