/* What is new between two snapshots, and telling it. */
#include "features/table/private.h"

/* What one viewer is told. `whole` is for a terminal; a program gets a message without a board. */
struct story {
    const struct view *view;
    const struct snapshot *before, *now;
    bool whole;
};

#define NAME(page, story, seat) SEAT_NAME((story)->view->table, seat, (page)->lang)

static bool story_awaits_viewer(const struct story *story)
{
    return story->view->you >= 0 && table_awaits(story->view->table, story->view->you) &&
           !story->now->adjourned;
}

static bool story_warns(const struct story *story)
{
    return story->now->warned && story_awaits_viewer(story) &&
           !(story->before->warned && story->before->turn == story->now->turn);
}

static void story_presence(struct page *page, const struct story *story, int seat)
{
    if (seat == story->view->you || story->now->followed ||
        !((story->before->here ^ story->now->here) & 1U << seat))
        return;
    if (story->now->here & 1U << seat)
        SAY(page, "%s is back.\n", "%s est de retour.\n", NAME(page, story, seat));
    else if (!view_has_left(story->view->table, seat) &&
             story->view->table->seats[seat]->signed_off)
        SAY(page, "%s has signed off, and keeps the seat.\n",
            "%s a fermé sa connexion, et garde sa place.\n", NAME(page, story, seat));
    else if (!view_has_left(story->view->table, seat))
        SAY(page, "%s has lost the connection.\n", "%s n'est plus en ligne.\n",
            NAME(page, story, seat));
    else if (!table_is_owned(story->view->table) || story->view->table->state != TABLE_ENDED)
        SAY(page, "%s has left the table.\n", "%s a quitté la table.\n", NAME(page, story, seat));
}

static void story_move(struct page *page, const struct story *story, int seat)
{
    const struct view *view = story->view;
    const struct snapshot *before = story->before, *now = story->now;
    bool struck = now->clocked[seat] > before->clocked[seat];
    bool ended = now->status[seat] != before->status[seat];
    bool by_move =
        view->table->record.style == TABLE_TURNS && view->table->seats[seat]->account != NULL;
    int moves = now->progress[seat] - before->progress[seat];

    if (struck && seat == view->you)
        SAY(page, "Time ran out, so the clock played for you.\n",
            "Temps écoulé : la pendule a joué pour vous.\n");
    else if (struck)
        SAY(page, "Time ran out, so the clock played for %s.\n",
            "Temps écoulé : la pendule a joué pour %s.\n", NAME(page, story, seat));
    if (struck && view_is_warned(view->table, seat))
        SAY(page, "A second time in a row puts a player out.\n",
            "Deux fois de suite, c'est l'élimination.\n");
    if (ended && view->games[seat]->position.cut == CUT_BY_CLOCK &&
        view->table->closure == CLOSED_NOT) {
        if (seat == view->you)
            SAY(page, "You are out: time ran out twice in a row.\n",
                "Vous ne jouez plus : temps écoulé deux fois de suite.\n");
        else
            SAY(page, "%s is out: time ran out twice in a row.\n",
                "%s ne joue plus : temps écoulé deux fois de suite.\n", NAME(page, story, seat));
    } else if ((moves > 0 || ended) && (seat != view->you || struck)) {
        table_tell(page, NAME(page, story, seat), view->games[seat], !by_move || moves > 1);
    }
}

static void story_rematch(struct page *page, const struct story *story, int seat)
{
    unsigned asking = story->now->rematch;
    int you = story->view->you;

    if (story->now->followed || !((story->before->rematch ^ asking) & 1U << seat))
        return;
    if (asking & 1U << seat && seat != you)
        SAY(page, "%s asks for a rematch.%s\n", "%s demande la revanche.%s\n",
            NAME(page, story, seat),
            story->whole && you >= 0 && !(asking & 1U << you)
                ? TR(page, " Type \"rematch\" to agree.", " Tapez « revanche » pour accepter.")
                : "");
    else if (seat != you)
        SAY(page, "%s no longer asks for a rematch.\n", "%s ne demande plus la revanche.\n",
            NAME(page, story, seat));
    else if (!(asking & 1U << seat))
        SAY(page, "Your request for a rematch has lapsed.\n",
            "Votre demande de revanche est annulée.\n");
}

static void story_seats(struct page *page, const struct story *story)
{
    const struct snapshot *before = story->before, *now = story->now;

    if (before->count != now->count) /* the seats have moved up */
        return;
    for (int i = 0; i < now->count; i++) {
        story_presence(page, story, i);
        if (now->dealt)
            story_move(page, story, i);
        story_rematch(page, story, i);
    }
}

static void story_end(struct page *page, const struct story *story)
{
    const struct snapshot *before = story->before, *now = story->now;
    bool just_ended = before->state != TABLE_ENDED;
    bool closed = story->view->table->closure != CLOSED_NOT;

    if (just_ended && story->whole)
        screen_board(page, story->view);
    if (just_ended)
        screen_outcome(page, story->view);
    if (!story->whole)
        return;
    if ((just_ended && closed) || (now->graded && !before->graded))
        screen_verdict(page, story->view);
    else if (now->followed && !before->followed)
        SAY(page, "Type \"watch %s\" to follow the rematch.\n",
            "Tapez « regarder %s » pour suivre la revanche.\n", story->view->table->next);
}

