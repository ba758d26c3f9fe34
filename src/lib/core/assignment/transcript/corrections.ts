/**
 * The user's corrections to the turns that were read. Each is a line of the transcript, such as `# correction: turn 3
 * is a --ll, misses 1, words 5`, so it is saved with the transcript and the command applies it too.
 */
import { InputError } from '../../input-error.ts';
import { counted } from '../../prose.ts';
import { foldCase } from '../../text/letters.ts';
import { linesOf, located, singleSpaced } from '../../text/lines.ts';
import { guessOf, requirePattern, spelled } from './clues.ts';
import { requireLength, type LoggedTurn } from './turn-log.ts';

/** A turn as a user types it. */
export interface TypedTurn {
  readonly guess: string;
  readonly pattern: string;
  readonly cost?: number;
  readonly remaining?: number;
}

export interface NumberedTurn extends LoggedTurn {
  /** The turn's number as it was read, counted from 1 through all games before any turn is left out. */
  readonly number: number;
  readonly isCorrected: boolean;
}

const CORRECTION = /^[ \t]*# ?correction: ?turn (\d+) (.*)$/gim;
const TURN = /^is (\S+) ([^,]+?)(?:, misses (-?\d+))?(?:, words (\d+))?$/;
const LEFT_OUT = 'is left out';

export const withoutCorrections = (text: string): string => text.replace(CORRECTION, '');

/** Replaces any correction of the turn. Null leaves the turn out, and undefined puts it back as it was read. */
export function withCorrection(text: string, number: number, turn?: TypedTurn | null): string {
  const rest = text.replace(
    new RegExp(String.raw`(\r\n?|\n)?^[ \t]*# ?correction: ?turn ${number} .*$`, 'gim'),
    '',
  );
  if (turn === undefined) return rest;
  const parts = turn && [
    `is ${guessOf(turn.guess.trim())} ${spelled(requirePattern(turn.pattern))}`,
    ...(turn.cost === undefined ? [] : [`misses ${turn.cost}`]),
    ...(turn.remaining === undefined ? [] : [`words ${turn.remaining}`]),
  ];
  return `${rest}\n# correction: turn ${number} ${parts?.join(', ') ?? LEFT_OUT}`;
}

function correctionOf(text: string, length: number): Omit<LoggedTurn, 'place'> | null {
  if (text === LEFT_OUT) return null;
  const [, guess, typed, cost, remaining] = TURN.exec(text) ?? [];
  if (!guess)
    throw new InputError('A correction is written as "# correction: turn 3 is e -e--, misses 0, words 5".');
  const pattern = requirePattern(typed);
  requireLength(pattern, length);
  return {
    guess: guessOf(guess),
    pattern,
    ...(cost && { cost: Number(cost) }),
    ...(remaining && { remaining: Number(remaining) }),
  };
}

/** Applies the corrections. Each adds a note, so that a corrected game is never mistaken for the program's own. */
export function corrected(
  games: readonly { turns: readonly LoggedTurn[]; notes: string[] }[],
  text: string,
): NumberedTurn[][] {
  const read = games.flatMap((game) => game.turns.map((turn) => ({ game, turn })));
  const turns: (NumberedTurn | null)[] = read.map(({ turn }, i) => ({
    ...turn,
    number: i + 1,
    isCorrected: false,
  }));
  for (const line of linesOf(text)) {
    for (const [, digits, rest] of line.text.matchAll(CORRECTION)) {
      const [place, number] = [`Line ${line.number}`, Number(digits)];
      located(place, () => {
        if (!read[number - 1])
          throw new InputError(
            `There is no turn ${number} to correct: the transcript has ${counted(read.length, 'turn')}.`,
          );
        const { game, turn: old } = read[number - 1];
        const turn = correctionOf(foldCase(singleSpaced(rest)), old.pattern.length);
        turns[number - 1] = turn && { ...turn, place: old.place, number, isCorrected: true };
        game.notes.push(
          `${place}: This ${turn ? 'corrects' : 'leaves out'} the turn that was read as "${old.guess} ${spelled(old.pattern)}".`,
        );
      });
    }
  }
  return games.map((game) => {
    const kept = turns.filter((turn, i): turn is NumberedTurn => turn !== null && read[i].game === game);
    if (kept.length === 0) throw new InputError('The corrections leave out every turn of a game.');
    return kept;
  });
}
