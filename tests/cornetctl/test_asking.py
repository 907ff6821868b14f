"""What cannot be undone is asked about on a terminal, and never in a script."""

from harness import play_game
from school import Tournament, import_class


def answer(console, line, word, ending="[y/N]"):
    """Types the line and then the answer, and returns the question."""
    console.press(line + "\r")
    question = console.wait_for(ending)
    console.enter(word)
    return question


def test_forget_gives_the_real_name(server, admin, terminal):
    [luc] = import_class(server, "L1", "1,Roy,Luc,")
    console = terminal()
    console.prompt()
    assert f"{luc['real_name']} ({luc['name']}, L1)" in answer(console, f"forget {luc['name']}", "")
    admin.do("player 1")
    assert "No player" in console.enter("forget Nobody")
    console.enter("lang fr")
    assert "Effacer définitivement" in answer(console, "forget 1", "o", "[o/N]")
    assert admin.refusal("player 1") == "not_found"


def test_ending_and_removing_say_who_is_cut_short(server, terminal):
    ann, bob, eve = map(server.player, ("Ann", "Bob", "Eve"))
    cup = Tournament(server, "yams games=1", ann, bob, eve).start()
    play_game(ann, "")
    console = terminal()
    console.prompt()
    assert "not finished: 2." in answer(console, cup.line("end"), "n")
    assert "Strike Bob out" in answer(console, cup.line("remove", "bob"), "y")
    assert cup.show()["state"] == "running"
    assert "not finished: 1." in answer(console, cup.line("end"), "y")
    assert cup.show()["state"] == "ended"


def test_an_end_that_costs_nothing_is_not_asked_about(server, terminal):
    ann = server.player("Ann")
    cup = Tournament(server, "yams games=1", ann).start()
    play_game(ann, "")
    assert terminal(*cup.line("end").split()).status() == 0
    assert cup.show()["state"] == "ended"


def test_homework_counts_those_who_have_yet_to_join(server, terminal):
    import_class(server, "L1", "1,Roy,Luc,", "2,Lee,Ann,")
    cup = Tournament(server, "yams class=L1 due=2090-01-15")
    assert "not finished: 2." in terminal(*cup.line("end").split()).wait_for("[y/N]")


def test_closing_a_table_in_play(server, admin, terminal):
    key = server.player("Ann").do("table yams seats=2")["id"]
    server.player("Bob").do(f"join {key}")
    console = terminal()
    console.prompt()
    assert "players (2)" in answer(console, f"table close {key}", "n")
    assert admin.do(f"table {key}")["state"] != "ended"
    answer(console, f"table close {key}", "y")
    assert admin.do(f"table {key}")["state"] == "ended"


def test_a_pipe_is_never_asked(server, admin):
    cup = Tournament(server, "yams", server.player("Ann"), server.player("Bob")).start()
    result = server.ctl(input=f"{cup.line('remove', 'Bob')}\n{cup.line('end')}\nforget Ann\n")
    assert result.returncode == 0 and "[y/N]" not in result.stdout + result.stderr
    assert cup.show()["state"] == "ended" and admin.refusal("player Ann") == "not_found"
