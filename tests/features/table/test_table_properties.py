"""Random tables of every style, with leavers, clocks and kills, against table_model.py.

A test's seed fixes what the players try, but the server draws its own dice and codes. A failure
therefore prints all that was done."""

import collections
import http.client
import itertools
import json
import random
import time

import pytest

from harness import TIMEOUT, assert_fields
from table_model import BOXES, EXAMPLES, Table, marks

NAMES = ("Ann", "Bob", "Cyd", "Dan", "Eve", "Fay")
CLOCK = 300
OWN_GAME = "mastermind-2x2x1"
KINDS = {
    "turns": ("turns", ("yams", "yams", "yams-3dice")),
    "dice-race": ("race", ("yams", "yams", "yams-3dice")),
    "code-race": ("race", ("mastermind-5x4x5", "mastermind-5x3x4")),
    "swap": ("swap", ("mastermind-5x4x5", "mastermind-5x3x4")),
}
MISHAPS = ("lapse", "drop", "kill", "pry", "quit")
TABLES = 4


def eventually(check):
    """The house and the clock move on their own, so what they do is awaited."""
    deadline = time.monotonic() + TIMEOUT
    while True:
        try:
            return check()
        except AssertionError:
            if time.monotonic() > deadline:
                raise
        time.sleep(0.005)


