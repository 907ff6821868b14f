"""The live screen, through real clients and a terminal emulator."""

import re
import struct
import termios

import pytest

from emulator import (DELETE, DOWN, END, ENTER, HOME, LEFT, PAGE_UP, RIGHT, UP, client_command)
from harness import Connection, need_tool, run

CLIENTS = ["telnet", "busybox", "plink-telnet", "ssh", "plink"]
DO_SIZE = b"\xff\xfd\x1f"
WINDOW = b"\xff\xfb\x1f\xff\xfa\x1f" + struct.pack(">HH", 80, 24) + b"\xff\xf0\xff\xfc\x18"


@pytest.fixture
def server(start_server):
    return start_server("--ssh-port", "0")


@pytest.fixture
def sit(server, emulate):
    def start(name="ssh", first="", **settings):
        person = emulate(client_command(name, server), **settings)
        if name in ("telnet", "busybox"):
            person.sees("Welcome").enter(first)
        return person
    return start


@pytest.mark.parametrize("name", CLIENTS)
def test_a_game_is_played_with_arrows_and_the_terminal_is_left_as_it_was(sit, name):
    zoe = sit(name).is_live().sees("Welcome")
    assert zoe.highlighted == "[mastermind]"
    zoe.enter("name Zoé").until(lambda: "| Zoé" in zoe.rows[0])
    code = re.search(r"\w{4}-\w{4}-\w{4}", zoe.text)[0]
    zoe.enter("play mastermind deal=1216").sees("[_] [_] [_] [_]")
    zoe.press(" ", RIGHT, UP, UP, RIGHT, " ", RIGHT, DOWN).sees("[1] [2] [1] [6]").press(ENTER)
    zoe.sees("Well done").press("\x04").ends()
    assert code in zoe.text and "Goodbye" in zoe.text and "Cornet |" not in zoe.text
    assert zoe.received.count(b"\x1b[?1049h") == zoe.received.count(b"\x1b[?1049l") == 1
    assert termios.tcgetattr(zoe.master) == zoe.modes


def test_yams_is_played_to_its_end_with_arrows_space_and_enter(sit):
    zoe = sit().is_live().enter("play yams deal=66123661").sees("= 6 6 1 2 3")
    zoe.press(ENTER).until(lambda: zoe.highlighted == "die 1")  # a stray Enter plays nothing
    zoe.press(" ", RIGHT, " ").sees("held       held").press(ENTER).sees("= 6 6 6 6 1")
    zoe.press(DOWN, DOWN).until(lambda: zoe.highlighted == "carre").press(ENTER)
    for turn in range(2, 5):
        zoe.sees(f"turn {turn} of").press(DOWN, ENTER)
    zoe.sees("Final score").press(RIGHT).until(lambda: zoe.highlighted == "[yams]")
    zoe.press(ENTER).sees("turn 1 of")


def test_the_first_line_s_answer_is_not_lost(sit):
    sit("telnet", "name Zoe").is_live().sees("Here is your code")


def test_the_line_is_edited_completed_and_recalled(server, sit):
    code = server.player("Bob").code
    server.player("漢字")
    zoe = sit().is_live()

    def line_is(text):
        return zoe.until(lambda: zoe.rows[-1] == f"> {text}".rstrip())
    zoe.press("125", LEFT, "6", HOME, DELETE, END, "e\u0301漢", LEFT, LEFT, "x")
    line_is("265xé漢").until(lambda: zoe.screen.cursor.x == 6)
    zoe.press("\x0b\x15", "rul\t", "yams-c\t")
    line_is("rules yams-classic").press("\x15", "duel 漢\t")
    line_is("duel 漢字").press("\x03").sees("Ctrl-D")
    zoe.enter("lang fr").enter(f"connexion {code}").until(lambda: "Bob" in zoe.rows[0])
    assert code not in zoe.text
    zoe.press(UP)
    line_is("lang fr").press(ENTER, "yams", ENTER).sees("tour 1").press("carr\t")
    line_is("carré").press("\x15", "x" * 200).until(lambda: zoe.rows[-1].endswith("xxx"))
    assert "tour 1" in zoe.text and zoe.rows[0].startswith(" Cornet")


def test_six_players_fit_and_news_leaves_the_line_alone(server, sit):
    rivals = [server.player(f"Marie-Antoinette-{number}") for number in range(5)]
    table = rivals[0].do("table yams-classic")["id"]
    zoe = sit("telnet", "name Zoe").is_live().enter(f"join {table}").sees("2 of 6")
    for rival in rivals[1:]:
        rival.do(f"join {table}")
    zoe.sees("waiting for Marie").press("chat good luck every").sees("luck every")
    assert b"\a" not in zoe.received
    rivals[0].do("chat hello", "score chance")
    zoe.sees("YOUR TURN").sees("Your dice").sees("Space holds").sees("TOTAL").sees("in chance")
    assert zoe.until(lambda: b"\a" in zoe.received).rows[-1] == "> chat good luck every"
    clock = zoe.rows[0][-4:]
    zoe.until(lambda: zoe.rows[0][-4:] != clock).enter("one")
    assert rivals[1].event("chat")["text"] == "hello"
    assert rivals[1].event("chat")["text"] == "good luck everyone"


def test_a_long_reply_is_paged(sit):
    zoe = sit().is_live().enter("yams-classic").sees("turn 1").enter("rules yahtzee")
    zoe.sees("Space: more").sees("yahtzee:").press(ENTER).sees("turn 1")
    zoe.press(PAGE_UP).sees("Space: more").press(" ").sees("turn 1")


