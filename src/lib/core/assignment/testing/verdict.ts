/** Tries a program on hundreds of games, and makes the most of the first that goes wrong. */
import { TIE_RULES } from '../../hangman/greedy.ts';
import { englishDictionary } from '../../words/english.ts';
import { FEWEST_THEN_ANY, type HandoutTies } from '../handout.ts';
import { randomGames, type ListedGame, type RandomGameOptions } from '../random-games.ts';
import { successors } from '../runs.ts';
import { greedySetter } from '../setters.ts';
import { answerLine, TimeIsUp, type Launch } from './protocol.ts';
import { answerIn, Referee, type Failure, type Rules } from './referee.ts';
import { counterexampleFrom, type Counterexample } from './shrink.ts';

export interface Verdict {
  /** It is null if time ran out before any game went wrong. */
  readonly passed: boolean | null;
  /** The games that were played to their end or to a slip. */
  readonly games: number;
  readonly counterexample?: Counterexample;
  /** Another tie rule under which the program got so many games right, and none wrong. */
  readonly follows?: { readonly ties: HandoutTies; readonly games: number };
}

export const GAME_COUNT = 500;
const SMALL_GAMES_OF_EACH_LENGTH = 40;

/** A slow program is tried under other tie rules for only so long, but on enough games to mean something. */
const OTHER_RULES = { seconds: 4, leastGames: 150 };

/** Small games on common words come first, since they make the counterexamples that are easiest to read. */
function* gamesFor(seed: number): Generator<ListedGame> {
  function* some(count: number, options: RandomGameOptions) {
    const games = randomGames(seed, options);
    for (let i = 0; i < count; i++) yield games.next().value;
  }
  yield { length: 4, words: ['form', 'from', 'quiz'], guesses: [...'fqorm'] };
  for (const length of [4, 5]) {
    yield* some(SMALL_GAMES_OF_EACH_LENGTH, { source: englishDictionary('common', length), mostWords: 40 });
  }
  yield* some(GAME_COUNT - 1 - 2 * SMALL_GAMES_OF_EACH_LENGTH, {});
}

function keptALargestFamily({ trace, allowed: [{ turns }], slip }: Failure): boolean {
  if (slip.kind !== 'wrong') return false;
  const largest = successors(greedySetter('any'), trace[trace.length - 1], turns[turns.length - 1].guess);
  return largest.some((game) => answerLine(answerIn(game)) === answerLine(slip.answer));
}

/** The strictest other rule that the program follows. */
async function ruleFollowed(referee: Referee, rules: Rules, seed: number): Promise<Verdict['follows']> {
  const end = Date.now() + OTHER_RULES.seconds * 1000;
  const rightUnder = async (ties: HandoutTies) => {
    let games = 0;
    for (const game of gamesFor(seed)) {
      if (games >= OTHER_RULES.leastGames && Date.now() > end) break;
      if (await referee.play(game, { ...rules, ties })) return 0;
      games++;
    }
    return games;
  };
  for (const ties of [...TIE_RULES, FEWEST_THEN_ANY, 'any'] as const) {
    const games = ties === rules.ties ? 0 : await rightUnder(ties);
    if (games > 0) return { ties, games };
  }
}

export async function testProgram(
  launch: Launch,
  rules: Rules,
  seed: number,
  onProgress: (verdict: Verdict) => void,
): Promise<Verdict> {
  const referee = new Referee(launch);
  let verdict: Verdict = { passed: null, games: 0 };
  try {
    for (const game of gamesFor(seed)) {
      onProgress(verdict);
      const failure = await referee.play(game, rules);
      verdict = { passed: failure ? false : null, games: verdict.games + 1 };
      if (!failure) continue;
      onProgress(verdict);
      verdict = { ...verdict, counterexample: await counterexampleFrom(failure, referee, rules) };
      if (!keptALargestFamily(failure)) return verdict;
      return { ...verdict, follows: await ruleFollowed(referee, rules, seed) };
    }
    return { ...verdict, passed: true };
  } catch (error) {
    if (error instanceof TimeIsUp) return verdict;
    throw error;
  } finally {
    referee.stop();
  }
}
