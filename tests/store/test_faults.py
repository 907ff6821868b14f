"""Crashes, failing disks, bad files and bad timing: what was answered stays, and nothing else."""

import contextlib
import os
import random
import resource
import socket
import sqlite3
import struct
import time

import pytest

from harness import TESTS, Server, assert_fields, limited, need_tool, run, wait_until

ENDLESS = "play mastermind-8x9x20 deal=99999999"  # no guess below can win it


class Disk:
    """The switches of faulty_disk.c."""

    def __init__(self, folder, library):
        folder.mkdir()
        self.folder = folder
        asan = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        self.env = {"FAULTY_DISK": folder, "LD_PRELOAD": library, "ASAN_OPTIONS": asan}

    @contextlib.contextmanager
    def fault(self, name):
        (self.folder / name).touch()
        try:
            yield
        finally:
            (self.folder / name).unlink()

    def allow(self, syncs):
        """Puts every fault off until that many more syncs are done."""
        (self.folder / "stalled").unlink(missing_ok=True)
        (self.folder / "next").write_bytes(bytes(syncs))
        (self.folder / "next").replace(self.folder / "grace")

    def stalled(self):
        return (self.folder / "stalled").exists()

    @contextlib.contextmanager
    def storing(self, client, *lines):
        """Sends lines, and keeps the first on its way to the disk until the block ends."""
        with self.fault("slow"):
            client.send(*lines)
            wait_until(self.stalled)
            yield


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("preload") / "faulty_disk.so"
    result = run(need_tool("cc"), "-D_GNU_SOURCE", "-shared", "-fPIC", "-o", path,
                 TESTS / "support" / "faulty_disk.c", "-ldl")
    assert result.returncode == 0, result.stderr
    return path


@pytest.fixture
def disk(tmp_path, library):
    return Disk(tmp_path / "disk", library)


@pytest.fixture
def server(start_server, disk):
    return start_server(env=disk.env)


@pytest.fixture
def zoe(server):
    """A player who has made one guess, 1111."""
    player = server.player("Zoe")
    player.do("play mastermind deal=6543", "1111")
    return player


def guesses(client):
    return [guess["code"] for guess in client.do("show")["guesses"]]


def files(server):
    return {path.name: path.read_bytes() for path in server.data.glob("cornet.db*")}


def assert_refuses_to_start(server, cause, *wrapper):
    result = run(*wrapper, *server.command())
    assert result.returncode == 1
    assert cause in result.stderr and "cornet.db" in result.stderr


