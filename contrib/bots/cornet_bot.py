#!/usr/bin/env python3
"""Lets a program that reads and prints lines play on a Cornet server, or checks its exercise.

It is one file, for students to download, and needs only Python 3.9. See doc/bots.md, or --help.
"""

from __future__ import annotations

import argparse
import contextlib
import io
import itertools
import json
import locale
import os
import queue
import random
import select
import signal
import socket
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple, NoReturn, TypeVar
from urllib.parse import urlsplit

Reply = dict[str, Any]
T = TypeVar("T")

SERVER_SILENCE = 30  # seconds without a reply before the link counts as lost
SERVER_ABSENCE = 600  # seconds of trying to get it back
AFTERTHOUGHT = 0.1  # seconds of waiting for a second line, where no later question would reveal it
COMPILATION = 30  # seconds more for the first answer of `java FILE.java`
ANSWER_MAX = 300  # characters read of a line
RIGHT_ANSWER_MAX = 3  # characters in a right answer to a check, so that a batch fits in a line
BATCH = 250  # checks sent at once: few enough for their replies to fit in the socket's buffers
PASSING_ERRORS = ("storage", "busy", "not_running", "not_your_turn", "too_late")
ILLEGAL_ERRORS = ("bad_dice", "no_reroll", "box_filled", "joker_forced")
NONSENSE_ERRORS = ("bad_guess", "bad_box", "bad_argument", "unknown_command", "line_too_long")

french = False


def tr(english: str, in_french: str) -> str:
    return in_french if french else english


def decimal(value: float) -> str:
    return f"{value:.2f}".replace(".", tr(".", ","))


def words(*items: object) -> str:
    return " ".join(map(str, items))


class Stop(Exception):
    """Ends the run. Its arguments are the lines of the explanation."""


class Later(Exception):
    """The server cannot go on just now, for the reason given."""


def wrong_code() -> Stop:
    return Stop(tr("The code after --code is wrong. Your teacher can replace a lost one.",
                   "Le code après --code est faux. Votre enseignant peut le remplacer."))


class Screen:
    """Standard output, where a terminal's last line may be a counter that is rewritten."""

    def __init__(self, verbose: bool) -> None:
        self.verbose = verbose
        self.counter = self.last = ""

    def clear(self) -> None:
        if self.counter:
            print(" " * len(self.counter), end="\r", flush=True)
        self.counter = ""

    def say(self, text: str) -> None:
        """A reason for waiting comes every second, so repeats are dropped."""
        if text != self.last:
            self.clear()
            print(text, flush=True)
        self.last = text

    def trace(self, text: str) -> None:
        if self.verbose:
            self.say(text)

    def progress(self, label: str, done: int, total: int) -> None:
        text = f"{label} {done}/{total}"
        self.last = ""
        if sys.stdout.isatty() and not self.verbose:
            print(text.ljust(len(self.counter)), end="\r", flush=True)
            self.counter = text
        elif done * 10 // total > (done - 1) * 10 // total:
            self.say(text)


def with_our_python(command: list[str]) -> list[str]:
    """Windows cannot start a .py, and its `python3` may only open a shop."""
    if command[0].lower().endswith(".py") and os.path.isfile(command[0]):
        return [sys.executable, *command]
    if command[0] == "python3" and any(item.lower().endswith(".py") for item in command):
        return [sys.executable, *command[1:]]
    return command


def legible(line: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in words(*line.split()))


