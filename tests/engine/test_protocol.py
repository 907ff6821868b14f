"""The grammar of lines, JSON mode, and the errors that belong to no one game."""

import json
import socket

import pytest

from harness import JsonClient, assert_fields

ADMIN_LINES = ("stats", "player Zoe", "say hello", "kick Zoe", "ban Zoe", "unban Zoe",
               "rename Zoe Eve", "reissue Zoe", "signup closed", "shutdown")


def test_json_mode_starts_on_a_line_of_its_own(server):
    person = server.text()
    before, _, hello = person.script("mode json").partition("{")
    assert before == "\r\n"
    assert_fields(json.loads("{" + hello), type="hello", protocol=1)


def test_a_connection_can_go_back_to_text_with_its_game(client):
    game = client.do("play")
    client.send("mode text")
    client.read_through(rb"> \Z")
    assert JsonClient(client.socket).do("show") == game


def test_blank_lines_get_no_reply(client):
    client.send("", "   ", "\r", "who")
    assert client.reply()["type"] == "who"


def test_pipelined_requests_are_answered_in_order(client):
    rounds = 100
    client.send("name Zoe", *["play yams", "who", "reroll 1", "nonsense", "resign"] * rounds)
    assert [client.reply()["type"] for _ in range(1 + 5 * rounds)] == (
        ["player"] + ["game", "who", "game", "error", "game"] * rounds)


def test_the_end_of_input_runs_the_last_line(client):
    client.socket.sendall(b"name Zoe\nplay mastermind deal=1161\n1161")
    client.socket.shutdown(socket.SHUT_WR)
    assert [client.reply() for _ in range(3)][-1]["status"] == "won"
    client.read_to_end()


@pytest.mark.parametrize("line", ["quit", "exit", "quitter"])
def test_quitting_closes(client, line):
    client.send(line, "who")
    assert client.reply()["type"] == "bye"
    assert client.read_to_end() == b""


def test_french_commands_work_in_any_case_with_or_without_accents(client):
    code = client.do("NOM Zoé")["code"]
    game = client.do("Jouer MASTERMIND deal=1161")
    for line, kind in [("essai 1234", "game"), ("voir", "game"), ("abandon", "game"),
                       (f"revoir {game['id']}", "game"), ("aide", "help"), ("RÈGLES", "rules"),
                       ("regles yams", "rules"), ("classement", "top"), ("qui", "who"),
                       ("historique", "history"), ("vérifie yams 12345", "check"),
                       ("couleur on", "ok"), ("langue fr", "ok"), ("HELP", "help"),
                       ("déconnexion", "ok"), (f"connexion {code}", "player")]:
        assert client.do(line)["type"] == kind, line


@pytest.mark.parametrize("code, lines", [
    ("unknown_command", ("dance", *ADMIN_LINES)),
    ("unknown_rules", ("play chess", "rules chess", "check chess 1 2", "play mastermind-9x6x10")),
    ("bad_argument", ("lang de", "color blue", "charset latin1", "mode xml", "check",
                      'name "Zoe', "play yams speed=2", "play yams deal=7", "play yams deal=x",
                      "play mastermind deal=12345", "play yams deal=" + "1" * 301)),
    ("no_game", ("guess 1234", "reroll 1", "keep 1", "score full", "show", "resign")),
    ("not_found", ("replay 999",)),
    ("bad_encoding", (b"name Zo\xe9", b"play \xc3")),
    ("line_too_long", ("play".ljust(1025), "play " + "x" * 100_000)),
], ids=lambda value: value if isinstance(value, str) else "lines")
def test_an_error_has_its_code_and_starts_nothing(client, code, lines):
    for line in lines:
        assert client.refusal(line) == code, line
    assert client.refusal("show") == "no_game"


def test_a_line_may_hold_1024_bytes(client):
    assert client.do("who".ljust(1024))["type"] == "who"
    assert client.do("who".ljust(1024) + "\r")["type"] == "who"


def test_play_alone_repeats_the_last_rule_set(client):
    first = client.do("play")
    assert first["rules"] == "mastermind"
    again = client.do("resign", "yams-3dice", "resign", "play")
    assert again["rules"] == "yams-3dice"
    assert again["id"] != first["id"]


def test_a_mistyped_command_suggests_the_right_one(client):
    assert "history" in client.ask("histroy")["message"]
    client.do("lang fr")
    assert "classement" in client.ask("clasement")["message"]


def test_rules_lists_every_rule_set(client):
    listed = json.dumps(client.do("rules"))
    for rules in ("mastermind", "yams", "yams-3dice", "yams-free", "yams-classic", "yahtzee"):
        assert f'"{rules}"' in listed


def test_help_lists_what_can_be_typed_now(client):
    def listed():
        return {command["name"] for command in client.do("help")["commands"]}

    assert "play" in listed() and not {"guess", "reroll", "kick"} & listed()
    client.do("play yams")
    assert {"reroll", "keep", "score"} <= listed() and "guess" not in listed()
