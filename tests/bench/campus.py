"""A school's database at any size, and what one request costs a server that is otherwise at rest.

The costs are CPU time, as Linux's scheduler counts it for each thread. So they leave out the disk's
waits and the machine's other work, and the loop's share bounds how long a request can hold it.
"""

import contextlib
import hashlib
import json
import random
import socket
import sqlite3
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import servers

CLASS = "Hall"
GROUP_SIZE = 30
MICROSECONDS_A_DAY = 86_400_000_000


class Cost(NamedTuple):
    """In microseconds."""
    loop: float
    total: float


def thread_times(server: servers.Running) -> list[float]:
    """Of the loop, the disk thread, then the coach's, in microseconds since the start. A thread's
    count is up to date only while it sleeps, so this waits."""
    threads = sorted(Path(f"/proc/{server.process.pid}/task").iterdir(),
                     key=lambda thread: thread.name != str(server.process.pid))
    while any((thread / "stat").read_text().rpartition(")")[2][1] != "S" for thread in threads):
        time.sleep(0.0001)
    return [int((thread / "schedstat").read_text().split()[0]) / 1000 for thread in threads]


def spent(server: servers.Running) -> Cost:
    times = thread_times(server)
    return Cost(times[0], sum(times))


class Meter:
    """The costs of what is done to one server, by label."""

    def __init__(self, server: servers.Running) -> None:
        self.server = server
        self.costs: dict[str, list[Cost]] = {}

    @contextlib.contextmanager
    def measure(self, label: str, requests: int = 1) -> Iterator[None]:
        before = spent(self.server)
        yield
        after = spent(self.server)
        self.costs.setdefault(label, []).append(Cost((after.loop - before.loop) / requests,
                                                     (after.total - before.total) / requests))

    def median(self, label: str) -> Cost:
        return Cost(statistics.median(cost.loop for cost in self.costs[label]),
                    statistics.median(cost.total for cost in self.costs[label]))


def rest(meters: list[Meter]) -> None:
    """Measures what the servers do unasked."""
    for _ in range(3):
        with contextlib.ExitStack() as stack:
            for meter in meters:
                stack.enter_context(meter.measure("a second at rest"))
            time.sleep(1)


def ratio(large: Meter, small: Meter, label: str) -> float:
    """The median of the ratios between two costs of the same round."""
    return statistics.median(a.total / b.total
                             for a, b in zip(large.costs[label], small.costs[label]))


class Caller:
    """A connection in JSON, to the game's port or to the admin's socket."""

    def __init__(self, stack: contextlib.ExitStack, server: servers.Running,
                 admin: bool = False) -> None:
        family = socket.AF_UNIX if admin else socket.AF_INET
        self.socket = stack.enter_context(socket.socket(family))
        self.socket.settimeout(60)
        self.socket.connect(f"{server.folder}/admin.sock" if admin else ("127.0.0.1", server.port))
        self.lines = stack.enter_context(self.socket.makefile("rb"))
        self.ask("mode json")

    def send(self, line: str) -> None:
        self.socket.sendall(line.encode() + b"\n")

    def reply(self) -> dict[str, Any]:
        for line in self.lines:
            if line.startswith(b'{"type":"error"'):
                raise SystemExit(line.decode())
            if line.startswith(b"{") and not line.startswith(b'{"type":"event"'):
                return json.loads(line)
        raise SystemExit("the server hung up")

    def ask(self, line: str) -> dict[str, Any]:
        self.send(line)
        return self.reply()

    def ask_in_text(self, line: str) -> None:
        """The change of mode is a small part of the cost."""
        self.send(f"mode text\n{line}\nmode json")
        self.reply()


def start_up(database: Path) -> Cost:
    with servers.cornet(database=database) as server, contextlib.ExitStack() as stack:
        Caller(stack, server)
        return spent(server)