class Program:
    """The student's program. Threads talk to it, since Windows has no timeouts on pipes."""

    def __init__(self, command: list[str], timeout: float, screen: Screen) -> None:
        self.timeout, self.screen = timeout, screen
        self.sent = self.received = ""
        self.questions: queue.Queue[str] = queue.Queue()
        self.lines: queue.Queue[str] = queue.Queue(maxsize=2)  # an answer, and one too many
        self.start_up = COMPILATION if any(item.endswith(".java") for item in command) else 0
        try:
            self.process = subprocess.Popen(with_our_python(command), stdin=subprocess.PIPE,
                                            stdout=subprocess.PIPE, start_new_session=True)
        except OSError as error:
            raise Stop(
                tr(f"Your program did not start: {command[0]} ({error.strerror}).",
                   f"Votre programme n'a pas démarré : {command[0]} ({error.strerror})."),
                tr("Write after -- the command that runs it, such as:",
                   "Écrivez après -- la commande qui le lance, par exemple :"),
                "  -- yams_bot.py      -- java YamsBot.java      -- ./yams_bot",
                tr("Check that the file is in this folder. Java needs a JDK; compile C++ first.",
                   "Le fichier est-il dans ce dossier ? Java demande un JDK ; le C++ se compile.")
            ) from error
        for task in (self.speak, self.listen):
            threading.Thread(target=task, daemon=True).start()

    def speak(self) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError):  # if it has ended, its last words still matter
            while True:
                os.write(self.process.stdin.fileno(), f"{self.questions.get()}\n".encode())

    def listen(self) -> None:
        """Queues the start of each line that is not blank, then "" for ever."""
        assert self.process.stdout
        source = io.TextIOWrapper(self.process.stdout, "utf-8-sig", "replace", newline="\n")
        answered = False
        while piece := source.readline(ANSWER_MAX):
            if piece.strip() and not answered:
                self.lines.put(legible(piece))
                answered = True
            if piece.endswith("\n"):
                answered = False
        while True:
            self.lines.put("")

    def next_line(self, seconds: float) -> str:
        """Waits in short steps: a signal, or Ctrl-C on Windows, may not cut a wait short."""
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0.2:
            with contextlib.suppress(queue.Empty):
                return self.lines.get(timeout=0.2)
        return self.lines.get(timeout=max(left, 0))

    def ask(self, question: str) -> str:
        first = not self.sent
        if not first:
            self.expect_silence(0)
        self.sent, self.received = question, ""
        self.screen.trace(f"> {question}")
        self.questions.put(question)
        patience = self.timeout + (self.start_up if first else 0)
        try:
            self.received = self.next_line(patience)
            if not self.received:
                self.blame_end(self.process.wait(patience))
        except (queue.Empty, subprocess.TimeoutExpired):
            self.blame_silence(patience)
        self.screen.trace(f"< {self.received}")
        if first:
            self.expect_silence(AFTERTHOUGHT)
        return self.received

    def expect_silence(self, seconds: float) -> None:
        """A line too many would pass for the next answer, and put every later one out of step."""
        with contextlib.suppress(queue.Empty):
            if self.received and (line := self.lines.get(timeout=seconds)):
                raise Stop(tr("Your program printed two lines for one question.",
                              "Votre programme a affiché deux lignes pour une seule question."),
                           *self.dialogue(), tr("  then, unasked: ", "  puis, en trop : ") + line,
                           self.where_to_print())

    def dialogue(self) -> tuple[str, str]:
        received = self.received or tr("(nothing)", "(rien)")
        return (tr("  line sent:     ", "  ligne envoyée : ") + self.sent,
                tr("  line received: ", "  ligne reçue :   ") + received)

    @staticmethod
    def where_to_print() -> str:
        return tr("Print all but the answer on standard error (cerr, System.err, sys.stderr).",
                  "Hormis la réponse, écrivez sur la sortie d'erreur (cerr, System.err, "
                  "sys.stderr).")

    def blame(self, fault: str, *advice: str) -> NoReturn:
        self.expect_silence(AFTERTHOUGHT)  # what looks like a bad answer may be a line too many
        raise Stop(fault, *self.dialogue(), *advice)

    def blame_silence(self, seconds: float) -> NoReturn:
        self.blame(
            tr(f"Your program did not answer within {seconds:g} s.",
               f"Votre programme n'a pas répondu en {seconds:g} s."),
            tr("End each answer with a newline, and flush the output:",
               "Terminez chaque réponse par un saut de ligne, et videz le tampon (flush) :"),
            "  cout << endl;      System.out.println();      print(..., flush=True)",
            tr("Or it may loop forever, or wait for more words than the line holds.",
               "Sinon, il boucle peut-être, ou attend plus de mots que la ligne n'en contient."),
            tr("If it only needs more time, add --timeout 30.",
               "S'il lui faut seulement plus de temps, ajoutez --timeout 30."))

    def blame_end(self, status: int) -> NoReturn:
        if status == 0:
            self.blame(tr("Your program ended without answering.",
                          "Votre programme s'est terminé sans répondre."),
                       tr("It is started only once: it must read and answer in a loop.",
                          "Il n'est lancé qu'une fois : il doit lire et répondre dans une boucle."))
        self.blame(tr(f"Your program crashed (status {status}). Read any message above.",
                      f"Votre programme a planté (code {status}). Lisez son éventuel message."),
                   tr("Run it alone, to check that it is compiled and starts, then type the line\n"
                      "sent. An index outside an array is a common cause.",
                      "Lancez-le seul, pour vérifier qu'il est compilé et qu'il démarre, puis\n"
                      "tapez la ligne envoyée. Un indice hors d'un tableau est souvent en cause."))

    def blame_nonsense(self, example: str) -> NoReturn:
        self.blame(tr("Your program's answer was not understood.",
                      "La réponse de votre programme n'a pas été comprise."),
                   tr(f"An answer is one line, such as: {example}",
                      f"Une réponse tient sur une ligne, par exemple : {example}"),
                   self.where_to_print())

    def stop(self) -> None:
        """Ends what it has started too: the command may be a script around the real program."""
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(self.process.pid)],
                               capture_output=True)
            else:
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()


