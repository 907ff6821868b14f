"""A hall of phones behind one address, which use connections as a browser does."""

import contextlib
import http.client
import json
import re
import resource

import pytest

from harness import TIMEOUT, Connection, skip

USUAL = {resource.RLIMIT_NOFILE: 1024}
FILES = ("/assets/play/play.js", "/assets/play/page.css", "/favicon.ico")


class Phone:
    """It keeps every connection that it opens, and reuses the one that was busy last. If the server
    has closed that one, it takes the next."""

    def __init__(self, server):
        self.server = server
        self.idle = []
        self.token, self.sequence = "new", 0

    def connect(self):
        link = http.client.HTTPConnection("127.0.0.1", self.server.http_port, timeout=TIMEOUT)
        link.connect()
        self.server.connections.append(link)
        return link

    def send(self, path, body=None):
        """Returns a function that waits for the answer's body."""
        headers = {"X-Cornet-Session": self.token, "X-Cornet-Sequence": str(self.sequence),
                   "Accept-Encoding": "gzip"}
        reused = bool(self.idle)
        link = self.idle.pop() if reused else self.connect()
        with contextlib.suppress(ConnectionError):
            link.request("GET" if body is None else "POST", path, body, headers)

        def answer():
            try:
                response = link.getresponse()
            except (ConnectionError, http.client.ResponseNotReady):
                assert reused
                return self.send(path, body)()
            data = response.read()
            assert response.status == 200, data
            self.idle.append(link)
            return data

        return answer

    def load_page(self):
        """With a connection for each file, and one that is opened ahead and never used."""
        self.send("/")()
        for answer in [self.send(path) for path in FILES]:
            answer()
        self.idle.insert(0, self.connect())
        self.token = json.loads(self.send("/api/session", "en")())["token"]
        self.poll = self.send("/api/events", "")

    def ask(self, line):
        self.sequence += 1
        return self.send("/api/line", line)

    def events(self):
        while not (events := json.loads(self.poll())):
            self.poll = self.send("/api/events", "")
        return events


@pytest.fixture
def many_descriptors():
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= before[1] < 4096:
        skip("the descriptor limit is too low")
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, before[1]))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, before)


def test_300_phones_fit_the_usual_descriptor_limit_beside_terminals(start_server, many_descriptors):
    server = start_server("--http-port", 0, limits=USUAL)
    terminals = [server.json() for _ in range(100)]
    phones = [Phone(server) for _ in range(300)]
    for phone in phones:
        phone.load_page()
    terminals += [server.json() for _ in range(100)]
    for line, kind in (("name Phone{}", "player"), ("play yams", "game"), ("reroll 1", "game")):
        answers = [phone.ask(line.format(number)) for number, phone in enumerate(phones)]
        assert all(json.loads(answer())["type"] == kind for answer in answers)
    server.admin().do("say hello")
    assert all(phone.events()[0]["message"] == "hello" for phone in phones)
    assert all(terminal.do("who")["clients"] == 500 for terminal in terminals)
    assert not re.search("event=(refused|accept)", server.log())


@pytest.mark.parametrize("options, advice", [
    ((), "360, or 315 from one address. For more, raise ulimit -Hn."),
    (("--max-per-address", 0), "360, or 360 from one address. For more, raise ulimit -Hn."),
    (("--max-clients", 5000), "360, or 315 from one address. For more, raise ulimit -Hn."),
    (("--max-clients", 64), "24, or 21 from one address. For more, raise --max-clients."),
    (("--max-per-address", 80), "360, or 30 from one address. For more, raise --max-per-address."),
    (("--lang", "fr"), "360, ou 315 par adresse. Pour en avoir plus, augmentez ulimit -Hn.")])
def test_the_banner_says_how_many_fit_and_what_to_raise(start_server, options, advice):
    assert advice in start_server("--http-port", 0, *options, limits=USUAL).banner


@pytest.mark.parametrize("options", [("--max-clients", 8, "--max-per-address", 0),
                                     ("--max-per-address", 8)])
def test_the_oldest_idle_connection_gives_way_to_a_browser_or_a_terminal(start_server, options):
    server = start_server("--http-port", 0, *options)
    phones = [Phone(server) for _ in range(7)]
    for phone in phones:
        phone.send("/healthz")()
    assert Connection(phones[0].idle[0].sock).read_to_end() == b""
    phones[1].send("/healthz")()
    for _ in range(3):
        server.json()
    assert Connection(phones[2].idle[0].sock).read_to_end() == b""
    for phone in phones[1], *phones[3:]:
        kept = list(phone.idle)
        assert phone.send("/healthz")() and phone.idle == kept
