"""Cups: their options, their rounds, and random ones against every rule."""

import collections
import functools
import json
import random

import pytest

from harness import assert_fields, wait_until
from school import Tournament, import_class

pytestmark = pytest.mark.clock
SMALL = "mastermind-2x2x2"


def crowd(server, count):
    return {f"P{number}": server.player(f"P{number}") for number in range(count)}


def verified(server, cup, change=lambda export: None):
    export = json.loads(server.ctl("tournament", "export", cup.id, "format=json").stdout)
    change(export)
    path = server.data.parent / "cup.json"
    path.write_text(json.dumps(export))
    return server.ctl("verify", path)


@pytest.mark.parametrize("options, named", [
    ("pairing=swiss games=2", "games="), ("pairing=swiss minutes=5", "minutes="),
    ("pairing=swiss due=2090-01-01", "due="), ("pairing=swiss rank=skill", "rank="),
    ("pairing=knockout rounds=3", "rounds="), ("pairing=swiss rounds=21", "rounds="),
    ("pairing=swiss style=swap", "style="), ("clock=30", "clock="),
    ("pairing=swiss break=601", "break=")])
def test_an_option_that_makes_no_sense_is_refused_by_name(admin, options, named):
    reply = admin.ask(f"tournament create yams {options}")
    assert reply["code"] == "bad_argument" and named in reply["message"]


def test_friends_play_a_cup(server):
    ann, bob, cy = crowd(server, 3).values()
    bob.do("lobby")
    assert ann.refusal("cup yams class=2B") == "bad_argument"
    cup = ann.do("cup mastermind")
    assert_fields(cup, pairing="swiss", owner="P0", seated=True, clock=30, style="race")
    while "cup" not in (event := bob.event("lobby")):
        pass
    assert ann.refusal("cup yams") == ann.refusal("start") == "not_allowed"
    bob.do(f"join {event['cup']['id']}")
    cy.do(f"join {cup['id']}")
    assert bob.refusal("start")
    first, bye = ann.do("start")["matches"]
    assert (first["names"], bye["table"], bye["winner"]) == (["P0", "P1"], None, "P2")
    assert bob.event("table")["id"] == first["table"] and cy.refusal("duel") == "not_allowed"
    assert ann.refusal("hint") == "coach_closed" and cy.do("play mastermind", "hint")
    server.kill()
    ann, bob = server.start().login(ann.code), server.login(bob.code)
    assert bob.refusal("1122") == "not_running"
    ann.do("start")
    bob.do("leave")
    assert ann.do("table")["seats"][0]["rating_change"] == 162
    assert ann.do("standings")["break_left"] == 15
    cy = server.login(cy.code)
    server.advance(15)
    wait_until(lambda: ann.do("standings")["round"] == 2 and ann.do("table")["state"] == "running")
    ann.do("resign")
    wait_until(lambda: cy.do("standings")["state"] == "ended")
    rows = cy.do("standings")["rows"]
    assert [(row["name"], row["points"], row["tiebreak"]) for row in rows] == [
        ("P2", 2, 3), ("P0", 1, 2), ("P1", 0, 1)]


def test_extra_time_is_every_table_s_and_a_cup_gives_no_mark(server):
    students = import_class(server, "2B", *(f"{n},Lee,Ann{n}," for n in range(4)))
    players = [server.login(student["code"]) for student in students]
    server.admin().do("class time 3 50%")
    cup = Tournament(server, "yams pairing=swiss class=2B title=Cup", *players).start()
    assert [player.do("table")["clock"] for player in players] == [45] * 4
    assert not cup.order("end")["marked"] and players[0].do("table")["closed"] == "admin"
    assert "Cup" not in server.ctl("class", "export", "2B").stdout
    assert verified(server, cup).returncode == 0


def test_a_bracket_of_sixteen_fits_a_terminal(server):
    watcher = server.text()
    watcher.ask("name Onlooker")
    players = [server.player(f"Marie-Antoinette-{number}") for number in range(13)]
    cup = Tournament(server, "yams pairing=knockout", *players).start()
    byes = [match["winner"][-1] for match in cup.show()["matches"] if match["table"] is None]
    assert sorted(byes) == ["0", "1", "2"] and "drawn" in watcher.ask(f"join {cup.id}")
    lines = watcher.ask(f"standings {cup.id}").splitlines()
    assert len(lines) <= 23 and max(map(len, lines)) < 80 and "".join(lines).count("┬") == 15


@functools.cache
def least_gaps(points, met):
    """Of all the pairings of (name, points), or None if there is none."""
    if not points:
        return 0
    (name, own), *rest = points
    sums = [abs(own - theirs) + others for rival, theirs in rest if {name, rival} not in met
            if (others := least_gaps(tuple(x for x in rest if x[0] != rival), met)) is not None]
    return min(sums, default=None)


