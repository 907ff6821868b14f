"""The runner, the starters and the checker, against a real server."""

import contextlib
import fcntl
import re
import signal
import socket
import statistics
import sys
import threading
import urllib.request

import pytest

from browser import PHONE, open_browser  # noqa: F401
from harness import TIMEOUT, assert_fields, assert_in_order, need_tool, run, wait_until
from runner import BOTS, YAMS_BOT, Runner, answering, python
from school import Tournament, import_class

COMPARE = """
def compare(s, g):
    exact = sum(a == b for a, b in zip(s, g))
    return f"{exact} {%s - exact}"
"""
COUNT_ONCE = "sum(min(s.count(d), g.count(d)) for d in set(s))"
POINTS = """
def points(d, box):
    face = max(d, key=d.count)
    n = d.count(face)
    return {"brelan": (n >= 3) * (10 + 3 * face), "carre": (n >= 4) * (30 + 4 * face),
            "full": (n == 3 and len(set(d)) == 2) * (20 + sum(d)),
            "yams": (n == 5) * (60 + sum(d))}[box]
"""


@pytest.fixture
def server(start_server):
    return start_server("--rate", "0")


@pytest.fixture
def launch(server):
    with contextlib.ExitStack() as stack:
        def start(options, program=YAMS_BOT, port=None, env=None):
            runner = Runner(port or server.port, options, program, env)
            stack.callback(runner.close)
            return runner

        yield start


@pytest.fixture
def code(server):
    return server.player("Zoe").code


def history(server, code):
    return server.login(code, "as=bot").do("history")["rows"]


def build(source, folder):
    """The command that runs a starter."""
    if source.suffix == ".py":
        return sys.executable, source
    if source.suffix == ".java":
        built = run(need_tool("javac"), "-Xlint:all", "-Werror", "-d", folder, source)
        command = need_tool("java"), "-cp", folder, source.stem
    else:
        command = (folder / source.stem,)
        built = run(need_tool("cc" if source.suffix == ".c" else "g++"), "-Wall", "-Wextra",
                    "-Werror", "-o", *command, source)
    assert built.returncode == 0, built.stderr
    return command


@pytest.mark.parametrize("file", [
    "MastermindBot.java", "mastermind_bot.cpp", "mastermind_bot.py",
    "YamsBot.java", "yams_bot.cpp", "yams_bot.py"])
def test_a_starter_plays_several_rule_sets(server, launch, code, tmp_path, file):
    program = build(BOTS / file, tmp_path)
    rule_sets = (["yams", "yams-3dice", "yams-free"]
                 if file.lower().startswith("yams") else ["mastermind", "mastermind-5x3x12"])
    for rules in rule_sets:
        launch(f"--code {code} --rules {rules} --games 2", program).end()
    rows = history(server, code)
    assert [row["rules"] for row in rows[::-2]] == rule_sets
    assert "resigned" not in [row["status"] for row in rows]


def test_the_classic_sheet_is_played_the_same_way(launch, code):
    assert "254.59" in launch(f"--code {code} --rules yahtzee --games 2").end()


def test_the_socket_example_plays_a_game(server, code, tmp_path):
    played = run(*build(BOTS / "socket_bot.c", tmp_path), "127.0.0.1", server.port, code)
    [game] = history(server, code)
    assert played.returncode == 0 and played.stdout.endswith(f"Score: {game['score']}\n")


def test_a_run_shows_the_new_code_and_ends_with_its_figures(server, launch):
    said = launch("--name Max --rules yams --games 12").end()
    scores = [row["score"] for row in history(server, re.search(r"--code (\S+)", said)[1])]
    margin = 1.96 * statistics.stdev(scores) / 12 ** 0.5
    assert_in_order(said, "12/12", f"{statistics.mean(scores):.2f} +/- {margin:.2f}", "109.37",
                    "1 of 1")


def test_a_sound_program_adds_no_error_to_the_statistics(admin, launch):
    launch("--name Max --rules yams --games 3").end()
    assert_fields(admin.do("stats"), games_finished=3, errors=0)


