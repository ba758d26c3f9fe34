import * as v from 'valibot';
import { Index } from '$lib/core/saved/parts';
import { requireFit } from '$lib/core/saved/file';
import { spell, type Dictionary } from '$lib/core/words/dictionary';
import { findWord } from '$lib/core/wordle/find-word';
import { isWon, wordleTrace, type WordleGame, type WordleTurn } from '$lib/core/wordle/game';
import type { Marking } from '$lib/core/wordle/marking';
import {
  honestReply,
  largestReply,
  secretOf,
  WORDLE_SETTERS,
  type WordleSetter,
} from '$lib/core/wordle/setters';
import { Query } from '$lib/kit/query/query.svelte';
import { wordleTasks } from './tasks';
import { Match } from '$lib/kit/match/match.svelte';
import { field, saved } from '$lib/kit/saving/saved';
import { anySecret } from '$lib/kit/match/secret';

export interface WordleRules {
  readonly dictionary: Dictionary;
  readonly feasibleOnly: boolean;
  /** Guesses that perfect play should choose when they are as good as any. */
  readonly preferred?: readonly number[];
  /** Chooses guesses in place of the perfect guesser. */
  readonly guesser?: (game: WordleGame) => number;
}

/** A hint prefers a word that could win at once, but trying them all is quick only up to this many. */
const MOST_FEASIBLE_PREFERRED = 12;

/** One game of Wordle. The user guesses, or lets Next do it. */
export class WordleMatch extends Match<WordleGame, WordleTurn, Marking> {
  setter = $state<WordleSetter>('optimal');
  /** Picks the honest setter's word. It is an index that wraps round the dictionary. */
  secret = $state(anySecret());

  #refused = $state.raw<{ game: WordleGame; why?: string }>();

  readonly #position = $derived.by(() => {
    const { dictionary, feasibleOnly } = this.rules;
    return { dictionary, feasibleOnly, words: this.game.words };
  });
  readonly advice = new Query(wordleTasks.wordleGuess, () => {
    if (!this.wantsAdvice) return undefined;
    const { words, turns } = this.game;
    const fresh = this.rules.preferred?.filter((w) => turns.every(({ guess }) => guess !== w)) ?? [];
    const feasible = words.length <= MOST_FEASIBLE_PREFERRED ? words : [];
    return { ...this.#position, preferred: [...fresh, ...feasible] };
  });
  readonly replies = new Query(wordleTasks.wordleReply, () =>
    this.openGuess === undefined || this.setter !== 'optimal'
      ? undefined
      : { ...this.#position, guess: this.openGuess },
  );

  readonly saved = saved(
    this as { setter: WordleSetter; secret: number },
    {
      setter: v.picklist(WORDLE_SETTERS),
      secret: Index,
      /** Each is a guess, its marking, and whether it was hurried. */
      turns: field(
        v.array(v.strictTuple([Index, v.string(), v.boolean()])),
        () =>
          this.played.map(
            ({ guess, marking }, turn) => [guess, marking, this.hurried.includes(turn)] as const,
          ),
        (turns) =>
          this.restoreTurns(
            turns.map(([guess, marking]) => ({ guess, marking })),
            turns.flatMap(([, , isHurried], turn) => (isHurried ? [turn] : [])),
          ),
      ),
      ...this.savedView,
    },
    {
      before: ({ step, turns }) => requireFit(step <= turns.length, 'the turn shown'),
      describe: () => this.description,
    },
  );

  constructor(
    private readonly rules: WordleRules,
    setter: WordleSetter,
  ) {
    super();
    this.setter = setter;
  }

  /** The game stops before a guess that the rules now forbid, and goes on again if they are changed back. */
  protected replay(turns: readonly WordleTurn[]): WordleGame[] {
    const trace = wordleTrace(this.rules.dictionary, turns);
    const ruledOut = turns.findIndex(({ guess }, turn) => !trace[turn].words.includes(guess));
    return this.rules.feasibleOnly && ruledOut >= 0 ? trace.slice(0, ruledOut + 1) : trace;
  }
  hasEnded(game: WordleGame): boolean {
    return isWon(game);
  }
  protected isLegal(word: number): boolean {
    return this.objectionTo(word) === undefined;
  }
  /** Why a word cannot be guessed now, if it cannot. */
  objectionTo(word: number): string | undefined {
    const { dictionary, turns, words } = this.game;
    const quoted = `“${spell(dictionary, dictionary.words[word])}”`;
    if (this.isOver) return 'This game is over. Start a new one.';
    if (turns.some(({ guess }) => guess === word)) return `${quoted} has been guessed already.`;
    if (this.rules.feasibleOnly && !words.includes(word))
      return `${quoted} is ruled out by the colours so far. Here a guess must be a word that still fits.`;
    return undefined;
  }
  override guess(word: number): void {
    this.#refused = { game: this.game, why: this.objectionTo(word) };
    super.guess(word);
  }
  override get refusal(): string | undefined {
    return this.#refused?.game === this.game ? this.#refused.why : undefined;
  }
  protected turnOf(guess: number, marking: Marking): WordleTurn {
    return { guess, marking };
  }

  protected answerTo(guess: number): Marking | undefined {
    if (this.setter === 'optimal') return this.replies.result?.marking;
    if (this.setter === 'largest') return largestReply(this.game, guess);
    return honestReply(this.game, guess, secretOf(this.game, this.secret));
  }
  protected get bestAnswerSoFar(): Marking | undefined {
    return this.replies.soFar?.marking;
  }
  protected override get standInGuess(): number | undefined {
    return this.rules.guesser?.(this.game);
  }

  /** Only the guesser can end a game of Wordle. */
  get isWon(): boolean {
    return this.isOver;
  }

  /** Goes on with the same game and secret after `enlarge` has added words to the dictionary. */
  carryOver(enlarge: () => void): void {
    const { game, hurried } = this;
    const secret = secretOf(game, this.secret);
    enlarge();
    const inLarger = (word: number) =>
      findWord(this.rules.dictionary, spell(game.dictionary, game.dictionary.words[word])) ?? 0;
    this.secret = inLarger(secret);
    this.restart(
      game.turns.map(({ guess, marking }) => ({ guess: inLarger(guess), marking })),
      hurried,
    );
  }

  override newGame(): void {
    this.secret = anySecret();
    this.restart();
  }
}
