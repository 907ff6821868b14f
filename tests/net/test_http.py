"""The web port below its pages: routes, sessions, and the limits that keep it from doing harm."""

import http.client
import json
import os
import re
import select
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import (CORNETD, LOCAL_OPTIONS, TIMEOUT, Connection, assert_fields, need_tool,
                     play_game, run, wait_until)


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


def fetch(server, path, method="GET", body=None, headers=None):
    connection = http.client.HTTPConnection("127.0.0.1", server.http_port, timeout=TIMEOUT)
    try:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.text = response.read().decode()
        return response
    finally:
        connection.close()


def raw(server, data=b""):
    sock = socket.create_connection(("127.0.0.1", server.http_port), TIMEOUT)
    server.connections.append(sock)
    sock.sendall(data)
    return Connection(sock)


class Session:
    def __init__(self, server, lang="en"):
        self.server = server
        self.token = "new"
        self.sequence = 0
        self.token = json.loads(self.post("session", lang).text)["token"]

    def post(self, route, body="", heard=None):
        headers = {"X-Cornet-Session": self.token, "X-Cornet-Sequence": str(self.sequence)}
        if heard is not None:
            headers["X-Cornet-Heard"] = str(heard)
        return fetch(self.server, f"/api/{route}", "POST", body, headers)

    def ask(self, line):
        self.sequence += 1
        return json.loads(self.post("line", line.encode() if isinstance(line, str) else line).text)

    def ask_all(self, *lines, query=""):
        self.sequence += 1
        return json.loads(self.post("lines" + query, "\n".join(lines)).text)

    def poll_request(self):
        return (f"POST /api/events HTTP/1.1\r\nHost: x\r\nX-Cornet-Session: {self.token}\r\n"
                "Content-Length: 0\r\n\r\n").encode()


@pytest.mark.parametrize("path, kind", [
    ("/", "text/html"), ("/board", "text/html"), ("/assets/play/page.css", "text/css"),
    ("/assets/play/play.js", "text/javascript"), ("/favicon.ico", "image/svg+xml"),
    ("/qr.svg?text=hello", "image/svg+xml"), ("/healthz", "text/plain"),
    ("/api/rules", "application/json")])
def test_pages_come_with_their_type_and_a_strict_policy(server, path, kind):
    response = fetch(server, path)
    assert response.status == 200 and response.getheader("Content-Type").startswith(kind)
    policy = response.getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert fetch(server, path, "HEAD").text == ""


def test_the_routes_that_the_first_release_documented_still_answer(server, admin):
    cup = admin.do("tournament create yams")["id"]
    files = ("bots.md robots.md cornet_bot.py socket_bot.c MastermindBot.java YamsBot.java "
             "mastermind_bot.cpp yams_bot.cpp mastermind_bot.py yams_bot.py").split()
    for path in ("/", "/board", f"/t/{cup}", "/bots", *(f"/bots/{name}" for name in files),
                 "/api/top?rules=yams&by=total&kind=people", f"/api/tournaments/{cup}",
                 "/api/rules", "/metrics", "/healthz", "/qr.svg?text=" + "x" * 200):
        assert fetch(server, path).status == 200, path


def test_what_is_unknown_is_not_found(server):
    for path in ("/nothing", "/assets/", "/assets/../local.am", "/assets/embed.sh",
                 "/t/", "/t/ZZZZ",
                 "/api/tournaments/ZZZZ", "/api/top?rules=chess", "/api/top?by=worst",
                 "/api/top?kind=cats", "/qr.svg", "/qr.svg?text=" + "x" * 201):
        assert fetch(server, path).status == 404, path
    assert fetch(server, "/api/line").status == fetch(server, "/", "POST", "").status == 405


@pytest.mark.parametrize("name", ["cornet_bot.py", "YamsBot.java", "yams_bot.cpp", "socket_bot.c"])
def test_a_bots_file_is_a_download_under_its_own_name(server, name):
    response = fetch(server, f"/bots/{name}")
    assert response.getheader("Content-Disposition") == f'attachment; filename="{name}"'


def test_a_guide_or_a_missing_file_is_no_download(server):
    for path, status in (("/bots/bots.md", 200), ("/bots/robots.md", 200), ("/bots/no.py", 404)):
        response = fetch(server, path)
        assert (response.status, response.getheader("Content-Disposition")) == (status, None)


