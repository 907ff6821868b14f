"""What a table must do, from its manual alone: turns, ranks, and what each viewer may know."""

import collections
import json
import math
import re

# Five dice or a code of five pegs, as JSON or a screen writes them.
FIVE_DIGITS = re.compile(r"(?<![\w.:])(?=(\d{5}|\d(?:[ ,]\d){4})(?!\d))")
BOXES = ("brelan", "carre", "full", "yams")
EXAMPLES = {"12345", "12341", "12312"}


def hand(dice):
    return "".join(map(str, dice))


def marks(secret, code):
    exact = sum(a == b for a, b in zip(secret, code))
    common = sum((collections.Counter(secret) & collections.Counter(code)).values())
    return {"code": code, "exact": exact, "misplaced": common - exact}


def objects(value):
    """Every JSON object within a value."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects(item)


class Seat:
    """A person's game. The house's is the server's business, and is only read at the end."""

    def __init__(self, name):
        self.name = name
        self.id = None
        self.status = "playing"
        self.turns = []  # each finished turn: (box, points), or a guess with its marks
        self.throws = collections.defaultdict(list)  # by round
        self.game = None  # the latest reply to `show`
        self.lapsed = False  # the clock played the last move
        self.chosen = None

    @property
    def playing(self):
        return self.status == "playing"


