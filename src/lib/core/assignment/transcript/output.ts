/** The English prompts and labels that courses use, for output whose structure alone says too little. */
import { isLetter } from '../letters.ts';
import type { Line } from '../../text/lines.ts';
import { counterOf, patternClue, parsePrintedPattern, type Clue, type CounterClue } from './clues.ts';
import type { TurnLog } from './turn-log.ts';

const LETTER = String.raw`['"‘“]?(\p{L}\p{M}*)['"’”]?`;
/** "Your guess? e", "Enter a letter (a-z): e" or "You guessed: e". */
const GUESS = new RegExp(
  String.raw`^(?:[^:?>]*\b(?:guess|letter)\b[^:?>]*[:?>]+ ?|you guessed:? )${LETTER}\.?$`,
  'u',
);
const VERDICT = new RegExp(
  String.raw`\bthere (?:is|are) (no|one|an?|\d+) (?:cop(?:y|ies) of )?${LETTER}(?:['’]?s)?(?: in the word)?[.!]*$`,
  'u',
);
/** "you missed: e not in word" or "Yes, e is in the word". "A letter that is in the word" names no guess. */
const PRESENCE = new RegExp(
  String.raw`(?:^|[\s:>])${LETTER} (?:is(?= in)|(is not|isn['’]t|not)) in (?:the |my )?(?:secret )?word[.!]*$`,
  'u',
);
/** "current : - e - -", "Word: -e--" or "The secret word so far is: _e__". */
const PATTERN =
  /^(?:the )?(?:(?:current|secret|hidden) )?(?:word|pattern|current|mask)(?: so far| is| now)* ?[:=] ?(.+)$/u;
/** A prompt whose answer was piped in, and which so runs on into the next output. */
const UNANSWERED_PROMPT =
  /^(?:your guess|enter (?:a |your )?(?:guess|letter)|guess a letter) ?[:?] (?=.{5})/u;

/** "guesses left: 7", "You have 7 guesses left" or "9 words left: [ally, beta]". */
export function counterClues(text: string): CounterClue[] {
  const [, before, digits, after] = /^(\D*?)(-?\d+(?:,\d{3})*)(\D*)/.exec(text) ?? [];
  if (digits === undefined || before.includes('?')) return [];
  const kind = counterOf(`${before} ${after.split(/[:[]/)[0]}`);
  return kind ? [{ kind, count: Number(digits.replaceAll(',', '')) }] : [];
}

export function verdictOf(text: string): Clue[] {
  const [, count, letter] = VERDICT.exec(text) ?? [];
  if (letter) {
    const copies = count.startsWith('a') ? 'some' : Number({ no: 0, one: 1 }[count] ?? count);
    return [{ kind: 'verdict', letter, copies }];
  }
  const [, named, denial] = PRESENCE.exec(text) ?? [];
  return named ? [{ kind: 'verdict', letter: named, copies: denial ? 0 : 'some' }] : [];
}

export const namesGuess = (text: string): boolean => GUESS.test(text) || verdictOf(text).length > 0;

function cluesOf(line: string, log: TurnLog): Clue[] {
  const text = line.replace(UNANSWERED_PROMPT, '');
  const verdict = verdictOf(text);
  if (verdict.length > 0) return verdict;
  const letter = isLetter(text) ? text : GUESS.exec(text)?.[1];
  if (letter) return [{ kind: 'guess', letter }];
  // A debugging list of families labels its patterns too, and counts their words.
  const labelled = /\d words|words\W+\d/.test(text) ? undefined : PATTERN.exec(text)?.[1];
  const pattern = parsePrintedPattern(labelled ?? (/^(\S+|\S( \S)+)$/u.test(text) ? text : ''));
  // When the game is lost, a program shows the word that it claims to have had.
  if (pattern && !pattern.includes(null) && !log.couldSpell(pattern)) return [];
  if (labelled !== undefined) return [patternClue(labelled)];
  return pattern?.length === log.length && log.isWaiting
    ? [{ kind: 'pattern', pattern }]
    : counterClues(text);
}

export const isOutput = (lines: readonly Line[]): boolean =>
  lines.some(({ text }) => GUESS.test(text) || VERDICT.test(text) || PATTERN.test(text));

export function readOutput(lines: readonly Line[], log: TurnLog): void {
  for (const { number, text } of lines) {
    log.read(`Line ${number}`, () => {
      const clues = cluesOf(text, log);
      if (clues.length === 0 && log.hasBegun && /\d|[-_] ?[-_]/.test(text)) log.passedOver.add(number);
      return clues;
    });
  }
}
