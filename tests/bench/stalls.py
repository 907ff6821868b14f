"""How long other people's moves wait while the admin erases, copies or imports.

The school has a class of 3,000, 12,000 other players, 500 tournaments and 300,000 games. The class
owns 180,000 of the games, and 30,000 are those of its largest tournament. Start-up empties the move
log, so play fills it again before the last two rows. One shows checkpoints and pruning. The list
that is imported has 10,000 students. In the rows with a *, a class of 3,000 is connected.

While a command runs, a player makes a move every 3 ms or so, and another thread syncs a small
file on the same disk as often. A wait *beyond the disk* is a move's time, less the longest part of
it during which one of those syncs was waiting too.
"""

import contextlib
import functools
import itertools
import os
import sqlite3
import statistics
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import campus
import servers
from audience import Player, connect

STUDENTS = 3000
LONGEST_LIST = 10000
OTHERS = 12000
TOURNAMENTS = 500
LOGGED_MOVES = 400000

Span = tuple[float, float]


def command(server: servers.Running, *words: object) -> None:
    """Without parsing the answer, which would hold up this program's other threads."""
    subprocess.run([servers.BUILD / "cornetctl", "--data", server.folder, "--json",
                    *map(str, words)], check=True, input=b"", capture_output=True)


def write_list(path: Path, count: int) -> None:
    def word(number: int) -> str:
        return "".join("bcdfglmnpr"[int(digit)] + "a" for digit in f"{number:04}").title()

    rows = (f"{n},{word(n)},{word(n * 7 % count)},s{n}@example.org\n" for n in range(count))
    path.write_text("id,last name,first name,email\n" + "".join(rows))


def copy_tournament(db: sqlite3.Connection) -> list[str]:
    """Real ids have no 0, so these are free."""
    cups = [f"0{n:03}" for n in range(1, TOURNAMENTS)]
    db.execute("CREATE TEMP TABLE model AS SELECT * FROM tournaments")
    for cup in cups:
        db.execute("UPDATE model SET id = ?, created_at = created_at + 1", (cup,))
        db.execute("INSERT INTO tournaments SELECT * FROM model")
    return cups


def add_term(db: sqlite3.Connection, largest: str) -> None:
    """All the students play the largest, and 30 play each other one: ten games each."""
    cups = copy_tournament(db)
    students = [player for player, in db.execute("SELECT player FROM students")]
    entries = [(largest, player) for player in students] + [
        (cup, students[(30 * n + k) % STUDENTS]) for n, cup in enumerate(cups) for k in range(30)]
    db.execute("UPDATE tournaments SET state = 'ended'")
    db.executemany("INSERT INTO entries (tournament, player, joined_at, seated, extra, removed,"
                   " touched_at) VALUES (?, ?, 1, 0, 0, 0, 1)", entries)
    db.execute(
        "INSERT INTO games (player, bot, rules, seed, deal, moves, status, score, ranked, ended_at,"
        " stamp, tournament, number, skill) SELECT entries.player, 0, rules, seed, deal, moves,"
        " status, score, 0, ended_at, stamp, entries.tournament, id, 0.5 FROM entries"
        " JOIN games ON id <= 10 ORDER BY entries.tournament, id")


def make_school(database: Path, students: Path) -> str:
    """Returns the id of the largest tournament."""
    others = database.with_name("others")
    servers.make_database(others, OTHERS)
    with servers.cornet(database=others) as server:
        command(server, "class", "import", "Hall", students)
        cup: str = server.ctl(
            "tournament", "create", "yams-classic", "games=10", "class=Hall")["id"]
        server.ctl("backup", database)
    with contextlib.closing(sqlite3.connect(database)) as db, db:
        add_term(db, cup)
    return cup


@contextlib.contextmanager
def repeating(action: Callable[[], object]) -> Iterator[list[Span]]:
    """Gives the start and end of each call."""
    spans: list[Span] = []
    stop = threading.Event()

    def repeat() -> None:
        while not stop.wait(0.003):
            start = time.monotonic()
            action()
            spans.append((start, time.monotonic()))

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield spans
    finally:
        stop.set()
        thread.join()


