"""What it takes to load a page: few requests, compressed, and kept from one visit to the next."""

import contextlib
import gzip
import hashlib
import http.client
import re
from urllib.parse import urljoin

import pytest

from browser import open_browser  # noqa: F401
from desk import Desk
from harness import TIMEOUT
from relay import Relay


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


@pytest.fixture
def pages(server):
    """The port and the path of each."""
    projector = "/t/" + server.admin().do("tournament create yams entrants=bots")["id"]
    with Desk(server) as desk:
        yield [(desk.port, "/"), *((server.http_port, path) for path in (
            "/", "/board", "/bots", "/bots/bots.html", projector))]


def get(port, path, encodings="identity"):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=TIMEOUT)
    with contextlib.closing(connection):
        connection.request("GET", path, headers={"Accept-Encoding": encodings})
        response = connection.getresponse()
        return response.headers, response.read()


def links_of(port, path):
    links = re.findall(r'"([./]*assets/[^"]*)"', get(port, path)[1].decode())
    assert links
    return {urljoin(path, link) for link in links}


def test_only_a_file_under_the_hash_of_its_content_is_kept(server, pages):
    for port, page in pages:
        for link in links_of(port, page):
            path, version = link.split("?v=")
            headers, body = get(port, link)
            assert hashlib.sha256(body).hexdigest()[:16] == version
            assert headers.get_all("Cache-Control") == ["max-age=31536000, immutable"]
            for other in (path, f"{path}?v={'0' * 16}", f"{path}x?v={version}",
                          f"{page}?v={version}"):
                assert get(port, other)[0].get_all("Cache-Control") == ["no-store"], other
    for path in "/api/rules", "/api/line", "/metrics", "/bots/cornet_bot.py":
        assert get(server.http_port, path)[0].get_all("Cache-Control") == ["no-store"]


def test_files_are_compressed_for_those_who_accept_it(pages):
    for port, page in pages:
        for path in page, *links_of(port, page):
            plain_headers, plain = get(port, path)
            headers, packed = get(port, path, "gzip, deflate, br")
            assert gzip.decompress(packed) == plain and len(packed) < len(plain)
            assert plain_headers["Content-Encoding"] is None
            assert headers["Content-Encoding"] == "gzip"
            assert plain_headers["Vary"] == headers["Vary"] == "Accept-Encoding"


def test_the_accepted_encodings_are_read_with_their_weights(server):
    for encodings in "GZIP", "br,gzip", "br;q=0, gzip ; q=0.5", "gzip, br;q=0":
        assert get(server.http_port, "/", encodings)[0]["Content-Encoding"] == "gzip", encodings
    for encodings in "", ",", "br", "gzipped", "gzip;q=0", "br, gzip; q=0.000, identity":
        assert get(server.http_port, "/", encodings)[0]["Content-Encoding"] is None, encodings


def test_a_page_loads_in_four_requests_and_then_in_one(server, open_browser):  # noqa: F811
    table = server.player("Ann").do("table yams seats=2")["id"]
    projector = "/t/" + server.admin().do("tournament create yams entrants=bots")["id"]
    page = open_browser()
    for path, ready in (("/", "#lobby"), (f"/#join={table}", "#name"), ("/board", "#choices *"),
                        ("/bots", "#tournaments *"), (projector, "#invitation a")):
        with Relay(server.http_port) as relay:  # To the browser, each is a new site.
            for most in 3, 1:  # Besides the icon, which a browser asks for when it pleases.
                relay.clear()
                page.visit(relay, path).find(ready)
                files = [file for file in relay.files() if ".svg" not in file]
                assert 1 <= len(files) <= most, files
                page.driver.get("about:blank")
