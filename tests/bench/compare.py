"""The server's benchmark. Run it from a build folder: compare.py [--rounds N] [PART ...]

Each part loads its servers one after the other, several times over, and reports the median of each
figure and of each ratio between two figures of the same round, with the ratio's quartiles.
"""

import argparse
import contextlib
import resource
import socket
import threading
import types
import urllib.request
from pathlib import Path

import audience
import backlog
import campus
import exports
import hall
import servers
import stalls
import terminals
from club import club
from cups import cups
from pages import pages
from phones import phones
from routes import routes
from servers import cornet, floor, memcached, redis
from tenfold import tenfold
from turns import PACED_TURN_SECONDS, show, take_turns

LOOKS = {"plain": "in plain text", "color": "in color", "ascii": "in French, in ASCII"}


def measure(server, seconds, *load):
    with server as running:
        return running.measure(seconds, *load)


@contextlib.contextmanager
def loaded(server, script, *options, connections=1000):
    with server as running, running.load(script, connections, *options) as load:
        yield load


@contextlib.contextmanager
def graded_apart(script, *options):
    """Each run waits for its games to be graded, and gives the coach's threads their own figure."""
    def run(seconds):
        before = campus.thread_times(server)
        figures = load.run(seconds)
        loop, disk, *coach = ((end - start) / figures["answers"]
                              for start, end in zip(before, campus.thread_times(server)))
        return {**figures, "cpu": loop + disk, "coach": sum(coach)}

    with cornet() as server, server.load(script, 1000, *options) as load:
        yield types.SimpleNamespace(run=run)


def paced(server, script, connections, *options):
    """A request a second on each connection."""
    return loaded(server, script, "-r", connections, *options, connections=connections)


def cpu(count=61):
    """CPU a move, 1,000 connections"""
    rounds = take_turns(count, {
        "INCR": loaded(redis(), "incr"),
        **{look: loaded(cornet(), "yams", "-t", look) for look in LOOKS},
        "guests": loaded(cornet(), "yams"),
        "floor": loaded(floor(), "floor"),
        "named": loaded(cornet(), "practice", "-n"),
        "ZADD": loaded(redis(durable=True), "zadd"),
        "ranked": graded_apart("yams", "-n"),
        "memcached": loaded(memcached(), "memcached"),
        "mastermind": loaded(cornet(), "mastermind"),
    })
    show(rounds, "the floor", "floor", "cpu", "us")
    show(rounds, "guests", "guests", "cpu", "us", ("floor", "INCR"))
    show(rounds, "named players, in games that are not graded", "named", "cpu", "us",
         ("floor", "ZADD"))
    show(rounds, "ranked and graded, less the coach's threads", "ranked", "cpu", "us", ("floor",))
    show(rounds, "those threads", "ranked", "coach", "us")
    for look, label in LOOKS.items():
        show(rounds, f"guests, {label}", look, "cpu", "us", ("guests",))
    for name, label in (("mastermind", "guests, at Mastermind"),
                        ("memcached", "memcached"), ("INCR", "Redis INCR"),
                        ("ZADD", "Redis ZADD, appendfsync always")):
        show(rounds, label, name, "cpu", "us", ("floor",))
    show(rounds, "moves a second, guests", "guests", "rate", "")
    show(rounds, "moves a second, named players", "ranked", "rate", "")


def screens(count=15):
    """CPU a move in text against JSON, 1,000 connections: at Mastermind, then at tables of four"""
    for script, *options, peers in (("mastermind", 1000), ("table", "-n", 250)):
        rounds = take_turns(count, {
            "JSON": loaded(cornet(), script, *options, connections=peers),
            **{look: loaded(cornet(), script, *options, "-t", look, connections=peers)
               for look in LOOKS}})
        for look, label in LOOKS.items():
            show(rounds, f"{script}, {label}", look, "cpu", "us", ("JSON",))


