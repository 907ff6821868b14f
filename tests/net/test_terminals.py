"""Whatever a terminal sends is understood, and whatever it is sent is safe to show."""

import fcntl
import os
import pty
import re
import select
import socket
import subprocess
import termios
import unicodedata

import pytest

from harness import TIMEOUT, Connection, environment, need_tool, play_game

START = "play mastermind deal=6543"
CTRL_C = b"\xff\xf4\xff\xfd\x06"  # telnet's Interrupt Process, then DO TIMING-MARK
COLOR = re.compile("\033\\[[0-9;]*m")

# What is sent, and the plain lines that must give the very same screens.
SAME_AS = {
    "LF": (b"1234\n", ["1234"]),
    "CR LF": (b"1234\r\n", ["1234"]),
    "CR NUL": (b"1234\r\x001235\r\x00", ["1234", "1235"]),
    "CR": (b"1234\r", ["1234"]),
    "no last line end": (b"1234\n1235", ["1234", "1235"]),
    "tabs and capitals": (b"  GUESS\t1 2 3 4  \n", ["1234"]),
    "no-break spaces": ("1\xa02\xa03\xa04\n".encode(), ["1234"]),
    "other spaces": ("1\u202f2\u20093\u30004\n".encode(), ["1234"]),
    "byte order mark": (b"\xef\xbb\xbf1234\n", ["1234"]),
    "AZERTY": ("&é\"'\n(-§&\n".encode(), ["1234", "5661"]),
    "Backspace": ("\b\b12é\x7f39\b4\r\n".encode(), ["1234"]),
    "arrows": (b"124\x1b[A\x1bOD3\n", ["1234"]),
    "function keys": (b"1\x1b[15~2\x1b[1;5C3\x1b[[A4\n", ["1234"]),
    "bracketed paste": (b"\x1b[200~1234\x1b[201~\n", ["1234"]),
    "Ctrl-U": (b"99\x151234\n", ["1234"]),
    "telnet erasures": (b"99\xff\xf8129\xff\xf734\r\n", ["1234"]),
    "telnet refusals": (b"12\xff\xfc\x01\xff\xfe\x0134\n", ["1234"]),
    "Ctrl-D": (b"\x041234\n", ["quit"]),
    "telnet end of file": (b"\xff\xec1234\n", ["quit"]),
}

# What is sent, the guesses that it makes, and a pattern for the screens.
SHOWS = {
    "CR NUL CR LF": (b"1234\r\x00\r\n", 1, rb""),
    "a digit a line": (b"1 \n2 \n3 \n4\n", 1, rb""),
    "negotiation": (b"\xff\xfb\x1f\xff\xfd\x03\xff\xfa\x18\x00vt100\xff\xf01234\r\n", 1,
                    rb"\A\xff\xfe\x1f\xff\xfc\x03[^\xff]+\Z"),
    "Ctrl-C": (2 * (b"12" + CTRL_C) + b"1234\r\n", 1,
               rb"\A(\xff\xfc\x06\r\n[^\n]*> ){2}[^\xff]+\Z"),
    "a code page": (b"nom Ren\x82\r\n1234\r\n", 1, rb"not UTF-8.*chcp"),
    "a short guess": (b"123\n", 0, rb"4 digits from 1 to 6"),
    "a wrong digit": (b"1237\n", 0, rb"4 digits from 1 to 6"),
    "a huge number": (b"guess " + b"9" * 20 + b"\n", 0, rb"4 digits from 1 to 6"),
    "a typing slip": (b"clasement\n", 0, rb'Did you mean "classement"'),
}

CLIENTS = ("nc.openbsd {host} {port}", "ncat {host} {port}", "busybox nc {host} {port}",
           "busybox telnet {host} {port}", "telnet {host} {port}",
           "plink -batch -telnet -P {port} {host}", "plink -batch -raw -P {port} {host}")

PRANKS = ("\x1b[2J\x9b1Ax\u202e", "a\x1b]0;title\x07b", "a\u2066b\u200f\u061c", "a\x85b\u2028c",
          "a\x0b\x0c\x0e\x07b")


def cuts(data):
    """The data whole, in two at each place, and a byte at a time."""
    return [[data], *([data[:at], data[at:]] for at in range(1, len(data))),
            [bytes([byte]) for byte in data]]


