"""hint and review, over real sockets."""

import itertools

import pytest

from harness import assert_fields, assert_in_order, play_game, recorded_games, wait_until
from render.test_screens import look

# After this guess, a hint has millions of codes to count.
SLOW_GAME = ("play mastermind-8x9x20 deal=23456791", "guess 12345678")


def play_perfectly(client, line):
    game = client.do(line)
    while game["status"] == "playing":
        game = client.do(client.do("hint")["move"])
    return game


def test_recorded_games_have_their_expected_scores_losses_and_skill(client):
    for record in recorded_games():
        client.do(f"play {record['rules']} deal={record['deal']}")
        for step in record["moves"]:
            assert client.do("hint")["expected"] == pytest.approx(step["expected"], abs=1e-3)
            client.do(step["move"])
        review = client.do("review")
        assert_fields(review, optimal=True, score=record["score"],
                      skill=pytest.approx(record["skill"], abs=1e-3),
                      luck=pytest.approx(record["score"] - record["skill"], abs=1e-3))
        for key in ("expected", "loss"):
            assert [step[key] for step in review["steps"]] == pytest.approx(
                [step[key] for step in record["moves"]], abs=1e-3)


@pytest.mark.parametrize("rules, average", [("mastermind", 6.6597), ("yams", 109.3744),
                                            ("yahtzee", 254.5877)])
def test_perfect_play_loses_nothing_and_always_has_the_same_skill(client, rules, average):
    skills = set()
    for _ in range(3):
        play_perfectly(client, f"play {rules}")
        review = client.do("review")
        assert review["loss"] == 0
        assert all(step["best"] == step["played"] for step in review["steps"])
        skills.add(review["skill"])
    assert list(skills) == [pytest.approx(average, abs=1.5e-4)]


@pytest.mark.parametrize("rules, deals, move", [
    ("mastermind", ("3456", "6666"), "guess 1122"),
    ("mastermind-5x8x12", ("45678", "88888"), "guess 11223"),
    ("yams", ("12345,6,66666", "12345,6,11223"), "reroll 1")])
def test_a_hint_depends_only_on_what_the_player_saw(server, rules, deals, move):
    first, second = (server.json().do(f"play {rules} deal={deal}", move, "hint") for deal in deals)
    assert first == second


def test_on_the_last_try_only_a_possible_code_is_worth_anything(client):
    guesses = "1111 2222 1122 2211 1212 2121 1211 1121 1112".split()
    hint = client.do("play mastermind deal=1114", *(f"guess {code}" for code in guesses), "hint")
    assert_fields(hint, optimal=True, codes=4, expected=0.25)
    assert {choice["move"] for choice in (hint, *hint["others"])} <= {
        f"guess 111{color}" for color in "3456"}
    assert_fields(client.do("guess 1134", "review")["steps"][-1], expected=0.25, loss=0.25)


def test_a_large_board_gets_estimates_and_an_exact_count(client):
    assert_fields(client.do("play mastermind-5x8x12", "hint"), optimal=False, codes=8 ** 5)
    assert_fields(client.do("resign", "review"), optimal=False, skill=0)


def test_there_must_be_a_game_to_coach(server, client):
    assert client.refusal("hint") == "no_game"
    assert client.refusal("review") == "not_found"
    zoe = server.player("Zoe")
    finished, unfinished = play_game(zoe), zoe.do("play")
    assert zoe.refusal(f"review {unfinished['id']}") == "not_found"
    assert server.player("Eve").refusal(f"review {finished['id']}") == "not_found"


def test_a_hint_counts_the_game_as_it_stands_even_through_a_crash(server):
    zoe = server.player("Zoe")
    assert zoe.do("play yams")["ranked"]
    zoe.do("hint")
    server.kill()
    zoe = server.restart().login(zoe.code)
    assert not zoe.do("show")["ranked"]
    assert zoe.do("brelan", "carre", "full", "yams", "top yams total")["you"]["value"] == 0


