/**
 * Cuts a paste into its games. A blank pattern alone begins no game, since a program that forgets its letters shows
 * one too.
 */
import { group, pairs } from 'd3-array';
import type { Line } from '../../text/lines.ts';
import { endsGame, isClosing } from './ending.ts';
import { patternLengths, runsOf } from './length.ts';
import { namesGuess } from './output.ts';
import { isHeading, typedPattern } from './rows.ts';
import { findCounts } from './structure/counts.ts';
import { countBefore } from './structure/guesses.ts';
import { findLists, findMentions } from './structure/letters.ts';
import { keepsLetters } from './structure/patterns.ts';
import type { TranscriptLayout } from './structure/read.ts';
import { wordingOf } from './structure/slots.ts';

export const GAME_TITLE = /^\W*game \d+\W*$/;
const LETTERS_TRIED =
  /\b(guessed(?: so far)?|used letters|letters (?:tried|guessed|used|not yet guessed)) ?:(.*)$/;
const NONE_TRIED = /^(?:\P{L}*|\W*abcdefghijklmnopqrstuvwxyz\W*)$/u;

const hasPattern = (text: string) => runsOf(text).some(({ isClear }) => isClear);
const hasBlankPattern = (text: string) =>
  runsOf(text).some(({ isClear, cells }) => isClear && !/\p{L}/u.test(cells.join('')));

/**
 * Moves the lines that open the next game out of `game`. They are those that stood above its own `opening`, and any
 * that it never printed before.
 */
function takeOpening(game: Line[], opening: number): Line[] {
  const wordings = game.map(({ text }) => wordingOf(text));
  const above = new Set(wordings.slice(0, opening));
  const lengths = patternLengths(game);
  const isPattern = (text: string) =>
    runsOf(text).some(
      ({ cells, isClear }) => isClear || (lengths.includes(cells.length) && cells.includes('-')),
    );
  const opensNext = (i: number) => {
    const { text } = game[i];
    if (isClosing(text) || endsGame(text) || namesGuess(text)) return false;
    return above.delete(wordings[i]) || (wordings.indexOf(wordings[i]) === i && !isPattern(text));
  };
  let from = game.length;
  while (from > opening + 1 && opensNext(from - 1)) from--;
  return game.splice(from);
}

/** Typed rows show no opening, so a game ends with its whole word, or where the heading is given again. */
function beginsRows(game: readonly Line[], text: string, next = ''): boolean {
  const last = typedPattern(game.at(-1)?.text ?? '');
  if (!last) return false;
  if (!isHeading(text)) return !last.includes(null) && Boolean(typedPattern(text)?.includes(null));
  return !(last.some(Boolean) && keepsLetters(last, typedPattern(next) ?? []));
}

/** Cuts at a title, at play that follows a win or a loss, and where the list of letters tried is empty again. */
export function gamesByWording(lines: readonly Line[]): Line[][] {
  const games: Line[][] = [[]];
  let seen: { opening?: number; list?: string; hasTried?: boolean; isOver?: boolean } = {};
  for (const [i, line] of lines.entries()) {
    const { text } = line;
    const game = games[games.length - 1];
    const [, list, letters] = LETTERS_TRIED.exec(text) ?? [];
    const isFresh = list !== undefined && NONE_TRIED.test(letters);
    const hasGuess = () => game.some((each) => namesGuess(each.text));
    const isReset = isFresh && seen.list && (seen.hasTried || (seen.list !== list && hasGuess()));
    const isPlay = () => isFresh || hasBlankPattern(text) || (namesGuess(text) && !endsGame(text));
    if (GAME_TITLE.test(text) || beginsRows(game, text, lines[i + 1]?.text)) {
      games.push([]);
      seen = {};
    } else if (isReset || (seen.isOver && isPlay())) {
      games.push(takeOpening(game, seen.opening ?? 0));
      seen = {};
    }
    if (GAME_TITLE.test(text)) continue;
    const current = games[games.length - 1];
    if (seen.opening !== undefined && endsGame(text)) seen.isOver = true;
    if (seen.opening === undefined && (isFresh || hasPattern(text) || namesGuess(text)))
      seen.opening = current.length;
    if (isFresh) seen.list ??= list;
    else if (list && list === seen.list) seen.hasTried = true;
    current.push(line);
  }
  return games.filter((game) => game.length > 0);
}

/** Cuts output in any language where the pattern is blank again with no guess to explain it. */
export function gamesByStructure(
  paste: readonly Line[],
  { lines, shown: patterns }: TranscriptLayout,
): (readonly Line[])[] {
  const shown = patterns.filter(({ slot }) => slot === patterns[0].slot);
  if (shown.slice(1).every(({ pattern }) => pattern.some(Boolean))) return [paste];
  const guesses = [
    ...findMentions(lines, []).filter(({ variety }) => variety > 1),
    ...findLists(lines).flatMap((list) => list.filter(({ change }) => change)),
    ...lines.filter(({ text }) => namesGuess(text)).map(({ number }) => ({ at: number })),
  ];
  const guessed = new Set(guesses.map(({ at }) => countBefore(shown, at)));
  // The patterns beside which some number is back at its first value.
  const restarted = new Set(
    [...group(findCounts(lines), ({ slot }) => slot).values()].flatMap((counts) =>
      pairs(counts)
        .filter(([last, { count }]) => count !== last.count && count === counts[0].count)
        .map(([, { at }]) => countBefore(shown, at) - countBefore(shown, counts[0].at)),
    ),
  );
  const openings = new Set(
    shown
      .filter(({ pattern }, i) => {
        if (i === 0 || pattern.some(Boolean) || guessed.has(i)) return false;
        return shown[i - 1].pattern.some(Boolean) || restarted.has(i);
      })
      .map(({ line }) => line),
  );
  const games: Line[][] = [[]];
  let opening = paste.findIndex(({ number }) => number === shown[0]?.line);
  for (const line of paste) {
    if (openings.has(line.number)) {
      games.push(takeOpening(games[games.length - 1], opening));
      opening = games[games.length - 1].length;
    }
    games[games.length - 1].push(line);
  }
  return games;
}
