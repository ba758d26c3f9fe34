/** The adapter for a Python course. It needs Python 3.6 or later, and nothing else. */
import type { Preset } from './courses.ts';
import { pythonPlayer } from './python.ts';

const speaker = (
  preset: Preset,
) => String.raw`"""Speaks the line protocol for a module written to the interface of ${preset.name}.

With --check, it only finds the module and checks its syntax.
"""
import os
import sys
import traceback
from pathlib import Path

FILE = "${preset.className}.py"
HERE = Path(__file__).resolve()


${pythonPlayer(preset)}

def fail(message):
    print(message)
    sys.exit(1)


def find():
    """Of two files with the module's name, the nearer to the top counts."""
    paths = [path for path in Path.cwd().rglob(FILE) if path.name == FILE and path.is_file() and path != HERE]
    if not paths:
        fail(f"There is no file called {FILE}. Check its name, capitals included.")
    return min(paths, key=lambda path: (len(path.parts), path))


def check(path):
    try:
        compile(path.read_bytes(), FILE, "exec")
    except (SyntaxError, ValueError) as error:
        report = "".join(traceback.format_exception_only(type(error), error))
        fail(f"Python cannot read your code. It says:\n\n{report.rstrip()}")


def describe(error):
    """Names what the student's code raised, and its own line that was running."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(os.getcwd())]
    frames = [frame for frame in frames if Path(frame.filename) != HERE]
    if isinstance(error, AssertionError) and not frames:
        return str(error)
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    if isinstance(error, EOFError):
        return f"Your code asks for typed input{place}. Only the main program may, under if __name__ == '__main__'."
    return f"Your code raised {traceback.format_exception_only(type(error), error)[-1].strip():.200}{place}."


def speak(path):
    requests = open(os.dup(0), encoding="utf-8")
    answers = open(os.dup(1), "w", encoding="utf-8", errors="replace")
    # The student's code may print, read and close the standard streams as it likes.
    nothing = open(os.devnull, "r+", encoding="utf-8", errors="replace")
    for descriptor in range(3):
        os.dup2(nothing.fileno(), descriptor)
    nothing.close = lambda: None
    sys.stdout = sys.stderr = nothing
    if sys.platform == "linux":
        import resource

        # A list that grows without end then fails its own game, and not the machine.
        most = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (2**29 if most < 0 else min(most, 2**29), most))
    os.chdir(path.parent)
    sys.path[0] = os.getcwd()

    failure = "error No game has begun."
    for line in requests:
        request, *given = line.split() or [""]
        answer = failure
        try:
            if request == "game":
                words = [next(requests).strip() for _ in range(int(given[1]))]
                failure = None
                guess = start(words, int(given[0]))
            elif request == "guess" and not failure:
                answer = guess(given[0])
        except BaseException as error:
            answer = failure = f"error {describe(error)}"
        if request == "guess":
            print(" ".join(answer.splitlines()), file=answers, flush=True)
    # A thread that the student's code started must not keep the program running.
    os._exit(0)


(check if "--check" in sys.argv else speak)(find())
`;

export const pythonAdapter = (preset: Preset, folder: string) => ({
  files: { [`${folder}/adapter.py`]: speaker(preset) },
  build: `python3 ${folder}/adapter.py --check`,
  run: `python3 ${folder}/adapter.py`,
});