class Club:
    """People who play one table after another on one server, before a guest and a terminal."""

    def __init__(self, server, seed):
        self.server = server
        self.random = random.Random(seed)
        self.links = {name: server.player(name) for name in (*NAMES, "Watcher")}
        self.codes = {name: link.code for name, link in self.links.items()}
        self.public = set(EXAMPLES)
        self.scores = collections.defaultdict(list)  # on the boards, by name and rule set
        self.results = collections.Counter()  # by winner and loser
        self.draws = collections.Counter()
        self.table = None
        self.heard = []
        self.gone = set()

    # Talking to the server. All that comes back is shown to the model.

    def link(self, name):
        if name not in self.links:
            print(name, "comes back")
            self.links[name] = self.server.json()
            self.ask(name, f"login {self.codes[name]}")
        return self.links[name]

    def ask(self, name, line):
        link = self.link(name)
        reply = link.ask(line)
        self.heard += [(name, message) for message in (*link.events, reply)]
        link.events.clear()
        return reply

    def do(self, name, line):
        print(f"{name}: {line}")
        reply = self.ask(name, line)
        assert reply["type"] != "error", reply
        return reply

    def read_screens(self, name, link, *lines):
        link.send(*lines, "mode json")
        text = link.read_through(rb'\{"type":"hello".*\n').decode()
        self.heard.append((name, text))
        return text

    def fetch(self, path):
        web = http.client.HTTPConnection("127.0.0.1", self.server.http_port, timeout=TIMEOUT)
        try:
            web.request("GET", path)
            reply = json.load(web.getresponse())
        finally:
            web.close()
        self.heard.append(("the web", reply))
        return reply

    def watch(self):
        self.links["a guest"] = self.server.json()
        self.terminal = self.server.json()
        self.terminal.send("mode text", f"watch {self.table.id}")
        self.do("a guest", f"watch {self.table.id}")
        self.do("Watcher", f"watch {self.table.id}")

    def settle(self):
        """Waits for the model's position, and holds every viewer to it."""
        table = self.table
        expected = sorted(seat.name for seat in table.awaited())

        def arrived():
            view = self.ask("a guest", "table")
            assert sorted(view["waiting_for"]) == expected, view
            assert view["round"] == table.round() if expected else view["state"] == "ended", view

        eventually(arrived)
        for seat in table.players() if not table.choosers() else ():
            if seat.name in self.links or seat in table.awaited():
                self.show(seat)
        present = [name for name in table.seats if name in self.links and name not in self.gone]
        for name in ("a guest", "Watcher", *present):
            table.check_progress(self.ask(name, "table"))
        self.read_screens("a terminal", self.terminal)
        self.terminal.send("mode text")
        for name, message in self.heard:
            table.observe(name, message)
        self.heard.clear()

    def show(self, seat):
        table = self.table
        game = seat.game = self.ask(seat.name, "show")
        assert_fields(game, type="game", table=table.id, tournament=None, status="playing",
                      id=seat.id or game.get("id"), ranked=table.style == "turns")
        seat.id = game["id"]
        if not table.dice:
            assert game["guesses"] == seat.turns
            return
        assert game["sheet"] == table.sheet(seat)
        if seat in table.awaited():
            table.record_throw(seat, game["dice"])
        elif table.style == "race":
            assert_fields(game, dice=None, open={})

    # What people do.

    def code(self):
        colors = int(self.table.rules.split("x")[1])
        while True:
            code = "".join(str(self.random.randint(1, colors)) for _ in range(5))
            if code not in self.public:
                return code

    def guess(self, seat):
        """Often a code that fits the answers so far, so that games are won, and drawn."""
        for _ in range(self.random.choice((1, 400))):
            code = self.code()
            if all(marks(code, turn["code"]) == turn for turn in seat.turns):
                break
        return code

    def move(self):
        table = self.table
        seat = self.random.choice(table.awaited())
        if table.choosers():
            seat.chosen = self.code()
            table.known[seat.name].add(seat.chosen)
            assert self.do(seat.name, f"secret {seat.chosen}")["type"] == "table"
        elif not table.dice:
            code = self.guess(seat)
            *before, answer = self.do(seat.name, f"guess {code}")["guesses"]
            assert (before, answer["code"]) == (seat.turns, code)
            table.record_turn(seat, answer)
            seat.lapsed = False
        elif seat.game["rerolls"] > 0 and self.random.random() < 0.3:
            self.reroll(seat)
        else:
            turn = self.random.choice(sorted(seat.game["open"].items()))
            game = self.do(seat.name, f"score {turn[0]}")
            table.record_turn(seat, turn)
            seat.lapsed = False
            assert_fields(game, sheet=table.sheet(seat), score=table.score(seat),
                          status=seat.status)

    def reroll(self, seat):
        places = self.random.sample(range(1, 6), self.random.randint(1, 3))
        game = self.do(seat.name, "reroll " + " ".join(map(str, places)))
        assert game["rerolls"] == seat.game["rerolls"] - 1
        assert all(game["dice"][i] == seat.game["dice"][i] for i in range(5) if i + 1 not in places)
        self.table.record_throw(seat, game["dice"])
        seat.lapsed = False

    def move_out_of_turn(self):
        table = self.table
        for seat in table.players() if not table.choosers() else ():
            if seat.name in self.links and seat not in table.awaited():
                boxes = [box for box in BOXES if table.dice and box not in table.sheet(seat)]
                lines = ["reroll 1", *(f"score {box}" for box in boxes)]
                line = self.random.choice(lines) if table.dice else "guess 12312"
                assert_fields(self.ask(seat.name, line), code="not_your_turn")

    def quit(self):
        seat = self.random.choice(self.table.players())
        verb = self.random.choice(("resign", "leave"))
        self.do(seat.name, verb)
        seat.status = "resigned"
        if verb == "leave":
            self.gone.add(seat.name)

    def drop(self):
        name = self.random.choice(self.table.players()).name
        self.link(name).close()
        del self.links[name]
        print(name, "drops")
        place = self.table.order.index(name)
        eventually(lambda: assert_fields(self.ask("a guest", "table")["seats"][place], here=False))

    def lapse(self):
        """Once or twice in a row, and maybe while the link of someone awaited is down."""
        table = self.table
        for _ in range(self.random.choice((1, 1, 2))):
            late = table.awaited()
            if not late:
                return
            if self.random.random() < 0.3:
                self.links.pop(late[0].name).close()
            print("the clock runs out on", *(seat.name for seat in late))
            self.server.advance(CLOCK + 1)
            for seat in late:
                if seat.lapsed:
                    seat.status = "resigned"
                else:
                    table.record_turn(seat, eventually(lambda: self.plain_move(seat)))
                    seat.lapsed = True
            self.settle()
            self.server.advance(2)  # a move would be too late until then

    def plain_move(self, seat):
        game = self.ask(seat.name, "table")["seats"][self.table.order.index(seat.name)]["game"]
        if not self.table.dice:
            assert len(game["guesses"]) == len(seat.turns) + 1, game
            return game["guesses"][-1]
        filled = game["sheet"].items() - set(seat.turns)
        assert len(filled) == 1, game
        box, points = filled.pop()
        assert points == seat.game["open"][box] == max(seat.game["open"].values())
        return box, points

    def kill(self):
        """Right after an answer, which must therefore be on disk."""
        self.move()
        if not self.table.players():
            return
        print("kill -9")
        self.server.kill()
        self.server.start()
        self.links.clear()
        for seat in self.table.players():
            self.link(seat.name)
        self.gone.update(name for name, seat in self.table.seats.items() if not seat.playing)
        self.watch()

    def pry(self):
        """Everyone tries every door."""
        table = self.table
        ids = [seat["game"]["id"] for seat in self.ask("a guest", "table")["seats"] if seat["game"]]
        lines = ["who", "tables", "history", "show", "table",
                 *(f"{verb} {id}" for verb in ("replay", "review") for id in ids)]
        for name in ("a guest", "Watcher", *table.seats):
            seat = table.seats.get(name)
            last = ["replay", "review"] if seat and not seat.playing else []
            if name in self.links:
                for line in lines + last:
                    self.ask(name, line)
                self.read_screens(name, self.links[name], "mode text", *lines, *last)
                if seat and seat.playing:
                    assert_fields(self.ask(name, "hint"), code="coach_closed")
        self.fetch("/api/tables")
        table.check_progress(self.fetch(f"/api/tables/{table.id}"))

    # A table, from its opening to its end.

    def open(self, style, rules, house):
        size = 2 if style == "swap" else self.random.randint(2, 6)
        host, *guests = self.random.sample(NAMES[:max(size, 3)], 1 if house else size)
        spare = int(not house and style != "swap" and size < 6 and self.random.random() < 0.4)
        own = self.do(host, f"play {OWN_GAME}")
        view = self.do(host, f"table {rules} style={style} seats={size + spare} clock={CLOCK}"
                       + (f" house={house}" if house else ""))
        for name in guests:
            assert_fields(view, state="open", waiting_for=[])
            view = self.do(name, f"join {view['id']}")
        if spare:
            view = self.do(host, "start")
        assert_fields(view, state="running", style=style, rules=rules, host=host)
        assert len(view["seats"]) == size
        return view, host, own

    def play(self, view):
        self.table = table = Table(view, self.public)
        self.gone.clear()
        self.watch()
        self.settle()
        mishaps = self.random.sample(MISHAPS, len(MISHAPS))
        while table.players():
            if table.choosers():
                self.random.choice((self.move, self.move, self.kill))()
            elif mishaps and self.random.random() < 0.35:
                getattr(self, mishaps.pop())()
            else:
                self.move()
            self.settle()
            self.move_out_of_turn()
            if len(table.players()) not in (0, len(table.seats)) and self.random.random() < 0.2:
                self.pry()
        end = self.ask("a guest", "table")
        table.check_end(end)
        self.check_record(end)
        for seat in table.seats.values():
            self.check_memory(seat)
        self.heard.clear()

    def check_record(self, end):
        ranks = {seat["name"]: seat["rank"] for seat in end["seats"]}
        records = {frozenset(record["names"]): record for record in end["record"]}
        for a, b in itertools.combinations(self.table.seats, 2):
            pair = frozenset((a, b))
            self.results[a, b] += ranks[a] < ranks[b]
            self.results[b, a] += ranks[b] < ranks[a]
            self.draws[pair] += ranks[a] == ranks[b]
            first, second = records[pair]["names"]
            assert_fields(records[pair], draws=self.draws[pair],
                          wins=[self.results[first, second], self.results[second, first]])

    def check_memory(self, seat):
        """The game is in its player's history, and on the board if it was played in turns."""
        table, name = self.table, seat.name
        score, status, host = table.score(seat), table.status(seat), table.id
        if status == "playing":
            game = self.do(name, "show")
            assert_fields(game, id=seat.id, ranked=True, sheet=table.sheet(seat))
            while game["status"] == "playing":
                game = self.do(name, "score " + min(game["open"]))
            score, status, host = game["score"], "finished", None
        assert_fields(self.ask(name, "history")["rows"][0], id=seat.id, table=host, score=score,
                      status=status, ranked=table.style == "turns")
        assert_fields(self.ask(name, f"replay {seat.id}"), score=score, status=status)
        scores = self.scores[name, table.rules]
        if table.style == "turns":
            scores.append(score)
        top = self.ask(name, f"top {table.rules} total")
        assert {row["name"] for row in top["rows"]} <= set(NAMES)
        if scores:
            assert_fields(top["you"], games=len(scores), value=sum(scores))
        else:
            assert top["you"] is None

    def rematch(self):
        before = self.table
        for name in before.seats:
            view = self.do(name, "rematch")
        assert_fields(view, state="running", style=before.style, rules=before.rules)
        order = [seat["name"] for seat in view["seats"]]
        assert sorted(order) == sorted(before.order) and order[0] != before.order[0]
        return view


@pytest.mark.clock
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS)
def test_random_tables_keep_their_rules_and_their_secrets(start_server, kind, seed):
    server = start_server("--http-port", 0, "--rate", 0, "--idle-timeout", 0)
    club = Club(server, f"{kind} {seed}")
    style, rule_sets = KINDS[kind]
    for number in range(TABLES):
        house = club.random.choice(("easy", "good", "perfect")) if number == 1 else None
        view, host, own = club.open(style, club.random.choice(rule_sets), house)
        club.play(view)
        if number == 2 and not club.gone and club.links.keys() >= club.table.seats.keys():
            club.play(club.rematch())
        assert club.do(host, "show") == own
        club.do(host, "resign")
