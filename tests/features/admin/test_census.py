"""The admin's list of players."""

import pytest

from harness import assert_fields


def names(admin, words=""):
    return [row["name"] for row in admin.do(f"players {words}")["rows"]]


def test_players_come_newest_or_most_active_first(server):
    assert_fields(server.admin().do("players"), count=0, page=1, pages=1, rows=[])
    server.player("Zoé").do(*["play", "resign"] * 2)
    server.json().do("play", "resign", "name Chloe")
    server.player("Bob").do("play")
    server.admin().do("ban Bob")
    for here in (True, False):
        admin = server.admin()
        assert names(admin) == names(admin, "newest") == ["Bob", "Chloe", "Zoé"]
        assert [(row["name"], row["games"], row["banned"], row["here"])
                for row in admin.do("players active")["rows"]] == [
            ("Zoé", 2, False, here), ("Chloe", 1, False, here), ("Bob", 0, True, False)]
        assert names(admin, "active search=OÉ") == ["Zoé", "Chloe"]
        assert names(admin, "search=%") == []
        server.restart()


def test_pages_and_real_names(server, tmp_path):
    (tmp_path / "list.csv").write_text(
        "id,name\n" + "".join(f"{n},Léa Martin{n:04}\n" for n in range(1, 1102)), encoding="utf-8")
    assert server.ctl("class", "import", "big", tmp_path / "list.csv").returncode == 0
    admin = server.admin()
    assert_fields(admin.do("players page=57"), count=1101, pages=56, rows=[])
    assert len({name for page in range(1, 57) for name in names(admin, f"page={page}")}) == 1101
    [row] = admin.do('players search="lea martin0007"')["rows"]
    assert_fields(row, real_name="Léa Martin0007", **{"class": "big"})
    assert admin.do("stats")["total"]["new_players"] == 1101
    assert len(server.ctl("players").stdout.splitlines()) == 22


@pytest.mark.parametrize("words", ["oldest", "page=0", "page=two", "sort=name"])
def test_bad_words_are_refused(server, words):
    assert server.admin().refusal(f"players {words}") == "bad_argument"
