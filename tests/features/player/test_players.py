"""Names, codes, seats, bots, preferences and history."""

import contextlib
import math
import re
import sqlite3
import time

import pytest

from harness import assert_fields, play_game, wait_until

WRONG_LOGIN = "login aaaa-bbbb-cccc"


def test_names_of_any_script_are_accepted(server):
    for name in ("Al", "Zoé", "李小龍", "Жанна", "محمد", "हिन्दी", "7_of.9", "O'Neil-2", "é" * 20):
        assert_fields(server.json().do(f"name {name}"), type="player", name=name, playing=False)


def test_spaces_in_a_name_become_hyphens(server):
    assert server.json().do("name Jean Paul")["name"] == "Jean-Paul"
    assert server.json().do('name "Marie Anne"')["name"] == "Marie-Anne"


def test_bad_names_are_refused(client):
    for name in ("Z", "é", "a" * 21, "-Zoe", ".Zoe", "Zoe!", "Zoe[bot]", "<b>", "a/b", "Zoe🎲"):
        assert client.refusal(f"name {name}") == "bad_name", name


def test_names_that_differ_in_case_accents_or_form_are_one(server, client):
    server.player("Zoé")
    for name in ("Zoé", "ZOÉ", "zoe", "Zoe\u0301", "Ｚｏｅ"):
        assert client.refusal(f"name {name}") == "name_taken", name
    assert "login" in client.ask("name Zoe")["message"]


def test_no_name_passes_for_the_server_or_its_staff(server, client, admin):
    server.player("Zoe")
    for name in ("admin", "ADMIN", "Admin2", "Adm1n", "a.d.m.i.n", "TheAdmin", "l'admin",
                 "\u0430dmin",
                 "Modérateur", "Prof-Martin", "le_serveur", "Système", "Teacher", "Cornet",
                 "\u0405\u0422\u0410FF", "R00T"):
        for refused in (client.ask(f"name {name}"), admin.ask(f"rename Zoe {name}")):
            assert refused["code"] == "bad_name" and "staff" in refused["message"], name
    for name in ("Badminton", "Profiterole", "Observer", "Modou", "Ad", "Cornette", "a-b"):
        client.do(f"name {name}", "logout")


def test_no_name_passes_for_another_players(server, client, admin):
    for name in ("Ann", "Alice", "Capa", "Вера", "Zoe"):
        server.player(name)
    for name in ("\u0410nn", "\u0430nn", "\u0391\u039d\u039d", "\u0251nn", "AIice", "A1ice",
                 "\u0421\u0430\u0440\u0430", "Bepa"):
        assert client.refusal(f"name {name}") == "bad_name", name
        assert admin.refusal(f"rename Zoe {name}") == "bad_name", name
    for name in ("Анна", "Άννα", "さくら桜", "Ali-علي", "Team-I", "Team-L", "Ann2", "Soren", "Søren"):
        client.do(f"name {name}", "logout")


def test_a_likeness_follows_a_rename(server, client, admin):
    server.player("Alice")
    admin.do("rename Alice ALICE")
    assert client.refusal("name AL1CE") == "bad_name"
    admin.do("rename ALICE AL1CE", "rename AL1CE Zoe")
    client.do("name ALICE")


def test_stored_names_stay_whatever_they_look_like(server):
    names = ("Ann", "\u0410nn", "admin")
    codes = [server.player(f"Old{n}").code for n in range(3)]
    server.stop()
    with contextlib.closing(sqlite3.connect(server.data / "cornet.db")) as db, db:
        for n, name in enumerate(names):
            db.execute("UPDATE players SET name = ? WHERE name = ?", (name, f"Old{n}"))
    admin = server.start().admin()
    for name, code in zip(names, codes):
        assert server.json().do(f"login {code}")["name"] == name
        assert admin.do(f"player {name}")["name"] == name
    admin.do("forget \u0410nn", "rename admin Eve", "player Ann")


def test_a_second_name_is_not_allowed(server):
    assert server.player("Zoe").refusal("name Eve") == "not_allowed"


def test_a_name_brings_the_current_and_the_last_game(client):
    play_game(client)
    last = play_game(client)
    current = client.do("play yahtzee", "chance")
    assert client.do("name Zoe")["playing"] is True
    assert client.do("show") == current
    assert [row["id"] for row in client.do("history")["rows"]] == [last["id"]]
    assert_fields(client.do("top yams total")["you"], name="Zoe", value=last["score"], games=1)


def test_a_login_brings_nothing(server, client):
    code = server.player("Zoe").code
    play_game(client)
    client.do("play")
    reply = client.do(f"login {code}")
    assert_fields(reply, type="player", name="Zoe", playing=False)
    assert "code" not in reply
    assert client.refusal("show") == "no_game"
    assert client.do("history")["rows"] == []


def test_codes_have_58_bits_and_no_look_alikes(server):
    codes = {server.player(f"player{i}").code.replace("-", "") for i in range(60)}
    alphabet = set("".join(codes))
    assert len(codes) == 60
    assert min(map(len, codes)) * math.log2(len(alphabet)) >= 58
    assert all(len(alphabet & set(alike)) <= 1 for alike in ("0oO", "1ilI"))


def test_a_code_is_read_in_any_case_with_or_without_hyphens(server):
    code = server.player("Zoe").code
    for spelling in (code.upper(), code.replace("-", "")):
        assert server.json().do(f"login {spelling}")["name"] == "Zoe"


def test_a_code_is_in_no_file_and_no_log(server):
    code = server.player("Zoe").code
    server.login(code)
    server.kill()
    for path in filter(lambda path: path.is_file(), [server.log_path, *server.data.iterdir()]):
        assert not re.search(code.replace("-", "-?").encode(), path.read_bytes(), re.I), path


