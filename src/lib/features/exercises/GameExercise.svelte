<!-- @component An exercise that is answered by playing one side of a game. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { isOver, type GameProblem } from '$lib/core/exercises/guessing';
  import { answerText, misses } from '$lib/core/exercises/moves';
  import { spell } from '$lib/core/words/dictionary';
  import { familiesOf } from '$lib/core/hangman/families';
  import { gameTrace, hasGuessed } from '$lib/core/hangman/game';
  import { counted } from '$lib/core/prose';
  import type { Attempt } from './attempt.svelte';
  import { offerWords } from '$lib/features/words';
  import { spotlight } from '$lib/kit/ui/spotlight.svelte';
  import { Board, Keyboard } from '$lib/features/hangman';
  import Exercise from './Exercise.svelte';
  import MarkedWords from './MarkedWords.svelte';
  import MoveBars from './MoveBars.svelte';

  interface Props {
    title: string;
    attempt: Attempt<GameProblem<unknown>>;
    /** The status before the first move. */
    prompt: string;
    /** Pass at most one of `onguess` and `onreply`. It decides which side the student plays. */
    onguess?: (guess: number) => void;
    onreply?: (positions: readonly number[]) => void;
    onundo: () => void;
    children?: Snippet;
  }
  const { title, attempt, prompt, onguess, onreply, onundo, children }: Props = $props();

  const { problem, remark, showsSolution } = $derived(attempt);
  const { referee, d } = $derived(problem);
  const { dictionary } = $derived(referee);
  const game = $derived(problem.gameOf(attempt.answer));
  const trace = $derived(gameTrace(dictionary, game.turns));
  const isOpen = $derived(!isOver(game, d));
  const asked = $derived(onreply && isOpen ? referee.bestGuess(game) : undefined);
  const faultAt = $derived(remark?.move?.game.turns.length);

  /** The families of the latest guess. They carry no values, since those would give the answer away. */
  const latest = $derived.by(() => {
    const turn = game.turns.at(-1);
    const [before, guess] = asked === undefined ? [trace[trace.length - 2], turn?.guess] : [game, asked];
    if (guess === undefined) return undefined;
    const families = familiesOf(dictionary, before.words, guess);
    return {
      game: before,
      guess,
      families,
      ...(asked === undefined ? { marks: { kept: turn?.positions ?? [] } } : { onpick }),
    };
  });
  const move = $derived(remark?.move ?? latest);

  const status = $derived.by(() => {
    const turn = game.turns.at(-1);
    const next = asked === undefined ? '' : ` The guess is now ${dictionary.symbols[asked]}.`;
    if (!turn) return prompt + next;
    const answer = answerText(trace[trace.length - 2], turn);
    return `The answer to ${dictionary.symbols[turn.guess]} was ${answer}. That makes ${misses(game.misses)} so far, with ${counted(game.words.length, 'word')} left.${next}`;
  });

  let bars = $state<HTMLElement>();

  function guess(symbol: number) {
    if (hasGuessed(game, symbol)) return;
    onguess?.(symbol);
    if (!isOpen) attempt.check();
  }

  async function onpick(positions: readonly number[]) {
    onreply?.(positions);
    if (!isOpen) attempt.check();
    // The button that was pressed has been removed, so the focus must move to another.
    await tick();
    bars?.focus({ preventScroll: true });
  }

  offerWords(() => dictionary);
</script>

<Exercise {title} {attempt} {status}>
  {#snippet picture()}
    {@render children?.()}
    <div class="table">
      <Board {game} {d}>
        {#if onguess}
          <Keyboard
            symbols={dictionary.symbols}
            turns={game.turns}
            hint={game.turns.length === 0 ? remark?.symbols?.[0] : undefined}
            onguess={isOpen ? guess : undefined}
          />
        {/if}
        <div class="row">
          {#each game.turns as turn, i (i)}
            <span class={['turn', { faulty: i === faultAt }]}>
              {i + 1}.
              <code>
                <b>{dictionary.symbols[turn.guess]}</b>
                {answerText(trace[i], turn).replace('a miss', 'miss')}
              </code>
            </span>
          {/each}
          {#if !showsSolution && (onguess || onreply)}
            <button class="push" aria-disabled={game.turns.length === 0} onclick={onundo}>Undo</button>
          {/if}
        </div>
      </Board>
      <div class="card stack">
        <MarkedWords
          words={dictionary.words.map((word) => spell(dictionary, word))}
          left={(remark?.move?.game ?? game).words}
          lit={dictionary.symbols[spotlight.target.symbol ?? remark?.move?.guess ?? asked ?? -1]}
          {remark}
        />
        <div class="bars" tabindex="-1" bind:this={bars}>
          {#if move}<MoveBars {...move} />{/if}
        </div>
      </div>
    </div>
  {/snippet}
</Exercise>

<style>
  .table {
    --key-size: 2.6rem;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.55rem;
    min-height: 0;
  }
  .card {
    gap: var(--gap);
    overflow-y: auto;
  }
  .bars {
    outline: none;
  }
  .turn {
    padding: 0.1rem 0.35rem;
    border-radius: 0.3rem;
    background: var(--shade);
    font-variant-ligatures: none;
  }
  .faulty {
    outline: 3px solid var(--fault);
    background: var(--fault-soft);
  }
  @media (width < 60rem) {
    .table {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
