"""Yam's through the game port. The unit tests have the points of each box."""

import pytest

from harness import assert_fields, recorded_games

COURSE = {"brelan", "carre", "full", "yams"}
CLASSIC = COURSE | {"ones", "twos", "threes", "fours", "fives", "sixes", "small", "large", "chance"}


@pytest.mark.parametrize("rules, boxes, rerolls, turns", [
    ("yams", COURSE, 3, 4), ("yams-3dice", COURSE, 1, 4), ("yams-free", COURSE, 0, 100),
    ("yams-classic", CLASSIC, 2, 13), ("yahtzee", CLASSIC, 2, 13)])
def test_each_rule_set_has_its_sheet_rerolls_and_length(client, rules, boxes, rerolls, turns):
    game = client.do(rules)
    assert_fields(game, family="yams", rules=rules, ranked=rules != "yams-free", sheet={})
    assert set(game["open"]) == boxes
    for turn in range(1, turns + 1):
        assert_fields(game, status="playing", turn=turn, rerolls=rerolls)
        for left in reversed(range(rerolls)):
            assert client.do("reroll 1")["rerolls"] == left
        assert client.refusal("reroll 1") == "no_reroll"
        game = client.do("score " + min(client.do("show")["open"]))
    assert game["status"] == "finished"


def test_a_game_reply_has_the_dice_and_the_sheet(client):
    assert_fields(client.do("play yams deal=25355,44411", "score brelan"),
                  type="game", tournament=None, status="playing", ranked=False, score=25, turn=2,
                  dice=[4, 4, 4, 1, 1], rerolls=3, sheet={"brelan": 25},
                  open={"carre": 0, "full": 34, "yams": 0}, bonus=0)


def test_recorded_games_end_on_their_scores(client):
    for record in recorded_games():
        moves = [step["move"] for step in record["moves"]]
        game = client.do(f"play {record['rules']} deal={record['deal']}", *moves)
        assert game["status"] in ("won", "finished")
        assert game["score"] == record["score"]
        assert client.do(f"replay {game['id']}")["moves"] == moves


def test_french_scores_as_the_exercise_does(server):
    person = server.text()
    person.ask("langue fr")
    person.ask("jouer yams-free deal=25355,44444")
    assert "Vous marquez 25 points. Score total: 25" in person.ask("brelan")
    assert "Vous marquez 80 points. Score total: 105" in person.ask("yams")
    assert "105" in person.script("exit")


def test_the_screen_shows_what_open_boxes_would_score(server):
    screen = server.text().ask("play yams deal=66655")
    assert "28" in screen and "48" in screen


def test_dice_are_chosen_by_place_or_by_face(client):
    for line, dice in [("reroll 1 3", "15455"), ("reroll 31", "15455"), ("reroll all", "14626"),
                       ("keep 5 5", "15456"), ("keep 32", "21346"), ("relance 5", "25351"),
                       ("garde 555", "15455")]:
        game = client.do("play yams deal=25355,14626", line)
        assert game["dice"] == [int(face) for face in dice], line
        client.do("resign")


def test_azerty_digits_choose_dice(server):
    person = server.text()
    person.ask("play yams deal=16166,66")
    person.ask("reroll & \"")
    assert "90" in person.ask("yams")


def test_illegal_moves_change_nothing(client):
    game = client.do("play yams-3dice deal=11111,25355", "score yams")
    for line, code in [("reroll 6", "bad_dice"), ("reroll 0", "bad_dice"), ("keep 6", "bad_dice"),
                       ("reroll 1 2 3 4", "bad_dice"), ("reroll all", "bad_dice"),
                       ("keep 2", "bad_dice"), ("keep 3 3", "bad_dice"), ("score pair", "bad_box"),
                       ("score chance", "bad_box"), ("score yams", "box_filled"),
                       ("guess 1234", "no_game"), ("play yams", "game_in_progress")]:
        assert client.refusal(line) == code, line
    assert client.do("show") == game


def test_boxes_answer_to_both_languages_with_or_without_score(client):
    for name, box in [("as", "ones"), ("DEUX", "twos"), ("six", "sixes"), ("Carré", "carre"),
                      ("petite suite", "small"), ("grande suite", "large"), ("yam's", "yams"),
                      ("three of a kind", "brelan"), ("Full House", "full"), ("yahtzee", "yams")]:
        for line in (name, f"score {name}", f'marque "{name}"'):
            assert list(client.do("play yams-classic", line)["sheet"]) == [box], line
            client.do("resign")


def test_the_joker_narrows_the_open_boxes_and_bonuses_add_up(client):
    game = client.do("play yahtzee deal=66666,66666,55555,44444", "yams")
    assert game["open"] == {"sixes": 30}
    assert client.refusal("score large") == "joker_forced"
    assert_fields(client.do("sixes", "fives", "fours"), bonus=335, score=50 + 75 + 335)


def test_resigning_keeps_the_points(client):
    assert_fields(client.do("play yams deal=25355", "brelan", "resign"),
                  status="resigned", score=25)


def test_check_gives_the_points_of_each_box(client):
    points = {"brelan": 25, "carre": 0, "full": 0, "yams": 0}
    assert_fields(client.do("check yams 25355"), type="check", points=points)
    assert client.do("check yams 2 5 3 5 5")["points"] == points
    assert set(client.do("check yahtzee 44444")["points"]) == CLASSIC
    for dice in ("2535", "253555", "25357"):
        assert client.refusal(f"check yams {dice}") == "bad_dice"


def test_one_letter_is_enough_to_reroll_or_keep(client):
    assert client.do("play yams deal=12345,66,111", "r 1 2")["dice"] == [6, 6, 3, 4, 5]
    assert client.do("k 6 6")["dice"] == [6, 6, 1, 1, 1]
