<!-- @component Draws LCF notation as it is typed, and says what its first jumps do. -->
<script lang="ts">
  import { drawAt, MAX_DRAWN_VERTICES, type Drawing } from '$lib/core/graph/drawing';
  import { lcfGraph, parseLcf } from '$lib/core/graph/formats/lcf';
  import { InputError } from '$lib/core/input-error';
  import { counted, formatNumber } from '$lib/core/prose';
  import { catchInputError } from '$lib/kit/ui/catch-input-error';
  import Thumbnail from './Thumbnail.svelte';

  let { code = $bindable(), ondraw }: { code: string; ondraw: (drawing: Drawing) => void } = $props();

  const steps = (jump: number) => `${counted(Math.abs(jump), 'step')} ${jump > 0 ? 'on' : 'back'}`;

  function read() {
    const lcf = parseLcf(code);
    const { jumps, order } = lcf;
    if (order > MAX_DRAWN_VERTICES) {
      throw new InputError(
        `This graph has ${formatNumber(order)} vertices, and the editor draws at most ${MAX_DRAWN_VERTICES}.`,
      );
    }
    const { graph, positions } = lcfGraph(lcf);
    const [first, second = first] = jumps;
    const caption = `A ring of ${order} vertices. Going clockwise from the top, the first is also joined to the vertex ${steps(first)}, the second to the one ${steps(second)}, and so on.`;
    return { drawing: drawAt(graph, positions), caption };
  }
  const { drawing, caption, problem } = $derived(catchInputError(read));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (drawing) ondraw(drawing);
  }
</script>

<form class="stack" {onsubmit}>
  <p>List the jumps across a ring of vertices, then how often the list repeats. The cube is [3,-3]^4.</p>
  <div class="row">
    <input aria-label="LCF notation" spellcheck="false" autocomplete="off" bind:value={code} />
    <button class="primary" aria-disabled={!drawing}>Draw it</button>
  </div>
  <div class="stack result" role="status">
    {#if drawing}
      <div class="preview"><Thumbnail {drawing} /></div>
      <p class="aside">{caption}</p>
    {:else}
      <p class="fault">{problem}</p>
    {/if}
  </div>
</form>

<style>
  input {
    flex: 1;
    min-width: 0;
  }
  /* This keeps the field from moving while half-typed notation has no picture. */
  .result {
    min-height: 17rem;
  }
  .preview {
    width: 17rem;
    max-width: 100%;
    margin-inline: auto;
  }
</style>
