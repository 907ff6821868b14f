"""Holds src/ to its layers, following includes all the way."""

import functools
import graphlib
import re

import pytest

from harness import TESTS

SOURCES = TESTS.parent / "src"
INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])([^">]+)', re.MULTILINE)
DEFINITION = re.compile(r"^(?:PROBLEM\(|(?!static)[a-z][\w *]*[ *])(\w+_\w+)(?:[(,]|\S* =)", re.M)
PRIVATE = re.compile(r"^static [\w *]*[ *](\w+)", re.MULTILINE)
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
    """A module is a .c file. It depends on those that define what it names, but a
    feature's address is only the key to its state."""
    code = {name: re.sub(r'"(\\.|[^"\\\n])*"|\'\\?.\'|/\*.*?\*/', "", text, flags=re.DOTALL)
            for name, text in FILES.items() if name.endswith(".c")}
    homes = {(symbol, name.startswith("cornetctl/")): name for name, text in code.items()
             for symbol in DEFINITION.findall(text) if not re.search("^main$|_feature$", symbol)}
    modules = graphlib.TopologicalSorter()
    for name, text in code.items():
        text = re.sub(r"const struct family \w+ = [^;]*", "", text)  # it only lists its hooks
        words = set(re.findall(r"(?<![.>\w])(?<!struct )\w+", text))
        modules.add(name, *{homes.get((word, name.startswith("cornetctl/")), name)
                            for word in words - set(PRIVATE.findall(text))} - {name})
    assert len(list(modules.static_order())) == len(code) and len(homes) > 2 * len(code)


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
