"""An erasure takes many commits. Each test crashes, fails or interrupts it between them."""

import contextlib
import itertools
import select
import shutil
import signal
import sqlite3

import pytest

from harness import assert_fields, play_game, wait_until
from school import Tournament, import_class
from store.test_faults import disk, library, server  # noqa: F401 (fixtures)

# flake8 takes each use of those fixtures for a redefinition.
# flake8: noqa: F811

# All that an erasure may change, less what depends on the time.
CONTENTS = (
    "SELECT type, name FROM sqlite_master ORDER BY name",
    "SELECT id, player, tournament, moves, status FROM games",
    "SELECT id, class, grp, state FROM tournaments ORDER BY id",
    "SELECT tournament, player, due_at FROM entries",
    "SELECT at_table, player FROM seats",
    "SELECT id, name, code_hash, games FROM players",
    *(f"SELECT * FROM {table}" for table in (
        "students", "tallies", "admissions", "rivalries", "move_log")))


class School:
    """A class with something in each table, and Zoe, who is no student. It can be put back."""

    def __init__(self, server):
        self.server = server
        zoe = server.player("Zoey")
        students = import_class(server, "L1", "7001,Curie,Marie,radium@example.org",
                                "7002,Germain,Sophie,")
        self.secrets = ["Curie", "radium@", "Germain", "Mimosas", *(s["name"] for s in students)]
        marie, sophie = (server.login(student["code"]) for student in students)
        server.admin().do("class move 7001 Mimosas")
        self.work = Tournament(
            server, "mastermind-8x9x20 games=2 class=L1 group=Mimosas due=2099-01-01", marie)
        self.work.order("admit", "Zoey")
        marie.do("play", "resign", "play", "guess 11111111")
        play_game(sophie)
        for resigning in ([sophie], []):
            zoe.do("join " + sophie.do("table mastermind seats=2")["id"])
            for player in resigning:
                player.do("resign")
        server.close()
        server.start().close()  # which folds the log
        self.saved = shutil.copy(server.data / "cornet.db", server.data.parent / "saved")

    def restore(self):
        """Gives an admin. After a first write has begun the journal, each sync is a commit."""
        shutil.copy(self.saved, self.server.data / "cornet.db")
        admin = self.server.start().admin()
        admin.do("rename Zoey Zoe")
        return admin

    def contents(self):
        """Stops the server, which first finishes what it has begun."""
        self.server.close()
        with contextlib.closing(sqlite3.connect(self.server.data / "cornet.db")) as database:
            return [database.execute(query).fetchall() for query in CONTENTS]

    def after(self, *lines):
        admin = self.restore()
        for line in lines:
            admin.do(line)
        return self.contents()

    def traces(self):
        files = b"".join(path.read_bytes() for path in self.server.data.iterdir() if path.is_file())
        return [secret for secret in self.secrets if secret.encode() in files]


@pytest.fixture
def school(server):
    return School(server)


def has_answer(client):
    return bool(select.select([client.socket], [], [], 0)[0])


def crashes(school, disk, line):
    """Kills the server after no commit, then one, and so on. Yields once it is back each time."""
    for commits in itertools.count():
        admin = school.restore()
        disk.allow(commits)
        with disk.fault("fatal"):
            admin.send(line)
            answered = admin.receive()
        if answered:
            return
        assert school.server.wait() == -signal.SIGKILL
        school.server.start()
        yield commits


def test_a_crash_leaves_a_class_whole_or_has_it_wholly_erased(school, disk):
    whole, erased = school.after(), school.after("class forget L1")
    assert whole != erased
    for commits in crashes(school, disk, "class forget L1"):
        assert len(school.server.admin().do("class list")["rows"]) == (commits == 0)
        assert school.contents() == (erased if commits > 0 else whole), commits
        assert school.traces() == ([] if commits > 0 else school.secrets), commits
    assert commits > 10 and school.traces() == []


def test_a_crash_leaves_a_tournament_whole_or_has_it_wholly_deleted(school, disk):
    line = school.work.line("delete")
    stages = [school.after(), school.after(line)]
    for commits in crashes(school, disk, line):
        assert school.contents() == stages[min(commits, 1)], commits
    assert commits > 2


def test_a_disk_that_fails_halfway_leaves_the_rest_to_the_next_start(school, disk):
    erased = school.after("class forget L1")
    admin = school.restore()
    disk.allow(5)
    with disk.fault("unwritable"):
        assert "It is erased, but" in admin.ask("class forget L1")["message"]
    assert admin.do("class list")["rows"] == []
    school.server.close()
    school.server.start()
    assert school.contents() == erased and school.traces() == []


