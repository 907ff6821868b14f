"""`cornetctl desk`: who may ask, and that each route gives what its command does."""

import csv
import json
import os
import re
import signal
import socket
import sqlite3
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import unquote

import pytest

from desk import Desk
from harness import TIMEOUT, assert_fields, wait_until
from school import Tournament, import_class, play_next

ROUTES = ("line", "import", "reissue", "slips", "gradebook", "export", "columns", "fill",
          "backup")
LIST = "Id;Nom;Prénom\r\n00412;ÉTIENNE;Zoé\r\n00413;<b>LE GOFF;Maël\r\n".encode("cp1252")


@pytest.fixture
def desk(server):
    with Desk(server) as started:
        yield started


@pytest.fixture
def cup(server):
    """Has ended, in class B. Zoé played, and Maël was absent."""
    students = import_class(server, "B", "00412,ÉTIENNE,Zoé,zoe@example.org", "00413,LE GOFF,Maël,")
    player = server.login(students[0]["code"])
    held = Tournament(server, "yams title=Dés games=1 class=B", player).start()
    play_next(player)
    held.admin.ask(held.line("end"))
    return held


def test_it_listens_on_loopback_alone_with_a_fresh_key(server, desk):
    assert desk.banner.endswith(f"\nready desk=http://127.0.0.1:{desk.port}/#{desk.key}\n")
    assert re.fullmatch("[0-9a-f]{32}", desk.key)
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    assert [row[1] for row in rows if row[1].endswith(f":{desk.port:04X}") and row[3] == "0A"] == [
        f"0100007F:{desk.port:04X}"]
    taken = server.ctl("desk", "--port", desk.port)
    assert taken.returncode == 1 and "--port 0" in taken.stderr and taken.stdout == ""
    desk.close(signal.SIGINT)
    with Desk(server, desk.port) as again:
        assert again.port == desk.port and again.key != desk.key


@pytest.mark.parametrize("words", ["desk --port", "desk --port x", "desk --port 65536", "desk now",
                                   "desk --json", "stats --port 0"])
def test_misuse(server, words):
    result = server.ctl(*words.split())
    assert result.returncode == 2 and re.search("--port", result.stderr)


def test_the_console_says_how_to_open_it(server):
    assert "run: cornetctl desk" in server.ctl(input="desk\n").stderr


def test_without_the_key_there_are_only_the_pages_files(start_server):
    server = start_server("--http-port", "0")
    with urllib.request.urlopen(f"http://127.0.0.1:{server.http_port}/") as game:
        policy = game.headers["Content-Security-Policy"]
    with Desk(server) as desk:
        for path, kind in (("/", "text/html"), ("/assets/desk/desk.js", "text/javascript"),
                           ("/assets/desk/page.css", "text/css"),
                           ("/assets/games/registry.css", "text/css")):
            answer = desk.request("GET", path)
            assert (answer.status, answer.headers.get_content_type()) == (200, kind)
            assert desk.key.encode() not in answer.body
        answers = [answer, desk.post("line", body="stats"), desk.post("backup")]
        for path in ("/assets/play/play.js", "/assets/../cornetctl/main.c", "/slips/", "/x"):
            answers.append(desk.request("GET", path))
            assert answers[-1].status == 404
        near = desk.key[:-1] + ("1" if desk.key[-1] == "0" else "0")
        for headers in ({}, {"Cookie": f"key={desk.key}"}, {"Authorization": desk.key}, *(
                {"Authorization": f"Bearer {key}"}
                for key in ("", near, desk.key[:-1], desk.key + "0"))):
            for route in ROUTES:
                answers.append(desk.request("POST", f"/api/{route}", b"shutdown", headers))
                assert answers[-1].status == 401
        assert desk.request("GET", f"/api/backup?key={desk.key}").status == 401
        for answer in answers:
            assert answer.headers["Content-Security-Policy"] == policy
            assert answer.headers["Cache-Control"] == "no-store"
            assert "Set-Cookie" not in answer.headers
    with pytest.raises(urllib.error.HTTPError, match="404"):
        urllib.request.urlopen(f"http://127.0.0.1:{server.http_port}/assets/desk/desk.js")


