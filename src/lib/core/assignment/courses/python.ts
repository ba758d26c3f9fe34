/** The Python that plays on a course's module. The pytest file and the autograder share it. */
import type { Preset } from './courses.ts';

/** The code that includes this must import `importlib` and `inspect`. */
export const pythonPlayer = ({ className }: Preset): string => `def start(words):
    """Begins a game. Returns a function that makes one guess, and gives the answer as a line of text."""
    module = importlib.import_module("${className}")
    # Some years' handouts pass a debugging flag as a fourth argument, and others keep it in a global.
    flags = [False] if len(inspect.signature(module.getNewWordList).parameters) > 3 else []
    module.DEBUG = False
    template = "_" * len(words[0])

    def guess(letter):
        nonlocal template, words
        result = module.getNewWordList(template, letter, list(words), *flags)
        if not isinstance(result, (tuple, list)) or len(result) != 2 or isinstance(result[1], str):
            raise TypeError(f"getNewWordList must return a template and a list of words, not {result!r}")
        template, words = result
        pattern = "".join(template).replace(" ", "").replace("_", "-")
        return f"pattern {pattern}, words {' '.join(sorted(words))}".lower()

    return guess
`;