def test_only_the_newest_tournaments_that_a_program_can_enter_are_listed(server, admin):
    ids = [admin.do("tournament create yams entrants=bots")["id"] for _ in range(23)]
    admin.do("tournament create yams")
    admin.do(f"tournament lock {ids[22]}", f"tournament start {ids[21]}",
             f"tournament end {ids[21]}", f"tournament start {ids[20]}")
    for name in ("Ann", "Bob"):
        server.login(server.player(name).code, "as=bot").do(f"join {ids[20]}")
    admin.do(f"tournament remove {ids[20]} Bob")
    rows = json.loads(fetch(server, "/api/bots").text)["rows"]
    assert [row["id"] for row in rows] == ids[20:0:-1]
    listed = {row["id"]: row for row in admin.do("tournament list")["rows"]}
    assert rows[0].items() <= listed[ids[20]].items() and rows[0]["players"] == 1


def test_the_api_gives_what_a_guest_gets(server, admin):
    zoe = server.player("Zoe")
    play_game(zoe)
    zoe.event("graded")
    guest = server.json()
    for query, line in (("rules=yams", "top yams"), ("rules=yams&by=best", "top yams best"),
                        ("rules=yams&kind=bots", "top yams bots")):
        assert json.loads(fetch(server, f"/api/top?{query}").text) == guest.do(line)

    admin.do(".roster", '.student 7 "REALNAME Ann" ann@example.org')
    ann = server.login(admin.do(".import A")["students"][0]["code"])
    tournament = admin.do("tournament create yams class=A")["id"]
    joined = ann.do(f"join {tournament}")
    page = fetch(server, f"/api/tournaments/{tournament}").text
    assert_fields(json.loads(page), rows=joined["rows"], you=None)
    assert not re.search("REALNAME|ann@|seed", page)
    assert fetch(server, f"/t/{tournament.lower()}").status == 200


def test_metrics_pass_promtool_and_hold_no_name(server):
    play_game(server.player("Zoe"))
    server.json().do("play mastermind-5x8x12")
    text = fetch(server, "/metrics").text
    assert 'cornet_moves_total{rules="yams"} 4\n' in text and "Zoe" not in text
    assert 'cornet_games_started_total{rules="mastermind-5x8x12"} 1\n' in text
    assert re.search(r'cornet_reply_seconds_bucket\{le="\+Inf"\} 9\n', text)
    result = run(need_tool("promtool"), "check", "metrics", input=text)
    assert result.returncode == 0, result.stderr


def test_health_follows_the_disk(server):
    resource = pytest.importorskip("resource")
    zoe = server.player("Zoe")
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    assert fetch(server, "/healthz").status == 503 and zoe.refusal("play") == "storage"
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    wait_until(lambda: fetch(server, "/healthz").status == 200)


def test_a_repeated_request_plays_its_move_once(server):
    session = Session(server)
    session.ask("name Zoe"), session.ask("play mastermind deal=6543")
    first = session.ask("1111")
    assert json.loads(session.post("line", "1111").text) == first == session.ask("show")
    session.sequence -= 1
    assert session.post("line", "2222").status == 409


def test_a_session_takes_any_line_as_a_socket_would(server):
    session = Session(server, "fr")
    assert "Je ne connais pas" in session.ask("shutdown")["message"]
    assert session.ask("x" * 1025)["code"] == "line_too_long"
    assert session.ask(b"nom Ren\x82")["code"] == session.ask(b"a\0b")["code"] == "bad_encoding"
    assert session.ask("")["type"] == "ok"
    session.ask("mode text")
    assert session.ask("who")["clients"] == 1
    assert session.ask("quit")["type"] == "bye"
    assert session.post("events").status == 410


def test_a_browser_keeps_its_language_and_leaves_the_players(server):
    code = server.player("Zoe").code
    session = Session(server, "fr")
    session.ask(f"login {code}"), session.ask("lang fr")
    assert "Aucune partie" in session.ask("show")["message"]
    assert "No game" in server.login(code).ask("show")["message"]


def test_events_reach_a_poll_whether_it_came_before_or_after(server, admin):
    session = Session(server)
    code = session.ask("name Zoe")["code"]
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(session.post, "events")
        admin.do("say <b>hello</b>")
        assert json.loads(poll.result().text)[0]["message"] == "<b>hello</b>"
    server.login(code)
    assert [event["event"] for event in json.loads(session.post("events").text)] == ["replaced"]
    assert session.post("events").status == 410


def test_events_come_again_until_a_poll_says_that_they_were_heard(server, admin):
    session = Session(server)
    code = session.ask("name Zoe")["code"]

    def poll(heard):
        response = session.post("events?wait=no", heard=heard)
        words = [event["message"][:5] for event in json.loads(response.text)]
        return words, response.getheader("X-Cornet-Heard")

    assert poll(0) == ([], "0")
    admin.do("say one")
    assert poll(0) == (["one"], "1")
    admin.do("say two")
    assert poll(0) == (["one", "two"], "2")
    assert poll(1) == poll(0) == (["two"], "2")
    assert poll(2) == ([], "2")
    assert all(session.post("events", heard=wrong).status == 400 for wrong in (3, -1, "x"))
    server.login(code)
    assert poll(2) == poll(2) and poll(2)[1] == "3"
    assert session.post("events", heard=3).status == 410


