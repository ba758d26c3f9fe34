<script lang="ts">
  import { counted, listed } from '$lib/core/prose';
  import { setName, uncovered } from '$lib/core/reductions/wordle-cover/encoding';
  import { wordleCover } from '$lib/core/reductions/wordle-cover/reduction';
  import type { CoverReduction } from './cover.svelte';
  import TurnHeading from '../TurnHeading.svelte';
  import WordleHint from '../WordleHint.svelte';
  import { Term } from '$lib/features/glossary';

  const { cover }: { cover: CoverReduction } = $props();

  const { match, almostFamily: family } = $derived(cover);
  const { stage } = $derived(cover.walkthrough);
  const size = $derived(family.elements.length);

  const elementNames = (elements: readonly number[]) =>
    listed(
      elements.map((i) => family.elements[i]),
      6,
    );
  const ownerOf = (word: number) =>
    word < size ? `element ${family.elements[word]}` : setName(cover.encoding.wordOfSet.indexOf(word));
</script>

{#if cover.problem}
  <h2>No cover exists yet</h2>
  <p class="fault">{cover.problem} Click a square to put an element in a set.</p>
{:else if stage === 'sets' && cover.doubles}
  <h2>Start from Set Cover</h2>
  <p>
    Each row is a set; click a square to change it. A smallest cover is {listed(
      cover.chosenSets.map(setName),
    )}. Finding one is <Term of="NP-hard" />, and <Term of="W[2]-hard" /> when measured by the number of sets chosen,
    <i>c</i>.
  </p>
{:else if stage === 'sets'}
  {const spared = $derived(uncovered(family, cover.chosenSets))}
  <h2>Start from Almost Set Cover</h2>
  <p>
    One element may stay uncovered. A best choice is {listed(cover.chosenSets.map(setName))}, which leaves out {spared.length >
    0
      ? elementNames(spared)
      : 'nothing'}. Click a square to change a set.
  </p>
{:else if stage === 'doubled'}
  <h2>Double every element</h2>
  <p>
    Sets that miss 1 now miss its twin 1′ too. So leaving out just one element is as hard as leaving out none:
    Set Cover has become <Term of="Almost Set Cover" />.
  </p>
{:else if stage === 'setWords'}
  <h2>Each set becomes a word</h2>
  <p>
    It has 1 at its elements, 0 elsewhere, and one more 0 at the end. That last tile is green whenever the
    secret is a set’s word too, and the colours then give that secret away.
  </p>
  <p class="aside">These words are this project’s own design. Our source states the theorem without them.</p>
{:else if match.step === 0}
  <h2>Each element becomes a word</h2>
  <p>
    It has 1 in its own place and everywhere else a letter that no other word uses. Guessing a set’s word
    shows which of its elements is the secret, but cannot tell the other elements apart. <span
      class="unprinted"
    >
      Click a word to guess it.
    </span>
  </p>
{:else}
  {const { game } = $derived(match)}
  {const { guess } = $derived(game.turns[match.step - 1])}
  {const { open, isHit, set: chosen } = $derived(cover.mirror)}
  {const before = $derived(wordleCover.mirror(family, match.trace[match.step - 1]))}
  {const struck = $derived(before.open.filter((i) => !open.includes(i)))}
  <TurnHeading {game}>
    {#if isHit}{counted(game.words.length, 'word')} left
    {:else if guess < size}No green on {ownerOf(guess)}
    {:else}No green: {ownerOf(guess)} joins the cover{/if}
  </TurnHeading>
  <p>
    {#if match.isWon}
      The secret was the word of {ownerOf(guess)}.
      {#if chosen.length > 0}No green came from {listed(chosen.map(setName))}.{/if}
    {:else if isHit}
      {#if !before.isHit && guess >= size}
        {const members = $derived(family.sets[cover.encoding.wordOfSet.indexOf(guess)])}
        {before.open.length > 0 && before.open.every((i) => members.includes(i))
          ? `${ownerOf(guess)} holds every element that was left, so some tile had to be green.`
          : 'A green on a set’s word gives the secret away.'}
      {/if}
      The secret is the word of
      {game.words.length > 1 ? 'one of' : ''}
      {listed(game.words.map(ownerOf), 5)}.
    {:else}
      {#if struck.length === 0}It rules out no new element.
      {:else if guess >= size}It covers {elementNames(struck)}.
      {:else if cover.feasibleOnly}That rules out one element.
      {:else}That rules out one element; a set that holds it would do at least as much.{/if}
      {#if cover.feasibleOnly && open.length > 1 && game.words.every((word) => word < size)}
        No set’s word fits now, so the elements must be tried one by one.
      {/if}
      {#if open.length > 0}The setter can still choose the word of {open.length > 1 ? 'any of' : ''}
        {elementNames(open)}.{/if}
    {/if}
  </p>
{/if}
{#if !cover.problem && stage === 'game'}<WordleHint {match} />{/if}
