"""contrib/nginx.conf in a real nginx: HTTPS under a prefix, with a self-signed certificate."""

import contextlib
import http.client
import json
import re
import socket
import ssl
import subprocess
from urllib.parse import urljoin

import pytest

from browser import Browser
from chromium import Chromium
from harness import TESTS, TIMEOUT, need_tool, run, wait_until

HOST = "games.example.edu"
ENTER = "\ue007"
MAIN_CONF = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include cornet.conf;
}
"""


class Proxy:
    """The example, with only its ports and its certificate changed."""

    def __init__(self, folder, server):
        self.folder = folder
        self.server = server
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.home = f"https://{HOST}:{self.port}/cornet/"
        made = run(need_tool("openssl"), "req", "-x509", "-newkey", "ec", "-pkeyopt",
                   "ec_paramgen_curve:P-256", "-nodes", "-subj", f"/CN={HOST}", "-addext",
                   "subjectAltName=IP:127.0.0.1", "-keyout", "key", "-out", "pem", cwd=folder)
        assert made.returncode == 0, made.stderr
        conf = (TESTS.parent / "contrib" / "nginx.conf").read_text(encoding="utf-8")
        for old, new in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "127.0.0.1:4080": f"127.0.0.1:{server.http_port}",
            f"/etc/ssl/certs/{HOST}.pem": "pem",
            f"/etc/ssl/private/{HOST}.key": "key",
        }.items():
            assert conf.count(old) == 1, old
            conf = conf.replace(old, new)
        (folder / "cornet.conf").write_text(conf, encoding="utf-8")
        (folder / "nginx.conf").write_text(MAIN_CONF, encoding="utf-8")

    def request(self, path, body=None, headers=None, source="127.0.0.1"):
        """The response, with its body in `text`."""
        context = ssl.create_default_context(cafile=self.folder / "pem")
        link = http.client.HTTPSConnection("127.0.0.1", self.port, timeout=TIMEOUT, context=context,
                                           source_address=(source, 0))
        with contextlib.closing(link):
            link.request("GET" if body is None else "POST", path, body, headers or {})
            response = link.getresponse()
            response.text = response.read().decode()
        return response

    def post(self, route, token, body="", sequence=0):
        response = self.request(f"/cornet/api/{route}", body,
                                {"X-Cornet-Session": token, "X-Cornet-Sequence": sequence})
        assert response.status == 200, response.text
        return json.loads(response.text)


@pytest.fixture
def page():
    """A browser that finds the example's host on this machine, and accepts its certificate."""
    # Of two such flags, the last counts.
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    with contextlib.closing(Chromium(rules, "--ignore-certificate-errors")) as chromium:
        with contextlib.closing(Browser(chromium)) as browser:
            yield browser


@pytest.fixture
def proxy(start_server, tmp_path):
    proxy = Proxy(tmp_path, start_server("--http-port", 0, "--proxy", "127.0.0.1"))
    command = [need_tool("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx:
        try:
            # The file is written once the port is open.
            wait_until(lambda: (tmp_path / "nginx.pid").exists() or nginx.poll() is not None)
            assert nginx.poll() is None
            yield proxy
        finally:
            nginx.terminate()


def test_a_game_and_an_event_go_through(proxy):
    token = proxy.post("session", "new", "en")["token"]
    for sequence, line in enumerate(["play mastermind deal=1161", "guess 1234", "guess 1161"], 1):
        game = proxy.post("line", token, line, sequence)
    assert (game["status"], game["score"]) == ("won", 9)
    proxy.server.admin().do("say Five minutes left")
    assert "Five minutes left" in proxy.post("events", token)[0]["message"]


def test_a_browser_is_known_and_blocked_by_its_own_address(proxy):
    headers = {"X-Cornet-Session": "new", "X-Forwarded-For": "192.0.2.1"}
    assert proxy.request("/cornet/api/session", "en", headers, "127.0.0.9").status == 200
    admin = proxy.server.admin()
    assert [row["address"] for row in admin.do("who")["rows"]] == ["127.0.0.9"]
    admin.do("block 127.0.0.9")
    assert [proxy.request("/cornet/", source=f"127.0.0.{n}").status for n in (9, 8, 9, 1)] == [
        403, 200, 403, 200]


def test_the_prefix_works_without_its_slash(proxy):
    assert proxy.request("/cornet").getheader("Location").endswith(f":{proxy.port}/cornet/")


def test_the_metrics_stay_inside(proxy):
    assert proxy.request("/cornet/healthz").status == 200
    assert proxy.request("/cornet/metrics").status == 404


def test_the_game_page_plays_under_the_prefix(proxy, page):
    player = proxy.server.player("Zoe")
    player.do("play mastermind deal=1161")
    page.driver.get(f"{proxy.home}#login={player.code}")
    page.find(".peg")
    page.press("1161", ENTER)
    admin = proxy.server.admin()
    page.until(lambda: admin.do("stats")["games_finished"] == 1)
    assert proxy.server.login(player.code).do("history")["rows"][0]["status"] == "won"


def test_every_link_from_the_bots_page_works_under_the_prefix(proxy):
    paths = ["/cornet/bots"]
    for path in paths:
        response = proxy.request(path)
        assert response.status == 200, path
        if response.getheader("Content-Type").startswith("text/html"):
            links = re.findall(r'(?:href|src)="([^"]+)"', response.text)
            paths += {urljoin(path, link) for link in links} - set(paths)
    assert {f"/cornet/bots/{name}.html" for name in ("bots", "robots", "protocol")} < set(paths)


def test_the_bots_page_works_under_the_prefix(proxy, page):
    tournament = proxy.server.admin().do("tournament create yams entrants=bots")["id"]
    page.driver.get(f"{proxy.home}bots")
    page.wait_for(f"--server {HOST}:{proxy.server.port} --name YOUR-NAME --join {tournament}")
    assert page.find("a[download]").get_attribute("href") == f"{proxy.home}bots/cornet_bot.py"


def test_the_projector_gives_out_the_address_it_was_reached_at(proxy, page):
    tournament = proxy.server.admin().do("tournament create yams")["id"]
    page.driver.get(f"{proxy.home}t/{tournament}")
    assert page.find("#invitation a").get_attribute("href") == f"{proxy.home}#join={tournament}"
    page.until(lambda: page.script("return document.getElementById('qr').naturalWidth"))
    page.driver.get(f"{proxy.home}board")
    page.wait_for("Nobody is on this board yet.")