def type_in(server, witness, pieces):
    """All that a new game shows for these writes, each of which the server reads on its own."""
    person = server.text()
    person.ask(START)
    for piece in pieces:
        person.socket.sendall(piece)
        witness.do("stats")
    person.socket.shutdown(socket.SHUT_WR)
    shown = person.read_to_end()
    person.close()
    return shown


def assert_only_text(text):
    unsafe = {character for character in text.replace("\r\n", "\n")
              if unicodedata.category(character) in ("Cc", "Cf", "Zl", "Zp")}
    assert unsafe <= {"\n"}, text


def tour(person):
    """A guest's screens, of every kind. Deals are fixed, so that two tours see the same dice."""
    lines = ["help", "help play", "rules", "rules mastermind", "rules yams", "rules yahtzee",
             "top yams", "history", "check yams 25355", "check mastermind 1161 1611", "dancé",
             "name é", b"\xe9", START, "1234", "9", "6534", "show", "6543", "history", "replay"]
    for rules in ("yams", "yahtzee"):
        lines += [f"play {rules} deal=" + "66666" * 6, "reroll 1", "keep 9", "score yams", "full",
                  "full", "help", "who", "resign", "replay"]
    return "".join(map(person.ask, lines))


class Program(Connection):
    """A real client, on a pipe or on a terminal."""

    def __init__(self, command, home, terminal):
        super().__init__(None)
        if terminal:
            self.screen, its_input = pty.openpty()
            self.keyboard, its_output = os.dup(self.screen), os.dup(its_input)
        else:
            its_input, self.keyboard = os.pipe()
            self.screen, its_output = os.pipe()
        self.enter = b"\r" if terminal else b"\n"
        self.process = subprocess.Popen(
            command, stdin=its_input, stdout=its_output, stderr=its_output, start_new_session=True,
            env=environment({"HOME": home, "TERM": "xterm"}),
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if terminal else None)
        os.close(its_input)
        os.close(its_output)

    def receive(self):
        assert select.select([self.screen], [], [], TIMEOUT)[0], self.pending
        data = os.read(self.screen, 65536)
        self.pending += data
        return data != b""

    def press(self, keys):
        os.write(self.keyboard, keys)

    def ask(self, line, pattern):
        self.press(line.encode() + self.enter)
        return self.read_through(pattern)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)
        os.close(self.keyboard)


@pytest.fixture
def launch(server, tmp_path):
    programs = []

    def start(template, terminal):
        name, *words = template.format(host="127.0.0.1", port=server.port).split()
        programs.append(Program([need_tool(name), *words], tmp_path, terminal))
        return programs[-1]

    yield start
    for program in programs:
        program.close()


@pytest.mark.parametrize("case", SAME_AS)
def test_input_is_read_as_plain_lines_wherever_it_is_cut(server, admin, case):
    data, lines = SAME_AS[case]
    plain = type_in(server, admin, [line.encode() + b"\n" for line in lines])
    assert admin.do("stats")["moves"] == sum(map(str.isdigit, lines))
    assert plain and b"\xff" not in plain
    for pieces in cuts(data):
        assert type_in(server, admin, pieces) == plain, pieces


@pytest.mark.parametrize("case", SHOWS)
def test_input_gets_its_answer_wherever_it_is_cut(server, admin, case):
    data, guesses, pattern = SHOWS[case]
    [shown] = {type_in(server, admin, pieces) for pieces in cuts(data)}
    assert re.search(pattern, shown, re.DOTALL), shown
    assert (b"1 2 3 4" in shown) == (guesses == 1), shown
    assert admin.do("stats")["moves"] == guesses * len(cuts(data))


def test_a_carriage_return_does_not_wait_for_more(client):
    client.do(START)
    client.socket.sendall(b"1234\r")
    assert client.reply()["guesses"][0]["code"] == "1234"


def test_a_character_may_be_cut_between_packets(server, admin):
    for number, pieces in enumerate(cuts("René".encode())):
        shown = type_in(server, admin, [b"nom ", *pieces, b"%d\n" % number])
        assert f"René{number}" in shown.decode()