class Table:
    def __init__(self, view, public):
        """`public` has the digits of earlier tables, which a screen may show again."""
        self.id, self.style, self.rules = view["id"], view["style"], view["rules"]
        self.dice = not self.rules.startswith("mastermind")
        self.order = [seat["name"] for seat in view["seats"]]
        self.seats = {seat["name"]: Seat(seat["name"])
                      for seat in view["seats"] if not seat["house"]}
        self.public = public
        self.known = collections.defaultdict(set)  # by viewer
        self.sightings = []

    def players(self):
        return [seat for seat in self.seats.values() if seat.playing and seat is not self.walker()]

    def walker(self):
        """Whoever wins with an unfinished game, because all the others have given up."""
        rest = [seat for seat in self.seats.values() if seat.status != "resigned"]
        alone = len(rest) == 1 and len(self.seats) == len(self.order)
        return rest[0] if alone and rest[0].playing else None

    def status(self, seat):
        return "resigned" if seat is self.walker() and self.style != "turns" else seat.status

    def choosers(self):
        return [seat for seat in self.seats.values() if self.style == "swap" and not seat.chosen]

    def round(self):
        return min((len(seat.turns) + 1 for seat in self.players()), default=math.inf)

    def awaited(self):
        due = [seat for seat in self.players() if len(seat.turns) < self.round()]
        return self.choosers() or (due[:1] if self.style == "turns" else due)

    def rival(self, seat):
        return next(other for other in self.seats.values() if other is not seat)

    def score(self, seat, rounds=math.inf):
        if not self.dice:
            tries = int(self.rules.rpartition("x")[2])
            return tries + 1 - len(seat.turns) if seat.status == "won" else 0
        return sum(self.sheet(seat, rounds).values())

    def sheet(self, seat, rounds=math.inf):
        return dict(turn for number, turn in enumerate(seat.turns, 1) if number <= rounds)

    def record_turn(self, seat, turn):
        seat.turns.append(turn)
        if self.dice:
            if len(seat.turns) == len(BOXES):
                seat.status = "finished"
            return
        (self.public if self.style == "swap" else self.known[seat.name]).add(turn["code"])
        if turn["exact"] == len(turn["code"]):
            seat.status = "won"
        elif len(seat.turns) == int(self.rules.rpartition("x")[2]):
            seat.status = "lost"

    def record_throw(self, seat, dice):
        throws = seat.throws[self.round()]
        if dice not in throws:
            throws.append(dice)
        self.known[seat.name].add(hand(dice))

    def check_progress(self, view):
        """The view is of the model's present position, as any viewer must be told it."""
        assert view["state"] == ("running" if self.players() else "ended")
        assert [seat["name"] for seat in view["seats"]] == self.order
        assert sorted(view["waiting_for"]) == sorted(seat.name for seat in self.awaited())
        if self.players():
            assert view["round"] == self.round()
            assert all(seat["rank"] is None for seat in view["seats"])
        for shown in view["seats"]:
            if shown["name"] in self.seats and not self.choosers():
                self.check_game(self.seats[shown["name"]], shown, view)

    def check_game(self, seat, shown, view):
        game = shown["game"]
        if not self.dice:
            answers = [[(guess["exact"], guess["misplaced"]) for guess in guesses]
                       for guesses in (game["guesses"], seat.turns)]
            assert answers[0] == answers[1]
            assert (game["status"], shown["score"]) == (self.status(seat), self.score(seat))
            return
        yours = view["you"] == self.order.index(seat.name)
        rounds = self.round() - 1 if self.style == "race" and not yours else math.inf
        assert game["sheet"] == self.sheet(seat, rounds)
        assert game["score"] == shown["score"] == self.score(seat, rounds)
        if seat in self.awaited() and (yours or self.style == "turns"):
            assert game["dice"] == seat.game["dice"]

    def observe(self, viewer, message):
        """Checks the shape of a reply, an event or a screen, and keeps its digits for the end."""
        if not self.players() or self.style == "turns":
            return
        if isinstance(message, dict) and "seats" in message and message["id"] != self.id:
            return  # late news of the table before
        text = message if isinstance(message, str) else json.dumps(message, separators=",:")
        for part in objects(message):
            if "seats" in part:
                self.check_hidden(viewer, part)
            elif self.dice and part.get("dice") and part.get("turn"):
                assert part["turn"] <= self.round(), f"{viewer} saw a later round: {text}"
        seen = {re.sub("[ ,]", "", digits) for digits in FIVE_DIGITS.findall(text)}
        if unknown := seen - self.known[viewer] - self.public:
            self.sightings.append((viewer, self.round(), unknown, text))

    def check_hidden(self, viewer, view):
        for shown in view["seats"]:
            game, problem = shown["game"], f"{viewer} saw too much of {shown}"
            if shown["house"] and self.dice:
                self.public.update(hand(step["dice"]) for step in shown["last_turn"])
            if not game or view["state"] == "ended":
                continue
            if self.style == "swap":
                assert "secret" not in game or game["status"] != "playing", problem
                if "secret" in game:
                    self.public.add(game["secret"])
            elif not self.dice:
                assert "secret" not in game or shown["name"] == viewer and game["status"] == "won"
                if shown["name"] != viewer:
                    assert not any(guess["code"] for guess in game["guesses"]), problem
            elif shown["name"] != viewer:
                closed = view["round"] - 1
                assert game["open"] == {} and len(game["sheet"]) <= closed, problem
                assert game["dice"] is None or game["turn"] <= closed, problem
                for step in shown["last_turn"]:
                    verb, _, box = step["move"].partition(" ")
                    assert closed > 0 and (verb != "score" or box in game["sheet"]), problem

    def secrets(self, view):
        """All that was ever hidden, and the last round in which it was. `view` is the final one."""
        if self.dice:
            throws = [(number, hand(dice)) for seat in self.seats.values()
                      for number, some in seat.throws.items() for dice in some]
            return {digits: number for number, digits in sorted(throws, reverse=True)}
        games = [seat["game"] for seat in view["seats"]]
        codes = [game["secret"] for game in games]
        if self.style == "race":
            codes += [guess["code"] for game in games for guess in game["guesses"]]
        return dict.fromkeys(codes, math.inf)

    def check_end(self, view):
        assert view["closed"] is None
        secrets = self.secrets(view)
        for viewer, number, seen, text in self.sightings:
            leaked = [digits for digits in seen if secrets.get(digits, 0) >= number]
            assert not leaked, f"{viewer} saw {leaked} in round {number}: {text}"
        self.public.update(secrets)
        self.check_draws(view)
        self.check_ranks(view["seats"])

    def check_draws(self, view):
        if self.dice:
            for number in range(1, len(BOXES) + 1) if self.style == "race" else ():
                firsts = {hand(seat.throws[number][0])
                          for seat in self.seats.values() if seat.throws[number]}
                assert len(firsts) <= 1, f"round {number} was not the same for all"
            return
        games = {seat["name"]: seat["game"] for seat in view["seats"]}
        assert self.style == "swap" or len({game["secret"] for game in games.values()}) == 1
        for name, seat in self.seats.items():
            secret = games[name]["secret"]
            assert seat.turns == [marks(secret, guess["code"]) for guess in seat.turns]
            assert games[name]["guesses"] == seat.turns
            if self.style == "swap" and len(self.seats) == 2:
                assert secret == self.rival(seat).chosen

    def check_ranks(self, seats):
        finishers = [seat for seat in seats
                     if seat["game"]["status"] != "resigned" or seat["game"].get("walkover")]
        for seat in seats:
            if seat["name"] in self.seats:
                assert seat["game"]["status"] == self.status(self.seats[seat["name"]])
            else:
                assert seat["game"]["status"] in ("won", "lost", "finished")
            if seat in finishers:
                ahead = sum(other["score"] > seat["score"] for other in finishers)
                assert seat["rank"] == 1 + ahead, seats
            else:
                assert len(finishers) < seat["rank"] <= len(seats), seats
