import type { GameGroup, Suite, TestCase } from './cases.ts';
import type { Preset } from './courses/courses.ts';
import { pythonPlayer } from './courses/python.ts';
import { heading, MOST_WORDS_SHOWN, PACKED_GAMES_NOTE, packedGames, spelledCase } from './test-code.ts';

const CHARACTERS_IN_A_LINE = 4000;

/** Python reads its source as UTF-8, and has JSON's escapes. */
const literal = (text: string) => JSON.stringify(text);

const testFunction = ({ name, purpose, fair }: TestCase | GameGroup, statement: string) =>
  `def test_${fair ? 'fair_' : ''}${name.replaceAll('-', '_')}():
    """${purpose}"""
    ${statement}
`;

function caseFunction(test: TestCase, suite: Suite): string {
  const { words, turns } = spelledCase(test, suite);
  const rows = [
    `[${words.map(literal).join(', ')}]`,
    ...turns.map(({ guess, pattern, misses }) => `(${literal(guess)}, ${literal(pattern)}, ${misses})`),
  ];
  return testFunction(test, `check(\n${rows.map((row) => `        ${row},\n`).join('')}    )`);
}

export function formatPytest(suite: Suite, preset?: Preset): string {
  const usage = preset
    ? `They call the interface of ${preset.name}. Put this file beside ${preset.className}.py, and run pytest.`
    : 'Fill in start(), then run pytest.';
  const parts = [
    preset ? pythonPlayer(preset) : TO_FILL_IN,
    ...suite.cases.map((test) => caseFunction(test, suite)),
    ...suite.groups.map((group) => testFunction(group, `check_random_games("${group.name}")`)),
    checks(preset ? 'start' : 'begin'),
  ];
  return `"""${[...heading(suite), usage].join('\n\n')}
For the fair tests alone: pytest -k test_fair
"""
import base64
import itertools
import zlib


${parts.join('\n\n')}

# ${PACKED_GAMES_NOTE.join('\n# ')}
GAMES = """
${packedGames(suite.groups, CHARACTERS_IN_A_LINE).join('\n')}
"""
`;
}

const TO_FILL_IN = `def start(words):
    """The adapter. Begins a game on these words, which have one length, with 25 misses allowed.

    Returns a function that makes one guess, and returns the pattern and the misses so far.
    """
    raise NotImplementedError("Fill in start() to call the course's code.")
    # For example:
    # game = Hangman(words, len(words[0]), 25)
    #
    # def guess(letter):
    #     game.guess(letter)
    #     return game.pattern(), 25 - game.guesses_left()
    #
    # return guess


def begin(words, length):
    guess = start([word for word in words if len(word) == length or not word.isascii()])

    def answer(letter):
        pattern, misses = guess(letter)
        return "".join(pattern).replace(" ", "").replace("_", "-").lower() + f" {misses}"

    return answer
`;

/** `start` names the function that begins a game. Nothing here chooses a family. */
const checks = (start: string) => String.raw`def check(words, *turns, title=""):
    """Plays one game. Each turn is a guess, the right pattern, and the misses so far."""
    __tracebackhide__ = True
    guesses, before = [], "-" * len(turns[0][1])
    for letter, pattern, misses in turns:
        cause = None
        try:
            if not guesses:
                guess = ${start}(list(words), len(before))
            got = guess(letter)
        except Exception as error:
            cause, got = error, f"{type(error).__name__}: {error}"
        if got != f"{pattern} {misses}":
            raise AssertionError(
                f"{title}{describe(words, before, guesses, letter)}\n"
                f"The right pattern and misses: {pattern} {misses}\nThe program's answer: {got}"
            ) from cause
        guesses.append(letter)
        before = pattern


def check_random_games(test):
    __tracebackhide__ = True
    for line in zlib.decompress(base64.b64decode(GAMES)).decode().splitlines():
        kind, *fields = line.split()
        if kind == "words":
            words = fields[1:]
        elif kind == test:
            guesses, secret = fields
            misses = itertools.accumulate(int(letter not in secret) for letter in guesses)
            patterns = (shown(secret, guesses[: turn + 1]) for turn in range(len(guesses)))
            check(words, *zip(guesses, patterns, misses), title="This is the game with the fewest words that fails.\n")


def shown(word, guesses):
    return "".join(letter if letter in guesses else "-" for letter in word)


def describe(words, before, guesses, letter):
    lines = [
        f"The game is on words of length {len(before)}, from: {some(words)}",
        f"Guesses so far: {' '.join(guesses) or 'none'}",
        f"The families of the guess {letter}:",
    ]
    rows = sorted((shown(word, guesses + [letter]), word) for word in words if shown(word, guesses) == before)
    for pattern, members in itertools.groupby(rows, key=lambda row: row[0]):
        family = [word for _, word in members]
        lines.append(f"  {pattern} has {len(family)}: {some(family)}")
    return "\n".join(lines)


def some(words):
    more = len(words) - ${MOST_WORDS_SHOWN}
    return " ".join(words[:${MOST_WORDS_SHOWN}]) + (f" and {more} more" if more > 0 else "")
`;
