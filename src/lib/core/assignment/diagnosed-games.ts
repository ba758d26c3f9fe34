/** The verdict on each game of a transcript. It says which turns it covers, and what was checked in them. */
import { counted, listed } from '../prose.ts';
import { isTied } from './cases.ts';
import { diagnose, type Diagnosis, type ShownTurn } from './diagnose.ts';
import type { HandoutTies } from './handout.ts';
import { readTranscripts, type Transcript, type Words } from './transcript/read.ts';

export type DiagnosedGame = Transcript & Diagnosis;

export const diagnoseGames = (text: string, words: Words, ties: HandoutTies): DiagnosedGame[] =>
  readTranscripts(text, words).map((game) => ({ ...game, ...diagnose(game.dictionary, game.turns, ties) }));

/** The game that most needs a look: the first wrong one, or else the first that was not checked to its end. */
export const worstGame = (games: readonly DiagnosedGame[]): DiagnosedGame =>
  games.find(({ departure }) => departure) ??
  games.find(({ hasUncheckedTurn }) => hasUncheckedTurn) ??
  games[0];

export function headlineOf({ departure, turns, hasUncheckedTurn }: DiagnosedGame): string {
  if (departure) return `Turn ${departure.turn + 1} is the first wrong one`;
  return hasUncheckedTurn ? `Turn ${turns.length + 1} could not be checked` : 'No wrong turn';
}

/** "turn 2", "turns 1 to 4" or "turns 1, 3 and 4". */
function turnsNamed(numbers: readonly number[]): string {
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  if (first === last) return `turn ${first}`;
  const isRange = numbers.length > 2 && last - first === numbers.length - 1;
  return `turns ${isRange ? `${first} to ${last}` : listed(numbers.map(String), numbers.length)}`;
}

const CHECKS: [keyof ShownTurn, string][] = [
  ['cost', 'the count of misses'],
  ['remaining', 'the count of words'],
  ['said', 'the message about the guess'],
  ['word', 'the final word'],
];

/** Says which turns are right, what was checked in each, and what the transcript could not test. */
export function describeAgreement(
  { trace, turns, hasUncheckedTurn }: DiagnosedGame,
  ties: HandoutTies,
): string[] {
  const hasTie = turns.some(({ guess }, turn) => isTied(trace[turn], guess));
  const [one, several] = hasUncheckedTurn ? ['The first', 'The first'] : ['The one', 'All'];
  const subject =
    turns.length === 1 ? `${one} turn follows` : `${several} ${counted(turns.length, 'turn')} follow`;
  const checks = CHECKS.flatMap(([key, name]) => {
    const numbers = turns.flatMap((turn, t) => (turn[key] === undefined ? [] : t + 1));
    return numbers.length > 0 ? `${name} in ${turnsNamed(numbers)}` : [];
  });
  return [
    `${subject} the greedy setter, with ${ties === 'any' ? 'ties broken in any way' : `the ${ties} rule for ties`}.`,
    ...(checks.length > 0 ? [`Besides the patterns, these were checked: ${checks.join('; ')}.`] : []),
    ...(hasUncheckedTurn
      ? [`The answer in turn ${turns.length + 1} was not found, so that turn may be right or wrong.`]
      : []),
    ...(hasTie || ties === 'any' ? [] : ['No turn had a tie, so the tie rule was not checked.']),
    ...(turns.some(({ cost }) => cost !== undefined)
      ? []
      : ['No count of misses was found in the transcript, so the program’s counting was not checked.']),
  ];
}
