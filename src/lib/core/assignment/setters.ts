/** Greedy as a student writes it: rightly under some tie rule, or with one usual bug. */
import { groups, range } from 'd3-array';
import { familiesOf, isMiss, positionsOf, type Family } from '../hangman/families.ts';
import type { Game } from '../hangman/game.ts';
import { greedyOrder, greedyReply, TIE_RULES, tieOrder, type TieRule, type Ties } from '../hangman/greedy.ts';

type Positions = readonly number[];

/** What a program reveals, keeps and charges. With a bug, the three need not agree. */
interface Reply extends Family {
  readonly isCharged?: boolean;
}

/** Every reply that programs of one kind may give. */
export type Setter = (game: Game, guess: number) => Reply[];

const split = (game: Game, guess: number) => familiesOf(game.dictionary, game.words, guess);

/** Greedy's choice, or under `any` every largest family. */
function choices(families: readonly Family[], ties: Ties): Family[] {
  if (ties !== 'any') return [greedyReply(families, ties)];
  return greedyOrder(families).filter(({ words }, _, [first]) => words.length === first.words.length);
}

export const greedySetter =
  (ties: Ties): Setter =>
  (game, guess) =>
    choices(split(game, guess), ties);

/** Merges the families that share a key. */
function merged(game: Game, guess: number, key: (positions: Positions) => Positions): Family[] {
  const keyOf = (w: number) => key(positionsOf(game.dictionary.words[w], guess));
  return groups(game.words, (w) => keyOf(w).join()).map(([, words]) => ({
    positions: keyOf(words[0]),
    words,
  }));
}

/** A merged group has no one pattern, so a program copies that of whichever word comes to hand. */
const copiedPatterns = ({ dictionary }: Game, guess: number, { words }: Family): Reply[] =>
  familiesOf(dictionary, words, guess).map(({ positions }) => ({ positions, words }));

/** Sorting is stable, so a tie that `order` leaves goes to the family seen first. */
const breakingTies =
  (order: (a: Positions, b: Positions) => number): Setter =>
  (game, guess) =>
    split(game, guess)
      .sort((a, b) => b.words.length - a.words.length || order(a.positions, b.positions))
      .slice(0, 1);

interface Bug {
  readonly label: string;
  /** Follows "a program that". */
  readonly does: string;
  readonly advice: string;
  /** Whether it shows only on a tie, where no fair case can catch it. */
  readonly needsTie: boolean;
  readonly setter: (ties: Ties) => Setter;
}

export const BUGS = {
  'by-count': {
    label: 'Groups by count',
    does: 'groups words by how often the guess occurs',
    advice: 'A family is the words with the guess at the same positions, not just the same number of times.',
    needsTie: false,
    setter: (ties) => (game, guess) =>
      choices(
        merged(game, guess, ({ length }) => range(length)),
        ties,
      ).flatMap((kept) => copiedPatterns(game, guess, kept)),
  },
  'by-last': {
    label: 'Groups by last place',
    does: 'groups words by the last occurrence only',
    advice: 'A family’s key must hold every position of the guess.',
    needsTie: false,
    setter: (ties) => (game, guess) =>
      choices(
        merged(game, guess, (positions) => positions.slice(-1)),
        ties,
      ).flatMap((kept) => [...copiedPatterns(game, guess, kept), kept]),
  },
  'charges-hits': {
    label: 'Charges for hits',
    does: 'charges for hits',
    advice: 'Only a guess that reveals nothing costs a miss.',
    needsTie: false,
    setter: (ties) => (game, guess) =>
      choices(split(game, guess), ties).map((reply) => ({ ...reply, isCharged: true })),
  },
  'no-narrowing': {
    label: 'No narrowing on a miss',
    does: 'keeps every word after a miss',
    advice: 'A miss also keeps one family: the words with the guess must go.',
    needsTie: false,
    setter: (ties) => (game, guess) =>
      choices(split(game, guess), ties).map((reply) =>
        isMiss(reply) ? { positions: [], words: game.words } : reply,
      ),
  },
  'first-seen': {
    label: 'Ties to first seen',
    does: 'takes the first family seen on a tie',
    advice: 'A tie is settled by the families’ patterns, not by the order of the words.',
    needsTie: true,
    setter: () => breakingTies(() => 0),
  },
  'tie-by-last': {
    label: 'Ties by last place',
    does: 'compares only the last occurrence on a tie',
    advice: 'The tie rule compares every position of the guess.',
    needsTie: true,
    setter: (ties) =>
      breakingTies(
        (a, b) =>
          (ties === 'alphabetical' ? 0 : a.length - b.length) ||
          tieOrder.alphabetical(a.slice(-1), b.slice(-1)),
      ),
  },
} satisfies Record<string, Bug>;

export type BugName = keyof typeof BUGS;
export const BUG_NAMES = Object.keys(BUGS) as BugName[];

/** What may be wrong with a program: a bug, or a tie rule that the handout did not ask for. */
export type Fault = BugName | TieRule;

export const isBug = (fault: Fault): fault is BugName => fault in BUGS;

/** Where any largest family may be kept, no way of breaking ties is a fault. */
export const faultsUnder = (ties: Ties): Fault[] =>
  ties === 'any'
    ? BUG_NAMES.filter((name) => !BUGS[name].needsTie)
    : [...BUG_NAMES, ...TIE_RULES.filter((rule) => rule !== ties)];

export const faultySetter = (fault: Fault, ties: Ties): Setter =>
  isBug(fault) ? BUGS[fault].setter(ties) : greedySetter(fault);

/** Follows "a program that". */
export const describeFault = (fault: Fault): string =>
  isBug(fault) ? BUGS[fault].does : `breaks ties by the ${fault} rule`;

export const faultLabel = (fault: Fault): string => (isBug(fault) ? BUGS[fault].label : `Rule: ${fault}`);