def test_a_long_paste_is_refused_once(server, admin):
    data = b"x" * 5000 + b"\n1234\n"
    for at in (1, 1023, 1024, 1025, 4096, 4999, 5000, 5001):
        shown = type_in(server, admin, [data[:at], data[at:]])
        assert shown.count(b"over 1024 bytes") == 1 and b"1 2 3 4" in shown


def test_an_endless_subnegotiation_is_cut_off(server, client):
    person = server.text()
    person.socket.sendall(b"\xff\xfa\x18" + b"A" * 2000)
    assert person.read_to_end() == b""
    assert client.do("who")["clients"] == 1


@pytest.mark.parametrize("path", [b"/", b"/" + b"x" * 3000], ids=["short", "too long"])
def test_a_browser_is_turned_away_before_its_body_runs(server, admin, path):
    data = b"GET " + path + b" HTTP/1.1\r\nHost: x\r\n\r\n1234\r\n"
    for at in range(1, 36):
        assert b"for terminals" in type_in(server, admin, [data[:at], data[at:]])
    assert admin.do("stats")["moves"] == 0


def test_urgent_data_stays_in_the_stream(client):
    client.socket.sendall(b"wh\xff")
    client.socket.sendall(b"\xf2", socket.MSG_OOB)  # telnet's Data Mark
    assert client.do("o")["type"] == "who"


@pytest.mark.parametrize("terminal", [False, True], ids=["pipe", "terminal"])
@pytest.mark.parametrize("template", CLIENTS, ids=lambda template: template.split(" {")[0])
def test_a_real_client_plays_a_game(launch, admin, template, terminal):
    program = launch(template, terminal)
    shown = program.read_through(rb"> ")
    if "telnet" in template:
        shown += program.ask("screen off", rb"(?s)Line mode.*> ")
    shown += program.ask(START, rb"> ")
    shown += program.ask("1234", rb"1 2 3 4")
    shown += program.ask("6543", rb"6 5 4 3")
    shown += program.ask("name René", rb"(?s)\w{4}-\w{4}-\w{4}.*> ")
    shown += program.ask("quit", rb"Goodbye")
    assert "René" in shown.decode()
    stats = admin.do("stats")
    assert (stats["moves"], stats["games_finished"], stats["errors"]) == (2, 1, 0)


def test_telnet_goes_on_after_ctrl_c_and_leaves_on_ctrl_d(launch):
    telnet = launch("telnet {host} {port}", terminal=True)
    telnet.read_through(rb"> ")
    telnet.ask(START, rb"> ")
    for _ in range(3):
        telnet.press(b"99\x03")
        telnet.read_through(rb"> ")
    telnet.ask("1234", rb"(?s)1 2 3 4.*> ")
    telnet.press(b"\x04")
    telnet.read_through(rb"Goodbye")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_ascii_is_pure_on_every_screen(server, admin, lang):
    for name in ("Zoé", "李小龙"):
        play_game(server.player(name))
    person = server.text()
    person.ask("charset ascii")
    shown = person.ask(f"lang {lang}") + tour(person) + person.ask("name Éloïse")
    admin.do("say Ça va ? « Œuf » 龙 🎲 END")
    shown += person.wait_for("END")
    admin.do("kick Éloïse")
    shown += person.read_to_end().decode()
    assert shown.isascii(), shown
    assert_only_text(shown)


@pytest.mark.parametrize("charset", ["utf8", "ascii"])
def test_color_adds_nothing_but_color(start_server, charset):
    shown = {}
    for color in ("on", "off"):
        person = start_server().text()
        person.ask(f"charset {charset}")
        person.ask(f"color {color}")
        shown[color] = tour(person)
    assert COLOR.search(shown["on"])
    assert COLOR.sub("", shown["on"]) == shown["off"]


def test_what_people_type_stays_text_for_everyone(server, admin, client):
    bystander = server.text()
    server.player("Zoe")
    shown = ""
    for prank in PRANKS:
        prankster = server.text()
        shown += "".join(prankster.ask(f"{line} Al{prank}") for line in ("play", "help", "name"))
        admin.do(f"say <{prank}>")
        assert_only_text(client.event("notice")["message"])
        admin.ask(f"rename Zoe Zoe{prank}")
        console = server.ctl("kick", prank)
        shown += console.stdout + console.stderr
    assert_only_text(shown + bystander.script("who", "top") + server.ctl("who").stdout)
    assert_only_text(server.log())
