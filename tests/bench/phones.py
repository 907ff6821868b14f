"""What a move from a browser costs, against the least that a server on evhttp can do.

A phone has two connections: its lines go on one with Chrome's headers, and its poll waits on the
other. The floor, web_floor.c, gets the same requests, and answers with as many bytes of body as
Cornet's replies have on average. It also runs tuned, with the settings of libevent and of glibc's
allocator that Cornet uses.
"""

import contextlib
import resource
from collections.abc import Iterator

import servers
from turns import PACED_TURN_SECONDS, show, take_turns

PHONES = 1000
CROWD_MAX = 7400
TUNING = ("EVENT_EPOLL_USE_CHANGELIST=1", "GLIBC_TUNABLES=glibc.malloc.mxfast=0")


@contextlib.contextmanager
def cornet(count: int, *options: object) -> Iterator[servers.Load]:
    port = servers.free_port()
    with servers.cornet(port) as server:
        server.port = port
        with server.load("yams", count, "-w", *options) as load:
            yield load


@contextlib.contextmanager
def floor(body: int, *environment: str) -> Iterator[servers.Load]:
    command = ("env", *environment, servers.BUILD / "tests/bench/web_floor", "PORT", body)
    with servers.serve(*command) as server, server.load("floor", PHONES, "-w") as load:
        yield load


def phones(count: int = 21) -> None:
    """CPU a move, 1,000 phones; then as many as fit, named, who each make a move a second"""
    with cornet(100) as load:
        body = load.run(0.2)["reply"]
    rounds = take_turns(count, {"floor": floor(body), "guests": cornet(PHONES),
                                "tuned": floor(body, *TUNING), "named": cornet(PHONES, "-n")})
    show(rounds, f"a bare evhttp POST, answered with {body} bytes", "floor", "cpu", "us")
    show(rounds, "the same, tuned", "tuned", "cpu", "us", ("floor",))
    show(rounds, "guests", "guests", "cpu", "us", ("floor", "tuned"))
    show(rounds, "named players", "named", "cpu", "us", ("floor", "tuned"))
    show(rounds, "moves a second, named players", "named", "rate", "")
    show(rounds, "memory, a named phone in a game", "named", "bytes", "B", ("floor",))

    descriptors = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    crowd = min(CROWD_MAX, (descriptors - 64) * 3 // 8)
    rounds = take_turns(count // 3 + 1, {"crowd": cornet(crowd, "-n", "-r", crowd)},
                        PACED_TURN_SECONDS)
    for each in rounds:
        each["crowd"]["busy"] = each["crowd"]["cpu"] * each["crowd"]["rate"] / 1e4
    show(rounds, f"{crowd:,} phones: moves a second", "crowd", "rate", "")
    show(rounds, "p99", "crowd", "p99", "ms")
    show(rounds, "CPU a move", "crowd", "cpu", "us")
    show(rounds, "of one core", "crowd", "busy", "%")
    show(rounds, "memory, each", "crowd", "bytes", "B")
