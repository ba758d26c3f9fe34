<!-- @component The top of a worksheet or its key, with the student's name and all the words. -->
<script lang="ts">
  import type { WorksheetPage } from '$lib/core/counterexamples/worksheet';
  import { spell, wordLength } from '$lib/core/words/dictionary';

  const { page, isKey = false }: { page: WorksheetPage; isKey?: boolean } = $props();
  const { name, settings } = $derived(page);
  const { dictionary } = $derived(page.worksheet);
  const width = $derived(Math.max(wordLength(dictionary), spell(dictionary, dictionary.words[0]).length) + 2);
</script>

<header class="row">
  <h2>Evil Hangman: {isKey ? 'key' : 'worksheet'}{name ? ` for ${name}` : ''}</h2>
  {#if !name && !isKey}<span class="push name">Name</span>{/if}
</header>
{#if settings}<p class="aside">{settings}</p>{/if}
<ul aria-label="The dictionary" style:--width="{width}ch">
  {#each dictionary.words as word, w (w)}<li><bdi>{spell(dictionary, word)}</bdi></li>{/each}
</ul>

<style>
  .name {
    width: 75mm;
    border-bottom: 1px solid var(--stroke);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--width), 100%), 1fr));
    margin-top: 2mm;
    padding: 1.5mm 3mm;
    border: 1px solid var(--ink);
    border-radius: 1.5mm;
    font: 700 1.1rem / 1.4 var(--mono);
    list-style: none;
  }
</style>
