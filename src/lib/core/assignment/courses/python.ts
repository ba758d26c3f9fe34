/** The Python that plays on a course's module. The adapter and the pytest file share it. */
import type { Preset } from './courses.ts';

/**
 * Defines `start(words, length)`, which returns the function `guess(letter)`. A breach of the interface raises an
 * `AssertionError` whose message is for the student.
 */
export const pythonPlayer = ({ className }: Preset): string => `def start(words, length):
    """Begins a game on the words that have this length.

    Returns a function that makes one guess, and gives the pattern and the misses so far, such as "f--- 0".
    """
    import importlib
    import inspect
    import sys

    # With a module of its own, a game never sees what another has left in global variables.
    sys.modules.pop("${className}", None)
    module = importlib.import_module("${className}")
    if not callable(getattr(module, "getNewWordList", None)):
        raise AssertionError("${className}.py has no function called getNewWordList.")
    # Some years' handouts pass a debugging flag as a fourth argument, and others keep it in a global.
    flags = [False] if len(inspect.signature(module.getNewWordList).parameters) > 3 else []
    module.DEBUG = False
    # The course's main program chooses the words of one length, refuses a repeated guess and counts the misses.
    words = [word for word in words if len(word) == length]
    template, pattern, misses = "_" * length, "-" * length, 0

    def guess(letter):
        nonlocal template, pattern, misses, words
        result = module.getNewWordList(template, letter, list(words), *flags)
        try:
            template, kept = result
            shown = "".join("".join(template).split()).replace("_", "-").lower()
            given = set() if isinstance(kept, str) else {word.lower() for word in kept}
        except (AttributeError, TypeError, ValueError):
            given = set()
        if not given:
            raise AssertionError(f"getNewWordList must return a template and a list of words, not {result!r:.200}.")
        places = [place for place, cell in enumerate(shown) if cell == letter]
        fitting = {word for word in words if word.count(letter) == len(places)}
        if shown.replace(letter, "-") != pattern:
            fitting.clear()
        for place in places:
            fitting = {word for word in fitting if word[place] == letter}
        # If no word fits, the pattern is wrong anyway.
        if fitting - given:
            raise AssertionError(f"getNewWordList left out {min(fitting - given)}, which fits {shown} and the guesses so far.")
        if fitting and given - fitting:
            raise AssertionError(f"getNewWordList kept {min(given - fitting)}, which does not fit {shown} and the guesses so far.")
        if len(given) < len(kept):
            raise AssertionError("getNewWordList returned a list that has a word twice.")
        pattern, words = shown, [word.lower() for word in kept]
        misses += letter not in pattern
        return f"{pattern} {misses}"

    return guess
`;
