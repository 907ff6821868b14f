"""The board of skill, and how a ranked game counts whatever its player does."""

import itertools
import random

import pytest

from harness import assert_fields, finish_game, play_game, wait_until


def play_perfectly(client, adviser, rules="mastermind"):
    """Asks for no hint: the adviser follows in a dealt game, with a secret that fits so far."""
    game = client.do(f"play {rules}")
    while game["status"] == "playing":
        game = client.do(best_move(adviser, game))
    return game


def answer(secret, code):
    exact = sum(a == b for a, b in zip(secret, code))
    return exact, sum(min(secret.count(c), code.count(c)) for c in set(code)) - exact


def best_move(adviser, game):
    guesses = game["guesses"]
    secret = next(code for code in map("".join, itertools.product("123456", repeat=4)) if all(
        answer(code, each["code"]) == (each["exact"], each["misplaced"]) for each in guesses))
    adviser.do(f"play mastermind deal={secret}", *(f"guess {each['code']}" for each in guesses))
    move = adviser.do("hint")["move"]
    adviser.do("resign")
    return move


def percentage(skills, par):
    return pytest.approx(sum(skills[-10:]) / par * 10, abs=0.0051)


def test_perfect_games_are_worth_ten_each_whatever_their_luck(server, client):
    zoe = server.player("Zoe")
    for count in range(1, 13):
        game = play_perfectly(zoe, client)
        value = 10 * min(count, 10)
        assert_fields(zoe.event("graded"), id=game["id"], rules="mastermind", rank=1, value=value,
                      skill=zoe.do("review")["skill"])
        assert_fields(zoe.do("top"), by="skill", boards=["total", "best", "skill", "rating"],
                      you={"rank": 1, "name": "Zoe", "value": value, "games": min(count, 10)})
    assert "100.00%" in server.text().ask("top")
    assert server.restart().json().do("top")["rows"][0]["value"] == 100


def test_the_last_reply_ranks_by_points_and_the_event_by_skill(server, client):
    eve, zoe = server.player("Eve"), server.player("Zoe")
    play_perfectly(zoe, client)
    zoe.event("graded")
    game = eve.do("play mastermind", "resign")
    assert game["rank"] == eve.do("top total")["you"]["rank"] == 2
    assert_fields(eve.event("graded"), skill=0, rank=2, value=0)


def test_total_stays_the_default_where_no_mark_is_possible(server, client):
    for rules in ("mastermind-4x6x5", "mastermind-8x9x10", "yams-free"):
        rated = ["rating"] * (rules != "yams-free")  # which is not played at tables
        assert_fields(client.do(f"top {rules}"), by="total", boards=["total", "best", *rated])
        assert client.refusal(f"top {rules} skill") == "bad_argument"
    screen = server.text().ask("top yams")
    assert '"top yams total"' in screen and '"top yams best"' in screen


def test_a_bot_is_graded_without_being_told(server):
    bot = server.login(server.player("Zoe").code, "as=bot")
    games = [play_game(bot)["id"] for _ in range(25)]
    skills = [bot.do(f"review {game}")["skill"] for game in games]
    expected = percentage(skills, bot.do("par yams")["expected"])
    wait_until(lambda: (bot.do("top")["you"] or {}).get("value") == expected)
    assert bot.events == []


def test_a_terminal_is_asked_before_its_first_hint(server):
    zoe = server.text()
    zoe.ask("yams")
    for refusal in ("no", "show"):
        assert "practice=on" in zoe.ask("hint")
        assert "best" not in zoe.ask(refusal)
    assert "best play" not in zoe.ask("yes")
    assert "Take the hint?" in zoe.ask("hint")
    assert "now counts as it stands" in zoe.ask("yes")
    assert "best play" in zoe.ask("hint")
    assert "at its first hint: 0 points" in zoe.ask("resign")
    zoe.ask("lang fr")
    zoe.ask("yams")
    assert "Prendre l'indice" in zoe.ask("indice")
    assert "compte désormais" in zoe.ask("indice")


