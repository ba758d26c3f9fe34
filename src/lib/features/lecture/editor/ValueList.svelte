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
<table>
  <tbody>
    {#each values as value (value.name)}
      {const written = $derived(`{{${[value.name, value.argument].filter(Boolean).join(' ')}}}`)}
      <tr>
        <td><button onclick={() => onchoose(written)}><code>{written}</code></button></td>
        <td>{value.description}</td>
        <td><b><Inlines inlines={now(value)} /></b></td>
      </tr>
    {/each}
  </tbody>
</table>
<details>
  <summary>A definition from the glossary</summary>
  <div class="row">
    {#each Object.keys(GLOSSARY) as term (term)}
      <button onclick={() => onchoose(`{{define ${term}}}`)}>{term}</button>
    {/each}
  </div>
</details>

<style>
  table {
    border-collapse: collapse;
  }
  td {
    padding: 0.2rem 0.6rem 0.2rem 0;
    border-top: 1px solid var(--rule);
  }
  td button {
    width: 100%;
    justify-content: start;
    font-size: 0.9rem;
    text-align: left;
  }
</style>
