"""The admin's backup and forget."""

import shutil
import sqlite3
import threading

from harness import Server, assert_fields, play_game


def files_holding(folder, name):
    return [path.name for path in folder.iterdir()
            if path.is_file() and name.encode() in path.read_bytes()]


def test_a_backup_restores_boards_codes_and_games_in_progress(server, tmp_path):
    zoe = server.player("Zoe")
    play_game(zoe)
    board, game = zoe.do("top total"), zoe.do("play yams-classic", "reroll 1 2")
    assert server.ctl("backup", tmp_path / "copy.db").returncode == 0
    assert (tmp_path / "copy.db").stat().st_mode & 0o777 == 0o600

    restored = Server(tmp_path / "restored")
    restored.data.mkdir()
    shutil.copy(tmp_path / "copy.db", restored.data / "cornet.db")
    try:
        again = restored.start().login(zoe.code)
        assert (again.do("top yams total"), again.do("show")) == (board, game)
    finally:
        restored.close()


def test_a_backup_is_one_file_that_opens_with_nothing_beside_it(server, tmp_path):
    server.player("Zoe")
    (folder := tmp_path / "backups").mkdir()
    assert server.ctl("backup", folder / "copy.db").returncode == 0
    copy = sqlite3.connect(f"file:{folder}/copy.db?mode=ro", uri=True)
    assert copy.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
    assert copy.execute("SELECT name FROM players").fetchall() == [("Zoe",)]
    assert [path.name for path in folder.iterdir()] == ["copy.db"]
    copy.close()


def test_a_backup_taken_during_play_is_consistent(start_server, tmp_path):
    server = start_server("--rate", "0")
    players = [server.player(f"Player{i}") for i in range(30)]
    for _ in range(100):  # enough pages for the copy to take several steps
        for player in players:
            player.send("play yams deal=" + "1" * 300, "resign")
        for player in players:
            assert (player.reply()["type"], player.reply()["type"]) == ("game", "game")
    stop = threading.Event()

    def keep_playing():
        while not stop.is_set():
            play_game(players[0])

    play_game(players[0])
    thread = threading.Thread(target=keep_playing)
    thread.start()
    result = server.ctl("--json", "backup", tmp_path / "copy.db")
    stop.set()
    thread.join()

    assert result.stdout == '{"type":"ok"}\n'
    copy = sqlite3.connect(tmp_path / "copy.db")
    assert copy.execute("PRAGMA page_count").fetchone()[0] > 256
    assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    scores = copy.execute("SELECT score FROM games WHERE ranked AND ended_at ORDER BY ended_at")
    recent, = copy.execute("SELECT recent FROM tallies").fetchone()
    assert recent.split() == [str(score) for score, in scores][-10:]
    copy.close()
    assert sorted(path.name for path in server.data.iterdir()) == [
        "admin.sock", "cornet.db", "cornet.db-wal"]


def test_a_backup_refuses_a_bad_place(server, tmp_path):
    for place in (tmp_path / "missing" / "copy.db", server.data / "cornet.db", tmp_path):
        result = server.ctl("backup", place)
        assert result.returncode == 1 and str(place) in result.stderr
    assert server.ctl("backup").returncode == 1
    assert server.admin().refusal("backup copy.db") == "bad_argument"


def test_an_abandoned_backup_does_not_block_the_next(server, tmp_path):
    first = server.admin()
    first.do(".backup")
    assert server.admin().refusal(".backup") == "busy"
    first.do("quit")
    assert server.ctl("backup", tmp_path / "copy.db").returncode == 0


def test_forget_erases_the_player_the_bot_and_their_games(server, admin):
    zoe, max_ = server.player("Zoe"), server.player("Max")
    bot = server.login(zoe.code, "as=bot")
    for client in (zoe, bot, max_):
        play_game(client)
        client.do("play yams", "reroll 1")
    kept = max_.do("show")
    admin.do("forget zoe")
    zoe.event("kicked"), bot.event("kicked")

    for _ in ("now", "after a crash"):
        guest = server.json()
        assert guest.refusal(f"login {zoe.code}") == "bad_code"
        assert [row["name"] for row in guest.do("top yams total")["rows"]] == ["Max"]
        assert_fields(guest.do("top yams bots"), players=0)
        assert server.login(max_.code).do("show") == kept
        server.kill()
        server.restart()
    assert server.player("Zoe").do("history")["rows"] == []


def test_forget_leaves_the_name_in_no_file(server, admin):
    names = [f"Pupil{i:03}{'x' * (i % 11)}q" for i in range(300)]
    for name in names:
        server.player(name).do("lang fr", "play yams-classic", "quit")
    admin.do(f"rename {names[7]} Renamedq")
    assert files_holding(server.data, names[7])
    for name in ["Renamedq", *names[8::7]]:
        admin.do(f"forget {name}")
        assert files_holding(server.data, name) == []
    assert files_holding(server.data, names[7]) == []
    assert "Pupil" not in server.log()


def test_forget_while_the_player_is_moving(server, admin):
    zoe = server.player("Zoe")
    zoe.send(*["play yams", "resign"] * 100)
    zoe.reply()
    admin.do("forget Zoe")
    server.restart()
    assert_fields(server.admin().do("stats"), players=0)


def test_forget_needs_a_person(server, admin):
    server.player("Zoe")
    assert admin.refusal("forget Nobody") == "not_found"
    assert admin.refusal("forget Zoe[bot]") == "bad_argument"
