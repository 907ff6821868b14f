"""Each limit holds, says its name, and costs the other players nothing."""

import os
import resource
import socket
import time
from pathlib import Path

import pytest

from harness import CORNETD, TIMEOUT, Connection, JsonClient, assert_fields, wait_until

MEGABYTE = 1 << 20


def process_file(server, name):
    return Path(f"/proc/{server.process.pid}/{name}")


def descriptors(server):
    return len(list(process_file(server, "fd").iterdir()))


def assert_at_rest(server):
    """A loop that spins would use the processor for much of the time that is watched."""
    def used():
        fields = process_file(server, "stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def rests():
        before = used()
        time.sleep(0.3)
        return used() - before < 0.03

    wait_until(rests)


def assert_memory_is_flat(admin, work):
    """The first round may fill caches. Sanitizers keep freed memory: there the work only runs."""
    work()
    before = admin.do("stats")["memory"]
    work()
    work()
    sanitized = any(mark in Path(CORNETD).read_bytes() for mark in (b"__asan", b"__tsan"))
    assert sanitized or admin.do("stats")["memory"] - before < MEGABYTE / 4


def refusal(sock):
    return Connection(sock).read_to_end().decode()


def connect_from(server, address="127.0.0.1", window=None):
    sock = socket.socket()
    server.connections.append(sock)
    sock.settimeout(TIMEOUT)
    if window is not None:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, window)
    sock.bind((address, 0))
    sock.connect(("127.0.0.1", server.port))
    return sock


def start_deaf_client(server):
    """A client that has asked for 1000 games, and reads none of them."""
    deaf = JsonClient(connect_from(server, window=4096))
    deaf.send(*["play", "help", "resign"] * 1000)
    assert_at_rest(server)
    return deaf


def test_a_full_server_says_so_and_serves_those_it_has(start_server):
    server = start_server("--max-clients", 3, "--max-per-address", 0)
    players = [server.player(f"player{number}") for number in range(3)]
    for sock in [server.connect() for _ in range(200)]:
        assert "max-clients: 3" in refusal(sock)
    assert_at_rest(server)
    players[0].do("play")
    admin = server.admin()
    assert_fields(admin.do("stats"), clients=3)
    assert server.log().count("limit=max-clients") == 1
    players[1].do("quit")
    server.json().do("play")


def test_one_address_leaves_an_eighth_of_the_places(start_server):
    server = start_server("--max-clients", 8)
    first, *_ = [server.json() for _ in range(7)]
    assert "max-per-address: 7" in refusal(server.connect())
    JsonClient(connect_from(server, "127.0.0.2")).do("play")
    first.do("quit")
    server.json().do("play")


def test_an_address_makes_only_so_many_names_an_hour(start_server):
    server = start_server("--max-per-address", 2)
    code = server.json().do("name Ann", "logout", "name Bob")["code"]
    late = server.json()
    reply = late.ask("name Cleo")
    assert reply["code"] == "busy" and "max-per-address" in reply["message"]
    late.do(f"login {code}", "logout")
    JsonClient(connect_from(server, "127.0.0.2")).do("name Dan")
    server.admin().do("signup open")
    late.do("name Cleo")


def test_a_hall_behind_one_address_fits_the_usual_descriptor_limit(start_server):
    server = start_server(limits={resource.RLIMIT_NOFILE: 1024})
    hall = [JsonClient(sock) for sock in [server.connect() for _ in range(300)]]
    for number, student in enumerate(hall):
        student.send(f"name student{number}", "play", "resign")
    for student in hall:
        assert [student.reply()["type"] for _ in range(3)] == ["player", "game", "game"]


def test_the_descriptor_limit_sets_max_clients_and_leaves_room_to_refuse(start_server):
    server = start_server("--max-per-address", 0, limits={resource.RLIMIT_NOFILE: 100})
    players = [server.json() for _ in range(36)]
    for sock in [server.connect() for _ in range(300)]:
        assert "max-clients: 36" in refusal(sock)
    players[0].do("name Zoe", "play")
    assert_fields(server.admin().do("stats"), clients=36)
    assert "event=accept" not in server.log()


def test_without_descriptors_newcomers_wait_and_the_rest_play_on(server, client, admin):
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (descriptors(server), limits[1]))
    newcomers = [server.connect() for _ in range(10)]
    wait_until(lambda: "event=accept" in server.log())
    assert_at_rest(server)
    client.do("name Zoe", "play")
    admin.do("stats")
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, limits)
    for sock in newcomers:
        JsonClient(sock).do("play")
    assert server.log().count("event=accept") == 1


def test_one_admin_too_many_is_told_why(server):
    admins = [server.admin() for _ in range(16)]
    refused = server.ctl("stats")
    assert refused.returncode == 1
    assert "16 admin consoles are open already" in refused.stderr
    assert '"code":"busy"' in server.ctl("--json", "stats").stdout
    assert "limit=admins value=16" in server.log()
    admins[0].do("stats")


