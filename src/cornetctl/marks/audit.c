/* Replaying a tournament from its seed, and comparing what comes out with what is claimed. */
#include <sodium.h>

#include "cornetctl/marks/private.h"

enum { GAMES_MAX = 1000, ATTEMPTS_MAX = 100 };

/* What the games of one attempt really add up to. */
struct attempt {
    int64_t score, skill; /* skill in SKILL_UNITS */
    int games, last_number;
    uint8_t seen[GAMES_MAX / 8 + 1]; /* a bit for each of its games */
};

/* A row of the standings. */
struct tally {
    const json_t *row;
    int64_t entrant;
    struct attempt *attempts; /* as far as the last that has a game, and one at least */
    int count;
    int ranked, marked; /* the attempts that give the rank, and the mark */
    int64_t value;      /* the score or the skill that ranks */
};

static bool audit_require_range(struct audit *audit, const json_t *object, const char *key,
                                int64_t highest)
{
    return audit_require(audit, key,
                         link_integer(object, key) >= 1 && link_integer(object, key) <= highest);
}

static bool audit_require_among(struct audit *audit, const json_t *object, const char *key,
                                const char *choices)
{
    return audit_require(audit, key, text_among(link_field(object, key), choices));
}

/* Skill may be left out where no mark rests on it, and where there is no game to judge. */
static void audit_compare_skill(struct audit *audit, const json_t *object, int64_t units,
                                bool has_games)
{
    if (coach_is_exact(audit->rules) &&
        ((audit->marked && has_games) || !json_is_null(json_object_get(object, "skill"))))
        audit_compare(audit, object, "skill", (double)units / 10000);
}

static bool audit_read_hex(struct audit *audit, const json_t *export, const char *key,
                           uint8_t bytes[SEED_BYTES])
{
    const char *hex = link_field(export, key);
    size_t length = 0;
    int status = sodium_hex2bin(bytes, SEED_BYTES, hex, strlen(hex), NULL, &length, NULL);

    return audit_require(audit, key, status == 0 && length == SEED_BYTES);
}

static bool audit_read_seed(struct audit *audit, const json_t *export)
{
    uint8_t commitment[crypto_hash_sha256_BYTES];
    uint8_t hash[crypto_hash_sha256_BYTES];

    if (json_is_null(json_object_get(export, "seed")))
        return REPORT(audit, "the seed is still secret: export again once the tournament has ended",
                      "la graine est encore secrète : refaites l'export après la fin du tournoi");
    if (!audit_read_hex(audit, export, "seed", audit->seed) ||
        !audit_read_hex(audit, export, "commitment", commitment))
        return false;
    crypto_hash_sha256(hash, audit->seed, SEED_BYTES);
    return memcmp(hash, commitment, sizeof hash) == 0 ||
           REPORT(audit, "the seed does not match the commitment",
                  "la graine ne correspond pas à l'empreinte annoncée (commitment)");
}

static bool audit_read_settings(struct audit *audit, const json_t *export)
{
    struct rules *rules = &audit->rules;

    if (!link_reply_is(export, "export"))
        return REPORT(audit, "this is not a tournament's JSON export",
                      "ce n'est pas l'export JSON d'un tournoi");
    if (!audit_require_range(audit, export, "version", EXPORT_VERSION) ||
        !audit_require(audit, "rules",
                       rules_parse(link_field(export, "rules"), rules) && !rules->endless))
        return false;
    audit->marked = coach_can_mark(*rules);
    audit->games_each = link_integer(export, "games_each");
    bool retried = json_object_get(export, "attempts") != NULL;
    audit->attempts = retried ? link_integer(export, "attempts") : 1;
    audit->same_deals = strcmp(link_field(export, "deals"), "same") == 0;
    audit->by_skill = strcmp(link_field(export, "rank"), "skill") == 0;
    audit->score_first = !audit->by_skill && link_integer(export, "version") > 1;
    return audit_require_range(audit, export, "games_each", GAMES_MAX) &&
           (!retried || audit_require_range(audit, export, "attempts", ATTEMPTS_MAX)) &&
           audit_require_among(audit, export, "deals", "own|same") &&
           audit_require_among(audit, export, "rank", audit->marked ? "score|skill" : "score") &&
           audit_require(audit, "rows", json_is_array(json_object_get(export, "rows"))) &&
           audit_require(audit, "games", json_is_array(json_object_get(export, "games")));
}

static int audit_by_entrant(const void *a, const void *b)
{
    return COMPARE(((const struct tally *)a)->entrant, ((const struct tally *)b)->entrant);
}

static int audit_by_value(const void *a, const void *b)
{
    int order = COMPARE(((const struct tally *)b)->value, ((const struct tally *)a)->value);

    return order != 0 ? order : audit_by_entrant(a, b);
}