def test_par_stays_open_during_a_tournament(server, client):
    Tournament(server, "mastermind").start()
    assert_fields(client.do("par mastermind"), type="par", rules="mastermind", optimal=True,
                  expected=pytest.approx(6.6597, abs=1e-4))
    assert client.refusal("par chess") == "unknown_rules"
    assert "109.37" in server.text().ask("par yams")


def test_raw_mode_sends_json_and_reads_commands(launch, code):
    program = answering("'score ' + min(json.loads(line)['open'])", "import json")
    said = launch(f"--code {code} --rules yams --games 1 --raw --verbose", program).end()
    assert_in_order(said, '> {"type": "game"', "< score brelan", "< score yams")


@pytest.mark.parametrize("options, program, english, french", [
    ("", ["./no-such-program"], "did not start", "n'a pas démarré"),
    ("", ["no_such_file.py"], "did not start.*java YamsBot.java", "n'a pas démarré"),
    ("", python("input()"), "in a loop", "dans une boucle"),
    ("", python("input(); [][0]"), "IndexError.*crashed.*sent: +yams", "IndexError.*a planté"),
    ("", answering("'Your dice?'"), r"not understood.*received: Your dice\?", "pas été comprise"),
    ("", python("import os; os.write(1, b'\\xff' * 9999)"), "not understood", "pas été comprise"),
    ("", answering("'brelan'"), "illegal.*sent: +yams.*received: brelan", "interdit.*case"),
    ("", answering("'reroll 1'"), "illegal", "interdit"),
    ("--timeout 0.2", python("input(); input()"), "within 0.2 s.*flush", "en 0.2 s.*flush"),
    ("--raw", answering("'show'"), "not understood", "pas été comprise"),
    ("--raw", answering("'guess 1234'"), "not understood", "pas été comprise"),
    ("--raw", answering("'mode text'"), "not understood", "pas été comprise"),
    ("--games 0", YAMS_BOT, "needs: --games", "demande : --games"),
])
def test_a_mistake_is_explained_in_both_languages(launch, code, options, program, english, french):
    options = f"--code {code} --rules yams {options}"
    assert re.search(english, launch(options, program).end(1), re.DOTALL)
    assert re.search(french, launch(options, program, env={"LANG": "fr_FR.UTF-8"}).end(1),
                     re.DOTALL)


@pytest.mark.parametrize("options, program, received, unasked", [
    ("--rules mastermind", answering(r"'1 1 2 2\n3 3 4 4'"), "1 1 2 2", "3 3 4 4"),
    ("--rules mastermind", answering("print(1122, flush=True) or 3344"), "1122", "3344"),
    ("--rules yams", answering("w[8]", "print('Hello')"), "Hello", "brelan"),
    ("--rules yams", answering(r"w[8] + '\n\x1b[2J\n' * (w[7] == '2')"), r"\w+", r"\?\[2J"),
    ("--rules yams", answering(r"w[8] + '\nDone\n' * (w[7] == '1')"), r"\w+", "Done"),
    ("--rules yams", python("while True: print('brelan')"), "brelan", "brelan"),
    ("--check compare", answering(r"'1 0\n1 0'"), "1 0", "1 0"),
])
def test_a_line_that_came_unasked_stops_the_run(launch, code, options, program, received, unasked):
    said = launch(f"--code {code} --games 1 {options}", program).end(1)
    assert re.search(f"two lines.*\n.*\n.*received: {received}\n.*unasked: {unasked}\n", said), said
    assert "Mean score" not in said


def test_a_line_before_an_answer_in_mid_game_is_shown_too(launch, code):
    program = answering(r"'Thinking\n' * (w[7] == '2') + w[8]")
    said = launch(f"--code {code} --rules yams", program).end(1)
    assert_in_order(said, "two lines", "received: Thinking\n", "unasked: ")


def test_two_lines_for_the_first_question_cost_no_try(server, launch, code):
    said = launch(f"--code {code} --rules mastermind --lang fr", answering(r"'1122\n3344'")).end(1)
    assert "en trop : 3344" in said
    assert server.login(code, "as=bot").do("show")["guesses"] == []


