<!-- @component The questions at one c, each answered by its own solver. -->
<script lang="ts">
  import { bounds, isAtMost } from '$lib/core/bounds';
  import { counted } from '$lib/core/prose';
  import { smallestSetCover } from '$lib/core/reductions/wordle-cover/encoding';
  import { wordleCover } from '$lib/core/reductions/wordle-cover/reduction';
  import type { CoverReduction } from './cover.svelte';
  import VerdictCard, { type Verdict } from '$lib/kit/ui/VerdictCard.svelte';

  const { cover }: { cover: CoverReduction } = $props();

  const { c, value, family, chosenSets, feasibleOnly } = $derived(cover);
  const guesses = $derived(wordleCover.valueFor(c).upper);
  const promised = $derived(wordleCover.valueFor(chosenSets.length).upper);

  const ofSets = (aim: string, name: string, { length }: readonly number[]): Verdict => ({
    question: `Can ${counted(c, 'set')} cover ${aim}?`,
    answer: length <= c,
    name: `\\text{smallest ${name}}`,
    value: bounds(length, length),
  });
</script>

<VerdictCard
  --verdict-size="0.98rem"
  verdicts={[
    ...(cover.doubles
      ? [ofSets(`all ${family.elements.length} elements`, 'cover', smallestSetCover(family))]
      : []),
    ofSets(`all but one of ${cover.almostFamily.elements.length}`, 'almost cover', chosenSets),
    {
      question: `Can ${counted(guesses, 'guess', 'guesses')}${feasibleOnly ? ' that still fit' : ''} always win?`,
      answer: isAtMost(value.soFar, guesses),
      name: 'W',
      value: value.soFar,
      search: { query: value, what: 'W' },
    },
  ]}
/>
{#if feasibleOnly && isAtMost(value.soFar, promised) === false}
  <p class="aside">
    <b>Theorem 1 gives W = {promised} only if any word may be guessed.</b> Here one set’s word with no green rules
    out the rest of the cover.
  </p>
{/if}