@pytest.mark.parametrize("name", ["telnet", "ssh"])
def test_the_screen_follows_its_window(sit, name):
    zoe = sit(name).is_live().enter("yams").sees("turn 1")
    zoe.resize(170, 40)
    zoe.until(lambda: any(row[81:].startswith("Welcome") for row in zoe.rows)).is_live()
    zoe.resize(60, 20)
    zoe.sees("too small, at 60 by 20").enter("show").sees("To score")
    zoe.resize(80, 24)
    zoe.is_live().sees("Space holds")


@pytest.mark.parametrize("name", ["telnet", "ssh"])
def test_a_dumb_terminal_gets_lines(sit, name):
    zoe = sit(name, term="dumb").sees('"dumb"').enter("yamx\x7fs").sees("To score")
    assert b"\x1b" not in zoe.received


def test_screen_off_is_kept_with_the_name_and_json_ends_the_screen(sit):
    zoe = sit("telnet", "name Zoe").is_live().sees("login ")
    code = re.search(r"\w{4}-\w{4}-\w{4}", zoe.text)[0]
    zoe.enter("screen off").sees("Line mode")
    again = sit().is_live().enter(f"login {code}").sees("Welcome back")
    assert "Cornet |" not in again.text
    again.enter("ecran on").is_live().enter("mode json").sees('{"type":"hello"')


@pytest.mark.parametrize("how, words", [("kick", "closed your"), ("shutdown", "stopping")])
def test_any_end_restores_the_terminal(server, sit, how, words):
    zoe = sit().is_live().enter("name Zoe").sees("login ")
    server.ctl(how, *["Zoe"] * (how == "kick"))
    assert zoe.ends() == 0 and words in zoe.text and "Cornet |" not in zoe.text
    assert how == "kick" or server.wait() == 0


@pytest.mark.parametrize("lines, probes", [
    (b"who\nwho\r\n", 0), (b"mode json\r\nmode text\r\n", 0), (b"who\r\nwho\r\n", 1),
    (b"who\r\0", 1), (b"screen on\n", 1)])
def test_a_telnet_byte_goes_only_where_it_may(server, lines, probes):
    said = server.text()
    said.socket.sendall(lines + b"quit\n")
    said = said.read_to_end()
    assert said.count(b"\xff") == said.count(DO_SIZE + b"\r   \r") == probes and b"\x1b" not in said


@pytest.mark.clock
@pytest.mark.parametrize("name", ["telnet", "ssh"])
def test_an_idle_player_gets_their_terminal_back(server, sit, name):
    zoe = sit(name).is_live().enter("yams").sees("turn 1")
    server.advance(3601)
    zoe.ends()
    assert "Cornet |" not in zoe.text and "Nothing was typed" in zoe.text
    assert termios.tcgetattr(zoe.master) == zoe.modes


def test_a_window_may_shrink_to_nothing_while_its_type_is_awaited(server):
    def size(columns, rows):
        return b"\xff\xfa\x1f" + struct.pack(">2H", columns, rows) + b"\xff\xf0"

    client = Connection(server.connect())
    client.socket.sendall(b"who\r\n" + size(80, 24))
    client.read_through(rb" Cornet \| ")
    client.socket.sendall(b"\xff\xfb\x1f" + size(0, 0))
    client.read_through(rb"size of your window is not known")


def test_a_script_that_pipes_into_telnet_gets_lines(server):
    script = f"(echo who; sleep 1; echo quit; sleep 0.3) | {need_tool('telnet')} 127.0.0.1 "
    said = run("sh", "-c", script + str(server.port)).stdout
    assert "is not known" in said and "Goodbye" in said and "\x1b" not in said


@pytest.mark.parametrize("name", ["telnet", "busybox", "plink-telnet"])
def test_a_script_that_does_not_wait_gets_lines_whatever_window_it_claims(server, name):
    script = "(printf 'who\\nwho\\n'; sleep 1; echo quit; sleep 0.3) | TERM=xterm \"$@\""
    said = run("sh", "-c", script, "sh", *client_command(name, server)).stdout
    assert said.count("< you") == 2 and "Goodbye" in said and "\x1b" not in said


def test_screen_on_asks_again_a_client_that_was_taken_for_a_script(server):
    zoe = server.text()
    zoe.socket.sendall(b"who\r\nwho\r\n" + WINDOW + b"screen on\r\n")
    assert b"\x1b" not in zoe.read_through(b"(?s)" + DO_SIZE + b".*" + DO_SIZE)
    zoe.socket.sendall(WINDOW)
    zoe.read_through(rb"\[help\]")


def test_line_mode_edits_as_the_keys_say(sit):
    zoe = sit("nc").sees("Welcome").enter("mastermind").sees("Guess 1").enter(f"125{LEFT}6")
    zoe.sees("1 2 6 5").enter(f"{UP}\x7f4321").sees("4 3 2 1").enter(f"{UP}\x7fwho").sees("< you")


def test_a_client_that_stops_reading_gets_the_latest_screen(server):
    zoe = Connection(server.connect())
    zoe.socket.sendall(WINDOW)
    zoe.read_through(rb"\[help\]")
    admin = server.admin()
    for number in range(3000):
        admin.do(f"say {number} {str(number) * 100}")
    admin.do("say last words")
    assert len(zoe.read_through(rb"last words")) < 2 << 20
