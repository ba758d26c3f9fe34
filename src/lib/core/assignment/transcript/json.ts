/** A transcript as JSON, with turns as the replay command prints them. */
import * as v from 'valibot';
import { BLANK } from '../../words/dictionary.ts';
import { InputError } from '../../input-error.ts';
import { parseJson } from '../../text/json.ts';
import { located } from '../../text/lines.ts';
import { guessClue, patternClue, type Clue, type Counter } from './clues.ts';
import type { TurnLog } from './turn-log.ts';

const Count = v.nullish(v.pipe(v.number(), v.integer()));
const Turn = v.object({
  guess: v.string(),
  pattern: v.union([v.string(), v.array(v.nullable(v.string()))]),
  miss: v.nullish(v.boolean()),
  misses: Count,
  remaining: Count,
});

const counter = (kind: Counter, count: number | boolean | null | undefined): Clue[] =>
  count === undefined || count === null ? [] : [{ kind, count: Number(count) }];

function cluesOf(turn: unknown): Clue[] {
  const { success, output, issues } = v.safeParse(Turn, turn);
  if (!success)
    throw new InputError(`"${v.getDotPath(issues[0]) ?? 'guess'}" is missing or of the wrong type.`);
  const { guess, pattern, miss, misses, remaining } = output;

  return [
    guessClue(guess),
    patternClue([...pattern].map((cell) => cell ?? BLANK).join('')),
    ...counter('cost', miss),
    ...counter('misses', misses),
    ...counter('remaining', remaining),
  ];
}

function turnsOf(text: string): unknown[] {
  const document = parseJson(text, 'The transcript') as { turns?: unknown };
  const turns: unknown = document.turns ?? document;
  if (!Array.isArray(turns)) throw new InputError('A JSON transcript needs a list called "turns".');
  return turns;
}

export const jsonLengths = (text: string): number[] =>
  turnsOf(text)
    .slice(0, 1)
    .flatMap((turn) => located('Turn 1', () => cluesOf(turn)))
    .flatMap((clue) => (clue.kind === 'pattern' ? clue.pattern.length : []));

export function readJson(text: string, log: TurnLog): void {
  for (const [i, turn] of turnsOf(text).entries()) log.read(`Turn ${i + 1}`, () => cluesOf(turn));
}
