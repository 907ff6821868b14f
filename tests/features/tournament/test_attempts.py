"""Which attempt ranks, and which gives the mark."""

import csv
import json

import pytest

from harness import CORNETCTL, TESTS, assert_fields, run
from school import Tournament, import_class, play_perfectly
from test_tournament_faults import query


def verifies(folder, export):
    (folder / "export.json").write_text(json.dumps(export), encoding="utf-8")
    return run(CORNETCTL, "verify", folder / "export.json").returncode == 0


def play_two_attempts(server, rank):
    """Zoe is lucky after a poor guess, then plays perfectly for fewer points. Ada's one attempt
    has points between the two. The seed is fixed, and Bob gives the first secret away."""
    students = import_class(server, "L1", "1,Zoe,Z,", "2,Ada,A,", "3,Bob,B,")
    cup = Tournament(server, "mastermind games=1 attempts=2 deals=same coach=on class=L1 title=T"
                     f" rank={rank}")
    server.stop()
    query(server, "UPDATE tournaments SET seed = zeroblob(32)")
    cup.admin = server.start().admin()
    cup.start()
    zoe, ada, bob = (server.login(student["code"]) for student in students)
    secret = bob.do(f"join {cup.id}", "play", "resign")["secret"]
    ada.do(f"join {cup.id}", "play", "guess 1111", "guess 2222", f"guess {secret}")
    lucky = zoe.do(f"join {cup.id}", "play", "guess 1111", f"guess {secret}", "review")
    zoe.do("retry")
    play_perfectly(zoe)
    skilful = zoe.do("review")
    assert lucky["score"] > 8 > skilful["score"] and lucky["skill"] < skilful["skill"]
    cup.column("skill")
    cup.order("end")
    return cup, zoe, lucky, skilful


@pytest.mark.parametrize("rank", ["score", "skill"])
def test_the_standings_go_by_rank_and_the_mark_by_skill(server, tmp_path, rank):
    cup, zoe, lucky, skilful = play_two_attempts(server, rank)
    attempt, ranked = (1, lucky) if rank == "score" else (2, skilful)
    for _ in range(2):
        you = server.login(zoe.code).do(f"standings {cup.id}")["you"]
        assert_fields(you, rank=1, attempt=attempt, score=ranked["score"], skill=ranked["skill"])
        cup.crash()

    export = json.loads(server.ctl("tournament", "export", cup.id, "format=json").stdout)
    row, *others = export["rows"]
    assert_fields(row, rank=1, attempt=attempt, score=ranked["score"], marked_attempt=2,
                  skill=skilful["skill"], mark=20)
    assert export["version"] == 2 and verifies(tmp_path, export)
    for lie in ({"skill": lucky["skill"]}, {"marked_attempt": 1}, {"attempt": 3 - attempt},
                {"score": lucky["score"] + skilful["score"] - ranked["score"]}):
        assert not verifies(tmp_path, {**export, "rows": [{**row, **lie}, *others]})

    def first_row(*words):
        rows = csv.DictReader(server.ctl(*words, "format=moodle").stdout.splitlines())
        return next(row for row in rows if row["id"] == "1")

    assert_fields(first_row("tournament", "export", cup.id), score=str(ranked["score"]),
                  skill=f"{skilful['skill']:.4f}", mark="20.00")
    assert first_row("class", "export", "L1")["T"] == "20.00"


def test_a_released_export_is_proved_by_the_rule_of_its_version(tmp_path):
    """The same games, from the last release in which the best mark also gave the rank."""
    path = TESTS / "data" / "export-1-attempts.json"
    export = json.loads(path.read_text(encoding="utf-8"))
    assert_fields(export["rows"][1], rank=2, attempt=2, mark=20)
    assert verifies(tmp_path, export)
    assert not verifies(tmp_path, {**export, "version": 2})
