"""A link between a browser and a local port, which notes what crosses it and may be slow."""

import contextlib
import re
import socket
import threading
import time

REQUEST = re.compile(rb"^(?:GET|POST) (\S+) HTTP/1\.1\r$", re.MULTILINE)


class Relay:
    """Stands for a server: `http_port` leads to `port`. A new connection and each request cost
    `round_trip` seconds, and the answers together come at `rate` bytes a second."""

    def __init__(self, port, round_trip=0, rate=float("inf")):
        self.port, self.round_trip, self.rate = port, round_trip, rate
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.http_port = self.listener.getsockname()[1]
        self.wire = threading.Lock()
        self.clear()
        threading.Thread(target=self.accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def clear(self):
        self.requests = []  # (time, path)
        self.received = 0

    def files(self):
        """The paths asked for, but for the API's."""
        return [path for _, path in self.requests if not path.startswith("/api/")]

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                threading.Thread(target=self.carry_requests, args=(near,), daemon=True).start()

    def carry_requests(self, near):
        with contextlib.suppress(OSError), near, socket.create_connection(
                ("127.0.0.1", self.port)) as far:
            threading.Thread(target=self.carry_answers, args=(far, near), daemon=True).start()
            time.sleep(self.round_trip)
            while data := near.recv(1 << 16):
                for path in REQUEST.findall(data):
                    self.requests.append((time.monotonic(), path.decode()))
                    time.sleep(self.round_trip)
                far.sendall(data)
            far.shutdown(socket.SHUT_RDWR)

    def carry_answers(self, far, near):
        with contextlib.suppress(OSError):
            while data := far.recv(1 << 12):
                with self.wire:
                    self.received += len(data)
                    time.sleep(len(data) / self.rate)
                near.sendall(data)
            near.shutdown(socket.SHUT_RDWR)