@contextlib.contextmanager
def halted(disk, commits, admin, line):
    """Holds the erasure after that many commits, until the block ends."""
    disk.allow(commits)
    with disk.storing(admin, line):
        yield
    assert admin.reply()["type"] == "ok"


def test_moves_are_answered_during_an_erasure(school, disk):
    admin = school.restore()
    ada = school.server.player("Ada")
    ada.do("play yams")
    with halted(disk, 2, admin, "class forget L1"):
        ada.send("score full")
        school.server.json().do("who", "who")
        disk.allow(5)
        assert ada.reply()["type"] == "game" and not has_answer(admin)


def test_what_is_stored_while_names_are_rewritten_is_kept(school, disk):
    admin = school.restore()
    students = import_class(school.server, "L2", *(f"{n},Roy,Luc {n}," for n in range(100, 150)))
    scripts = {
        school.server.admin(): [f"rename {s['id']} Luc{s['id']}" for s in students],
        school.server.admin(): [f"class move {s['id']} Tulipes" for s in students],
        school.server.admin(): ["tournament create yams"] * len(students)}
    with halted(disk, 0, admin, "class forget L1"):
        for other, lines in scripts.items():
            other.send(*lines)
    for other, lines in scripts.items():
        assert all(other.reply()["type"] != "error" for _ in lines)
    shown = admin.do("class show L2")["students"], admin.do("tournament list")
    school.server.kill()
    admin = school.server.start().admin()
    assert (admin.do("class show L2")["students"], admin.do("tournament list")) == shown


@pytest.mark.parametrize("commits", [1, 8, 16, 24])
def test_an_erasure_may_begin_during_another(school, disk, commits):
    school.secrets.append("Zoe")
    erased = school.after("class forget L1", "forget Zoe")
    admin, other = school.restore(), school.server.admin()
    with halted(disk, commits, admin, "class forget L1"):
        other.send("forget Zoe")
        school.server.json().do("who", "who")
    assert other.reply()["type"] == "ok" and school.traces() == []
    assert school.contents() == erased


def test_newcomers_inherit_nothing_from_an_erasure_under_way(school, disk):
    admin, other = school.restore(), school.server.admin()
    name = school.secrets[-2]
    heir = school.server.json()
    with halted(disk, 2, admin, "class forget L1"):
        wait_until(lambda: other.do("class list")["rows"] == [])
        heir.send(f"name {name}")
        other.send(".roster", ".student 7001 Luc luc@example.org", ".import L1")
    codes = [heir.reply()["code"], [other.reply() for _ in range(3)][-1]["students"][0]["code"]]
    school.server.kill()
    school.server.start()
    for code in codes:
        assert_fields(school.server.json().do(f"login {code}"), offers=[], playing=False)
        assert school.server.login(code).do("history")["rows"] == []
    assert_fields(school.server.admin().do(school.work.line("show")), absent=[], **{"class": None})


def test_rows_that_fill_many_slices_all_go(school):
    admin = school.restore()
    rows = [f"{n},Gone{n},Name,{'x' * (n % 40)}{n}@example.org" for n in range(600)]
    import_class(school.server, "L2", *rows[::2])
    import_class(school.server, "L3", *(row.replace("Gone", "Kept") for row in rows[1::2]))
    for n in range(0, 600, 11):
        admin.do(f"class move {n} {'G' * 60}")
    kept = admin.do("class show L3")["students"]
    school.server.close()
    with contextlib.closing(sqlite3.connect(school.server.data / "cornet.db")) as db, db:
        db.execute(
            "INSERT INTO games (player, bot, rules, seed, deal, moves, status, score, ranked,"
            " ended_at) SELECT students.player, 0, rules, seed, deal, moves, status, score, 0,"
            " ended_at FROM students JOIN games WHERE class = 'L2' AND ended_at")
    school.server.start().admin().do("class forget L2")
    school.secrets = ["Gone"]
    assert school.traces() == []
    school.server.close()
    assert school.server.start().admin().do("class show L3")["students"] == kept
    assert max(player for _, player, *_ in school.contents()[1]) <= 3


def test_old_copies_in_the_unused_space_of_pages_go_too(school):
    """SQLite leaves them now and then, as it splits a page. These are put there on purpose."""
    with contextlib.closing(sqlite3.connect(school.saved)) as db:
        pages = db.execute("SELECT name, rootpage, page_size FROM sqlite_master, pragma_page_size"
                           " WHERE name IN ('players', 'students', 'tournaments')").fetchall()
    school.secrets = [f"old copy in {table}" for table, _, _ in pages]
    with open(school.saved, "r+b") as file:
        for secret, (_, page, size) in zip(school.secrets, pages):
            file.seek(page * size - size // 2)
            file.write(secret.encode())
    admin = school.restore()
    assert len(school.traces()) == 3
    admin.do("class forget L1")
    assert school.traces() == []
