/**
 * Finds a small case for each bug and each pair of tie rules. A draw takes a few words from a few families of
 * one guess. Families are drawn evenly, so the rare patterns on which rules and bugs differ come up often.
 */
import { least, range } from 'd3-array';
import { selected } from '../counterexamples/gap.ts';
import { shrink } from '../counterexamples/shrink.ts';
import { allWords, spell, type Dictionary } from '../words/dictionary.ts';
import { familiesOf, type Family } from '../hangman/families.ts';
import { TIE_RULES } from '../hangman/greedy.ts';
import { InputError } from '../input-error.ts';
import { pick, seededRandom, shuffled, type Random } from '../random.ts';
import {
  catches,
  expectedTrace,
  isFair,
  isSettledBy,
  testCase,
  type Script,
  type NamedCases,
  type Suite,
} from './cases.ts';
import { COURSES, requireSingleCharacters, type CourseId } from './courses/courses.ts';
import { isWholeRule, type Tally, type TestTies } from './handout.ts';
import { requireLetters } from './letters.ts';
import { longGames } from './long-games.ts';
import { BUG_NAMES, BUGS, faultsUnder } from './setters.ts';

const MOST_DRAWS = 5000;
/** The search finds this many cases for each goal, and keeps the smallest. */
const FINDS = 8;

interface Goal {
  readonly name: string;
  readonly purpose: string;
  readonly needsTie: boolean;
  /** False if the handout or the interface makes the case pointless. */
  readonly applies: boolean;
  readonly mostGuesses: number;
  readonly isMet: (script: Script) => boolean;
}

function goalsFor(ties: TestTies, tally: Tally): Goal[] {
  const bugs = BUG_NAMES.map((name): Goal => {
    const { does, needsTie } = BUGS[name];
    return {
      name,
      purpose: `Catches a program that ${does}.`,
      needsTie,
      applies: faultsUnder(ties, tally).includes(name),
      mostGuesses: 2,
      // A fair case must catch its bug however the student breaks ties.
      isMet: (script) =>
        needsTie ? catches(script, name, ties, tally) : isFair(script) && catches(script, name, 'any', tally),
    };
  });
  const pairs = TIE_RULES.flatMap((one, i) =>
    TIE_RULES.slice(i + 1).map((other): Goal => ({
      name: `${one}-or-${other}`,
      purpose: `Tells the ${one} tie rule from the ${other} one.`,
      needsTie: true,
      applies: isWholeRule(ties) || other === 'fewest',
      mostGuesses: 1,
      isMet: (script) => catches(script, other, one),
    })),
  );
  const wholeGame: Goal = {
    name: 'whole-game',
    purpose: 'Plays through misses and hits until the word is spelled.',
    // The last family has one word, so it can be a largest family only in a tie.
    needsTie: true,
    applies: true,
    mostGuesses: Infinity,
    isMet: (script) => {
      const trace = expectedTrace(script, ties);
      const { misses, mask } = trace[script.guesses.length];
      const narrowings = new Set(trace.map(({ words }) => words.length)).size - 1;
      return misses >= 2 && narrowings >= 3 && !mask.includes(null);
    },
  };
  return [...bugs, ...pairs, wholeGame];
}

/** Draws scripts from one word list, with each one's words in alphabetical order as in a course's file. */
function drawer(source: Dictionary) {
  const { symbols, words } = source;
  const families = new Map<number, Family[]>();
  return (random: Random, mostGuesses: number): Script => {
    const upTo = (most: number) => 1 + Math.floor(random() * most);
    const first = pick(pick(words, random), random);
    const all = families.get(first) ?? familiesOf(source, allWords(source), first);
    families.set(first, all);
    const drawn = range(1 + upTo(3)).flatMap(() => {
      const family = pick(all, random);
      return range(upTo(3)).map(() => words[pick(family.words, random)]);
    });
    const chosen = [...new Set(drawn)].sort((a, b) => (spell(source, a) < spell(source, b) ? -1 : 1));
    const guesses = [...new Set([first, ...shuffled(chosen.flat(), random)])].slice(0, mostGuesses);
    // Shuffle, so that the guess that exposes the fault is as likely to come last as first.
    return { dictionary: { symbols, words: chosen }, guesses: shuffled(guesses, random) };
  };
}

/** Removes guesses and words until the goal needs every one that is left. */
function shrunk(script: Script, isMet: Goal['isMet']): Script {
  const only = (kept: readonly number[]) => selected(script.dictionary, kept);
  const guesses = shrink(script.guesses, (fewer) => isMet({ ...script, guesses: fewer }));
  const kept = shrink(allWords(script.dictionary), (fewer) => isMet({ dictionary: only(fewer), guesses }));
  const smaller = { dictionary: only(kept), guesses };
  return sizeOf(smaller) < sizeOf(script) ? shrunk(smaller, isMet) : script;
}

const sizeOf = ({ dictionary, guesses }: Script) => dictionary.words.length + guesses.length;

/**
 * Says whether the setter has a choice, and no guess comes after the word is spelled, when a program would stop
 * asking.
 */
const isPlayable = (script: Script, ties: TestTies) =>
  script.dictionary.words.length > 1 &&
  expectedTrace(script, ties)[script.guesses.length - 1].mask.includes(null);

export interface SuiteOptions {
  /** Only what this course's interface shows is tested, and its tie rule is the default. */
  readonly course?: CourseId;
  readonly ties?: TestTies;
  readonly seed?: number;
  /** Leaves out every case with a tie. The remaining cases are the same as without this option. */
  readonly fairOnly?: boolean;
  /** The number of random word lists for the long games. */
  readonly lists?: number;
}

export function generateCases(
  source: Dictionary,
  {
    course,
    ties = course ? COURSES[course].ties : 'alphabetical',
    seed = 1,
    fairOnly = false,
  }: SuiteOptions = {},
): NamedCases {
  requireLetters(source);
  if (course) requireSingleCharacters(source, course);
  const tally = course ? COURSES[course].tally : 'misses';
  if (source.words.length < 2) throw new InputError('One word leaves the setter no choice to test.');
  const draw = drawer(source);
  const cases = [];
  const missing = [];
  for (const [i, { name, purpose, needsTie, applies, mostGuesses, isMet }] of goalsFor(
    ties,
    tally,
  ).entries()) {
    if (!applies || (fairOnly && needsTie)) continue;
    const random = seededRandom(seed * 31 + i);
    const holds = (script: Script) => isMet(script) && isPlayable(script, ties) && isSettledBy(script, ties);
    const finds = [];
    for (let draws = 0; draws < MOST_DRAWS && finds.length < FINDS; draws++) {
      const script = draw(random, mostGuesses);
      if (holds(script)) finds.push(shrunk(script, holds));
    }
    const best = least(finds, sizeOf);
    if (best) cases.push(testCase(name, purpose, best, ties, tally));
    else missing.push(name);
  }
  return { ties, seed, cases, missing };
}

/** The named cases, on the words of `source`, and the long games, on words of their own. */
export function generateSuite(source: Dictionary, options: SuiteOptions = {}): Suite {
  const named = generateCases(source, options);
  // BYU's handout promises a length of at least two, so a right program may refuse less.
  const shortest = options.course === 'byu' ? 2 : 1;
  return { ...named, groups: longGames({ ...options, ties: named.ties, seed: named.seed, shortest }) };
}
