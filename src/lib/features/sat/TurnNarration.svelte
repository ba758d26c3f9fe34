<!-- @component What the last turn did, to the formula and in the dictionary. The setter wins at n misses. -->
<script lang="ts">
  import { isMiss } from '$lib/core/hangman/families';
  import { gameTrace, winner, type Game } from '$lib/core/hangman/game';
  import { counted } from '$lib/core/prose';
  import { wordsWithout } from '$lib/core/reductions/guesses';
  import {
    isNegated,
    literalOf,
    opposite,
    variableOf,
    variablesWithout,
    type Formula,
  } from '$lib/core/reductions/sat/formula';
  import { SAT } from '$lib/core/reductions/sat/problem';
  import { SentenceText } from '$lib/features/reduction';
  import { Names } from '$lib/features/words';

  const { formula, game }: { formula: Formula; game: Game } = $props();

  const of = $derived(game.dictionary);
  const n = $derived(formula.variables.length);
  const turn = $derived(game.turns[game.turns.length - 1]);
  const before = $derived(gameTrace(of, game.turns)[game.turns.length - 1]);
  const struck = $derived(before.words.filter((w) => !game.words.includes(w)));
  const guesses = $derived(game.turns.map(({ guess }) => guess));
  const untilHit = $derived(guesses.slice(0, game.turns.findIndex((t) => !isMiss(t)) + 1));
  const isLiteral = (symbol: number) => variableOf(symbol) < n;
  const clausesAmong = (words: readonly number[]) => words.filter((w) => w >= n).length;
  const won = $derived(winner(game, n));
</script>

{#snippet guess()}<Names {of} symbols={[turn.guess]} />{/snippet}
{#snippet variable(v: number)}<Names {of} symbols={[literalOf(v)]} />{/snippet}

{#snippet model()}
  {#if wordsWithout(of, untilHit).length > 0}
    The setter could have held out for longer, so these guesses need not be a model.
  {:else if untilHit.every(isLiteral)}
    The guesses up to the hit, <Names {of} symbols={untilHit} />, are a model: they make every clause true.
  {:else}
    The guesses up to the hit are a model, with either value for
    <Names {of} symbols={variablesWithout(formula, untilHit).map((v) => literalOf(v))} />.
  {/if}
{/snippet}

{#if won === 'setter'}
  {const word = $derived(game.words[0])}
  <h2>The setter wins on miss {n}</h2>
  <p>
    It says that the word was <Names {of} words={[word]} />. It never lied, because
    {#if untilHit.length > 0}that word holds none of the missed letters.
    {:else if word < n}no guess gave {@render variable(word)} a value.
    {:else}no guess made <SentenceText {of} sentence={SAT.nameSet(formula, word)} /> true. So these guesses are
      not a model.{/if}
  </p>
{:else if won}
  <h2>The guesser wins, with {counted(game.misses, 'miss', 'misses')}</h2>
  <p>{@render model()}</p>
{:else if !before.turns.every(isMiss)}
  <h2>{isMiss(turn) ? 'Miss: no' : 'Hit on'} {@render guess()}</h2>
  <p>The word is already known: <Names {of} words={game.words} />. Only its own letters are free to guess.</p>
{:else if !isMiss(turn)}
  <h2>Hit: {@render guess()} names the word</h2>
  <p>{@render model()} It only remains to spell <Names {of} words={game.words} />.</p>
{:else if !isLiteral(turn.guess)}
  <h2>Miss: {@render guess()} is only a filler</h2>
  <p>It is in one word only, and any literal of that word would have done at least as much.</p>
{:else if guesses.includes(opposite(turn.guess))}
  <h2>Miss: {@render variable(variableOf(turn.guess))} is now both true and false</h2>
  <p>
    That took two of the {n} guesses. Too few are left for the other variables, so one of their words will survive.
  </p>
{:else}
  <h2>Miss: {@render variable(variableOf(turn.guess))} is {isNegated(turn.guess) ? 'false' : 'true'}</h2>
  <p>
    The guess {@render guess()} strikes out {counted(clausesAmong(struck), 'clause')}{struck.length >
    clausesAmong(struck)
      ? ', and the variable’s own word'
      : ''}. Left: {counted(game.words.length - clausesAmong(game.words), 'variable')} and {counted(
      clausesAmong(game.words),
      'clause',
    )}.
  </p>
{/if}
