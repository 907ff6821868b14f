#!/usr/bin/env python3
"""Starts a scratch server on this machine, and a simulated class: a tournament, a cup and a table.

`contrib/dev demo` builds the server and runs this. Nothing is kept afterwards.
"""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import json
import random
import re
import signal
import sys
import tempfile
from collections.abc import AsyncIterator
from typing import Any

Reply = dict[str, Any]

NAMES = """Zoé Malik Inès Hugo Mei Théo Amara Léa Jonas Yasmine Noé Priya
    Camille Diego Anaïs Kofi Louise Sacha Nour Émile Linh Oscar Maëlle Tariq""".split()
GAMES = 8
ARRIVAL_SECONDS = 30
PLAY_SECONDS = 180
FROZEN_SECONDS = 55
FRIENDS = ("Ada", "Basile", "Chloé")
RIVALS = "Aïcha Bruno Carmen Dario Elif Farid Gaëlle Hiro".split()
BREAK_SECONDS = 10


class DemoError(Exception):
    """Why the demonstration cannot go on."""


class Link:
    """A connection in JSON mode, to the game port or to the admin socket."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader = reader
        self.writer = writer

    async def ask(self, line: str) -> Reply:
        """The reply to a line. The greeting and the events are skipped."""
        self.writer.write(line.encode() + b"\n")
        while received := await self.reader.readline():
            if received.startswith(b"{"):
                reply: Reply = json.loads(received)
                if reply["type"] != "event":
                    return reply
        raise DemoError("the server has stopped")

    async def do(self, line: str) -> Reply:
        """The reply to a line that has no reason to be refused."""
        reply = await self.ask(line)
        if reply["type"] == "error":
            raise DemoError(f"{line}: {reply['message']}")
        return reply


def hasty_move(game: Reply) -> str:
    """What a beginner does: keep the commonest face, then take the box that pays most."""
    dice, boxes = game["dice"], game["open"]
    box = max(boxes, key=boxes.get)
    face = max(dice, key=lambda face: (dice.count(face), face))
    if game["rerolls"] == 0 or dice.count(face) == len(dice) or boxes[box] > 30:
        return f"score {box}"
    return f"keep {str(face) * dice.count(face)}"


class Student:
    """A player with a pace and a talent of their own."""

    def __init__(self, link: Link, speed: float) -> None:
        self.link = link
        self.pace = random.uniform(1.1, 1.55) / speed
        self.talent = random.random()

    async def warm_up(self) -> None:
        """Plays a ranked game, so that the boards have something to show."""
        game = await self.link.do("play yams")
        while game["status"] == "playing":
            game = await self.link.do(hasty_move(game))

    async def choose(self, game: Reply) -> str:
        """Talent is the chance of finding the best move, which the coach supplies."""
        if random.random() < self.talent:
            hint = await self.link.ask("hint")
            if hint["type"] == "hint":
                return str(hint["move"])
        return hasty_move(game)

    async def compete(self) -> None:
        """Plays the tournament's games, until the last one or the first refusal: time is up."""
        for _ in range(GAMES):
            game = await self.link.ask("play")
            while game.get("status") == "playing":
                await asyncio.sleep(self.pace * random.uniform(0.4, 1.6))
                game = await self.link.ask(await self.choose(game))
            if game["type"] == "error":
                return