class Link:
    """The connection to the server, in JSON mode. Losing it raises OSError."""

    def __init__(self, address: tuple[str, int], screen: Screen) -> None:
        self.address, self.screen = address, screen
        self.code = ""  # if set, every new connection logs in as that player's bot
        try:
            self.connect()
        except (OSError, UnicodeError) as error:
            where = f"{address[0]}:{address[1]}"
            raise Stop(tr(f"No Cornet server answers at {where} ({error}).",
                          f"Aucun serveur Cornet ne répond à l'adresse {where} ({error})."),
                       tr("Check --server: it takes the game port, and not the web page's.",
                          "Vérifiez --server : il faut le port de jeu, pas celui de la page web.")
                       ) from error

    def connect(self) -> None:
        self.socket = socket.create_connection(self.address, SERVER_SILENCE)
        self.unread = b""
        self.seated = False
        self.send(["mode json"])
        while self.receive().get("type") != "hello":
            pass
        self.ask(tr("lang en", "lang fr"))

    def send(self, lines: Iterable[str]) -> None:
        self.socket.sendall("".join(f"{line}\n" for line in lines).encode(errors="replace"))

    def receive(self) -> Reply:
        """The next reply or event. A line of text gets the type "text"."""
        while b"\n" not in self.unread:
            data = self.socket.recv(65536)
            if not data:
                raise ConnectionError(tr("connection closed", "connexion fermée"))
            self.unread += data
        line, _, self.unread = self.unread.partition(b"\n")
        message: Reply = json.loads(line) if line.startswith(b"{") else {"type": "text"}
        if message.get("event") == "replaced":
            raise Stop(tr("Another runner has logged in with your code, so this one stops.",
                          "Un autre lanceur s'est connecté avec votre code : celui-ci s'arrête."))
        if message.get("event") == "kicked":
            raise Stop(message["message"])
        if message.get("event") == "notice":
            self.screen.say(message["message"])
        return message

    def reply(self, *expected_errors: str) -> Reply:
        while (reply := self.receive())["type"] == "event":
            pass
        if reply["type"] != "error" or reply["code"] in expected_errors:
            return reply
        raise (Later if reply["code"] in PASSING_ERRORS else Stop)(reply["message"])

    def ask(self, line: str, *expected_errors: str) -> Reply:
        self.send([line])
        return self.reply(*expected_errors)

    def wait(self) -> None:
        """Lets a second pass, unless an event, such as a start or a rival's move, comes first."""
        if self.unread or select.select([self.socket], [], [], 1)[0]:
            self.receive()

    def log_in(self) -> None:
        if self.ask(f"login {self.code} as=bot", "bad_code")["type"] == "error":
            raise wrong_code()
        self.seated = True

    def persist(self, task: Callable[[], T]) -> T:
        """Runs a task again until it gets through. The task must start by finding out where
        things stand, since a request whose reply was lost may or may not have been obeyed."""
        while True:
            try:
                try:
                    if self.code and not self.seated:
                        self.log_in()
                    return task()
                except Later as reason:
                    self.screen.say(f"{reason} " + tr("Waiting...", "En attente..."))
                    self.wait()
            except OSError:
                self.reconnect()

    def reconnect(self) -> None:
        self.screen.say(tr("The link is lost. Reconnecting...", "Liaison perdue. Reconnexion..."))
        deadline = time.monotonic() + SERVER_ABSENCE
        while time.monotonic() < deadline:
            self.socket.close()
            time.sleep(random.uniform(0.2, 1))  # so that a class does not come back all at once
            with contextlib.suppress(OSError):
                self.connect()
                return self.screen.say(tr("Connected again.", "Liaison rétablie."))
        raise Stop(tr("The server has not come back. Your game will wait for your next run.",
                      "Le serveur n'est pas revenu. Votre partie attendra le prochain lancement."))


def position(game: Reply) -> list[object]:
    """What a move, the program's or a clock's, would change."""
    return [game.get(field) for field in ("id", "dice", "open", "guesses")]


