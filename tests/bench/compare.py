"""The server's benchmark. Run it from a build folder: compare.py [--rounds N] [PART ...]

Each part runs its servers one after the other, several times over, and reports the median of each
figure and of each ratio between two figures of the same round.
"""

import argparse
import contextlib
import resource
import socket
import statistics
import threading
import urllib.request
from pathlib import Path

import servers
from servers import cornet, floor, memcached, redis

SECONDS = 2


def measure(server, *load):
    with server as running:
        return running.load(*load)


def show(rounds, label, name, figure, unit, against=()):
    line = f"  {label:44}{statistics.median(r[name][figure] for r in rounds):10.2f} {unit:4}"
    for other in against:
        ratios = [r[name][figure] / r[other][figure] for r in rounds]
        line += (f"{statistics.median(ratios):7.2f} x {other}"
                 f" ({min(ratios):.2f} to {max(ratios):.2f})")
    print(line, flush=True)


def cpu(count=9):
    """CPU a move, 1,000 connections"""
    rounds = [{
        "floor": measure(floor(), "floor", 1000, SECONDS),
        "guests": measure(cornet(), "yams", 1000, SECONDS),
        "INCR": measure(redis(), "incr", 1000, SECONDS),
        "named": measure(cornet(), "yams", 1000, SECONDS, "-n"),
        "ZADD": measure(redis(durable=True), "zadd", 1000, SECONDS),
        "memcached": measure(memcached(), "memcached", 1000, SECONDS),
        "text": measure(cornet(), "yams-text", 1000, SECONDS),
        "mastermind": measure(cornet(), "mastermind", 1000, SECONDS),
    } for _ in range(count)]
    show(rounds, "the floor", "floor", "cpu", "us")
    show(rounds, "guests", "guests", "cpu", "us", ("floor", "INCR"))
    show(rounds, "named players", "named", "cpu", "us", ("floor", "ZADD"))
    for name, label in (("text", "guests, in text mode"), ("mastermind", "guests, at Mastermind"),
                        ("memcached", "memcached"), ("INCR", "Redis INCR"),
                        ("ZADD", "Redis ZADD, appendfsync always")):
        show(rounds, label, name, "cpu", "us", ("floor",))
    show(rounds, "moves a second, guests", "guests", "rate", "")
    show(rounds, "moves a second, named players", "named", "rate", "")


def crowd(count=3):
    """10,000 connections"""
    rounds = [{
        "named": measure(cornet(), "yams", 10000, 10, "-n", "-r", 10000),
        "ZADD": measure(redis(durable=True), "zadd", 10000, 10, "-r", 10000),
        "guest": measure(cornet(), "idle", 10000, 0),
        "memcached": measure(memcached(), "memcached", 10000, 0),
    } for _ in range(count)]
    show(rounds, "p99 at 10,000 moves a second, named players", "named", "p99", "ms", ("ZADD",))
    show(rounds, "p99, Redis ZADD, appendfsync always", "ZADD", "p99", "ms")
    for name, label in (("guest", "an idle guest"), ("named", "a named player in a game"),
                        ("memcached", "memcached"), ("ZADD", "Redis")):
        show(rounds, f"memory, {label}", name, "bytes", "B")


def full(count=3):
    """19,000 named players, a move a second each"""
    rounds = [{"named": measure(cornet(), "yams", 19000, 10, "-n", "-r", 19000)}
              for _ in range(count)]
    show(rounds, "p99", "named", "p99", "ms")
    show(rounds, "CPU a move", "named", "cpu", "us")
    show(rounds, "moves a second", "named", "rate", "")


def stored_round(databases):
    results = {}
    for name, players in (("small", 10000), ("large", 100000)):
        with cornet(database=databases / name) as server:
            start = {"start": server.started_in, "memory": server.memory() / 2**20}
            if name == "large":
                results["top"] = server.load("top", 1000, SECONDS, "-l", players // 1000)
                results["guest"] = server.load("yams", 1000, SECONDS)
            results[name] = {**server.load("yams", 1000, SECONDS, "-l", players // 1000), **start}
    return results


def stored(count=7):
    """100,000 players and a million games (large), against a tenth of that (small)"""
    with servers.scratch() as folder:
        servers.make_database(Path(folder) / "small", 10000)
        servers.make_database(Path(folder) / "large", 100000)
        rounds = [stored_round(Path(folder)) for _ in range(count)]
    show(rounds, "CPU a move", "large", "cpu", "us", ("small",))
    show(rounds, "CPU a top with one's rank, against a move", "top", "cpu", "us",
         ("large", "guest"))
    show(rounds, "start-up", "large", "start", "s", ("small",))
    show(rounds, "memory after start-up", "large", "memory", "MiB", ("small",))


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
    results = {"calm": measure(cornet(), "yams", 1000, SECONDS, "-n", "-r", 1000)}
    with cornet() as server, meanwhile(
            pester(server.port, b"", b"who\n", 500),
            pester(server.port, b"play mastermind-8x9x20\nguess 11223344\n", b"hint\n", 1)):
        results["pestered"] = server.load("yams", 1000, SECONDS, "-n", "-r", 1000)
    web = servers.free_port()
    with cornet(web) as server:
        tournament = server.ctl("tournament", "create", "yams-classic", "games=100",
                                "minutes=60")["id"]
        server.ctl("tournament", "start", tournament)
        with meanwhile(*[project(f"http://127.0.0.1:{web}/api/tournaments/{tournament}")] * 30):
            results["tournament"] = server.load("yams", 300, 10, "-n", "-r", 300, "-j", tournament)
    return results


def rough(count=3):
    """p99 of named players who each make a move a second"""
    rounds = [rough_round() for _ in range(count)]
    show(rounds, "1,000 of them", "calm", "p99", "ms")
    show(rounds, "with one flood and one stream of hints", "pestered", "p99", "ms", ("calm",))
    show(rounds, "300 in a tournament, with 30 projectors", "tournament", "p99", "ms", ("calm",))


def main():
    parts = {part.__name__: part for part in (cpu, crowd, full, stored, rough)}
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
