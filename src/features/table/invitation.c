/* Sending invitations, and finding them again. */
#include "features/table/private.h"

/* A full table's worth and some more at once, and then one every so often. */
enum { INVITATION_BURST = 8, INVITATION_SECONDS = 10 };

bool visitor_may_call(struct server *server, struct account *account)
{
    struct visitor *visitor = account_visitor(account);
    int64_t now = server_time(server);
    int64_t until = MAX(visitor->invites_until, now) + INVITATION_SECONDS * SECOND;

    if (until - now > INVITATION_BURST * INVITATION_SECONDS * SECOND)
        return false;
    visitor->invites_until = until;
    return true;
}

bool invitation_allowed(struct client *client, const struct account *to)
{
    struct ties ties = midend_ties(client->server, to);

    if (to == client->account) {
        REFUSE(client, "bad_argument",
               "You cannot invite yourself." ADVICE
               " To play the house, type \"table yams house=good\".",
               "Vous ne pouvez pas vous inviter vous-même." ADVICE
               " Pour défier la maison, tapez « table yams house=good ».");
    } else if (to->player->record.banned ||
               (ties.hosts[PRIORITY_LESSON] != NULL && !ties.game_hidden)) {
        REFUSE(client, "not_allowed", "%s cannot be invited now.",
               "%s ne peut pas recevoir d'invitation pour l'instant.",
               WHO(client_lang(client), account_who(to)));
    } else if (!visitor_may_call(client->server, client->account)) {
        REFUSE(
            client, "busy",
            "You have sent too many invitations. You may send one more every %d seconds.",
            "Vous avez envoyé trop d'invitations. Vous pouvez en envoyer une de plus toutes les %d secondes.",
            INVITATION_SECONDS);
    } else {
        return true;
    }
    return false;
}

static bool invitation_is_muted(const struct server *server, const struct account *from,
                                const struct account *to)
{
    return tables_of(server)->mutes != NULL && tables_of(server)->mutes(server, to, from);
}

void invitation_send(const struct table *table, const struct account *from, struct account *to)
{
    if (invitation_is_muted(table->server, from, to))
        return;
    struct invitation *kept = account_visitor(to)->invitations;

    if (kept[0].serial != table->serial)
        memmove(kept + 1, kept, (INVITATIONS_KEPT - 1) * sizeof *kept);
    kept[0] = (struct invitation){.serial = table->serial, .from = account_owner(from)};
    strlcpy(kept[0].id, table->record.id, HOST_ID_SIZE);
    if (!midend_is_taken(table->server, to))
        invitation_tell(to->client, &kept[0]);
}

const struct invitation *invitation_pending(const struct server *server,
                                            const struct account *account)
{
    for (int i = 0; account->visitor != NULL && i < INVITATIONS_KEPT; i++) {
        const struct invitation *invitation = &account->visitor->invitations[i];
        const struct table *table = tables_find(server, invitation->id);
        const struct account *from = players_account(players_of(server), invitation->from);
        if (table != NULL && table->serial == invitation->serial && table->state == TABLE_OPEN &&
            table_seat_of(table, account) < 0 && from != NULL &&
            !invitation_is_muted(server, from, account))
            return invitation;
    }
    return NULL;
}

static struct who invitation_sender(const struct server *server,
                                    const struct invitation *invitation)
{
    return account_who(players_account(players_of(server), invitation->from));
}

void invitation_text(struct page *page, const void *facts)
{
    const struct invitation *invitation = facts;
    const struct server *server = page->reader->client->server;

    page_style(page, NEAR);
    SAY(page, "%s invites you to table %s, for ", "%s vous invite à la table %s, pour jouer à ",
        WHO(page->lang, invitation_sender(server, invitation)), invitation->id);
    screen_game(page, &tables_find(server, invitation->id)->record);
    PUT(page, ".");
    page_style(page, PLAIN);
    PUT(page, "\n");
    ADVISE(page, "Type \"join\" to accept, or \"decline\".\n",
           "Tapez « rejoindre » pour accepter, ou « decliner ».\n");
}

static void invitation_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct invitation *invitation = facts;
    const struct server *server = reader->client->server;
    const struct table_record *record = &tables_find(server, invitation->id)->record;

    JSON_STRING(out, "id", invitation->id);
    JSON_STRING(out, "name", WHO(LANG_EN, invitation_sender(server, invitation)));
    JSON_STRING(out, "rules", RULES_ID(record->rules));
    JSON_STRING(out, "style", table_style_name(record->style));
}

void invitation_tell(struct client *client, const struct invitation *invitation)
{
    static const struct reply_kind event = {"event",         invitation_text,
                                            invitation_json, .event = "invitation",
                                            .rings = true,   .sentence = true};

    client_send(client, (struct reply){&event, invitation});
}
