"""The standings that are kept in order, against a plain sort, after each of many random events.

The model takes each entrant's totals from the admin's view, and knows by itself who is seen, and in
what order things happened. Games are a few guesses on a tiny board, so that ties abound.
"""

import random

import pytest

from harness import wait_until

PLAYERS, GAMES, ATTEMPTS, STEPS = 16, 2, 3, 150
FIELDS = ("name", "games", "score", "skill", "attempt")


class Round:
    def __init__(self, server, admin, measure):
        self.server, self.admin, self.measure = server, admin, measure
        self.chance = random.Random(measure)
        self.id = admin.do(f"tournament create mastermind-3x2x10 games={GAMES} attempts={ATTEMPTS}"
                           f" rank={measure}")["id"]
        admin.do(f"tournament start {self.id}")
        self.clients, self.codes, self.banned = {}, {}, set()
        self.now, self.joined_at, self.scored_at, self.frozen = 0, {}, {}, None

    def totals(self):
        wait_until(lambda: self.admin.do(f"tournament show {self.id}")["ungraded"] == 0)
        rows = self.admin.do(f"tournament show {self.id}")["rows"]
        return {row["name"]: {**row, "at": self.scored_at.get((row["name"], row["attempt"]), STEPS)}
                for row in rows}

    def sorted(self, rows):
        rows = sorted(rows, key=lambda row: (-row[self.measure], row["at"],
                                             self.joined_at[row["name"]]))
        return [{**{field: row[field] for field in FIELDS},
                 "rank": 1 + sum(other[self.measure] > row[self.measure] for other in rows)}
                for row in rows]

    def seen_by(self, asker, totals):
        if self.frozen is None:
            return [row for name, row in totals.items() if name not in self.banned]
        blank = {"name": asker, "games": 0, "score": 0, "skill": 0, "attempt": 1, "at": STEPS}
        return [self.frozen.get(name, blank) for name in totals
                if name not in self.banned and (name in self.frozen or name == asker)]

    def check(self):
        totals = self.totals()
        assert [(row["name"], row["rank"]) for row in totals.values()] == [
            (row["name"], row["rank"]) for row in self.sorted(totals.values())]
        assert self.admin.do("tournament list")["rows"][0]["players"] == len(totals)
        for client in self.clients.values():
            client.send(f"standings {self.id}")
        for name, client in self.clients.items():
            rows, reply = self.sorted(self.seen_by(name, totals)), client.reply()
            assert reply["rows"] == rows[:10]
            assert reply["you"] == next((row for row in rows if row["name"] == name), None)
            assert reply["players"] == len(rows)
            assert reply["done"] == sum(row["games"] == GAMES for row in rows)

    def join(self):
        name = f"Player{len(self.joined_at)}"
        self.clients[name] = self.server.json()
        self.codes[name] = self.clients[name].do(f"name {name}")["code"]
        self.clients[name].do(f"join {self.id}")
        self.joined_at[name] = self.now

    def play(self, name):
        client = self.clients[name]
        client.ask(f"retry {self.id}")
        game = client.ask(f"play tournament={self.id}")
        while game.get("status") == "playing":
            game = client.do("guess " + "".join(self.chance.choices("12", k=3)))
            self.scored_at[name, game["attempt"]] = self.now

    def ban(self, name):
        self.admin.do(f"ban {name}")
        self.banned.add(name)
        del self.clients[name]

    def unban(self, _):
        if self.banned:
            name = min(self.banned)
            self.admin.do(f"unban {name}")
            self.banned.remove(name)
            self.clients[name] = self.server.json()
            self.clients[name].do(f"login {self.codes[name]}")

    def remove_a_while(self, name):
        self.admin.do(f"tournament remove {self.id} {name}")
        self.check()
        self.admin.do(f"tournament admit {self.id} {name}")
        self.check()
        self.clients[name].do(f"join {self.id}")

    def forget(self, name):
        self.admin.do(f"forget {name}")
        del self.clients[name]

    def freeze_or_reveal(self, _):
        self.frozen = self.totals() if self.frozen is None else None
        self.admin.do(f"tournament {'reveal' if self.frozen is None else 'freeze'} {self.id}")

    def step(self):
        weights = {self.play: 30, self.ban: 1, self.unban: 2, self.remove_a_while: 1,
                   self.forget: 1, self.freeze_or_reveal: 2}
        if self.chance.randrange(PLAYERS) >= len(self.clients):
            self.join()
        else:
            event, = self.chance.choices(list(weights), list(weights.values()))
            event(self.chance.choice(sorted(self.clients)))
        self.now += 1


@pytest.mark.parametrize("measure", ["score", "skill"])
def test_the_kept_order_is_that_of_a_plain_sort(server, admin, measure):
    played = Round(server, admin, measure)
    for _ in range(STEPS):
        played.step()
        played.check()
