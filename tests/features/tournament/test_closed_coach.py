"""Whom a lesson or homework keeps from the coach."""

import pytest

from harness import wait_until
from school import Tournament, play_next

HOMEWORK = "due=2090-01-15"


@pytest.fixture
def zoe(server):
    return server.player("Zoe")


@pytest.fixture
def ada(server):
    return server.player("Ada")


def closed(client, *lines):
    return all(client.refusal(line) == "coach_closed" for line in lines)


@pytest.mark.clock
@pytest.mark.parametrize("options", ["", HOMEWORK])
def test_chosen_deals_are_closed_to_everyone_until_the_end(server, options):
    def copy_a_position():
        guest = server.json()
        guest.do("play yams deal=11111", "resign", "play yams deal=12345")
        return guest

    cup = Tournament(server, f"yams {options}")
    if not options:
        copy_a_position().do("hint", "review")
        cup.start()
    assert closed(copy_a_position(), "hint", "review")
    server.json().do("play yams", "hint", "resign", "review", "replay")
    server.json().do("play mastermind-3x3x10 deal=123", "hint", "resign", "review")
    cup.order("pause")
    server.advance(24 * 3600)
    cup.crash()
    guest = copy_a_position()
    assert closed(guest, "hint", "review")
    cup.order("end")
    guest.do("hint", "review")


def test_coach_on_closes_nothing(server, client, zoe):
    Tournament(server, "yams coach=on deals=same", zoe).start()
    zoe.do("play", "hint", "resign", "review")
    client.do("play yams deal=11111", "hint", "resign", "review")


def test_a_swap_has_chosen_draws(server, zoe, ada):
    ada.do(f"join {zoe.do('table mastermind style=swap seats=2')['id']}")
    for player in (zoe, ada):
        player.do("secret 1234")
    for player in (zoe, ada):
        wait_until(lambda: player.ask("guess 1234")["type"] != "error")
    wait_until(lambda: zoe.ask("review")["type"] == "review")
    Tournament(server, f"mastermind {HOMEWORK}")
    assert closed(zoe, "review")


def test_a_lesson_closes_it_to_a_player_and_their_bot_while_games_are_left(server, zoe, ada):
    own = zoe.do("play yams", "resign")["id"]
    bot = server.login(zoe.code, "as=bot")
    bot.do("play yams")
    cup = Tournament(server, "yams games=2", zoe, ada).start()
    play_next(zoe)
    zoe.do("play")
    for verb in ("pause", "resume"):
        cup.order(verb)
        assert closed(zoe, "hint", "review", f"review {own}") and closed(bot, "hint")
    server.player("Bob").do("play yams", "hint", "resign", "review", "replay")
    zoe.do("resign", "review", f"replay {own}", "play yams", "hint")
    bot.do("hint")


def test_shared_deals_stay_closed_until_the_end(server, zoe, ada):
    cup = Tournament(server, "yams games=1 deals=same", zoe, ada).start()
    game = play_next(zoe)["id"]
    assert closed(zoe, "review", "replay")
    zoe.do("play yams", "hint", "resign", "review")
    cup.order("end")
    zoe.do(f"review {game}")


def test_homework_closes_only_its_unfinished_game_to_its_entrants(server, zoe):
    work = Tournament(server, f"yams {HOMEWORK}", zoe)
    game = zoe.do("play")
    assert closed(zoe, "hint")
    zoe.do("play yams", "hint", "resign", "review")
    zoe.do(f"play tournament={work.id}", "resign", f"review {game['id']}")
