#!/usr/bin/env python3
"""Plays random people through every door of a scratch server, and stops at the first fault.

A run is a series of terms. In each, people and an admin do as they please. Then all leave, the
server's clock jumps until everything has ended, and each stored game is compared with what its
player was shown. The first half of the terms have crashes. The others share one process, whose heap
must level off. The seed fixes each one's dice, but not the order in which they reach the server.
"""

from __future__ import annotations

import argparse
import collections
import contextlib
import http.client
import itertools
import json
import os
import pty
import random
import re
import select
import shutil
import signal
import socket
import struct
import subprocess
import sys
import tempfile
import termios
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from fcntl import ioctl
from pathlib import Path
from typing import Any

Reply = dict[str, Any]

HOST = "127.0.0.1"
PEOPLE = 20
THINK_SECONDS = 0.25
PATIENCE_SECONDS = 300  # only a fault waits so long
HEAP_SLACK = 256 << 10
PRIVATE = "Zyxwv"  # in every real name, email and reason for a mark
SWAP_CODES = ("6543", "3456")  # chosen by each seat of a swap, and never guessed

# In these lines, (a|b) is one or the other, and {word} is filled in by Actor.draw.
RULES = "(mastermind|mastermind|mastermind-2x2x2|mastermind-3x3x4|yams)"
CUP = "pairing=(swiss|knockout) style=(race|race|swap|turns) clock=(2|5|30) break=(0|1|3)"
STARTS = ("play", "(play {rules}|daily (mastermind|yams))", "play tournament={tournament}",
          *("join {tournament}", "join {table}", "(join|start)") * 3, "(retry|rematch|rematch)",
          "duel( {name}|| {rules})", "(watch {table}|lobby|leave)",
          "table {rules} style=(turns|race|swap) seats=(2|2|3|4) clock=(1|3|60)(||| house=easy)",
          "(cup {rules} " + CUP + "|standings|homework|marks)")
ASIDES = ("chat hello {name}", "(hint|review|replay|history|resign|decline|tables|who|show)",
          "leave( {tournament}|)", "invite {name}", "(mute|unmute) {name}", "profile {name}",
          "top {rules} (skill|total|best|rating|daily)", "standings {tournament}", "watch {name}",
          "(lang en|lang fr|charset ascii|charset utf8|color on|help|daily|marks|lobby)", *STARTS)
ORDERS = ("tournament (start|start|start|resume|resume|resume|show) {tournament}",) * 8 + (
    "tournament create {rules} games=(1|2) minutes=(10s|30s) title=T{serial}( class={class}|)"
    "( deals=same| coach=on||)", "tournament create {rules} " + CUP + "( class={class}||)",
    "tournament create {rules} games=2 due={due} attempts=(1|2) class={class} title=T{serial}",
    "tournament (pause|freeze|reveal|lock|unlock|unlock|debrief|end) {tournament}",
    "tournament (remove|admit|admit|games) {tournament} {name}", "(mute|unmute|unmute) {name}",
    "tournament (extend {tournament} 5s|due {tournament} {due})( {name}|)", "say Listen",
    "tournament (create makeup={tournament}|rename {tournament} T{serial}|delete {tournament})",
    "class mark {name} {tournament} (12.5|0|excused|auto) reason=" + PRIVATE,
    "class (time {name} 50%|move {name} G1|show {class})", "(table close|table|table) {table}",
    "(stats|who|players|blocks|player {name})")


class Fault(Exception):
    """The server broke a promise."""


def check(truth: object, *why: object) -> None:
    if not truth:
        raise Fault(*why)


def walk(value: Any) -> Iterator[Reply]:
    """Every object in a JSON value."""
    if isinstance(value, dict):
        yield value
    for part in value.values() if isinstance(value, dict) else value:
        if isinstance(part, (dict, list)):
            yield from walk(part)


