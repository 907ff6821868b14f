"""Real clients on a pseudo-terminal, seen through a terminal emulator."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time

import pyte

from harness import TIMEOUT, environment, need_tool, run

UP, DOWN, RIGHT, LEFT, HOME, END = (f"\x1b[{letter}" for letter in "ABCDHF")
DELETE, PAGE_UP, ENTER = "\x1b[3~", "\x1b[5~", "\r"


def ssh_command(server, *options, key=None):
    identity = ("-i", key) if key else ("-o", "PubkeyAuthentication=no")
    return [need_tool("ssh"), "-F", "/dev/null", "-p", server.ssh_port, *map(str, identity),
            "-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "LogLevel=ERROR",
            "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null",
            *options, "anyone@127.0.0.1"]


def make_key(path):
    run(need_tool("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", path)
    return path


def client_command(name, server):
    if name == "ssh":
        return ssh_command(server)
    words = {"telnet": ["telnet", "127.0.0.1", server.port],
             "busybox": ["busybox", "telnet", "127.0.0.1", server.port],
             "plink": ["plink", "-ssh", "-no-antispoof", "-noagent", "-l", "x", "-hostkey",
                       server.fingerprint, "-P", server.ssh_port, "127.0.0.1"],
             "plink-telnet": ["plink", "-telnet", "-P", server.port, "127.0.0.1"],
             "nc": ["nc", "127.0.0.1", server.port]}[name]
    return [need_tool(words[0]), *words[1:]]


class Emulator:
    def __init__(self, command, columns=80, rows=24, term="xterm"):
        self.master, slave = pty.openpty()
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.received = b""
        self.resize(columns, rows)
        self.modes = termios.tcgetattr(self.master)
        self.process = subprocess.Popen(
            [str(word) for word in command], stdin=slave, stdout=slave, stderr=slave,
            env=environment({"TERM": term, "LANG": "C.UTF-8"}), start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(slave)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def receive(self, seconds):
        """False once the client has ended."""
        try:
            if select.select([self.master], [], [], seconds)[0]:
                data = os.read(self.master, 65536)
                self.received += data
                self.stream.feed(data)
        except OSError:  # how Linux says that the other end is closed
            return False
        return True

    @property
    def rows(self):
        return [row.rstrip() for row in self.screen.display]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def highlighted(self):
        """What is in reverse video, below the bar."""
        return "".join(cell.data for row in range(1, self.screen.lines)
                       for _, cell in sorted(self.screen.buffer[row].items()) if cell.reverse)

    def is_half_drawn(self):
        """The live screen ends each picture on its last row."""
        live = self.received.rfind(b"\x1b[?1049h") > self.received.rfind(b"\x1b[?1049l")
        return live and self.screen.cursor.y < self.screen.lines - 1

    def until(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while self.is_half_drawn() or not condition():
            assert self.receive(0.02) or condition(), self.text
            assert time.monotonic() < deadline, self.text
        return self

    def sees(self, text):
        return self.until(lambda: text in self.text)

    def is_live(self):
        return self.until(lambda: self.rows[0].startswith(" Cornet | ") and self.rows[-1][:1] == ">"
                          and not termios.tcgetattr(self.master)[3] & termios.ICANON)

    def press(self, *keys):
        os.write(self.master, "".join(keys).encode())
        return self

    def enter(self, line):
        return self.press(line, ENTER)

    def ends(self):
        deadline = time.monotonic() + TIMEOUT
        while self.receive(0.1):
            assert time.monotonic() < deadline, self.text
        return self.process.wait(TIMEOUT)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