def test_practice_is_never_ranked_and_asks_nothing(server):
    zoe = server.player("Zoe")
    assert_fields(zoe.do("play yams practice=on"), ranked=False)
    zoe.do("hint")
    assert "counted" not in finish_game(zoe, zoe.do("show"))
    assert zoe.do("top total")["players"] == 0
    assert zoe.refusal("play yams practice=maybe") == "bad_argument"
    assert zoe.do("play yams practice=off")["ranked"]
    person = server.text()
    person.ask("yams practice=on")
    assert "best play" in person.ask("hint")


def test_a_guest_who_takes_a_name_brings_hinted_games_as_they_counted(client):
    first = client.do("play yams-classic", "score chance")["score"]
    client.do("hint")
    finish_game(client, client.do("show"))
    second = client.do("play", "score chance")["score"]
    client.do("hint", "name Zoe")
    assert_fields(finish_game(client, client.do("show")), ranked=False, counted=second)
    assert_fields(client.do("top total")["you"], value=first + second, games=2)
    wait_until(lambda: (client.do("top")["you"] or {}).get("games") == 2)


class Cheat:
    """Plays Yam's at random, and tries every way out. `counted` is each game as it must count."""

    def __init__(self, server, chance):
        self.server, self.chance = server, chance
        self.client = server.player("Cheat")
        self.counted = []

    def vanish(self):
        code, way = self.client.code, self.chance.choice(["quit", "drop", "logout"] * 3 + ["kill"])
        if way == "kill":
            self.server.kill()
            self.server.start()
        elif way == "drop":
            self.client.close()
        else:
            self.client.do(way)
        self.client = self.server.login(code)

    def play(self):
        game, moves, dice, hinted = self.client.do("play yams"), [], "", None
        while game["status"] == "playing":
            deed = self.chance.choice(["move"] * 6 + ["hint", "resign", "vanish", "leave", "other"])
            seen = "".join(map(str, game["dice"]))
            if deed == "move":
                moves.append("score " + self.chance.choice(sorted(game["open"])))
                dice += seen
                game = self.client.do(moves[-1])
            elif deed == "hint":
                self.client.do("hint")
                hinted = hinted or (dice + seen, [*moves, "resign"])
            elif deed == "resign":
                moves.append("resign")
                dice += seen
                game = self.client.do("resign")
            elif deed == "vanish":
                self.vanish()
            else:
                self.client.refusal("leave" if deed == "leave" else "play yams practice=on")
        self.counted.append(hinted or (dice, moves))


def judge(referee, dice, moves):
    """The score and skill of those moves, and of the best finish from before any resignation."""
    results = []
    for finishing in (False, True):
        game = referee.do(f"play yams deal={dice}",
                          *(move for move in moves if not (finishing and move == "resign")))
        while game["status"] == "playing":
            game = referee.do(referee.do("hint")["move"])
        results.append((game["score"], referee.do("review")["skill"]))
    return results


@pytest.mark.parametrize("seed", [1, 2])
def test_no_way_out_keeps_a_game_off_a_board_or_pays_more_than_finishing(server, seed):
    cheat = Cheat(server, random.Random(seed))
    scores, skills = [], []
    for _ in range(30):
        cheat.play()
        (score, skill), finished = judge(server.json(), *cheat.counted[-1])
        assert score <= finished[0] and skill <= finished[1]
        scores.append(score)
        skills.append(skill)
        client = cheat.client
        assert_fields(client.do("top total")["you"], value=sum(scores[-10:]))
        assert client.do("top best")["you"]["value"] == max(scores)
        expected = [(percentage(skills, client.do("par yams")["expected"]), len(skills[-10:]))]
        wait_until(lambda: expected == [(row["value"], row["games"])
                                        for row in client.do("top")["rows"]])


def test_looking_at_a_game_that_is_set_aside_leaves_it_there(server):
    zoe, admin = server.player("Zoe"), server.admin()
    own = zoe.do("play yams")
    lesson = admin.do("tournament create mastermind games=1")["id"]
    zoe.do(f"join {lesson}")
    admin.do(f"tournament start {lesson}")
    assert zoe.refusal("play mastermind practice=on") == "not_allowed"
    zoe.do("play")
    admin.do(f"tournament end {lesson}")
    assert_fields(zoe.do("show peek=on"), id=own["id"], aside=True)
    assert zoe.refusal("score yams") == "no_game"
    assert "aside" not in zoe.do("show")
