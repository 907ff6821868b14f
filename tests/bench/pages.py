"""Loading the game page in a real Chromium, by a friend's link to a table.

A relay counts the requests and the bytes, headers included, and makes the link slow. A visit lasts
from its first request until the page, having drawn the table's offer, makes its next one. The
second visit is made by a new process, with the profile of the first.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import servers

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))

from relay import Relay  # noqa: E402

ROUND_TRIP_SECONDS = 0.4
BYTES_A_SECOND = 50_000
PATIENCE_SECONDS = 60


def open_table(connection):
    connection.sendall(b"mode json\nname Ann\ntable yams seats=2\n")
    for line in connection.makefile("rb"):
        if line.startswith(b"{") and (reply := json.loads(line)).get("type") == "table":
            return reply["id"]
    raise SystemExit("the server opened no table")


def after_table(relay, table):
    """The times of the API's requests that came once the one for the table could be answered."""
    asked = next((at for at, path in relay.requests if path.endswith(table)), float("inf"))
    return [at for at, path in relay.requests
            if path.startswith("/api/") and at >= asked + ROUND_TRIP_SECONDS]


def visit(relay, table, profile):
    relay.clear()
    command = ["chromium", "--headless", "--disable-gpu", "--no-proxy-server",
               "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
               f"--user-data-dir={profile}", *["--no-sandbox"] * (os.geteuid() == 0),
               f"http://127.0.0.1:{relay.http_port}/#join={table}"]
    deadline = time.monotonic() + PATIENCE_SECONDS
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as browser:
        try:
            while not (ends := after_table(relay, table)):
                if time.monotonic() > deadline:
                    raise SystemExit("the page did not load")
                time.sleep(0.05)
            time.sleep(2 * ROUND_TRIP_SECONDS)  # The icon may come last.
        finally:
            browser.terminate()
    return ends[0] - relay.requests[0][0]


def pages(count=1):
    """A table's link in Chromium, at 400 kbit/s with a round trip of 400 ms"""
    if shutil.which("chromium") is None:
        print("  left out: chromium is not installed")
        return
    port = servers.free_port()
    with servers.cornet(port) as server, socket.create_connection(
            ("127.0.0.1", server.port), PATIENCE_SECONDS) as host, Relay(
            port, ROUND_TRIP_SECONDS, BYTES_A_SECOND) as relay:
        table = open_table(host)
        for number in range(count):
            for label in "first visit", "second visit":
                seconds = visit(relay, table, Path(server.folder) / f"profile{number}")
                files = len(relay.files())
                print(f"  {label:14}{files:3} files,{len(relay.requests) - files:3} API requests,"
                      f"{relay.received:8} B,{seconds:6.2f} s", flush=True)