/* Leaves the tallies sorted by entrant. */
static bool audit_read_rows(struct audit *audit, const json_t *rows)
{
    audit->tallies = xcalloc(json_array_size(rows) + 1, sizeof *audit->tallies);
    for (; audit->count < json_array_size(rows); audit->count++) {
        const json_t *row = json_array_get(rows, audit->count);
        audit_turn_to(audit, row);
        if (!audit_require(audit, "name", *link_field(row, "name") != '\0') ||
            !audit_require_range(audit, row, "entrant", UINT32_MAX))
            return false;
        audit->tallies[audit->count] = (struct tally){row, link_integer(row, "entrant"),
                                                      xcalloc(1, sizeof(struct attempt)), 1};
    }
    qsort(audit->tallies, audit->count, sizeof *audit->tallies, audit_by_entrant);
    for (size_t i = 1; i < audit->count; i++) {
        audit_turn_to(audit, audit->tallies[i].row);
        if (audit->tallies[i].entrant == audit->tallies[i - 1].entrant)
            return REPORT(audit, "another row has the same \"entrant\"",
                          "une autre ligne a le même numéro « entrant »");
    }
    return true;
}

/* A stored skill is never worked out again, and one tournament may hold both kinds. */
static int64_t audit_skill(struct audit *audit, const struct game *game, const json_t *claim)
{
    double claimed = json_number_value(json_object_get(claim, "skill"));
    struct trail trail;
    struct review review;

    if (!coach_is_exact(audit->rules))
        return 0;
    game_trail(game, &trail);
    coach_review(audit->coach, &trail, &review);
    if (!audit_agrees(claimed, review.skill)) {
        double unlimited = coach_unlimited_skill(audit->coach, &trail);
        if (audit_agrees(claimed, unlimited))
            return llround(unlimited * SKILL_UNITS);
    }
    return llround(review.skill * SKILL_UNITS);
}

/* The moves cannot show who cut a game short: only that it was, and so that it may be said. */
static void audit_cut(struct audit *audit, const struct game *game, const json_t *claim)
{
    static const char *const keys[] = {"timed_out", "stopped"};
    bool may_be_cut = game->position.status == STATUS_RESIGNED;

    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const json_t *cut = json_object_get(claim, keys[i]);
        audit_require(audit, keys[i],
                      cut == NULL || json_is_false(cut) || (json_is_true(cut) && may_be_cut));
        may_be_cut &= !json_is_true(cut);
    }
}

/* Games are numbered in one sequence, through all the attempts. */
static struct attempt *audit_attempt(const struct audit *audit, struct tally *tally, int number)
{
    int index = (int)((number - 1) / audit->games_each);

    while (tally->count <= index) {
        tally->attempts = xgrow(tally->attempts, (size_t)tally->count, sizeof *tally->attempts);
        tally->attempts[tally->count++] = (struct attempt){0};
    }
    return &tally->attempts[index];
}

static void audit_replay(struct audit *audit, const json_t *claim, struct tally *tally, int number)
{
    uint8_t seed[SEED_BYTES];
    struct game game;

    deck_derive_seed(seed, audit->seed, audit->same_deals ? 0 : (uint32_t)tally->entrant, number);
    if (!game_start(&game, audit->rules, seed, "") ||
        !audit_play_moves(audit, &game, json_object_get(claim, "moves")))
        return;
    int64_t skill = audit_skill(audit, &game, claim);
    const char *status = game_status_name(game.position.status);
    if (strcmp(link_field(claim, "status"), status) != 0)
        REPORT(audit, "\"status\" should be %s", "« status » devrait valoir %s", status);
    audit_cut(audit, &game, claim);
    audit_compare(audit, claim, "score", game.position.score);
    audit_compare_skill(audit, claim, skill, true);
    struct attempt *attempt = audit_attempt(audit, tally, number);
    attempt->score += game.position.score;
    attempt->skill += skill;
}

/* Counts the game for its entrant, unless that number is already taken. */
static bool audit_count_game(const struct audit *audit, struct tally *tally, int number)
{
    struct attempt *attempt = audit_attempt(audit, tally, number);
    int place = (int)((number - 1) % audit->games_each) + 1;
    uint8_t bit = (uint8_t)(1U << place % 8);

    if (attempt->seen[place / 8] & bit)
        return false;
    attempt->seen[place / 8] |= bit;
    attempt->games++;
    if (number > attempt->last_number)
        attempt->last_number = number;
    return true;
}

