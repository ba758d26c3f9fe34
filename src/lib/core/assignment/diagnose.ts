/** Compares a student's turns with greedy's, and names the faults that would give the same turns. */
import { spell, type Dictionary } from '../words/dictionary.ts';
import { familiesOf, positionsOf, type Family } from '../hangman/families.ts';
import { hasGuessed, revealed, type Game } from '../hangman/game.ts';
import { greedyOrder } from '../hangman/greedy.ts';
import { counted, formatNumber } from '../prose.ts';
import { isWholeRule, type HandoutTies } from './handout.ts';
import { reproduce, sameMask, successors, turnsReproduced, type Observation } from './runs.ts';
import {
  BUGS,
  describeFault,
  faultsUnder,
  faultySetter,
  greedySetter,
  isBug,
  showsWithoutTie,
  type Fault,
  type Setter,
} from './setters.ts';

export type Cause = 'pattern' | 'no-word' | 'smaller-family' | 'tie' | 'misses' | 'remaining' | 'message';

/** A turn, with what the program said about it. */
export interface ShownTurn extends Observation {
  /** How often its message says that the guess occurs. */
  readonly said?: number | 'some';
  /** The word that it claims to have had, once the game is over. */
  readonly word?: string;
}

export interface Suspect {
  readonly fault: Fault;
  /** How many turns, from the first, it reproduces. */
  readonly turns: number;
  /** Whether the fault explains those turns only if the program also breaks some tie against the rule. */
  readonly otherTies: boolean;
}

export interface Departure {
  /** The turn, counted from 0. */
  readonly turn: number;
  readonly cause: Cause;
  readonly reason: string;
  /** The faults that reproduce this turn and all before it, best first. */
  readonly suspects: readonly Suspect[];
}

export interface Diagnosis {
  /** Greedy's game before any guess and after each, as far as the departure. */
  readonly trace: readonly Game[];
  readonly departure?: Departure;
}

type Finding = Pick<Departure, 'cause' | 'reason'>;

/** The positions at which the program showed its guess. */
export const shownPositions = ({ guess, mask }: Observation): number[] =>
  positionsOf(
    mask.map((symbol) => symbol ?? -1),
    guess,
  );

function preference({ positions: wanted }: Family, { positions: other }: Family, ties: HandoutTies): string {
  if (wanted.length === 0) return 'reveals nothing';
  if (ties === 'alphabetical') return 'sorts first when a blank comes before any letter';
  if (wanted.length < other.length) return 'reveals fewer positions';
  if (ties === 'fewest') return 'reveals as many positions and sorts first';
  return 'reveals as many positions, and has the guess at the last place where they differ';
}

function wrongPattern(before: Game, after: Game, seen: Observation, ties: HandoutTies): Finding {
  const { dictionary } = before;
  const { guess } = seen;
  const [shown, wanted] = [seen.mask, after.mask].map((mask) => spell(dictionary, mask));
  const letter = dictionary.symbols[guess];
  const positions = shownPositions(seen);
  const overwrites = before.mask.some((symbol, p) => symbol !== null && symbol !== seen.mask[p]);
  if (overwrites || !sameMask(revealed(before.mask, { guess, positions }), seen.mask)) {
    const reason = `The guess ${letter} may only fill blanks with ${letter}, but ${spell(dictionary, before.mask)} became ${shown}.`;
    return { cause: 'pattern', reason };
  }
  if (hasGuessed(before, guess)) {
    return {
      cause: 'pattern',
      reason: `The guess ${letter} was made before and can reveal nothing new, but ${wanted} became ${shown}.`,
    };
  }
  const families = greedyOrder(
    familiesOf(dictionary, before.words, guess),
    isWholeRule(ties) ? ties : 'fewest',
  );
  const kept = families.find((family) => `${family.positions}` === `${positions}`);
  const most = after.words.length;
  if (!kept) {
    const reason = `No word still possible fits ${shown} after the guess ${letter}. The largest family is ${wanted}, with ${counted(most, 'word')}.`;
    return { cause: 'no-word', reason };
  }
  if (kept.words.length < most) {
    const reason = `The program answered ${shown}, a family of ${counted(kept.words.length, 'word')}, but ${wanted} has ${formatNumber(most)}.`;
    return { cause: 'smaller-family', reason };
  }
  const reason = `The program answered ${shown}, which ties with ${wanted} at ${counted(most, 'word')}. The ${ties} rule keeps ${wanted}, since it ${preference(families[0], kept, ties)}.`;
  return { cause: 'tie', reason };
}

