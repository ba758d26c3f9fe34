export const REFEREE = String.raw`"""Plays games against a program, one guess at a time, and makes a game that it fails as small as it can."""
import re
import signal
import time
from collections import namedtuple
from itertools import combinations

from sandbox import SECONDS_FOR_AN_ANSWER, Stopped

Game = namedtuple("Game", "length words guesses")
# "turns" are the guesses and answers that were right, "families" those of the next guess, and "right" its answers.
Failure = namedtuple("Failure", "game turns families right kind detail")

# Each rule orders the patterns of the largest families. A blank sorts before any letter.
TIE_ORDERS = {
    "alphabetical": lambda pattern, guess: pattern,
    "fewest": lambda pattern, guess: (pattern.count(guess), pattern),
    "rightmost": lambda pattern, guess: (pattern.count(guess), [letter != guess for letter in reversed(pattern)]),
    "fewest-then-any": lambda pattern, guess: pattern.count(guess),
    "any": lambda pattern, guess: 0,
}


def split(words, pattern, guess, ties):
    """Returns the families by pattern, the best first, and the patterns that the setter may show."""
    families = {}
    for word in words:
        shown = "".join([letter if letter == guess else old for letter, old in zip(word, pattern)])
        families.setdefault(shown, []).append(word)
    ranks = {shown: (-len(family), TIE_ORDERS[ties](shown, guess)) for shown, family in families.items()}
    order = sorted(families, key=ranks.get)
    return {shown: families[shown] for shown in order}, [shown for shown in order if ranks[shown] == ranks[order[0]]]


def how_it_ended(process):
    status = process.child.returncode
    # The shell reports a signal as 128 more than its number.
    number = -status if status < 0 else status - 128
    how = signal.strsignal(number) if 0 < number < 32 else f"exit status {status}"
    lines = [line for line in process.decoded(process.errors).splitlines() if not line.startswith("Picked up ")]
    return how, lines


def answers_once_input_ends(process):
    process.end_input()
    try:
        return re.search(r"\s\d+$", process.read_line())
    except Stopped:
        return False


def keeps_printing(process):
    try:
        for _ in range(5000):
            process.read_line(most_idle_looks=1)
    except Stopped as stop:
        return stop.args[0] == "flood"
    return True


def reply(process):
    """Returns "answer" and the pattern and misses, or else what went wrong and its details."""
    try:
        line = process.read_line()
    except Stopped as stop:
        kind = stop.args[0]
        if kind == "ended":
            return kind, how_it_ended(process)
        if kind == "idle" and answers_once_input_ends(process):
            return "unflushed", None
        return kind, {"loop": SECONDS_FOR_AN_ANSWER, "time": process.seconds, "memory": process.megabytes}.get(kind)
    answer = re.fullmatch(r"((?:[^\W\d]|[-\s]){1,2000})\s(-?\d{1,9})", line)
    # A game of five letters can end on the pattern "error".
    if line.startswith("error ") and not (answer and answer[1].strip() == "error"):
        return "error", line[len("error "):]
    if answer:
        return "answer", f"{''.join(answer[1].split()).replace('_', '-').lower()} {int(answer[2])}"
    return ("flood" if keeps_printing(process) else "nonsense"), line


def play(process, game, ties):
    """Returns the first failure, or None."""
    process.send("".join(f"{line}\n" for line in [f"game {game.length} {len(game.words)}", *game.words]))
    words = [word for word in game.words if len(word) == game.length]
    pattern, misses, turns = "-" * game.length, 0, []
    for guess in game.guesses:
        if "-" not in pattern:
            break
        families, allowed = split(words, pattern, guess, ties)
        right = {f"{shown} {misses + (shown == pattern)}": shown for shown in allowed}
        process.send(f"guess {guess}\n")
        kind, detail = reply(process)
        if kind != "answer" or detail not in right:
            return Failure(game._replace(guesses=game.guesses[:len(turns) + 1]), turns, families, list(right), kind, detail)
        turns.append((guess, detail))
        misses += right[detail] == pattern
        pattern = right[detail]
        words = families[pattern]
    return None


def first_failure(start, games, ties):
    """Plays the games in one run of the program. "start" starts it."""
    with start() as process:
        return next(filter(None, (play(process, game, ties) for game in games)), None)


def smallest_failure(start, failure, ties, seconds):
    """Drops words and guesses until none can be spared, or time is up. Returns None if the game passes by itself."""
    if failure.kind not in ("answer", "error", "ended"):
        return failure
    deadline = time.monotonic() + seconds
    # Each try has a new run, so that the student can repeat the game by itself.
    best = first_failure(start, [failure.game], ties)
    has_shrunk = best is not None

    def drop(part, places):
        nonlocal best, has_shrunk
        kept = [item for at, item in enumerate(getattr(best.game, part)) if at not in places]
        game = best.game._replace(**{part: kept})
        is_playable = game.guesses and any(len(word) == game.length for word in game.words)
        found = is_playable and first_failure(start, [game], ties)
        if not found or found.kind != best.kind:
            return False
        best, has_shrunk = found, True
        return True

    while has_shrunk:
        has_shrunk = False
        for part in ("words", "guesses"):
            size = len(getattr(best.game, part))
            while size > 1:
                size, at = (size + 1) // 2, 0
                while at < len(getattr(best.game, part)) and time.monotonic() < deadline:
                    if not drop(part, range(at, at + size)):
                        at += size
        # A tie lasts only if both of its families lose a word at once.
        for pair in combinations(range(len(best.game.words)), 2):
            if has_shrunk or time.monotonic() >= deadline:
                break
            drop("words", pair)
    return best
`;
