"""The screens of tournaments and classes fit a plain terminal, in both languages."""

import re

import pytest

from harness import TextClient
from school import Tournament, import_class, play_next
from render.test_screens import assert_fits, look

TITLE = 'title="' + "Coupe d'hiver " * 8 + '"'


@pytest.fixture(params=["en", "fr"])
def server(request, start_server):
    return start_server("--lang", request.param)


def test_a_players_screens(server):
    others = [server.player(f"{'W' * 18}{number:02}") for number in range(11)]
    cup = Tournament(server, f"yams games=1 minutes=90 {TITLE}", *others)
    person = server.text()
    look(person, f"join {cup.id}", "name " + "Z" * 20, "standings", "join 0000", f"join {cup.id}",
         "play", "help", "help join")
    for verb in ("start", "pause", "resume"):
        cup.order(verb)
        assert_fits(person.wait_for(cup.id))
        look(person, "yahtzee")
    for other in others:
        play_next(other)
    look(person, "play", "hint", "resign", "standings", "leave", f"join {cup.id}")
    cup.order("lock")
    cup.order("freeze")
    look(person, "standings", "who")
    cup.order("end")
    assert_fits(person.wait_for(cup.id))
    look(person, "standings", f"join {cup.id}")


@pytest.mark.parametrize("rules, moves", [
    ("yams-classic", ("reroll 1", "score chance")),
    ("yahtzee", ("reroll 1", "score chance")),
    ("mastermind-8x9x20", ("guess 11111111",) * 19),
])
def test_a_tournament_game_also_after_a_login(server, rules, moves):
    zoe = server.player("Z" * 20)
    cup = Tournament(server, f"{rules} games=100 minutes=900", zoe).start()
    look(server.text(), f"login {zoe.code}", "play", *moves, "show")
    cup.order("pause")
    person = server.text()
    assert cup.id in look(person, f"login {zoe.code}")
    cup.order("resume")
    assert_fits(person.wait_for(cup.id))
    look(person, "show")


@pytest.mark.parametrize("rules", ["yams", "mastermind", "mastermind-4x6x9"])
def test_the_admins_screens(server, rules):
    students = import_class(server, "L1", "1,Roy,Luc,",
                            f"{'9' * 20},{'Lefèvre-' * 8}Roy,Anaïs,{'a' * 50}@example.org")
    console = TextClient(server.connect_admin())
    look(console, f"tournament create {rules} class=L1 deals=same minutes=90 {TITLE}",
         "tournament", "class", "class list", "class show L1", "tournament list")
    player = server.login(students[1]["code"])
    cup = Tournament(server, f"{rules} class=L1 merge=yes {TITLE}", player).start()
    play_next(player)
    player.do("play")
    look(console, *map(cup.line, ("show", "debrief", "freeze", "lock", "pause", "end", "show")),
         "class reissue L1", "class forget L1")


@pytest.mark.parametrize("options, wanted, unwanted", [
    ("", "--name", "--code"), ("class=2B", "--code", "--name")])
def test_the_board_asks_bots_for_a_code_only_with_a_class_list(server, options, wanted, unwanted):
    import_class(server, "2B", "1,Lee,Ann,ann@example.org")
    said = server.ctl("tournament", "create", "yams", "entrants=bots", *options.split()).stdout
    assert re.search(rf"\\\n +{wanted} [A-Z-]+ --join \w{{4}} -- ", said), said
    assert unwanted not in said
