/** Makes a failure as small as it can be, and finds out whether a student who replays it will see it too. */
import { spell } from '../../words/dictionary.ts';
import { wordsInPlay, type ListedGame } from '../random-games.ts';
import { TimeIsUp } from './protocol.ts';
import type { Failure, Referee, Rules } from './referee.ts';

export interface Counterexample extends Failure {
  /** Whether no single word, guess or earlier game can be spared. It is false if time ran out first. */
  readonly isMinimal: boolean;
  /** How many times these games were played in a fresh run, and how many of those went wrong. */
  readonly replays: number;
  readonly recurrences: number;
}

/** How often a game is replayed to tell whether the program always plays it in the same way. */
const REPLAYS = 8;
const SHORT_WAIT = 0.2;

/** A stage settles for what it has once it has used both, so a slow machine still finishes a small game. */
const BUDGETS = {
  search: { seconds: 5, trials: 60 },
  check: { seconds: 1, trials: 5 },
  hang: { seconds: 1, trials: 20 },
};
type Budget = (typeof BUDGETS)['search'];

type Trial = (games: readonly ListedGame[]) => Promise<Failure | undefined>;

const gamesOf = ({ earlier, game }: Failure) => [...earlier, game];

class Allowance {
  isSpent = false;
  #trials: number;
  readonly #end: number;

  constructor({ seconds, trials }: Budget) {
    this.#trials = trials;
    this.#end = Date.now() + seconds * 1000;
  }

  /** Says whether one more trial may be made. */
  take(): boolean {
    this.isSpent = this.#trials-- <= 0 && Date.now() >= this.#end;
    return !this.isSpent;
  }
}

/** The game from a later turn on, with only the words that were left by then. */
function* endings({ earlier, game, trace }: Failure): Generator<ListedGame[]> {
  for (let turn = trace.length - 1; turn > 0; turn--) {
    const { dictionary, words } = trace[turn];
    const left = words.map((w) => spell(dictionary, dictionary.words[w]));
    yield [...earlier, { ...game, words: left, guesses: game.guesses.slice(turn) }];
  }
}

class Shrinker {
  best: Failure;

  constructor(failure: Failure) {
    this.best = failure;
  }

  /** Removes what `trial` can do without, and says whether it came to the end of that in time. */
  async shrink(trial: Trial, budget: Budget): Promise<boolean> {
    const allowance = new Allowance(budget);
    const accepts = async (games: readonly ListedGame[]) => {
      const isPlayable = games.every((game) => game.guesses.length > 0 && wordsInPlay(game).length > 0);
      const failure = isPlayable && allowance.take() ? await trial(games) : undefined;
      if (failure) this.best = failure;
      return failure !== undefined;
    };
    /** Tries a list without each half, then without each quarter, and so on down to single items. */
    const thin = async <T>(list: () => readonly T[], gamesWith: (items: T[]) => ListedGame[]) => {
      for (let size = list().length; size > 0; size = size > 1 ? Math.ceil(size / 2) : 0) {
        for (let at = 0; at < list().length && !allowance.isSpent;) {
          if (!(await accepts(gamesWith(list().toSpliced(at, size))))) at += size;
        }
      }
    };
    for (let before; before !== this.best;) {
      before = this.best;
      await thin(
        () => this.best.earlier,
        (earlier) => [...earlier, this.best.game],
      );
      for (const games of endings(this.best)) if (await accepts(games)) break;
      for (let i = this.best.earlier.length; i >= 0; i--) {
        for (const part of ['words', 'guesses'] as const) {
          await thin(
            () => gamesOf(this.best).at(i)?.[part] ?? [],
            (items) => gamesOf(this.best).map((game, at) => (at === i ? { ...game, [part]: items } : game)),
          );
        }
      }
    }
    return !allowance.isSpent;
  }
}

const alike = (found: Failure, failure?: Failure) =>
  failure?.slip.kind === found.slip.kind ? failure : undefined;

const unchecked = (found: Failure): Counterexample => ({
  ...found,
  isMinimal: false,
  replays: 0,
  recurrences: 0,
});

/** A hang costs a whole wait each time that it recurs, so the waits are cut short until the last. */
async function shrinkHang(found: Failure, referee: Referee, rules: Rules): Promise<Counterexample> {
  // A program that has never answered would do the same on any game.
  if (found.earlier.length === 0 && found.trace.length === 1) return unchecked(found);
  const [first] = gamesOf(found);
  const warmUp = { ...first, guesses: first.guesses.slice(0, 1) };
  const shrinker = new Shrinker({ ...found, earlier: [] });
  const isMinimal = await shrinker.shrink(async ([game]) => {
    // A short wait must not include the program's start.
    if (!referee.isRunning && (await referee.play(warmUp, rules))) return undefined;
    const failure = alike(found, await referee.play(game, { ...rules, answerTime: SHORT_WAIT }));
    return failure && { ...failure, earlier: [] };
  }, BUDGETS.hang);
  const failure = alike(found, await referee.replay([shrinker.best.game], { ...rules, startTime: 0 }));
  return failure ? { ...failure, isMinimal, replays: 1, recurrences: 1 } : unchecked(found);
}

/** Yields ever better counterexamples, so that there is one to show whenever time runs out. */
async function* improve(found: Failure, referee: Referee, rules: Rules): AsyncGenerator<Counterexample> {
  if (found.slip.kind === 'silent' || found.slip.kind === 'unflushed') {
    return yield await shrinkHang(found, referee, rules);
  }
  let varies = false;
  const afresh = async (games: readonly ListedGame[], most = varies ? REPLAYS : 1) => {
    for (let tries = 0; tries < most; tries++) {
      const failure = alike(found, await referee.replay(games, rules));
      varies ||= failure !== undefined && tries > 0;
      if (failure) return failure;
    }
  };

  // Starting a program costs far more than a game, so most of the work is done in the run that is open.
  const quick = new Shrinker({ ...found, earlier: [] });
  const isQuickDone = await quick.shrink(async ([game]) => {
    const failure = alike(found, await referee.play(game, rules));
    return failure && { ...failure, earlier: [] };
  }, BUDGETS.search);
  const small = await afresh([quick.best.game], REPLAYS);
  const start = small ?? (await afresh([found.game], REPLAYS / 2)) ?? (await afresh(gamesOf(found)));
  if (!start) return yield { ...unchecked(found), replays: 1 };
  yield unchecked(start);

  const careful = new Shrinker(start);
  const isDone = await careful.shrink(afresh, small && !varies ? BUDGETS.check : BUDGETS.search);
  const result = { ...unchecked(careful.best), isMinimal: isDone || (isQuickDone && careful.best === small) };
  const allowance = new Allowance(BUDGETS.check);
  for (let replays = 1, recurrences = 0; replays <= REPLAYS && allowance.take(); replays++) {
    if (await afresh(gamesOf(result), 1)) recurrences++;
    yield { ...result, replays, recurrences };
  }
}

export async function counterexampleFrom(
  found: Failure,
  referee: Referee,
  rules: Rules,
): Promise<Counterexample> {
  let best = unchecked(found);
  try {
    for await (const better of improve(found, referee, rules)) best = better;
  } catch (error) {
    if (!(error instanceof TimeIsUp)) throw error;
  }
  return best;
}
