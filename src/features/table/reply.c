/* Answering with a table. */
#include "features/table/private.h"

static void table_text(struct page *page, const void *facts)
{
    const struct reply_table *reply = facts;
    const struct table *table = reply->view->table;
    unsigned undecided = 0;

    if (reply->occasion == TABLE_SHOWN) {
        screen_table(page, reply->view);
    } else if (reply->occasion == TABLE_LEFT) {
        SAY(page, "You have left table %s.\n", "Vous avez quitté la table %s.\n", table->record.id);
    } else {
        for (int i = 0; i < table->record.count; i++)
            undecided |= (unsigned)(table->seats[i]->account != NULL && !table->seats[i]->rematch)
                         << i;
        SAY(page, "You have asked for a rematch. Waiting for ",
            "Vous demandez la revanche. On attend ");
        screen_names(page, table, undecided);
        PUT(page, ".\n");
    }
}

static void table_json(struct buf *out, const struct reader *reader, const void *facts)
{
    view_json(out, reader, ((const struct reply_table *)facts)->view);
    JSON_BOOL(out, "hurry", false);
}

const struct reply_kind reply_table = {"table", table_text, table_json};

struct answer {
    struct job job;
    struct table *table; /* for the loop alone */
    enum table_occasion occasion;
};

static void answer_done(struct server *server, struct job *job, struct client *client)
{
    struct table *table = ((struct answer *)job)->table;
    enum table_occasion occasion = ((struct answer *)job)->occasion;
    struct view view;

    if (client == NULL)
        return;
    table_lapse_rematch(table);
    view_open(&view, table);
    if (account_table(client->account) == table) {
        view_take(&view, account_seat(client->account));
        client->account->visitor->snapshot = view_snapshot(&view);
    }
    REPLY(client, table, &view, occasion);
    view_close(&view);
}

void table_answer(struct client *client, struct table *table, enum table_occasion occasion)
{
    static const struct job_type type = {.done = answer_done};
    struct answer answer = {{.type = &type}, table, occasion};

    if (client == NULL || table_is_idle(table))
        answer_done(table->server, &answer.job, client);
    else
        queue_wait(&table->host.queue, AS_CHANGE, table->server, client,
                   xmemdup(&answer, sizeof answer));
}
