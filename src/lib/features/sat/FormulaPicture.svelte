<!-- @component A formula in play: a guess gives a variable its value, and strikes out the clauses that it makes true. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    isNegated,
    literalName,
    literalsOf,
    opposite,
    type Formula,
    type Literal,
  } from '$lib/core/reductions/sat/formula';
  import { literalsOfWord, wordOfClause } from '$lib/core/reductions/sat/problem';
  import { offerElement } from '$lib/kit/export/exports.svelte';
  import { rovingFocus } from '$lib/kit/ui/keys';
  import { spotlight } from '$lib/kit/ui/spotlight.svelte';

  interface Props {
    formula: Formula;
    missed?: readonly Literal[];
    /** The first guess that was a hit. It gives a value just as a miss does. */
    hit?: Literal;
    /** The words that were ruled out by a guess of one of their filler symbols. */
    struck?: readonly number[];
    /** The words that the current sentence mentions. */
    spoken?: readonly number[];
    /** The word that the setter has shown or claimed. */
    secret?: number;
    onliteral?: (literal: Literal) => void;
    /** A hint, along the bottom. */
    children?: Snippet;
  }
  const {
    formula,
    missed = [],
    hit,
    struck = [],
    spoken = [],
    secret,
    onliteral,
    children,
  }: Props = $props();

  const isTrue = (literal: Literal) => literal === hit || missed.includes(literal);
  const isFalse = (literal: Literal) => isTrue(opposite(literal)) && !isTrue(literal);
  const isGone = (word: number) =>
    struck.includes(word) || literalsOfWord(formula, word).some((literal) => missed.includes(literal));

  const lookOf = (literal: Literal) => [
    'literal',
    {
      missed: missed.includes(literal),
      hit: literal === hit,
      false: isFalse(literal),
      lit: spotlight.target.symbol === literal,
    },
  ];

  function valueOf(variable: number): string {
    const values = literalsOf(variable).filter(isTrue);
    if (values.length === 1) return isNegated(values[0]) ? 'false' : 'true';
    return values.length > 1 ? 'both!' : '?';
  }

  function truthOf(clause: readonly Literal[]): string {
    if (clause.some(isTrue)) return 'true';
    return clause.every(isFalse) ? 'false' : '?';
  }
</script>

{#snippet line(word: number, verdict: string, literals: Snippet<[number]>)}
  <li
    class={{
      gone: isGone(word),
      spoken: spoken.includes(word),
      secret: word === secret,
      lit: spotlight.target.word === word,
    }}
    {@attach spotlight.on({ word })}
  >
    <span class="literals">{@render literals(word)}</span>
    <span class={['verdict', { open: verdict.endsWith('?') }]}>{verdict}</span>
    {#if word === secret}<b class="badge">word</b>{/if}
    {#if isGone(word)}<span class="offscreen">struck out</span>{/if}
  </li>
{/snippet}

{#snippet values(variable: number)}
  {#each literalsOf(variable) as literal (literal)}
    {#if onliteral}
      <button
        class={lookOf(literal)}
        aria-label="Make {formula.variables[variable]} {isNegated(literal) ? 'false' : 'true'}"
        onclick={() => onliteral(literal)}
        {@attach spotlight.on({ symbol: literal })}
      >
        {literalName(formula, literal)}
      </button>
    {:else}
      <bdi class={lookOf(literal)} {@attach spotlight.on({ symbol: literal })}>
        {literalName(formula, literal)}
      </bdi>
    {/if}
  {/each}
{/snippet}

{#snippet disjunction(word: number)}
  {#each literalsOfWord(formula, word) as literal, i (literal)}
    {#if i > 0}<span class="or">or</span>{/if}
    <bdi class={lookOf(literal)} {@attach spotlight.on({ symbol: literal })}>
      {literalName(formula, literal)}
    </bdi>
  {/each}
{/snippet}

<div class="card frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take focus) -->
  <div class="scroller" role="group" aria-label="The formula" tabindex="0">
    <div
      class={['formula', { long: Math.max(formula.variables.length, formula.clauses.length) > 6 }]}
      {@attach offerElement(() => 'The formula')}
    >
      <div>
        <p class="caption">Each variable needs a value</p>
        <ul aria-label="Variables" {@attach onliteral && rovingFocus(2)}>
          {#each formula.variables as name, v (name)}{@render line(v, valueOf(v), values)}{/each}
        </ul>
      </div>
      <div>
        <p class="caption">Each clause must be true</p>
        <ul aria-label="Clauses">
          {#each formula.clauses as clause, c (c)}
            {@render line(wordOfClause(formula, c), truthOf(clause), disjunction)}
          {/each}
        </ul>
      </div>
    </div>
  </div>
  {#if children}<p class="aside hint unprinted">{@render children()}</p>{/if}
</div>

<style>
  .frame,
  .scroller {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .frame {
    padding: 0.5rem;
  }
  .scroller {
    position: relative;
    overflow: auto;
    container-type: inline-size;
  }
  .formula {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em 1.2em;
    margin: auto;
    padding: 0.3rem;
    font-size: var(--formula-size, clamp(1rem, 4.8cqi, 1.9rem));
  }
  .long {
    flex-wrap: nowrap;
    font-size: 1rem;
  }
  .caption {
    margin-bottom: 0.4em;
    font-size: max(var(--least-text, 0.78rem), 0.62em);
    letter-spacing: 0;
    text-transform: none;
  }
  ul {
    display: grid;
    gap: 0.2em;
    padding: 0;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
    padding: 0.15em 0.3em;
    border: 2px solid var(--rule);
    border-radius: var(--radius);
    transition: background var(--beat);
  }
  .literals {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em;
  }
  .literal {
    min-width: 1.7em;
    min-height: 0;
    padding: 0.12em 0.25em;
    border-radius: 0.3em;
    font: 700 1em / 1.25 var(--mono);
    text-align: center;
    overflow-wrap: anywhere;
    transition: background var(--beat);
  }
  button.literal {
    min-height: 1.6em;
  }
  .or,
  .verdict {
    font-size: 0.8em;
  }
  .or,
  .open,
  .false {
    color: var(--muted);
  }
  .false {
    font-weight: 400;
  }
  .verdict {
    flex: none;
    width: 2.6em;
    font-weight: 600;
    text-align: center;
  }
  .gone {
    border-color: var(--miss-soft);
    background: var(--miss-soft);
  }
  .gone .literal:not(.missed, .hit) {
    color: var(--muted);
    /* The line is faint, because an x with a solid line through it reads as ¬x. */
    text-decoration: line-through color-mix(in srgb, var(--miss) 35%, transparent);
  }
  .spoken {
    border-color: var(--ink);
  }
  .secret {
    border: 2px solid var(--ink);
    background: var(--hit-soft);
  }
  .missed {
    border-color: var(--miss);
    background: var(--miss);
    color: var(--card);
  }
  .hit,
  .badge {
    background: var(--hit);
    color: var(--on-hit);
  }
  .badge {
    position: absolute;
    top: -0.8em;
    right: 0.5em;
    padding: 0 0.35em;
    border-radius: 0.3em;
    font-size: max(0.7rem, 0.55em);
  }
  .lit {
    box-shadow: 0 0 0 3px var(--spot);
  }
  .hint {
    text-align: center;
  }
  @media (width < 60rem) {
    .scroller {
      flex: auto;
      max-height: 70vh;
    }
  }
</style>
