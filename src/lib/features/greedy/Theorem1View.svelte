<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { defeatingM, MAX_M } from '$lib/core/counterexamples/adversarial-family';
  import { formatWordsText } from '$lib/core/words/formats/write';
  import { wordLength } from '$lib/core/words/dictionary';
  import { formatNumber } from '$lib/core/prose';
  import { offerWords } from '$lib/features/words';
  import type { Theorem1 } from './theorem1.svelte';
  import { SetterPlot } from '$lib/features/hangman';
  import { ArgumentLines, Statement } from '$lib/features/reduction';
  import Choice from '$lib/kit/ui/Choice.svelte';
  import CopyButton from '$lib/kit/ui/CopyButton.svelte';
  import { download } from '$lib/kit/ui/download';
  import Maths from '$lib/kit/ui/Maths.svelte';
  import NumberField from '$lib/kit/ui/NumberField.svelte';
  import PaperTag from '$lib/kit/ui/PaperTag.svelte';
  import Slider from '$lib/kit/ui/Slider.svelte';
  import { Term } from '$lib/features/glossary';
  import Stepper from '$lib/kit/timeline/Stepper.svelte';
  import Workbench from '$lib/kit/ui/Workbench.svelte';
  import DuelBoards from './DuelBoards.svelte';
  import DuelNarration from './DuelNarration.svelte';
  import Theorem1Picture from './Theorem1Picture.svelte';

  const { theorem }: { theorem: Theorem1 } = $props();

  $effect(() => void theorem.values.connect());

  const { dictionary, duel, cursor, m, c, b } = $derived(theorem);
  const reach = $derived([10, 25, 50].find((limit) => m <= limit) ?? MAX_M);
  const values = $derived(theorem.values.soFar ?? []);
  const defeating = $derived(defeatingM(c, b));
  const solved = $derived(values.find(({ at }) => at === defeating));
  const text = () => formatWordsText(dictionary);

  offerWords(() => dictionary);
</script>

{#snippet toolbar()}
  <Choice label="View" options={{ game: 'Watch it', proof: 'Prove it' }} bind:value={theorem.view} />
  <Slider label="m" min={1} max={MAX_M} bind:value={theorem.m} />
  {#if theorem.view === 'game'}<span class="aside size">
      {dictionary.words.length} words of length {wordLength(dictionary)}
    </span>
    <CopyButton {text} />
    <button onclick={() => download(`greedy-m${m}.txt`, text())}><Download /> Download</button>{/if}
{/snippet}

{#if theorem.view === 'proof'}
  <Workbench {toolbar} --side-width="33rem" --narration-size="1rem">
    {#snippet picture()}<Theorem1Picture {cursor} />{/snippet}
    {#snippet controls()}<Stepper timeline={cursor} unit="Line" />{/snippet}
    {#snippet narration()}<Statement argument={cursor.argument} />{/snippet}
    <ArgumentLines {cursor} />
  </Workbench>
{:else}
  <Workbench {toolbar}>
    {#snippet picture()}<DuelBoards {duel} />{/snippet}
    {#snippet controls()}<Stepper timeline={duel} unit="Turn" />{/snippet}

    {#snippet board()}
      <p>
        <b>Greedy can be as bad as you like.</b>
        <PaperTag name="Theorem 1" /><br />The <Term of="greedy" /> setter is drawn to m + 1 = {m + 1} words that
        share the same three letters. The other
        {m === 1 ? 'word' : m}
        {m === 1 ? 'shares' : 'share'} no letter, and each costs the guesser a miss.
      </p>
    {/snippet}

    {#snippet narration()}<DuelNarration {duel} />{/snippet}

    <SetterPlot parameter="m" domain={[1, reach]} points={values.slice(0, reach)} current={m} />

    <details>
      <summary>Does greedy always come close?</summary>
      <div class="stack">
        <p>
          Can you fix c and b so that the misses always obey <Maths
            tex={String.raw`\text{optimal} \le c \cdot \text{greedy} + b`}
          />?
        </p>
        <div class="row">
          <NumberField label="c" value={c} onchange={(n) => (theorem.c = n)} min={0} max={1e9} step="any" />
          <NumberField label="b" value={b} onchange={(n) => (theorem.b = n)} min={0} max={1e9} step="any" />
          <button class="push" disabled={defeating > MAX_M} onclick={() => (theorem.m = defeating)}>
            Show it
          </button>
        </div>
        <p role="status">
          No: <b>m = {formatNumber(defeating)}</b>
          {#if solved}gives {solved.optimal.lower} &gt; {c} · {solved.greedy.lower} + {b}.{:else}breaks this
            rule, by the theorem.{/if}
          {#if defeating > MAX_M}This page builds the dictionary only up to m = {MAX_M}.{/if}
        </p>
      </div>
    </details>
  </Workbench>{/if}

<style>
  .size {
    min-width: 9.5rem;
  }
</style>
