/* The admin's list of tournaments. */
#include "features/teaching/list.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/date.h"
#include "features/class/class.h"
#include "features/tournament/reply.h"

enum { DETAILS_AT = 6, STATE_AT = 23, PLAYERS_AT = 37, TITLE_AT = 50 };

static void list_row(struct page *page, const struct tournament *tournament)
{
    const struct tournament_record *record = &tournament->record;
    int players = tournament->players;

    page_styled(page, STRONG, record->id);
    page_tab(page, DETAILS_AT);
    PUT(page, "%s", DATE_AS(record->created_at, "%Y-%m-%d %Z"));
    page_tab(page, STATE_AT);
    PUT(page, "%s", tournament_state_text(page, record->state));
    page_tab(page, PLAYERS_AT);
    SAY(page, "%d player%s", "%d joueur%s", players, page_s(page, players));
    if (record->title[0] != '\0') {
        page_tab(page, TITLE_AT);
        tournament_clip(page, record->title, PAGE_COLUMNS - TITLE_AT);
    }
    PUT(page, "\n%*s%d x %s", DETAILS_AT, "", record->games, RULES_ID(record->rules));
    tournament_audience_text(page, record);
    if (record->due_at != 0)
        SAY(page, ", due %s", ", pour le %s", DATE_TEXT(record->due_at));
    PUT(page, "\n");
}

/* The newest last, where it stays in sight. */
static void list_text(struct page *page, const void *facts)
{
    const struct reply_tournaments *list = facts;

    if (list->count == 0)
        SAY(page, "There is no tournament yet. Type \"tournament create yams\" to make one.\n",
            "Il n'y a pas encore de tournoi. Tapez « tournament create yams » pour en créer un.\n");
    for (int i = list->count; i-- > 0;)
        list_row(page, list->rows[i]);
}

/* `class` is NULL for all. */
static void list_send(struct client *admin, const struct class *class)
{
    const struct reply_kind kind = {"tournaments", list_text, reply_tournaments.json};
    const struct tournament **rows = NULL;
    const struct tournament *tournament;
    int count = 0;

    TAILQ_FOREACH (tournament, &tournaments_of(admin->server)->all, link) {
        if (class != NULL && !text_same(tournament->record.class, class->name))
            continue;
        rows = xgrow(rows, (size_t)count, sizeof(const struct tournament *));
        rows[count++] = tournament;
    }
    client_send(admin, (struct reply){&kind, &(struct reply_tournaments){count, rows}});
    free(rows);
}

static void cmd_tournament_list(struct request *request)
{
    const char *option = request_option(request, "class", NULL);
    const char *name = request->words.count > 0 ? REQUEST_REST(request, 0) : option;
    const struct class *class = NULL;

    if (option != NULL && request->words.count > 0)
        request_misused(request);
    else if (name == NULL || (class = request_class(request, name)) != NULL)
        list_send(request->client, class);
}

const struct command list_commands[] = {
    {{"tournament list", NULL, MEMBER, "tournament list [CLASS]", "tournament list [CLASSE]",
      "all of them, or those of a class", "tous, ou ceux d'une classe"},
     cmd_tournament_list,
     FOR_ADMIN,
     0,
     ANY,
     .options = "class"},
    {{NULL}},
};
