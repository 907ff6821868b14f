"""One table of six and its watchers, some of whom never read what they are sent."""

import contextlib
import json
import socket

from servers import Running

SEATS = 6


def connect(stack: contextlib.ExitStack, port: int, window: int = 1 << 20) -> socket.socket:
    sock = stack.enter_context(socket.socket())
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, window)
    sock.settimeout(30)
    sock.connect(("127.0.0.1", port))
    sock.sendall(b"mode json\n")
    return sock


class Player:
    def __init__(self, sock: socket.socket, name: str) -> None:
        self.socket, self.lines = sock, sock.makefile("rb")
        self.reply()
        self.code: str = self.ask(f"name {name}")["code"]

    def reply(self) -> dict:
        for line in self.lines:
            if line.startswith(b'{"type":"error"'):
                raise SystemExit(line.decode())
            if line.startswith(b"{") and not line.startswith(b'{"type":"event"'):
                return json.loads(line)
        raise SystemExit("the server hung up on a player")

    def ask(self, line: str) -> dict:
        self.socket.sendall(line.encode() + b"\n")
        return self.reply()


def drain(sock: socket.socket) -> int:
    """Reads what has come, and counts its bytes."""
    count = 0
    with contextlib.suppress(BlockingIOError):
        while data := sock.recv(1 << 16):
            count += len(data)
        raise SystemExit("the server hung up on a watcher who reads")
    return count


def play(players: list[Player], readers: list[socket.socket], stalled: list[socket.socket]) -> int:
    """Plays one game, and returns the bytes that the readers got."""
    table = players[0].ask(f"table yams-classic seats={SEATS} clock=600")["id"]
    for player in players[1:]:
        player.ask(f"join {table}")
    for sock in readers + stalled:
        with contextlib.suppress(ConnectionError):
            sock.sendall(f"watch {table}\n".encode())
    read = 0
    for box in players[0].ask("show")["open"]:
        for player in players:
            for move in ("reroll 1 2", "reroll 3 4", f"score {box}"):
                player.ask(move)
            read += sum(map(drain, readers))
    return read


def watch_games(server: Running, games: int, readers: int, stalled: int) -> list[dict[str, float]]:
    """The figures after each game, in MiB where they are sizes."""
    with contextlib.ExitStack() as stack:
        players = [Player(connect(stack, server.port), f"Player-{n}") for n in range(SEATS)]
        reading = [connect(stack, server.port) for _ in range(readers)]
        deaf = [connect(stack, server.port, window=2048) for _ in range(stalled)]
        for sock in reading:
            sock.setblocking(False)
        # The end of a game needs the coach's values, which are built once, and not for watchers.
        players[0].ask("par yams-classic")
        figures, read = [], 0
        for _ in range(games):
            read += play(players, reading, deaf)
            figures.append({"memory": server.memory() / 2**20, "read": read / readers / 2**20,
                            "stalled": server.ctl("stats")["clients"] - SEATS - readers})
        return figures
