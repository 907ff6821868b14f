"""Blocks, the addresses of those who come through a proxy, and the monitor."""

import contextlib
import http.client
import socket

import pytest

from emulator import Emulator
from harness import (CORNETCTL, TIMEOUT, Connection, JsonClient, assert_fields, assert_in_order,
                     wait_until)

pytestmark = pytest.mark.clock


def connect_from(server, source, port=None):
    sock = socket.create_connection(("127.0.0.1", int(port or server.port)), TIMEOUT, (source, 0))
    server.connections.append(sock)
    return sock


def open_session(server, *forwarded, source="127.0.0.1"):
    link = http.client.HTTPConnection("127.0.0.1", server.http_port, TIMEOUT, (source, 0))
    with contextlib.closing(link):
        link.putrequest("POST", "/api/session")
        for value in forwarded:
            link.putheader("X-Forwarded-For", value)
        link.putheader("X-Cornet-Session", "new")
        link.putheader("Content-Length", 0)
        link.endheaders()
        return link.getresponse().status


def is_stored(server, address):
    return any(address.encode() in path.read_bytes()
               for path in [*server.data.glob("cornet.db*"), server.log_path])


def test_a_block_closes_every_port_until_it_ends(start_server):
    server = start_server("--http-port", 0, "--ssh-port", 0)
    troll, pupil = (JsonClient(connect_from(server, "127.0.0.7")) for _ in range(2))
    troll.do("name Troll")
    admin, other = server.admin(), server.json()
    assert_fields(admin.do("block Troll preview=yes"), address="127.0.0.7", others=1)
    assert pupil.do("who") and not is_stored(server, "127.0.0.7")
    admin.do("block Troll")
    assert "blocked" in pupil.event("kicked")["message"] and other.do("who")["clients"] == 1
    server.kill()
    server.start().advance(23 * 3600)
    for port in server.port, server.http_port, server.ssh_port:
        assert b"blocked" in Connection(connect_from(server, "127.0.0.7", port)).read_to_end()
    assert [row["address"] for row in server.admin().do("blocks")["rows"]] == ["127.0.0.7"]
    server.advance(3600)
    wait_until(lambda: server.advance(1) or not is_stored(server, "127.0.0.7"))
    assert JsonClient(connect_from(server, "127.0.0.7")).do("who")


def test_each_of_a_crowd_gets_the_news_and_then_its_goodbye(server):
    crowd = [JsonClient(connect_from(server, "127.0.0.7")) for _ in range(200)]
    server.admin().do("say Listen", "block 127.0.0.7")
    for each in crowd:
        assert_in_order(each.read_to_end().decode(), "Listen", "blocked")


def test_a_block_can_be_lifted_and_covers_an_ipv6_network(start_server):
    server = start_server("--http-port", 0, "--proxy", "127.0.0.1")
    admin = server.admin()
    assert admin.do("block 2001:db8:1:2::99 for=2h")["address"] == "2001:db8:1:2::/64"
    assert [open_session(server, f"2001:db8:1:{n}::5") for n in (2, 3)] == [403, 200]
    admin.do("unblock 2001:db8:1:2::/64")
    assert open_session(server, "2001:db8:1:2::5") == 200 and not is_stored(server, "2001:db8")
    server.player("Gone").do("quit")
    for line, code in [("unblock 192.0.2.1", "not_found"), ("block Gone", "not_found"),
                       ("block 192.0.2.0/24", "bad_argument"), ("block 127.0.0.1", "not_allowed"),
                       ("block 192.0.2.1 for=0", "bad_argument")]:
        assert admin.refusal(line) == code


def test_only_the_proxy_says_who_a_client_is_and_the_limits_follow(start_server):
    server = start_server("--http-port", 0, "--proxy", "127.0.0.1", "--max-per-address", 4)
    assert [open_session(server, f"198.51.100.{n}", f"203.0.113.{n}, 192.0.2.1")
            for n in range(3)] == [200, 200, 503]
    assert {open_session(server, f"192.0.2.{n}") for n in range(2, 9)} == {200}
    assert open_session(server, "192.0.2.77", source="127.0.0.5") == 200
    assert {row["address"] for row in server.admin().do("who")["rows"]} == {
        "127.0.0.5", *(f"192.0.2.{n}" for n in range(1, 9))}


def test_the_console_says_who_else_is_there_before_it_blocks(server):
    troll, _ = server.player("Troll"), server.json()
    command = [CORNETCTL, "--data", str(server.data), "block", "Troll"]
    with contextlib.closing(Emulator(command)) as console:
        console.sees("Others connected from 127.0.0.1: 1.")
        console.enter("n")
        console.sees("nothing was changed")
    assert troll.do("who")["clients"] == 2


def test_ctrl_c_answers_no_and_stays_in_the_console(server):
    with contextlib.closing(Emulator([CORNETCTL, "--data", str(server.data)])) as console:
        console.sees("cornet>")
        console.enter("block 192.0.2.1")
        console.sees("[y/N]")
        console.press("\x03")
        console.sees("nothing was changed")
        console.enter("blocks")
        console.sees("No address is blocked")


def test_the_monitor_fits_its_window(server):
    for n in range(12):
        server.player(f"Player{n}").do("table yams")
    with contextlib.closing(Emulator([CORNETCTL, "--data", str(server.data), "monitor"])) as screen:
        screen.sees("Tables (5 of 12)")
        screen.resize(100, 40)
        screen.sees("Tables (12)")
        screen.resize(50, 20)
        screen.sees("Tables (3 of 12)")
        assert screen.rows[0].startswith("Players:")


def test_the_monitor_shows_the_room_and_ends_on_q(server, admin):
    table = server.player("Zoe").do("table yams")["id"]
    admin.do("tournament create yams title=Quiz")
    with contextlib.closing(Emulator([CORNETCTL, "--data", str(server.data), "monitor"])) as screen:
        for text in "1 on the game port, 0 by ssh", "Moves a second", "working", table, "Quiz":
            screen.sees(text)
        screen.press("q")
        screen.ends()
    assert server.ctl("monitor").returncode == 1