def check_nothing_early(message: Any) -> None:
    for part in walk(message):
        check(part.get("status") != "playing" or not part.get("secret"), "a secret is shown", part)
        if "seats" not in part or part["style"] == "turns" or part["state"] == "ended":
            continue
        for place, game in enumerate(seat["game"] or {} for seat in part["seats"]):
            check(not game.get("secret") or (place, game["status"]) == (part["you"], "won"),
                  "a table's secret is shown", part)
            check(place == part["you"] or not (
                any(guess["code"] for guess in game.get("guesses", ())) or game.get("dice")
                or len(game.get("sheet", ())) >= part["round"]), "a rival's draws are shown", part)


def follows(game: Reply, old: Reply) -> bool:
    """Whether a game still has all that was shown of it."""
    if game["rules"] != old["rules"] or old["status"] not in ("playing", game["status"]):
        return False
    if "guesses" in old:
        return bool(game["guesses"][:len(old["guesses"])] == old["guesses"])
    if game["sheet"] == old["sheet"] and game.get("dice") and old.get("dice"):
        return bool(game["rerolls"] < old["rerolls"]
                    or (game["rerolls"], game["dice"]) == (old["rerolls"], old["dice"]))
    return bool(old["sheet"].items() <= game["sheet"].items())


class Stream:
    """A socket or a pseudo-terminal. `hear` is given all that comes."""

    def __init__(self, fd: int, hear: Callable[[bytes], None], end: bytes = b"\n") -> None:
        self.fd, self.hear, self.end, self.pending = fd, hear, end, b""
        self.shown = b""  # as text, since the last `play`

    def read_through(self, pattern: bytes) -> bytes:
        poll, silence = select.poll(), 0
        poll.register(self.fd, select.POLLIN)
        deadline = time.monotonic() + 4 * PATIENCE_SECONDS  # events must not hide a lost reply
        while not (match := re.search(pattern, self.pending)):
            check(silence < PATIENCE_SECONDS and time.monotonic() < deadline,
                  "no answer", pattern, self.pending[-600:])
            if not poll.poll(1000):
                silence += 1
            elif data := os.read(self.fd, 1 << 16):
                self.pending += data
            else:
                raise ConnectionError(self.pending[-600:])
        data, self.pending = self.pending[:match.end()], self.pending[match.end():]
        self.hear(data)
        return data

    def send(self, line: str) -> None:
        os.write(self.fd, line.encode() + self.end)

    def to_json(self) -> Stream:
        self.send("mode json")
        self.shown += self.read_through(rb'\{"type":"hello".*\n')
        return self

    def ask(self, line: str) -> Reply:
        self.send(line)
        deadline = time.monotonic() + 4 * PATIENCE_SECONDS
        while True:
            data = self.read_through(rb'\{"type".*\n')
            reply: Reply = json.loads(data[data.index(b'{"type"'):])
            check_nothing_early(reply)
            if reply["type"] != "event":
                return reply
            check(time.monotonic() < deadline, "no answer", line)


class Session:
    """A browser's lines and long polls. It may lose any connection, and then asks again."""

    def __init__(self, soak: Soak, address: str) -> None:
        self.soak, self.port, self.sequence, self.open = soak, soak.ports["http"], 0, True
        self.headers = {"X-Cornet-Session": "new", "X-Forwarded-For": address}
        self.headers["X-Cornet-Session"] = self.post("session", "en")["token"]
        soak.spawn(self.poll)

    def post(self, route: str, body: str, sequence: int = 0) -> Any:
        headers = self.headers | ({"X-Cornet-Sequence": str(sequence)} if sequence else {})
        for tries_left in (2, 1, 0):
            link = http.client.HTTPConnection(HOST, self.port, timeout=PATIENCE_SECONDS)
            try:
                link.request("POST", f"/api/{route}", body.encode(), headers)
                answer = link.getresponse()
                data = answer.read()
                break
            except (ConnectionError, http.client.HTTPException) as error:
                if not tries_left:
                    raise ConnectionError from error
            finally:
                link.close()
        if answer.status in (403, 410):  # blocked, or too slow for its events
            raise EOFError
        check(answer.status == 200, route, body, answer.status, data)
        self.soak.hear(data)
        check_nothing_early(message := json.loads(data))
        return message

    def poll(self) -> None:
        with contextlib.suppress(ConnectionError, EOFError):
            while self.open:
                self.post("events", "")
                time.sleep(THINK_SECONDS)

    def ask(self, line: str) -> Reply:
        self.sequence += 1
        reply: Reply = self.post("line", line, self.sequence)
        if self.sequence % 16 == 0:
            check(self.post("line", line, self.sequence) == reply, "a retry differs", line)
        return reply


