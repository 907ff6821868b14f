"""Tournaments take turns with the coach."""

import contextlib
import itertools
import sqlite3

from school import Tournament

COPY = """
WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < :games)
INSERT INTO games (player, bot, rules, seed, deal, moves, status, score, ranked, ended_at, stamp,
                   tournament, number)
SELECT player, bot, rules, seed, deal, moves, status, score, ranked, ended_at, stamp, tournament, n
FROM games, copies WHERE tournament = :id
"""
UNGRADE_AND_WATCH = """
UPDATE games SET skill = NULL;
CREATE TABLE graded (tournament TEXT);
CREATE TRIGGER watch AFTER UPDATE OF skill ON games
BEGIN INSERT INTO graded VALUES (new.tournament); END;
"""


@contextlib.contextmanager
def database(server):
    server.kill()
    with contextlib.closing(sqlite3.connect(server.data / "cornet.db")) as opened, opened:
        yield opened


def test_no_tournament_waits_for_the_backlog_of_another(server):
    sizes, cups = (100, 40, 5), []
    for name in ("Ada", "Bob", "Zoe"):
        player = server.player(name)
        cups.append(Tournament(server, "mastermind-2x2x10 games=100", player).start())
        player.do("play", "resign")
        cups[-1].order("end")
    with database(server) as db:
        for cup, games in zip(cups, sizes):
            db.execute(COPY, {"id": cup.id, "games": games})
        db.executescript(UNGRADE_AND_WATCH)
    admin = server.start().admin()
    for cup, games in zip(cups, sizes):
        cup.admin = admin
        assert list(cup.column("games").values()) == [games]
    with database(server) as db:
        graded = db.execute("SELECT tournament FROM graded ORDER BY rowid").fetchall()
    turns = [(cup, len(list(games))) for (cup,), games in itertools.groupby(graded)]
    large, middling, small = (cup.id for cup in cups)
    assert sorted(turns[:3]) == sorted([(large, 32), (middling, 32), (small, 5)])
    assert [games for cup, games in turns if cup == middling] == [32, 8]
    assert len(graded) == sum(sizes)
