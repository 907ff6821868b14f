"""Runs the real programs, and talks to them over real sockets.

CORNETD and CORNETCTL name the programs under test, and CORNETD_CLOCK the server of clock.c, which
may be left out. `make check` sets all three; to run one folder by hand:

    CORNETD=build/cornetd CORNETCTL=build/cornetctl python3 -m pytest tests/games/yams
"""

import contextlib
import json
import os
import re
import resource
import select
import shutil
import signal
import socket
import struct
import subprocess
import time
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parents[1]
CORNETD = os.path.abspath(os.environ.get("CORNETD", "cornetd"))
CORNETCTL = os.path.abspath(os.environ.get("CORNETCTL", "cornetctl"))
CORNETD_CLOCK = os.environ.get("CORNETD_CLOCK")

# Only a failing test waits this long, so it can allow for sanitizers on a busy machine.
TIMEOUT = float(os.environ.get("CORNET_TEST_TIMEOUT", 60))

LOCAL_OPTIONS = ("--bind", "127.0.0.1", "--port", "0", "--http-port", "off", "--ssh-port", "off")
READY = re.compile(rb"^ready port=(\d+) http=(\d+|off)\n", re.MULTILINE)
SANITIZER_REPORT = re.compile(r"Sanitizer|runtime error:")


def skip(reason):
    """Gives up on a test that this machine cannot run, unless CORNET_NO_SKIP=1 forbids it."""
    if os.environ.get("CORNET_NO_SKIP") == "1":
        pytest.fail(reason)
    pytest.skip(reason)


def need_tool(name):
    """The path of an outside program, without which the test is skipped."""
    return shutil.which(name) or skip(f"{name} is not installed")


def environment(changes=None):
    """The C locale, and nothing that could lead a program to the user's own data."""
    hidden = ("LC_", "LANG", "XDG_", "CORNET_DATA", "HOME")
    kept = {key: value for key, value in os.environ.items() if not key.startswith(hidden)}
    return {**kept, "LANG": "C", **{key: str(value) for key, value in (changes or {}).items()}}


def run(*command, env=None, input="", **settings):
    """Runs a program to its end. The result has `returncode`, `stdout` and `stderr`."""
    result = subprocess.run(
        [str(word) for word in command], env=environment(env), input=input, capture_output=True,
        encoding="utf-8", timeout=TIMEOUT, check=False, **settings)
    assert not SANITIZER_REPORT.search(result.stderr), result.stderr
    return result


def limited(limits):
    """A `preexec_fn` that sets resource limits, both soft and hard."""
    def apply():
        for kind, value in limits.items():
            resource.setrlimit(kind, (value, value))

    return apply if limits else None


def wait_until(condition):
    """Polls for a change that no output announces, such as the server noticing a hang-up."""
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)


def assert_fields(reply, **fields):
    """Replies may gain fields, so tests name those that they are about."""
    assert {key: reply.get(key, "(missing)") for key in fields} == fields, reply


def assert_in_order(text, *parts):
    assert re.search(".*".join(map(re.escape, parts)), text, re.DOTALL), text


