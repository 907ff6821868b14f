"""The admin's commands, on the admin socket itself."""

import contextlib
import http.client

import pytest

from harness import assert_fields, play_game, wait_until


def board_names(client, kind="people"):
    return [row["name"] for row in client.do(f"top yams total {kind}")["rows"]]


@pytest.fixture
def zoe(server):
    """A player who is on the `yams` board, as is her bot."""
    player = server.player("Zoé")
    player.bot = server.login(player.code, "as=bot")
    play_game(player)
    play_game(player.bot)
    return player


def test_stats_and_metrics_count_tables(start_server):
    server = start_server("--http-port", "0", "--chat", "off")
    server.player("Ann").do("table yams")
    server.json().do("watch " + server.player("Bob").do("table yams house=easy")["id"])
    assert_fields(server.admin().do("stats"), tables=2, tables_started=1, watchers=1, chat="off")
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.http_port)) as web:
        web.request("GET", "/metrics")
        lines = set(web.getresponse().read().decode().splitlines())
    assert {"cornet_tables 2", "cornet_tables_started_total 1", "cornet_watchers 1"} <= lines


def test_stats_agree_with_what_was_played(server, admin):
    zoe, guest = server.player("Zoe"), server.json()
    bot = server.login(zoe.code, "as=bot")
    zoe.do("play mastermind deal=1161", "1234", "1161")
    play_game(guest, "mastermind deal=2222")
    bot.do("play yams deal=25355,44441,44411,12345", "brelan", "carre", "full", "yams", "play")
    assert guest.refusal("dance") == "unknown_command"
    guest.do("quit")
    wait_until(lambda: admin.do("stats")["clients"] == 2)

    stats = admin.do("stats")
    assert_fields(stats, clients_peak=3, players=1, games_started=4, games_finished=3, moves=16,
                  errors=1)
    assert stats["uptime"] >= 0
    rows = {row["rules"]: row for row in stats["rules"]}
    assert_fields(rows["mastermind"],
                  games_started=2, games_finished=2, moves=12, win_rate=0.5, mean_score=4.5)
    assert_fields(rows["yams"], games_started=2, games_finished=1, moves=4, mean_score=105)


def test_a_restart_keeps_the_players_and_resets_the_counts(server, zoe):
    assert_fields(server.restart().admin().do("stats"), players=1, clients=0, games_started=0)


def test_the_admin_sees_players_and_boards(admin, zoe):
    assert board_names(admin) == ["Zoé"]
    assert admin.do("player ZOE")["name"] == "Zoé"
    zoe.do("quit")
    assert admin.do("player ZOE")["name"] == "Zoé"


def test_the_admin_sees_a_players_latest_games(admin, zoe):
    zoe.do(*["play", "resign"] * 21)
    games = admin.do("player Zoe")["games"]
    assert len(games) == 20 and [game | {"reviewable": True} for game in games] == zoe.do(
        "history")["rows"]


def test_say_reaches_everyone_as_typed(server, admin, client):
    text = 'Pause à 10 h : "a=b'
    person = server.text()
    client.do("play")
    admin.do(f"say {text}")
    assert client.event("notice")["message"] == text
    assert text in person.wait_for("a=b")


def test_a_kicked_player_may_come_back_to_the_game(server, admin, zoe):
    game = zoe.do("play")
    admin.do("kick zoe")
    zoe.event("kicked")
    assert zoe.read_to_end() == b""
    assert server.login(zoe.code).do("show") == game


def test_a_guest_is_kicked_by_number(admin, client):
    [row] = admin.do("who")["rows"]
    assert "127.0.0.1" in row["address"] and row["idle"] >= 0
    admin.do(f"kick #{row['number']}")
    client.event("kicked")
    assert client.read_to_end() == b""


def test_a_ban_covers_the_bot_and_lasts_until_lifted(server, admin, zoe):
    def assert_banned(guest):
        assert board_names(guest) == board_names(guest, "bots") == []
        assert guest.refusal(f"login {zoe.code}") == "banned"
        assert guest.refusal(f"login {zoe.code} as=bot") == "banned"

    admin.do("ban Zoe")
    for seat in (zoe, zoe.bot):
        seat.event("kicked")
    assert_banned(server.json())
    assert_banned(server.restart().json())
    server.admin().do("unban Zoe")
    back = server.login(zoe.code)
    assert (board_names(back), board_names(back, "bots")) == (["Zoé"], ["Zoé[bot]"])


def test_rename_moves_the_boards_and_frees_the_old_name(server, admin, zoe):
    admin.do("rename Zoe Eve")
    assert (board_names(zoe), board_names(zoe, "bots")) == (["Eve"], ["Eve[bot]"])
    server.player("Zoe")
    assert admin.refusal("rename Eve zoé") == "name_taken"
    assert admin.refusal("rename Eve !") == "bad_name"
    assert admin.ask("rename Eve EVE")["type"] != "error"
    assert server.restart().json().do(f"login {zoe.code}")["name"] == "EVE"


def test_reissue_kills_the_old_code(server, admin, zoe):
    reply = admin.do("reissue Zoe")
    assert_fields(reply, type="player", name="Zoé")
    for _ in range(2):
        guest = server.json()
        assert guest.refusal(f"login {zoe.code}") == "bad_code"
        assert guest.do(f"login {reply['code']}")["name"] == "Zoé"
        server.restart()


def test_closed_signup_still_lets_players_in(server, admin, client, zoe):
    admin.do("signup closed")
    assert client.refusal("name Eve") == "signup_closed"
    server.login(zoe.code)
    admin.do("signup open")
    assert client.do("name Eve")["name"] == "Eve"


def test_unknown_players_are_not_found(admin):
    for line in ("player Eve", "kick Eve", "kick #999", "ban Eve", "unban Eve", "reissue Eve",
                 "rename Eve Zoe"):
        assert admin.refusal(line) == "not_found", line


def test_shutdown_tells_the_players_and_exits_0(server, admin, client):
    admin.do("shutdown")
    client.event("shutdown")
    assert server.wait() == 0
