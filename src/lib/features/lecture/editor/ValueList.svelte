<!-- @component The values that a slide's text can use, each with what it is now, and the glossary's definitions. -->
<script lang="ts">
  import { filledInlines } from '$lib/core/document/values';
  import { Inlines } from '$lib/features/document';
  import { GLOSSARY } from '$lib/features/glossary';
  import type { ValueKind } from '$lib/features/slides';

  const { values, onchoose }: { values: readonly ValueKind[]; onchoose(written: string): void } = $props();

  const now = ({ name, argument = '', compute }: ValueKind) =>
    filledInlines([{ type: 'value', name, argument }], { [name]: compute });
</script>

<p>A value is computed for this slide’s figure, so it stays right when the graph changes.</p>
<ul>
  {#each values as value (value.name)}
    {const written = $derived(`{{${[value.name, value.argument].filter(Boolean).join(' ')}}}`)}
    <li>
      <button onclick={() => onchoose(written)}><code>{written}</code></button>
      <b><Inlines inlines={now(value)} /></b>
      <p>{value.description}</p>
    </li>
  {/each}
</ul>
<details>
  <summary>A definition from the glossary</summary>
  <div class="row">
    {#each Object.keys(GLOSSARY) as term (term)}
      <button onclick={() => onchoose(`{{define ${term}}}`)}>{term}</button>
    {/each}
  </div>
</details>

<style>
  ul {
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 11.5rem 9rem 1fr;
    align-items: center;
    gap: 0.2rem 0.8rem;
    padding-block: 0.25rem;
    border-top: 1px solid var(--rule);
  }
  li button {
    justify-content: start;
    font-size: 0.9rem;
  }
  @media (width < 40rem) {
    li {
      grid-template-columns: 11.5rem 1fr;
    }
    li p {
      grid-column: 1 / -1;
    }
  }
</style>
