"""What the draw of a large cup's round, and the opening of its tables, make others wait."""

import contextlib
import random
import statistics

import campus
import servers
from campus import Caller
from club import PROBES, longest_wait

ENTRANTS = 1000
DRAWN_SHARE = 0.2


def settle(players: dict[str, Caller], pairs: list[list[str]], chance: random.Random) -> None:
    """In a race, the same guesses make a draw. At the other tables, one side resigns."""
    level = [pair for pair in pairs if chance.random() < DRAWN_SHARE]
    guessers = [players[name] for pair in level for name in pair]
    while guessers:
        games = campus.ask_all(guessers, lambda _: "guess 11")
        guessers = [each for each, game in zip(guessers, games) if game["status"] == "playing"]
    losers = [players[chance.choice(pair)] for pair in pairs if pair not in level]
    campus.ask_all(losers, lambda _: "resign")


def draws(options: str, rounds: int) -> list[float]:
    """The longest wait around each draw, in ms."""
    with servers.cornet() as server, contextlib.ExitStack() as stack:
        admin, chance = Caller(stack, server, admin=True), random.Random(1)
        probes = [Caller(stack, server) for _ in range(PROBES)]
        people = [Caller(stack, server) for _ in range(ENTRANTS)]
        names = [reply["name"] for reply in campus.ask_all(people, lambda n: f"name P{n}")]
        cup = admin.ask(f"tournament create mastermind-2x2x2 {options} break=1 clock=600")["id"]
        campus.ask_all(people, lambda _: f"join {cup}")
        admin.send(f"tournament start {cup}")
        waits = [longest_wait(probes)]
        admin.reply()
        for number in range(1, rounds):
            campus.ask_all(people, lambda _: "mode json")
            shown = admin.ask(f"tournament show {cup}")
            assert shown["round"] == number
            pairs = [match["names"] for match in shown["matches"] if not match["done"]]
            settle(dict(zip(names, people)), pairs, chance)
            waits.append(max(longest_wait(probes), longest_wait(probes)))
        return waits


def cups(count: int = 20) -> None:
    """the longest wait while each round of a cup of 1,000 is drawn and seated"""
    for options, rounds in ("pairing=swiss rounds=20", min(count, 20)), ("pairing=knockout", 3):
        waits = draws(options, rounds)
        print(f"  {options:44}{statistics.median(waits):10.2f} ms   worst round {max(waits):.2f}\n"
              "    by round:", *(f"{wait:.0f}" for wait in waits), flush=True)
