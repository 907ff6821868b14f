"""The boards. A ranked game cannot be dealt, so tests recount what chance gave."""

import pytest

from harness import assert_fields, play_game

# One try at four codes: every game scores 0 or 1, which makes ties easy to arrange.
COIN = "mastermind-2x2x1"


def win_once(client):
    assert any(play_game(client, COIN)["score"] == 1 for _ in range(200))


def listed(top):
    return [(row["rank"], row["name"], row["value"]) for row in top["rows"]]


def notices(client):
    """All the notices so far: a round trip brings in those on their way."""
    client.do("who")
    return [event["message"] for event in client.events if event["event"] == "notice"]


def test_an_empty_board_explains_name(server, client):
    assert_fields(client.do("top yams"),
                  type="top", rules="yams", by="skill", players=0, rows=[], you=None)
    assert "name" in server.text().ask("top")


def test_total_sums_the_last_ten_and_best_keeps_the_highest(server):
    zoe = server.player("Zoe")
    scores = [play_game(zoe, "yams-classic")["score"]]
    for _ in range(12):
        scores.append(zoe.do("play", "chance", "resign")["score"])
        assert_fields(zoe.do("top total")["you"], value=sum(scores[-10:]), games=len(scores[-10:]))
        assert_fields(zoe.do("top best")["you"], value=max(scores), games=1)


@pytest.mark.parametrize("by", ["total", "best"])
def test_ties_share_a_rank_in_the_order_reached(server, by):
    eve, bob, zoe = (server.player(name) for name in ("Eve", "Bob", "Zoe"))
    for player in (eve, bob):
        player.do(f"play {COIN}", "resign")
    win_once(zoe)
    win_once(bob)
    expected = [(1, "Zoe", 1), (1, "Bob", 1), (3, "Eve", 0)]
    assert listed(eve.do(f"top {COIN} {by}")) == expected
    assert bob.do(f"top {COIN} {by}")["you"]["rank"] == 1
    assert listed(server.restart().json().do(f"top {COIN} {by}")) == expected


def test_everyone_has_a_rank_and_ten_are_listed(server):
    players = {f"player{i}": server.player(f"player{i}") for i in range(25)}
    scores = {name: player.do("yahtzee", "chance", "resign")["score"]
              for name, player in players.items()}
    rows = {name: (1 + sum(other > score for other in scores.values()), name, score)
            for name, score in scores.items()}
    for name, player in players.items():
        top = player.do("top total")
        assert_fields(top, rules="yahtzee", players=25)
        assert listed(top) == sorted(rows.values(), key=lambda row: row[0])[:10]
        assert_fields(top["you"], rank=rows[name][0], name=name, value=scores[name])


def test_deals_free_play_and_guests_stay_off_the_boards(server, client):
    zoe = server.player("Zoe")
    play_game(client)
    play_game(zoe, "yams deal=66666")
    zoe.do("play yams-free", "brelan", "resign")
    assert zoe.do("top yams")["players"] == 0
    assert not zoe.ask("top yams-free").get("rows")


def test_rule_sets_and_bots_have_their_own_boards(server, client):
    zoe = server.player("Zoe")
    bot = server.login(zoe.code, "as=bot")
    person_rows = [(1, "Zoe", play_game(zoe)["score"])]
    bot_rows = [(1, "Zoe[bot]", play_game(bot)["score"])]
    assert listed(zoe.do("top total")) == listed(client.do("top yams total")) == person_rows
    assert listed(bot.do("top total")) == listed(client.do("top yams best bots")) == bot_rows
    assert_fields(bot.do("top total people"), players=1, you=None)
    assert client.do("top yams-3dice")["rows"] == []


def test_a_new_leader_is_announced_between_games_once_a_minute(server):
    idle, busy = server.json(), server.json()
    busy.do("play")
    play_game(server.player("Zoe"), "yams-classic")
    assert "Zoe" in idle.event("notice")["message"]
    eve = server.player("Eve")
    play_game(eve, "yams")
    eve.event("graded")
    assert notices(idle) == notices(busy) == []


def test_a_leader_at_a_custom_size_is_not_announced(server, client):
    win_once(server.player("Zoe"))
    assert notices(client) == []


def test_two_people_finish_both_games_and_see_each_other(server):
    people = {name: server.text() for name in ("Zoé", "Bob")}
    moves = ("yams", "brelan", "carre", "full", "yams", "mastermind", *["1122"] * 10)
    for name, person in people.items():
        person.script(f"name {name}", *moves)
    for rules in ("yams", "mastermind"):
        board = server.text().ask(f"top {rules} total")
        assert all(name in board for name in people)
