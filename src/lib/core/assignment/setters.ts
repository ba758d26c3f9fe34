/** Greedy as a student writes it: rightly under some tie rule, or with one usual bug. */
import { range, rollups } from 'd3-array';
import type { Dictionary } from '../hangman/dictionary.ts';
import { familiesOf, isMiss, positionsOf, type Family } from '../hangman/families.ts';
import { hasGuessed, newGame, revealed, type Game } from '../hangman/game.ts';
import { greedyReply, TIE_RULES, tieOrder, type TieRule } from '../hangman/greedy.ts';

type Positions = readonly number[];

/** What a program reveals, keeps and charges. With a bug, the three need not agree. */
interface Reply extends Family {
  readonly isCharged?: boolean;
}

/** Every reply that programs of one kind give. They differ at most in what they reveal. */
export type Setter = (game: Game, guess: number) => Reply[];

const split = (game: Game, guess: number) => familiesOf(game.dictionary, game.words, guess);

export const greedySetter =
  (ties: TieRule): Setter =>
  (game, guess) => [greedyReply(split(game, guess), ties)];

/** Merges the families that share a key. The pattern is then copied from any one word of the group. */
function merging(game: Game, guess: number, ties: TieRule, key: (positions: Positions) => Positions) {
  const keyOf = (w: number) => key(positionsOf(game.dictionary.words[w], guess));
  const groups = rollups(
    game.words,
    (words) => ({ positions: keyOf(words[0]), words }),
    (w) => keyOf(w).join(),
  );
  const kept = greedyReply(
    groups.map(([, group]) => group),
    ties,
  );
  const families = familiesOf(game.dictionary, kept.words, guess);
  return { kept, replies: families.map(({ positions }) => ({ positions, words: kept.words })) };
}

/** Sorting is stable, so a tie that `order` leaves goes to the family seen first. */
const breakingTies =
  (order: (a: Positions, b: Positions) => number): Setter =>
  (game, guess) =>
    split(game, guess)
      .sort((a, b) => b.words.length - a.words.length || order(a.positions, b.positions))
      .slice(0, 1);

interface Bug {
  /** Follows "a program that". */
  readonly does: string;
  readonly advice: string;
  /** Whether it shows only on a tie, where no fair case can catch it. */
  readonly needsTie: boolean;
  readonly setter: (ties: TieRule) => Setter;
}

export const BUGS = {
  'by-count': {
    does: 'groups words by how often the guess occurs',
    advice: 'A family is the words with the guess at the same positions, not just the same number of times.',
    needsTie: false,
    setter: (ties) => (game, guess) => merging(game, guess, ties, ({ length }) => range(length)).replies,
  },
  'by-last': {
    does: 'groups words by the last occurrence only',
    advice: 'A family’s key must hold every position of the guess.',
    needsTie: false,
    setter: (ties) => (game, guess) => {
      const { kept, replies } = merging(game, guess, ties, (positions) => positions.slice(-1));
      return [...replies, kept];
    },
  },
  'charges-hits': {
    does: 'charges for hits',
    advice: 'Only a guess that reveals nothing costs a miss.',
    needsTie: false,
    setter: (ties) => (game, guess) => [{ ...greedyReply(split(game, guess), ties), isCharged: true }],
  },
  'no-narrowing': {
    does: 'keeps every word after a miss',
    advice: 'A miss also keeps one family: the words with the guess must go.',
    needsTie: false,
    setter: (ties) => (game, guess) => {
      const reply = greedyReply(split(game, guess), ties);
      return [isMiss(reply) ? { positions: [], words: game.words } : reply];
    },
  },
  'first-seen': {
    does: 'takes the first family seen on a tie',
    advice: 'A tie is settled by the families’ patterns, not by the order of the words.',
    needsTie: true,
    setter: () => breakingTies(() => 0),
  },
  'tie-by-last': {
    does: 'compares only the last occurrence on a tie',
    advice: 'The tie rule compares every position of the guess.',
    needsTie: true,
    setter: (ties) =>
      breakingTies(
        (a, b) =>
          (ties === 'alphabetical' ? 0 : a.length - b.length) || tieOrder[ties](a.slice(-1), b.slice(-1)),
      ),
  },
} satisfies Record<string, Bug>;

export type BugName = keyof typeof BUGS;
export const BUG_NAMES = Object.keys(BUGS) as BugName[];

/** What may be wrong with a program: a bug, or a tie rule that the handout did not ask for. */
export type Fault = BugName | TieRule;

export const isBug = (fault: Fault): fault is BugName => fault in BUGS;

export const faultsUnder = (ties: TieRule): Fault[] => [
  ...BUG_NAMES,
  ...TIE_RULES.filter((rule) => rule !== ties),
];

export const faultySetter = (fault: Fault, ties: TieRule): Setter =>
  isBug(fault) ? BUGS[fault].setter(ties) : greedySetter(fault);

/** Follows "a program that". */
export const describeFault = (fault: Fault): string =>
  isBug(fault) ? BUGS[fault].does : `breaks ties by the ${fault} rule`;

/** The games that a setter may reach with one more guess. A repeated guess changes nothing. */
function successors(setter: Setter, game: Game, guess: number): Game[] {
  if (hasGuessed(game, guess)) return [game];
  return setter(game, guess).map(({ positions, words, isCharged = positions.length === 0 }) => ({
    dictionary: game.dictionary,
    turns: [...game.turns, { guess, positions }],
    words,
    mask: revealed(game.mask, { guess, positions }),
    misses: game.misses + Number(isCharged),
  }));
}

/** The game before any guess and after each. */
export function run(setter: Setter, dictionary: Dictionary, guesses: readonly number[]): Game[] {
  const trace = [newGame(dictionary)];
  for (const guess of guesses) trace.push(successors(setter, trace[trace.length - 1], guess)[0]);
  return trace;
}

/** What a program was seen to do in one turn. */
export interface Observation {
  readonly guess: number;
  readonly mask: Game['mask'];
  /** The misses that it charged for this guess. */
  readonly cost?: number;
  readonly remaining?: number;
}

export const sameMask = (a: Game['mask'], b: Game['mask']): boolean =>
  a.every((symbol, p) => symbol === b[p]);

/** How many of the observed turns, from the first, a setter reproduces. */
export function turnsReproduced(
  setter: Setter,
  dictionary: Dictionary,
  seen: readonly Observation[],
): number {
  let game = newGame(dictionary);
  for (const [turn, { guess, mask, cost, remaining }] of seen.entries()) {
    const { misses } = game;
    const next = successors(setter, game, guess).find(
      (after) =>
        sameMask(after.mask, mask) &&
        (cost === undefined || cost === after.misses - misses) &&
        (remaining === undefined || remaining === after.words.length),
    );
    if (!next) return turn;
    game = next;
  }
  return seen.length;
}
