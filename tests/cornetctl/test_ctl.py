"""cornetctl: one command, the console on a pipe and on a terminal, and --watch."""

import json
import signal
import subprocess

import pytest

from harness import CORNETCTL, TIMEOUT, environment, run
from terminal import CTRL_C, PROMPT

TAB, UP, LEFT, CTRL_D = "\t", "\x1b[A", "\x1b[D", "\x04"
REDRAW = "\x1b[H"
FRENCH = {"LANG": "fr_FR.UTF-8"}


@pytest.fixture
def console(terminal):
    """The console in the C locale, at its first prompt."""
    opened = terminal()
    opened.prompt()
    return opened


def types(output):
    return [json.loads(line)["type"] for line in output.splitlines()]


def notice(client):
    return client.event("notice")["message"]


def test_help_and_version_need_no_server():
    assert run(CORNETCTL, "--version").stdout.startswith("cornetctl 0.")
    for env, word in ((None, "COMMAND "), (FRENCH, "COMMANDE ")):
        result = run(CORNETCTL, "--help", env=env)
        assert result.returncode == 0 and word in result.stdout
        assert max(map(len, result.stdout.splitlines())) <= 80


@pytest.mark.parametrize("words", [
    ["--bogus"], ["stats", "-x"], ["--data"], ["--data="], ["--watch"],
    ["say", "hello\nshutdown"], ["kick", "a\rb"], ["say", "x" * 1021], ["say", "caf\udce9"],
], ids=["long", "short", "no folder", "empty folder", "no command", "LF", "CR", "size", "Latin-1"])
def test_bad_usage_exits_2_before_connecting(tmp_path, words):
    result = run(CORNETCTL, "--data", tmp_path, *words)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("cornetctl: ")


@pytest.mark.parametrize("env, words", [(None, "no server"), (FRENCH, "aucun serveur")])
def test_no_server_exits_1_and_names_the_folder(tmp_path, env, words):
    result = run(CORNETCTL, "--data", tmp_path, "stats", env=env)
    assert (result.returncode, result.stdout) == (1, "")
    assert words in result.stderr and str(tmp_path) in result.stderr


def test_the_socket_of_a_killed_server_is_no_server(server):
    server.kill()
    result = server.ctl("stats")
    assert result.returncode == 1 and "no server" in result.stderr


def test_a_command_prints_only_its_plain_text(server):
    server.player("Zoé")
    result = server.ctl("who")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Zoé" in result.stdout and result.stdout.endswith("\n")
    assert not any(noise in result.stdout for noise in ("\x1b", "{", PROMPT))


def test_the_admin_is_not_told_to_start_a_game(server):
    assert server.ctl("rules").stdout.splitlines()[-1].startswith('Type "rules ')


def test_an_error_goes_to_standard_error_and_exits_1(server):
    result = server.ctl("player", "Nobody")
    assert (result.returncode, result.stdout) == (1, "") and result.stderr


def test_json_prints_the_reply_on_one_line(server):
    server.player("Zoe")
    for words in (["--json", "stats"], ["stats", "--json"]):
        result = server.ctl(*words)
        assert result.returncode == 0 and types(result.stdout) == ["stats"]
        assert json.loads(result.stdout)["players"] == 1 and "text" not in json.loads(result.stdout)


def test_json_prints_an_error_on_standard_output(server):
    result = server.ctl("--json", "bogus")
    assert result.returncode == 1 and json.loads(result.stdout)["code"] == "unknown_command"


def test_the_language_is_the_locales_and_not_the_servers(start_server):
    server = start_server("--lang", "fr")
    assert server.ctl("stats", env=FRENCH).stdout[:20] != server.ctl("stats").stdout[:20]
    assert server.ctl("bogus").stderr == start_server().ctl("bogus").stderr


def test_an_argument_stays_one_word(server):
    server.player("Zoe")
    assert server.ctl("rename", "Zoe", "Marie Zoé").returncode == 0
    assert "Marie-Zoé" in server.ctl("who").stdout


def test_say_sends_its_text_as_it_is(server, client):
    assert server.ctl("say", 'a "quote', "x=1 \\", "--watch").returncode == 0
    assert 'a "quote x=1 \\ --watch' in notice(client)


def test_the_longest_line_is_sent(server):
    assert server.ctl("say", "x" * 1020).returncode == 0


def test_the_environment_names_the_data_folder(server):
    assert run(CORNETCTL, "stats", env={"CORNET_DATA": server.data}).returncode == 0


def test_the_data_path_may_be_longer_than_a_socket_address(start_server):
    server = start_server(data="d" * 200)
    assert types(server.ctl("--json", "stats").stdout) == ["stats"]


def test_shutdown_succeeds_and_stops_the_server(server):
    assert server.ctl("shutdown").returncode == 0
    assert server.wait() == 0


def test_a_pipe_may_hold_blank_lines_crlf_and_no_last_newline(server):
    result = server.ctl("--json", input="stats\r\n\n \u00a0\u200b\nwho")
    assert result.returncode == 0 and types(result.stdout) == ["stats", "who"]


@pytest.mark.parametrize("line", ["bogus", 'kick "Zoe', "x" * 2000, "who\0"],
                         ids=["unknown", "quote", "long", "NUL"])
def test_a_pipe_goes_on_after_a_failure_and_exits_1(server, line):
    result = server.ctl("--json", input=f"{line}\nstats\n")
    assert result.returncode == 1 and types(result.stdout)[-1] == "stats"


