/** Says what went wrong, to a student and in JSON. */
import { familiesOf } from '../../hangman/families.ts';
import { revealed } from '../../hangman/game.ts';
import { greedyOrder } from '../../hangman/greedy.ts';
import { counted, formatNumber, listed } from '../../prose.ts';
import { BLANK, spell } from '../../words/dictionary.ts';
import { diagnose } from '../diagnose.ts';
import { isWholeRule, type HandoutTies } from '../handout.ts';
import { wordsInPlay, type ListedGame } from '../random-games.ts';
import { observe } from '../runs.ts';
import { answerLine, gameLines, guessLine, type Answer, type Breakdown } from './protocol.ts';
import { answerIn, type Failure } from './referee.ts';
import type { Counterexample } from './shrink.ts';
import type { Verdict } from './verdict.ts';

const MOST_SHOWN = { words: 40, families: 12, wordsOfFamily: 8, characters: 300, errorLines: 12, games: 3 };

/** A program's output with every control character spelled out, so that a terminal shows it and does not obey it. */
function printable(text: string): string {
  const shown = text
    .slice(0, MOST_SHOWN.characters)
    .replaceAll('\t', '    ')
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return text.length > MOST_SHOWN.characters ? `${shown}…` : shown;
}

const quoted = (text: string) => `"${printable(text)}"`;

const FORM = 'An answer is one line with the pattern and the misses so far, such as "f--- 0".';
const DEBUGGING = 'Print anything else to standard error.';

const SIGNALS: Record<string, string> = {
  SIGSEGV: ', a segmentation fault',
  SIGFPE: ', which usually means a division by zero',
  SIGKILL: ', which may mean that it ran out of memory',
};

function whyNoAnswer(slip: Breakdown): string {
  switch (slip.kind) {
    case 'ended':
      if (slip.signal)
        return `The program crashed with the signal ${slip.signal}${SIGNALS[slip.signal] ?? ''}.`;
      return slip.status === 0
        ? 'The program ended without answering. It must go on reading games and guesses until its input ends.'
        : `The program crashed: it ended with the exit status ${slip.status} before it answered.`;
    case 'unflushed':
      return 'The program answered only once its input was closed, so it probably does not flush its output. After each answer, call fflush(stdout) in C, write std::endl in C++ or call flush() in Java; in Python, use print(…, flush=True). It must also answer each guess before it reads further.';
    case 'flood':
      return `The program flooded its standard ${slip.stream} with text. Look for a loop that prints and never ends.`;
    case 'silent': {
      if (slip.unended) return `The program printed ${quoted(slip.unended)}, but never ended the line.`;
      const guess = slip.isBusy
        ? 'It was still computing, so look for a loop that never ends.'
        : 'It may be stuck in a loop, or waiting for input that will not come, or it may not flush its output.';
      return `The program timed out: it gave no answer within ${counted(slip.seconds, 'second')}. ${guess}`;
    }
  }
}

function whyWrong({ game, trace, allowed }: Failure, { pattern, misses }: Answer, ties: HandoutTies) {
  if (pattern.length !== game.length) {
    const reason = `The pattern has ${counted(pattern.length, 'place')}, but this game is on words of ${counted(game.length, 'letter')}.`;
    return { cause: 'pattern', reason };
  }
  // The program may show a letter that no word has.
  const { words, symbols: known } = allowed[0].dictionary;
  const symbols = [...new Set([...known, ...pattern.replaceAll(BLANK, '')])];
  const last = {
    guess: symbols.indexOf(game.guesses[trace.length - 1]),
    mask: [...pattern].map((letter) => (letter === BLANK ? null : symbols.indexOf(letter))),
    cost: misses - trace[trace.length - 1].misses,
  };
  const { departure } = diagnose({ symbols, words }, [...observe(trace), last], ties);
  if (!departure) throw new Error('The referee refused an answer that the diagnosis allows.');
  return { cause: departure.cause, reason: departure.reason };
}

