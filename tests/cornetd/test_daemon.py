"""cornetd as a program: its options, its exit codes, its signals and a crowd."""

import resource
import signal
import socket
import stat

import pytest

from harness import CORNETD, LOCAL_OPTIONS, TIMEOUT, JsonClient, assert_fields, run, skip


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_help_names_every_option():
    result = run(CORNETD, "--help")
    assert result.returncode == 0
    for option in ("bind", "port", "http-port", "data", "lang", "max-clients", "max-per-address",
                   "rate", "idle-timeout", "signup", "version"):
        assert f"--{option}" in result.stdout


def test_the_version_is_the_one_in_hello(client):
    result = run(CORNETD, "--version")
    assert result.returncode == 0
    assert client.hello["version"] in result.stdout


@pytest.mark.parametrize("words", [
    "--colour", "stray", "--port", "--port 65536", "--port x", "--http-port x", "--lang de",
    "--signup maybe", "--rate -1", "--max-clients x", "--idle-timeout 1x"])
def test_bad_usage_exits_2(tmp_path, words):
    result = run(CORNETD, *LOCAL_OPTIONS, "--data", tmp_path / "data", *words.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr
    assert not (tmp_path / "data").exists()


def test_a_port_in_use_exits_1(server, tmp_path):
    result = run(CORNETD, *LOCAL_OPTIONS, "--data", tmp_path / "other", "--port", server.port)
    assert result.returncode == 1
    assert str(server.port) in result.stderr


def test_a_data_folder_that_cannot_be_made_exits_1(tmp_path):
    (tmp_path / "file").touch()
    result = run(CORNETD, *LOCAL_OPTIONS, "--data", tmp_path / "file" / "data")
    assert result.returncode == 1
    assert str(tmp_path / "file") in result.stderr


def test_the_banner_says_how_to_connect(server):
    *advice, ready = server.banner.splitlines()
    assert ready == f"ready port={server.port} http=off"
    assert any("nc " in line and str(server.port) in line for line in advice)


def test_the_data_is_private(server):
    assert (server.data / "cornet.db").is_file()
    assert (mode(server.data), mode(server.data / "admin.sock")) == (0o700, 0o600)


@pytest.mark.parametrize("variables, folder", [
    (("CORNET_DATA", "XDG_STATE_HOME", "HOME"), "CORNET_DATA"),
    (("XDG_STATE_HOME", "HOME"), "XDG_STATE_HOME/cornet"),
    (("HOME",), "HOME/.local/state/cornet")])
def test_the_environment_chooses_the_data_folder(start_server, tmp_path, variables, folder):
    start_server(data=None, env={name: tmp_path / name for name in variables})
    assert (tmp_path / folder / "cornet.db").is_file()


@pytest.mark.parametrize("options, env, french", [
    ((), {}, False), (("--lang", "fr"), {}, True), ((), {"LANG": "fr_CH.UTF-8"}, True),
    ((), {"LANG": "fr_FR", "LC_ALL": "C"}, False), (("--lang", "en"), {"LANG": "fr_FR"}, False)])
def test_the_first_language(start_server, options, env, french):
    assert ("Pourrez vous" in start_server(*options, env=env).text().ask("play")) == french


def test_signup_can_start_closed(start_server):
    assert start_server("--signup", "closed").json().refusal("name Zoe") == "signup_closed"


def test_ipv6(start_server):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    with socket.create_connection(("::1", start_server("--bind", "::1").port), TIMEOUT) as sock:
        assert JsonClient(sock).do("play")["status"] == "playing"


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_tells_the_players_and_exits_0(server, client, how):
    person = server.text()
    server.stop(how)
    client.event("shutdown")
    assert person.read_to_end().strip()
    assert not (server.data / "admin.sock").exists()


def test_a_thousand_connections_each_finish_a_game(start_server):
    crowd = 1000
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= hard < 3 * crowd:
        skip("the limit on open files is too low")
    resource.setrlimit(resource.RLIMIT_NOFILE, (3 * crowd, hard))
    server = start_server()
    clients = [server.json() for _ in range(crowd)]
    for line in ("name player{}", "play yams", "reroll all", "brelan", "carre", "full", "yams"):
        for number, client in enumerate(clients):
            client.send(line.format(number))
        replies = [client.reply() for client in clients]
    assert {reply.get("status") for reply in replies} == {"finished"}
    assert len({reply["id"] for reply in replies}) == crowd
    top = clients[0].do("top total")
    assert top["players"] == crowd
    assert top["rows"][0]["value"] == max(reply["score"] for reply in replies)
    assert_fields(server.admin().do("stats"), clients=crowd, players=crowd, games_finished=crowd,
                  moves=5 * crowd, errors=0)


def test_the_switches_outlast_a_crash_unless_an_option_says_otherwise(server, start_server):
    def switches(*options):
        again = start_server(*options, data=server.data)
        stats = again.admin().do("stats")
        again.kill()
        return stats["signup"], stats["chat"]

    server.admin().do("signup closed", "chat off")
    server.kill()
    assert switches() == ("closed", "off")
    assert switches("--signup", "open") == ("open", "off")
    assert switches("--chat", "on") == ("closed", "on")
    assert server.start().json().refusal("name Zoe") == "signup_closed"
    server.admin().do("signup open", "chat on")
    server.kill()
    assert switches() == ("open", "on")
