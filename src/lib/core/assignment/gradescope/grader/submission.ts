export const SUBMISSION = String.raw`"""Copies a submission, as students upload them, to the folder in which it is built."""
import os
import re
import shutil
from fnmatch import fnmatchcase
from pathlib import Path

CLUTTER = {"__MACOSX", "__pycache__", "CMakeFiles", "CMakeCache.txt"}
BUILT_SUFFIXES = {".o", ".obj", ".class", ".pyc", ".gch", ".pch", ".exe"}
# How a program begins on Linux and on a Mac.
PROGRAM_MARKS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
IMPLIED_FILES = {"make": "[Mm]akefile", "cmake": "CMakeLists.txt", "cargo": "Cargo.toml", "go": "go.mod"}
MOST_FILES, MOST_MEGABYTES = 5000, 200


class CannotRun(Exception):
    """The submission cannot play any game. The message is for the student."""


def beginning(path, size):
    with open(path, "rb") as file:
        return file.read(size)


def files_in(folder):
    """Leaves out links, since the grader would follow one to a file that the student may not read."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in CLUTTER and name[0] != "."]
        paths = [Path(parent, name) for name in names if name not in CLUTTER and name[0] != "."]
        found += [path.relative_to(folder) for path in paths if path.is_file() and not path.is_symlink()]
    return sorted(found)


def is_built(path):
    """An old build could stand in for code that has changed since, or that no longer compiles."""
    return path.suffix in BUILT_SUFFIXES or beginning(path, 4) in PROGRAM_MARKS


def names_in(text):
    return {re.sub(r"^\./", "", name) for name in re.findall(r"[\w.*/+-]+", text)}


def project_folder(files, commands, course_code):
    """The folder that has most of the files that the commands name, or else that the course's own code names."""
    in_commands = names_in(commands)
    in_commands |= {IMPLIED_FILES[name] for name in in_commands if name in IMPLIED_FILES}
    in_code = names_in(course_code) | set(re.findall(r"\w+", course_code))
    below = {Path(): []}
    for path in files:
        for folder in path.parents:
            below.setdefault(folder, []).append(path.relative_to(folder))

    def fit(folder):
        paths = below[folder]
        named = sum(
            any(fnmatchcase(str(path), name) and len(path.parts) == name.count("/") + 1 for path in paths)
            for name in in_commands if re.search(r"\w", name)
        )
        used = sum(str(path) in in_code or str(path.with_suffix("")) in in_code for path in paths)
        # With nothing else to go by, pass through the folders that only wrap the whole submission.
        wraps_all = len(paths) == len(files)
        return named, used, wraps_all, len(folder.parts) if wraps_all else -len(folder.parts)

    return max(below, key=fit)


def copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    target.chmod(0o755 if beginning(source, 2) == b"#!" or os.access(source, os.X_OK) else 0o644)


def stage(submission, course, scratch, commands):
    """Fills the scratch folder, and names the student's files in it. With no commands to go by, it copies them all."""
    files = [path for path in files_in(submission) if not is_built(submission / path)]
    if not files:
        raise CannotRun("Your submission has no source code. Upload the files that you wrote, not a compiled program.")
    if len(files) > MOST_FILES or sum((submission / path).stat().st_size for path in files) > MOST_MEGABYTES * 2**20:
        raise CannotRun(f"Your submission has over {MOST_FILES} files or {MOST_MEGABYTES} MB. Upload only your code.")
    own = files_in(course)
    own_names = {str(path).lower() for path in own}
    course_code = " ".join(beginning(course / path, 2**16).decode(errors="replace") for path in own)
    # A file that the course replaces is no sign of where the student's work is.
    students = [path for path in files if path.name.lower() not in own_names]
    folder = project_folder(students, commands, course_code) if commands else Path()
    taken = own_names | {str(parent).lower() for path in own for parent in path.parents}
    kept = []
    for path in (path.relative_to(folder) for path in files if folder in path.parents):
        if str(path).lower() not in taken and not any(str(parent).lower() in own_names for parent in path.parents):
            copy(submission / folder / path, scratch / path)
            kept.append(str(folder / path))
    for path in own:
        copy(course / path, scratch / path)
    return kept
`;