class Bot:
    """Plays games with the program's moves."""

    def __init__(self, link: Link, program: Program, raw: bool) -> None:
        self.link, self.program, self.screen, self.raw = link, program, link.screen, raw
        self.scores: list[int] = []
        self.unfinished: int | None = None  # the id of a game whose end has not been seen

    def take_name(self, name: str) -> None:
        player = self.link.persist(lambda: self.link.ask(f"name {name}", "name_taken"))
        if player["type"] == "error":
            raise Stop(tr(f"The name {name} is taken. If it is yours, use --code and your code.",
                          f"Le pseudo {name} est pris. Si c'est le vôtre, utilisez --code."))
        code = self.link.code = player["code"]
        self.screen.say(tr(f"Write down your code. Next time, replace --name with: --code {code}",
                           f"Notez votre code. Désormais, remplacez --name par : --code {code}"))

    def decide(self, game: Reply) -> tuple[str, str]:
        """The command that the program chooses, and an example of a good answer."""
        if game["family"] == "mastermind":
            past = (words(*g["code"], g["exact"], g["misplaced"]) for g in game["guesses"])
            line = words("mastermind", game["pegs"], game["colors"], len(game["guesses"]), *past)
            verb, example = "guess", words(*"11221122"[:game["pegs"]])
        else:
            line = words("yams", *game["dice"], game["rerolls"], len(game["open"]), *game["open"])
            verb, example = "score", next(iter(game["open"]))
        if self.raw:
            return self.program.ask(json.dumps(game)), f"{verb} {example}"
        answer = self.program.ask(line)
        if answer.lower().startswith((verb, "reroll", "relance", "keep", "garde")):
            return answer, example
        return f"{verb} {answer}", example

    def move(self, game: Reply) -> Reply:
        command, example = self.decide(game)
        if game.get("table") and position(self.link.ask("show", "no_game")) != position(game):
            raise Later(tr("The table has gone on without your program's answer.",
                           "La table a continué sans la réponse de votre programme."))
        after = self.link.ask(command, "no_game", *ILLEGAL_ERRORS, *NONSENSE_ERRORS)
        if after["type"] == "game" and after["id"] == game["id"] and after != game:
            return after
        error = after.get("code")
        if error == "no_game" and self.link.ask("show", "no_game").get("id") != game["id"]:
            raise Later(tr("The game was cut short.", "La partie a été interrompue."))
        if error in ILLEGAL_ERRORS or error == "bad_guess" and self.program.received[0].isdigit():
            self.program.blame(tr("Your program played an illegal move.",
                                  "Votre programme a joué un coup interdit."), after["message"])
        self.program.blame_nonsense(example)

    def finish(self, game: Reply) -> None:
        self.unfinished = game["id"]
        while game["status"] == "playing":
            game = self.move(game)
        self.unfinished = None
        self.scores.append(game["score"])
        self.screen.trace(f"= {game['score']}")

    def catch_up(self) -> None:
        """Counts a game that ended unseen: time ran out, or its last reply was lost."""
        if self.unfinished is not None:
            for row in self.link.ask("history")["rows"]:
                if row["id"] == self.unfinished:
                    self.unfinished = None
                    self.scores.append(row["score"])

    def play_alone(self, rules: str, count: int) -> None:
        self.catch_up()
        while len(self.scores) < count:
            game = self.link.ask(f"play {rules}", "game_in_progress", "not_allowed")
            if game.get("code") == "game_in_progress":
                game = self.link.ask("show")
                if game["id"] != self.unfinished:
                    self.screen.say(tr(f"A game of {game['rules']} was left waiting.",
                                       f"Une partie de {game['rules']} était restée en cours."))
            if table := game.get("table"):
                raise Stop(tr(f"Your program sits at a table. Replace --rules with --join {table}",
                              f"Votre programme est à table. Remplacez --rules par --join {table}"))
            if game["type"] == "error" or game["tournament"]:
                running = self.link.ask("standings")["id"]
                raise Stop(tr(f"Your tournament has started. Replace --rules with --join {running}",
                              f"Votre tournoi a commencé. Remplacez --rules par --join {running}"))
            if game["rules"] == rules:
                self.finish(game)
                self.screen.progress(tr("Games", "Parties"), len(self.scores), count)
            else:
                self.screen.say(tr("It is resigned.", "Elle est abandonnée."))
                self.link.ask("resign")

    def play_tournament(self, key: str) -> Reply:
        """Returns the standings. They are read before each game, since `play` would start an
        ordinary one once the tournament has no more to give."""
        self.catch_up()
        while (tournament := self.link.ask(f"standings {key}"))["state"] != "ended":
            if tournament["entrants"] != "bots":
                raise Stop(tr("This tournament is for people, and not for their programs.",
                              "Ce tournoi est réservé aux humains : un programme n'y joue pas."))
            if not tournament["seated"]:
                tournament = self.link.ask(f"join {key}")
            if tournament.get("out", tournament["games_left"] == 0):
                break
            if tournament["state"] == "open":
                raise Later(tr("You are in. The tournament has not started.",
                               "Inscription faite. Le tournoi n'a pas commencé."))
            if tournament["state"] == "paused":
                raise Later(tr("The tournament is paused.", "Le tournoi est en pause."))
            if "pairing" in tournament:
                self.play_matches(tournament["id"])
                continue
            game = self.link.ask(f"play tournament={key}", "game_in_progress")
            if game["type"] == "error":
                game = self.link.ask("show", "no_game")
            if game.get("tournament") == tournament["id"]:
                self.finish(game)
                self.screen.progress(tr("Games", "Parties"), game["number"], game["games"])
        return tournament

    def own_table(self) -> Reply:
        """Empty if the program has no seat."""
        self.link.send(["table"])
        while (table := self.link.receive())["type"] == "event":
            pass
        return table if table.get("you") is not None else {}

    def sit(self, key: str) -> Reply:
        table = self.own_table()
        return table if table.get("id") == key.upper() else self.link.ask(f"join {key}")

    def play_matches(self, cup: str) -> None:
        """Plays for as long as the cup seats the program."""
        while (table := self.own_table()).get("cup") == cup and table["state"] != "ended":
            self.play_turn(table)
        self.link.wait()

    def choose_secret(self, rules: str) -> None:
        """A program only knows how to guess, so its rival's code is drawn for it."""
        size = self.link.ask(f"rules {rules}")["rows"][0]
        digits = random.choices("123456789"[:size["colors"]], k=size["pegs"])
        self.link.ask(words("secret", *digits))

    def play_turn(self, table: Reply) -> None:
        """Makes a move, or waits a little."""
        seat = table["seats"][table["you"]]
        self.screen.say(tr("At the table: ", "À la table : ")
                        + ", ".join(each["name"] for each in table["seats"]))
        if table["adjourned"] or seat["name"] not in table["waiting_for"]:
            self.link.wait()
        elif seat["game"] is None:
            self.choose_secret(table["rules"])
        elif (game := self.link.ask("show", "no_game")).get("table") == table["id"]:
            self.move(game)

    def play_table(self, key: str) -> Reply:
        """Returns the table, once it has ended."""
        while (table := self.sit(key))["state"] != "ended":
            if table["state"] == "open":
                raise Later(tr("Your program is seated. The table has not started.",
                               "Votre programme est à table. La partie n'a pas commencé."))
            self.play_turn(table)
        return table

    def run_table(self, key: str) -> None:
        table = self.link.persist(lambda: self.play_table(key))
        self.program.expect_silence(AFTERTHOUGHT)
        if table["closed"]:
            raise Stop(tr("The table was closed before the end of a game.",
                          "La table a été fermée avant la fin d'une partie."))
        for seat in sorted(table["seats"], key=lambda seat: int(seat["rank"])):
            self.screen.say(f"{seat['rank']}. {seat['name']:26}{seat['score']:5}")
        if table["seats"][table["you"]]["game"]["status"] == "resigned":
            raise Stop(tr("Your program's game was resigned before its end.",
                          "La partie de votre programme a été abandonnée avant la fin."))

    def report(self, rules: str, table: Reply) -> None:
        """`table` is a board or the standings."""
        self.program.expect_silence(AFTERTHOUGHT)
        if count := len(self.scores):
            mean = decimal(statistics.mean(self.scores))
            if count > 1:
                margin = 1.96 * statistics.stdev(self.scores) / count ** 0.5
                mean += f" +/- {decimal(margin)} " + tr("(95% confidence)", "(confiance à 95 %)")
            self.screen.say(tr(f"Games played: {count}\nMean score:   {mean}",
                               f"Parties jouées : {count}\nScore moyen :    {mean}"))
        par = self.link.persist(lambda: self.link.ask(f"par {rules}"))
        self.screen.say(tr("Perfect play: ", "Jeu parfait :    ") + decimal(par["expected"])
                        + ("" if par["optimal"] else tr(" (an estimate)", " (estimation)")))
        if table["you"]:
            rank, players = table["you"]["rank"], table["players"]
            self.screen.say(
                tr(f"Rank:         {rank} of {players}", f"Rang :           {rank} sur {players}")
                + ("" if table.get("state") == "ended" else tr(", for now", ", pour l'instant")))

    def run_alone(self, rules: str, count: int) -> None:
        self.link.persist(lambda: self.play_alone(rules, count))
        self.report(rules, self.link.persist(lambda: self.link.ask(f"top {rules} total bots")))

    def run_tournament(self, key: str) -> None:
        end = self.link.persist(lambda: self.play_tournament(key))
        for match in end.get("matches", []):
            if end["you"] and end["you"]["name"] in match["names"]:
                self.screen.say(f"{match['round']}. " + ", ".join(
                    words(name, *match["scores"][side:side + 1])
                    + tr(" (wins)", " (gagne)") * (name == match["winner"])
                    for side, name in enumerate(match["names"])))
        self.report(end["rules"], end)
        # Until time is up the standings may be frozen, and count too few games.
        closed = end["state"] == "ended" or end["seconds_left"] == 0
        if closed and "pairing" not in end and (not end["you"]
                                                or end["you"]["games"] < end["games"]):
            raise Stop(tr("The tournament ended before all your games were played.",
                          "Le tournoi s'est terminé avant la fin de vos parties."))


