"""The runner's --join, with the id of a table or a cup."""

import contextlib
import sys

import pytest

from harness import wait_until
from runner import BOTS, YAMS_BOT, Runner, answering
from school import Tournament

MASTERMIND_BOT = (sys.executable, BOTS / "mastermind_bot.py")


@pytest.fixture
def zoe(server):
    return server.player("Zoe")


@pytest.fixture
def launch(server, zoe):
    with contextlib.ExitStack() as stack:
        def start(table, program=YAMS_BOT):
            runner = Runner(server.port, f"--code {zoe.code} --join {table}", program)
            stack.callback(runner.close)
            return runner

        yield start


def await_turn(zoe):
    """The table, once it waits for Zoe or has ended."""
    def ready():
        table = zoe.do("table")
        return table["state"] == "ended" or "Zoe" in table["waiting_for"]

    wait_until(ready)
    return zoe.do("table")


def play_on(zoe):
    """Plays Zoe's side to the end, and returns the program's seat."""
    while (table := await_turn(zoe))["state"] != "ended":
        game = table["seats"][table["you"]]["game"]
        if game is None:
            zoe.do("secret 1234")
        else:
            zoe.do("score " + next(iter(game["open"])) if "open" in game else "guess 1111")
    return table["seats"][1 - table["you"]]


@pytest.mark.parametrize("rules, style", [
    ("yams", "turns"), ("yams", "race"), ("mastermind", "race"), ("mastermind", "swap")])
def test_a_program_plays_its_author(zoe, launch, rules, style):
    table = zoe.do(f"table {rules} style={style} seats=2")["id"]
    runner = launch(table.lower(), YAMS_BOT if rules == "yams" else MASTERMIND_BOT)
    seat = play_on(zoe)
    assert seat["game"]["status"] in ("finished", "won", "lost")
    lines = [line.split() for line in runner.end().splitlines()]
    assert [f"{seat['rank']}.", "Zoe[bot]", str(seat["score"])] in lines


def test_it_waits_for_the_start_and_goes_on_after_a_kill(server, zoe, launch):
    runner = launch(zoe.do("table yams")["id"]).wait_for("has not started")
    zoe.do("start")
    await_turn(zoe)
    zoe.do("brelan")
    server.kill()
    server.options += ("--port", server.port)
    server.start()
    assert play_on(server.login(zoe.code))["game"]["status"] == "finished"
    assert "Connected again" in runner.end()


@pytest.mark.clock
def test_an_answer_that_comes_after_the_clock_is_dropped(server, zoe, launch, tmp_path):
    asked, go = tmp_path / "asked", tmp_path / "go"
    slow = answering("think() or w[8]", setup=(
        f"import os, time\ndef think():\n    open({str(asked)!r}, 'w').close()\n"
        f"    while not os.path.exists({str(go)!r}): time.sleep(0.01)"))
    runner = launch(zoe.do("table yams style=race seats=2")["id"], slow)
    wait_until(asked.exists)
    zoe.do("brelan")
    server.advance(61)
    await_turn(zoe)
    go.touch()
    assert play_on(zoe)["game"]["status"] == "finished"
    assert "gone on without" in runner.end()


def test_a_closed_table_ends_the_run(server, zoe, launch):
    table = zoe.do("table yams")["id"]
    runner = launch(table).wait_for("has not started")
    server.admin().do(f"table close {table}")
    assert "closed" in runner.end(status=1)


@pytest.mark.parametrize("options, program, lines", [
    ("yams pairing=swiss rounds=3", YAMS_BOT, 9),
    ("mastermind pairing=knockout style=swap", MASTERMIND_BOT, 5)])
def test_programs_play_a_whole_cup(server, options, program, lines):
    cup = Tournament(server, f"{options} entrants=bots break=0")
    with contextlib.ExitStack() as stack:
        runners = [Runner(server.port, f"--name {name} --join {cup.id}", program)
                   for name in ("Ann", "Bob", "Cyd")]
        for runner in runners:
            stack.callback(runner.close)
            runner.wait_for("You are in.")
        cup.start()
        said = "".join(runner.end() for runner in runners).splitlines()
    assert cup.show()["state"] == "ended"
    assert sum(line[0].isdigit() for line in said if line) >= lines
    assert all(len(match["scores"]) == 2 for match in cup.show()["matches"] if match["table"])