def test_another_host_or_site_is_refused_even_with_the_key(desk):
    def statuses(**headers):
        headers["Authorization"] = f"Bearer {desk.key}"
        answers = [desk.request("GET", "/", None, headers),
                   desk.request("POST", "/api/line", b"stats", headers)]
        preflight = desk.request("OPTIONS", "/api/line", None, headers)
        assert preflight.status >= 400 and "Access-Control-Allow-Origin" not in preflight.headers
        return {answer.status for answer in answers}

    for host in (f"127.0.0.1:{desk.port}", f"localhost:{desk.port}"):
        assert statuses(Host=host) == statuses(Host=host, Origin=f"http://{host}") == {200}
    for host in ("", "localhost", f"example.org:{desk.port}", f"127.0.0.1:{desk.port}0",
                 f"localhost.example.org:{desk.port}"):
        assert statuses(Host=host) == statuses(Host=host, Origin=f"http://{host}") == {403}
    for origin in ("null", "", "http://example.org", f"http://127.0.0.1:{desk.port - 1}",
                   f"https://127.0.0.1:{desk.port}"):
        assert statuses(Origin=origin) == {403}


def test_a_line_gets_the_servers_reply_and_touches_no_file(server, desk, cup, tmp_path):
    cup.column("skill")
    for line in (cup.line("debrief"), "class show B", "nonsense"):
        assert desk.ask(line) == json.loads(server.ctl("--json", *line.split()).stdout)
    assert desk.ask("nonsense", lang="fr")["message"] != desk.ask("nonsense")["message"]
    assert desk.ask(f"backup {tmp_path}/copy")["type"] == "error"
    assert not (tmp_path / "copy").exists()
    assert desk.ask("quit")["type"] == "bye" and desk.ask("stats")["type"] == "stats"


def test_bad_requests_are_refused_at_once(desk):
    for line in ("", "  ", "\u00a0", "mode text", "MODE text", "stats\nshutdown", "stats\0",
                 b"say \xe9", "say " + "x" * 1021):
        assert_fields(desk.ask(line), code="bad_argument")
    for parameters in ({}, {"class": "B\nshutdown"}, {"class": "B\0C"}, {"class": b"\xe9"},
                       {"class": "B", "slips": "x"}, {"class": "B", "preview": "maybe"},
                       {"class": "B", "lang": "de"}, [("class", "B"), ("class", "C")]):
        assert_fields(desk.json("import", parameters, LIST), code="bad_argument")
    assert "10 MB" in desk.json("import", {"class": "B"}, b"x" * 10_000_001)["message"]
    assert desk.request("POST", "/api/import", None, {"Content-Length": "16000001"}).status == 413
    assert desk.post("nothing").status == 404
    assert desk.ask("class show B")["type"] == "error"


def test_a_line_that_never_ends_is_hung_up_on(desk):
    with socket.create_connection(("127.0.0.1", desk.port), TIMEOUT) as peer:
        peer.sendall(b"POST /api/line HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n")
        with pytest.raises(ConnectionError):
            peer.sendall(b"1" * 64_000_000)
    assert desk.ask("stats")["type"] == "stats"


def test_an_import_is_previewed_then_made_and_its_slips_are_shown_once(server, desk, tmp_path):
    preview = desk.json("import", {"class": "2 B", "preview": "yes", "group": "G 1"}, LIST)
    assert len(preview["students"]) == 2 and "slips" not in preview and "slips_url" not in preview
    assert desk.ask('class show "2 B"')["type"] == "error"
    reply = desk.json("import", {"class": "2 B", "preview": "no", "group": "G 1"}, LIST)
    (tmp_path / "list.csv").write_bytes(LIST)
    command = server.ctl("--json", "class", "import", "2 B", tmp_path / "list.csv", "group=G 1")
    assert reply["summary"] == preview["summary"] == command.stderr != ""
    assert [(each["real_name"], each["group"]) for each in reply["students"]] == [
        ("ÉTIENNE Zoé", "G 1"), ("<b>LE GOFF Maël", "G 1")]
    for url in (reply["slips_url"], desk.json("slips", body=json.dumps(reply))["slips_url"]):
        assert desk.request("GET", "/slips/" + "0" * 32).status == 404
        page = desk.request("GET", url).body.decode()
        assert page.partition("<main>")[2] == reply["slips"].partition("<main>")[2]
        assert all(each["code"] in page for each in reply["students"]) and "<b>LE" not in page
        assert desk.request("GET", url).status == 404
    style = desk.request("GET", re.search('stylesheet" href="(.*?)"', page)[1]).body.decode()
    assert f"<style>\n{style}</style>" in reply["slips"]
    assert_fields(desk.json("slips", body="{"), code="bad_argument")


