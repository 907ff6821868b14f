"""The commands of a player and of the admin, in a school of the usual size and in one ten times it.

The usual school has a class of 300 who are all connected, a term of 50 tournaments of which a tenth
are homework still due, and 800 tables against the house, to which the class adds 150 duels. A round
is one lesson, with most commands given in the middle of it. campus.py says how they are measured.

A line that starts with * has ten times the job in the large school: it lists or tells everybody,
or lists the homework of player 1, who has it all. Any other should cost the same in both schools.
Exports and forgetting are not here.
"""

import contextlib
import datetime
from pathlib import Path

import campus
import servers
from campus import Caller, Meter

STUDENTS, TOURNAMENTS, TABLES = 300, 50, 800
SHOWN = 6

# These change nothing, and are given in text as well as in JSON.
PLAYER_LOOKS = """help; rules; who; top; top yams-classic best; history; *homework;
    standings {cup}; standings {past}; show; tables; exercise; check mastermind 1234 1243"""
ADMIN_LOOKS = """help; *who; top; tables; table {table}; stats; stats all; player Player-1;
    *players; *players active; *players search=n1; class list; *class show Hall; *tournament list;
    *tournament list Hall; *tournament show {cup}; *tournament show {past};
    *tournament create makeup={cup} preview=yes"""

ALONE = """play yams-classic; reroll 1; hint; score chance; resign; replay; review;
    par yams-classic; play mastermind; guess 1122; resign; lang fr; lang en; color off;
    charset utf8; watch {table}; leave; mute Player-3; unmute Player-3; duel yams-classic; leave;
    table yams-classic seats=3; table; chat hello; invite Player-{guest}; leave;
    table mastermind style=swap house=easy; secret 1234; resign; leave;
    join {homework}; logout; name Guest-{round}; logout; *{login}"""
ORDERS = """*tournament pause {cup}; *tournament resume {cup}; *tournament extend {cup} 1;
    *tournament extend {cup} 1 Player-2; *tournament freeze {cup}; *tournament reveal {cup};
    *tournament lock {cup}; *tournament unlock {cup}; *tournament remove {cup} Player-2;
    tournament admit {cup} Player-2; *tournament due {homework} {date};
    class move Player-2 G1; class time Player-2 50%; *say hello; signup open; chat on;
    ban {other}; unban {other}; rename {other} Other; rename Other {other}; reissue {other};
    table close {table}"""


class School:
    def __init__(self, stack: contextlib.ExitStack, folder: str, times: int) -> None:
        self.size, database = STUDENTS * times, Path(folder) / str(times)
        campus.make_database(database, self.size, TOURNAMENTS * times, TOURNAMENTS * times // 10,
                             others=TABLES * times)
        self.meter = Meter(stack.enter_context(servers.cornet(database=database)))
        self.admin = Caller(stack, self.meter.server, admin=True)
        self.students = [Caller(stack, self.meter.server) for _ in range(self.size)]
        self.tables = self.open_tables(TABLES * times)
        campus.ask_all(self.students, lambda n: campus.login(1 + n))
        self.words = {"past": campus.tournament_id(0), "login": campus.login(1), "folder": folder,
                      "homework": campus.tournament_id(TOURNAMENTS * times - 1),
                      "other": f"Player-{self.size + 1}",
                      "date": str(datetime.date.today() + datetime.timedelta(days=30))}

    def open_tables(self, count: int) -> list[str]:
        """Their players go away, and the clocks outlast the benchmark."""
        tables: list[str] = []
        while callers := self.students[:count - len(tables)]:
            campus.ask_all(callers, lambda n: campus.login(self.size + 1 + len(tables) + n))
            tables += [table["id"] for table in campus.ask_all(
                callers, lambda _: "table yams-classic house=easy clock=600")]
            campus.ask_all(callers, lambda _: "logout")
        return tables

    def give(self, caller: Caller, script: str, in_text: bool = False) -> None:
        for line in map(str.strip, script.split(";")):
            words = line.lstrip("*").format(**self.words)
            label = line + " (admin)" * (caller is self.admin)
            with self.meter.measure(label):
                caller.ask(words)
            if in_text:
                with self.meter.measure(label + " (text)"):
                    caller.ask_in_text(words)

    def give_all(self, line: str) -> None:
        with self.meter.measure(line + " (each of the class)", self.size):
            campus.ask_all(self.students,
                           lambda n: line.format(own_login=campus.login(1 + n), **self.words))

    def import_again(self) -> None:
        """As cornetctl does."""
        self.admin.ask(".roster")
        for n in range(1, self.size + 1):
            self.admin.ask(f'.student S{n} "Élève N{n}" s{n}@example.org')
        self.give(self.admin, "*.import Hall")

    def play_round(self, number: int) -> None:
        self.words.update(round=str(number), guest=str(2 + number), table=self.tables.pop())
        for line in "logout", "{own_login}", "duel yams-classic", "tables", "leave":
            self.give_all(line)
        self.give(self.students[0], ALONE)
        with self.meter.measure("*tournament create (admin)"):
            self.words["cup"] = self.admin.ask(
                "tournament create yams-classic class=Hall minutes=60")["id"]
        self.give_all("join {cup}")
        self.give(self.admin, "*tournament start {cup}")
        for line in "play", "score chance", "resign", "play", "standings":
            self.give_all(line)
        self.give(self.students[0], PLAYER_LOOKS, in_text=True)
        self.give(self.admin, ADMIN_LOOKS, in_text=True)
        self.give(self.admin, ORDERS)
        self.give(self.admin, "*tournament end {cup}; *tournament delete {cup}")
        self.import_again()

    def finish(self) -> None:
        """What can be done once only."""
        campus.rest([self.meter])
        self.give(self.admin, "kick Player-1; *class reissue Hall")
        copy = Path(self.words["folder"]) / f"copy-{self.size}"
        self.meter.server.ctl("backup", copy)
        self.give(self.admin, ".backup")
        # Nobody is served yet, so nothing is held.
        self.meter.costs["*start-up"] = [campus.start_up(copy)._replace(loop=0)]


def show(title: str, labels: list[str], large: Meter, small: Meter) -> None:
    print(f"  {title}")
    for label in labels[:SHOWN]:
        cost = large.median(label)
        print(f"    {label.lstrip('*'):58}{cost.total / 1000:7.2f} ms, {cost.loop / 1000:6.2f} in"
              f" the loop{campus.ratio(large, small, label):7.2f} x usual", flush=True)


def tenfold(count: int = 3) -> None:
    """CPU a command, with a class of 3,000, 500 tournaments and 9,500 tables, against a tenth"""
    with servers.scratch() as folder, contextlib.ExitStack() as stack:
        schools = School(stack, folder, 1), School(stack, folder, 10)
        for number in range(count):
            for school in schools:
                school.play_round(number)
        for school in schools:
            school.finish()
    small, large = (school.meter for school in schools)
    worst = sorted(large.costs, key=lambda label: -campus.ratio(large, small, label))
    show("the worst ratios, where the job is the same",
         [label for label in worst if label[0] != "*"], large, small)
    show("the worst ratios, where the job is ten times larger",
         [label for label in worst if label[0] == "*"], large, small)
    show(f"the most work for the loop, over all its turns, of {len(worst)} measures",
         sorted(worst, key=lambda label: -large.median(label).loop), large, small)
