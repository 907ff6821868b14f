"""Holds each folder of src/ to what it may include."""

import re

import pytest

from harness import TESTS

SOURCES = TESTS.parent / "src"
INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])([^">]+)', re.MULTILINE)

# Besides its own headers. None is for the programs, which wire the rest together.
MAY_INCLUDE = {
    "base": (),
    "game": ("base/",),
    "coach": ("base/", "game/"),
    "store": ("base/", "game/"),
    "core": ("base/", "game/", "coach/", "store/"),
    "render": ("base/", "game/", "core/reply"),
    "net": ("base/", "core/", "render/"),
    "web": (),
    "cornetd": None,
    "cornetctl": None,
}


def includes(opening):
    """(folder, file name, header) for each #include whose header follows `opening`."""
    found = [(path.relative_to(SOURCES).parts[0], path.name, header)
             for path in sorted(SOURCES.rglob("*.[ch]"))
             for mark, header in INCLUDE.findall(path.read_text(encoding="utf-8"))
             if mark == opening]
    assert found
    return found


def test_every_folder_has_a_rule():
    assert {path.name for path in SOURCES.iterdir() if path.is_dir()} <= set(MAY_INCLUDE)


def test_folders_include_only_the_layers_below_them():
    assert [(folder, name, header) for folder, name, header in includes('"')
            if MAY_INCLUDE[folder] is not None
            and not header.startswith((folder + "/", *MAY_INCLUDE[folder]))] == []


@pytest.mark.parametrize("headers, barred", [
    pytest.param(("sqlite3",), set(MAY_INCLUDE) - {"store"}, id="SQL"),
    pytest.param(("sys/socket.h", "netinet/"),
                 {"game", "coach", "store", "core", "render"}, id="sockets"),
    pytest.param(("time.h", "sys/time.h", "unistd.h", "fcntl.h", "event2/"),
                 {"game", "coach"}, id="clocks and files"),
])
def test_system_headers_stay_in_their_folders(headers, barred):
    assert [(folder, name, header) for folder, name, header in includes("<")
            if folder in barred and header.startswith(headers)] == []
