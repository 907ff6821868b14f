/* The players are gone through a slice at a time, each behind a job that only waits its turn, and
 * sorted off the loop, so that others are served meanwhile. */
#include "features/admin/private.h"

enum { PAGE_ROWS = 20, SLICE_IDS = 1024, PAGES_MAX = 1000000 };

struct match {
    uint32_t id, games;
};

struct census {
    struct job job;
    bool active;
    int page;
    char *search;     /* folded */
    uint32_t next_id; /* they are gone through downwards */
    int count;
    struct match *matches;
};

struct reply_census {
    const struct census *census;
    int pages, count;
    const struct player *rows[PAGE_ROWS];
};

static bool player_is_here(const struct player *player)
{
    return player->accounts[0].client != NULL || player->accounts[1].client != NULL;
}

static void census_row_text(struct page *page, const struct player *player)
{
    PUT(page, "%s", player->record.name);
    page_right(page, 29, "%" PRIu32, player->record.games);
    PUT(page, "  %s", player->record.games > 0 ? DATE_AS(player->record.played_at, "%F") : "-");
    page_tab(page, 43);
    if (player->record.banned)
        page_styled(page, BAD, TR(page, "banned", "exclu"));
    else if (player_is_here(player))
        page_styled(page, GOOD, TR(page, "here", "en ligne"));
    if (player->student != NULL) {
        const char *name = player->student->record.real_name;
        page_tab(page, 53);
        PUT(page, "%.*s", (int)text_fit(name, strlen(name), PAGE_COLUMNS - 53), name);
    }
    PUT(page, "\n");
}

static void census_text(struct page *page, const void *facts)
{
    const struct reply_census *reply = facts;
    const struct census *census = reply->census;

    if (census->count == 0) {
        if (*census->search != '\0')
            SAY(page, "No player's name holds that text.\n", "Aucun nom ne contient ce texte.\n");
        else
            SAY(page, "Nobody has taken a name yet.\n", "Personne n'a encore pris de pseudo.\n");
        return;
    }
    if (reply->count > 0)
        SAY(page, "Name                    Games  Latest (%s)\n",
            "Pseudo                Parties  Dernière (%s)\n", DATE_ZONE(clock_wall()));
    for (int i = 0; i < reply->count; i++)
        census_row_text(page, reply->rows[i]);
    SAY(page, "%d player%s, page %d of %d.", "%d joueur%s, page %d sur %d.", census->count,
        page_s(page, census->count), census->page, reply->pages);
    if (census->page < reply->pages)
        ADVISE(page, " Add page=%d for the next.", " Ajoutez page=%d pour la suivante.",
               census->page + 1);
    PUT(page, "\n");
}

static void census_row_json(struct buf *out, const struct player *player)
{
    buf_putc(out, '{');
    JSON_STRING(out, "name", player->record.name);
    JSON_INT(out, "games", player->record.games);
    if (player->record.games > 0)
        JSON_INT(out, "played_at", player->record.played_at / SECOND);
    else
        JSON_NULL(out, "played_at");
    JSON_BOOL(out, "here", player_is_here(player));
    JSON_BOOL(out, "banned", player->record.banned);
    if (player->student != NULL) {
        JSON_STRING(out, "class", player->student->class->name);
        student_json(out, &player->student->record);
    }
    writer_close(out, '}');
}

static void census_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_census *reply = facts;

    JSON_STRING(out, "order", reply->census->active ? "active" : "newest");
    JSON_INT(out, "count", reply->census->count);
    JSON_INT(out, "page", reply->census->page);
    JSON_INT(out, "pages", reply->pages);
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < reply->count; i++)
        census_row_json(out, reply->rows[i]);
    writer_close(out, ']');
}

static void census_answer(struct server *server, const struct census *census, struct client *client)
{
    static const struct reply_kind kind = {"players", census_text, census_json};
    struct reply_census reply = {census, (census->count - 1) / PAGE_ROWS + 1};
    int end = census->page * PAGE_ROWS;

    for (int i = end - PAGE_ROWS; i < end && i < census->count; i++) {
        const struct player *player = players_by_id(players_of(server), census->matches[i].id);
        if (player != NULL)
            reply.rows[reply.count++] = player;
    }
    client_send(client, (struct reply){&kind, &reply});
}

static bool player_matches(const struct player *player, const char *search)
{
    if (strstr(player->reservation->key, search) != NULL)
        return true;
    if (player->student == NULL)
        return false;
    char *real_name = text_fold(player->student->record.real_name);
    bool found = strstr(real_name, search) != NULL;
    free(real_name);
    return found;
}

static void census_gather(struct server *server, struct census *census)
{
    for (int i = 0; i < SLICE_IDS && census->next_id > 0; i++) {
        const struct player *player = players_by_id(players_of(server), census->next_id--);
        if (player == NULL || player->vanishing || !player_matches(player, census->search))
            continue;
        census->matches = xgrow(census->matches, (size_t)census->count, sizeof *census->matches);
        census->matches[census->count++] = (struct match){player->record.id, player->record.games};
    }
}

static int match_compare(const void *first, const void *second)
{
    const struct match *a = first, *b = second;

    return a->games != b->games ? COMPARE(b->games, a->games) : COMPARE(b->id, a->id);
}

static bool census_sort(struct store *store, struct job *job)
{
    struct census *census = (struct census *)job;

    if (census->next_id == 0 && census->active && census->count > 0)
        qsort(census->matches, (size_t)census->count, sizeof *census->matches, match_compare);
    return true;
}

static void census_done(struct server *server, struct job *job, struct client *client)
{
    struct census *census = (struct census *)job;

    if (client == NULL)
        return;
    if (census->next_id == 0) {
        census_answer(server, census, client);
        return;
    }
    struct census *next = job_continue(job, job->type, sizeof *next);
    census->search = NULL;
    census->matches = NULL;
    census_gather(server, next);
    job_submit(server, client, &next->job);
}

static void census_release(struct server *server, struct job *job)
{
    free(((struct census *)job)->search);
    free(((struct census *)job)->matches);
}

static void cmd_players(struct request *request)
{
    static const struct job_type type = {
        .read = census_sort, .done = census_done, .release = census_release};
    const char *order = request->words.count > 0 ? request->words.word[0] : "newest";
    bool active;
    int64_t page;

    if (!request_either(request, order, "newest", "active", &active) ||
        !request_number(request, request_option(request, "page", "1"), 1, PAGES_MAX, &page))
        return;
    struct census *census = job_new(&type, sizeof *census);
    census->active = active;
    census->page = (int)page;
    census->search = text_fold(request_option(request, "search", ""));
    census->next_id = players_of(request->server)->last_id;
    job_submit(request->server, request->client, &census->job);
}

const struct command census_commands[] = {
    {{"players", NULL, MINOR, "players [newest|active] [search=TEXT] [page=N]",
      "players [newest|active] [search=TEXTE] [page=N]", "list the players", "lister les joueurs",
      "The newest come first, or with \"active\" those who finished the most games. The search "
      "looks in names and in real names.",
      "Les plus récents d'abord ou, avec « active », ceux qui ont terminé le plus de parties. La "
      "recherche porte sur les pseudos et sur les vrais noms."},
     cmd_players,
     FOR_ADMIN,
     0,
     1,
     .options = "search|page"},
    {{NULL}},
};
