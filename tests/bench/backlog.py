"""What grading Mastermind costs, and how long a class waits for its marks behind a backlog.

Thirty programs play 60 games each, then a class of 30 plays 10 each. Every game is seeded random
guesses, which are the dearest to grade. A server is then started on those games with none graded:
the whole backlog is there at once, and the coach knows nothing yet. The times run from its start to
a tournament's last grade. grading.c has the method of the CPU figures.
"""

import contextlib
import random
import sqlite3
import statistics
import subprocess
import time
from pathlib import Path

import servers
from audience import Player, connect

ENTRANTS = 30
TRIES = 10


def play_round(players: list[Player], chance: random.Random) -> None:
    """One game each. Guesses that follow a win are refused, and `mode` marks the end."""
    for player in players:
        guesses = ("guess " + "".join(chance.choices("123456", k=4)) for _ in range(TRIES))
        player.socket.sendall("\n".join(["play", *guesses, "mode json\n"]).encode())
    for player in players:
        next(line for line in player.lines if line.startswith(b'{"type":"hello"'))


def play_tournament(server: servers.Running, name: str, games: int) -> str:
    cup: str = server.ctl("tournament", "create", "mastermind", f"games={games}")["id"]
    chance = random.Random(name)
    with contextlib.ExitStack() as stack:
        players = [Player(connect(stack, server.port), f"{name}-{n}") for n in range(ENTRANTS)]
        for player in players:
            player.ask(f"join {cup}")
        server.ctl("tournament", "start", cup)
        for _ in range(games):
            play_round(players, chance)
    return cup


def wait_for_marks(database: Path, *cups: str) -> list[float]:
    """The seconds until each tournament is graded, when only those await the coach."""
    with contextlib.closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE games SET skill = 0")
        for cup in cups:
            db.execute("UPDATE games SET skill = NULL WHERE tournament = ?", (cup,))
    waits = []
    with servers.cornet(database=database) as server:
        start = time.monotonic() - server.started_in
        for cup in cups:
            while server.ctl("tournament", "show", cup)["ungraded"] > 0:
                time.sleep(0.005)
            waits.append(time.monotonic() - start)
    return waits


def grading(count: int = 7) -> None:
    """Mastermind: CPU a grade over 1,800 games; then a class's 300 grades, behind 1,800 others"""
    subprocess.run([servers.BUILD / "tests/bench/grading"], check=True)
    with servers.scratch() as folder:
        database = Path(folder) / "played"
        with servers.cornet() as server:
            programs = play_tournament(server, "Program", 60)
            lesson = play_tournament(server, "Student", 10)
            server.ctl("backup", database)
        rounds = [wait_for_marks(database, lesson) + wait_for_marks(database, lesson, programs)
                  for _ in range(count)]
    for column, label in enumerate(("the class's marks, alone", "the same, behind the programs",
                                    "the programs' marks")):
        wait = statistics.median(each[column] for each in rounds)
        ratio = statistics.median(each[column] / each[0] for each in rounds)
        print(f"  {label:44}{wait:10.2f} s   {ratio:7.2f} x alone", flush=True)