class Actor:
    def __init__(self, soak: Soak, name: str) -> None:
        self.soak, self.name, self.chance = soak, name, random.Random(f"{soak.seed} {name}")
        self.shocks: list[bool] = []  # each reason to lose a link, and whether it still holds

    def draw(self, *lines: str) -> str:
        soak, choice = self.soak, self.chance.choice
        line = choice(lines).replace("{rules}", RULES)
        while "(" in line:
            line = re.sub(r"\(([^()]*)\)", lambda match: str(choice(match[1].split("|"))), line)
        words: dict[str, object] = {
            "name": choice(soak.people).name, "table": choice(soak.tables or ["NONE"]),
            "tournament": choice(soak.tournaments or ["NONE"]), "class": f"C{soak.term}",
            "serial": next(soak.serial), "due": time.strftime("%FT%T", time.gmtime(
                time.time() + soak.ahead + choice((15, 40, 86400))))}
        return line.format_map(words)

    def ask(self, link: Stream | Session, line: str) -> Reply:
        self.soak.note(self.name, line)
        reply = link.ask(line)
        self.soak.note(self.name, "  " + json.dumps(reply)[:400], reply["type"])
        check(reply.get("code") not in ("storage", "unknown_command"), line, reply)
        return reply

    def live(self) -> None:
        while not self.soak.leaving.is_set():
            calm = 0 if any(self.shocks[-1:]) else len(self.shocks) + 1
            try:
                with contextlib.ExitStack() as cleanup:
                    self.visit(cleanup)
            except EOFError:
                self.soak.counts["sessions ended"] += 1
            except OSError as error:
                check(calm != len(self.shocks) + 1 and not isinstance(error, TimeoutError),
                      self.name, "lost a link for no reason", error)
            self.soak.leaving.wait(self.chance.uniform(0.1, 1.5))

    def visit(self, cleanup: contextlib.ExitStack) -> None:
        raise NotImplementedError


class Admin(Actor):
    def connect(self, cleanup: contextlib.ExitStack) -> Stream:
        sock = cleanup.enter_context(socket.socket(socket.AF_UNIX))
        folder = os.open(self.soak.folder / "data", os.O_RDONLY)  # its path may be too long
        cleanup.callback(os.close, folder)
        sock.connect(f"/proc/self/fd/{folder}/admin.sock")
        return Stream(sock.fileno(), lambda data: None).to_json()

    def look(self, link: Stream) -> list[Reply]:
        """The tournaments that have not ended."""
        rows = [row for row in self.ask(link, "tournament list")["rows"] if row["state"] != "ended"]
        self.soak.tournaments = [row["id"] for row in rows]
        self.soak.tables = [row["id"] for row in self.ask(link, "tables")["rows"]]
        return rows

    def visit(self, cleanup: contextlib.ExitStack) -> None:
        link = self.connect(cleanup)
        while not self.soak.leaving.wait(THINK_SECONDS):
            line = self.draw(*ORDERS)
            if len(self.look(link)) > 6 and "create" in line:
                continue
            if line.startswith(("tournament delete", "table close")):
                self.soak.erased.add(line.split()[-1])
            reply = self.ask(link, line)
            check(not reply.get("seed") or reply["state"] == "ended", "a seed is shown", reply)
            if self.chance.random() < 0.05:
                person = self.chance.choice(self.soak.people)
                verb = self.draw("(kick|ban|block|forget)")
                person.forgotten |= verb == "forget"
                with self.soak.shock(person):
                    self.ask(link, f"{verb} {person.name}" + " for=1s" * (verb == "block"))
                    self.ask(link, f"unban {person.name}")


