<!-- @component Shows its content once the graph is regular, and until then says why it must wait. -->
<script lang="ts">
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import type { Snippet } from 'svelte';
  import type { Editor } from './editor.svelte';

  interface Props {
    editor: Editor;
    why: string;
    wayBack: Snippet;
    children?: Snippet;
  }
  const { editor, why, wayBack, children }: Props = $props();
</script>

{#if editor.isRegular}
  {@render children?.()}
{:else}
  <div class="card stack interruption">
    <h2>First give every vertex {editor.degree} neighbours</h2>
    <p>{why}</p>
    {#each editor.problems as problem (problem)}<p class="fault">{problem}</p>{/each}
    {#if editor.news?.refused}<p class="fault" role="alert">{editor.news.text}</p>{/if}
    <div class="row">
      <button class="primary" onclick={() => editor.complete()}><WandSparkles /> Complete it for me</button>
      {@render wayBack()}
    </div>
  </div>
{/if}