@contextlib.contextmanager
def file_size_limit(server):
    """Leaves room for the log, and none for a page of the database."""
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2000, usual[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


def script(count):
    """Lines that play game after game, each line changing what is stored."""
    game = [ENDLESS, *(f"guess 1111111{digit}" for digit in range(1, 7)), "resign"]
    return (game * count)[:count]


def stored_lines(client):
    """The lines of `script` that the server holds for a player."""
    games = [client.do(f"replay {row['id']}") for row in reversed(client.do("history")["rows"])]
    lines = [line for game in games for line in (ENDLESS, *game["moves"])]
    if client.ask("show")["type"] == "game":
        lines += [ENDLESS, *(f"guess {code}" for code in guesses(client))]
    return lines


def answers_before_the_end(client):
    *lines, _ = client.read_to_end().split(b"\n")
    assert not any(b'"type":"error"' in line for line in lines)
    return sum(b'"type":"game"' in line for line in lines)


def start_load(server, prefix):
    players = [server.player(f"{prefix}{number}") for number in range(6)]
    for player in players:
        player.send(*script(150))  # few enough games for `history` to list them all
    return players


def test_no_answered_move_is_lost_or_doubled_by_kill_9(start_server):
    server = start_server("--rate", 0)
    chance = random.Random(9)
    everyone = {}
    for life in range(20):
        players = start_load(server, f"life{life}-")
        moment = chance.randrange(100)
        while players[0].pending.count(b"\n") < moment:
            assert players[0].receive()
        time.sleep(chance.random() / 500)
        server.kill()
        answered = [answers_before_the_end(player) for player in players]
        server.start()
        for player, count in zip(players, answered):
            everyone[player.code] = stored_lines(server.login(player.code))
            assert everyone[player.code] in (script(count), script(count + 1))
    for code, lines in everyone.items():
        assert stored_lines(server.login(code)) == lines


def test_sigterm_under_load_answers_exactly_what_it_stores(start_server):
    server = start_server("--rate", 0)
    players = start_load(server, "player")
    players[0].receive()
    server.process.terminate()
    answered = []
    for player in players:
        answered.append(answers_before_the_end(player))
        player.close()
    assert server.wait() == 0
    server.start()
    for player, count in zip(players, answered):
        assert stored_lines(server.login(player.code)) == script(count)


def test_sigterm_waits_for_the_move_that_is_being_stored(server, disk, zoe):
    with disk.storing(zoe, "2222", "3333"):
        server.process.terminate()
        wait_until(lambda: "event=signal" in server.log())
    assert len(zoe.reply()["guesses"]) == 2
    zoe.event("shutdown")
    zoe.close()
    assert server.wait() == 0
    assert guesses(server.start().login(zoe.code)) == ["1111", "2222"]


@pytest.mark.parametrize("fault, cause", [
    ("limit", "File too large"), ("unwritable", "full"), ("unsyncable", "Input/output error")])
def test_a_refused_write_did_not_happen_and_play_resumes(server, disk, zoe, admin, fault, cause):
    guest = server.json()
    with file_size_limit(server) if fault == "limit" else disk.fault(fault):
        for line in ("2222", "6543", "resign", "lang fr") * 5:
            assert zoe.refusal(line) == "storage"
        assert guesses(zoe) == ["1111"]
        assert zoe.do("history")["rows"] == zoe.do("top")["rows"] == []
        guest.do("play", "resign", "play")
        assert guest.refusal("name Ann") == admin.refusal("ban Zoe") == "storage"
        assert_fields(admin.do("stats"), storing=False, players=1)
    [complaint] = [line for line in server.log().splitlines() if "level=error" in line]
    assert cause in complaint
    zoe.do("3333")
    guest.do("name Ann", "show")
    assert "state=recovered" in server.log()
    server.kill()
    assert guesses(server.start().login(zoe.code)) == ["1111", "3333"]


def test_on_a_full_disk_the_journal_reuses_its_room(server, disk, zoe):
    """So some moves get through, and those must be the ones that were answered."""
    with disk.fault("full"):
        replies = {code: zoe.ask(code) for code in ("2222", "3333", "4444", "5555")}
        server.kill()
    played = [code for code, reply in replies.items() if reply["type"] == "game"]
    assert replies["2222"]["code"] == "storage" and played
    assert guesses(server.start().login(zoe.code)) == ["1111", *played]


def test_the_server_notices_by_itself_that_there_is_room(server, disk, zoe, admin):
    with disk.fault("full"):
        assert zoe.refusal("2222") == "storage"
    wait_until(lambda: admin.do("stats")["storing"])


@pytest.mark.parametrize("end", [Server.stop, Server.kill], ids=["SIGTERM", "SIGKILL"])
@pytest.mark.parametrize("line", ["2222", "6543"])
@pytest.mark.parametrize("fault", ["full", "unsyncable"])
def test_a_refused_move_does_not_come_back_with_a_restart(server, disk, zoe, fault, line, end):
    with disk.fault(fault):
        assert zoe.refusal(line) == "storage"
        zoe.close()
        end(server)
    assert guesses(server.start().login(zoe.code)) == ["1111"]


@pytest.mark.parametrize("end", [Server.stop, Server.kill], ids=["SIGTERM", "SIGKILL"])
@pytest.mark.parametrize("fault", ["full", "unsyncable"])
def test_the_server_starts_on_a_disk_that_refuses_writes(server, disk, zoe, fault, end):
    zoe.close()
    end(server)
    with disk.fault(fault):
        zoe = server.start().login(zoe.code)
        assert zoe.refusal("2222") == "storage"
        server.json().do("play")
    zoe.do("3333")
    server.kill()
    assert guesses(server.start().login(zoe.code)) == ["1111", "3333"]


@pytest.mark.parametrize("room", [0, 1000, 5000, 20000])
def test_a_first_start_without_room_says_why_and_spoils_nothing(tmp_path, room):
    with contextlib.closing(Server(tmp_path)) as server:
        # SIGXFSZ stays ignored, since ThreadSanitizer writes a file of its own before main.
        result = run(*server.command(), preexec_fn=limited({resource.RLIMIT_FSIZE: room}),
                     restore_signals=False)
        assert result.returncode == 1
        assert "File too large" in result.stderr
        server.start().player("Zoe")


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def change(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript(sql)


def replace_with_foreign(path):
    path.unlink()
    change(path, "CREATE TABLE marks (student, mark)")


@pytest.mark.parametrize("harm, cause", [
    pytest.param(lambda path: path.write_text("my notes\n"), "damaged", id="text"),
    pytest.param(lambda path: overwrite(path, 0, bytes(100)), "damaged", id="header"),
    pytest.param(lambda path: overwrite(path, 4096, b"\xaa" * 4096), "damaged", id="page"),
    pytest.param(lambda path: os.truncate(path, 10000), "damaged", id="cut short"),
    pytest.param(lambda path: change(path, "UPDATE games SET rules = 'go'"), "damaged", id="row"),
    pytest.param(lambda path: change(path, "DROP TABLE tallies"), "tallies", id="table"),
    pytest.param(replace_with_foreign, "not a Cornet database", id="foreign")])
def test_a_bad_database_is_refused_untouched(server, zoe, harm, cause):
    zoe.close()
    server.stop()
    harm(server.data / "cornet.db")
    before = files(server)
    assert_refuses_to_start(server, cause)
    assert files(server) == before


@pytest.mark.parametrize("name, harm", [
    pytest.param("cornet.db", lambda path: path.unlink(), id="no database"),
    pytest.param("cornet.db", lambda path: os.truncate(path, 0), id="empty database"),
    pytest.param("cornet.db-wal", lambda path: overwrite(path, 0, bytes(32)), id="bad journal")])
def test_a_journal_that_cannot_be_used_is_kept(server, zoe, name, harm):
    server.kill()
    harm(server.data / name)
    before = files(server)
    assert_refuses_to_start(server, "journal")
    assert files(server) == before


@pytest.mark.parametrize("name, mode, cause", [
    ("cornet.db", 0o000, "Permission denied"), ("cornet.db", 0o400, "read-only"),
    ("cornet.db-wal", 0o000, "Permission denied"), ("cornet.db-wal", 0o400, "Permission denied")])
def test_a_file_without_permission_is_refused_untouched(server, zoe, name, mode, cause):
    as_anyone = () if os.geteuid() != 0 else (
        need_tool("setpriv"), "--bounding-set", "-dac_override,-dac_read_search")
    server.kill()
    before = files(server)
    (server.data / name).chmod(mode)
    assert_refuses_to_start(server, cause, *as_anyone)
    (server.data / name).chmod(0o600)
    assert files(server) == before


def test_a_stale_admin_socket_is_replaced(server):
    server.kill()
    assert (server.data / "admin.sock").is_socket()
    assert server.start().ctl("stats").returncode == 0


def test_a_data_path_may_be_longer_than_a_sockets(start_server):
    server = start_server(data="/".join(["d" * 100] * 3))
    server.player("Zoe")
    assert "Zoe" in server.ctl("who").stdout


def test_a_data_path_too_long_for_the_database_says_so(tmp_path):
    assert_refuses_to_start(Server(tmp_path, data="/".join(["d" * 200] * 4)), "too long")


def test_a_client_may_vanish_while_its_move_is_stored(server, disk, zoe, admin):
    with disk.storing(zoe, "6543"):
        zoe.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        zoe.close()
        wait_until(lambda: admin.do("stats")["clients"] == 0)
    assert_fields(server.login(zoe.code).do("history")["rows"][0], status="won", score=9)


def test_a_client_may_be_kicked_while_its_move_is_stored(server, disk, zoe, admin):
    with disk.storing(zoe, "2222", "3333"):
        admin.do("kick Zoe")
        zoe.event("kicked")
        assert zoe.read_to_end() == b""
    assert guesses(server.login(zoe.code)) == ["1111", "2222"]


@pytest.mark.parametrize("refused", [False, True])
def test_a_second_login_waits_for_the_move_that_is_being_stored(server, disk, zoe, client, refused):
    with disk.fault("unsyncable") if refused else contextlib.nullcontext():
        with disk.storing(zoe, "2222"):
            client.send(f"login {zoe.code}")
            zoe.event("replaced")
        assert client.reply()["type"] == "player"
    client.do("3333")
    expected = ["1111", "3333"] if refused else ["1111", "2222", "3333"]
    assert guesses(client) == expected
    server.kill()
    assert guesses(server.start().login(zoe.code)) == expected


def test_a_slow_disk_holds_up_neither_guests_nor_the_admin(disk, zoe, client, admin):
    with disk.storing(zoe, "2222"):
        client.do("play", "resign", "top", "who")
        assert admin.do("stats")["moves"] == 2
    assert len(zoe.reply()["guesses"]) == 2


def test_a_name_is_taken_while_it_is_being_stored(server, disk, client):
    with disk.storing(client, "name Zoé"):
        assert server.json().refusal("name ZOE") == "name_taken"
    assert client.reply()["name"] == "Zoé"


def test_one_of_many_wins_a_race_for_a_name(server):
    rivals = [server.json() for _ in range(20)]
    with server.paused():
        for rival in rivals:
            rival.send("name Zoe")
    assert [rival.reply()["code"] for rival in rivals].count("name_taken") == 19
    server.kill()
    assert server.start().admin().do("stats")["players"] == 1


def test_the_queue_to_a_stalled_disk_is_bounded(start_server, disk):
    server = start_server("--max-clients", 4, "--max-per-address", 0, env=disk.env)
    seated = server.player("Zoe")
    with disk.storing(seated, "play"):
        for _ in range(4 + 1024 - 1):  # each login leaves its job behind when it is replaced
            newcomer = server.json()
            newcomer.send(f"login {seated.code}")
            seated.event("replaced")
            seated.close()
            newcomer.code, seated = seated.code, newcomer
        reply = server.json().ask("name Ann")
        assert reply["code"] == "busy" and "1028" in reply["message"]
    assert seated.reply()["playing"]


def test_two_renames_of_one_player_cannot_cross(server, disk, zoe):
    """The second would be judged against a name that is on its way out."""
    first, second = server.admin(), server.admin()
    with disk.storing(first, "rename Zoe Bob"):
        second.send("rename Zoe ZOE")
    assert first.reply()["type"] == "ok"
    assert second.reply()["code"] == "not_found"
    second.do("rename Bob BOB")
    server.player("zoe")
    assert_fields(server.restart().admin().do("stats"), players=2)


def test_a_duel_stays_on_offer_after_a_refused_write(server, disk):
    zoe, ada = server.player("Zoe"), server.player("Ada")
    key = zoe.do("duel yams")["id"]
    with disk.fault("unwritable"):
        assert ada.refusal("duel yams") == "storage"
    assert ada.do("duel yams")["id"] == key
