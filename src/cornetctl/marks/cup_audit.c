/* Replaying a cup: each match from the seed and the moves, and the standings from the matches. The
 * moves cannot show who was connected, so the draw is only checked to break no rule. */
#include "cornetctl/marks/private.h"

enum { MATCHES_MAX = 20000, ROWS_MAX = 2000 };

struct played {
    bool listed, stayed;
    int score;
    double skill;
};

struct cup_audit {
    const json_t *rows, *matches;
    bool knockout;
    enum table_style style;
    const json_t *by_number[MATCHES_MAX];
    struct played sides[MATCHES_MAX][2];
};

static int64_t match_entrant(const json_t *match, size_t side)
{
    return json_integer_value(json_array_get(json_object_get(match, "entrants"), side));
}

static void audit_turn_to_match(struct audit *audit, int64_t number)
{
    audit->subject.length = 0;
    buf_printf(&audit->subject, "match %lld", (long long)number);
}

/* Adds to a count, and gives it. */
static int64_t counts_add(json_t *counts, const char *kind, int64_t a, int64_t b, int64_t more)
{
    char key[64];

    snprintf(key, sizeof key, "%s %lld %lld", kind, (long long)a, (long long)b);
    more += link_integer(counts, key);
    json_object_set_new(counts, key, json_integer(more));
    return more;
}

bool cup_audit_open(struct audit *audit, const json_t *export)
{
    struct cup_audit *cup = audit->cup = xcalloc(1, sizeof *cup);
    const json_t *match;
    size_t i;

    cup->rows = json_object_get(export, "rows");
    cup->matches = json_object_get(export, "matches");
    cup->knockout = strcmp(link_field(export, "pairing"), "knockout") == 0;
    json_array_foreach (cup->matches, i, match) {
        int64_t number = link_integer(match, "number");
        if (!audit_require(audit, "number",
                           number >= 1 && number <= MATCHES_MAX &&
                               cup->by_number[number - 1] == NULL))
            return false;
        cup->by_number[number - 1] = match;
    }
    return audit_require(audit, "matches", json_is_array(cup->matches)) &&
           audit_require(audit, "rows", json_array_size(cup->rows) <= ROWS_MAX) &&
           audit_require(audit, "pairing",
                         text_among(link_field(export, "pairing"), "swiss|knockout")) &&
           audit_require(audit, "style",
                         table_style_parse(link_field(export, "style"), &cup->style));
}

void cup_audit_game(struct audit *audit, const json_t *claim)
{
    struct cup_audit *cup = audit->cup;
    int64_t number = link_integer(claim, "number"), entrant = link_integer(claim, "entrant");
    const json_t *match = number >= 1 && number <= MATCHES_MAX ? cup->by_number[number - 1] : NULL;
    size_t side = match_entrant(match, 1) == entrant;
    const char *deal = cup->style == TABLE_SWAP ? link_field(claim, "deal") : "";
    uint8_t seed[SEED_BYTES];
    struct game game;

    audit_turn_to_match(audit, number);
    if (!audit_require(audit, "entrant",
                       entrant > 0 && match_entrant(match, side) == entrant &&
                           !cup->sides[number - 1][side].listed))
        return;
    deck_derive_seed(seed, audit->seed, cup->style == TABLE_RACE ? 0 : (uint32_t)side, (int)number);
    if (!audit_require(audit, "deal", game_start(&game, audit->rules, seed, deal)) ||
        !audit_play_moves(audit, &game, json_object_get(claim, "moves")))
        return;
    struct played *played = &cup->sides[number - 1][side];
    *played = (struct played){true, game.position.status != STATUS_RESIGNED, game.position.score};
    audit_require(audit, "status",
                  strcmp(link_field(claim, "status"), game_status_name(game.position.status)) == 0);
    audit_compare(audit, claim, "score", game.position.score);
    if (!game_is_over(&game))
        game_play(&game, (struct move){MOVE_RESIGN, CUT_BY_WALKOVER});
    played->skill = coach_is_exact(audit->rules) ? game_skill(&game, audit->coach) : 0;
    audit_compare(audit, claim, "skill", played->skill);
}

static const json_t *cup_row(const struct cup_audit *cup, int64_t entrant)
{
    const json_t *row;
    size_t i;

    json_array_foreach (cup->rows, i, row)
        if (link_integer(row, "entrant") == entrant)
            return row;
    return NULL;
}

/* The side that the match names as its winner, or -1. */
static int match_claim(struct audit *audit, const json_t *match)
{
    const json_t *names = json_object_get(match, "names");
    int winner = -1;

    for (size_t side = 0, named = 0; side < 2; side++) {
        const json_t *name =
            match_entrant(match, side) != 0 ? json_array_get(names, named++) : NULL;
        const json_t *row = cup_row(audit->cup, match_entrant(match, side));
        audit_require(audit, "names",
                      row == NULL || json_equal(name, json_object_get(row, "name")));
        winner =
            name != NULL && json_equal(name, json_object_get(match, "winner")) ? (int)side : winner;
    }
    return winner;
}

