"""The door for ssh, and keys."""

import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from emulator import make_key, ssh_command
from harness import Connection, need_tool, run, wait_until


@pytest.fixture
def server(start_server):
    return start_server("--ssh-port", "0")


def talk(server, *lines, key=None):
    result = run(*ssh_command(server, "-T", key=key), input="".join(f"{x}\n" for x in lines))
    assert result.returncode == 0 and "\x1b" not in result.stdout, result.stderr
    return result.stdout


def code_in(text):
    return re.search(r"\w{4}-\w{4}-\w{4}", text)[0]


def test_the_host_key_is_as_announced_and_a_backup_has_it(server, start_server, tmp_path):
    scanned = run(need_tool("ssh-keyscan"), "-p", server.ssh_port, "127.0.0.1").stdout
    assert server.fingerprint in run("ssh-keygen", "-lf", "-", input=scanned).stdout
    assert f"ssh -p {server.ssh_port} 127.0.0.1" in server.text().greeting
    other = start_server("--ssh-port", "0")
    assert other.fingerprint != server.fingerprint
    other.stop()
    server.ctl("backup", tmp_path / "copy")
    shutil.copy(tmp_path / "copy", other.data / "cornet.db")
    assert other.start().fingerprint == server.fingerprint


def test_a_script_is_answered_in_full(server):
    assert talk(server, "mode json", *["rules"] * 400).count('"type":"rules"') == 400


def test_a_key_logs_in_only_once_it_is_added_and_until_the_code_changes(server, tmp_path):
    key, other = make_key(tmp_path / "key"), make_key(tmp_path / "other")
    named = talk(server, "name Zoe", key=key)
    assert "key add" in named and "Welcome back" not in talk(server, key=key)
    assert "no ssh key" in talk(server, f"login {code_in(named)}", "key add")
    talk(server, f"login {code_in(named)}", "key add", key=key)
    server.kill()
    assert "Welcome back, Zoe" in talk(server.start(), key=key)
    assert "Zoe" not in talk(server, key=other)
    server.ctl("ban", "Zoe")
    assert "banned" in talk(server, key=key)
    server.ctl("unban", "Zoe")
    code = code_in(server.ctl("reissue", "Zoe").stdout)
    assert "Zoe" not in talk(server, key=key) and server.login(code).do("key list")["rows"] == []
    talk(server, f"login {code}", "key add", key=key)
    fingerprint = server.login(code).do("key list")["rows"][0]["fingerprint"]
    server.ctl("forget", "Zoe")
    assert "Zoe" not in talk(server, key=key)
    assert fingerprint.encode() not in (server.data / "cornet.db").read_bytes()


def test_a_player_has_eight_keys_at_most(server, tmp_path):
    code = server.player("Zoe").code
    said = [talk(server, f"login {code}", "key add", key=make_key(tmp_path / str(number)))
            for number in range(9)]
    assert ["the limit" in text for text in said] == [False] * 8 + [True]
    zoe = server.login(code)
    assert len(zoe.do("key remove 1")["rows"]) == 7 and zoe.refusal("key remove 8") == "not_found"
    assert "Zoe" not in talk(server, key=tmp_path / "0")


@pytest.mark.parametrize("before, after", [
    ((), ("id",)), (("-s",), ("sftp",)), (("-W", "127.0.0.1:PORT"), ()),
    (("-N", "-o", "ExitOnForwardFailure=yes", "-R", "127.0.0.1:0:127.0.0.1:PORT"), ())])
def test_all_but_a_game_is_refused(server, before, after):
    before = [word.replace("PORT", str(server.port)) for word in before]
    result = run(*ssh_command(server, *before), *after)
    assert result.returncode == 255 and result.stdout == "" and "failed" in result.stderr


@pytest.mark.clock
def test_a_handshake_counts_against_the_limits_until_its_time_is_up(start_server):
    server = start_server("--ssh-port", "0", "--max-clients", "1", "--max-per-address", "0")
    with socket.create_connection(("127.0.0.1", int(server.ssh_port))) as silent:
        Connection(silent).read_through(rb"SSH-2.0.*\n")
        assert b"Welcome" not in Connection(server.connect()).read_to_end()
        server.advance(31)
        Connection(silent).read_to_end()
    wait_until(lambda: "Welcome" in talk(server))


def test_a_newcomer_is_heard_on_the_descriptor_of_a_session_that_broke_in_its_goodbye(server):
    def has_unread():
        row = rf":{int(server.ssh_port):04X} \S+ 01 \w+:(?!0{{8}})"
        return re.search(row, Path("/proc/net/tcp").read_text())

    admin = server.admin()
    with subprocess.Popen([str(word) for word in ssh_command(server, "-T")],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as ssh:
        while ssh.stdout.read(1) != b">":
            assert ssh.poll() is None
        with server.paused():
            ssh.stdin.close()
            wait_until(has_unread)
            ssh.kill()
            ssh.wait()
    wait_until(lambda: not admin.do("who")["rows"])
    assert "yams-classic" in server.text().ask("rules")
