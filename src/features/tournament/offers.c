/* Gathering the offers, and listing them. */
#include "features/tournament/private.h"

/* What `join` alone prefers comes first. */
enum urgency { LESSON_UNDER_WAY, LESSON_TO_DO, HOMEWORK_TO_DO, NOTHING_TO_DO };

struct offer {
    struct tournament *tournament;
    struct progress progress; /* as it would be after `join` */
    bool joined;
};

struct offers {
    int count;
    struct offer *rows;
};

static struct offer offer_for(const struct account *account, struct tournament *tournament)
{
    const struct entry *entry = account_entry_in(account, tournament->record.id);
    struct offer offer = {tournament, entry_progress(entry),
                          entry != NULL && entry_is_seated(entry)};

    offer.progress.tournament = &tournament->record;
    offer.progress.round = tournament->cup.round;
    offer.progress.rounds = is_cup(&tournament->record) ? cup_rounds(tournament) : 0;
    offer.progress.seconds_left = account_seconds_left(account, tournament);
    offer.progress.games_left = offer.progress.finished < tournament->record.games;
    return offer;
}

static enum urgency offer_urgency(const struct offer *offer)
{
    if (!offer->progress.games_left)
        return NOTHING_TO_DO;
    if (is_homework(offer->progress.tournament))
        return HOMEWORK_TO_DO;
    return offer->joined ? LESSON_UNDER_WAY : LESSON_TO_DO;
}

/* Lessons, the newest first; then homework, the soonest due first. */
static int offer_compare(const void *left, const void *right)
{
    int64_t due[2], created[2];

    for (int i = 0; i < 2; i++) {
        const struct offer *offer = i == 0 ? left : right;
        due[i] = progress_due_at(&offer->progress);
        created[i] = offer->tournament->record.stamp;
    }
    return due[0] != due[1] ? COMPARE(due[0], due[1]) : COMPARE(created[1], created[0]);
}

static bool is_offered(const struct tournament *tournament, const struct account *account)
{
    return ((account->player->student != NULL && tournament->record.owner == 0) ||
            account_entry_in(account, tournament->record.id) != NULL) &&
           tournament_refuses(tournament, account) == NULL &&
           account_seconds_left(account, tournament) != 0;
}

/* `rows` is to be freed. */
static struct offers offers_gather(const struct client *client)
{
    struct offers offers = {0};
    struct tournament *tournament;

    if (client->account->player == NULL)
        return offers;
    TAILQ_FOREACH (tournament, &tournaments_of(client->server)->current, in_current) {
        if (is_offered(tournament, client->account)) {
            offers.rows = xgrow(offers.rows, (size_t)offers.count, sizeof *offers.rows);
            offers.rows[offers.count++] = offer_for(client->account, tournament);
        }
    }
    if (offers.count > 1)
        qsort(offers.rows, (size_t)offers.count, sizeof *offers.rows, offer_compare);
    return offers;
}

/* Drops all but the most urgent, and says how urgent they are. */
static enum urgency offers_narrow(struct offers *offers)
{
    enum urgency first = NOTHING_TO_DO;
    int kept = 0;

    for (int i = 0; i < offers->count; i++)
        if (offer_urgency(&offers->rows[i]) < first)
            first = offer_urgency(&offers->rows[i]);
    for (int i = 0; i < offers->count; i++)
        if (offer_urgency(&offers->rows[i]) == first)
            offers->rows[kept++] = offers->rows[i];
    offers->count = kept;
    return first;
}

static void offer_text(struct page *page, const struct offer *offer)
{
    const struct progress *progress = &offer->progress;
    const struct tournament_record *record = progress->tournament;
    int left = record->games - progress->finished;

    PUT(page, "  ");
    page_styled(page, TYPED, record->id);
    PUT(page, "  %s", record->title[0] != '\0' ? record->title : tournament_noun(page, record));
    progress_time_text(page, progress);
    if (record->state == TOURNAMENT_PAUSED)
        SAY(page, " (paused)", " (en pause)");
    PUT(page, "\n        ");
    if (is_cup(record))
        SAY(page, "a cup of %s\n", "une coupe de %s\n", RULES_ID(record->rules));
    else if (progress->games_left)
        SAY(page, "%d game%s of %s to play\n", "%d partie%s de %s à jouer\n", left,
            page_s(page, left), RULES_ID(record->rules));
    else if (progress->can_retry)
        SAY(page, "done; \"retry %s\" for attempt %d of %d\n",
            "terminé ; « retenter %s » pour l'essai %d sur %d\n", record->id, progress->attempt + 1,
            record->attempts);
    else
        SAY(page, "done\n", "terminé\n");
}

