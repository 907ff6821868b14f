"""cornetctl as a person at a terminal sees it."""

import fcntl
import os
import pty
import select
import subprocess
import termios
import time
from pathlib import Path

from harness import CORNETCTL, TIMEOUT, Connection, environment, wait_until

PROMPT = "cornet> "
CTRL_C = "\x03"


class Terminal(Connection):
    """cornetctl on a pseudo-terminal of its own, which turns Ctrl-C into a signal."""

    def __init__(self, server, *words, env=None):
        super().__init__(None)
        self.master, slave = pty.openpty()
        self.process = subprocess.Popen(
            [CORNETCTL, "--data", server.data, *words], stdin=slave, stdout=slave, stderr=slave,
            env=environment({"TERM": "xterm", "NO_COLOR": "1", **(env or {})}),
            start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(slave)

    def receive(self):
        assert select.select([self.master], [], [], TIMEOUT)[0], self.pending
        try:
            data = os.read(self.master, 65536)
        except OSError:  # how Linux says that the other end is closed
            return False
        self.pending += data
        return data != b""

    def wait_for(self, text):
        deadline = time.monotonic() + TIMEOUT
        while text.encode() not in self.pending:
            assert time.monotonic() < deadline, f"no {text!r} in {self.pending[-2000:]!r}"
            assert self.receive(), f"ended before {text!r}, after {self.pending!r}"
        seen, _, self.pending = self.pending.partition(text.encode())
        return seen.decode()

    def prompt(self):
        """What came before the next prompt. Returns once the editor is reading keys."""
        seen = self.wait_for(PROMPT)
        wait_until(lambda: not termios.tcgetattr(self.master)[3] & termios.ICANON)
        return seen

    def press(self, keys):
        os.write(self.master, keys.encode())

    def enter(self, keys):
        """Types a line, and returns its echo and its reply."""
        self.press(keys + "\r")
        return self.wait_for("\n") + self.prompt()

    def interrupt(self):
        """Ctrl-C at the prompt, once libedit is asleep: it heeds a signal only during a read."""
        stat = Path(f"/proc/{self.process.pid}/stat")
        wait_until(lambda: stat.read_text().rpartition(")")[2].split()[0] == "S")
        self.press(CTRL_C)
        self.prompt()

    def status(self):
        self.read_to_end()
        return self.process.wait(TIMEOUT)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