@pytest.mark.parametrize("text", ["Id,Name\n1,Ada\n1,Bob\n", "Id,Name\n00412,Someone Else\n"])
def test_an_import_fails_as_the_command_does(server, desk, tmp_path, text):
    desk.json("import", {"class": "B"}, LIST)
    path = tmp_path / "list.csv"
    path.write_text(text)
    expected = json.loads(server.ctl("--json", "class", "import", "B", path).stdout)
    assert expected["type"] == "error" and ("conflicts" in expected) == ("Else" in text)
    assert_fields(desk.json("import", {"class": "B", "file": path}, text), **expected)


def test_reissued_slips_are_the_commands(server, desk, tmp_path):
    def without_codes(page):
        return re.sub(r'(class="code">|login )[^<]*', "", page)

    name = desk.json("import", {"class": "B"}, LIST)["students"][0]["name"]
    path = tmp_path / "slips.html"
    for parameters, words in (({"class": "B"}, ("class", "reissue", "B")),
                              ({"student": name}, ("reissue", name))):
        assert server.ctl(*words, f"slips={path}").returncode == 0
        reply = desk.json("reissue", parameters)
        assert without_codes(reply["slips"]) == without_codes(path.read_text(encoding="utf-8"))
        server.login(re.search('class="code">([^<]*)', reply["slips"])[1])
    assert desk.json("reissue")["type"] == desk.json("reissue", {"class": "Z"})["type"] == "error"


def test_files_and_warnings_are_the_commands(server, desk, cup, tmp_path):
    running = Tournament(server, "yams class=B title=Après").start()
    source, target = tmp_path / "own.csv", tmp_path / "out"
    source.write_bytes(LIST)
    cases = [("fill", {"class": "B"}, ("class", "export", "B", f"into={source}")),
             ("export", {"class": "B", "title": "Dés"}, ("class", "export", "B", "title=Dés"))]
    for kind, name, formats in (("class", "B", "excel csv moodle"),
                                ("tournament", cup.id, "excel csv moodle json"),
                                ("tournament", running.id, "csv")):
        cases += [("export", {kind: name, "format": each}, (kind, "export", name, f"format={each}"))
                  for each in formats.split()]
    for route, parameters, words in cases:
        result = server.ctl(*words, f"file={target}", env={"LANG": "fr_FR.UTF-8"})
        answer = desk.post(route, {**parameters, "lang": "fr"}, LIST)
        assert (answer.status, answer.body) == (200, target.read_bytes())
        assert unquote(answer.headers["X-Cornet-Warnings"]) == result.stderr.replace(
            "cornetctl: ", "")
    for route, parameters in (("export", {}), ("export", {"class": "Z"}), ("fill", {"class": "B"}),
                              ("export", {"tournament": cup.id, "format": "pdf"})):
        answer = desk.post(route, parameters)
        assert answer.status == 422 and json.loads(answer.body)["message"]


def test_the_columns_offered_are_those_that_fill_takes(desk, cup):
    own = "Id;Nom;Prénom;TP 1\n00412;ÉTIENNE;Zoé;\n"
    assert_fields(desk.json("columns", body=own), expected=False,
                  columns=[{"heading": "TP 1", "title": ""}])
    assert [desk.post("fill", {"class": "B", "title": "Dés", "column": column}, own).status
            for column in ("TP 1", "Nom")] == [200, 422]
    assert_fields(desk.json("columns", {"encoding": "none"}, own), code="bad_argument")


def test_a_flood_of_warnings_is_cut_and_counted(desk, cup):
    strangers = "Id,Name\n00412,ÉTIENNE Zoé\n" + "".join(f"x{i},Ada Byron\n" for i in range(2000))
    answer = desk.post("fill", {"class": "B"}, strangers)
    assert answer.status == 200 and answer.body.count(b"\n") == 2002
    assert 0 < len(unquote(answer.headers["X-Cornet-Warnings"])) < 21_000