function explain(failure: Failure, ties: HandoutTies): { cause: string; reason: string } {
  const { slip } = failure;
  const because = (reason: string) => ({ cause: slip.kind, reason });
  switch (slip.kind) {
    case 'wrong':
      return whyWrong(failure, slip.answer, ties);
    case 'error':
      return because(`The program reported an error: ${printable(slip.message)}`);
    case 'nonsense':
      return because(
        `The program printed ${quoted(slip.line)}, which is not an answer. ${FORM} ${DEBUGGING}`,
      );
    case 'surplus':
      return because(
        `The program printed ${quoted(slip.line)} after its answer. A guess gets one line. ${DEBUGGING}`,
      );
    default:
      return because(whyNoAnswer(slip));
  }
}

/** The families into which the last guess splits the words that are left, largest first. */
function familiesIn({ game, trace }: Failure, ties: HandoutTies) {
  const { dictionary, words, mask } = trace[trace.length - 1];
  const guess = dictionary.symbols.indexOf(game.guesses[trace.length - 1]);
  return greedyOrder(familiesOf(dictionary, words, guess), isWholeRule(ties) ? ties : 'fewest').map(
    ({ positions, words }) => ({
      pattern: spell(dictionary, revealed(mask, { guess, positions })),
      words: words.map((w) => spell(dictionary, dictionary.words[w])),
    }),
  );
}

const inputOf = ({ earlier, game }: Failure): string[] =>
  [...earlier, game].flatMap((each) => [...gameLines(each), ...each.guesses.map(guessLine)]);

const errorsOf = ({ slip }: Failure): string[] =>
  'errors' in slip && slip.errors.trim() !== ''
    ? slip.errors.trimEnd().split(/\r?\n/).slice(-MOST_SHOWN.errorLines).map(printable)
    : [];

function spaced(words: readonly string[], most: number): string {
  const rest = words.length > most ? [`and ${formatNumber(words.length - most)} more`] : [];
  return [...words.slice(0, most), ...rest].join(' ');
}

function describeWords(game: ListedGame): string {
  const only =
    wordsInPlay(game).length < game.words.length
      ? ` (only those of ${counted(game.length, 'letter')} count)`
      : '';
  return spaced(game.words, MOST_SHOWN.words) + only;
}

function describeGame(failure: Failure, ties: HandoutTies): string[] {
  const { game, trace, allowed, slip } = failure;
  const right = allowed.map((after) => answerLine(answerIn(after)));
  const families = familiesIn(failure, ties);
  const row = (label: string, text: string) => `  ${label.padEnd(14)}${text}`;
  const hidden = families.length - MOST_SHOWN.families;
  const familyLines = [
    ...families
      .slice(0, MOST_SHOWN.families)
      .map(({ pattern, words }) => `${pattern}  ${spaced(words, MOST_SHOWN.wordsOfFamily)}`),
    ...(hidden > 0 ? [`and ${formatNumber(hidden)} more`] : []),
  ];
  const before = trace
    .slice(1)
    .map((after, turn) => `${game.guesses[turn]}, rightly answered ${answerLine(answerIn(after))}`);
  return [
    row('Words', describeWords(game)),
    ...before.map((text) => row('Guess', text)),
    row('Guess', game.guesses[trace.length - 1]),
    ...familyLines.map((text, i) => row(i === 0 ? 'Families' : '', text)),
    ...(slip.kind === 'wrong' ? [row('Your answer', printable(slip.line))] : []),
    row('Right answer', right.join(' or ')),
  ];
}