def recorded_games():
    lines = (TESTS / "data" / "games.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines if not line.startswith("#")]


class Connection:
    """A socket, and what has been received on it but not yet read."""

    def __init__(self, sock):
        self.socket = sock
        self.pending = b""

    def send(self, *lines):
        """Sends each str or bytes with a line end, all in one write."""
        encoded = (line.encode() if isinstance(line, str) else line for line in lines)
        self.socket.sendall(b"".join(line + b"\n" for line in encoded))

    def receive(self):
        """Waits for more bytes. False at the end of the stream."""
        try:
            data = self.socket.recv(65536)
        except ConnectionResetError:
            return False
        except socket.timeout:
            pytest.fail(f"the server went silent after {self.pending[-2000:]!r}")
        self.pending += data
        return data != b""

    def read_through(self, pattern):
        """The bytes up to the end of the first match of a regular expression."""
        while not (match := re.search(pattern, self.pending)):
            assert self.receive(), f"closed before {pattern!r}, after {self.pending[-2000:]!r}"
        data, self.pending = self.pending[:match.end()], self.pending[match.end():]
        return data

    def read_to_end(self):
        """All the bytes that come before the server closes."""
        while self.receive():
            pass
        data, self.pending = self.pending, b""
        return data

    def close(self):
        self.socket.close()


class TextClient(Connection):
    """A person at a terminal. A screen is all the text up to and including the next prompt."""

    def __init__(self, sock):
        super().__init__(sock)
        self.greeting = self.screen()

    def screen(self):
        return self.read_through(rb"> \Z").decode()

    def ask(self, line):
        self.send(line)
        return self.screen()

    def wait_for(self, text):
        """Everything up to the prompt that follows `text`."""
        return self.read_through(re.escape(text.encode())).decode() + self.screen()

    def script(self, *lines):
        """Types all the lines and ends its input, as a pipe would. Returns all that was shown."""
        self.send(*lines)
        self.socket.shutdown(socket.SHUT_WR)
        return self.read_to_end().decode()


class JsonClient(Connection):
    """A program. Events are set aside in `events`, so that replies match requests."""

    def __init__(self, sock):
        super().__init__(sock)
        self.events = []
        self.code = None
        self.send("mode json")
        self.read_through(rb"(?m)^(?=\{)")
        self.hello = self.reply()
        assert self.hello["type"] == "hello", self.hello

    def read_object(self):
        line = self.read_through(rb"\n")
        assert line.isascii() and line.endswith(b"}\n"), line
        return json.loads(line)

    def reply(self):
        while (message := self.read_object())["type"] == "event":
            self.events.append(message)
        return message

    def ask(self, line):
        self.send(line)
        return self.reply()

    def do(self, *lines):
        """Asks each line in turn, none of which may be refused. Returns the last reply."""
        for line in lines:
            reply = self.ask(line)
            assert reply["type"] != "error", (line, reply)
        return reply

    def refusal(self, line):
        """The code of the error that the line must get."""
        reply = self.ask(line)
        assert reply["type"] == "error" and reply["message"], (line, reply)
        return reply["code"]

    def event(self, kind):
        """Takes the oldest event of that kind, waiting for one if need be."""
        while not (found := [event for event in self.events if event["event"] == kind]):
            message = self.read_object()
            assert message["type"] == "event", message
            self.events.append(message)
        self.events.remove(found[0])
        return found[0]


class RealClock:
    """The clock of cornetd itself, which nothing can move: a test can only wait for it."""

    LONGEST_WAIT = 15
    program = CORNETD

    def attach(self):
        return contextlib.nullcontext(subprocess.DEVNULL)

    def detach(self):
        pass

    def advance(self, seconds):
        if seconds > self.LONGEST_WAIT:
            skip("CORNETD_CLOCK is not set, and the wait would be long")
        time.sleep(seconds)


class FakeClock:
    """The other end of clock.c. It stays ahead from one process to the next."""

    def __init__(self):
        self.program = os.path.abspath(CORNETD_CLOCK)
        self.ahead = 0
        self.socket = None

    def attach(self):
        """The standard input of a new process."""
        self.socket, theirs = socket.socketpair()
        self.socket.settimeout(TIMEOUT)
        self.send(self.ahead)
        return theirs

    def detach(self):
        self.socket.close()
        self.socket = None

    def send(self, seconds):
        self.socket.sendall(struct.pack("q", round(seconds * 1e6)))

    def advance(self, seconds):
        self.ahead += seconds
        if self.socket is not None:
            self.send(seconds)
            assert self.socket.recv(1), "the server ended as its clock moved"


def tell_to_end(process, how):
    """gcc 12's ThreadSanitizer loses a signal that comes as a thread first blocks, so there it is
    sent again."""
    process.send_signal(how)
    if os.environ.get("CORNET_TSAN"):
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.send_signal(how)


class Server:
    """A cornetd on the loopback interface, with its data and its log in `folder`."""

    def __init__(self, folder, *options, env=None, data="data", limits=None, clock=False):
        """`data` is relative to `folder`; with None, the environment chooses. `advance` needs
        `clock`, which the fixtures set for a test that is marked `pytest.mark.clock`."""
        folder.mkdir(parents=True, exist_ok=True)
        self.data = None if data is None else folder / data
        self.log_path = folder / "stderr.log"
        self.options = options
        self.env = env
        self.limits = limits
        self.may_advance = clock
        self.clock = FakeClock() if clock and CORNETD_CLOCK else RealClock()
        self.process = self.port = self.http_port = self.banner = None
        self.connections = []

    def command(self):
        data = () if self.data is None else ("--data", self.data)
        return [str(word) for word in (self.clock.program, *LOCAL_OPTIONS, *data, *self.options)]

    def start(self):
        with self.log_path.open("ab") as log, self.clock.attach() as stdin:
            self.process = subprocess.Popen(
                self.command(), env=environment(self.env), stdin=stdin,
                stdout=subprocess.PIPE, stderr=log, bufsize=0, preexec_fn=limited(self.limits))
        output = b""
        while not (ready := READY.search(output)):
            assert select.select([self.process.stdout], [], [], TIMEOUT)[0], self.log()
            data = self.process.stdout.read(4096)
            assert data, f"cornetd did not start: {self.log()}"
            output += data
        self.banner = output.decode()
        self.port = int(ready[1])
        ssh = re.search(r"(?m)^ssh port=(\d+) fingerprint=(\S+)$", self.banner)
        self.ssh_port, self.fingerprint = ssh.groups() if ssh else (None, None)
        self.http_port = None if ready[2] == b"off" else int(ready[2])
        return self

    def log(self):
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    def wait(self):
        """The exit status of a server that has been told to end."""
        process, self.process = self.process, None
        with process:
            try:
                return process.wait(TIMEOUT)
            finally:
                process.kill()
                self.clock.detach()

    def stop(self, how=signal.SIGTERM):
        tell_to_end(self.process, how)
        assert self.wait() == 0, self.log()

    def kill(self):
        self.process.kill()
        assert self.wait() == -signal.SIGKILL, self.log()

    @contextlib.contextmanager
    def paused(self):
        """Holds the server still, so that it finds all that the block sends at one wake-up."""
        self.process.send_signal(signal.SIGSTOP)
        os.waitpid(self.process.pid, os.WUNTRACED)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def advance(self, seconds):
        """Moves the date and every timer forward in one step, as time in which the server ran.
        What falls due has run on return, though what it stores may not be on disk yet."""
        assert self.may_advance, "mark the test with pytest.mark.clock"
        assert seconds >= 0
        self.clock.advance(seconds)

    def restart(self):
        """Stops the server if it runs, and starts it on the same data and a new port."""
        if self.process is not None:
            self.stop()
        return self.start()

    def close(self):
        for connection in self.connections:
            connection.close()
        if self.process is not None:
            self.stop()
        assert not SANITIZER_REPORT.search(self.log()), self.log()

    def connect(self):
        """A bare socket on the game port."""
        sock = socket.create_connection(("127.0.0.1", self.port), TIMEOUT)
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.connections.append(sock)
        return sock

    def connect_admin(self):
        """A bare socket on admin.sock, reached through a descriptor since its path may be long."""
        sock = socket.socket(socket.AF_UNIX)
        sock.settimeout(TIMEOUT)
        self.connections.append(sock)
        folder = os.open(self.data, os.O_RDONLY)
        try:
            sock.connect(f"/proc/self/fd/{folder}/admin.sock")
        finally:
            os.close(folder)
        return sock

    def text(self):
        return TextClient(self.connect())

    def json(self):
        return JsonClient(self.connect())

    def admin(self):
        return JsonClient(self.connect_admin())

    def player(self, name):
        """A JSON client that has taken a name. Its `code` logs in again."""
        client = self.json()
        client.code = client.do(f"name {name}")["code"]
        return client

    def login(self, code, *options):
        client = self.json()
        client.do(" ".join(("login", code, *options)))
        client.code = code
        return client

    def ctl(self, *words, **settings):
        """Runs cornetctl against this server, as `run` does."""
        return run(CORNETCTL, "--data", self.data, *words, **settings)


def finish_game(client, game):
    """Plays a game to its end by the simplest legal moves, and returns the last reply."""
    while game["status"] == "playing":
        if game["family"] == "yams":
            game = client.do("score " + max(game["open"], key=game["open"].get))
        else:
            game = client.do("guess " + "1" * game["pegs"])
    return game


def play_game(client, rules="yams"):
    """Starts a game and finishes it."""
    return finish_game(client, client.do(f"play {rules}"))