/* The entry after that one, in a tournament that goes on without the account. Either may be NULL.
 */
static const struct entry *removal_after(const struct account *account, const struct entry *entry)
{
    if (account->entrant == NULL)
        return NULL;
    entry = entry == NULL ? LIST_FIRST(&account->entrant->current) : LIST_NEXT(entry, in_current);
    while (entry != NULL && !entry->record.removed)
        entry = LIST_NEXT(entry, in_current);
    return entry;
}

static void offers_text(struct page *page, const void *facts)
{
    const struct offers *offers = facts;

    if (offers->count == 0) {
        SAY(page, "No tournament and no homework is waiting for you.\n",
            "Aucun tournoi ni aucun devoir ne vous attend.\n");
        return;
    }
    SAY(page, "Open to you:\n", "Pour vous :\n");
    for (int i = 0; i < offers->count; i++)
        offer_text(page, &offers->rows[i]);
    if (offers->count == 1)
        ADVISE(page, "Type \"join\" to go there.\n", "Tapez « rejoindre » pour y aller.\n");
    else
        ADVISE(page, "Type \"join\" and an id, such as \"join %s\".\n",
               "Tapez « rejoindre » et un identifiant, par exemple « rejoindre %s ».\n",
               offers->rows[0].tournament->record.id);
}

static void offers_rows_json(struct buf *out, const struct offers *offers,
                             const struct account *account)
{
    for (int i = 0; i < offers->count; i++) {
        const struct offer *offer = &offers->rows[i];
        buf_putc(out, '{');
        tournament_summary_json(out, offer->tournament, &offer->progress);
        JSON_BOOL(out, "joined", offer->joined);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    JSON_ARRAY(out, "removed");
    for (const struct entry *entry = NULL; (entry = removal_after(account, entry)) != NULL;) {
        struct progress progress = tournament_progress(entry->tournament);
        buf_putc(out, '{');
        tournament_summary_json(out, entry->tournament, &progress);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    JSON_BOOL(out, "student", account->player != NULL && account->player->student != NULL);
    JSON_STRING(out, "said", announcement_recent(account->client->server));
}

static void offers_json(struct buf *out, const struct reader *reader, const void *facts)
{
    JSON_ARRAY(out, "rows");
    offers_rows_json(out, facts, reader->client->account);
}

static void homework_text(struct page *page, const void *facts)
{
    for (const struct entry *entry = NULL;
         (entry = removal_after(page->reader->client->account, entry)) != NULL;)
        SAY(page, "The admin has removed you from %s.\n",
            "L'administrateur a annulé votre inscription à %s.\n",
            tournament_label(entry->tournament));
    offers_text(page, facts);
}

static const struct reply_kind reply_offers = {"tournaments", homework_text, offers_json};

bool offers_join(struct request *request, enum priority priority)
{
    if (priority != PRIORITY_LESSON && priority != PRIORITY_HOMEWORK)
        return false;
    struct offers offers = offers_gather(request->client);
    bool lessons = offers_narrow(&offers) < HOMEWORK_TO_DO;
    bool answers = offers.count > 0 && (lessons || priority == PRIORITY_HOMEWORK);

    if (answers && offers.count == 1)
        entering_join(request, &offers.rows[0].tournament->host);
    else if (answers)
        client_send(request->client, (struct reply){&reply_offers, &offers});
    free(offers.rows);
    return answers;
}

void offers_after_login(struct page *page)
{
    const struct client *client = page->reader->client;
    struct offers offers = offers_gather(client);

    if (offers.count > 0 && client->account->current == NULL) {
        PUT(page, "\n");
        offers_text(page, &offers);
    }
    free(offers.rows);
}

void offers_player_json(struct buf *out, const struct account *account)
{
    struct offers offers = offers_gather(account->client);

    JSON_ARRAY(out, "offers");
    offers_rows_json(out, &offers, account);
    free(offers.rows);
}

static void cmd_homework(struct request *request)
{
    struct offers offers = offers_gather(request->client);

    client_send(request->client, (struct reply){&reply_offers, &offers});
    free(offers.rows);
}

const struct command offer_commands[] = {
    {{"homework", "devoirs", MINOR, "homework", "devoirs",
      "the tournaments and homework open to you", "les tournois et les devoirs qui vous attendent"},
     cmd_homework,
     FOR_PLAYERS,
     .obstacle = needs_name},
    {{NULL}},
};
