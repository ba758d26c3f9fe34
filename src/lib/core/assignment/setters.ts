/** Greedy as a student writes it: rightly under some tie rule, or with one usual bug. */
import { groups, range } from 'd3-array';
import { familiesOf, isMiss, positionsOf, type Family } from '../hangman/families.ts';
import type { Game } from '../hangman/game.ts';
import { greedyOrder, greedyReply, TIE_RULES, tieOrder, type TieRule } from '../hangman/greedy.ts';
import { FEWEST_THEN_ANY, isWholeRule, type HandoutTies, type Tally } from './handout.ts';

type Positions = readonly number[];

/** What a program reveals, keeps and charges. With a bug, the three need not agree. */
interface Reply extends Family {
  readonly isCharged?: boolean;
}

/** Every reply that programs of one kind may give. */
export type Setter = (game: Game, guess: number) => Reply[];

const split = (game: Game, guess: number) => familiesOf(game.dictionary, game.words, guess);

/** Greedy's choice, or every family that a rule with open ties allows. */
export function choices(families: readonly Family[], ties: HandoutTies): Family[] {
  if (isWholeRule(ties)) return [greedyReply(families, ties)];
  const largest = greedyOrder(families).filter(
    ({ words }, _, [first]) => words.length === first.words.length,
  );
  const fewest = Math.min(...largest.map(({ positions }) => positions.length));
  return largest.filter(({ positions }) => ties === 'any' || positions.length === fewest);
}

export const greedySetter =
  (ties: HandoutTies): Setter =>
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

/** A merged group has several patterns, so a faulty program may show that of any of its words. */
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
  /** What the bug does, to complete a sentence that begins "a program that". */
  readonly does: string;
  readonly advice: string;
  /** Whether it shows only on a tie, where no fair case can catch it. */
  readonly needsTie: boolean;
  readonly setter: (ties: HandoutTies) => Setter;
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
    does: 'groups words only by the last place of the guess',
    advice: 'Two words are in one family only if every position of the guess is the same.',
    needsTie: false,
    setter: (ties) => (game, guess) =>
      choices(
        merged(game, guess, (positions) => positions.slice(-1)),
        ties,
      ).flatMap((kept) => [...copiedPatterns(game, guess, kept), kept]),
  },
  'charges-hits': {
    label: 'Hits cost a miss',
    does: 'counts a right guess as a miss',
    advice: 'Only a guess that reveals nothing costs a miss.',
    needsTie: false,
    setter: (ties) => (game, guess) =>
      choices(split(game, guess), ties).map((reply) => ({ ...reply, isCharged: true })),
  },
  'no-narrowing': {
    label: 'Keeps old words',
    does: 'keeps every word after a miss',
    advice: 'After a miss, every word that contains the guess must be removed.',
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
    does: 'compares only the last place of the guess on a tie',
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

export const showsWithoutTie = (fault: Fault): boolean => isBug(fault) && !BUGS[fault].needsTie;

/** These keep the fewest positions revealed, and differ from the rule only in the ties that remain. */
const KEEP_FEWEST: readonly Fault[] = ['tie-by-last', 'fewest', 'rightmost'];

/**
 * The faults that can be held against a program. They exclude what the handout leaves open, and a wrong count of
 * misses if no test can see it.
 */
export const faultsUnder = (ties: HandoutTies, tally: Tally = 'misses'): Fault[] =>
  [...BUG_NAMES, ...TIE_RULES].filter(
    (fault) =>
      fault !== ties &&
      (ties !== 'any' || showsWithoutTie(fault)) &&
      (ties !== FEWEST_THEN_ANY || !KEEP_FEWEST.includes(fault)) &&
      (tally === 'misses' || fault !== 'charges-hits'),
  );

export const faultySetter = (fault: Fault, ties: HandoutTies): Setter =>
  isBug(fault) ? BUGS[fault].setter(ties) : greedySetter(fault);

/** Describes a fault, to complete a sentence that begins "a program that". */
export const describeFault = (fault: Fault): string =>
  isBug(fault) ? BUGS[fault].does : `breaks ties by the ${fault} rule`;

export const faultLabel = (fault: Fault): string => (isBug(fault) ? BUGS[fault].label : `Rule: ${fault}`);