def test_a_second_login_takes_the_seat_and_the_game(server):
    first = server.player("Zoe")
    game = first.do("play yams", "reroll 1")
    second = server.json()
    assert second.do(f"login {first.code}")["playing"] is True
    first.event("replaced")
    assert first.read_to_end() == b""
    assert second.do("show") == game


def test_the_fifth_wrong_code_closes_and_locks_nobody_out(server, client):
    code = server.player("Zoe").code
    for _ in range(5):
        assert client.refusal(WRONG_LOGIN) == "bad_code"
    client.read_to_end()
    patient = server.json()
    for _ in range(4):
        assert patient.refusal(WRONG_LOGIN) == "bad_code"
    assert patient.do(f"login {code}")["name"] == "Zoe"


@pytest.mark.parametrize("how", ["logout", "quit", "hang up"])
def test_leaving_does_not_end_a_game(server, client, how):
    zoe = server.player("Zoe")
    game = zoe.do("play mastermind deal=1161", "1234")
    if how == "hang up":
        zoe.close()
    else:
        zoe.do(how)
    wait_until(lambda: "Zoe" not in str(client.do("who")))
    client.do(f"login {zoe.code}")
    assert client.refusal("play") == "game_in_progress"
    assert client.do("show") == game


def test_logout_makes_a_fresh_guest(server):
    zoe = server.player("Zoe")
    play_game(zoe)
    zoe.do("play", "logout")
    assert zoe.refusal("show") == "no_game"
    assert zoe.do("history")["rows"] == []
    assert zoe.do("name Eve")["name"] == "Eve"


def test_a_bot_plays_beside_its_person(server, client):
    zoe = server.player("Zoe")
    game = zoe.do("play")
    assert_fields(client.do(f"login {zoe.code} as=bot"), name="Zoe[bot]", playing=False)
    play_game(client)
    assert zoe.do("show") == game
    assert zoe.do("history")["rows"] == []
    server.login(zoe.code, "as=bot")
    client.event("replaced")


def test_preferences_are_kept_with_the_player(server):
    zoe = server.player("Zoe")
    zoe.do("lang fr", "color on", "charset ascii")
    person = server.restart().text()
    person.ask(f"login {zoe.code}")
    screen = person.ask("play mastermind deal=1161") + person.ask("1234") + person.ask("1161")
    assert "Vous avez trouve en 2 coups" in screen
    assert screen.isascii() and "\033[" in screen


def test_a_name_keeps_the_guests_language(server, client):
    code = client.do("lang fr", "name Zoe")["code"]
    assert "Pourrez vous" in server.restart().text().script(f"login {code}", "play")


def test_history_has_the_last_twenty_newest_first(server):
    zoe = server.player("Zoe")
    games = [play_game(zoe) for _ in range(21)] + [zoe.do("play mastermind deal=1", "resign")]
    zoe.do("play")
    rows = zoe.do("history")["rows"]
    assert len(rows) == 20
    for row, game in zip(rows, reversed(games)):
        assert_fields(row, **{key: game[key] for key in "id rules status score ranked".split()})


def test_a_guest_has_only_the_last_game(client):
    first, last = play_game(client), play_game(client)
    assert [row["id"] for row in client.do("history")["rows"]] == [last["id"]]
    assert client.do(f"replay {last['id']}")["score"] == last["score"]
    assert client.refusal(f"replay {first['id']}") == "not_found"


def test_replay_gives_ones_own_finished_games_as_commands(server):
    zoe = server.player("Zoe")
    game = zoe.do("play yams deal=25355", "garde 555", "carré", "abandon")
    current = zoe.do("play")
    assert_fields(zoe.do(f"replay {game['id']}"), id=game["id"], status="resigned",
                  sheet=game["sheet"], moves=["reroll 1 3", "score carre", "resign"])
    assert zoe.do("show") == current
    assert zoe.refusal(f"replay {current['id']}") == "not_found"
    assert server.player("Eve").refusal(f"replay {game['id']}") == "not_found"


def test_who_shows_players_and_guests(server, client, admin):
    server.player("Zoe").do("play yams deal=25355", "brelan")
    who = client.do("who")
    guest, player = sorted(who["rows"], key=lambda row: not row["guest"])
    assert who["clients"] == 2
    assert_fields(guest, guest=True, rules=None, score=None)
    assert_fields(player, name="Zoe", guest=False, rules="yams", score=25)
    assert "127.0.0.1" not in str(who)


def test_who_stops_at_fifty_rows(server):
    clients = [server.json() for _ in range(53)]
    who = clients[0].do("who")
    assert (who["clients"], len(who["rows"])) == (53, 50)


def test_a_code_typed_alone_does_not_tell_whether_it_is_right(server, client):
    assert client.ask(server.player("Zoe").code) == client.ask("k7mq-2xpd-9wfa")


def test_history_goes_on_past_twenty_games(server):
    zoe, ada = server.player("Zoé"), server.player("Ada")
    ids = [zoe.do("play yams", "resign")["id"] for _ in range(40)][::-1]
    first = zoe.do("history")
    second = zoe.do(f"history before={first['rows'][-1]['id']}")
    assert [row["id"] for row in first["rows"] + second["rows"]] == ids
    assert (first["more"], second["more"]) == (True, False)
    assert abs(first["rows"][0]["ended_at"] - time.time()) < 600
    assert zoe.do(f"history before={ids[-1]}")["rows"] == []
    assert ada.refusal(f"history before={ids[0]}") == "not_found"
    assert zoe.refusal("history before=soon") == "bad_argument"


def test_a_rule_set_may_be_typed_with_a_space(server):
    assert server.json().do("yams classic")["rules"] == "yams-classic"
    assert server.json().refusal("play yams mastermind") == "bad_argument"