class Case(NamedTuple):
    """A question for the program, and the request that gets its right answer from the server."""

    question: str
    request: str
    box: str = ""


def compare_case(digits: str) -> Case:
    return Case(words("compare", 4, *digits), f"check mastermind {digits[:4]} {digits[4:]}")


def points_case(dice: str, box: str) -> Case:
    return Case(words("points", *dice, box), f"check yams {dice}", box)


def compare_series() -> Iterator[tuple[str, list[Case]]]:
    yield tr("Examples", "Exemples"), [compare_case(digits) for digits in (
        "12134516", "12134562", "12134512", "12134156", "12134151", "42135243")]
    # Every pair of codes but for a renaming of the colors, then some with any colors.
    pairs = ["1"]
    for _ in range(7):
        pairs = [p + digit for p in pairs for digit in "123456"[:int(max(p)) + 1]]
    draw = random.Random(0)
    pairs += ["".join(draw.choices("123456", k=8)) for _ in range(889)]
    pairs.sort(key=lambda pair: (len(set(pair)), sorted(pair, reverse=True), pair))
    yield tr("Pairs of codes", "Paires de combinaisons"), [compare_case(pair) for pair in pairs]


def points_series() -> Iterator[tuple[str, list[Case]]]:
    yield tr("Examples", "Exemples"), [
        *(points_case(dice, "brelan") for dice in ("25355", "44411", "11445", "11115")),
        *(points_case(dice, "yams") for dice in ("44444", "11111", "44445", "21111"))]
    rolls = sorted(itertools.product("123456", repeat=5),
                   key=lambda roll: (list(roll) != sorted(roll), sum(map(int, roll))))
    for box in ("brelan", "yams", "carre", "full"):  # the last two are optional in the exercise
        yield box, [points_case("".join(roll), box) for roll in rolls]