@pytest.mark.parametrize("program", [
    answering("w[8]", "sys.stdout.reconfigure(encoding='utf-8-sig')"),
    answering("w[8]", r"sys.stdout.buffer.write(b'\xef\xbb\xbf\r\n')"),
    answering(r"w[8] + '\r\n \r'"),
    answering("w[8]", "import atexit; atexit.register(print, 'Goodbye')"),
])
def test_a_bom_blank_lines_and_a_farewell_are_no_answers(launch, code, program):
    assert "Games played: 1" in launch(f"--code {code} --rules yams --games 1", program).end()


@pytest.mark.parametrize("answer, ending, status", [
    ("w[8]", None, 0), ("'what?'", None, 1), ("''", signal.SIGINT, 1), ("''", signal.SIGTERM, 1),
    ("''", signal.SIGHUP, 1)])
def test_a_wrappers_child_ends_with_the_runner(launch, code, answer, ending, status):
    """The child shares the runner's standard error, so `end` waits for both."""
    wrapper = "sh", "-c", f'sleep {2 * TIMEOUT} & "$@"', "sh", *answering(answer)
    runner = launch(f"--code {code} --rules yams --games 1 --verbose", wrapper).wait_for("> yams")
    if ending:
        runner.process.send_signal(ending)
    assert ("Interrupted" in runner.end(status)) == bool(ending)


@pytest.mark.parametrize("before", [(), ("python3",), ("python3", "-u")])
def test_a_python_file_is_run_by_the_runners_python(launch, code, tmp_path, before):
    stub = tmp_path / "python3"
    stub.write_text("#!/bin/sh\necho Python was not found; exit 49\n")
    stub.chmod(0o755)
    runner = launch(f"--code {code} --rules yams --games 1", (*before, BOTS / "yams_bot.py"),
                    env={"PATH": str(tmp_path)})
    assert "Games played: 1" in runner.end()


@pytest.mark.parametrize("file, rules", [("YamsBot", "yams"), ("MastermindBot", "mastermind")])
def test_a_java_starter_needs_no_compile_step(launch, code, file, rules):
    program = need_tool("java"), BOTS / f"{file}.java"
    assert "Games played: 1" in launch(f"--code {code} --rules {rules} --games 1", program).end()


def test_compiling_is_not_counted_as_thinking(launch, code):
    program = *answering("'what?'", "import time; time.sleep(0.2)"), "Slow.java"
    assert "not understood" in launch(f"--code {code} --rules yams --timeout 0.05", program).end(1)


def test_a_taken_name_points_to_the_code(launch, code):
    assert "--code" in launch("--name Zoe --rules yams --lang fr").end(1)


def test_a_wrong_code_is_explained(launch):
    assert "--code is wrong" in launch("--code abcd --rules yams").end(1)


def test_a_tournament_for_people_is_explained(server, launch, code):
    assert "their programs" in launch(f"--code {code} --join {Tournament(server).id}").end(1)


def test_a_server_that_is_not_there_is_explained(server, launch):
    server.stop()
    assert "No Cornet server answers" in launch("--check points").end(1)


def test_right_functions_pass_their_checks(launch):
    program = answering("compare(w[2:6], w[6:])", COMPARE % COUNT_ONCE)
    assert "all 5000 answers are right" in launch("--check compare", program).end()
    program = answering("points([int(d) for d in w[1:6]], w[6])", POINTS)
    assert launch("--check points", program).end().count("all 7776 answers are right") == 4


@pytest.mark.parametrize("count, case, wrong, right", [
    ("sum(d in g for d in s)", "1 2 1 3 4 5 1 6", "1 1", "1 0"),
    ("sum(d in s for d in g)", "1 1 1 2 1 1 1 1", "3 1", "3 0"),  # passes the exercise's examples
])
def test_a_digit_counted_twice_gets_a_counter_example(launch, count, case, wrong, right):
    said = launch("--check compare", answering("compare(w[2:6], w[6:])", COMPARE % count)).end(1)
    assert_in_order(said, f"compare 4 {case}\n", f"received: {wrong}\n", f"answer:  {right}\n")