def test_the_gradebook_has_the_exports_marks(server, desk, cup):
    exported = list(csv.DictReader(
        server.ctl("class", "export", "B", "format=csv").stdout[1:].splitlines()))
    book = desk.json("gradebook", {"class": "B"})
    assert_fields(book, columns=[{"title": "Dés", "tournaments": [cup.id], "marked": True}],
                  type="gradebook", warnings="")
    assert_fields(book["rows"][0], id="00412", email="zoe@example.org", real_name="ÉTIENNE Zoé",
                  group="", marks=[float(exported[0]["Dés"])], compare=None,
                  points=None)
    assert_fields(book["rows"][1], marks=[None])
    alone = desk.json("gradebook", {"class": "B", "student": book["rows"][0]["name"]})
    assert alone == {**book, "rows": book["rows"][:1]}


def test_the_backup_is_the_commands(server, desk, tmp_path):
    import_class(server, "B", "00412,ÉTIENNE,Zoé,")
    (tmp_path / "desk.db").write_bytes(desk.post("backup").body)
    assert server.ctl("backup", tmp_path / "command.db").returncode == 0
    ours, theirs = ([line for line in sqlite3.connect(tmp_path / name).iterdump()]
                    for name in ("desk.db", "command.db"))
    assert ours == theirs and "ÉTIENNE Zoé" in "".join(ours)


def test_it_starts_without_the_server_and_follows_it(server):
    server.stop()
    with Desk(server) as desk:
        assert "no server is running" in desk.log()
        for _ in range(2):
            assert desk.request("GET", "/").status == 200
            for route in ROUTES:
                answer = desk.post(route, body="stats")
                assert (answer.status, json.loads(answer.body)["code"]) == (503, "server_gone")
            server.start()
            assert desk.ask("stats")["type"] == "stats"
            server.kill()


def links(desk):
    """Those to the server: each request under way has one."""
    sockets = {os.readlink(fd)[len("socket:["):-1]
               for fd in Path(f"/proc/{desk.process.pid}/fd").iterdir() if fd.exists()}
    lines = Path("/proc/net/unix").read_text().splitlines()
    return sum(line.split()[6] in sockets for line in lines)


def ask_and_leave(desk):
    with socket.create_connection(("127.0.0.1", desk.port)) as leaver:
        leaver.sendall(f"POST /api/backup HTTP/1.1\r\nHost: localhost:{desk.port}\r\n"
                       f"Authorization: Bearer {desk.key}\r\nContent-Length: 0\r\n\r\n".encode())
        wait_until(lambda: links(desk) == 1)


def test_requests_that_wait_hold_up_neither_others_nor_the_end(server, desk):
    with ThreadPoolExecutor(20) as pool:
        with server.paused():
            ask_and_leave(desk)
            replies = [pool.submit(desk.ask, "stats") for _ in range(20)]
            wait_until(lambda: links(desk) == 8)
            assert desk.request("GET", "/").status == 200
        assert [reply.result()["type"] for reply in replies] == ["stats"] * 20
    wait_until(lambda: links(desk) == 0)
    with server.paused():
        ask_and_leave(desk)
        desk.close()


@pytest.mark.parametrize("display", ["", ":0"])
def test_the_browser_gets_a_private_file_where_there_is_a_display(server, tmp_path, display):
    opener, noted = tmp_path / "xdg-open", tmp_path / "arguments"
    opener.write_text(f'#!/bin/sh\necho noise\necho "$@" >{noted}\n')
    opener.chmod(0o755)
    with Desk(server, env={"DISPLAY": display, "PATH": tmp_path, "HOME": tmp_path}) as desk:
        desk.ask("stats")
        if display:
            wait_until(lambda: noted.exists() and noted.read_text())
            page = Path(noted.read_text().strip())
            assert desk.key not in str(page) and f"url={desk.url}" in page.read_text()
            assert page.stat().st_mode & 0o777 == 0o600
    assert noted.exists() == bool(display) and list(tmp_path.glob("*.html")) == []
