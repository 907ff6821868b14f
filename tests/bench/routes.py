"""Every route of the web port, on a school of the usual size and on one ten times larger.

The class is connected, in a running tournament. Each table is open, with its host connected.
campus.py says how the costs are measured.
"""

import contextlib
import http.client
import json
from pathlib import Path

import campus
import servers
from campus import Caller, Meter
from hall import show

STUDENTS, TOURNAMENTS, TABLES = 300, 50, 1000
PATHS = ("/", "/assets/play/play.js", "/board", "/bots", "/bots/cornet_bot.py", "/t/{cup}",
         "/api/tournaments/{cup}", "/api/tournaments/{ended}", "/api/bots", "/api/tables",
         "/api/tables/{table}", "/api/top?rules=yams-classic", "/api/rules", "/api/address",
         "/qr.svg?text=http://192.168.1.20:4080/%23join={table}", "/metrics", "/healthz")


class School:
    def __init__(self, stack: contextlib.ExitStack, database: Path, scale: int) -> None:
        students, tables, port = STUDENTS * scale, TABLES * scale, servers.free_port()
        campus.make_database(database, students, TOURNAMENTS * scale, others=tables)
        server = stack.enter_context(servers.cornet(port, database))
        callers = [Caller(stack, server) for _ in range(students + tables)]
        campus.ask_all(callers, lambda n: campus.login(n + 1))
        cup = server.ctl("tournament", "create", "yams-classic", f"class={campus.CLASS}")["id"]
        server.ctl("tournament", "start", cup)
        for line in f"join {cup}", "play", "score chance", "resign":
            campus.ask_all(callers[:students], lambda _: line)
        opened = [caller.ask("table yams seats=2") for caller in callers[students:]]
        self.ids = {"cup": cup, "ended": campus.tournament_id(0), "table": opened[0]["id"]}
        self.meter = Meter(server)
        self.link = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        stack.callback(self.link.close)

    def fetch(self, label: str, path: str, body: str | None = None, token: str = "new") -> bytes:
        headers = {"Accept-Encoding": "gzip", "X-Cornet-Session": token, "X-Cornet-Sequence": "1"}
        with self.meter.measure(label):
            self.link.request("GET" if body is None else "POST", path, body, headers)
            response = self.link.getresponse()
            answer = response.read()
        if response.status != 200:
            raise SystemExit(f"{path} got {response.status}")
        return answer

    def visit(self) -> None:
        for path in PATHS:
            self.fetch(path.partition("?")[0], path.format(**self.ids))
        token = json.loads(self.fetch("/api/session", "/api/session", "en"))["token"]
        self.fetch("/api/line", "/api/line", "play", token)


def routes(count: int = 31) -> None:
    """CPU a request with 3,000 students, 500 tournaments and 10,000 tables, against a tenth"""
    with servers.scratch() as folder, contextlib.ExitStack() as stack:
        small, large = (School(stack, Path(folder) / str(scale), scale) for scale in (1, 10))
        for _ in range(count):
            small.visit()
            large.visit()
    for label in large.meter.costs:
        show(label, large.meter, small.meter)
