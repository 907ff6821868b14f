"""`tournament create ... preview=yes`, and how long an entrant has been idle."""

import pytest

from harness import assert_fields
from school import Tournament, import_class, play_next


def test_a_preview_advises_and_creates_nothing(server, admin):
    preview = admin.do("tournament create yams preview=yes")
    assert_fields(preview, type="tournament_preview", rules="yams", games=3, marked=True,
                  games_to_trust=8, most_telling={"rules": "yams-classic", "games": 3}, warnings=[])
    preview = admin.do("tournament create mastermind due=2090-01-15 preview=yes")
    homework, caveat = preview["warnings"]
    assert "unsupervised" in homework and "contradict earlier answers" in caveat
    assert not admin.do("tournament create mastermind-5x8x12 preview=yes")["marked"]
    assert admin.refusal("tournament create yams games=0 preview=yes") == "bad_argument"
    assert admin.refusal("tournament create yams preview=perhaps") == "bad_argument"
    assert "Nothing was created" in server.ctl("tournament", "create", "yams", "preview=yes").stdout
    assert admin.do("tournament list")["rows"] == []


def test_the_preview_of_a_makeup_counts_the_absent(server, admin):
    luc, _, _ = import_class(server, "L1", "1,Roy,Luc,", "2,Lee,Ann,", "3,Ray,Bob,")
    player = server.login(luc["code"])
    cup = Tournament(server, "yams class=L1", player).start()
    play_next(player)
    preview = admin.do(f"tournament create makeup={cup.id} preview=yes")
    assert preview["expected"] == 2 and "2 students" in preview["warnings"][0]


@pytest.mark.clock
def test_idle_counts_while_a_lesson_waits_for_someone(server):
    ann, bob, eve = map(server.player, ("Ann", "Bob", "Eve"))
    cup = Tournament(server, "yams games=1", ann, bob, eve)

    def idle():
        return {row["name"]: row.get("idle") for row in cup.show()["rows"]}

    assert set(idle().values()) == {None}
    cup.start()
    play_next(eve)
    ann.do("play")
    server.advance(100)
    ann.do("score " + min(ann.do("show")["open"]))
    assert "idle" not in bob.do("standings")["you"]
    now = idle()
    assert now["Ann"] < 50 < now["Bob"] and now["Eve"] is None
    cup.order("pause")
    assert set(idle().values()) == {None}
    cup.order("resume")
    assert idle()["Bob"] < 50


@pytest.mark.clock
def test_only_a_move_ends_idleness(server):
    ann = server.player("Ann")
    cup = Tournament(server, "yams minutes=30", ann).start()
    ann.do("play")
    server.advance(100)
    ann.do("standings")
    cup.order("freeze")
    assert cup.show()["rows"][0]["idle"] >= 100
    ann.do("reroll 1")
    assert cup.show()["rows"][0]["idle"] < 50
