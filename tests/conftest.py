"""The fixtures that all test files share, and the plugin that makes pytest speak TAP."""

import contextlib
import os
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parent / "support"))
pytest.register_assert_rewrite("harness")

from harness import Server  # noqa: E402
from terminal import Terminal  # noqa: E402


@pytest.fixture
def start_server(request, tmp_path):
    """Starts servers with the given options. Each must end cleanly once the test is over."""
    with contextlib.ExitStack() as stack:
        servers = []

        def start(*options, **settings):
            settings.setdefault("clock", request.node.get_closest_marker("clock") is not None)
            server = Server(tmp_path / f"server{len(servers)}", *options, **settings)
            servers.append(server)
            stack.callback(server.close)
            return server.start()

        yield start


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def client(server):
    """A guest in JSON mode."""
    return server.json()


@pytest.fixture
def admin(server):
    return server.admin()


@pytest.fixture
def terminal(server):
    opened = []

    def start(*words, **settings):
        opened.append(Terminal(server, *words, **settings))
        return opened[-1]

    yield start
    for each in opened:
        each.close()


@pytest.fixture
def emulate():
    """Runs a command in a terminal emulator."""
    from emulator import Emulator
    with contextlib.ExitStack() as stack:
        yield lambda *args, **settings: stack.enter_context(
            contextlib.closing(Emulator(*args, **settings)))


class Tap:
    """Writes one line for each test, once its teardown has had its say."""

    def __init__(self, descriptor):
        self.out = os.fdopen(descriptor, "w", buffering=1, encoding="utf-8")
        self.count = 0
        self.reports = []

    def write(self, name, reports):
        self.count += 1
        line = f"ok {self.count} - {name.replace('#', '+')}"
        skips = [report.longrepr[2] for report in reports if report.skipped]
        if any(report.failed for report in reports):
            line = "not " + line
        elif skips:
            line += " # SKIP " + skips[0].replace("Skipped: ", "")
        print(line, file=self.out)

    def pytest_collectreport(self, report):
        if not report.passed:
            self.write(report.nodeid, [report])

    def pytest_runtest_logreport(self, report):
        self.reports.append(report)
        if report.when == "teardown":
            self.write(report.nodeid.partition("::")[2], self.reports)
            self.reports = []

    def pytest_sessionfinish(self):
        print(f"1..{self.count}", file=self.out)


def pytest_addoption(parser):
    parser.addoption("--tap-fd", type=int, help="also write TAP to this file descriptor")


def pytest_configure(config):
    config.addinivalue_line("markers", "clock: the test calls `advance` on its servers")
    if config.getoption("tap_fd") is not None:
        config.pluginmanager.register(Tap(config.getoption("tap_fd")))
