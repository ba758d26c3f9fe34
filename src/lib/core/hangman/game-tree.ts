/**
 * The game tree, opened along one path. Its levels alternate between the guesser's guesses and the setter's answers.
 */
import { sort } from 'd3-array';
import { bounds, type Bounds } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { bestValue, guessValue, rateReplies } from './advice.ts';
import { familiesOf } from './families.ts';
import { play, revealed, type Game } from './game.ts';
import { greedyOrder, TIE_RULES } from './greedy.ts';
import { answersOpenTo, type Opponent } from './opponent.ts';
import type { HangmanSolver } from './solver.ts';

/** A path gives a guess, then a word of the family kept, then a guess, and so on. */
export type TreePath = readonly number[];

export interface TreeLevel {
  readonly path: TreePath;
  readonly game: Game;
  /** The guess to answer, on levels where the setter is to move. */
  readonly guess?: number;
  readonly choices: readonly TreeChoice[];
}

export interface TreeChoice {
  /** The number that this choice adds to the path: a guess, or the first word of a family. */
  readonly move: number;
  /** How many words hold the guess, or are in the family. */
  readonly count: number;
  /** A family's pattern. */
  readonly mask?: Game['mask'];
  readonly isMiss?: boolean;
  /** Whether the opponent may keep this family. */
  readonly isOpen?: boolean;
}

/** The guesses that occur in some remaining word, commonest first. Any other guess would be a wasted miss. */
function guessesIn({ dictionary, words, mask }: Game): TreeChoice[] {
  const counts = dictionary.symbols.map(() => 0);
  for (const w of words) for (const symbol of new Set(dictionary.words[w])) counts[symbol]++;
  const guesses = counts.map((count, move) => ({ move, count }));
  return sort(
    guesses.filter(({ move, count }) => count > 0 && !mask.includes(move)),
    ({ count }) => -count,
  );
}

/** Lists the choices at the root and after each move of `path`. It stops at the first move that is not possible. */
export function treeLevels(root: Game, path: TreePath, opponent: Opponent = 'optimal'): TreeLevel[] {
  const rule = TIE_RULES.find((each) => each === opponent);
  const levels: TreeLevel[] = [];
  for (let game = root; game.words.length > 1;) {
    const [guess, word] = path.slice(levels.length);
    const guesses = guessesIn(game);
    levels.push({ path: path.slice(0, levels.length), game, choices: guesses });
    if (!guesses.some(({ move }) => move === guess)) break;
    const families = greedyOrder(familiesOf(game.dictionary, game.words, guess), rule);
    const open = new Set(answersOpenTo({ opponent, dictionary: game.dictionary }, guess, families));
    const choices = families.map(({ positions, words }, i) => ({
      move: words[0],
      count: words.length,
      mask: revealed(game.mask, { guess, positions }),
      isMiss: positions.length === 0,
      isOpen: open.has(families[i]),
    }));
    levels.push({ path: path.slice(0, levels.length), game, guess, choices });
    const kept = families.find(({ words }) => words[0] === word);
    if (!kept) break;
    game = play(game, { guess, positions: kept.positions });
  }
  return levels;
}

/** With more words than this, values are computed only for the opened guess and the best guess. */
const MOST_WORDS_FOR_EVERY_GUESS = 300;

/**
 * Returns each node's value, keyed by its path: the misses from the root to the node, plus those that follow when a
 * perfect guesser meets the solver's setter. `planner` picks among equally good guesses.
 */
export function rateTree(
  solver: HangmanSolver,
  root: Game,
  path: TreePath,
  timeLimit?: number,
  planner = solver,
): Record<string, Bounds> {
  const clock = new Clock(timeLimit);
  const watch = () => ({ timeLimit: clock.secondsLeft });
  const values: Record<string, Bounds> = {};
  for (const { path: here, game, guess, choices } of treeLevels(root, path).reverse()) {
    const spent = game.misses - root.misses;
    const record = (moves: TreePath, { lower, upper }: Bounds) =>
      (values[`${[...here, ...moves]}`] = bounds(lower + spent, upper + spent));
    if (guess !== undefined) {
      const replies = rateReplies(solver, game, guess, watch());
      for (const { words, value } of replies) record([words[0]], value);
      record([], bestValue(answersOpenTo(solver, guess, replies)));
      continue;
    }
    const plan = planner.plan(game.words, watch());
    record([], plan);
    if (plan.exact && plan.guess !== undefined) record([plan.guess], plan);
    if (game.words.length > MOST_WORDS_FOR_EVERY_GUESS) continue;
    for (const { move } of choices) record([move], guessValue(solver, game, move, watch()));
  }
  return values;
}

/** Whether a perfect guesser, or the opponent, could make this choice. `values` come from `rateTree`. */
export function isPlayed(
  { path }: TreeLevel,
  { move, isOpen = true }: TreeChoice,
  values: Readonly<Record<string, Bounds | undefined>>,
): boolean {
  const [before, after] = [values[`${path}`], values[`${[...path, move]}`]];
  return isOpen && !!before?.exact && !!after?.exact && before.lower === after.lower;
}
