"""A hall's standings, and a long term's tournaments. campus.py says how they are measured."""

import contextlib
import http.client
import random
import statistics
from pathlib import Path

import campus
import servers
from campus import Caller, Meter

GAMES = 50


def show(label: str, large: Meter, small: Meter) -> None:
    print(f"  {label:44}{large.median(label).total:10.2f} us  "
          f"{campus.ratio(large, small, label):7.2f} x small", flush=True)


class Contest:
    """A tournament whose entrants are all connected, and have a score."""

    def __init__(self, stack: contextlib.ExitStack, size: int) -> None:
        port = servers.free_port()
        server = stack.enter_context(servers.cornet(port))
        self.meter, self.chance = Meter(server), random.Random(1)
        self.id = server.ctl("tournament", "create", "yams-classic", f"games={GAMES}")["id"]
        server.ctl("tournament", "start", self.id)
        self.entrants = [Caller(stack, server) for _ in range(size)]
        campus.ask_all(self.entrants, lambda n: f"name Player-{n}")
        for line in f"join {self.id}", "play", "score chance", "resign":
            campus.ask_all(self.entrants, lambda _: line)
        self.projector = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        stack.callback(self.projector.close)

    def change_a_score(self) -> None:
        entrant = self.chance.choice(self.entrants)
        entrant.ask("play")
        entrant.ask("score chance")
        with self.meter.measure("the end of a game, with its grade"):
            entrant.ask("resign")

    def play_round(self) -> None:
        self.change_a_score()
        with self.meter.measure("standings"):
            self.chance.choice(self.entrants).ask("standings")
        self.change_a_score()
        with self.meter.measure("the projector's route"):
            self.projector.request("GET", f"/api/tournaments/{self.id}")
            if self.id.encode() not in self.projector.getresponse().read():
                raise SystemExit("the projector got no standings")


def standings(count: int = 301) -> None:
    """CPU a request, each after a score has changed: 3,000 entrants (large) against 300 (small)"""
    with contextlib.ExitStack() as stack:
        small, large = Contest(stack, 300), Contest(stack, 3000)
        for _ in range(count):
            small.play_round()
            large.play_round()
    for label in large.meter.costs:
        show(label, large.meter, small.meter)


def visit(meter: Meter, student: Caller) -> None:
    for label, line in (("login", campus.login(1)), ("play", "play yams-classic"),
                        ("a move", "reroll 1"), ("hint", "hint"), ("resign", "resign"),
                        ("standings", "standings"), ("homework", "homework"), ("logout", "logout")):
        with meter.measure(label):
            student.ask(line)


def term(count: int = 31) -> None:
    """CPU with 6,000 tournaments (large) against 600 (small), all played by one class of 30"""
    with servers.scratch() as folder, contextlib.ExitStack() as stack:
        databases = [Path(folder) / "small", Path(folder) / "large"]
        for database, size in zip(databases, (600, 6000)):
            campus.make_database(database, campus.GROUP_SIZE, size, homework=3)
        starts = [[campus.start_up(database).total / 1e6 for database in databases]
                  for _ in range(min(count, 5))]
        print(f"  {'start-up':44}{statistics.median(large for _, large in starts):10.2f} s   "
              f"{statistics.median(large / small for small, large in starts):7.2f} x small",
              flush=True)
        meters = [Meter(stack.enter_context(servers.cornet(database=each))) for each in databases]
        students = [Caller(stack, meter.server) for meter in meters]
        for _ in range(count):
            for meter, student in zip(meters, students):
                visit(meter, student)
        campus.rest(meters)
    for label in meters[0].costs:
        show(label, meters[1], meters[0])
