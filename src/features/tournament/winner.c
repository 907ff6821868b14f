/* Finding who won, and saying so. */
#include "features/tournament/standings.h"

enum { WINNERS_NAMED = 3 };

struct reply_winner {
    const struct tournament_record *record;
    int64_t value;
    int count;
    struct who names[WINNERS_NAMED];
};

static void winner_text(struct page *page, const void *facts)
{
    const struct reply_winner *winner = facts;

    page_style(page, GOOD);
    SAY(page, "Winner%s of %s: ", "Vainqueur%s de %s : ", page_s(page, winner->count),
        winner->record->id);
    for (int i = 0; i < winner->count && i < WINNERS_NAMED; i++)
        PUT(page, "%s, ", WHO(page->lang, winner->names[i]));
    if (winner->count > WINNERS_NAMED)
        SAY(page, "and %d more, ", "et %d de plus, ", winner->count - WINNERS_NAMED);
    if (winner->record->by_skill)
        SAY(page, "with a skill of %s.", "avec un talent de %s.",
            NUMBER(page, (double)winner->value / SKILL_UNITS, 2));
    else
        SAY(page, "with %d point%s.", "avec %d point%s.", (int)winner->value,
            page_s(page, (int)winner->value));
    page_style(page, PLAIN);
    PUT(page, "\n");
}

/* False if the coach has yet to say. */
static bool winner_find(struct reply_winner *winner, const struct tournament *tournament)
{
    const struct tournament_record *record = &tournament->record;
    const struct entry *entry;

    *winner = (struct reply_winner){record};
    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        const struct totals *result = &entry->live;
        int64_t value = record->by_skill ? result->skill : result->score;
        if (result->ungraded > 0 && record->by_skill)
            return false;
        if (!entry_is_present(entry) || entry->account->player->record.banned ||
            value < winner->value)
            continue;
        if (value > winner->value)
            *winner = (struct reply_winner){record, value};
        if (winner->count++ < WINNERS_NAMED)
            winner->names[winner->count - 1] = account_who(entry->account);
    }
    return true;
}

void winner_tell(struct tournament *tournament)
{
    static const struct reply_kind kind = {"event", winner_text, .event = "winner"};
    struct tournaments *tournaments = tournaments_of(tournament->server);
    struct reply_winner winner;
    const struct entry *entry;

    bool untold = !winner_find(&winner, tournament);
    if (untold && !tournament->winner_untold)
        TAILQ_INSERT_TAIL(&tournaments->untold, tournament, in_untold);
    else if (!untold && tournament->winner_untold)
        TAILQ_REMOVE(&tournaments->untold, tournament, in_untold);
    tournament->winner_untold = untold;
    if (untold || winner.count == 0)
        return;
    TAILQ_FOREACH (entry, &tournament->entries, in_tournament) {
        struct client *client = entry->account->client;
        if (client != NULL && client->mode != MODE_JSON && entry->record.seated &&
            !entry->record.removed)
            client_send(client, (struct reply){&kind, &winner});
    }
}
