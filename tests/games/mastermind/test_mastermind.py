"""Mastermind through the game port, from the exercise's dialogues to the JSON replies."""

import re

import pytest

from harness import assert_fields, assert_in_order

OPENING = ("Pourrez vous trouver ma combinaison de 4 chiffres [compris entre 1 et 6",
           "avec répétitions possibles] en moins de 10 coups ?")
REQUEST = "Entrez les 4 chiffres de votre proposition:"


def play_dialogue(server, secret, turns):
    """Types each guess one digit a line, checks its marks, and returns the last screen."""
    person = server.text()
    person.ask("lang fr")
    screen = person.ask(f"play mastermind deal={secret}")
    assert_in_order(screen, *OPENING)
    for guess, marks in turns:
        assert REQUEST in screen
        assert " ".join(secret) not in screen
        for digit in guess:
            screen = person.ask(digit + " ")
        assert re.findall(r"(?<!\S)[#O]+(?!\S)", screen)[-1] == marks, screen
    return screen


def test_the_exercises_winning_dialogue(server):
    turns = [("1234", "#"), ("5612", "OO"), ("1515", "#O"), ("1166", "###"), ("1161", "####")]
    assert "Bravo ! Vous avez trouvé en 5 coups" in play_dialogue(server, "1161", turns)


def test_the_exercises_losing_dialogue(server):
    turns = [("1111", "##")] + [("1122", "OO")] * 8 + [("4611", "##OO")]
    assert_in_order(play_dialogue(server, "6411", turns),
                    "Désolé vous n'avez pas trouvé...", "La bonne réponse était 6 4 1 1.")


def test_one_guess_is_singular_in_french(server):
    assert re.search(r"trouvé en 1 coup\b", play_dialogue(server, "3251", [("3251", "####")]))


def test_the_board_shows_past_guesses(server):
    person = server.text()
    person.ask("play mastermind deal=1161")
    person.ask("5612")
    person.ask("1166")
    assert re.search(r"(?s)5 ?6 ?1 ?2\W+OO.*1 ?1 ?6 ?6\W+###", person.ask("show"))


def test_an_answer_with_no_mark_is_in_words(server):
    person = server.text()
    person.ask("play mastermind deal=1122")
    person.ask("3456")
    assert re.search(r"3 ?4 ?5 ?6[^\w\n]+[A-Za-z]{2}", person.ask("show"))


def test_a_game_reply_has_the_board_and_hides_the_secret(client):
    game = client.do("play mastermind deal=1161", "guess 1234")
    assert_fields(game, type="game", family="mastermind", rules="mastermind", tournament=None,
                  status="playing", ranked=False, score=0, pegs=4, colors=6, tries=10,
                  guesses=[{"code": "1234", "exact": 1, "misplaced": 0}])
    assert "1161" not in str(game)
    assert client.do("show") == game
    assert_fields(client.do("guess 1161"), id=game["id"], status="won", score=9, secret="1161")


@pytest.mark.parametrize("last, status, score", [
    ("guess 1161", "won", 1), ("guess 1234", "lost", 0), ("resign", "resigned", 0)])
def test_how_the_tenth_try_ends(client, last, status, score):
    client.do("play mastermind deal=1161", *["guess 1234"] * 9)
    assert_fields(client.do(last), status=status, score=score, secret="1161")
    assert client.refusal("guess 1161") == "no_game"


@pytest.mark.parametrize("pegs, colors, tries", [(2, 2, 1), (5, 8, 12), (8, 9, 20)])
def test_custom_sizes(client, pegs, colors, tries):
    rules, secret = f"mastermind-{pegs}x{colors}x{tries}", str(colors) * pegs
    assert_fields(client.do(f"play {rules} deal={secret}"),
                  rules=rules, pegs=pegs, colors=colors, tries=tries)
    assert_fields(client.do(secret), status="won", score=tries)


def test_the_standard_size_has_one_id(client):
    assert client.do("play mastermind-4x6x10")["rules"] == "mastermind"


def test_a_refused_guess_costs_no_try(client):
    game = client.do("play")
    for line in ("guess 123", "guess 12345", "guess 1237", "guess 0123", "guess abcd", "123", "1"):
        assert client.refusal(line) == "bad_guess", line
    assert client.do("show") == game


def test_digits_alone_are_a_guess(client):
    lines = ("1234", "1 2 3 4", "1,2,3,4", "1-2-3-4", " 12, 3 - 4 ", "guess 1 2 3 4")
    game = client.do("play mastermind deal=6666", *lines)
    assert [guess["code"] for guess in game["guesses"]] == ["1234"] * len(lines)


def test_azerty_digits_are_read_in_text_mode_only(server, client):
    person = server.text()
    person.ask("play mastermind-8x9x20 deal=12345679")
    assert "#" * 8 in person.ask("&é\"'(-èç")
    person.ask("play mastermind-4x8x10 deal=6863")
    assert "####" in person.ask("§ _ - \"")
    client.do("play")
    assert client.ask("&é&é")["type"] == "error"


def test_check_answers_outside_any_game(client):
    assert_fields(client.do("check mastermind 1213 4512"), type="check", exact=1, misplaced=1)
    assert_fields(client.do("check mastermind-5x8x12 12388 88321"), exact=1, misplaced=4)
    assert client.refusal("check mastermind 1213 4517") == "bad_guess"
    assert client.refusal("show") == "no_game"
