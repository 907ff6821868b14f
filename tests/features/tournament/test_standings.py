"""What others may see of a tournament, and starting only its games."""

import pytest

from harness import finish_game


@pytest.fixture
def round_id(admin):
    created = admin.do("tournament create yams games=1")["id"]
    admin.do(f"tournament start {created}")
    return created


def entrant(server, name, round_id):
    player = server.player(name)
    player.do(f"join {round_id}")
    return player


def names(reply):
    return [row["name"] for row in reply["rows"]]


def test_a_banned_player_is_shown_to_the_admin_alone(server, admin, round_id):
    zoe, _ = entrant(server, "Zoe", round_id), entrant(server, "Rude", round_id)
    admin.do("ban Rude")
    assert names(zoe.do("standings")) == ["Zoe"]
    assert names(admin.do(f"tournament show {round_id}")) == ["Zoe", "Rude"]


def test_one_who_joins_a_frozen_round_is_seen_by_nobody_else(server, admin, round_id):
    zoe = entrant(server, "Zoe", round_id)
    admin.do(f"tournament freeze {round_id}")
    late = entrant(server, "Late", round_id)
    finish_game(late, late.do("play"))
    assert late.do("standings")["you"]["games"] == 0
    assert names(zoe.do("standings")) == ["Zoe"]


def test_play_can_be_held_to_a_tournament(server, round_id):
    zoe = entrant(server, "Zoe", round_id)
    assert zoe.refusal("play tournament=ZZZZ") == "not_running"
    finish_game(zoe, zoe.do(f"play tournament={round_id.lower()}"))
    assert zoe.refusal(f"play tournament={round_id}") == "not_running"
    assert zoe.refusal("show") == "no_game"


def test_a_game_set_aside_says_how_to_take_it_up(server, round_id):
    zoe = server.player("Zoe")
    own = zoe.do("play mastermind")
    finish_game(zoe, zoe.do(f"join {round_id}", "play"))
    refusal = zoe.ask("play yams")
    assert refusal["code"] == "game_in_progress" and "resign" not in refusal["message"]
    assert zoe.do("show") == own


def test_a_deleted_tournament_gives_way_to_the_one_before(server, admin, round_id):
    zoe = entrant(server, "Zoe", round_id)
    admin.do(f"tournament end {round_id}")
    later = admin.do("tournament create yams")["id"]
    zoe.do(f"join {later}")
    admin.do(f"tournament end {later}")
    assert zoe.do("standings")["id"] == later
    admin.do(f"tournament delete {later}")
    assert zoe.do("standings")["id"] == round_id
