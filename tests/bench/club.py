"""What a full lobby makes others wait, and what the club's boards and profiles cost by size."""

import contextlib
import itertools
import random
import sqlite3
import statistics
import time
from pathlib import Path

import campus
import servers
from campus import Caller, Meter

LOBBY = 5000
REGULARS, THEIR_GAMES = 20, 20
LOOKS = "top yams rating", "top yams daily", "profile", "profile Player-5000"
REPEATS = 10

# Each is held to --rate, so several take turns.
PROBES, PROBE_PAUSE = 10, 0.0002
# The lobby hears of a table at the next tick.
PROBE_SECONDS = 1.3


def play_model(path: Path) -> None:
    """Leaves a database with a daily game and a ranked one, both graded."""
    with servers.cornet() as server, contextlib.ExitStack() as stack:
        player = Caller(stack, server)
        player.ask("name Model")
        for line in "daily yams", "play yams":
            for box in player.ask(line)["open"]:
                player.ask(f"score {box}")
        while not (player.ask("top yams daily")["rows"] and player.ask("top yams")["rows"]):
            time.sleep(0.01)
        server.ctl("backup", path)


def make_database(path: Path, model: Path, players: int) -> None:
    """Each has a rating, today's game and one more. The first REGULARS have THEIR_GAMES."""
    path.write_bytes(model.read_bytes())
    chance, everyone = random.Random(1), range(1, players + 1)
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.row_factory = sqlite3.Row
        player = dict(db.execute("SELECT * FROM players").fetchone())
        daily, ranked = map(dict, db.execute("SELECT * FROM games ORDER BY id"))
        for table in "players", "games", "move_log", "tallies", "played":
            db.execute(f"DELETE FROM {table}")
        campus.add_players(db, player, 0, players)
        ids = itertools.count(1)
        regulars = list(range(1, REGULARS + 1)) * (THEIR_GAMES - 1)
        for game, owners in (daily, everyone), (ranked, [*everyone, *regulars]):
            campus.insert(db, "games", game, [
                {"id": number, "stamp": number, "player": n, "skill": chance.uniform(20, 60)}
                for n, number in zip(owners, ids)])
        db.execute("INSERT INTO played SELECT player, 0, rules, count(*) FROM games GROUP BY 1")
        db.executemany("INSERT INTO ratings VALUES (?, 0, 'yams', ?, 80, 0.06, 10, ?)",
                       ((n, chance.gauss(1500, 200), daily["ended_at"]) for n in everyone))


def longest_wait(probes: list[Caller]) -> float:
    """In ms, of the requests that are sent one after the other for PROBE_SECONDS."""
    longest, end = 0.0, time.monotonic() + PROBE_SECONDS
    for probe in itertools.cycle(probes):
        if (start := time.monotonic()) > end:
            break
        probe.ask("mode json")
        longest = max(longest, time.monotonic() - start)
        time.sleep(PROBE_PAUSE)
    return longest * 1000


def lobby(database: Path, count: int) -> None:
    with servers.cornet(database=database) as server, contextlib.ExitStack() as stack:
        people = [Caller(stack, server) for _ in range(LOBBY)]
        probes = [Caller(stack, server) for _ in range(PROBES)]
        campus.ask_all(people, lambda n: campus.login(1 + n))
        campus.ask_all(people, lambda _: "lobby")
        # Each line, with what the lobby hears of it.
        acts = {"who": b"", "chat " + "x" * 200: b'"chat"', "table yams": b'"opened"'}
        waits: dict[str, list[float]] = {line: [] for line in acts}
        for speaker in people[1:1 + count]:
            for line, news in acts.items():
                speaker.send(line)
                waits[line].append(longest_wait(probes))
                speaker.reply()
                for listener in people[0], people[-1]:
                    while news and news not in listener.lines.readline():
                        pass
    for label, each in zip(("with nothing to tell", "a line of chat", "an open table"),
                           waits.values()):
        print(f"  longest wait, {label:30}{statistics.median(each):10.2f} ms"
              f"   worst round {max(each):.2f}", flush=True)


def looks(databases: list[Path], count: int) -> None:
    with contextlib.ExitStack() as stack:
        meters = [Meter(stack.enter_context(servers.cornet(database=each))) for each in databases]
        crowds = [[Caller(stack, meter.server) for _ in range(REGULARS)] for meter in meters]
        for crowd in crowds:
            campus.ask_all(crowd, lambda n: campus.login(1 + n))
            campus.ask_all(crowd, lambda _: "profile")
        for _, line, (meter, crowd) in itertools.product(range(count), LOOKS, zip(meters, crowds)):
            with meter.measure(line, REGULARS * REPEATS):
                for _ in range(REPEATS):
                    assert campus.ask_all(crowd, lambda _: line)[0]["rows"]
    small, large = meters
    for line in LOOKS:
        print(f"  CPU, {line:39}{large.median(line).total:10.2f} us"
              f"{campus.ratio(large, small, line):9.2f} x small", flush=True)


def club(count: int = 5) -> None:
    """5,000 in the lobby; then 100,000 players (large), against a tenth of that (small)"""
    with servers.scratch() as folder:
        model, small, large = (Path(folder) / name for name in ("model", "small", "large"))
        play_model(model)
        make_database(small, model, 10000)
        make_database(large, model, 100000)
        lobby(small, count)
        looks([small, large], 3 * count)