def test_quit_ends_a_pipe(server):
    result = server.ctl("--json", input="quit\nstats\n")
    assert result.returncode == 0 and types(result.stdout) == ["bye"]


def test_mode_switches_what_is_shown_and_keeps_the_link(server):
    server.player("Zoe")
    result = server.ctl(input="mode json\nstats\nMODE Text\nwho\n")
    lines = result.stdout.splitlines()
    assert result.returncode == 0 and types("\n".join(lines[:2])) == ["hello", "stats"]
    assert any("Zoe" in line and "{" not in line for line in lines[2:])


def test_the_console_keeps_accents_in_the_c_locale(console, client):
    console.enter("say déjà l'été")
    assert "déjà l'été" in notice(client)


def test_the_console_recalls_and_edits_a_line(console, client):
    console.enter("say 13")
    console.enter(UP + LEFT + "2")
    assert notice(client).endswith("13") and notice(client).endswith("123")


def test_the_history_is_not_saved(terminal, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    console = terminal(env={"HOME": home})
    console.prompt()
    console.enter("player Zoe")
    console.press(CTRL_D)
    assert console.status() == 0 and not list(home.iterdir())


def test_tab_completes_a_command_and_its_keyword(console, client):
    console.enter(f"sig{TAB}c{TAB}")
    assert client.refusal("name Zoe") == "signup_closed"


def test_tab_completes_a_tables_id(server, console):
    host = server.player("Zoe")
    host.do("table yams")
    console.enter(f"table clos{TAB}{host.do('table')['id'][:3].lower()}{TAB}")
    assert host.do("tables")["count"] == 0


def test_tab_completes_a_name_whatever_its_case_and_accents(server, console):
    player = server.player("Éloïse")
    console.enter(f"ki{TAB}él{TAB}")
    assert player.event("kicked")


@pytest.mark.parametrize("env, keys, line", [
    (None, f"top yah{TAB}", "top yahtzee"),
    (None, f"help shu{TAB}", "help shutdown"),
    (FRENCH, f"classem{TAB}yah{TAB}", "classement yahtzee"),
    (FRENCH, f"player Z{TAB}", "player Zoe"),
], ids=["rules", "command", "French rules", "French name"])
def test_tab_understands_the_servers_usage_lines(server, terminal, env, keys, line):
    server.player("Zoe")
    console = terminal(env=env)
    console.prompt()
    console.enter(keys)
    console.press(UP + "\r")
    assert line in console.wait_for("\n")


def test_tab_types_what_is_certain_then_lists_the_choices(server, console):
    server.player("Marié")
    server.player("Mariè2-x")
    console.press(f"player m{TAB}{TAB}")
    console.wait_for("\n")
    assert sorted(console.wait_for(PROMPT + "player Mari").split()[:2]) == ["Mariè2-x", "Marié"]


def test_ctrl_c_drops_the_line(console, client):
    console.press("say dropped")
    console.wait_for("dropped")
    console.interrupt()
    console.enter("say kept")
    assert notice(client).endswith("kept")


def test_the_console_exits_1_when_the_server_has_gone(server, console):
    server.stop()
    console.press("stats\r")
    console.wait_for("no longer answers")
    assert console.status() == 1


def test_shutdown_ends_the_console(server, console):
    console.press("shutdown\r")
    assert console.status() == 0 and server.wait() == 0


def test_watch_redraws_until_ctrl_c(server, terminal):
    watcher = terminal("who", "--watch")
    watcher.wait_for("Ctrl-C")
    server.player("Zoe")
    assert REDRAW in watcher.wait_for("Zoe")
    watcher.press(CTRL_C)
    assert watcher.status() == 0


def test_watch_returns_to_the_console(console, client):
    console.press("stats --watch\r")
    console.wait_for("Ctrl-C")
    console.press(CTRL_C)
    console.prompt()
    console.enter("say back")
    assert notice(client).endswith("back")


def test_watch_stops_at_an_error(server):
    assert server.ctl("--watch", "player", "Nobody").returncode == 1


def test_watch_on_a_pipe_prints_one_reply_after_another(server):
    command = [CORNETCTL, "--data", server.data, "--json", "--watch", "stats"]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, text=True) as watcher:
        try:
            assert types(watcher.stdout.readline() + watcher.stdout.readline()) == ["stats"] * 2
            watcher.send_signal(signal.SIGINT)
            assert watcher.wait(TIMEOUT) == 0
        finally:
            watcher.kill()


@pytest.mark.parametrize("answer, replaced", [
    ("y\r", True), ("Oui\r", True), ("\r", False), ("no\r", False), (CTRL_D, False)])
def test_a_backup_asks_before_it_replaces_a_file(console, tmp_path, answer, replaced):
    (path := tmp_path / "copy.db").write_text("last week")
    console.press(f"backup {path}\r")
    console.wait_for("Replace it? [y/N]")
    console.press(answer)
    assert ("Saved" if replaced else "nothing was changed") in console.prompt()
    assert path.read_bytes().startswith(b"SQLite" if replaced else b"last week")
    assert "Up for" in console.enter("stats")


def test_a_script_is_not_asked(server, tmp_path):
    (path := tmp_path / "copy.db").write_text("last week")
    assert server.ctl(input=f"backup {path}\nstats\n").returncode == 0
    assert path.read_bytes().startswith(b"SQLite")
