"""What a teacher's largest files cost, against those of a tenth of the size.

For the JSON export, one program plays 1,000 games of Yam's in a tournament where all get the same
deals. Its games are then copied for the other entrants, so that each one verifies. Memory is a
process's peak resident set, and time is its CPU.
"""

import contextlib
import os
import re
import sqlite3
import statistics
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

import campus
import servers
from audience import Player, connect

GAMES = 1000
PROGRAMS = 300


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def play_game(player: Player) -> None:
    """Rolls again as often as the rules allow, which makes the longest export."""
    game = player.ask("play")
    while game["status"] == "playing":
        best = max(game["open"], key=game["open"].get)
        game = player.ask("reroll 1 2" if game["rerolls"] else f"score {best}")


def play_tournament(database: Path) -> str:
    with servers.serve(servers.BUILD / "cornetd", "--bind", "127.0.0.1", "--port", "PORT", "--data",
                       "FOLDER", "--http-port", "off", "--rate", 0) as server, \
            contextlib.ExitStack() as stack:
        cup: str = server.ctl("tournament", "create", "yams", f"games={GAMES}", "deals=same",
                              "entrants=bots")["id"]
        player = Player(connect(stack, server.port), "Program")
        player.ask(f"login {player.code} as=bot")
        player.ask(f"join {cup}")
        server.ctl("tournament", "start", cup)
        for _ in range(GAMES):
            play_game(player)
        if server.ctl("tournament", "show", cup)["state"] != "ended":
            server.ctl("tournament", "end", cup)
        server.ctl("tournament", "export", cup)
        server.ctl("backup", database)
    return cup


def copy_rows(db: sqlite3.Connection, table: str, where: str, **changes: str) -> None:
    """Once for each `n` of the table `copies`, with these columns set to SQL expressions."""
    columns = (changes.get(row[1], row[1]) for row in db.execute(f"PRAGMA table_info({table})"))
    db.execute(f"INSERT INTO {table} SELECT {', '.join(columns)}"
               f" FROM {table} CROSS JOIN copies WHERE {where}")


def add_entrants(database: Path, numbers: range) -> None:
    with contextlib.closing(sqlite3.connect(database)) as db, db:
        db.execute("CREATE TEMP TABLE copies (n)")
        db.executemany("INSERT INTO copies VALUES (?)", zip(numbers))
        copy_rows(db, "players", "id = 1", id="n", name="name || '-' || n",
                  code_hash="CAST(printf('%032d', n) AS BLOB)")
        copy_rows(db, "entries", "player = 1", player="n")
        copy_rows(db, "games", "player = 1", id="NULL", player="n")


def peak_memory(pid: int) -> float:
    """In MiB; 0 once the process has ended."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def run_ctl(*words: object) -> Cost:
    """The peak that wait4 gives would be at least that of this Python, which forked it."""
    peak = 0.0
    with subprocess.Popen([servers.BUILD / "cornetctl", *map(str, words)],
                          stdout=subprocess.DEVNULL) as process:
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            peak = max(peak, peak_memory(process.pid))
            time.sleep(0.002)
    if ended[1] != 0:
        raise SystemExit(f"cornetctl failed: {words}")
    return Cost(ended[2].ru_utime + ended[2].ru_stime, peak)


def show(small: list[list[float]], large: list[list[float]], size: str,
         *columns: tuple[str, str]) -> None:
    for column, (label, unit) in enumerate(columns):
        few, many = (statistics.median(row[column] for row in rows) for rows in (small, large))
        print(f"  {label:44}{many:10.2f} {unit:4}{few:10.2f} for {size}", flush=True)


def measure(database: Path, cup: str) -> list[float]:
    file = database.with_name("export.json")
    with servers.cornet(database=database) as server:
        before = peak_memory(server.process.pid)
        written = run_ctl("--data", server.folder, "tournament", "export", cup, "format=json",
                          f"file={file}")
        growth = peak_memory(server.process.pid) - before
    return [file.stat().st_size / 2**20, *written, growth, *run_ctl("verify", file)]


def export(count: int = 1) -> None:
    """The JSON export of 300 programs x 1,000 games, against that of 30"""
    with servers.scratch() as folder:
        database = Path(folder) / "played"
        cup = play_tournament(database)
        add_entrants(database, range(2, PROGRAMS // 10 + 1))
        small = [measure(database, cup) for _ in range(count)]
        add_entrants(database, range(PROGRAMS // 10 + 1, PROGRAMS + 1))
        large = [measure(database, cup) for _ in range(count)]
    show(small, large, "30", ("the file", "MiB"), ("export, CPU", "s"), ("export, memory", "MiB"),
         ("the server's peak grows by", "MiB"), ("verify, CPU", "s"), ("verify, memory", "MiB"))


def measure_class(database: Path, students: int) -> list[float]:
    """The longest requests of a gradebook are the first, and that of player 1, who was at all."""
    names = database.with_name("list.csv")
    names.write_text("id,name,email\n" + "".join(
        f"T{n},Élève M{n},t{n}@example.org\n" for n in range(students)), encoding="utf-8")
    with servers.cornet(database=database) as server, contextlib.ExitStack() as stack:
        meter, admin = campus.Meter(server), campus.Caller(stack, server, admin=True)
        for line in f".gradebook {campus.CLASS}", ".results 1":
            with meter.measure("gradebook"):
                admin.ask(line)
        book = run_ctl("--data", server.folder, "class", "export", campus.CLASS,
                       f"file={database.with_name('book.csv')}")
        listed = run_ctl("--data", server.folder, "class", "import", "New", names)
    return [max(cost.loop for cost in meter.costs["gradebook"]) / 1000, *book, listed.seconds]


def gradebook(count: int = 3) -> None:
    """A class of 3,000 with 500 tournaments, each for 30 of them, against a class of 300"""
    sizes = []
    with servers.scratch() as folder:
        for students in 300, 3000:
            database = Path(folder) / str(students)
            campus.make_database(database, students, 500)
            sizes.append([measure_class(database, students) for _ in range(count)])
    show(sizes[0], sizes[1], "300", ("the longest hold of the loop", "ms"),
         ("class export, CPU", "s"), ("class export, memory", "MiB"),
         ("class import of as many, CPU", "s"))