def test_a_fast_client_is_slowed_and_loses_nothing(start_server):
    client = start_server("--rate", 200).json()
    start = time.monotonic()
    client.send(*(f"nonsense{number}" for number in range(300)))
    client.socket.shutdown(socket.SHUT_WR)
    for number in range(300):
        assert f'"nonsense{number}"' in client.reply()["message"]
    assert time.monotonic() - start > 0.4  # a second's worth may go at once
    assert client.read_to_end() == b""


@pytest.mark.clock
def test_silence_ends_in_a_goodbye_but_not_for_the_admin(start_server):
    server = start_server("--idle-timeout", 1)
    admin, talker, zoe = server.admin(), server.json(), server.player("Zoe")
    game = zoe.do("play yams")
    person = server.text()
    for _ in range(2):
        talker.do("who")
        server.advance(0.5)
    wait_until(lambda: talker.do("who")["clients"] == 1)
    zoe.event("idle")
    assert b"idle-timeout" in person.read_to_end()
    admin.do("stats")
    assert server.login(zoe.code).do("show") == game


def test_a_client_that_does_not_read_is_paused_at_no_cost(start_server):
    server = start_server("--rate", 0)
    deaf = start_deaf_client(server)
    assert server.admin().do("stats")["games_started"] < 500
    server.player("Zoe").do("play")
    assert [deaf.reply()["type"] for _ in range(3000)] == ["game", "help", "game"] * 1000


def test_a_client_that_does_not_read_is_dropped_once_notices_pile_up(server, admin):
    JsonClient(connect_from(server, window=4096))
    admin.send(*["say " + "x" * 1000] * 1000, "stats")  # with no lull between two notices
    assert_fields([admin.reply() for _ in range(1001)][-1], clients=0)
    assert server.log().count("limit=output") == 1


@pytest.mark.clock
def test_a_slow_reader_gets_all_that_came_before_its_goodbye(server, admin):
    slow = JsonClient(connect_from(server, window=4096))
    for _ in range(230):  # more than the kernel holds, and less than the server allows
        admin.do("say " + "x" * 1000)
    admin.do("kick #2")
    server.advance(1.5)  # longer than an ordinary goodbye lasts
    slow.event("kicked")
    assert len(slow.events) == 230


def test_a_client_that_does_not_read_cannot_hold_up_a_shutdown(start_server):
    server = start_server("--rate", 0)
    start_deaf_client(server)
    server.stop()


def test_a_flood_takes_turns_with_the_others(start_server):
    """Game numbers tell in what order lines ran. Both clients write while the server is held."""
    server = start_server("--rate", 0)
    flood, other = server.json(), server.json()
    with server.paused():
        flood.send(*["play", "resign"] * 1000)
        other.send("play")
    assert other.reply()["id"] <= 32
    assert all(flood.reply()["type"] == "game" for _ in range(2000))


def test_an_endless_line_takes_no_memory(client, admin):
    def paste():
        assert client.refusal("x" * 4 * MEGABYTE) == "line_too_long"

    assert_memory_is_flat(admin, paste)


def test_guests_leave_nothing_behind_whatever_they_play(start_server):
    server = start_server("--rate", 0)
    admin = server.admin()
    at_first = descriptors(server)
    rules = [f"mastermind-{pegs}x{colors}x{tries}"
             for pegs in range(2, 9) for colors in range(2, 10) for tries in range(1, 21)]
    rules += ["yams", "yams-3dice", "yams-free", "yams-classic", "yahtzee"]
    shares = iter((rules[:100], rules[100:600], rules[600:]))

    def visit():
        for name in next(shares):
            guest = server.json()
            guest.send(f"play {name}", "resign", f"top {name}", "play")
            assert [guest.reply()["type"] for _ in range(4)] == ["game", "game", "top", "game"]
            guest.socket.sendall(b"half a line")
            guest.close()

    assert_memory_is_flat(admin, visit)
    wait_until(lambda: descriptors(server) == at_first)
    assert_fields(admin.do("stats"), clients=0, players=0)


def test_dead_peers_are_probed_for(server, client):
    """The kernel lists each socket's next timer: kind 2 is the keep-alive, in clock ticks."""
    ends = f"0100007F:{server.port:04X} 0100007F:{client.socket.getsockname()[1]:04X}"

    def timer():
        [row] = [row for row in Path("/proc/net/tcp").read_text().splitlines() if ends in row]
        return [int(part, 16) for part in row.split()[5].split(":")]

    if not Path("/proc/sys/net/ipv4/tcp_keepalive_time").exists():
        pytest.skip("this kernel does not show its keep-alive timers")
    wait_until(lambda: timer()[0] == 2)
    assert timer()[1] <= 60 * os.sysconf("SC_CLK_TCK")