def test_taking_a_name_does_not_undo_a_hint(server, client):
    code = client.do("play yams", "hint", "name Zoe")["code"]
    server.kill()
    assert not server.restart().login(code).do("show")["ranked"]


def test_a_review_leaves_the_game_in_progress_ranked(server):
    zoe = server.player("Zoe")
    finished = play_game(zoe)
    assert zoe.do("play", f"review {finished['id']}", "show")["ranked"]


def test_a_guest_reviews_the_last_game_and_keeps_it_with_a_name(server, client):
    play_game(client)
    game = play_game(client)
    review = client.do("review")
    assert_fields(review, id=game["id"], score=game["score"])
    code = client.do("name Zoe")["code"]
    assert client.do("review") == review
    assert server.restart().login(code).do(f"review {game['id']}") == review


def test_a_stream_of_hints_does_not_starve_another_client(server, admin):
    greedy, other = server.json(), server.json()
    greedy.do(*SLOW_GAME)
    other.do("play mastermind-5x8x12")
    moves = admin.do("stats")["moves"]
    with server.paused():
        greedy.send(*["hint"] * 500, "guess 22222222")
        other.send("hint")
    assert other.reply()["type"] == "hint"
    # The guess that ends the stream has yet to be played.
    assert admin.do("stats")["moves"] == moves


def test_leaving_during_a_hint_harms_nobody(server, admin, client):
    for _ in range(5):
        leaver = server.json()
        leaver.do(*SLOW_GAME)
        leaver.send("who", "hint")
        leaver.reply()
        leaver.close()
    assert client.do("play mastermind-5x8x12", "hint")["codes"] == 8 ** 5
    wait_until(lambda: admin.do("stats")["clients"] == 1)


def test_a_takeover_during_a_hint_never_leaves_a_hinted_game_ranked(server):
    first = server.player("Zoe")
    first.do(*SLOW_GAME)
    first.send("who", "hint")
    first.reply()
    second = server.login(first.code)
    shown = b'"type":"hint"' in first.read_to_end()
    assert not (shown and second.do("show")["ranked"])
    assert second.do("hint")["type"] == "hint"
    assert not second.do("show")["ranked"]


def test_hints_and_reviews_fit_a_terminal(server):
    """One server does for every language and charset, as it has all the coach's tables to fill."""
    games = [(f"play {record['rules']} deal={record['deal']}",
              *(step["move"] for step in record["moves"])) for record in recorded_games()]
    games += [("play mastermind-8x9x20 deal=98765432", *["12345678", "23456789"] * 10),
              ("play mastermind-8x9x1", "resign"), ("play yams-free", *["yams"] * 100)]
    for lang, charset in itertools.product(("en", "fr"), ("utf8", "ascii")):
        person = server.text()
        look(person, f"lang {lang}", f"charset {charset}")
        for start, first, *rest in games:
            screens = look(person, start, "hint") + look(person, first, *rest, "review")
            assert charset != "ascii" or screens.isascii()


@pytest.mark.parametrize("lang, parts", [
    ("en", ("ruled out by answer 1", "= skill 5.30 + luck 1.70", "at guess 3", "try 2222")),
    ("fr", ("exclu par la réponse 1", "= talent 5,30 + chance 1,70", "au coup 3", "2222"))])
def test_a_review_explains_the_costliest_decision(server, lang, parts):
    screen = look(server.text(), f"lang {lang}", "play mastermind deal=1161", "1234", "5555",
                  "2222", "1161", "review")
    assert_in_order(" ".join(screen.split()), *parts)


def test_a_long_review_shows_only_costly_moves_unless_asked_for_all(server):
    person = server.text()
    screen = look(person, "play yams-free deal=" + "66666" * 21, *["yams"] * 19, "carre", "resign",
                  "review")
    assert screen.count("6 6 6 6 6   ") == 2
    assert person.ask("review all").count("6 6 6 6 6   ") == 21