def test_points_that_depend_on_the_order_of_the_dice_are_caught(launch):
    program = answering("points([int(d) for d in w[1:6]], w[6]) * (w[6] != 'full' or w[1] == w[2])",
                        POINTS)
    assert_in_order(launch("--check points", program).end(1), "carre: all 7776",
                    "points 1 2 1 1 2 full", "received: 0", "answer:  27", "order")


@pytest.mark.parametrize("waiting, statuses", [
    ("yams", ["finished"]), ("mastermind", ["finished", "resigned"])])
def test_a_waiting_game_is_finished_if_it_can_be(server, launch, code, waiting, statuses):
    server.login(code, "as=bot").do(f"play {waiting}")
    assert "left waiting" in launch(f"--code {code} --rules yams --games 1").end()
    assert [row["status"] for row in history(server, code)] == statuses


def relay(listener, server, fatal):
    """Passes on two connections, and cuts the first in place of a reply that holds `fatal`."""
    for cut in (True, False):
        with listener.accept()[0] as near, server.connect() as far, far.makefile("rb") as replies:
            for request in near.makefile("rb"):
                far.sendall(request)
                reply = next(line for line in replies if line.startswith(b"{"))
                if cut and fatal in reply:
                    break
                near.sendall(reply)


@pytest.mark.parametrize("fatal", [b'"turn":1', b'"turn":2', b'"finished"'])
def test_a_lost_reply_neither_repeats_a_move_nor_loses_a_game(server, launch, code, fatal):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(TIMEOUT)
        thread = threading.Thread(target=relay, args=(listener, server, fatal), daemon=True)
        thread.start()
        said = launch(f"--code {code} --rules yams --games 2", answering("w[8]"),
                      listener.getsockname()[1]).end()
        thread.join()
    assert_in_order(said, "Connected again", "Games played: 2")
    assert len(history(server, code)) == 2


def test_a_second_runner_stops_the_first(server, launch, code):
    tournament = Tournament(server, "yams entrants=bots")
    first = launch(f"--code {code} --join {tournament.id}").wait_for("not started")
    second = launch(f"--code {code} --join {tournament.id}")
    assert "Another runner" in first.end(1)
    tournament.start().order("freeze")
    assert "Games played: 3" in second.end()


def test_practice_does_not_play_a_tournament_game(server, launch, code):
    tournament = Tournament(server, "yams entrants=bots", server.login(code, "as=bot")).start()
    assert f"--join {tournament.id}" in launch(f"--code {code} --rules yams").end(1)
    assert history(server, code) == []


def test_a_tournament_leaves_an_ordinary_game_alone(server, launch, code):
    own = server.login(code, "as=bot").do("play yams")
    tournament = Tournament(server, "yams entrants=bots").start()
    launch(f"--code {code} --join {tournament.id}").end()
    assert server.login(code, "as=bot").do("show") == own


def gated(gate, decisions):
    """A Yam's program that, after that many decisions, waits for the file `gate` to be unlocked."""
    return answering("wait() or w[8]", f"""
import fcntl, itertools
count = itertools.count()
def wait():
    if next(count) == {decisions}:
        print("at the gate", file=sys.stderr, flush=True)
        fcntl.flock(open({gate.name!r}), fcntl.LOCK_SH)
""")


