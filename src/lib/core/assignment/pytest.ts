import type { Suite } from './cases.ts';
import { heading, spelledCase } from './test-code.ts';

/** Python reads its source as UTF-8, and has JSON's escapes. */
const literal = (text: string) => JSON.stringify(text);

export function formatPytest(suite: Suite): string {
  const tests = suite.cases.map((test) => {
    const { name, purpose, fair, words, turns } = spelledCase(test, suite);
    return `def test_${fair ? 'fair_' : ''}${name.replaceAll('-', '_')}():
    """${purpose}"""
    check(
        [${words.map(literal).join(', ')}],
${turns.map(({ guess, pattern, misses }) => `        (${literal(guess)}, ${literal(pattern)}, ${misses}),`).join('\n')}
    )
`;
  });
  return `"""${heading(suite).join('\n\n')}

Fill in start(), then run pytest. For the fair cases alone: pytest -k test_fair
"""


def start(words):
    """The adapter. Begins a game on these words, with 25 misses allowed.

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


def check(words, *turns):
    guess = start(list(words))
    for number, (letter, pattern, misses) in enumerate(turns, 1):
        shown, charged = guess(letter)
        shown = "".join(shown).replace(" ", "").replace("_", "-").lower()
        assert (shown, charged) == (pattern, misses), f"turn {number}, guess {letter}, words {words}"


${tests.join('\n\n')}`;
}