/* If both resigned, it is the later who wins, which the moves cannot show. */
static void match_check(struct audit *audit, const json_t *match, int claimed)
{
    const struct cup_audit *cup = audit->cup;
    const struct played *sides = cup->sides[link_integer(match, "number") - 1];
    const json_t *rows[] = {cup_row(cup, match_entrant(match, 0)),
                            cup_row(cup, match_entrant(match, 1))};
    int lead = sides[0].stayed != sides[1].stayed ? sides[0].stayed - sides[1].stayed
                                                  : COMPARE(sides[0].score, sides[1].score);

    if (json_is_null(json_object_get(match, "table")) || match_entrant(match, 0) == 0 ||
        match_entrant(match, 1) == 0)
        return;
    if (!sides[0].listed || !sides[1].listed) {
        REPORT(audit, "a game is missing", "il manque une partie");
        return;
    }
    for (size_t side = 0; side < 2; side++)
        audit_require(audit, "scores",
                      json_integer_value(json_array_get(json_object_get(match, "scores"), side)) ==
                          sides[side].score);
    if (!sides[0].stayed && !sides[1].stayed)
        return;
    audit_require(audit, "drawn", json_is_true(json_object_get(match, "drawn")) == (lead == 0));
    if (lead == 0 && cup->knockout)
        lead = COMPARE(sides[0].skill, sides[1].skill);
    if (lead == 0 && cup->knockout)
        lead = rows[0] != NULL && rows[1] != NULL
                   ? COMPARE(link_integer(rows[1], "seed"), link_integer(rows[0], "seed"))
                   : 1 - 2 * claimed;
    if (claimed != (lead == 0 ? -1 : lead < 0))
        REPORT(audit, "the games do not give that winner",
               "les parties ne donnent pas ce vainqueur");
}

static void match_count(struct audit *audit, json_t *counts, const json_t *match)
{
    bool knockout = audit->cup->knockout, bye = json_is_null(json_object_get(match, "table"));
    int64_t first = match_entrant(match, 0), second = match_entrant(match, 1);
    int winner = match_claim(audit, match);

    if ((first != 0 && second != 0) || (bye && !knockout))
        if (counts_add(counts, "met", MIN(first, second), MAX(first, second), 1) > 1)
            REPORT(audit, "this pair, or this bye, comes twice",
                   "cette paire, ou cette exemption, figure deux fois");
    if (json_is_true(json_object_get(match, "done")))
        match_check(audit, match, winner);
    for (size_t side = 0; side < 2; side++) {
        int64_t entrant = match_entrant(match, side);
        if (entrant != 0 &&
            (counts_add(counts, "round", entrant, link_integer(match, "round"), 1) > 1 ||
             (knockout && counts_add(counts, "halves", entrant, 0, 0) !=
                              2 * (link_integer(match, "round") - 1))))
            REPORT(audit, "a player has no place in this round",
                   "un joueur n'a pas sa place dans cette ronde");
        counts_add(counts, "halves", entrant, 0,
                   winner == (int)side
                       ? 2
                       : winner < 0 && !knockout && json_is_true(json_object_get(match, "drawn")));
    }
}

static void cup_check_rows(struct audit *audit, json_t *counts)
{
    const json_t *row, *other;
    size_t i, j;

    json_array_foreach (audit->cup->rows, i, row) {
        double points = json_number_value(json_object_get(row, "points")),
               tiebreak = json_number_value(json_object_get(row, "tiebreak"));
        int rank = 1;
        json_array_foreach (audit->cup->rows, j, other) {
            double theirs = json_number_value(json_object_get(other, "points"));
            rank += theirs > points ||
                    (theirs == points &&
                     json_number_value(json_object_get(other, "tiebreak")) > tiebreak);
        }
        audit_turn_to(audit, row);
        audit_compare(audit, row, "points",
                      (double)counts_add(counts, "halves", link_integer(row, "entrant"), 0, 0) / 2);
        audit_compare(audit, row, "tiebreak",
                      (double)counts_add(counts, "tiebreak", link_integer(row, "entrant"), 0, 0) /
                          2);
        audit_compare(audit, row, "rank", rank);
    }
}

void cup_audit_close(struct audit *audit)
{
    json_t *counts = xchecked(json_object());
    const json_t *match;
    size_t i;

    json_array_foreach (audit->sound ? audit->cup->matches : NULL, i, match) {
        audit_turn_to_match(audit, link_integer(match, "number"));
        match_count(audit, counts, match);
    }
    json_array_foreach (audit->cup->knockout ? NULL : audit->cup->matches, i, match) {
        for (size_t side = 0; side < 2 && json_is_true(json_object_get(match, "done")); side++) {
            int64_t rival =
                match_entrant(match, json_is_null(json_object_get(match, "table")) ? side : !side);
            counts_add(counts, "tiebreak", match_entrant(match, side), 0,
                       rival != 0 ? counts_add(counts, "halves", rival, 0, 0) : 0);
        }
    }
    if (audit->sound)
        cup_check_rows(audit, counts);
    json_decref(counts);
    free(audit->cup);
}
