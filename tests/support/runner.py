"""What the tests of the bot runner share."""

import os
import select
import signal
import subprocess
import sys

from harness import TESTS, TIMEOUT, environment

BOTS = TESTS.parent / "contrib" / "bots"
YAMS_BOT = (sys.executable, BOTS / "yams_bot.py")


def python(source):
    return sys.executable, "-c", source


def answering(expression, setup=""):
    """A program that answers each line, whose words are `w`, with that expression."""
    return python(f"import sys\n{setup}\nfor line in sys.stdin:\n"
                  f"    w = line.split()\n    print({expression}, flush=True)")


def heed_signals():
    """Tests that run in the background, or under nohup, would pass on their deafness."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Runner:
    """A cornet_bot.py in the background, with both its outputs in `output`."""

    def __init__(self, port, options, program, env=None):
        command = (sys.executable, BOTS / "cornet_bot.py", "--server", f"127.0.0.1:{port}",
                   "--timeout", TIMEOUT, *options.split(), "--", *program)
        self.process = subprocess.Popen(
            [str(word) for word in command], env=environment(env), stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, preexec_fn=heed_signals)
        self.output = b""

    def read(self):
        assert select.select([self.process.stdout], [], [], TIMEOUT)[0], self.output
        data = os.read(self.process.stdout.fileno(), 65536)
        self.output += data
        return data

    def wait_for(self, text):
        while text.encode() not in self.output:
            assert self.read(), self.output
        return self

    def end(self, status=0):
        """All that it said, once it has exited with that status."""
        while self.read():
            pass
        text = self.output.decode()
        assert self.process.wait(TIMEOUT) == status, text
        assert 'cornet_bot.py", line' not in text
        return text

    def close(self):
        self.process.terminate()  # which lets it end its program
        self.process.wait(TIMEOUT)
        self.process.stdout.close()