def live(count=15):
    """The live screen at 80 by 24: 1,000 guests over telnet, then 300 real ssh clients"""
    rounds = take_turns(count, {
        "color": loaded(cornet(), "yams", "-t", "color"),
        "live": loaded(cornet(), "yams", "-t", "live"),
        "floor": loaded(floor(), "floor"),
        "key": loaded(cornet(), "key", "-t", "live"),
    })
    show(rounds, "CPU a live move", "live", "cpu", "us", ("color",))
    show(rounds, "bytes a live move", "live", "reply", "B", ("color",))
    show(rounds, "CPU an echoed key", "key", "cpu", "us", ("floor",))
    show(rounds, "memory, in a game over telnet", "live", "bytes", "B", ("color",))
    once = [{"ssh": terminals.rush(300), "stalled": terminals.stall(5000)}]
    show(once, "memory, in a game over ssh", "ssh", "bytes", "B")
    show(once, "300 ssh logins at once: all are in after", "ssh", "seconds", "s")
    show(once, "the server's CPU for each", "ssh", "cpu", "ms")
    show(once, "the longest wait of a move meanwhile", "ssh", "wait", "ms")
    show(once, "two stalled readers: growth in 5,000 notices", "stalled", "growth", "B")
    show(once, "the most that one reads to get the latest", "stalled", "read", "kB")


def players_memory(count):
    """Without the coach's tables, which the first finished game would add once for all."""
    with cornet() as server, contextlib.ExitStack() as stack:
        campus.Caller(stack, server).ask("par yams-classic")
        return server.measure(0, "yams", count, "-n")


def crowd(count=21):
    """10,000 connections"""
    rounds = take_turns(count, {
        "named": paced(cornet(), "yams", 10000, "-n"),
        "ZADD": paced(redis(durable=True), "zadd", 10000),
    }, PACED_TURN_SECONDS)
    sizes = [{**rounds[0],
              "named": players_memory(10000),
              "guest": measure(cornet(), 0, "idle", 10000),
              "memcached": measure(memcached(), 0, "memcached", 10000)}]
    show(rounds, "p99 at 10,000 moves a second, named players", "named", "p99", "ms", ("ZADD",))
    show(rounds, "p99, Redis ZADD, appendfsync always", "ZADD", "p99", "ms")
    show(rounds, "CPU a move", "named", "cpu", "us", ("ZADD",))
    for name, label in (("guest", "an idle guest"), ("named", "a named player in a game"),
                        ("memcached", "memcached"), ("ZADD", "Redis")):
        show(sizes, f"memory, {label}", name, "bytes", "B")


def full(count=15):
    """19,000 named players, a move a second each: programs in JSON, then terminals in color"""
    for who, *options in (("programs",), ("terminals", "-t", "color")):
        rounds = take_turns(count, {who: paced(cornet(), "yams", 19000, "-n", *options)},
                            PACED_TURN_SECONDS)
        show(rounds, f"p99, {who}", who, "p99", "ms")
        show(rounds, "CPU a move", who, "cpu", "us")
        show(rounds, "moves a second", who, "rate", "")
        show(rounds, "memory, each", who, "bytes", "B")


def start_up(database):
    with cornet(database=database) as server:
        return {"start": server.started_in, "memory": server.memory() / 2**20}


def stored(count=31):
    """100,000 players and a million games (large), against a tenth of that (small)"""
    with servers.scratch() as folder:
        small, large = Path(folder) / "small", Path(folder) / "large"
        servers.make_database(small, 10000)
        servers.make_database(large, 100000)
        starts = [{"small": start_up(small), "large": start_up(large)} for _ in range(5)]
        rounds = take_turns(count, {
            "small": loaded(cornet(database=small), "yams", "-l", 10),
            "large": loaded(cornet(database=large), "yams", "-l", 100),
            "top": loaded(cornet(database=large), "top", "-l", 100),
            "guest": loaded(cornet(database=large), "yams"),
        })
    show(rounds, "CPU a move", "large", "cpu", "us", ("small",))
    show(rounds, "CPU a top with one's rank, against a move", "top", "cpu", "us",
         ("large", "guest"))
    show(starts, "start-up", "large", "start", "s", ("small",))
    show(starts, "memory after start-up", "large", "memory", "MiB", ("small",))


