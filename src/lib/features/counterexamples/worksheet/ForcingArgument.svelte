<!-- @component Explains how the setter forces misses with some of the words. The text before this must name those words. -->
<script lang="ts">
  import type { Case, Forcing } from '$lib/core/counterexamples/forcing';
  import type { Untouched } from '$lib/core/counterexamples/untouched';
  import { isMiss } from '$lib/core/hangman/families';
  import { counted, listed } from '$lib/core/prose';
  import type { Dictionary } from '$lib/core/words/dictionary';
  import { Names } from '$lib/features/words';
  import { misses } from './wording';

  const { of, forcing }: { of: Dictionary; forcing: Forcing } = $props();

  const guesses = (count: number) => counted(count, 'guess', 'guesses');
  const places = (positions: readonly number[]) =>
    `${positions.length > 1 ? 'places' : 'place'} ${listed(
      positions.map((p) => `${p + 1}`),
      Infinity,
    )}`;
</script>

{#snippet names(words: readonly number[])}<Names {of} {words} most={Infinity} />{/snippet}
{#snippet letters(symbols: readonly number[])}<Names {of} {symbols} most={Infinity} />{/snippet}

{#snippet untouched(why: Untouched, other: string)}
  {#if why.kind === 'disjoint'}
    No two of them share any {other} letter, so {guesses(why.guesses)} can rule out at most {why.guesses} of the
    {why.words.length}.
  {:else if why.kind === 'counting'}
    No {other} letter is in more than {why.most} of them, so {guesses(why.guesses)} can rule out at most
    {why.guesses * why.most} of the {why.words.length}.
  {:else if why.kind === 'groups'}
    The words fall into groups, and no {other} letter is in two groups. So ruling them all out takes at least
    {why.groups.map((group) => group.guesses + 1).join(' + ')} = {guesses(why.guesses + 1)}:
    <ul>
      {#each why.groups as group (group.words[0])}
        <li>
          Ruling out {@render names(group.words)} takes at least {guesses(group.guesses + 1)}.
          {#if group.guesses > 0}{@render untouched(group, other)}{/if}
        </li>
      {/each}
    </ul>
  {:else}
    To rule them all out, one of the {guesses(why.guesses)} must be a letter of {@render names([why.word])}.
    Whichever it is, the rest fall short:
    <ul>
      {#each why.branches as branch (branch.letters[0])}
        <li>
          {branch.letters.length > 1 ? 'Each of' : 'The letter'}
          {@render letters(branch.letters)} leaves {@render names(branch.rest.words)}.
          {@render untouched(branch.rest, other)}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

{#snippet onlyMisses({ kernel, misses: count, why }: Forcing & { kind: 'misses' })}
  {const other = $derived(kernel.length > 0 ? 'other' : '')}
  {#if other}
    They have {@render letters(kernel)} in the same places, so the setter can show
    {kernel.length > 1 ? 'those letters' : 'that letter'} without ruling any of them out.
  {/if}
  The setter answers “miss” to the first {count > 1 ? count : ''}
  {other}
  {count > 1 ? 'guesses' : 'guess'}, and a miss rules out the words that have the letter.
  {@render untouched(why, other)}
{/snippet}

{#snippet cases(all: readonly Case[])}
  <ul>
    {#each all as each (each.guesses[0])}
      {const { then } = $derived(each)}
      <li>
        To {each.guesses.length > 1 ? 'any of' : ''}
        {@render letters(each.guesses)} it answers
        {isMiss(each) ? '“miss”' : `with a hit in ${places(each.positions)}`}, and keeps
        {@render names(then.words)}.
        {#if then.misses > 0}
          {const more = $derived(isMiss(each) ? `${then.misses} more` : misses(then.misses))}
          {#if then.kind === 'cases'}They force {more}, by these answers: {@render cases(then.cases)}
          {:else if then.why.kind === 'disjoint'}They are far apart, and so force {more}.
          {:else}They force {more}. {@render onlyMisses(then)}{/if}
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#if forcing.kind === 'misses'}
  {@render onlyMisses(forcing)}
  So some word still fits after {misses(forcing.misses)}, and the guesser cannot spell a word any sooner.
{:else}
  <p>
    A guess that leaves the words in one family gains the guesser nothing, so only the other guesses are
    listed below. Call some words “far apart” if any letter that two of them share is in the same places in
    all of them. A miss rules out at most one such word, so two of them force 1 miss, three force 2, and so
    on. The setter’s answer depends on the guess:
  </p>
  {@render cases(forcing.cases)}
  In every case the guesser makes at least {misses(forcing.misses)}.
{/if}