function describeRecurrence({ earlier, replays, recurrences }: Counterexample): string[] {
  if (recurrences < replays) {
    const often =
      recurrences === 0
        ? 'When the same input was given again, it did not go wrong.'
        : `When the same input was given again, it went wrong in ${recurrences} of ${counted(replays, 'run')}.`;
    return [
      `The program is not deterministic. ${often} Look for random choices, the order of a set or hash table, or memory that is read before it is written.`,
    ];
  }
  if (earlier.length === 0) return [];
  const games = counted(earlier.length, 'earlier game');
  if (replays === 0) return [`The same run had played ${games}, which may matter.`];
  return [
    `This game goes wrong only after ${games} in the same run. Check that each game starts afresh.`,
    ...earlier
      .slice(0, MOST_SHOWN.games)
      .map(
        (game) =>
          `  Earlier: the words ${describeWords(game)}, and ${game.guesses.length === 1 ? 'the guess' : 'the guesses'} ${listed(game.guesses, 26)}`,
      ),
  ];
}

function describeRuleFollowed({ ties, games }: NonNullable<Verdict['follows']>): string {
  return ties === 'any'
    ? `In all ${games} games tried, the program kept a largest family, so only its choice on a tie is wrong. If your handout allows any choice, add --ties any.`
    : `In all ${games} games tried, the program followed the ${ties} rule for ties. If that is your handout's rule, add --ties ${ties}.`;
}

export function describeVerdict(
  { passed, games, counterexample, follows }: Verdict,
  ties: HandoutTies,
): string[] {
  const rule = ties === 'any' ? 'with ties broken in any way' : `with the ${ties} rule for ties`;
  if (passed) return [`Passed: the program played all ${games} games as greedy does, ${rule}.`];
  if (!counterexample)
    return [`Undecided: the program finished ${counted(games, 'game')}, and gave no wrong answer.`];
  const { isMinimal, game } = counterexample;
  const errors = errorsOf(counterexample);
  const input = inputOf(counterexample);
  const paragraphs = [
    [
      `Failed: the program goes wrong at the guess ${game.guesses.at(-1)} in this game.${isMinimal ? ' No word or guess can be spared.' : ''}`,
    ],
    describeGame(counterexample, ties),
    [explain(counterexample, ties).reason],
    errors.length > 0 ? ['Its standard error ended with:', ...errors.map((line) => `  ${line}`)] : [],
    describeRecurrence(counterexample),
    follows ? [describeRuleFollowed(follows)] : [],
    [
      input.length > MOST_SHOWN.words
        ? `Add --json to get all ${formatNumber(input.length)} lines of its input.`
        : `Its input was: printf '${input.join('\\n')}\\n'`,
    ],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, i) => (i > 0 ? ['', ...lines] : lines));
}

const symbolsOf = (text: string) => [...text].map((letter) => (letter === BLANK ? null : letter));
const answerDocument = ({ pattern, misses }: Answer) => ({ pattern: symbolsOf(pattern), misses });
const gameDocument = ({ length, words, guesses }: ListedGame) => ({
  length,
  words: words.map(symbolsOf),
  guesses,
});

function counterexampleDocument(counterexample: Counterexample, ties: HandoutTies) {
  const { game, earlier, slip, isMinimal, replays, recurrences } = counterexample;
  const allowed = counterexample.allowed.map((after) => answerDocument(answerIn(after)));
  return {
    ...gameDocument(game),
    expected: allowed[0],
    got: slip.kind === 'wrong' ? answerDocument(slip.answer) : null,
    allowed,
    families: familiesIn(counterexample, ties).map(({ pattern, words }) => ({
      pattern: symbolsOf(pattern),
      words: words.map(symbolsOf),
    })),
    ...explain(counterexample, ties),
    errors: errorsOf(counterexample),
    minimal: isMinimal,
    reproducible: replays === 0 ? null : recurrences === replays,
    earlier: earlier.map(gameDocument),
    input: `${inputOf(counterexample).join('\n')}\n`,
  };
}

export const verdictDocument = ({ passed, games, counterexample, follows }: Verdict, ties: HandoutTies) => ({
  passed,
  games,
  ties,
  counterexample: counterexample ? counterexampleDocument(counterexample, ties) : null,
  follows: follows?.ties ?? null,
});