def test_a_session_that_polls_and_never_hears_is_ended(server, admin):
    session = Session(server)
    for _ in range(1000):
        admin.do("say " + "x" * 200)
        if session.post("events", heard=0).status == 410:
            return
    pytest.fail("its events pile up")


def test_a_glance_brings_the_table_as_it_now_is(server):
    session, ann = Session(server), server.player("Ann")
    session.ask("watch " + ann.do("table yams house=good")["id"])
    dice = ann.do("reroll 1")["dice"]
    view = json.loads(session.post("events?wait=no").text)[-1]
    assert view["seats"][0]["game"]["dice"] == dice


def test_one_request_opens_a_session_and_runs_lines_once(server):
    table = server.player("Ann").do("table yams seats=2")["id"]
    session = Session(server)
    session.token = "new"
    answer = session.ask_all("name Zoe", "nonsense", "", "play mastermind deal=6543",
                             query=f"?lang=fr&table={table}")
    assert [reply["type"] for reply in answer["replies"]] == ["player", "error", "ok", "game"]
    assert "Je ne connais pas" in answer["replies"][1]["message"]
    assert answer["table"] == json.loads(fetch(server, f"/api/tables/{table}").text)
    session.token = answer["token"]
    answer = session.ask_all("1111", "x" * 1500, "a\0b", "2222", query="?table=none")
    assert [reply.get("code") for reply in answer["replies"][1:3]] == [
        "line_too_long", "bad_encoding"]
    assert json.loads(session.post("lines", "1111").text) == answer and answer["table"] is None
    assert len(session.ask("show")["guesses"]) == 2
    assert session.post("lines", "who\n" * 8).status == 400
    replies = session.ask_all("who", "quit", "who")["replies"]
    assert [reply["type"] for reply in replies] == ["who", "bye"]
    assert session.ask_all("who")["type"] == "error"


def test_lines_sent_together_wait_their_turn_at_a_table(server):
    table = server.player("Ann").do("table mastermind seats=6")["id"]

    def sit(number):
        return Session(server).ask_all(f"name Guest{number}x", f"join {table}", "leave", "who")

    with ThreadPoolExecutor() as pool:
        for answer in pool.map(sit, range(4)):
            assert [reply["type"] for reply in answer["replies"]] == [
                "player", "table", "table", "who"]


@pytest.mark.clock
def test_polls_that_began_together_end_apart_and_within_twenty_seconds(server):
    sessions = [Session(server) for _ in range(60)]
    polls = [raw(server, session.poll_request()) for session in sessions]
    sessions[-1].ask("who")
    server.advance(11)
    sessions[-1].ask("who")
    assert len(select.select([poll.socket for poll in polls], [], [], 0)[0]) < len(polls)
    server.advance(9)
    assert all(poll.read_through(rb"\r\n\r\n\[\]\n") for poll in polls)


@pytest.mark.clock
def test_a_session_ends_once_absent_and_a_guests_game_is_kept_longer(server, admin):
    idle, dropped, playing = Session(server), Session(server), Session(server)
    poll = raw(server, dropped.poll_request())
    playing.ask("play")
    poll.close()
    for seconds, left in (31, 1), (600, 0):
        server.advance(seconds)
        server.advance(31)
        assert admin.do("stats")["clients"] == left
    assert idle.post("events").status == 410


def test_a_poll_is_told_of_a_shutdown(server):
    session = Session(server)
    poll = raw(server, session.poll_request())
    session.ask("who")
    server.stop()
    assert b'"event":"shutdown"' in poll.read_to_end()


def test_another_site_cannot_open_or_use_a_session(server):
    """A page elsewhere cannot add our header without a preflight, which is not answered."""
    for route in ("session", "line", "lines", "events"):
        assert fetch(server, f"/api/{route}", "POST", "en").status == 403
        preflight = fetch(server, f"/api/{route}", "OPTIONS")
        assert preflight.status >= 400 and not preflight.getheader("Access-Control-Allow-Origin")
    assert fetch(server, "/api/line", "POST", "who", {"X-Cornet-Session": "0" * 32}).status == 410


def test_a_peer_may_leave_while_its_request_is_held(server, admin):
    session = Session(server)
    for _ in range(20):
        poll = raw(server, session.poll_request())
        session.ask("who")
        poll.close()
    admin.do("say hello")
    assert session.ask("who")["clients"] == 1