class RandomCup:
    def __init__(self, server, pairing, size, seed):
        self.server, self.swiss, self.chance = server, pairing == "swiss", random.Random(seed)
        self.players = crowd(server, size)
        self.codes = {name: player.code for name, player in self.players.items()}
        self.left, self.points, self.met, self.byes = set(), collections.Counter(), set(), set()
        style = self.chance.choice(["race", "race", "swap"])
        self.cup = Tournament(server, f"{SMALL} pairing={pairing} style={style} break=600"
                              + " rounds=6" * self.swiss, *self.players.values()).start()

    @property
    def present(self):
        return set(self.players) - self.left

    def check_swiss(self, matches):
        assert sorted(name for match in matches for name in match["names"]) == sorted(self.present)
        pairs = [frozenset(match["names"]) for match in matches if match["table"]]
        assert not self.met & set(pairs) and len(pairs) == len(self.present) // 2
        paired = tuple((name, self.points[name]) for pair in pairs for name in pair)
        if len(paired) <= 12:
            gaps = sum(abs(self.points[a] - self.points[b]) for a, b in pairs)
            assert gaps == least_gaps(paired, frozenset(self.met))
        for (bye,) in (match["names"] for match in matches if not match["table"]):
            assert bye not in self.byes
            for lower in self.present - self.byes:
                assert self.points[lower] >= self.points[bye] or least_gaps(tuple(
                    (name, 0) for name in self.present - {lower}), frozenset(self.met)) is None
            self.byes.add(bye)
        self.met |= set(pairs)

    def check_knockout(self, matches, before):
        names = sorted(name for match in matches for name in match["names"])
        assert names == sorted(filter(None, (match["winner"] for match in before))
                               if before else self.codes)
        for match in matches:
            here = self.present & set(match["names"])
            assert (match["table"] is not None) == (len(here) == 2)
            if len(match["names"]) == 2 and len(here) < 2:
                assert match["winner"] == next(iter(here), None)

    def crash(self):
        before = self.cup.show()
        self.cup.crash()
        after = self.cup.show()
        assert [(match["table"], match["names"]) for match in before["matches"]] == [
            (match["table"], match["names"]) for match in after["matches"]]
        self.players = {name: self.server.login(self.codes[name]) for name in self.players}
        if after["state"] != "ended":
            assert after["state"] == "paused"
            self.cup.order("resume")

    def stir(self):
        name, luck = self.chance.choice(sorted(self.codes)), self.chance.random()
        if name not in self.players:
            self.players[name] = self.server.login(self.codes[name])
        elif name in self.left:
            self.players[name].ask(f"join {self.cup.id}")
            self.left.remove(name)
        elif luck < 0.3:
            self.players[name].ask(f"leave {self.cup.id}")
            self.left.add(name)
        elif luck < 0.6:
            self.players.pop(name).do("quit")
        elif luck < 0.8 and self.swiss:
            name = f"Late{len(self.codes)}"
            self.players[name] = self.server.player(name)
            self.codes[name] = self.players[name].code
            self.players[name].ask(f"join {self.cup.id}")
        elif luck > 0.9:
            self.crash()

    def play_round(self, number):
        def matches():
            return [match for match in self.cup.show()["matches"] if match["round"] == number]
        self.stir()
        for turn in range(1000):
            waiting = [name for match in matches() if not match["done"] and not match["closed"]
                       for name in match["names"]]
            if not waiting:
                return matches()
            for name in set(waiting) & self.present:
                code = self.chance.choice(["11", "12", "21", "22"])
                self.players[name].ask(f"secret {code}" if turn == 0 else f"guess {code}")
            if turn > 3:
                self.server.advance(10)
        pytest.fail("the round never ended")

    def play(self):
        before, number = [], 0
        while (shown := self.cup.show())["round"] > number:
            number += 1
            drawn = [match for match in shown["matches"] if match["round"] == number]
            self.check_swiss(drawn) if self.swiss else self.check_knockout(drawn, before)
            before = self.play_round(number)
            for match in (match for match in before if match["done"]):
                for name in match["names"]:
                    self.points[name] += (match["winner"] == name
                                          or (self.swiss and match["winner"] is None) / 2)
            wait_until(lambda: (now := self.cup.show())["break_left"] or now["state"] == "ended")
            if self.cup.show()["state"] != "ended":
                self.stir()
                wait_until(lambda: self.cup.show()["break_left"])
                self.server.advance(self.cup.show()["break_left"])
                wait_until(lambda: self.cup.show()["break_left"] is None)
        assert shown["state"] == "ended"
        assert self.cup.column("points") == {row["name"]: self.points[row["name"]]
                                             for row in shown["rows"]}
        if number < shown["rounds"] and len(self.present) % 2 == 0 and self.present:
            assert least_gaps(tuple((name, 0) for name in self.present),
                              frozenset(self.met)) is None


@pytest.mark.parametrize("pairing", ["swiss", "knockout"])
@pytest.mark.parametrize("size", [2, 3, 4, 5, 7, 8, 11, 16, 65])
def test_random_cups_keep_every_rule(start_server, pairing, size):
    server = start_server("--idle-timeout", "0")
    run = RandomCup(server, pairing, size, seed=size)
    run.play()
    proof = verified(server, run.cup)
    assert proof.returncode == 0, proof.stderr
    assert verified(server, run.cup, lambda export: export["rows"][0].update(points=9)).returncode


def test_a_walkover_is_neither_best_play_nor_luck(server):
    ann, bob = crowd(server, 2).values()
    cup = Tournament(server, "yams pairing=knockout", ann, bob).start()
    bob.do("resign")
    wait_until(lambda: cup.show()["state"] == "ended" and cup.show()["ungraded"] == 0)
    assert_fields(cup.show(), best=None, luckiest=None)