class Person(Actor):
    def __init__(self, soak: Soak, name: str, code: str = "") -> None:
        super().__init__(soak, name)
        self.code, self.forgotten, self.stored = code, False, False
        self.games: dict[int, Reply] = {}  # as they were last shown
        self.versions: dict[str, int] = {}

    def connect(self, door: str, cleanup: contextlib.ExitStack) -> Stream | Session:
        soak = self.soak
        if door == "web":
            session = Session(soak, f"192.0.2.{self.chance.randrange(256)}")
            cleanup.callback(setattr, session, "open", False)
            return session
        if door == "ssh":
            master, slave = pty.openpty()
            cleanup.callback(os.close, master)
            with open(slave, "rb", 0) as terminal:
                ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
                options = ("PubkeyAuthentication=no", "StrictHostKeyChecking=no", "LogLevel=ERROR",
                           "UserKnownHostsFile=/dev/null", "KexAlgorithms=curve25519-sha256")
                ssh = cleanup.enter_context(subprocess.Popen(
                    ["ssh", "-F/dev/null", "-tt", "-enone", f"-p{soak.ports['ssh']}",
                     *(f"-o{option}" for option in options), f"soak@{HOST}"], stdin=terminal,
                    stdout=terminal, stderr=terminal, env={**os.environ, "TERM": "xterm"}))
            cleanup.callback(ssh.kill)
            link = Stream(master, soak.hear, b"\r")
        else:
            sock = cleanup.enter_context(socket.create_connection((HOST, soak.ports["port"])))
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            link = Stream(sock.fileno(), soak.hear, b"\r\n" if door == "telnet" else b"\n")
        if door == "telnet":
            link.send("who")
            link.read_through(rb"\xff\xfd\x1f")
            size = bytes((0, self.chance.choice((80, 170)), 0, self.chance.choice((24, 50))))
            os.write(link.fd, b"\xff\xfb\x1f\xff\xfa\x1f" + size + b"\xff\xf0\xff\xfc\x18")
        if door in ("telnet", "ssh"):
            link.read_through(rb" Cornet \| ")
        return link.to_json()

    def log_in(self, link: Stream | Session) -> bool:
        if not self.code:
            self.name = f"P{next(self.soak.serial)}"
        reply = self.ask(link, f"login {self.code}" if self.code else f"name {self.name}")
        if reply["type"] == "player":
            self.code = reply.get("code", self.code)
        elif reply["code"] == "bad_code":
            check(self.forgotten, self.name, "is lost")
            self.code, self.forgotten, self.games = "", False, {}
        return bool(reply["type"] == "player")

    def see(self, link: Stream | Session, line: str) -> Reply:
        """Asks, and compares the reply with what was shown before."""
        game = reply = self.ask(link, line)
        if reply["type"] == "table":
            check(reply["version"] >= self.versions.get(reply["id"], 0), "a version fell", reply)
            self.versions[reply["id"]] = reply["version"]
            game = reply["you"] is not None and reply["seats"][reply["you"]]["game"] or {}
            if reply["state"] == "ended" and game.get("status") == "playing":
                return reply  # the game may since have gone on alone
        if self.stored and "family" in game:
            old = self.games.get(game["id"], game)
            check(follows(game, old), self.name, "lost a move", old, game)
            self.games[game["id"]] = game
        return reply

    def choose(self, game: Reply, table: Reply) -> str:
        chance, awaited = self.chance, self.name in table.get("waiting_for", ())
        if chance.random() < 0.1:
            return self.draw(*ASIDES)
        if awaited and table["style"] == "swap" and not table["seats"][0]["game"]:
            return "secret " + (SWAP_CODES[table["you"]] if table["rules"] == "mastermind"
                                else self.draw("(12|21|123|311)"))
        if game.get("status") != "playing" or (game.get("table") and not awaited):
            return self.draw(*STARTS, *("standings",) * 20 * (table.get("state") == "running"))
        if "pegs" in game:
            return "guess " + "".join(chance.choices("12345"[:game["colors"]], k=game["pegs"]))
        if not game["open"] or game["rerolls"] and chance.random() < 0.3:
            return self.draw("reroll (1|2 3|4 5|all)")
        return f"score {chance.choice(list(game['open']))}"

    def visit(self, cleanup: contextlib.ExitStack) -> None:
        """A terminal plays in text, and goes to JSON in between to see where it stands."""
        door = self.draw("(json|nc|telnet|ssh|web)")
        link, self.stored = self.connect(door, cleanup), self.chance.random() < 0.9
        if self.stored and not self.log_in(link):
            return
        hidden = ""  # the swap that was running at the last look
        while not self.soak.leaving.is_set():
            game, table = self.see(link, "show"), self.see(link, "table")
            line, pause = self.choose(game, table), self.chance.uniform(0, 2 * THINK_SECONDS)
            self.soak.counts[door] += 1
            if isinstance(link, Stream):
                swap = (table.get("style"), table.get("state")) == ("swap", "running")
                if swap and hidden == table["id"] and table["you"] is not None:
                    text = re.sub(rb"\x1b\[[\d;]*m|\{.*", b"", link.shown)
                    text = re.sub(rb"\b[1-6]( [1-6]){4}\b", b"", text)  # another game's five dice
                    code = " +".join(SWAP_CODES[1 - table["you"]]).encode()
                    check(not re.search(code, text), "a secret is on the screen", text)
                hidden, link.shown = table["id"] if swap else "", b""
            if self.chance.random() < 0.015:
                self.soak.note(self.name, line, "dropped links")
                if isinstance(link, Stream):
                    link.send(self.draw(line, "quit"))
                return
            if isinstance(link, Session) or door == "json":
                self.see(link, line)
                time.sleep(pause)
                continue
            self.soak.note(self.name, f"{line} ({door})", "text")
            for typed in ("mode text", line):
                if door != "nc" and typed == line and self.chance.random() < 0.2:
                    typed = self.draw("(\x1b[A|\x1b[B|\x1b[C|\x1b[D| |\x1b[5~|\x0c)") * 2 + typed
                link.send(typed)
                link.shown += link.read_through(rb"> ")
            time.sleep(pause)
            link.to_json()

    def audit(self) -> None:
        """With no table or tournament left, ends the open games and replays all that were shown."""
        with contextlib.ExitStack() as cleanup:
            link, self.stored = self.connect("json", cleanup), True
            if not self.log_in(link):
                return
            for _ in range(100):
                if self.see(link, "show").get("status") == "playing":
                    self.see(link, "resign")
                else:
                    break
            for key, old in list(self.games.items()):
                reply = self.see(link, f"replay {key}")
                check(reply["type"] == "game" or {old.get("table"), old["tournament"]}
                      & self.soak.erased, self.name, "lost a game", old, reply)
                self.soak.counts["games audited"] += 1
        self.games, self.versions = {}, {}


