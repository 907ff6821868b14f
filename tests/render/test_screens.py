"""What people see: every screen fits a plain terminal, in both languages."""

import re
import unicodedata

import pytest

from harness import play_game, recorded_games

RULE_SETS = ("mastermind", "mastermind-8x9x20", "yams", "yams-3dice", "yams-free", "yams-classic",
             "yahtzee")
MISTAKES = ("dance", "histroy", "x" * 900, "x" * 2000, b"\xe9", "play " + "x" * 900, "play deal=9",
            "guess 9", "reroll 9", "keep 9", "score pair", "name !", "replay 999", "help dance",
            "top x y z", "lang", 'name "', "check", "check yams 1", "check mastermind 1 2")


def width(line):
    return sum(0 if unicodedata.combining(character)
               else 2 if unicodedata.east_asian_width(character) in "WF" else 1
               for character in re.sub("\033\\[[0-9;]*m", "", line))


def assert_fits(screen):
    lines = screen.split("\r\n")
    assert len(lines) <= 24, screen
    for line in lines:
        assert width(line) <= 80, screen
        assert not re.search(r"[\r\n]|^\{", line), screen


def look(person, *lines):
    """Types each line, checks its screen, and returns the last."""
    for line in lines:
        screen = person.ask(line)
        assert_fits(screen)
    return screen


@pytest.fixture(params=["en", "fr"])
def server(request, start_server):
    return start_server("--lang", request.param)


@pytest.fixture
def person(server):
    return server.text()


def test_the_greeting_shows_the_way_in(server):
    for _ in range(16):
        server.json()
    greeting = server.text().greeting
    assert_fits(greeting)
    for pattern in ("mastermind", r"yams\b(?!-)", "yams-classic", r"\b(name|nom)\b",
                    r"lang(ue)? (en|fr)", r"\b1[67]\b"):
        assert re.search(pattern, greeting), pattern


def test_the_greeting_and_who_lead_to_tables(server, person):
    assert_fits(person.greeting)
    assert re.search(r"\b(color|couleur) on\b", person.greeting)
    for screen in (person.greeting, look(person, "who")):
        assert "table yams house=good" in screen
    for screen in (server.text().greeting, look(person, "who")):
        assert re.search(r"\b(duel|defi)\b", screen) and "tables" in screen


def test_help_at_a_table(person):
    look(person, "name Zoe", "table yams-classic house=good", "help", "help table", "leave",
         "table mastermind style=swap house=good", "help")


def test_screens_outside_a_game(person):
    look(person, "", "help", "rules", "who", "top", "history", "show", "check yahtzee 12345",
         "check mastermind 1213 4512", *(f"rules {rules}" for rules in RULE_SETS), *MISTAKES,
         "name " + "W" * 20, "name Eve", "help", "logout", "name " + "W" * 20, "login x")


@pytest.mark.parametrize("preference", ["charset utf8", "charset ascii", "color on"])
def test_every_screen_of_whole_games(person, preference):
    look(person, preference, "name " + "W" * 20)
    for record in recorded_games():
        look(person, f"play {record['rules']} deal={record['deal']}",
             *(step["move"] for step in record["moves"]))


def test_mistakes_and_help_during_a_game(person):
    for rules in RULE_SETS:
        look(person, rules, "", "help", "play", *MISTAKES, "show", "resign")


def test_the_tallest_mastermind_board(person):
    look(person, "play mastermind-8x9x20 deal=12345678")
    for _ in range(19):
        look(person, "12348765", "show")
    look(person, "12348765")


def test_replays_of_the_longest_games(server, person):
    zoe = server.player("Zoe")
    boxes = zoe.do("play yams-classic deal=" + "123456" * 50)["open"]
    games = [zoe.do(*(line for box in boxes for line in ("reroll all", "reroll all", box))),
             play_game(zoe, "yams-free"), play_game(zoe, "mastermind-8x9x20 deal=2")]
    look(person, f"login {zoe.code}", *(f"replay {game['id']}" for game in games))


def test_full_lists_of_wide_names(server):
    players = [server.player(chr(ord("李") + i) * 20) for i in range(55)]
    for player in players:
        player.do("yahtzee", "chance", "resign", "mastermind-8x9x20")
    for _ in range(20):
        players[0].do("resign", "play")
    look(server.text(), f"login {players[0].code}", "who", "history", "top yahtzee",
         "top yahtzee best", "resign")


def test_the_end_of_a_game_shows_the_score_and_the_way_to_a_rank(person):
    end = look(person, "yams", "brelan", "carre", "full", "yams")
    assert re.search(r"\b(name|nom)\b", end)
    assert "105" in look(person, "play yams deal=25355,44441,44411", "brelan", "carre", "full",
                         "resign")


def test_color_starts_off_and_ascii_is_pure(person):
    assert "\033" not in person.greeting + person.ask("yahtzee")
    person.ask("charset ascii")
    assert person.script("show", "help", "rules yahtzee", "resign", "play", "top", "who").isascii()


def test_every_command_has_its_own_help(server, person, client):
    commands = {}
    for line in ("who", "play yams practice=on", "resign", "mastermind", "name Zoe"):
        commands.update({row["name"]: row for row in client.do(line, "help")["commands"]})
    assert {"play", "guess", "reroll", "name", "logout", "quit"} <= set(commands)
    screens = set()
    for name, row in commands.items():
        assert row["usage"] and row["summary"]
        [own] = client.do(f"help {name}")["commands"]
        assert own["name"] == name
        screens.add(look(person, f"help {name}"))
        assert look(person, f"aide {row['french'] or name}") in screens
    assert len(screens) == len(commands)