class Lesson:
    """One tournament, from the arrivals to the podium, beside a cup and a table of friends."""

    def __init__(self, port: int, speed: float, links: contextlib.ExitStack) -> None:
        self.port = port
        self.speed = speed
        self.links = links

    async def wait(self, seconds: float) -> None:
        await asyncio.sleep(seconds / self.speed)

    async def greet(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> Link:
        self.links.callback(writer.close)
        link = Link(reader, writer)
        await link.do("mode json")
        return link

    async def connect(self, name: str) -> Link:
        link = await self.greet(*await asyncio.open_connection("127.0.0.1", self.port))
        # A visitor may have taken the name.
        if (await link.ask(f"name {name}"))["type"] == "error":
            await link.do(f"name {name}-{random.randrange(100, 1000)}")
        return link

    async def seat_friends(self, web: str) -> list[Link]:
        host, *guests = friends = [await self.connect(name) for name in FRIENDS]
        table = (await host.do(f"table yams-classic seats={len(friends)}"))["id"]
        for guest in guests:
            await guest.do(f"join {table}")
        say(f"A table:        {web}/#watch={table}\n"
            f"            or  nc 127.0.0.1 {self.port}, then: watch {table}")
        return friends

    async def take_turns(self, player: Link) -> None:
        while (table := await player.ask("table")).get("state") == "running":
            await self.wait(random.uniform(1, 2))
            seat = table["seats"][table["you"]]
            if seat["name"] in table["waiting_for"]:
                await player.ask(hasty_move(seat["game"]))

    async def play_at_table(self, friend: Link) -> None:
        await self.take_turns(friend)
        await friend.ask("chat Well played!")

    async def play_in_cup(self, rival: Link) -> None:
        while (await rival.do("standings"))["state"] != "ended":
            await self.take_turns(rival)
            await self.wait(1)

    async def hold_cup(self, web: str) -> None:
        owner, *guests = rivals = [await self.connect(name) for name in RIVALS]
        pause = round(BREAK_SECONDS / self.speed)
        cup = (await owner.do(f"cup yams pairing=knockout break={pause}"))["id"]
        for guest in guests:
            await guest.do(f"join {cup}")
        await owner.do("start")
        say(f"A cup:          {web}/t/{cup}")
        await asyncio.gather(*map(self.play_in_cup, rivals))
        say("The cup has its winner.")

    async def admit(self, name: str, tournament: str) -> Student:
        await self.wait(ARRIVAL_SECONDS / len(NAMES))
        link = await self.connect(name)
        student = Student(link, self.speed)
        await student.warm_up()
        await link.do(f"join {tournament}")
        return student

    async def referee(self, admin: Link, tournament: str) -> None:
        await self.wait(PLAY_SECONDS - FROZEN_SECONDS)
        await admin.ask(f"tournament freeze {tournament}")
        say("The standings are frozen.")
        while (await admin.do(f"tournament show {tournament}"))["state"] != "ended":
            await self.wait(1)

    async def run(self, data: str, web: str) -> None:
        friends = await self.seat_friends(web)
        await asyncio.gather(self.teach(data, web), self.hold_cup(web),
                             *map(self.play_at_table, friends))
        say("The table has ended too. Ctrl-C stops the server and erases its data.")

    async def teach(self, data: str, web: str) -> None:
        admin = await self.greet(*await asyncio.open_unix_connection(f"{data}/admin.sock"))
        created = await admin.do(
            f"tournament create yams games={GAMES} minutes={PLAY_SECONDS / 60 / self.speed:.3f}"
            ' coach=on title="Info 111"')
        tournament = created["id"]
        say(f"The projector:  {web}/t/{tournament}\n"
            f"The boards:     {web}/board\n"
            f"To join in:     {web}/#join={tournament}\n"
            f"            or  nc 127.0.0.1 {self.port}, then: name YOU, join {tournament}\n\n"
            f"The class is arriving. Play starts in {ARRIVAL_SECONDS / self.speed:.0f} s.")
        students = [await self.admit(name, tournament) for name in NAMES]
        await admin.do(f"tournament start {tournament}")
        say("The tournament has started.")
        await asyncio.gather(self.referee(admin, tournament),
                             *(student.compete() for student in students))
        say("The podium is up.")


def say(text: str) -> None:
    print(text, flush=True)


@contextlib.asynccontextmanager
async def scratch_server(cornetd: str, data: str) -> AsyncIterator[asyncio.subprocess.Process]:
    """A server out of reach of Ctrl-C, so that it outlasts the students."""
    with open(f"{data}/log", "wb") as log:
        server = await asyncio.create_subprocess_exec(
            cornetd, "--bind", "127.0.0.1", "--port", "0", "--http-port", "0", "--data", data,
            stdout=asyncio.subprocess.PIPE, stderr=log, start_new_session=True)
    try:
        yield server
    finally:
        if server.returncode is None:
            server.terminate()
        await server.wait()


async def read_ports(server: asyncio.subprocess.Process, data: str) -> tuple[int, int]:
    """The game port and the web port, once they are open."""
    assert server.stdout is not None
    async for line in server.stdout:
        if ready := re.match(rb"ready port=(\d+) http=(\d+)", line):
            return int(ready[1]), int(ready[2])
    with open(f"{data}/log", encoding="utf-8") as log:
        raise DemoError(f"the server did not start\n{log.read()}")


async def demonstrate(cornetd: str, speed: float) -> None:
    task = asyncio.current_task()
    assert task is not None
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    with tempfile.TemporaryDirectory(prefix="cornet-demo-") as data:
        async with scratch_server(cornetd, data) as server:
            port, http_port = await read_ports(server, data)
            with contextlib.ExitStack() as links:
                await Lesson(port, speed, links).run(data, f"http://127.0.0.1:{http_port}")
                await server.wait()


def main() -> None:
    parser = argparse.ArgumentParser(prog="contrib/dev demo", description=__doc__.splitlines()[0])
    parser.add_argument("--cornetd", default="cornetd", help="the server to run")
    parser.add_argument("--speed", type=float, default=1, help="how many times faster, up to 60")
    options = parser.parse_args()
    if not 0.1 <= options.speed <= 60:
        parser.error("--speed goes from 0.1 to 60")
    try:
        asyncio.run(demonstrate(options.cornetd, options.speed))
    except asyncio.CancelledError:
        say("\nStopped. Nothing was kept.")
    except (DemoError, OSError) as error:
        sys.exit(f"demo: {error}")


if __name__ == "__main__":
    main()