@pytest.fixture
def gate(tmp_path):
    """Closing it lets the gated programs go on."""
    with open(tmp_path / "gate", "w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield file


def test_an_early_end_starts_no_ordinary_game(server, launch, code, gate):
    tournament = Tournament(server, "yams entrants=bots").start()
    runner = launch(f"--code {code} --join {tournament.id}", gated(gate, 5)).wait_for("the gate")
    tournament.order("end")
    wait_until(lambda: tournament.show()["state"] == "ended")
    gate.close()
    assert_in_order(runner.end(1), "Games played: 2", "ended before")
    assert server.login(code, "as=bot").refusal("show") == "no_game"


@pytest.mark.clock
def test_no_game_starts_once_time_is_up_though_others_play_on(server, launch, code, gate):
    late = server.login(server.player("Late").code, "as=bot")
    tournament = Tournament(server, "yams entrants=bots minutes=0.02", late)
    tournament.order("extend", 60, "Late")
    runner = launch(f"--code {code} --join {tournament.id}", gated(gate, 0)).wait_for("not started")
    tournament.start()
    server.advance(1.2)
    wait_until(lambda: tournament.show()["seconds_left"] == 0)
    gate.close()
    assert "ended before" in runner.end(1)
    assert server.login(code, "as=bot").refusal("show") == "no_game"


def test_thirty_runners_finish_through_a_restart_while_one_is_stuck(server, launch, gate):
    tournament = Tournament(server, "yams entrants=bots games=100")
    stuck = launch(f"--name Stuck --join {tournament.id} --timeout 3600", python("input();input()"))
    runners = [launch(f"--name Bot{n} --join {tournament.id}", gated(gate, 101 + n))
               for n in range(30)]
    for runner in (stuck, *runners):
        runner.wait_for("not started")
    tournament.start()
    runners[0].wait_for("the gate")

    server.options += ("--port", server.port)
    tournament.crash()
    gate.close()
    for runner in runners:
        runner.wait_for("paused")
    tournament.order("resume")

    for runner in runners:
        assert_in_order(runner.end(), "Connected again", "Games played: 100", "109.37", " of 31")
    games = {row["name"]: row["games"] for row in tournament.show()["rows"]}
    assert sorted(games.values()) == [0] + [100] * 30
    assert stuck.process.poll() is None


def test_the_web_port_offers_every_file(start_server):
    site = f"http://127.0.0.1:{start_server('--http-port', '0').http_port}/"
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    links = re.findall(r'href="(bots/[^"]+)" download', fetch(site + "bots").read().decode())
    links += ["bots/bots.md", "bots/robots.md"]
    files = [file for file in BOTS.iterdir() if file.suffix in (".py", ".java", ".cpp", ".c")]
    files += [BOTS.parents[1] / "doc" / name for name in ("bots.md", "robots.md")]
    assert ({link: fetch(site + link).read() for link in links}
            == {f"bots/{file.name}": file.read_bytes() for file in files})


@pytest.mark.parametrize("lang, name, code", [
    ("en", "YOUR-NAME", "YOUR-CODE"), ("fr", "VOTRE-PSEUDO", "VOTRE-CODE")])
def test_the_page_gives_each_open_tournaments_command(
        start_server, open_browser, lang, name, code):  # noqa: F811
    server = start_server("--http-port", 0)
    import_class(server, "2B", "1,Lee,Ann,ann@example.org")
    page = open_browser(PHONE, lang).visit(server, "/bots")
    anyone = Tournament(server, "yams entrants=bots games=1 title=<b>Cup</b>").start()
    listed = Tournament(server, "mastermind entrants=bots class=2B")
    start = f"python3 cornet_bot.py --server 127.0.0.1:{server.port}"
    commands = [f"{start} --code {code} --join {listed.id} -- mastermind_bot.py",
                f"{start} --name {name} --join {anyone.id} -- yams_bot.py"]
    page.until(lambda: page.texts("#tournaments pre") == commands)
    page.wait_for("<b>Cup</b>", "h3")
    assert not page.scrolls_sideways()

    played = run(sys.executable, *commands[1].replace(name, "Max").split()[1:], cwd=BOTS)
    assert played.returncode == 0, played.stderr
    listed.order("lock")
    anyone.order("lock")
    page.until(page.find("#no-tournament").is_displayed)
    assert page.texts("#tournaments pre") == []


def test_the_guide_is_a_page_in_both_languages(start_server, open_browser):  # noqa: F811
    server = start_server("--http-port", 0)
    page = open_browser(PHONE).visit(server, "/bots")
    for link, lang, title, cell in (
            ("bots/bots.html", "en", "Let your program play", "java YamsBot.java"),
            ("robots.html", "fr", "Faites jouer votre programme", "java YamsBot.java"),
            ("protocol.html", "en", "Protocol", "hello")):
        page.click(f'a[href="{link}"]')
        page.wait_for(title, "h1")
        assert page.driver.title == f"{title} · Cornet"
        assert page.find("html").get_attribute("lang") == lang
        assert cell in page.texts("td code")
        assert not page.scrolls_sideways()
    page.click("nav a")
    page.find("a[download]")
