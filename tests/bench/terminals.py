"""Live screens that the load generator cannot play: real ssh clients, and readers that stall."""

import contextlib
import fcntl
import os
import pty
import select
import signal
import socket
import struct
import subprocess
import termios
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from servers import cornet, free_port

WINDOW = b"\xff\xfb\x1f\xff\xfa\x1f\0\x50\0\x18\xff\xf0\xff\xfc\x18"


@contextlib.contextmanager
def ssh(port):
    """The client gives way to the server, since it would really be on another machine."""
    master, slave = pty.openpty()
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    process = subprocess.Popen(
        ["chrt", "--idle", "0", "ssh", "-F", "/dev/null", "-p", str(port),
         "-o", "PubkeyAuthentication=no", "-o", "StrictHostKeyChecking=no",
         "-o", "UserKnownHostsFile=/dev/null", "127.0.0.1"],
        stdin=slave, stdout=slave, stderr=slave, env={**os.environ, "TERM": "xterm"})
    os.close(slave)
    try:
        yield master
    finally:
        process.kill()
        process.wait()
        os.close(master)


def read_through(fd, text):
    """Gives how many bytes that took."""
    poller = select.poll()
    poller.register(fd, select.POLLIN)
    count, tail = 0, b""
    while text not in tail:
        data = poller.poll(30000) and os.read(fd, 65536)
        if not data:
            raise SystemExit(f"expected {text}, and got: {tail}")
        count, tail = count + len(data), tail[-len(text):] + data
    return count


def connections_to(port):
    rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()]
    return sum(row[2].endswith(f":{port:04X}") and row[3] == "01" for row in rows)


def cpu_seconds(pid):
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def longest_move(player, done):
    longest = 0
    while not done():
        for line in (b"play yams\n", b"reroll 1\n", b"resign\n"):
            start = time.monotonic()
            player.sendall(line)
            read_through(player.fileno(), b"}\n")
            longest = max(longest, time.monotonic() - start)
            time.sleep(0.003)
    return longest


def rush(count):
    """The server is stopped until all the clients have connected, so that they come at once."""
    port = free_port()
    with cornet(ssh_port=port) as server, contextlib.ExitStack() as stack:
        player = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        player.sendall(b"mode json\n")
        read_through(player.fileno(), b"}\n")
        read_through(stack.enter_context(ssh(port)), b"[help]")  # pages the libraries in
        memory, cpu = server.memory(), cpu_seconds(server.process.pid)
        server.process.send_signal(signal.SIGSTOP)
        screens = [stack.enter_context(ssh(port)) for _ in range(count)]
        deadline = time.monotonic() + 60
        while connections_to(port) <= count and time.monotonic() < deadline:
            time.sleep(0.1)
        server.process.send_signal(signal.SIGCONT)
        start = time.monotonic()
        with ThreadPoolExecutor() as pool:
            all_in = pool.submit(lambda: [read_through(screen, b"[help]") for screen in screens])
            wait = longest_move(player, all_in.done)
            all_in.result()
        seconds, cpu = time.monotonic() - start, cpu_seconds(server.process.pid) - cpu
        for screen in screens:
            os.write(screen, b"yams-classic\r")
            read_through(screen, b"turn 1")
        return {"seconds": seconds, "wait": wait * 1000, "cpu": cpu * 1000 / count,
                "bytes": (server.memory() - memory) / count}


def stall(notices):
    """One reader on each door. A first lot of notices fills the buffers on the way to them."""
    port = free_port()
    with (cornet(ssh_port=port) as server,
          socket.create_connection(("127.0.0.1", server.port)) as telnet,
          socket.socket(socket.AF_UNIX) as admin, ssh(port) as screen):
        telnet.sendall(WINDOW)
        readers = telnet.fileno(), screen
        for reader in readers:
            read_through(reader, b"[help]")
        admin.connect(f"{server.folder}/admin.sock")
        admin.sendall(b"mode json\n")
        read_through(admin.fileno(), b"}\n")
        sizes = []
        for last in (b"half way", b"last words"):
            for text in [*(b"%d " % number * 40 for number in range(notices)), last]:
                admin.sendall(b"say %s\n" % text)
                read_through(admin.fileno(), b"}\n")
            sizes.append(server.memory())
        return {"growth": sizes[1] - sizes[0],
                "read": max(read_through(reader, b"last words") for reader in readers) / 1000}
