"""Starting the servers that the benchmark compares, each on 127.0.0.1 with a scratch folder."""

import contextlib
import hashlib
import json
import os
import random
import shutil
import socket
import sqlite3
import subprocess
import tempfile
import time
from pathlib import Path

BUILD = Path.cwd()


class Load:
    def __init__(self, process):
        self.process = process
        self.memory = self.read()

    def read(self):
        line = self.process.stdout.readline()
        if not line:
            raise SystemExit("the load failed")
        return json.loads(line)

    def run(self, seconds):
        if seconds == 0:
            return self.memory
        print(round(seconds * 1000), file=self.process.stdin, flush=True)
        return {**self.memory, **self.read()}


class Running:
    def __init__(self, process, port, folder, started_in):
        self.process, self.port, self.folder, self.started_in = process, port, folder, started_in

    @contextlib.contextmanager
    def load(self, script, connections, *options):
        """Connects a load, which rests between its runs."""
        command = [BUILD / "tests/bench/load", script, self.port, self.process.pid, connections,
                   *options]
        with subprocess.Popen([str(word) for word in command], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, text=True) as process:
            yield Load(process)

    def measure(self, seconds, *load):
        with self.load(*load) as connected:
            return connected.run(seconds)

    def ctl(self, *words):
        return json.loads(subprocess.check_output(
            [BUILD / "cornetctl", "--data", self.folder, "--json", *words]))

    def memory(self):
        pages = Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGESIZE")


def scratch():
    """In the build folder: /tmp may be in memory, where an fsync costs nothing."""
    return tempfile.TemporaryDirectory(dir=BUILD, prefix="bench-")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def serve(*command, database=None):
    """In `command`, PORT and FOLDER stand for the server's own."""
    with scratch() as folder:
        if database is not None:
            shutil.copy(database, Path(folder) / "cornet.db")
            os.sync()
        port = free_port()
        words = [str({"PORT": port, "FOLDER": folder}.get(word, word)) for word in command]
        start = time.monotonic()
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            while True:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                if process.poll() is not None or time.monotonic() - start > 60:
                    raise SystemExit(f"{words[0]} did not start")
                time.sleep(0.002)
            yield Running(process, port, folder, time.monotonic() - start)
        finally:
            process.kill()
            process.wait()


def cornet(http_port="off", database=None, ssh_port="off"):
    return serve(BUILD / "cornetd", "--bind", "127.0.0.1", "--port", "PORT", "--data", "FOLDER",
                 "--http-port", http_port, "--ssh-port", ssh_port,
                 "--max-per-address", 0, "--lang", "en",
                 database=database)


def floor():
    return serve(BUILD / "tests/bench/floor", "PORT")


def redis(durable=False):
    return serve("redis-server", "--bind", "127.0.0.1", "--port", "PORT", "--dir", "FOLDER",
                 "--save", "", "--maxclients", 19000, "--tcp-backlog", 4096,
                 "--appendonly", "yes" if durable else "no", "--appendfsync", "always")


def memcached():
    user = ("-u", "root") if os.geteuid() == 0 else ()
    return serve("memcached", "-l", "127.0.0.1", "-p", "PORT", "-U", 0, "-t", 1, "-c", 19000, *user)


def stored_code(number):
    """As script.c computes it."""
    return "".join(str(int(digit) + 2) for digit in f"{number:012o}")


def make_database(path, players):
    """`players` with ten finished games each, interleaved, all copied from games really played."""
    with cornet() as server:
        server.measure(1, "yams", 100, "-n")
        server.ctl("backup", path)
    chance = random.Random(1)
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        played = db.execute("SELECT seed, moves, score FROM games WHERE ended_at").fetchall()
        for table in ("players", "games", "move_log", "tallies"):
            db.execute(f"DELETE FROM {table}")
        numbers = range(1, players + 1)
        db.executemany(
            "INSERT INTO players (id, name, code_hash, lang, color, ascii, banned, last_rules,"
            " bot_last_rules, games, played_at)"
            " VALUES (?, ?, ?, 'en', 0, 0, 0, 'yams-classic', 'mastermind', 10, 1)",
            ((n, f"Player-{n}", hashlib.sha256(stored_code(n).encode()).digest()) for n in numbers))
        games = [(n, *chance.choice(played)) for _ in range(10) for n in numbers]
        db.executemany(
            "INSERT INTO games (player, seed, moves, score, ended_at, bot, rules, deal, status,"
            " ranked, stamp) VALUES (?, ?, ?, ?, ?5, 0, 'yams-classic', '', 'finished', 1, ?5)",
            ((*game, order) for order, game in enumerate(games, 1)))
        db.execute(
            "INSERT INTO tallies SELECT player, 0, rules, group_concat(score, ' ') || ' ',"
            " max(score), max(ended_at), max(ended_at), '[]', 5000 + player % 4000, 10,"
            " max(ended_at), 0 FROM games GROUP BY player")