def numbers(answer: str) -> list[int]:
    """None at all, if the answer holds anything else."""
    parts = answer.split()
    return list(map(int, parts)) if all(n.removeprefix("-").isdecimal() for n in parts) else []


def advice(question: str) -> Iterator[str]:
    function, *given = question.split()
    if function == "compare":
        secret, guess = "".join(given[1:5]), "".join(given[5:])
        yield tr(f"The secret is {secret} and the guess {guess}. Count the exact digits, then\n"
                 "the misplaced ones. Digits may repeat, but a position of either code\n"
                 "that has been matched cannot be matched again.",
                 f"Le secret est {secret} et l'essai {guess}. Comptez les chiffres bien placés,\n"
                 "puis les mal placés. Un chiffre peut se répéter, mais une position déjà\n"
                 "comptée, dans le secret comme dans l'essai, ne se recompte pas.")
        return
    *dice, box = given
    yield {"brelan": tr("brelan: 3 or more alike score 10 + those 3 dice.",
                        "brelan : au moins 3 dés identiques valent 10 + ces 3 dés."),
           "carre": tr("carre: 4 or more alike score 30 + those 4 dice.",
                       "carre : au moins 4 dés identiques valent 30 + ces 4 dés."),
           "full": tr("full: 3 of one face and 2 of another score 20 + all 5 dice.",
                      "full : 3 dés d'une face et 2 d'une autre valent 20 + les 5 dés."),
           "yams": tr("yams: 5 alike score 60 + all 5 dice.",
                      "yams : 5 dés identiques valent 60 + les 5 dés.")}[box]
    if dice != sorted(dice):
        yield tr("The dice are not sorted: their order must not matter.",
                 "Les dés ne sont pas triés : leur ordre ne doit rien changer.")