def beyond_disk(move: Span, syncs: list[Span]) -> float:
    shared = max(min(move[1], end) - max(move[0], start) for start, end in syncs)
    return move[1] - move[0] - max(shared, 0)


def watch(server: servers.Running, action: Callable[[], object]) -> tuple[float, float, float]:
    """The action's time, the longest wait of a move, and the longest beyond the disk."""
    with contextlib.ExitStack() as stack:
        player = Player(connect(stack, server.port), f"Mover-{time.monotonic_ns() % 10**9}")
        probe = stack.enter_context(open(Path(server.folder) / "probe", "wb", buffering=0))
        script = itertools.cycle(("play yams", "reroll 1", "reroll 2", "resign"))

        def sync() -> None:
            os.pwrite(probe.fileno(), bytes(4096), 0)
            os.fdatasync(probe.fileno())

        with repeating(lambda: player.ask(next(script))) as moves, repeating(sync) as syncs:
            time.sleep(0.05)
            start = time.monotonic()
            action()
            taken = time.monotonic() - start
            time.sleep(0.05)
    slowest = sorted(moves, key=lambda span: span[0] - span[1])[:50]
    return taken, slowest[0][1] - slowest[0][0], max(beyond_disk(move, syncs) for move in slowest)


def fill_log(server: servers.Running) -> None:
    with server.load("yams", 1000, "-n") as load:
        moves = 0
        while moves < LOGGED_MOVES * 1.1:  # the last move of a game is not logged
            moves += load.run(1)["rate"]


def one_round(database: Path, students: Path, cup: str) -> dict[str, tuple[float, float, float]]:
    copy = database.with_name("copy")
    commands = {"backup": ("backup", copy),
                "class import": ("class", "import", "New", students),
                "class import, again": ("class", "import", "New", students),
                "tournament delete": ("tournament", "delete", cup),
                "forget": ("forget", "Player-7777")}
    with servers.cornet(database=database) as server:
        results = {"nothing": watch(server, lambda: time.sleep(1))}
        for label, words in commands.items():
            results[label] = watch(server, functools.partial(command, server, *words))
    copy.unlink()
    with servers.cornet(database=database) as server:
        fill_log(server)
        with server.load("yams", 1000, "-l", 10, "-r", 10000) as load:
            results["10,000 moves a second"] = watch(server, lambda: load.run(3))
        results["class forget"] = watch(server, lambda: command(server, "class", "forget", "Hall"))
    return results


def hall_round(database: Path) -> dict[str, tuple[float, float, float]]:
    """The whole class is connected, and in a lesson."""
    with servers.cornet(database=database) as server, contextlib.ExitStack() as stack:
        students = [campus.Caller(stack, server) for _ in range(STUDENTS)]
        campus.ask_all(students, lambda n: campus.login(1 + n))
        cup = server.ctl("tournament", "create", "yams-classic", "class=Hall", "minutes=60")["id"]
        campus.ask_all(students, lambda _: f"join {cup}")
        results = {}
        for line in ("tournament start {}", "tournament pause {}", "tournament resume {}",
                     "say Hello", "tournament end {}", "class reissue Hall"):
            if "pause" in line:
                campus.ask_all(students, lambda _: "play")
            campus.thread_times(server)  # which waits for the coach
            results[line.removesuffix(" {}") + " *"] = watch(
                server, functools.partial(command, server, *line.format(cup).split()))
    return results


def forget(count: int = 3) -> None:
    """Others' moves during the admin's heavy commands, with 300,000 games stored"""
    with servers.scratch() as folder:
        database, students = Path(folder) / "school", Path(folder) / "students.csv"
        write_list(students, STUDENTS)
        cup = make_school(database, students)
        write_list(students, LONGEST_LIST)
        hall = Path(folder) / "hall"
        campus.make_database(hall, STUDENTS)
        rounds = [one_round(database, students, cup) | hall_round(hall) for _ in range(count)]
    for label in rounds[0]:
        taken, longest, beyond = zip(*(each[label] for each in rounds))
        print(f"  {label:24}takes {statistics.median(taken):5.2f} s; longest wait"
              f"{statistics.median(longest) * 1000:6.0f} ms, beyond the disk"
              f"{statistics.median(beyond) * 1000:6.0f} ms   worst round {max(beyond) * 1000:.0f}",
              flush=True)