@contextlib.contextmanager
def meanwhile(*tasks):
    stop = threading.Event()
    threads = [threading.Thread(target=task, args=(stop,)) for task in tasks]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def pester(port, opening, line, batch):
    """Sends `batch` lines at a time, and reads all their answers."""
    def task(stop):
        with socket.create_connection(("127.0.0.1", port)) as sock, sock.makefile("rb") as answers:
            sock.sendall(b"mode json\n" + opening)
            while not stop.is_set():
                sock.sendall(line * batch)
                for _ in range(batch):
                    answers.readline()
    return task


def project(url):
    """Asks as a projector's page does."""
    def task(stop):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        while not stop.wait(1):
            opener.open(url).read()
    return task


def rough_round():
    results = {"calm": measure(cornet(), 5, "yams", 1000, "-n", "-r", 1000)}
    with cornet() as server, meanwhile(
            pester(server.port, b"", b"who\n", 500),
            pester(server.port, b"play mastermind-8x9x20\nguess 11223344\n", b"hint\n", 1)):
        results["pestered"] = server.measure(5, "yams", 1000, "-n", "-r", 1000)
    web = servers.free_port()
    with cornet(web) as server:
        tournament = server.ctl("tournament", "create", "yams-classic", "games=100",
                                "minutes=60")["id"]
        server.ctl("tournament", "start", tournament)
        with meanwhile(*[project(f"http://127.0.0.1:{web}/api/tournaments/{tournament}")] * 30):
            results["tournament"] = server.measure(10, "yams", 300, "-n", "-r", 300,
                                                   "-j", tournament)
    return results


def rough(count=7):
    """p99 of named players who each make a move a second"""
    rounds = [rough_round() for _ in range(count)]
    show(rounds, "1,000 of them", "calm", "p99", "ms")
    show(rounds, "with one flood and one stream of hints", "pestered", "p99", "ms", ("calm",))
    show(rounds, "300 in a tournament, with 30 projectors", "tournament", "p99", "ms", ("calm",))


def tables(count=31):
    """1,000 tables of four, against 1,000 named players alone; then a table with 300 watchers"""
    rounds = take_turns(count, {"solo": loaded(cornet(), "yams", "-n"),
                                "table": loaded(cornet(), "table", "-n")})
    for each in rounds:
        each["told"] = {"cpu": each["table"]["cpu"] / 4}
    show(rounds, "CPU a solo move", "solo", "cpu", "us")
    show(rounds, "CPU a move at a table", "table", "cpu", "us", ("solo",))
    show(rounds, "the same, for each of the four who are told", "told", "cpu", "us", ("solo",))
    show(rounds, "events a move", "table", "events", "")
    show(rounds, "memory, a table with its players", "table", "bytes", "B")
    with cornet() as server:
        games = audience.watch_games(server, games=20, readers=270, stalled=30)
    watched = [{"first": {"memory": max(game["memory"] for game in games[:5])},
                "last": {**games[-1], "memory": max(game["memory"] for game in games[-5:])}}]
    show(watched, "300 watchers: most memory, games 1 to 5", "first", "memory", "MiB")
    show(watched, "games 16 to 20", "last", "memory", "MiB", ("first",))
    show(watched, "sent to each who reads, by then", "last", "read", "MiB")
    show(watched, "of the 30 who never read, still connected", "last", "stalled", "")


def main():
    parts = {part.__name__: part for part in (
        cpu, screens, live, crowd, full, stored, rough, tables, phones, routes, pages, club)}
    parts.update(export=exports.export, gradebook=exports.gradebook)
    parts["grading"] = backlog.grading
    parts.update(standings=hall.standings, term=hall.term, tenfold=tenfold)
    parts.update(forget=stalls.forget, cups=cups)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, help="of each part")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    arguments = parser.parse_args()
    if not set(arguments.parts) <= set(parts):
        parser.error("the parts are " + ", ".join(parts))
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    for name in arguments.parts or parts:
        print(f"{name}: {parts[name].__doc__}", flush=True)
        parts[name](*[arguments.rounds] if arguments.rounds else [])


if __name__ == "__main__":
    main()
