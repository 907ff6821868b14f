"""contrib/demo.py, sped up."""

import contextlib
import http.client
import json
import re
import signal
import socket
import subprocess
import sys
import threading

import pytest

from harness import CORNETD, TESTS, TIMEOUT, environment, run

DEMO = (sys.executable, TESTS.parent / "contrib" / "demo.py")


def read_through(demo, text):
    output = ""
    while text not in output:
        line = demo.stdout.readline()
        assert line, output
        output += line
    return output


@pytest.fixture
def demo(tmp_path):
    with subprocess.Popen([*DEMO, "--cornetd", CORNETD, "--speed", "30"], encoding="utf-8",
                          env=environment({"TMPDIR": tmp_path}), stdout=subprocess.PIPE) as process:
        watchdog = threading.Timer(2 * TIMEOUT, process.terminate)
        watchdog.start()
        yield process
        watchdog.cancel()
        process.terminate()


def test_the_class_plays_up_to_the_podium_and_the_friends_to_the_end(demo):
    output = read_through(demo, "The table has ended too.")
    assert "The podium is up." in output
    table = re.search(r"/#watch=(\w+)", output)[1]
    port, tournament = re.search(r"projector: +http://[\d.]+:(\d+)/t/(\w+)", output).groups()
    cup = re.search(r"A cup: .*/t/(\w+)", output)[1]
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, TIMEOUT)) as web:
        web.request("GET", f"/api/tournaments/{tournament}")
        reply = json.load(web.getresponse())
        web.request("GET", f"/api/tables/{table}")
        seats = json.load(web.getresponse())["seats"]
        web.request("GET", f"/api/tournaments/{cup}")
        matches = json.load(web.getresponse())["matches"]
    assert [len(match["scores"]) for match in matches] == [2] * 7
    assert [seat["game"]["status"] for seat in seats] == ["finished"] * 3
    assert (reply["state"], reply["players"]) == ("ended", 24)
    assert reply["rows"][0]["score"] > 0


def test_ctrl_c_leaves_nothing_behind(demo, tmp_path):
    port = re.search(r"nc 127\.0\.0\.1 (\d+)", read_through(demo, "has started"))[1]
    demo.send_signal(signal.SIGINT)
    assert demo.wait(TIMEOUT) == 0
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port), TIMEOUT)


def test_a_missing_server_is_named(tmp_path):
    result = run(*DEMO, "--cornetd", tmp_path / "nowhere")
    assert result.returncode == 1 and "nowhere" in result.stderr
