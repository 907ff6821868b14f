"""Exports wait for the coach as long as it makes progress, and show how far it is."""

import pytest

from school import hold_grades, release_grades

pytestmark = pytest.mark.clock


def test_every_export_outwaits_a_minute_while_another_tournament_is_graded(server, terminal):
    ours, other = hold_grades(server, "B", "C")
    commands = [("tournament", "export", ours, f"format={name}") for name in ("csv", "json")]
    waiting = [terminal(*words) for words in (*commands, ("class", "export", "B"))]
    for each in waiting:
        each.wait_for("\rGames graded [--------------------] 0/2")
    server.advance(31)
    release_grades(server, other)
    server.advance(31)
    late = terminal("class", "export", "B", env={"LANG": "fr_FR.UTF-8"})
    late.wait_for("Parties notées")
    release_grades(server, ours)
    for each in (*waiting, late):
        shown = each.read_to_end().decode()
        assert each.status() == 0 and " \r" in shown
        assert "LEE" in shown or '"moves"' in shown


def test_an_export_gives_up_after_a_minute_without_any_grade(server, terminal):
    [ours] = hold_grades(server, "B")
    waiting = terminal("tournament", "export", ours)
    waiting.wait_for("Games graded")
    server.advance(61)
    waiting.wait_for("no game for a minute")
    assert waiting.status() == 1
    result = server.ctl("class", "export", "B")
    assert (result.returncode, result.stdout) == (1, "")
    assert "no game for a minute" in result.stderr and "graded" not in result.stderr
    release_grades(server, ours)
    assert server.ctl("class", "export", "B").returncode == 0
