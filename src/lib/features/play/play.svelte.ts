import * as v from 'valibot';
import { Index, wholeNumber } from '$lib/core/saved/parts';
import { spell, withWholeAlphabet } from '$lib/core/words/dictionary';
import { familiesOf, positionsOf } from '$lib/core/hangman/families';
import type { Game } from '$lib/core/hangman/game';
import type { TreePath } from '$lib/core/hangman/game-tree';
import { greedyReply, TIE_RULES, type TieRule } from '$lib/core/hangman/greedy';
import type { RuleSource } from '$lib/core/hangman/opponent';
import { SETTER_EXAMPLES } from '$lib/core/rules/setters/examples';
import { secretOf } from '$lib/core/wordle/setters';
import { hangmanTasks, HangmanMatch, sharedReplies, type MatchRules } from '$lib/features/hangman';
import { Query } from '$lib/kit/query/query.svelte';
import { RuleText } from '$lib/features/rules';
import { WordChoice } from '$lib/features/words';
import { anySecret } from '$lib/kit/match/secret';
import { field, optional, saved } from '$lib/kit/saving/saved';
import { Lengths } from './lengths.svelte';

export const MAX_MISSES = 999;

const Setter = v.picklist(['honest', 'greedy', 'optimal', 'rule']);
const View = v.picklist(['game', 'review', 'tree', 'lengths']);

/** Figure 1 of the paper. Each answer is that of the word the setter holds at the time. */
export const FIGURE_1 = [
  { name: 'Figure 1(a)', setter: 'honest', guesses: 'enauf', held: ['fun', 'fun', 'fun', 'fun', 'fun'] },
  { name: 'Figure 1(b)', setter: 'optimal', guesses: 'unrps', held: ['run', 'run', 'pun', 'sun', 'fun'] },
] as const;

/** Hangman on a word list, against a setter of the user's choice. */
export class Play implements MatchRules {
  readonly words = new WordChoice('everyday', 7, () => this.newGame());
  setter = $state<v.InferOutput<typeof Setter>>('optimal');
  ties = $state<TieRule>('alphabetical');
  readonly rule = new RuleText('setter', SETTER_EXAMPLES);
  d = $state(8);
  showCheating = $state(true);
  view = $state<v.InferOutput<typeof View>>('game');
  /** Picks the honest setter's word. It is an index that wraps round the dictionary. */
  #secret = $state(anySecret());

  readonly dictionary = $derived(withWholeAlphabet(this.words.dictionary));
  readonly match = new HangmanMatch(this);
  /** The open branch of the game tree. It closes whenever the game changes. */
  treePath = $derived<TreePath>((void this.match.game, []));

  /** The last guess, and the game before it. */
  readonly last = $derived.by(() => {
    const { trace, step, game } = this.match;
    return step > 0 ? { before: trace[step - 1], ...game.turns[step - 1] } : undefined;
  });
  readonly families = $derived(
    this.last ? familiesOf(this.dictionary, this.last.before.words, this.last.guess) : [],
  );
  readonly ratedFamilies = new Query(
    hangmanTasks.rateReplies,
    () => this.last && { game: this.last.before, opponent: this.match.opponent, guess: this.last.guess },
    sharedReplies,
  );
  readonly review = new Query(hangmanTasks.review, () =>
    this.match.last > 0
      ? { game: this.match.trace[this.match.last], opponent: this.match.opponent }
      : undefined,
  );
  readonly tree = new Query(hangmanTasks.rateTree, () => ({
    game: this.match.game,
    opponent: this.match.opponent,
    path: this.treePath,
  }));
  readonly lengths = new Lengths(this);

  readonly heuristic: TieRule | RuleSource | undefined = $derived(
    this.setter === 'rule' ? { source: this.rule.source } : this.setter === 'greedy' ? this.ties : undefined,
  );

  get reply(): MatchRules['reply'] {
    if (this.setter === 'optimal' || this.setter === 'rule') return undefined;
    return (game, guess) =>
      this.setter === 'greedy'
        ? greedyReply(familiesOf(this.dictionary, game.words, guess), this.ties).positions
        : positionsOf(this.dictionary.words[this.claimedWord(game)], guess);
  }

  /** The word that the setter claims to hold: its secret, or the next possible word once the secret is ruled out. */
  claimedWord(game: Game): number {
    return secretOf(game, this.#secret);
  }

  newGame(): void {
    this.#secret = anySecret();
    this.match.restart();
  }

  openExample({ setter, guesses, held }: (typeof FIGURE_1)[number]): void {
    this.words.choose('full', 3);
    const { dictionary } = this;
    const indexOf = (text: string) => dictionary.words.findIndex((word) => spell(dictionary, word) === text);
    const turns = [...guesses].map((letter, i) => {
      const guess = dictionary.symbols.indexOf(letter);
      return { guess, positions: positionsOf(dictionary.words[indexOf(held[i])], guess) };
    });
    this.#secret = indexOf(held[held.length - 1]);
    Object.assign(this, { setter, d: 3, view: 'game' });
    this.match.restart(turns);
    Object.assign(this.match, { role: 'guesser', step: 1 });
  }

  readonly saved = saved(
    this,
    {
      words: this.words.saved,
      setter: Setter,
      ties: v.picklist(TIE_RULES),
      rule: optional(this.rule.saved, () => this.setter === 'rule'),
      d: wholeNumber(1, MAX_MISSES),
      secret: field(
        Index,
        () => this.#secret,
        (secret) => (this.#secret = secret),
      ),
      showCheating: v.boolean(),
      view: View,
      match: this.match.saved,
      treePath: v.array(Index),
    },
    { show: { rule: () => (this.setter = 'rule') } },
  );
}