function findingOf(before: Game, after: Game, seen: Observation, ties: HandoutTies): Finding {
  if (!sameMask(after.mask, seen.mask)) return wrongPattern(before, after, seen, ties);
  const due = after.misses - before.misses;
  const { cost = due, remaining = 0, guess } = seen;
  if (cost === due) {
    const reason = `The pattern is right, but the program has ${counted(remaining, 'word')} left where the family has ${formatNumber(after.words.length)}.`;
    return { cause: 'remaining', reason };
  }
  const rule = hasGuessed(before, guess)
    ? 'a repeated guess costs nothing'
    : due === 0
      ? 'a right guess costs nothing'
      : 'a wrong guess costs one miss';
  const charge =
    cost < 0 ? `gave back ${counted(-cost, 'miss', 'misses')}` : `counted ${counted(cost, 'miss', 'misses')}`;
  const reason = `The pattern is right, but the program ${charge} for the guess ${before.dictionary.symbols[guess]}, although ${rule}.`;
  return { cause: 'misses', reason };
}

/** Says how the program's words contradict a pattern that is right, if they do. */
function contradiction(before: Game, after: Game, { guess, said, word }: ShownTurn): string | undefined {
  const { dictionary, mask, words } = after;
  const [letter, pattern] = [dictionary.symbols[guess], spell(dictionary, mask)];
  const copies = mask.filter((symbol) => symbol === guess).length;
  const isTrue = said === 'some' ? copies > 0 : (said ?? copies) === copies;
  if (!isTrue && !hasGuessed(before, guess)) {
    const claim =
      said === 'some' ? 'is in the word' : said ? `occurs ${counted(said, 'time')}` : 'is not in the word';
    return `The pattern ${pattern} is right, but the program said that the guess ${letter} ${claim}.`;
  }
  if (word === undefined || words.some((w) => spell(dictionary, dictionary.words[w]) === word))
    return undefined;
  return `The pattern ${pattern} is right, but the program said that its word was “${word}”, which is not among the words still possible.`;
}

/** A program with a bug seldom breaks ties as asked, so a bug is also tried with every way of breaking them. */
function candidates(dictionary: Dictionary, seen: readonly Observation[], ties: HandoutTies): Suspect[] {
  const reach = (setter: Setter) => turnsReproduced(setter, dictionary, seen);
  const byTiesAlone = reach(greedySetter('any'));
  return faultsUnder(ties).map((fault) => {
    const strict = reach(faultySetter(fault, ties));
    const loose = showsWithoutTie(fault) ? reach(faultySetter(fault, 'any')) : 0;
    const otherTies = loose > Math.max(strict, byTiesAlone);
    return { fault, turns: otherTies ? loose : strict, otherTies };
  });
}

export function diagnose(dictionary: Dictionary, seen: readonly ShownTurn[], ties: HandoutTies): Diagnosis {
  const greedy = greedySetter(ties);
  const trace = reproduce(greedy, dictionary, seen);
  const turn = trace.length - 1;
  for (let t = 0; t < turn; t++) {
    const reason = contradiction(trace[t], trace[t + 1], seen[t]);
    if (reason)
      return { trace: trace.slice(0, t + 2), departure: { turn: t, cause: 'message', reason, suspects: [] } };
  }
  if (turn === seen.length) return { trace };
  const allowed = successors(greedy, trace[turn], seen[turn].guess);
  trace.push(allowed.find(({ mask }) => sameMask(mask, seen[turn].mask)) ?? allowed[0]);
  const suspects = candidates(dictionary, seen, ties)
    .filter(({ turns }) => turns > turn)
    .sort((a, b) => b.turns - a.turns || Number(a.otherTies) - Number(b.otherTies));
  return {
    trace,
    departure: { turn, ...findingOf(trace[turn], trace[turn + 1], seen[turn], ties), suspects },
  };
}

/**
 * Describes how much of a transcript of `total` turns a suspected fault explains, with advice on fixing it if it is a
 * bug.
 */
export function describeSuspect({ fault, turns, otherTies }: Suspect, total: number): string {
  const extent =
    turns === total
      ? 'would play this whole game in the same way'
      : `would play in the same way up to turn ${turns}, but not in turn ${turns + 1}`;
  return `A program that ${describeFault(fault)}${otherTies ? ', and breaks ties in another way,' : ''} ${extent}.${isBug(fault) ? ` ${BUGS[fault].advice}` : ''}`;
}

export const NO_SUSPECT =
  'None of the usual bugs, and no other tie rule, would play like this. Check that the program used the same words.';
