"""Holds src/ to its layers, following includes all the way."""

import functools
import graphlib
import re
from collections import Counter

import pytest

from harness import TESTS

SOURCES = TESTS.parent / "src"
INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])([^">]+)', re.MULTILINE)
FILES = {path.relative_to(SOURCES).as_posix(): path.read_text(encoding="utf-8")
         for path in sorted(SOURCES.rglob("*.[ch]"))}

FAMILIES = [f"games/{path.name}" for path in (SOURCES / "games").iterdir() if path.is_dir()]
FEATURES = [f"features/{name}"
            for name in re.findall(r"&(\w+)_feature", FILES["cornetd/features.c"])]

# Lowest first. A folder may include itself and those before it, but nothing includes a family.
LAYERS = ["base", "render", "games", *FAMILIES, "store", "engine", *FEATURES, "net", "cornetd",
          "cornetctl"]
PURE = ["render", "games", *FAMILIES]


def layer(name):
    return "cornetctl" if name.startswith("cornetctl/") else name.rpartition("/")[0]


def includes(name, opening):
    return [header for mark, header in INCLUDE.findall(FILES[name]) if mark == opening]


@functools.cache
def reached(name):
    """The project's headers that a file includes, directly or not."""
    direct = includes(name, '"')
    return frozenset(direct).union(*map(reached, direct))


def test_every_folder_has_its_place():
    assert {layer(name) for name in FILES} == set(LAYERS)


def test_no_circle_of_modules():
    """A module is a .c file with its .h."""
    modules = graphlib.TopologicalSorter()
    for name in FILES:
        modules.add(name[:-2], *{header[:-2] for header in includes(name, '"')} - {name[:-2]})
    assert len(list(modules.static_order())) > len(FILES) / 2


def test_includes_point_down():
    assert [(name, header) for name in FILES for header in reached(name)
            if LAYERS.index(layer(header)) > LAYERS.index(layer(name))] == []


def test_only_a_family_knows_itself():
    assert [(name, header) for name in FILES for header in reached(name)
            if layer(header) in FAMILIES and layer(header) != layer(name)] == []


def test_sql_is_written_in_the_store_and_in_queries():
    assert [name for name in FILES if "store/sql.h" in reached(name)
            and layer(name) != "store" and not name.endswith("queries.c")] == []


@pytest.mark.parametrize("headers, barred", [
    pytest.param(("sqlite3",), set(LAYERS) - {"store", *FEATURES}, id="SQL"),
    pytest.param(("sys/socket.h", "netinet/"), {*PURE, "store", "engine", *FEATURES}, id="sockets"),
    pytest.param(("time.h", "sys/time.h", "unistd.h", "fcntl.h", "event2/"), PURE,
                 id="clocks and files"),
])
def test_system_headers_stay_in_their_folders(headers, barred):
    assert [(name, header) for name in FILES if layer(name) in barred
            for each in (name, *reached(name)) for header in includes(each, "<")
            if header.startswith(headers)] == []


def test_no_folder_is_crowded():
    sizes = Counter(path.parent for top in (SOURCES, TESTS) for path in top.rglob("*")
                    if path.suffix in (".c", ".h", ".js", ".css", ".html", ".py"))
    assert [folder for folder, size in sizes.items() if size > 32] == []