class Soak:
    def __init__(self, build: Path, seed: int) -> None:
        self.build, self.seed, self.term, self.ahead = build, seed, 0, 0
        self.folder = Path(tempfile.mkdtemp(prefix="soak-", dir=build))
        self.serial, self.leaving = itertools.count(), threading.Event()
        self.counts: collections.Counter[str] = collections.Counter()
        self.recent: collections.deque[str] = collections.deque(maxlen=50000)
        self.faults: list[str] = []
        self.tables: list[str] = []
        self.tournaments: list[str] = []
        self.erased: set[str] = set()
        self.hashes: set[bytes] = set()  # whatever looked like a seed, on a public door
        self.admin = Admin(self, "admin")
        self.people = [Person(self, f"P{next(self.serial)}") for _ in range(PEOPLE)]
        self.ports = {"port": 0, "http": 0, "ssh": 0}
        self.start()

    def note(self, who: str, what: str, kind: str = "") -> None:
        self.recent.append(f"{time.time() % 1000:.3f} {who} {what}\n")
        if kind:
            self.counts[kind if kind in ("dropped links", "crashes") else "requests"] += 1

    def hear(self, data: bytes) -> None:
        check(PRIVATE.encode() not in data, "something private is shown", data)
        self.hashes.update(re.findall(rb"[0-9a-f]{64}", data))

    def spawn(self, work: Callable[[], None]) -> threading.Thread:
        def guarded() -> None:
            try:
                work()
            except Exception:
                self.faults.append(traceback.format_exc())
                self.leaving.set()
        thread = threading.Thread(target=guarded, daemon=True)
        thread.start()
        return thread

    @contextlib.contextmanager
    def shock(self, *actors: Actor) -> Iterator[None]:
        """Excuses the links that these lose to what the block does."""
        for actor in actors:
            actor.shocks.append(True)
        try:
            yield
        finally:
            for actor in actors:
                actor.shocks.append(False)

    def start(self) -> None:
        """Standard input sets the server's clock, as tests/support/clock.c describes."""
        self.clock, theirs = socket.socketpair()
        self.clock.settimeout(PATIENCE_SECONDS)
        self.clock.sendall(struct.pack("q", self.ahead * 10**6))
        with theirs, open(self.folder / "server.log", "ab") as log:
            self.server = subprocess.Popen(
                [f"{self.build}/tests/support/cornetd-clock", "--data", f"{self.folder}/data",
                 *f"--bind {HOST} --proxy {HOST} --port 0 --http-port 0 --idle-timeout 0".split()],
                stdin=theirs.fileno(), stdout=subprocess.PIPE, stderr=log,
                env={**os.environ, "TZ": "UTC", "LC_ALL": "C"})
        assert self.server.stdout
        banner = Stream(self.server.stdout.fileno(), lambda data: None).read_through(rb"ready .*\n")
        ports = re.findall(rb"(?:port|http)=(\d+)", banner)
        self.ports = dict(zip(("ssh", "port", "http"), map(int, ports)))

    def stop(self, how: signal.Signals) -> None:
        self.server.send_signal(how)
        self.server.communicate(timeout=PATIENCE_SECONDS)
        self.clock.close()
        check(self.server.returncode == (-how if how == signal.SIGKILL else 0), "the server failed")

    def advance(self, seconds: int) -> None:
        self.ahead += seconds
        self.clock.sendall(struct.pack("q", seconds * 10**6))
        check(self.clock.recv(1), "the server failed")

    def heap(self) -> int:
        self.clock.sendall(struct.pack("q", -1))
        return int(struct.unpack("q", self.clock.recv(8))[0])

    def ctl(self, *words: str | Path) -> str:
        done = subprocess.run([self.build / "cornetctl", "--data", self.folder / "data", *words],
                              capture_output=True, text=True, stdin=subprocess.DEVNULL)
        check(done.returncode == 0, words, done.stdout, done.stderr)
        return done.stdout

    def play(self, seconds: float, crashes: int) -> None:
        self.term += 1
        roster = self.folder / "class.csv"
        roster.write_text("id,last name,first name,email\n" + "".join(
            f"{n},{PRIVATE},Kid{n},{PRIVATE}{n}@example.org\n"
            for n in itertools.islice(self.serial, PEOPLE // 2)))
        new = json.loads(self.ctl("--json", "class", "import", f"C{self.term}", roster))["students"]
        self.people[PEOPLE // 2:] = [Person(self, each["name"], each["code"]) for each in new]
        self.leaving.clear()
        threads = [self.spawn(actor.live) for actor in (self.admin, *self.people)]
        chance = random.Random(f"{self.seed} {self.term}")
        for left in range(crashes, -1, -1):
            if not self.leaving.wait(seconds / (crashes + 1) * chance.uniform(0.5, 1.5)) and left:
                with self.shock(self.admin, *self.people):
                    self.note("", "CRASH", "crashes")
                    self.stop(signal.SIGKILL)
                    self.start()
        self.leaving.set()
        for thread in threads:
            thread.join()
        check(not self.faults, "see above")

    def settle(self, admin: Stream) -> None:
        def ask(line: str) -> Reply:
            return self.admin.ask(admin, line)
        for turn in itertools.count():
            rows = self.admin.look(admin)
            if not rows and ask("stats")["tables"] == 0:
                break
            check(turn < 10 * PATIENCE_SECONDS, "these never end", rows, self.tables)
            for row in rows:
                if row["state"] == "paused":
                    ask(f"tournament resume {row['id']}")
                elif row["state"] == "open" and "code" in ask(f"tournament start {row['id']}"):
                    ask(f"tournament end {row['id']}")
            self.advance(min(2 ** (4 + turn), 6 * 3600))
            time.sleep(0.1)
        self.advance(86400)  # which opens the daily games to `replay`
        for person in self.people:
            ask(f"unban {person.name}")
            person.audit()
        for number, row in enumerate(ask("tournament list")["rows"]):
            seed = ask(f"tournament show {row['id']}")["seed"]
            check(seed.encode() not in self.hashes, "a seed was shown", row)
            if number % 4 == 0:
                export = self.folder / "export.json"
                export.write_text(self.ctl("tournament", "export", row["id"], "format=json"))
                self.ctl("verify", export)
            ask(f"tournament delete {row['id']}")
        ask(f"class forget C{self.term}")
        for person in self.people[PEOPLE // 2:]:
            ask(f"forget {person.name}")  # who may have taken a new name
        self.advance(86400)
        self.hashes.clear()

    def run(self, minutes: int) -> None:
        began, heaps = time.monotonic(), []
        while (spent := (time.monotonic() - began) / 60) < minutes:
            rough = spent < minutes / 2
            self.play(min(12 * minutes, 45), crashes=rough * min(minutes, 3))
            with contextlib.ExitStack() as cleanup:
                self.settle(self.admin.connect(cleanup))
            heaps += [self.heap()] * (not rough)
            print(f"term {self.term}, {(time.monotonic() - began) / 60:.1f} min:",
                  f"{self.counts['requests']} requests, heap {self.heap() >> 10} kB", flush=True)
        self.stop(signal.SIGTERM)  # at which LeakSanitizer looks
        print(*(f"{count} {what}" for what, count in sorted(self.counts.items())), sep=", ")
        third = len(heaps) // 3  # the first fills the caches
        if third < 3:
            print("The run was too short to tell whether the heap levels off.")
        else:
            check(min(heaps[-third:]) < max(heaps[:-third]) + HEAP_SLACK, "the heap grows", heaps)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build with tests/support/cornetd-clock")
    parser.add_argument("minutes", type=int, nargs="?", default=10, choices=range(1, 1441),
                        metavar="MINUTES")
    options = parser.parse_args()
    seed = int(os.environ.get("CORNET_SEED", random.randrange(10**6)))
    print(f"CORNET_SEED={seed}", flush=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    soak = Soak(options.build.resolve(), seed)
    try:
        soak.run(options.minutes)
    except (Exception, KeyboardInterrupt):
        (soak.folder / "requests.log").write_text("".join(soak.recent.copy()))
        log = (soak.folder / "server.log").read_text(errors="replace").splitlines(keepends=True)
        print(*log[-60:], *soak.faults[:1], traceback.format_exc(), sep="", file=sys.stderr)
        print(f"The data, the log and the last requests are in {soak.folder}", file=sys.stderr)
        return 1
    finally:
        soak.server.kill()
    shutil.rmtree(soak.folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