static void story_turn(struct page *page, const struct story *story)
{
    const struct view *view = story->view;
    const struct table *table = view->table;
    bool begins = !story->before->dealt || story->before->adjourned;

    if (story->before->state == TABLE_OPEN) {
        SAY(page, "Here we go: ", "C'est parti : ");
        screen_names(page, table, (1U << table->record.count) - 1);
        SAY(page, ", at ", ", à ");
        screen_game(page, &table->record);
        PUT(page, ".\n");
    }
    /* Whoever opened the turn has been answered with the next thing to play, or whom to await. */
    if (!story->whole || (view->you >= 0 && table->opener == table->seats[view->you]))
        return;
    if (story_awaits_viewer(story) || (begins && !table->adjourned))
        screen_table(page, view);
    else if (table->adjourned ||
             (view->you < 0 && table->order.closed > 0 && table_awaits(table, 0)))
        screen_table(page, view);
    else
        screen_status(page, table, view->you);
}

static void story_text(struct page *page, const struct story *story)
{
    const struct snapshot *before = story->before, *now = story->now;
    const struct view *view = story->view;

    if (before->turn == 0) {
        if (story->whole)
            screen_table(page, view);
        return;
    }
    story_seats(page, story);
    if (now->state == TABLE_ENDED)
        story_end(page, story);
    else if (now->state == TABLE_RUNNING && now->turn != before->turn)
        story_turn(page, story);
    else if (story->whole && (now->count != before->count || now->adjourned != before->adjourned ||
                              (now->state == TABLE_OPEN && now->here != before->here)))
        screen_table(page, view);
    if (now->state == TABLE_OPEN && now->warned && !before->warned && view->you >= 0)
        SAY(page, "Nobody has come yet. The house is ready: \"table %s house=good\".\n",
            "Personne n'est encore venu. La maison est prête : « table %s house=good ».\n",
            RULES_ID(view->table->record.rules));
    if (story_warns(story)) {
        page_style(page, BAD);
        SAY(page, "Hurry: %d s left.", "Vite : plus que %d s.", view_seconds_left(view->table));
        page_style(page, PLAIN);
        PUT(page, "\n");
    }
}

/* The words that the last viewer of one sort was told. Most watchers get the same. */
struct wording {
    bool known;
    int you;
    struct snapshot before;
    struct buf text;
};

struct reply_news {
    struct view *view;
    const struct buf *text;
    bool hurry;
};

static void news_text(struct page *page, const void *facts)
{
    const struct buf *text = ((const struct reply_news *)facts)->text;

    buf_add(&page->text, text->data, text->length);
}

static void news_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_news *news = facts;

    view_json(out, reader, news->view);
    JSON_BOOL(out, "hurry", news->hurry);
    JSON_STRING(out, "message", news->text->data);
}

static const struct reply_kind reply_news = {"event", news_text, news_json, .event = "table"};

static void wording_write(struct wording *wording, const struct story *story,
                          const struct reader *reader)
{
    struct page page = {wording->text, reader, reader->prefs.lang,
                        reader->live || (story->whole && reader->prefs.color)};

    page.text.length = 0;
    story_text(&page, story);
    if (!story->whole) {
        if (story->now->state != TABLE_ENDED || page.text.length == 0)
            screen_status(&page, story->view->table, story->view->you);
        page.text.length--;
        for (char *at = buf_string(&page.text); (at = strchr(at, '\n')) != NULL;)
            *at = ' ';
    }
    buf_string(&page.text);
    *wording = (struct wording){true, story->view->you, *story->before, page.text};
}

/* For each language: a program's, a terminal's, one in color, and the same two on a live screen. */
enum { WORDINGS = 10 };

static void news_tell(struct visitor *visitor, struct view *view, const struct snapshot *watchers,
                      struct wording wordings[WORDINGS])
{
    struct client *client = visitor->account->client;
    struct reader reader = client_reader(client);
    bool whole = reader.mode == MODE_TEXT;
    struct wording *wording = &wordings[reader.prefs.lang + 2 * (reader.live ? 3 + reader.prefs.mono
                                                                 : whole ? 1 + reader.prefs.color
                                                                         : 0)];

    view_take(view, visitor->seat);
    struct snapshot now = visitor->seat != NULL ? view_snapshot(view) : *watchers;
    struct story story = {view, &visitor->snapshot, &now, whole};
    if (!wording->known || wording->you != view->you ||
        memcmp(&wording->before, &visitor->snapshot, sizeof now) != 0)
        wording_write(wording, &story, &reader);
    if (wording->text.length > 0 || reader.live)
        REPLY(client, news, view, &wording->text, story_warns(&story));
    visitor->snapshot = now;
    visitor->told = view->table->version;
}

static void news_tell_table(struct table *table)
{
    struct wording wordings[WORDINGS] = {0};
    struct snapshot watchers;
    struct view view;
    bool opened = false;

    VISITORS_FOREACH (visitor, table) {
        struct client *client = visitor->account->client;
        if (client == NULL || visitor->told == table->version || !client_can_hear(client))
            continue;
        if (!opened) {
            view_open(&view, table);
            watchers = view_snapshot(&view);
            opened = true;
        }
        news_tell(visitor, &view, &watchers, wordings);
    }
    if (opened)
        view_close(&view);
    for (int i = 0; i < WORDINGS; i++)
        buf_free(&wordings[i].text);
}

void news_tell_until(struct server *server, const struct table *stop)
{
    struct table_list *untold = &tables_of(server)->untold;
    struct table *table;

    while ((table = TAILQ_FIRST(untold)) != NULL && table != stop) {
        TAILQ_REMOVE(untold, table, in_untold);
        table->untold = false;
        /* The end is told once, with the records that are being stored. */
        if (table->state != TABLE_ENDED || table_is_idle(table))
            news_tell_table(table);
    }
}
