"""Tables by example: sitting down, turns, secrets, clocks, crashes and the end."""

import json
import socket
import sqlite3
import urllib.request

import pytest

from harness import JsonClient, assert_fields, assert_in_order, play_game, wait_until
from school import Tournament, play_next


def players(server, count=2):
    return [server.player(name) for name in ("Zoé", "Ada", "Bob", "Cy", "Di", "Ed")[:count]]


def sit(options, host, *others):
    """A full table, as its last player sees it."""
    key = host.do(f"table {options} seats={len(others) + 1}")["id"]
    return [other.do(f"join {key}") for other in others][-1]


def told(client, condition):
    """The first event, of those not yet taken, whose table meets the condition."""
    while not condition(table := client.event("table")):
        pass
    return table


def graded(client):
    return told(client, lambda table: table["seats"][0]["skill"] is not None)


def column(table, key):
    return [seat[key] for seat in table["seats"]]


def score(client):
    boxes = client.do("show")["open"]
    return client.do("score " + max(boxes, key=boxes.get))


def swap(zoe, ada):
    """Zoé must find 5566, and Ada 1234."""
    sit("mastermind style=swap", zoe, ada)
    zoe.do("secret 1234")
    return ada.do("secret 5566")


def test_a_duel_takes_two_lines(server):
    zoe, ada, bob = players(server, 3)
    opened = zoe.do("duel ada yams")
    assert_fields(opened, type="table", state="open", host="Zoé", invited="Ada", size=2, you=0)
    assert_fields(ada.event("invitation"), id=opened["id"], name="Zoé", rules="yams", style="turns")
    assert bob.refusal(f"join {opened['id']}") == "not_allowed"
    assert bob.refusal("join") == "not_found"
    assert_fields(ada.do("join"), state="running", waiting_for=["Zoé"], seconds_left=60, you=1)
    assert told(zoe, lambda table: table["state"] == "running")["message"]
    assert bob.do("who") and bob.events == []


