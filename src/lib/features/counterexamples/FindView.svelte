<!-- @component A counterexample to edit, the search for another, and the game that shows the gap. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { valuedJson } from '$lib/core/counterexamples/search';
  import { formatWordsLine } from '$lib/core/words/formats/write';
  import { offer } from '$lib/kit/export/exports.svelte';
  import { atMost } from './worksheet/wording';
  import { MAX_TYPED_CHARACTERS, type Counterexample } from './counterexample.svelte';
  import { Names, offerWords } from '$lib/features/words';
  import { FromShelf } from '$lib/features/shelf';
  import { OpenInPlay } from '$lib/features/play';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import Working from '$lib/kit/query/Working.svelte';
  import { DuelBoards, DuelNarration } from '$lib/features/greedy';
  import SearchForm from './SearchForm.svelte';
  import { Term } from '$lib/features/glossary';
  import { TieRuleSelect } from '$lib/features/hangman';

  const { counterexample }: { counterexample: Counterexample } = $props();

  const CHARACTERS_IN_A_LINE = 44;

  $effect(() => counterexample.connect());
  offerWords(() => counterexample.dictionary);

  const { dictionary: of, duel, reading, found } = $derived(counterexample);
  const explained = $derived(reading.problem ? undefined : counterexample.explanation.result);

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

<Workbench --narration-size="1rem">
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
    <OpenInPlay dictionary={of} name="Counterexample" greedyTies={counterexample.namedRule} />
    <button onclick={() => (counterexample.isPrinting = true)}><Printer /> Worksheet…</button>
    {#if explained}
      <b class="echo" aria-hidden="true">The gap is {explained.optimal - explained.greedy}</b>
    {/if}
  {/snippet}

  {#snippet picture()}
    {#if reading.problem}<p class="fault" role="alert">
        {reading.problem} Until that is mended, the games below use the words from before.
      </p>{/if}
    {#each reading.notes ?? [] as note (note)}<p class="aside">{note}</p>{/each}
    <DuelBoards {duel} isWhole />
  {/snippet}
  {#snippet controls()}<Stepper timeline={duel} unit="Turn" />{/snippet}

  {#snippet board()}
    <div class="card stack result">
      <p class="aside">The misses that each setter forces on a perfect guesser:</p>
      <p class="sum" role="status">
        <span><b>{explained?.optimal ?? '…'}</b> <Term of="optimal" /></span> −
        <span><b>{explained?.greedy ?? '…'}</b> <Term of="greedy" /></span>
        =
        <span>
          <b class="gap">{explained ? explained.optimal - explained.greedy : '…'}</b>
          <Term of="gap" />
        </span>
      </p>
      <TieRuleSelect bind:value={counterexample.rule} orAny />
      <Working query={counterexample.explanation} what="the misses that each setter forces" />
      {#if explained}
        {const { mistake, rule, guesses, greedy } = $derived(explained)}
        {const how = $derived(rule === 'any' ? ' by breaking each tie well' : ` under the rule “${rule}”`)}
        <p>
          {#if !mistake}
            Here greedy forces as many misses as any setter can{counterexample.rule === 'any'
              ? `,${how}`
              : ''}. Change a word, or press Find.
          {:else}
            Guess <Names {of} symbols={guesses} most={Infinity} />, and greedy forces {atMost(
              greedy,
            )}{counterexample.rule === 'any' ? how : ''}. Its first mistake is at
            <button class="turn" onclick={() => duel.reset(mistake.turn + 1)}>
              turn {mistake.turn + 1}
            </button>.
          {/if}
        </p>
      {/if}
    </div>
  {/snippet}

  {#snippet narration()}<DuelNarration {duel} />{/snippet}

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
  /* On a narrow screen the values are far below the words, so they are repeated beside them. */
  .echo {
    margin-left: auto;
    @media (width >= 60rem) {
      display: none;
    }
  }
  .result {
    gap: 0.25rem;
    padding-block: 0.4rem;
  }
  .sum {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  .sum b {
    font: 700 1.7rem var(--display);
  }
  .gap {
    color: var(--miss);
  }
  .result :global(select),
  .turn {
    min-height: 1.7rem;
    padding-block: 0;
  }
</style>