def blame_answer(program: Program, right: list[int]) -> NoReturn:
    if len(numbers(program.received)) != len(right):
        program.blame_nonsense(words(*right))
    program.blame(tr("Your function gave a wrong answer.",
                     "Votre fonction a donné une réponse fausse."),
                  tr("  right answer:  ", "  bonne réponse : ") + words(*right),
                  *advice(program.sent))


def all_right(label: str, count: int) -> str:
    return tr(f"{label}: all {count} answers are right.",
              f"{label} : les {count} réponses sont justes.")


class Checker:
    """Tests the program against the server. Each series goes from its simplest case up."""

    def __init__(self, link: Link, program: Program) -> None:
        self.link, self.program = link, program
        self.replies: dict[str, Reply] = {}

    def fetch(self, cases: list[Case]) -> None:
        requests = [case.request for case in cases if case.request not in self.replies]
        self.link.send(requests)
        for request in requests:
            self.replies[request] = self.link.reply()

    def test(self, case: Case) -> None:
        reply = self.replies[case.request]
        right = [reply["points"][case.box]] if case.box else [reply["exact"], reply["misplaced"]]
        if numbers(self.program.ask(case.question)) != right:
            blame_answer(self.program, right)

    def run(self, series: Iterable[tuple[str, list[Case]]]) -> None:
        for label, cases in series:
            for index, case in enumerate(cases):
                if case.request not in self.replies:
                    self.link.persist(partial(self.fetch, cases[index:index + BATCH]))
                self.test(case)
                if len(cases) > BATCH:
                    self.link.screen.progress(label, index + 1, len(cases))
            self.program.expect_silence(AFTERTHOUGHT)
            self.link.screen.say(all_right(label, len(cases)))


class Examination:
    """A check that the server judges and records. It does not log in, so the student and their
    bot keep their seats."""

    def __init__(self, link: Link, program: Program) -> None:
        self.link, self.program, self.screen = link, program, link.screen
        self.state: Reply = {}

    def hand_in(self) -> None:
        """Answers the cases in hand, or those up to an answer that cannot be right."""
        batch, lines, answers = self.state, [], []
        for question in batch["cases"]:
            lines.append(self.program.ask(question))
            answer = words(*numbers(lines[-1]))
            answers.append(answer if 0 < len(answer) <= RIGHT_ANSWER_MAX else "?")
            if answers[-1] == "?":
                break
        done = batch["done"] + len(answers)
        if done == batch["total"]:
            self.program.expect_silence(AFTERTHOUGHT)
        self.state = self.link.ask("answers " + ",".join(answers))
        if wrong := self.state["wrong"]:
            self.program.sent = wrong["case"]
            self.program.received = lines[self.state["done"] - batch["done"]]
            blame_answer(self.program, numbers(wrong["right"]))
        if done == batch["total"]:
            self.screen.say(all_right(batch["series"], done))
        else:
            self.screen.progress(batch["series"], done, batch["total"])

    def sit(self, name: str, code: str) -> None:
        self.state = self.link.ask(f"exercise {name} {code}", "bad_code")
        if self.state["type"] == "error":
            raise wrong_code()
        while not self.state["optional"]:
            self.hand_in()
        self.screen.say(tr(f"You have passed {name}, and the server has recorded it.",
                           f"Exercice {name} réussi : le serveur l'a enregistré."))
        while self.state["cases"]:
            self.hand_in()

    def run(self, name: str, code: str) -> None:
        try:
            self.link.persist(lambda: self.sit(name, code))
        except Stop as stop:
            if self.state.get("optional"):
                return self.screen.say("\n".join((*stop.args, tr(
                    "That part is optional in the exercise: your pass stands.",
                    "Cette partie est facultative dans l'énoncé : votre réussite est acquise."))))
            if "passed" not in self.state:
                raise
            raise Stop(*stop.args, tr("Your earlier pass stands.",
                                      "Votre réussite précédente reste acquise.")
                       if self.state["passed"] else
                       tr("Recorded as not passed yet. Try again as often as you like.",
                          "Enregistré : pas encore réussi. Réessayez à volonté.")) from stop


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Stop(self.format_usage().rstrip(), message)


def address(text: str) -> tuple[str, int]:
    parts = urlsplit(f"//{text}")
    if not parts.hostname or parts.path:
        raise ValueError(text)
    return parts.hostname, parts.port or 4000