@pytest.mark.parametrize("start", [
    b"GET /", b"GET / HTTP/1.1\r\nX: ",
    b"POST /api/line HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n",
    b"POST /api/line HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n"])
def test_endless_input_closes_the_connection(server, start):
    connection = raw(server, start)
    with pytest.raises((BrokenPipeError, ConnectionResetError)):
        for _ in range(1000):
            connection.socket.sendall(b"1" * 65536)
    assert fetch(server, "/healthz").status == 200


def test_input_behind_a_held_request_is_not_taken_in(server):
    connection = raw(server, Session(server).poll_request())
    connection.socket.settimeout(1)
    with pytest.raises((socket.timeout, ConnectionError)):
        for _ in range(1000):
            connection.socket.sendall(b"1" * 65536)


@pytest.mark.clock
def test_a_request_that_trickles_is_closed(server):
    connection = raw(server, b"GET /")
    connection.socket.settimeout(0.02)
    for _ in range(int(TIMEOUT)):
        server.advance(1)
        try:
            connection.socket.sendall(b"x")
            assert connection.socket.recv(1) == b""
            return
        except socket.timeout:
            continue
        except ConnectionError:
            return
    pytest.fail("still open")


@pytest.mark.parametrize("limit, options", [
    ("max-clients", ("--max-clients", 20, "--max-per-address", 0)),
    ("max-per-address", ("--max-per-address", 20))])
def test_a_flood_on_the_web_port_leaves_the_game_port_its_places(start_server, limit, options):
    server = start_server("--http-port", 0, *options)
    flood = [raw(server) for _ in range(60)]
    assert all(oldest.read_to_end() == b"" for oldest in flood[:45])
    terminals = [server.json() for _ in range(20)]
    assert re.search(rb"(?s)^HTTP/1.1 503.*" + limit.encode(), raw(server).read_to_end())
    assert limit.encode() in Connection(server.connect()).read_to_end()
    terminals[0].close()
    wait_until(lambda: b" 200 " in raw(server, b"GET /healthz HTTP/1.0\r\n\r\n").read_to_end())


@pytest.mark.clock
def test_a_connection_gives_back_its_descriptor_however_it_ends(start_server):
    server = start_server("--http-port", 0, "--max-per-address", 20)

    def descriptors():
        return len(os.listdir(f"/proc/{server.process.pid}/fd"))

    at_rest = descriptors()
    for request in (b"GET /healthz HTTP/1.0\r\n\r\n", b"nonsense\r\n\r\n"):
        assert raw(server, request).read_to_end().startswith(b"HTTP/1.")
    for request in (b"", b"GET /", b"GET / HTTP/1.1\r\nHost: x\r\n\r\n"):
        raw(server, request).close()
    assert fetch(server, "/healthz").status == 200
    wait_until(lambda: descriptors() == at_rest)

    silent = [raw(server) for _ in range(20)]
    assert all(oldest.read_to_end() == b"" for oldest in silent[:5])
    wait_until(lambda: descriptors() == at_rest + 15)
    server.advance(10)
    wait_until(lambda: descriptors() == at_rest)


def test_sessions_may_number_half_of_a_limit(start_server):
    server = start_server("--http-port", 0, "--max-per-address", 10)
    connection = http.client.HTTPConnection("127.0.0.1", server.http_port, timeout=TIMEOUT)
    statuses = []
    for _ in range(6):
        connection.request("POST", "/api/session", "en", {"X-Cornet-Session": "new"})
        response = connection.getresponse()
        statuses.append((response.status, json.load(response)["type"]))
    connection.close()
    assert statuses == [(200, "session")] * 5 + [(503, "error")]
    assert all(server.json() for _ in range(9))


def test_fast_requests_are_slowed_and_all_answered(start_server):
    server = start_server("--http-port", 0, "--rate", 20)
    connection = raw(server, b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n" * 30)
    assert all(b" 200 " in connection.read_through(rb"ok\n") for _ in range(30))


def test_a_browser_on_the_game_port_is_given_the_web_address(server):
    answer = server.text().script("GET / HTTP/1.1", "Host: x", "", "name Zoe")
    assert f"http://127.0.0.1:{server.http_port}/" in answer and "Zoe" not in answer


def test_the_public_url_is_the_one_given_out(start_server):
    server = start_server("--http-port", 0, "--public-url", "https://example.org/cornet")
    assert server.admin().do("tournament create yams")["web"] == "https://example.org/cornet/"


def test_a_web_port_that_was_asked_for_must_be_free(server, tmp_path):
    result = run(CORNETD, *LOCAL_OPTIONS, "--data", tmp_path / "d", "--http-port", server.http_port)
    assert result.returncode == 1 and str(server.http_port) in result.stderr