@pytest.mark.parametrize("count", [6, 41])
def test_duels_asked_at_once_pair_up(server, count):
    everyone = [server.player(f"Player{n}") for n in range(count)]
    with server.paused():
        for player in everyone:
            player.send("duel yams")
    keys = [player.reply()["id"] for player in everyone]
    assert sorted(map(keys.count, set(keys))) == [1] * (count % 2) + [2] * (count // 2)


def test_a_duel_that_was_passed_over_is_offered_when_its_player_is_back(server):
    zoe, ada, bob, cy = players(server, 4)
    key = zoe.do("duel yams")["id"]
    zoe.do("logout")
    assert ada.do("duel yams")["id"] == bob.do("duel yams")["id"] != key
    zoe.do(f"login {zoe.code}")
    assert cy.do("duel yams")["id"] == key


def test_more_joiners_than_seats(server):
    zoe, *others = players(server, 6)
    key = zoe.do("table yams seats=3")["id"]
    with server.paused():
        for player in others:
            player.send(f"join {key}")
    assert sorted(player.reply()["type"] for player in others) == ["error"] * 3 + ["table"] * 2


@pytest.mark.parametrize("line", [
    "table yams-free", "table yams style=swap", "table mastermind style=turns",
    "table yams seats=7", "table yams seats=1", "table yams clock=0", "table yams clock=601",
    "table yams house=", "table mastermind style=swap seats=3", "table seats=2", "duel Zoé"])
def test_bad_settings_open_nothing(server, line):
    zoe = server.player("Zoé")
    assert zoe.refusal(line) == "bad_argument"
    assert zoe.do("tables")["count"] == 0


def test_only_the_host_starts_and_never_alone(server):
    zoe, ada, bob = players(server, 3)
    key = zoe.do("table mastermind")["id"]
    assert zoe.refusal("start") == zoe.refusal("table yams") == "not_allowed"
    zoe.do("invite Ada", "invite Bob")
    assert ada.do("join")["id"] == bob.do("join")["id"] == key
    assert ada.refusal("start") == "not_allowed"
    zoe.do("leave")
    assert column(ada.do("start"), "name") == ["Ada", "Bob"]
    assert zoe.refusal(f"join {key}") == "not_allowed"


def test_turns_to_the_end_and_a_rematch(server):
    zoe, ada = players(server)
    key = sit("yams", zoe, ada)["id"]
    assert ada.refusal("reroll 1") == ada.refusal("score full") == "not_your_turn"
    assert zoe.refusal("hint") == "coach_closed"
    assert "hint" not in [command["name"] for command in zoe.do("help")["commands"]]
    dice = zoe.do("reroll 1 2")["dice"]
    assert ada.do("table")["seats"][0]["game"]["dice"] == dice
    for _ in range(4):
        games = [score(zoe), score(ada)]
    assert_fields(games[0], status="finished", table=key, tournament=None, ranked=True)
    end, (mine, hers) = graded(zoe), (game["score"] for game in games)
    assert column(end, "rank") == [1 + (hers > mine), 1 + (mine > hers)]
    assert end["record"] == [
        {"names": ["Zoé", "Ada"], "wins": [mine > hers, hers > mine], "draws": mine == hers}]
    assert end["seats"][0]["skill"] == zoe.do("review")["skill"]
    assert zoe.do("top yams total")["you"]["games"] == 1
    assert zoe.do("history")["rows"][0]["table"] == key
    assert_fields(zoe.do("rematch"), state="ended", rematch=["Zoé"])
    assert_fields(ada.do("rematch"), state="running", waiting_for=["Ada"])


def test_a_race_of_codes_hides_guesses_at_every_door(start_server):
    server = start_server("--http-port", "0")
    zoe, ada = players(server)
    key = sit("mastermind-8x9x10", zoe, ada, server.player("Bob"))["id"]
    watchers = [server.json(), server.login(ada.code, "as=bot")]
    seen = [watcher.do(f"watch {key}") for watcher in watchers]
    zoe.do("guess 12345678")
    assert zoe.refusal("guess 12345678") == "not_your_turn"
    seen += [ada.do("resign"), ada.do("table"), ada.do("who"), ada.do("history")]
    assert ada.refusal("replay") == ada.refusal("review") == "coach_closed"
    seen += [watcher.do("table") for watcher in watchers] + [server.admin().do(f"table {key}")]
    with urllib.request.urlopen(f"http://127.0.0.1:{server.http_port}/api/tables/{key}") as page:
        seen.append(json.load(page))
    assert seen[-1]["seats"][0]["game"]["guesses"][0]["code"] is None
    text = json.dumps([seen, ada.events, [watcher.events for watcher in watchers]])
    secret = zoe.do("resign")["secret"]
    assert secret not in text and '"12345678"' not in text
    assert ada.do("replay")["secret"] == secret


def test_a_race_of_dice_hides_the_open_round(server):
    zoe, ada, bob = players(server, 3)
    sit("yams style=race", zoe, ada, bob)
    assert zoe.do("show")["dice"] == ada.do("show")["dice"]
    waiting = score(zoe)
    assert_fields(waiting, dice=None, open={}, ranked=False)
    rival = ada.do("table")["seats"][0]
    assert_fields(rival, score=0, last_turn=[])
    assert_fields(rival["game"], dice=None, sheet={})
    assert [row["score"] for row in ada.do("who")["rows"]] == [None] * 3
    score(bob)
    assert bob.do("resign")["dice"] is None
    assert score(ada)["dice"] == zoe.do("show")["dice"] is not None
    assert ada.do("table")["seats"][0]["game"]["sheet"] == waiting["sheet"]
    assert [seat["game"]["dice"] for seat in bob.do("table")["seats"]] == [None] * 3


def test_codes_found_in_the_same_round_draw(server):
    zoe, ada = players(server)
    swap(zoe, ada)
    assert zoe.do("guess 5566")["status"] == ada.do("guess 1234")["status"] == "won"
    end = zoe.do("table")
    assert (end["state"], column(end, "rank"), end["record"][0]["draws"]) == ("ended", [1, 1], 1)
    assert zoe.do("duel")["state"] == "open"


def test_a_leaver_ranks_below_one_who_never_finds(server):
    zoe, ada = players(server)
    swap(zoe, ada)
    for _ in range(9):
        zoe.do("guess 1111")
        ada.do("guess 1111")
    assert ada.do("guess 1111")["status"] == "lost"
    assert zoe.do("leave")["seats"][0]["game"]["status"] == "resigned"
    assert column(ada.do("table"), "rank") == [2, 1]
    assert ada.refusal("rematch") == "not_allowed"


@pytest.mark.clock
def test_the_clock_warns_plays_and_then_resigns(server):
    zoe, ada = players(server)
    sit("yams", zoe, ada)
    best = max(zoe.do("show")["open"].values())
    server.advance(51)
    assert told(zoe, lambda table: table["hurry"])["seconds_left"] <= 10
    server.advance(10)
    assert told(ada, lambda table: table["waiting_for"] == ["Ada"])["seats"][0]["score"] == best
    score(ada)
    server.advance(61)
    table = told(ada, lambda table: table["state"] == "ended")
    assert_fields(table["seats"][0]["game"], status="resigned", timed_out=True)
    assert "Zoé is out: time ran out twice in a row" in table["message"]


@pytest.mark.clock
def test_the_clock_chooses_a_code_and_a_table_expires(server):
    zoe, ada, bob = players(server, 3)
    sit("mastermind style=swap", zoe, ada)
    zoe.do("secret 1234")
    bob.do("table yams")
    server.advance(15 * 60)
    assert told(bob, lambda table: table["state"] == "ended")["closed"] == "expired"
    told(ada, lambda table: table["seats"][0]["game"])
    assert ada.do("guess 1234")["status"] == "won"


@pytest.mark.clock
def test_a_table_survives_kills_with_a_fresh_clock(server):
    zoe, ada = players(server)
    key = sit("mastermind style=swap", zoe, ada)["id"]
    version = zoe.do("secret 1234")["version"]
    server.kill()
    server.start()
    server.advance(3600)
    ada = server.login(ada.code)
    table = ada.do("table")
    assert_fields(table, id=key, waiting_for=["Ada"], seconds_left=60)
    assert table["version"] > version and column(table, "here") == [False, True]
    ada.do("secret 5566", "guess 1243")
    server.kill()
    server.start()
    ada = server.login(ada.code)
    server.advance(30)
    zoe = server.login(zoe.code)
    assert_fields(zoe.do("table"), waiting_for=["Zoé"], seconds_left=60)
    zoe.do("guess 5566")
    assert ada.do("guess 1234")["score"] == 9
    assert column(ada.do("table"), "rank") == [1, 2]


def test_the_house_plays_across_a_kill_and_keeps_a_record(server):
    zoe = server.player("Zoé")
    zoe.do("duel")
    table = zoe.do("table yams house=perfect seats=3")
    assert column(table, "house") == [None, "perfect", "perfect"]
    score(zoe)
    before = told(zoe, lambda table: table["round"] == 2)
    server.kill()
    zoe = server.start().login(zoe.code)
    assert zoe.do("table")["seats"] == before["seats"]
    zoe.do("resign")
    end = graded(zoe)
    assert column(end, "skill")[1:] == [zoe.do("par yams")["expected"]] * 2
    assert column(end, "costliest")[1:] == [None, None]
    zoe = server.restart().login(zoe.code)
    zoe.do("table mastermind house=perfect", "resign")
    assert graded(zoe)["record"] == [{"names": ["Zoé", "[house]"], "wins": [0, 2], "draws": 0}]


def test_ones_own_game_comes_back(server):
    zoe, ada = players(server)
    own = zoe.do("play mastermind deal=6543", "guess 1111")
    sit("yams", zoe, ada)
    assert zoe.refusal("play mastermind") == "game_in_progress"
    zoe = server.restart().login(zoe.code)
    assert zoe.do("show")["family"] == "yams"
    assert zoe.do("leave", "show") == own


def test_a_tournament_adjourns_a_table(server):
    zoe, ada, bob = players(server, 3)
    key = sit("yams", zoe, ada)["id"]
    game = zoe.do("reroll 1")
    cup = Tournament(server, "mastermind games=1", zoe, bob).start()
    assert_fields(told(ada, lambda table: table["adjourned"]), seconds_left=None)
    assert zoe.refusal("reroll 1") == "not_allowed"
    assert bob.refusal("duel") == bob.refusal(f"watch {key}") == "not_allowed"
    assert server.player("Cy").refusal("duel Bob") == "not_allowed"
    assert play_next(zoe)["tournament"] == cup.id
    assert_fields(ada.do("table"), adjourned=False, seconds_left=60)
    assert zoe.do("show") == game


def test_forget_ban_and_rename_in_mid_table(server, admin):
    zoe, ada, bob = players(server, 3)
    sit("yams", zoe, ada, bob)
    for player in ada, bob:
        player.do("resign")
    sit("yams", zoe, ada, bob)
    admin.do("forget Zoé", "rename Bob Robert")
    assert_fields(bob.do("table"), host="Ada", waiting_for=["Ada"])
    admin.do("ban Ada")
    end = told(bob, lambda table: table["state"] == "ended" and table["seats"][1]["rank"] == 1
               and len(table["seats"]) == 2)
    assert end["record"] == [{"names": ["Ada", "Robert"], "wins": [0, 1], "draws": 1}]
    bob = server.restart().login(bob.code)
    bob.do("show")
    for _ in range(4):
        score(bob)
    assert bob.do("top yams total")["you"]["games"] == 2
    server.stop()
    database = sqlite3.connect(server.data / "cornet.db")
    assert database.execute("SELECT player, rival FROM rivalries").fetchall() == [(3, 2)]
    database.close()


def test_the_admin_closes_a_table(server, admin):
    zoe = server.player("Zoé")
    key = zoe.do("table yams house=easy")["id"]
    assert_fields(admin.do("tables")["rows"][0], id=key, names=["Zoé", "[house]"], state="running")
    assert_fields(admin.do(f"table close {key}"), state="ended", closed="admin", record=[])
    assert column(told(zoe, lambda table: table["closed"]), "rank") == [None, None]
    assert_fields(zoe.do("history")["rows"][0], stopped=True, ranked=False)
    assert play_game(zoe)["status"] == "finished"
    assert server.restart().json().do("tables")["count"] == 0


def test_invitations_are_limited(server):
    zoe, _ = players(server)
    zoe.do("table yams", *["invite Ada"] * 8)
    assert zoe.refusal("invite Ada") == "busy"


def test_a_watcher_who_takes_a_name_goes_on_watching(server, client):
    zoe, ada = players(server)
    key = sit("yams", zoe, ada)["id"]
    assert client.refusal(f"join {key}") == client.refusal("duel") == "need_name"
    assert_fields(client.do("watch ada", "name Bob", "table"), id=key, you=None, watchers=1)
    client.close()
    wait_until(lambda: zoe.do("table")["watchers"] == 0)


def test_a_stalled_watcher_skips_to_the_latest_version(start_server):
    server = start_server("--rate", "0")
    zoe, ada = players(server)
    key = sit("yams", zoe, ada)["id"]
    with socket.socket() as sock:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        sock.settimeout(zoe.socket.gettimeout())
        sock.connect(("127.0.0.1", server.port))
        watcher = JsonClient(sock)
        first = watcher.do(f"watch {key}")["version"]
        zoe.close()
        for _ in range(4000):
            ada.do("logout", f"login {ada.code}")
            ada.events.clear()
        last = ada.do("table")["version"]
        versions = [first]
        while versions[-1] < last:
            versions.append(watcher.event("table")["version"])
    assert versions == sorted(set(versions)) and len(versions) < (last - first) / 2


def test_a_terminal_is_told_a_move_in_a_line_and_its_turn_with_the_sheet(server):
    zoe, terminal = server.player("Zoé"), server.text()
    terminal.ask("name Ada")
    zoe.do("duel Ada yams-classic")
    assert 'Type "join"' in terminal.wait_for("Zoé invites you")
    assert "waiting for Zoé" in terminal.ask("join")
    zoe.do("reroll 1")
    assert len(terminal.wait_for("Zoé").strip().splitlines()) <= 3
    score(zoe)
    screen = terminal.wait_for("YOUR TURN")
    assert_in_order(screen, "Zoé", "TOTAL", "YOUR TURN")
    assert len(terminal.ask("table").splitlines()) <= 24


def test_moves_stored_together_are_each_answered_and_then_told(server):
    everyone = players(server, 6)
    pairs = list(zip(everyone[::2], everyone[1::2]))
    keys = [sit("yams", *pair)["id"] for pair in pairs]
    for mover, _ in pairs:
        told(mover, lambda table: table["state"] == "running")
        mover.do("show")
    with server.paused():
        for mover, _ in pairs:
            mover.send("reroll 1 2")
    for key, (mover, rival) in zip(keys, pairs):
        game = mover.read_object()
        assert_fields(game, type="game", table=key)
        for player in (mover, rival):
            table = told(player, lambda table: table["seats"][0]["last_turn"])
            assert (table["id"], table["seats"][0]["game"]["dice"]) == (key, game["dice"])


def test_a_table_has_500_watchers_at_most(start_server):
    server = start_server("--max-per-address", "0")
    zoe, ada, late = players(server, 3)
    key = sit("yams", zoe, ada)["id"]
    watchers = [server.json() for _ in range(500)]
    for watcher in watchers:
        watcher.send(f"watch {key}")
    assert max(watcher.reply()["watchers"] for watcher in watchers) == 500
    refusal = late.ask(f"watch {key}")
    assert refusal["code"] == "busy" and "500 watchers" in refusal["message"]
    assert watchers[0].do(f"watch {key}")["watchers"] == 500
    watchers[0].do("leave")
    assert late.do(f"watch {key}")["watchers"] == 500


def test_no_award_goes_to_one_who_resigned_and_a_game_set_aside_is_pointed_to(server):
    zoe = server.text()
    zoe.ask("name Zoe")
    zoe.ask("mastermind")
    zoe.send("table yams house=easy")
    zoe.wait_for("YOUR TURN")
    zoe.send("resign")
    assert "Best play: [house]. Most luck: [house]." in zoe.wait_for("Costliest")
    assert 'set aside: type "show"' in zoe.ask("1234")