def word(text: str) -> str:
    """Something to put in a request, which a line end would cut in two."""
    if not text.strip() or not text.isprintable():
        raise ValueError(text)
    return text


def parse_options() -> argparse.Namespace:
    global french
    system = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG")
    french = (system or locale.setlocale(locale.LC_CTYPE)).lower().startswith("fr")
    early = Parser(add_help=False)  # the other options' help depends on this one
    early.add_argument("--lang", choices=("en", "fr"), default=tr("en", "fr"))
    french = early.parse_known_args()[0].lang == "fr"

    parser = Parser(parents=[early], usage=(
        "%(prog)s --server HOST[:PORT] (--code CODE | --name NAME)\n"
        "           (--rules RULES --games N | --join ID) -- PROGRAM [ARG ...]\n"
        "       %(prog)s --server HOST[:PORT] [--code CODE] --check compare|points\n"
        "           -- PROGRAM [ARG ...]"))
    who = parser.add_mutually_exclusive_group().add_argument
    what = parser.add_mutually_exclusive_group().add_argument
    add = parser.add_argument
    add("--server", type=address, help=tr("port 4000 by default", "port 4000 par défaut"))
    who("--code", type=word, help=tr("your code", "votre code"))
    who("--name", type=word, help=tr("a new name, to get a code", "un nouveau pseudo"))
    what("--rules", type=word, help="mastermind, yams, yams-classic...")
    what("--join", type=word, metavar="ID",
         help=tr("play a tournament, a cup or a table", "jouer un tournoi, une coupe ou une table"))
    what("--check", choices=("compare", "points"),
         help=tr("test a function; --code records it", "tester une fonction ; --code l'enregistre"))
    add("--games", type=int, default=100, metavar="N", help=tr("100 by default", "100 par défaut"))
    add("--timeout", type=float, default=5, metavar="S",
        help=tr("seconds for an answer, 5 by default", "secondes par réponse, 5 par défaut"))
    add("--raw", action="store_true", help=tr("send JSON, read commands", "dialoguer en JSON"))
    add("--verbose", action="store_true", help=tr("show the dialogue", "afficher le dialogue"))
    add("program", nargs="*", metavar="PROGRAM", help=tr("your program", "votre programme"))
    options = parser.parse_args()
    for needed, given in (
            ("--server", options.server),
            ("--rules | --join | --check", options.rules or options.join or options.check),
            ("--code | --name", options.code or options.name or options.check),
            ("--games > 0", options.games > 0),
            ("0 < --timeout <= 86400", 0 < options.timeout <= 86400),
            ("-- PROGRAM", options.program)):
        if not given:
            parser.error(tr(f"The command needs: {needed}", f"La commande demande : {needed}"))
    return options


def run(options: argparse.Namespace, link: Link, program: Program) -> None:
    if options.check and options.code:
        return Examination(link, program).run(options.check, options.code)
    if options.check:
        series = compare_series if options.check == "compare" else points_series
        return Checker(link, program).run(series())
    bot = Bot(link, program, options.raw)
    # Before taking a name, which a misspelt rule set would waste. This also gives its usual id.
    rules = options.rules and link.persist(lambda: link.ask(f"par {options.rules}"))["rules"]
    link.code = options.code
    if options.name:
        bot.take_name(options.name)
    if rules:
        bot.run_alone(rules, options.games)
    elif link.persist(lambda: link.ask(f"standings {options.join}", "not_found")).get("code"):
        bot.run_table(options.join)
    else:
        bot.run_tournament(options.join)


def catch_signals() -> None:
    """The program has a process group of its own, which only the runner will end."""
    for number in signal.Signals:
        if (number.name in ("SIGHUP", "SIGQUIT", "SIGTERM")
                and signal.getsignal(number) == signal.SIG_DFL):
            signal.signal(number, signal.default_int_handler)


def main() -> int:
    catch_signals()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console lacks some letters
    try:
        options = parse_options()
        screen = Screen(options.verbose)
        with contextlib.ExitStack() as cleanup:
            cleanup.callback(screen.clear)
            program = Program(options.program, options.timeout, screen)
            cleanup.callback(program.stop)
            run(options, Link(options.server, screen), program)
    except Stop as stop:
        print(*stop.args, sep="\n", file=sys.stderr)
    except KeyboardInterrupt:
        print(tr("Interrupted.", "Interrompu."), file=sys.stderr)
    else:
        return 0
    return 1


if __name__ == "__main__":
    sys.exit(main())
