export const GRADE = String.raw`"""Marks a submission on the tests in cases.json.

To try it:      python3 grade.py FOLDER    prints the marks for the code in that folder
On Gradescope:  python3 source/grade.py    marks submission/, and writes results/results.json
"""
import json
import os
import shutil
import signal
import sys
import tempfile
import textwrap
import traceback
from pathlib import Path

sys.dont_write_bytecode = True

from messages import ONLY_AFTER_OTHERS, explain, likeliest_bugs, listed, quoted
from referee import Game, first_failure, smallest_failure
from sandbox import IS_SANDBOXED, Process, Stopped, hand_over, shut_out
from submission import CannotRun, stage

SOURCE = Path(__file__).resolve().parent
SUITE = json.loads((SOURCE / "cases.json").read_text(encoding="utf-8"))
GAMES = json.loads((SOURCE / "games.json").read_text(encoding="utf-8"))
# The mark for passing every test would tell how the hidden ones went.
OVERALL = dict(SUITE["overall"], hidden=any(test["hidden"] for test in SUITE["tests"]))
TESTS = [*SUITE["tests"], OVERALL]
BUILD_SECONDS, BUILD_MEGABYTES, SHRINK_SECONDS = 90, 2048, 20
NOT_RUN = "This test was not run. The message at the top says why."
UNFINISHED = "The autograder was stopped before it finished. The tests that it did not reach score 0."
NOT_SANDBOXED = "Not sandboxed: without root, the submission runs as you and can use your files. Try only code that you trust."


class OutOfTime(BaseException):
    pass


class Results:
    """The marks so far. They are saved whole after each change, so they survive if the grader is stopped."""

    def __init__(self, path):
        self.path, self.summary, self.marks, self.not_run = path, UNFINISHED, {}, NOT_RUN
        self.save()

    def record(self, test, has_passed, message):
        self.marks[test["name"]] = has_passed, message
        self.save()

    def entry(self, test):
        has_passed, message = self.marks.get(test["name"], (False, self.not_run))
        return {
            "name": test["name"],
            "score": test["points"] if has_passed else 0,
            "max_score": test["points"],
            "status": "passed" if has_passed else "failed",
            "visibility": "after_due_date" if test["hidden"] else "visible",
            "output": message,
        }

    def save(self):
        if not self.path:
            return
        document = {
            "output": self.summary,
            "output_format": "text",
            "test_output_format": "text",
            "stdout_visibility": "hidden",
            "tests": [self.entry(test) for test in TESTS],
        }
        # A file name that is not UTF-8 must not make the results unreadable.
        draft = self.path.with_suffix(".draft")
        draft.write_text(json.dumps(document, indent=2, ensure_ascii=False), encoding="utf-8", errors="replace")
        os.replace(draft, self.path)

    def show(self):
        entries = [self.entry(test) for test in TESTS]
        for test, entry in zip(TESTS, entries):
            print(f"{entry['status']}  {entry['score']:>2}/{entry['max_score']:<2}  {entry['name']}{' (hidden)' * test['hidden']}")
            if entry["status"] == "failed" and entry["output"] != NOT_RUN:
                print(textwrap.indent(f"\n{entry['output']}\n", "    "))
        print(f"\n{self.summary}\nMark: {sum(entry['score'] for entry in entries)} of {sum(test['points'] for test in TESTS)}")

    def has_full_marks(self):
        return all(self.entry(test)["status"] == "passed" for test in TESTS)


def build(scratch, files):
    lines = []
    with Process(f"exec 2>&1\n{SUITE['build']}", scratch, BUILD_SECONDS, BUILD_MEGABYTES) as process:
        process.end_input()
        try:
            while True:
                line = process.read_line(most_idle_looks=600, seconds=BUILD_SECONDS)
                if len(lines) < 1000 and not line.startswith("Picked up "):
                    lines.append(line)
        except Stopped as stop:
            cause = stop.args[0]
        if cause == "ended" and process.child.returncode == 0:
            return
    # Warnings must not push the first error out of the lines that are quoted.
    first_error = next((at for at, line in enumerate(lines) if "error" in line.lower()), 0)
    causes = {"ended": "", "memory": ": it used too much memory", "flood": ": it printed too much"}
    raise CannotRun(
        f"Your code does not build{causes.get(cause, ': it took too long')}.\n\n{quoted(lines[max(0, first_error - 3):])}\n\n"
        f"{SUITE['needs']}\nThese files of yours were there: {listed(files) or 'none'}"
    )


def games_of(test):
    return [Game(length, words.split(), guesses) for length, words, guesses in GAMES[test["name"]]]


def run_tests(tests, scratch, results):
    """Every mark is saved before any time is spent on better messages."""
    def starter(test):
        return lambda: Process(SUITE["run"], scratch, test["seconds"], SUITE["megabytes"])

    outcomes = []
    for test in tests:
        failure = first_failure(starter(test), games_of(test) * test["repeats"], test["ties"])
        outcomes.append((test, failure))
        results.record(test, not failure, explain(failure, SUITE["tieRule"]) if failure else "Every answer is right.")
    if all(test["name"] in results.marks for test in SUITE["tests"]):
        is_right = all(results.marks[test["name"]][0] for test in SUITE["tests"])
        results.record(OVERALL, is_right, "These points are for passing every other test.")
    for test, failure in outcomes:
        if not failure:
            continue
        # A named case is small already, so it is only played again by itself.
        seconds = SHRINK_SECONDS if len(GAMES[test["name"]]) > 1 else 0
        smallest = smallest_failure(starter(test), failure, test["ties"], seconds)
        paragraphs = [explain(smallest or failure, SUITE["tieRule"])]
        bugs = [SUITE["bugs"][bug] for bug in likeliest_bugs(test, failure, outcomes)]
        if not smallest:
            paragraphs.append(ONLY_AFTER_OTHERS)
        elif bugs:
            paragraphs.append("Likely bug: " + "\nOr: ".join(bugs))
        results.record(test, False, "\n\n".join(paragraphs))


def grade(submission, scratch, results):
    commands = "" if SUITE["buildFindsCode"] else f"{SUITE['build']} {SUITE['run']}"
    files = stage(submission, SOURCE / "course-files", scratch, commands)
    hand_over(scratch)
    if SUITE["build"]:
        build(scratch, files)
    shown = [test for test in SUITE["tests"] if not test["hidden"]]
    hidden = [test for test in SUITE["tests"] if test["hidden"]]
    # The visible tests are over before the program sees a hidden word, so it cannot pass one on through them.
    run_tests(shown, scratch, results)
    statuses = [results.entry(test)["status"] for test in TESTS if not test["hidden"]]
    sentences = [f"Tests passed: {statuses.count('passed')} of {len(statuses)}." if shown else "Your code was accepted for testing."]
    if hidden:
        sentences.append(f"{len(TESTS) - len(statuses)} tests are hidden until the due date.")
    # From here on the summary stays as it is, whatever happens, since it would tell of the hidden tests.
    results.summary, results.not_run = " ".join(sentences), UNFINISHED
    results.save()
    run_tests(hidden, scratch, results)


def stop(*_):
    raise OutOfTime


def main(arguments):
    if len(arguments) > 1 or not Path(arguments[0] if arguments else "submission").is_dir():
        print(f"Name the folder that holds a submission.\n\n{__doc__}", file=sys.stderr)
        return 2
    if not IS_SANDBOXED:
        print(NOT_SANDBOXED, file=sys.stderr)
    private = [SOURCE]
    if not arguments:
        Path("results").mkdir(exist_ok=True)
        # The metadata holds the results of earlier submissions, hidden tests included.
        names = ("results", "submission", "submission_metadata.json")
        private += [Path(name).resolve() for name in names if Path(name).exists()]
        if SOURCE.parent == Path("/autograder"):
            private.insert(0, SOURCE.parent)
    results = Results(None if arguments else Path("results/results.json"))
    scratch = Path(tempfile.mkdtemp(prefix="hangman-")).resolve()
    # Gradescope gives no marks at all if its own time limit is reached, so the grader stops itself first.
    for number in (signal.SIGALRM, signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)
    signal.alarm(SUITE["secondsInAll"])
    try:
        shut_out(private)
        grade(Path(arguments[0] if arguments else "submission"), scratch, results)
    except CannotRun as error:
        results.summary = str(error)
    except OutOfTime:
        pass
    except Exception:
        traceback.print_exc()
        if results.summary == UNFINISHED:
            results.summary = "The autograder itself failed. Please tell the course staff."
    signal.alarm(0)
    results.save()
    shutil.rmtree(scratch, ignore_errors=True)
    if arguments:
        results.show()
    return int(bool(arguments) and not results.has_full_marks())


sys.exit(main(sys.argv[1:]))
`;
