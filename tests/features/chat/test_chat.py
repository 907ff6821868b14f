"""Chat at a table, its limits, and muting."""

import contextlib
import sqlite3

import pytest

from harness import CORNETD, assert_fields, run


def heard(client):
    """What has been said to the client since the last call."""
    client.do("who")
    said = [(event["name"], event["text"]) for event in client.events if event["event"] == "chat"]
    client.events.clear()
    return said


def invitations(client):
    client.do("who")
    return [event["name"] for event in client.events if event["event"] == "invitation"]


@pytest.fixture
def ann(server):
    return server.player("Ann")


@pytest.fixture
def bob(server):
    return server.player("Bob")


@pytest.fixture
def table(ann, bob):
    key = ann.do("table yams seats=2 clock=600")["id"]
    bob.do(f"join {key}")
    return key


def test_the_table_and_its_watchers_hear_and_nobody_else(server, table, ann, bob):
    guest, outsider = server.json(), server.player("Eve")
    guest.do(f"watch {table}")
    outsider.do("table yams")
    assert_fields(ann.ask('chat "Hé" a=b  <b>%s \\ "'), type="ok")
    for client in (ann, bob, guest):
        assert heard(client) == [("Ann", '"Hé" a=b  <b>%s \\ "')]
    assert heard(outsider) == []


def test_speaking_takes_a_name_and_a_table(server, table, ann):
    visitor = server.json()
    visitor.do(f"watch {table}")
    assert visitor.refusal("chat hello") == "need_name"
    visitor.do("name Eve", f"watch {table}", "dire bonjour", "leave")
    assert visitor.refusal("chat hello") == "not_found"
    assert ann.refusal("chat") == "bad_argument"
    assert heard(ann) == [("Eve", "bonjour")]


def test_players_can_talk_after_the_end(table, ann, bob):
    ann.do("resign")
    bob.do("resign", "chat again?")
    assert heard(ann) == [("Bob", "again?")]


def test_a_line_cannot_drive_a_terminal_or_pass_for_the_server(server, table, ann):
    person = server.text()
    person.ask(f"watch {table}")
    ann.do("chat \u202e" + "x" * 71 + " Announcement: " + "y" * 60 + ' {"type":"bye"} end')
    screen = person.wait_for("end")
    lines = [line for line in screen.split("\r\n")[:-1] if line]
    assert screen.isascii() and len(lines) > 1 and lines[0].startswith("  <Ann> x")
    assert all(line.startswith("  ") and len(line) < 80 for line in lines)


def test_length_is_counted_in_characters(table, ann, bob):
    assert ann.refusal("chat " + "é" * 201) == "bad_argument"
    ann.do("chat " + "é" * 200)
    assert heard(bob) == [("Ann", "é" * 200)]


@pytest.mark.clock
def test_the_rate_is_the_players_and_not_the_connections(server, table, ann, bob):
    ann.do(*["chat hi"] * 5)
    ann = server.login(ann.code)
    assert ann.refusal("chat more") == "busy"
    server.advance(2)
    ann.do("chat later")
    assert [text for _, text in heard(bob)] == ["hi"] * 5 + ["later"]


def test_nothing_said_is_kept(server, table, ann):
    ann.do("chat xyzzy-plugh", "brelan")
    server.stop()
    for path in (server.log_path, *server.data.glob("cornet.db*")):
        assert b"xyzzy" not in path.read_bytes()


def test_a_mute_is_one_way_and_outlasts_the_connection(server, table, ann, bob):
    bob.do("mute ann", "mute Ann")
    bob = server.login(bob.code)
    ann.do("chat one")
    bob.do("chat two", "unmute Ann")
    ann.do("chat three")
    assert [text for _, text in heard(bob)] == ["two", "three"]
    assert [text for _, text in heard(ann)] == ["one", "two", "three"]


def test_a_mute_stops_invitations_from_a_player_and_their_program(server, ann, bob):
    bob.do("ignorer Ann")
    ann.do("duel Bob")
    server.login(ann.code, "as=bot").do("table yams", "invite Bob")
    assert bob.refusal("join")
    server.player("Eve").do("duel Bob")
    assert invitations(bob) == ["Eve"]


def muted(client):
    return [row["name"] for row in client.do("mute")["rows"]]


def test_a_mute_outlasts_a_crash_and_a_rename(server, ann, bob):
    eve = server.player("Eve")
    bob.do("mute Ann", "mute Eve", "unmute Eve")
    server.admin().do("rename Ann Zoe")
    server.kill()
    bob = server.start().login(bob.code)
    server.login(ann.code).do("duel Bob")
    server.login(eve.code).do("duel Bob")
    assert invitations(bob) == ["Eve"]
    assert muted(bob) == ["Zoe"]
    assert "You have muted Zoe." in server.text().script(f"login {bob.code}", "mute")


def test_forgetting_erases_mutes_both_ways(server, ann, bob):
    server.player("Eve")
    ann.do("mute Bob", "mute Eve")
    bob.do("mute Ann", "mute Eve")
    server.admin().do("forget Ann")
    assert muted(bob) == ["Eve"]
    server.stop()
    with contextlib.closing(sqlite3.connect(server.data / "cornet.db")) as db:
        assert db.execute("SELECT player, muted FROM mutes").fetchall() == [(2, 3)]


def test_whom_one_can_mute(server, ann):
    assert ann.refusal("mute Nobody") == "not_found"
    assert ann.refusal("mute Ann[bot]") == "bad_argument"
    assert server.json().refusal("mute Ann") == "need_name"
    server.json().do(*(line for n in range(101) for line in (f"name P{n}", "logout")))
    ann.do(*(f"mute P{n}" for n in range(100)))
    assert ann.refusal("mute P100") == "not_allowed"
    server.admin().do("forget P7")
    ann.do("mute P100")


def test_a_tournament_keeps_its_players_from_chat(server, table, ann, bob):
    admin = server.admin()
    tournament = admin.do("tournament create yams games=1")["id"]
    bob.do(f"join {tournament}")
    admin.do(f"tournament start {tournament}")
    ann.do("chat keep the sixes")
    assert bob.refusal("chat help me") == "not_allowed"
    assert heard(bob) == []
    admin.do(f"tournament end {tournament}")
    ann.do("chat welcome back")
    assert heard(bob) == [("Ann", "welcome back")]


def test_the_admin_turns_chat_off_and_on(start_server):
    server = start_server("--chat", "off")
    ann, admin = server.player("Ann"), server.admin()
    ann.do("table yams")
    assert ann.refusal("chat hello") == "not_allowed"
    assert admin.refusal("chat hello") == "bad_argument"
    admin.do("chat on")
    ann.do("chat off", "chat hello")
    admin.do("chat off")
    assert ann.refusal("chat hello") == "not_allowed"
    assert heard(ann) == [("Ann", "off"), ("Ann", "hello")]


def test_the_option_takes_on_or_off():
    result = run(CORNETD, "--chat", "no")
    assert result.returncode == 2 and "on or off" in result.stderr
