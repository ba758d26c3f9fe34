export const SANDBOX = String.raw`"""Runs a student's commands without privileges, within limits, and ends every process that they start."""
import collections
import ctypes
import os
import pwd
import resource
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

IS_LINUX = sys.platform == "linux"
# Only root can become another user.
IS_SANDBOXED = os.geteuid() == 0
USER = pwd.getpwnam("nobody") if IS_SANDBOXED else None
PATH = "/usr/local/bin:/usr/bin:/bin" if IS_SANDBOXED else os.environ["PATH"]

# Limits count processor time, which a busy machine does not change. The clock only stops what escapes them.
CLOCK_SECONDS_FOR_EACH = 12
SECONDS_BETWEEN_LOOKS = 0.1
MOST_IDLE_LOOKS = 30 if IS_LINUX else 300
SECONDS_FOR_AN_ANSWER = 5
MOST_OUTPUT = 2**16
PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS, ADDR_NO_RANDOMIZE = 36, 38, 0x40000

if IS_LINUX:
    LIBC = ctypes.CDLL(None)
    # A process whose parent ends is then handed to us, so none can slip out of sight.
    LIBC.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


class Stopped(Exception):
    """There is no line to read. The argument is "ended", "loop", "time", "memory", "flood" or "idle"."""


def status_fields(path):
    """The fields of a process or thread that follow its name: its state, its parent, and so on."""
    try:
        return path.read_bytes().rpartition(b")")[2].split()
    except OSError:
        return []


def descendants():
    """The fields of every process below this one, by its id."""
    children = collections.defaultdict(dict)
    for name in os.listdir("/proc") if IS_LINUX else []:
        fields = name.isdigit() and status_fields(Path("/proc", name, "stat"))
        if fields:
            children[int(fields[1])][int(name)] = fields
    found, parents = {}, [os.getpid()]
    while parents:
        below = children.pop(parents.pop(), {})
        found.update(below)
        parents += below
    return found


def is_working(pid):
    """A thread that only waits for its turn on a busy machine is working too."""
    try:
        return any(status_fields(thread / "stat")[:1] in ([b"R"], [b"D"]) for thread in Path(f"/proc/{pid}/task").iterdir())
    except OSError:
        return True


def kill(pid):
    try:
        os.kill(pid, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):
        pass


def end_descendants():
    while True:
        try:
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        except ChildProcessError:
            return
        for pid in descendants():
            kill(pid)
        time.sleep(0.005)


def seconds_used():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def become_student():
    if IS_SANDBOXED:
        os.setgroups([])
        os.setgid(USER.pw_gid)
        os.setuid(USER.pw_uid)


def confine(seconds):
    def limit(kind, soft, hard):
        most = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, [value if most == resource.RLIM_INFINITY else min(value, most) for value in (soft, hard)])

    limit(resource.RLIMIT_CPU, seconds, seconds + 1)
    limit(resource.RLIMIT_FSIZE, 2**28, 2**28)
    limit(resource.RLIMIT_CORE, 0, 0)
    if IS_SANDBOXED:
        limit(resource.RLIMIT_NPROC, 512, 512)
    if IS_LINUX:
        LIBC.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        # Where the system allows it, a table that is ordered by addresses has the same order in every run.
        LIBC.personality(ADDR_NO_RANDOMIZE)
        try:
            # If memory runs out between two looks, the system ends this process and not the grader.
            Path("/proc/self/oom_score_adj").write_text("1000")
        except OSError:
            pass
    become_student()


def shut_out(paths):
    """Closes these files and folders to the student's user, and makes sure of it before any code is run."""
    if not IS_SANDBOXED:
        return
    for path in paths:
        path.chmod(path.stat().st_mode & 0o700)
        # Whoever may write in the folder above can put another file in this one's place.
        probe = 'test -r "$1" || test -w "$1" || { test -w "$2" && ! test -k "$2"; }'
        if subprocess.run(["/bin/sh", "-c", probe, "sh", path, path.parent], preexec_fn=become_student).returncode == 0:
            raise PermissionError(f"The user {USER.pw_name} can read or replace {path}.")


def hand_over(folder):
    if IS_SANDBOXED:
        for path in [folder, *folder.rglob("*")]:
            os.chown(path, USER.pw_uid, USER.pw_gid)


class Process:
    """A shell command that is given text and answers in lines. Only one may be open at a time."""

    def __init__(self, command, folder, seconds, megabytes):
        self.seconds, self.megabytes, self.folder = seconds, megabytes, folder
        self.unsent = self.unread = self.errors = b""
        self.used_before = seconds_used()
        self.deadline = time.monotonic() + seconds * CLOCK_SECONDS_FOR_EACH
        self.next_look = time.monotonic() + SECONDS_BETWEEN_LOOKS
        environment = {
            "PATH": PATH,
            "HOME": str(folder) if IS_SANDBOXED else str(Path.home()),
            "TMPDIR": str(folder),
            "LC_ALL": "C.UTF-8" if IS_LINUX else "en_US.UTF-8",
            "TZ": "UTC",
            "PYTHONHASHSEED": "0",
            "PERL_HASH_SEED": "0",
            "JAVA_TOOL_OPTIONS": "-Xmx320m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dfile.encoding=UTF-8",
        }
        self.child = subprocess.Popen(
            ["bash", "-c", "--", command], cwd=folder, env=environment, bufsize=0, start_new_session=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=lambda: confine(seconds),
        )
        os.set_blocking(self.child.stdin.fileno(), False)
        self.open = [self.child.stdout, self.child.stderr]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        kill(-self.child.pid)
        self.child.wait()
        end_descendants()
        for pipe in (self.child.stdin, self.child.stdout, self.child.stderr):
            pipe.close()

    def send(self, text):
        self.unsent += text.encode()

    def end_input(self):
        self.unsent = b""
        self.child.stdin.close()

    def exchange(self):
        """Moves whatever the pipes will take, so that neither side can block the other. Says if there was any."""
        writing = [self.child.stdin] if self.unsent else []
        readable, writable, _ = select.select(self.open, writing, [], SECONDS_BETWEEN_LOOKS if self.open else 0.005)
        if writable:
            try:
                self.unsent = self.unsent[self.child.stdin.write(self.unsent[:MOST_OUTPUT]) or 0:]
            except BrokenPipeError:
                self.unsent = b""
        for pipe in readable:
            data = pipe.read(MOST_OUTPUT)
            if not data:
                self.open.remove(pipe)
            elif pipe is self.child.stdout:
                self.unread += data
            else:
                self.errors = (self.errors + data)[-MOST_OUTPUT:]
        return bool(readable or writable)

    def look(self):
        """Enforces the limits over all of the command's processes. Returns their seconds, and whether all are asleep."""
        self.next_look = time.monotonic() + SECONDS_BETWEEN_LOOKS
        processes = descendants()
        used = sum(int(field) for fields in processes.values() for field in fields[11:15]) / os.sysconf("SC_CLK_TCK")
        if used > self.seconds or time.monotonic() > self.deadline:
            raise Stopped("time")
        if sum(int(fields[21]) for fields in processes.values()) * resource.getpagesize() > self.megabytes * 2**20:
            raise Stopped("memory")
        return used, not any(map(is_working, processes))

    def read_line(self, most_idle_looks=MOST_IDLE_LOOKS, seconds=SECONDS_FOR_AN_ANSWER):
        idle_looks, used_at_first = 0, None
        while b"\n" not in self.unread:
            if len(self.unread) > MOST_OUTPUT:
                raise Stopped("flood")
            has_ended = self.child.poll() is not None
            has_moved = self.exchange()
            if has_ended and not has_moved:
                if not self.unread:
                    raise Stopped("time" if seconds_used() - self.used_before > 0.95 * self.seconds else "ended")
                self.unread += b"\n"
            elif time.monotonic() >= self.next_look:
                used, is_idle = self.look()
                idle_looks += is_idle
                used_at_first = used if used_at_first is None else used_at_first
                if used - used_at_first > seconds:
                    raise Stopped("loop")
                if idle_looks > most_idle_looks:
                    raise Stopped("idle")
        line, _, self.unread = self.unread.partition(b"\n")
        return self.decoded(line).strip()

    def decoded(self, output):
        """The scratch folder has another name in each run, and it means nothing to the student."""
        return output.decode(errors="replace").replace(f"{self.folder}/", "").replace("\0", "?")
`;
