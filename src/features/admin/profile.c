/* A player's connections, class, ranks and latest games. */
#include "features/admin/private.h"
#include "features/exercise/exercise.h"
#include "features/session/session.h"

enum { VALUE_COLUMN = 20 };

struct profile_board {
    struct rules rules;
    bool bot;
    struct top_row rows[BY_RATING];
};

struct lookup {
    struct job job;
    struct player_record player;
    int count;
    struct game_record games[HISTORY_GAMES + 1];
};

struct reply_profile {
    bool banned;
    struct prefs prefs;
    struct who_row accounts[2];           /* the person and the bot */
    const struct student_record *student; /* or NULL */
    const char *class;
    struct reply_exercises exercises;
    int board_count;
    const struct profile_board *boards;
    const struct lookup *lookup;
};

static void profile_account(struct page *page, const struct who_row *account)
{
    page_styled(page, STRONG, WHO(page->lang, account->who));
    page_tab(page, VALUE_COLUMN);
    if (account->who.number == 0) {
        SAY(page, "away", "hors ligne");
    } else {
        SAY(page, "#%" PRIu64 " from %s, idle for ", "#%" PRIu64 " depuis %s, inactif depuis ",
            account->who.number, account->address);
        page_duration(page, account->idle);
    }
    PUT(page, "\n");
    if (account->record != NULL) {
        page_tab(page, VALUE_COLUMN);
        presence_activity(page, account);
        PUT(page, "\n");
    }
}

static void profile_text(struct page *page, const void *facts)
{
    const struct reply_profile *profile = facts;

    profile_account(page, &profile->accounts[0]);
    profile_account(page, &profile->accounts[1]);
    if (profile->student != NULL)
        SAY(page, "%s, of class %s\n", "%s, de la classe %s\n", profile->student->real_name,
            profile->class);
    if (profile->student != NULL && *profile->student->group != '\0')
        SAY(page, "Group: %s\n", "Groupe : %s\n", profile->student->group);
    if (profile->student != NULL && profile->student->extra_percent > 0)
        SAY(page, "Extra time: +%d%%\n", "Temps majoré : +%d%%\n", profile->student->extra_percent);
    exercises_text(page, &profile->exercises);
    if (profile->banned)
        SAY(page, "This player is banned.\n", "Ce joueur est exclu.\n");
    if (profile->board_count > 0)
        SAY(page, "\nRules                     Total    Rank    Best    Rank     Skill    Rank\n",
            "\nJeu                       Total    Rang  Record    Rang    Talent    Rang\n");
    for (int i = 0; i < profile->board_count; i++) {
        const struct profile_board *board = &profile->boards[i];
        PUT(page, "%s%s", RULES_ID(board->rules), board->bot ? " [bot]" : "");
        page_tab(page, 23);
        for (int by = 0; by < BY_RATING && board->rows[by].rank > 0; by++)
            PUT(page, "%*s%8d", by == BY_SKILL ? 10 : 8, TOP_VALUE(page, board->rows[by].value, by),
                board->rows[by].rank);
        PUT(page, "\n");
    }
}

static void profile_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_profile *profile = facts;

    presence_json(out, &profile->accounts[0], true);
    JSON_BOOL(out, "playing", profile->accounts[0].record != NULL);
    JSON_BOOL(out, "banned", profile->banned);
    JSON_STRING(out, "lang", lang_code(profile->prefs.lang));
    if (profile->student != NULL) {
        JSON_STRING(out, "class", profile->class);
        student_json(out, profile->student);
    }
    exercises_json(out, &profile->exercises);
    JSON_OBJECT(out, "bot");
    presence_json(out, &profile->accounts[1], true);
    writer_close(out, '}');
    JSON_ARRAY(out, "boards");
    for (int i = 0; i < profile->board_count; i++) {
        const struct profile_board *board = &profile->boards[i];
        buf_putc(out, '{');
        JSON_STRING(out, "rules", RULES_ID(board->rules));
        JSON_STRING(out, "kind", board->bot ? "bots" : "people");
        for (int by = 0; by < BY_RATING; by++) {
            writer_key(out, measure_name(by));
            top_row_json(out, &board->rows[by], by);
        }
        writer_close(out, '}');
    }
    writer_close(out, ']');
    JSON_KEY(out, "games");
    history_rows_json(out, reader->client, profile->lookup->games,
                      MIN(profile->lookup->count, HISTORY_GAMES));
}

static const struct reply_kind reply_profile = {"player", profile_text, profile_json};

static bool lookup_read(struct store *store, struct job *job)
{
    struct lookup *lookup = (struct lookup *)job;

    return store_history(store, (struct owner){lookup->player.id}, INT64_MAX, lookup->games,
                         &lookup->count);
}

static void lookup_done(struct server *server, struct job *job, struct client *client)
{
    const struct lookup *lookup = (struct lookup *)job;
    const struct player *player = players_by_id(players_of(server), lookup->player.id);
    const struct boards *boards = boards_of(server);
    struct profile_board *rows = NULL;
    const struct listing *listing;

    if (client == NULL)
        return;
    if (player == NULL) {
        FAIL(client, &problem_no_such_player, .word = lookup->player.name);
        return;
    }
    struct reply_profile profile = {player->record.banned, player->record.prefs,
                                    .exercises = {server, player}, .lookup = lookup};
    if (player->student != NULL) {
        profile.student = &player->student->record;
        profile.class = player->student->class->name;
    }
    for (int bot = 0; bot < 2; bot++) {
        const struct account *account = &player->accounts[bot];
        profile.accounts[bot] = presence_row(account, client);
        SLIST_FOREACH (listing, &account->listings, link) {
            struct rules rules = rules_at(listing->scores.rules);
            if (profile.banned)
                break;
            if (listing->scores.count == 0) /* it has only a rating, or a daily game */
                continue;
            rows = xgrow(rows, (size_t)profile.board_count, sizeof *rows);
            struct profile_board *row = &rows[profile.board_count++];
            *row = (struct profile_board){rules, bot};
            for (int by = 0; by < BY_RATING; by++)
                row->rows[by] = boards_row(boards, account, rules, by);
        }
    }
    profile.boards = rows;
    client_send(client, (struct reply){&reply_profile, &profile});
    free(rows);
}

static void cmd_player(struct request *request)
{
    static const struct job_type type = {.read = lookup_read, .done = lookup_done};
    const struct account *named = request_account(request, REQUEST_REST(request, 0));

    if (named == NULL)
        return;
    struct lookup *lookup = job_new(&type, sizeof *lookup);
    lookup->player = named->player->record;
    job_submit(request->server, request->client, &lookup->job);
}

const struct command player_commands[] = {
    {{"player", NULL, MAJOR, "player NAME", "player PSEUDO", "a player's seats and ranks",
      "les connexions et les rangs d'un joueur"},
     cmd_player,
     FOR_ADMIN,
     1,
     ANY},
    {{NULL}},
};