def ask_all(callers: list[Caller], line: Callable[[int], str]) -> list[dict[str, Any]]:
    """At once. Each sends the line for its index."""
    for index, caller in enumerate(callers):
        caller.send(line(index))
    return [caller.reply() for caller in callers]


def login(player: int) -> str:
    return f"login {servers.stored_code(player)}"


def tournament_id(number: int) -> str:
    letters = "ABCDEFGHJK"
    return "".join(letters[int(digit)] for digit in f"{number:04}")


def insert(db: sqlite3.Connection, table: str, model: dict[str, Any],
           rows: list[dict[str, Any]]) -> None:
    """Each row is the model, but for what it says itself."""
    if rows:
        columns = list({**model, **rows[0]})
        db.executemany(
            f"INSERT INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})",
            ({**model, **row} for row in rows))


def take_models(db: sqlite3.Connection) -> dict[str, dict[str, Any]]:
    """Empties the tables, and gives a row of each."""
    db.row_factory = sqlite3.Row
    models = {}
    for table in "players", "tournaments", "entries", "games":
        models[table] = dict(db.execute(f"SELECT * FROM {table}").fetchone())
        db.execute(f"DELETE FROM {table}")
    for table in "move_log", "tallies":
        db.execute(f"DELETE FROM {table}")
    return models


def play_model(path: Path) -> None:
    """Leaves a database in which one player has played one tournament."""
    with servers.cornet() as server, contextlib.ExitStack() as stack:
        cup = server.ctl("tournament", "create", "yams-classic", "games=1")["id"]
        server.ctl("tournament", "start", cup)
        player = Caller(stack, server)
        player.ask("name Model")
        player.ask(f"join {cup}")
        for box in player.ask("play")["open"]:
            player.ask(f"score {box}")
        server.ctl("tournament", "end", cup)
        server.ctl("backup", path)


def add_players(db: sqlite3.Connection, model: dict[str, Any], students: int, others: int) -> None:
    """The students are players 1 and up, in groups G0 and up."""
    insert(db, "players", model, [
        {"id": n, "name": f"Player-{n}",
         "code_hash": hashlib.sha256(servers.stored_code(n).encode()).digest()}
        for n in range(1, students + others + 1)])
    insert(db, "students", {"class": CLASS, "seen": 1}, [
        {"player": n, "id": f"S{n}", "real_name": f"Élève N{n}", "email": f"s{n}@example.org",
         "grp": f"G{(n - 1) // GROUP_SIZE}"} for n in range(1, students + 1)])


def add_term(db: sqlite3.Connection, models: dict[str, dict[str, Any]], students: int,
             count: int, homework: int) -> None:
    """Each tournament was played by one group, in turn, and by player 1. The last are `homework`
    that is not due yet, and the others have ended."""
    chance = random.Random(1)
    due_at = time.time_ns() // 1000 + 7 * MICROSECONDS_A_DAY
    cups, entries, games = [], [], []
    for number in range(count):
        group, cup = number % (students // GROUP_SIZE), tournament_id(number)
        current = number >= count - homework
        cups.append({"id": cup, "created_at": number + 1, "class": CLASS, "grp": f"G{group}",
                     "state": "running" if current else "ended", "due_at": due_at * current})
        for player in sorted({1, *range(group * GROUP_SIZE + 1, (group + 1) * GROUP_SIZE + 1)}):
            at = len(entries) + 1
            entries.append({"tournament": cup, "player": player, "joined_at": at, "touched_at": at})
            games.append({"id": at, "tournament": cup, "player": player, "ended_at": at,
                          "skill": chance.uniform(100, 200)})
    for table, rows in ("tournaments", cups), ("entries", entries), ("games", games):
        insert(db, table, models[table], rows)


def make_database(path: Path, students: int, tournaments: int = 0, homework: int = 0,
                  others: int = 0) -> None:
    """Its rows are copies of those that a server wrote."""
    play_model(path)
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        models = take_models(db)
        add_players(db, models["players"], students, others)
        add_term(db, models, students, tournaments, homework)