void audit_game(struct audit *audit, const json_t *claim)
{
    if (audit->cup != NULL) {
        cup_audit_game(audit, claim);
        return;
    }
    struct tally key = {.entrant = link_integer(claim, "entrant")};
    struct tally *tally = bsearch(&key, audit->tallies, audit->count, sizeof key, audit_by_entrant);
    int64_t number = link_integer(claim, "number");

    audit_turn_to(audit, claim);
    buf_puts(&audit->subject, IN_LANG(audit->lang, ", game ", ", partie "));
    buf_put_int(&audit->subject, number);
    if (tally == NULL || strcmp(link_field(tally->row, "name"), link_field(claim, "name")) != 0)
        REPORT(audit, "this player is not in the standings", "ce joueur n'est pas au classement");
    else if (number < 1 || number > audit->games_each * audit->attempts)
        REPORT(audit, "the tournament has no such game",
               "le tournoi n'a pas de partie de ce numéro");
    else if (!audit_count_game(audit, tally, (int)number))
        REPORT(audit, "it is listed twice", "elle figure deux fois");
    else
        audit_replay(audit, claim, tally, (int)number);
}

/* The best score if `score_first`, then the best mark, then the best score, then the earliest. */
static int audit_best_attempt(const struct audit *audit, const struct tally *tally,
                              bool score_first)
{
    int best = 0;

    for (int i = 1; i < tally->count; i++) {
        const struct attempt *a = &tally->attempts[i], *b = &tally->attempts[best];
        bool by_mark =
            audit->marked && a->skill != b->skill && !(score_first && a->score != b->score);
        if (by_mark ? a->skill > b->skill : a->score > b->score)
            best = i;
    }
    return best;
}

static void audit_row(struct audit *audit, const struct tally *tally, size_t rank)
{
    const struct attempt *ranked = &tally->attempts[tally->ranked];
    const struct attempt *marked = &tally->attempts[tally->marked];
    int last_number = tally->attempts[tally->count - 1].last_number;
    int games = 0;

    audit_turn_to(audit, tally->row);
    for (int i = 0; i < tally->count; i++)
        games += tally->attempts[i].games;
    if (games != last_number)
        REPORT(audit, "a game is missing before game %d", "il manque une partie avant la partie %d",
               last_number);
    if (json_object_get(tally->row, "attempt") != NULL)
        audit_compare(audit, tally->row, "attempt", tally->ranked + 1);
    if (json_object_get(tally->row, "marked_attempt") != NULL)
        audit_compare(audit, tally->row, "marked_attempt", tally->marked + 1);
    audit_compare(audit, tally->row, "games", ranked->games);
    audit_compare(audit, tally->row, "score", (double)ranked->score);
    audit_compare_skill(audit, tally->row, marked->skill, marked->games > 0);
    audit_compare(audit, tally->row, "rank", (double)rank);
    if (audit->marked)
        audit_compare(
            audit, tally->row, "mark",
            study_mark(marked->skill, audit->games_each, coach_par(audit->coach, audit->rules)));
    else if (!json_is_null(json_object_get(tally->row, "mark")))
        REPORT(audit, "these rules give no mark", "ces règles ne donnent pas de note");
}

static void audit_standings(struct audit *audit)
{
    struct tally *tallies = audit->tallies;
    size_t rank = 1;

    for (size_t i = 0; i < audit->count; i++) {
        tallies[i].ranked = audit_best_attempt(audit, &tallies[i], audit->score_first);
        tallies[i].marked = audit_best_attempt(audit, &tallies[i], false);
        const struct attempt *best = &tallies[i].attempts[tallies[i].ranked];
        tallies[i].value = audit->by_skill ? best->skill : best->score;
    }
    qsort(tallies, audit->count, sizeof *tallies, audit_by_value);
    for (size_t i = 0; i < audit->count; i++) {
        if (i > 0 && tallies[i].value != tallies[i - 1].value)
            rank = i + 1;
        audit_row(audit, &tallies[i], rank);
    }
}

struct audit *audit_open(const json_t *export, enum lang lang)
{
    struct audit *audit = xmalloc(sizeof *audit);

    *audit = (struct audit){.lang = lang, .problems = xchecked(json_array()), .coach = coach_new()};
    audit->sound = audit_read_settings(audit, export) && audit_read_seed(audit, export) &&
                   audit_read_rows(audit, json_object_get(export, "rows")) &&
                   (json_object_get(export, "pairing") == NULL || cup_audit_open(audit, export));
    return audit;
}

bool audit_wants_games(const struct audit *audit)
{
    return audit->sound;
}

json_t *audit_close(struct audit *audit)
{
    json_t *problems = audit->problems;

    if (audit->cup != NULL)
        cup_audit_close(audit);
    else if (audit->sound)
        audit_standings(audit);
    if (audit->unlisted > 0)
        json_array_append_new(problems,
                              json_sprintf(IN_LANG(audit->lang, "Other problems, not listed: %zu.",
                                                   "Autres problèmes, non détaillés : %zu."),
                                           audit->unlisted));
    coach_free(audit->coach);
    for (size_t i = 0; i < audit->count; i++)
        free(audit->tallies[i].attempts);
    free(audit->tallies);
    buf_free(&audit->subject);
    free(audit);
    return problems;
}
