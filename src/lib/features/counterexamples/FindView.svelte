<!-- @component A counterexample to edit, the search for another, and the game that shows the gap. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { valuedJson } from '$lib/core/counterexamples/search';
  import { formatWordsLine } from '$lib/core/words/formats/write';
  import { offer } from '$lib/kit/export/exports.svelte';
  import { MAX_TYPED_CHARACTERS, type Counterexample } from './counterexample.svelte';
  import { offerWords } from '$lib/features/words';
  import { FromShelf } from '$lib/features/shelf';
  import { OpenInPlay } from '$lib/features/play';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import { DuelBoards, DuelNarration } from '$lib/features/greedy';
  import SearchForm from './SearchForm.svelte';
  import GapResult from './GapResult.svelte';

  const { counterexample }: { counterexample: Counterexample } = $props();

  const CHARACTERS_IN_A_LINE = 44;

  $effect(() => counterexample.connect());
  offerWords(() => counterexample.dictionary);

  const { dictionary: of, duel, reading, found, usesRule } = $derived(counterexample);

  offer(() => {
    if (found.length < 2) return undefined;
    const lines = () => found.map(({ dictionary }) => `${formatWordsLine(dictionary)}\n`).join('');
    const json = () => `${JSON.stringify({ dictionaries: found.map(valuedJson) })}\n`;
    const formats = [
      { name: 'Text', extension: 'txt', text: lines },
      { name: 'JSON', extension: 'json', text: json },
    ];
    return { name: `All ${found.length} dictionaries`, formats };
  });
</script>

<Workbench --narration-size="1rem" --side-width={usesRule ? '28.25rem' : undefined}>
  {#snippet toolbar()}
    <label class={['words', { isLong: counterexample.text.length > CHARACTERS_IN_A_LINE }]}>
      Words <textarea
        rows="2"
        spellcheck="false"
        autocapitalize="off"
        maxlength={MAX_TYPED_CHARACTERS}
        bind:value={counterexample.text}></textarea>
    </label>
    {#if found.length > 1}
      <select
        aria-label="Dictionary shown"
        bind:value={() => counterexample.shown, (place) => counterexample.show(place)}
      >
        {#if counterexample.shown < 0}<option value={-1} disabled>Your own words</option>{/if}
        {#each found.keys() as place (place)}<option value={place}>
            Dictionary {place + 1} of {found.length}
          </option>{/each}
      </select>
    {/if}
    <FromShelf piece={counterexample.work} />
    <OpenInPlay dictionary={of} name="Counterexample" against={counterexample.playable} />
    {#if !usesRule}
      <button onclick={() => (counterexample.isPrinting = true)}><Printer /> Worksheet…</button>
    {/if}
  {/snippet}

  {#snippet picture()}
    {#if reading.problem}<p class="fault" role="alert">
        {reading.problem} Until that is mended, the games below use the words from before.
      </p>{/if}
    {#each reading.notes ?? [] as note (note)}<p class="aside">{note}</p>{/each}
    <GapResult {counterexample} />
    <DuelBoards {duel} isWhole />
  {/snippet}
  {#snippet controls()}<Stepper timeline={duel} unit="Turn" />{/snippet}

  {#snippet narration()}<div class="narration"><DuelNarration {duel} /></div>{/snippet}

  <SearchForm {counterexample} />
</Workbench>

<style>
  .words {
    flex: 1 1 20rem;
    font-weight: 700;
  }
  textarea {
    font-size: 1.1rem;
    font-weight: 700;
    line-height: 1.2;
    resize: none;
    align-content: center;
    field-sizing: content;
    max-height: 6.3rem;
    @media (width < 60rem) {
      max-height: none;
    }
  }
  .isLong {
    flex-basis: 100%;
  }
  .isLong textarea {
    font-size: 0.95rem;
  }
  /* The form below stays put while the narration changes. */
  @media (width >= 60rem) {
    .narration {
      min-height: 7.2rem;
    }
  }
</style>
