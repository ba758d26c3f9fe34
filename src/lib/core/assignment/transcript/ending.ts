/** What a program prints when a game is over. It is often all that shows how the last guess was answered. */
import type { Line } from '../../text/lines.ts';
import { parsePrintedPattern, type Ending } from './clues.ts';
import { namesGuess } from './output.ts';

/** "You lose a life" and "You won 2 games" end no game. */
const NO_OBJECT = String.raw`\b(?! (?:\d|an?\b|one\b|if\b|when\b))`;
const WON = new RegExp(String.raw`\byou (?:win|won|beat me|guessed (?:the|my) word)${NO_OBJECT}`);
const LOST = new RegExp(String.raw`\b(?:you (?:lose|lost)|you['’]re hung)${NO_OBJECT}`);
const AGAIN = /\b(?:play again|another game)\b/;
const TOTALS = /\byou made:? (\d+) guess(?:es)? with:? (\d+) miss/;
const WORD = String.raw`[ :=]+['"]?([\p{L}\p{M}]+|\p{L}(?: \p{L})+)['".!]*$`;
const FINAL_WORD = new RegExp(
  String.raw`\b(?:answer(?: is| was)?|word was|guessed (?:the|my) word)${WORD}`,
  'u',
);
/** Debugging output says this in any turn, so it counts only once the game is won or lost. */
const PRESENT_WORD = new RegExp(String.raw`\bword is${WORD}`, 'u');

const PHRASES = [WON, LOST, AGAIN, TOTALS, FINAL_WORD];

export const endsGame = (text: string): boolean => [WON, LOST, AGAIN].some((phrase) => phrase.test(text));
export const isClosing = (text: string): boolean =>
  [...PHRASES, PRESENT_WORD].some((phrase) => phrase.test(text));

/** Takes the ending out of one game's lines. */
export function splitEnding(game: readonly Line[], length: number): { lines: Line[]; ending?: Ending } {
  const from = Math.max(
    0,
    game.findLastIndex(({ text }) => namesGuess(text) && !AGAIN.test(text)),
  );
  const again = game.findIndex(({ text }, i) => i > from && AGAIN.test(text));
  const closing = game.slice(from, again < 0 ? undefined : again);
  const declared = closing.find(({ text }) => endsGame(text));
  const wordPhrases = declared ? [FINAL_WORD, PRESENT_WORD] : [FINAL_WORD];
  const word = closing
    .flatMap(({ text }) => wordPhrases.map((phrase) => parsePrintedPattern(phrase.exec(text)?.[1] ?? '')))
    .findLast((each) => each?.length === length);
  const before = (text: string) =>
    text.slice(0, Math.min(...[...PHRASES, ...wordPhrases].map((p) => p.exec(text)?.index ?? Infinity)));
  const first = closing.find(({ text }) => before(text) !== text);
  const [totals] = closing.flatMap(({ number, text }) => {
    const [, guesses, misses] = TOTALS.exec(text) ?? [];
    return guesses ? { line: number, guesses: Number(guesses), misses: Number(misses) } : [];
  });
  const rest = closing.map(({ number, text }) => ({ number, text: before(text).trim() }));
  return {
    lines: [...game.slice(0, from), ...rest.filter(({ text }) => text)],
    ending: first && {
      line: first.number,
      outcome: declared && (WON.test(declared.text) ? 'won' : 'lost'),
      word,
      followsPrompt: /[>?:] ?$/.test(before(first.text)),
      totals,
    },
  };
}
