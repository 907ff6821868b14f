"""Runs `cornetctl desk` for a Server, and asks it what its page would."""

import http.client
import json
import os
import re
import select
import signal
import subprocess
from collections import namedtuple
from urllib.parse import urlencode

from harness import CORNETCTL, SANITIZER_REPORT, TIMEOUT, environment, tell_to_end

PROGRAM = os.environ.get("CORNET_DESK", CORNETCTL)
READY = re.compile(rb"^ready desk=(http://127\.0\.0\.1:(\d+)/#(\w+))\n", re.MULTILINE)
NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": ""}

Answer = namedtuple("Answer", "status headers body")


def read_until_ready(process):
    """All that it wrote, and the match of the desk's ready line."""
    output = b""
    while not (ready := READY.search(output)):
        assert select.select([process.stdout], [], [], TIMEOUT)[0], output
        data = process.stdout.read(4096)
        assert data, f"the desk did not start: {output}"
        output += data
    return output.decode(), ready


class Desk:
    """Started at once, and stopped by `close` or at the end of a `with`. `url` holds the key."""

    def __init__(self, server, port=0, env=None):
        self.log_path = server.log_path.with_name("desk.log")
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                [PROGRAM, "--data", server.data, "desk", "--port", str(port)],
                env=environment({**NO_DISPLAY, **(env or {})}), stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE, stderr=log, bufsize=0)
        self.banner, ready = read_until_ready(self.process)
        self.url, self.port, self.key = ready[1].decode(), int(ready[2]), ready[3].decode()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def log(self):
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    def close(self, how=signal.SIGTERM):
        if self.process.returncode is not None:
            return
        with self.process:
            tell_to_end(self.process, how)
            try:
                assert self.process.wait(TIMEOUT) == 0, self.log()
            finally:
                self.process.kill()
            assert self.process.stdout.read() == b""
        assert not SANITIZER_REPORT.search(self.log()) and self.key not in self.log(), self.log()

    def request(self, method, path, body=None, headers=None):
        """With no key, unless `headers` has it."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()

    def post(self, route, parameters=None, body=b""):
        return self.request("POST", f"/api/{route}?{urlencode(parameters or {})}",
                            body.encode() if isinstance(body, str) else body,
                            {"Authorization": f"Bearer {self.key}"})

    def json(self, route, parameters=None, body=b""):
        return json.loads(self.post(route, parameters, body).body)

    def ask(self, line, **parameters):
        return self.json("line", parameters, line)
