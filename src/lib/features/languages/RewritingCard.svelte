<!-- @component A dictionary as an expression or a grammar, and whether that gives the same words back. -->
<script lang="ts">
  import { counted } from '$lib/core/prose';
  import type { Rewriting } from './graph-as-language.svelte';
  import { spotlight } from '$lib/kit/ui/spotlight.svelte';
  import CopyButton from '$lib/kit/ui/CopyButton.svelte';
  import Value from '$lib/kit/ui/Value.svelte';
  import Working from '$lib/kit/query/Working.svelte';
  import { NOTATION_NAMES } from './notations';
  import { offerText } from './offer-text';

  const { rewriting, onproject }: { rewriting: Rewriting; onproject?: (rewriting: Rewriting) => void } =
    $props();

  const { notation, text = '', projected } = $derived(rewriting);
  const name = $derived(NOTATION_NAMES[notation]);
  /**
   * Splits the text into one part for each word. Bars and line ends inside a label are escaped, so they do
   * not split it.
   */
  const parts = $derived(text.trimEnd().split(/\n|(?<=\|) /));

  offerText(() => ({ name, text }));
</script>

<div class="card stack slim">
  <div class="row">
    <h2>{name}</h2>
    <div class="row push unprinted">
      <CopyButton text={() => text} />
      {#if onproject}<button onclick={() => onproject(rewriting)}>Edit and play</button>{/if}
    </div>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
  <section class={[notation, { few: text.length < 160 }]} aria-label={name} tabindex="0">
    {#each parts as part, w (w)}
      <code
        class={{ lit: spotlight.target.word === w || spotlight.target.symbol === w }}
        {@attach spotlight.on({ word: w, symbol: w })}
      >
        {part}
      </code>
    {/each}
  </section>
  {#if projected && rewriting.isSame}
    <p>
      It generates the same {counted(projected.words.length, 'word')}, and <Value
        name="W"
        of={rewriting.value.soFar}
      />.
    </p>
  {:else if rewriting.query.result}
    <p class="fault">It does not generate the same words.</p>
  {/if}
  <Working query={rewriting.query} what="its words" />
  <Working query={rewriting.value} what="W" />
</div>

<style>
  h2 {
    font-size: 1.15rem;
  }
  .card {
    flex: auto;
    min-height: 0;
  }
  section {
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    align-content: safe center;
    gap: 0 0.3em;
    min-height: calc(2 * 1.38em);
    overflow-y: auto;
    font-size: 1.2rem;
    font-weight: 700;
  }
  .few {
    font-size: 1.45rem;
  }
  .grammar {
    column-gap: 1.2em;
  }
  code {
    max-width: 100%;
    padding-inline: 0.15em;
    border-radius: 0.25em;
  }
  .lit {
    background: var(--spot);
  }
  @media screen and (width < 60rem) {
    section,
    .few {
      max-height: 12rem;
      font-size: 1rem;
    }
  }
</style>
