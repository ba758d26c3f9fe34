import { bounds, describeBounds, type Bounds } from '../lib/core/bounds.ts';
import { Clock } from '../lib/core/clock.ts';
import { charactersOf, foldCase, normalised } from '../lib/core/text/letters.ts';
import { bestValue, rateReplies, type RatedFamily } from '../lib/core/hangman/advice.ts';
import { type Dictionary } from '../lib/core/words/dictionary.ts';
import { familiesOf } from '../lib/core/hangman/families.ts';
import { newGame, play, type Game } from '../lib/core/hangman/game.ts';
import { greedyReply, TIE_RULES, type TieRule } from '../lib/core/hangman/greedy.ts';
import { HangmanSolver } from '../lib/core/hangman/solver.ts';
import { InputError } from '../lib/core/input-error.ts';
import { counted } from '../lib/core/prose.ts';
import { loadDictionary } from './input.ts';
import {
  lengthOption,
  setterOption,
  tiesOption,
  timeLimitOption,
  wordsCommand,
  type GameFlags,
} from './options.ts';
import { note, outOfTime, presentTurns, print } from './output.ts';
import { MAX_REPLAYED_GUESSES } from '../lib/core/limits.ts';
import { excerpt } from '../lib/core/text/lines.ts';

type ReplayFlags = GameFlags<TieRule> & { guesses: string };

/** The guessed labels. A letter that no word has is a valid guess, but a longer unknown label is refused as a typo. */
function parseGuesses(text: string, { symbols }: Dictionary): string[] {
  const known = new Set(symbols);
  const labels = normalised(text)
    .split(',')
    .map((item) => item.trim())
    .flatMap((item) => (known.has(item) ? item : item.split(/[\s;]+/)))
    .filter(Boolean);
  if (labels.length === 0) throw new InputError('There are no guesses. Give them as in --guesses e,a,t.');
  if (labels.length > MAX_REPLAYED_GUESSES)
    throw new InputError(`Give at most ${counted(MAX_REPLAYED_GUESSES, 'guess', 'guesses')}.`);
  return labels.map((label) => {
    if (known.has(label)) return label;
    const letters = charactersOf(label);
    const match = symbols.find((symbol) => foldCase(symbol) === foldCase(label));
    if (match !== undefined || letters.length === 1) return match ?? letters[0];
    throw new InputError(
      `"${excerpt(label)}" is not a symbol of this dictionary. Put commas between guesses.`,
    );
  });
}

/** The game before the first guess and after each one. If time runs out, it stops early and gives bounds. */
function playOut(
  dictionary: Dictionary,
  guesses: readonly number[],
  { setter, ties, timeLimit }: ReplayFlags,
) {
  const clock = new Clock(timeLimit);
  const solver = new HangmanSolver(dictionary, { ties });
  const trace = [newGame(dictionary)];
  let rating: Bounds | undefined;
  clock.enforce(() => {
    for (const guess of guesses) {
      const game = trace[trace.length - 1];
      if (trace.length > 1) clock.spend(game.words.length);
      const families = familiesOf(dictionary, game.words, guess);
      let reply = greedyReply(families, ties);
      if (setter === 'optimal' && families.length > 1) {
        const onRated = (replies: RatedFamily[]) => (rating = bestValue(replies));
        const rated = rateReplies(solver, game, guess, { timeLimit: clock.secondsLeft, onRated });
        onRated(rated);
        if (rated.some(({ value }) => !value.exact)) return;
        reply = rated[0];
      }
      rating = undefined;
      trace.push(play(game, { guess, positions: reply.positions }));
    }
  });
  if (trace.length > guesses.length) return { trace };
  // The upper bound: this guess may miss, and every later miss rules out one of the words but the last.
  return { trace, unfinished: rating ?? bounds(0, trace[trace.length - 1].words.length) };
}

async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const read = await loadDictionary(file, flags);
  const labels = parseGuesses(flags.guesses, read);
  const symbols = [...new Set([...read.symbols, ...labels])];
  const dictionary = { symbols, words: read.words };
  const guesses = labels.map((label) => symbols.indexOf(label));
  const { trace, unfinished } = playOut(dictionary, guesses, flags);
  const { turns, turnLines } = presentTurns(trace);
  const end = trace.find(isSpelled) ?? trace[trace.length - 1];
  if (end.turns.length < turns.length)
    note(`The word is spelled in turn ${end.turns.length}, so later misses are not counted.`);
  print(flags, { turns, misses: end.misses, unfinished }, () => [
    ...turnLines,
    `${counted(end.misses, 'miss', 'misses')}${isSpelled(end) ? ', and the word is spelled' : ' so far'}.`,
    ...(unfinished
      ? [`From the guess ${labels[turns.length]} on, ${describeBounds('misses', unfinished)}.`]
      : []),
  ]);
  if (unfinished) outOfTime(`${counted(labels.length - turns.length, 'guess', 'guesses')} went unanswered`);
}

const isSpelled = (game: Game) => !game.mask.includes(null);

export const replayCommand = wordsCommand('replay')
  .description("show a setter's answer to each of some guesses")
  .requiredOption('--guesses <symbols>', 'the guesses in order, such as e,a,t')
  .addOption(lengthOption())
  .addOption(setterOption())
  .addOption(tiesOption(TIE_RULES))
  .addOption(timeLimitOption())
  .action(replay);
