/* Answering with a table. */
#include "features/table/reply.h"

#include "engine/job.h"
#include "features/table/screen.h"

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
    JSON_BOOL(out, "warning", false);
}

const struct reply_kind reply_table = {"table", table_text, table_json};

struct answer {
    struct job job;
    struct table *table; /* for the loop alone */
    enum table_occasion occasion;
};

static void answer_done(struct server *server, struct job *job, struct client *client)
{
    const struct answer *answer = (struct answer *)job;

    (void)server;
    table_answer(client, answer->table, answer->occasion);
}

static void answer_release(struct server *server, struct job *job)
{
    (void)server;
    ((struct answer *)job)->table->holds--;
}

static void answer_later(struct client *client, struct table *table, enum table_occasion occasion)
{
    static const struct job_type type = {.done = answer_done, .release = answer_release};
    struct answer *answer = job_new(&type, sizeof *answer);

    answer->table = table;
    answer->occasion = occasion;
    table->holds++;
    job_submit(table->server, client, &answer->job);
}

void table_answer(struct client *client, struct table *table, enum table_occasion occasion)
{
    struct view view;

    if (client == NULL)
        return;
    if (!table_is_settled(table)) {
        answer_later(client, table, occasion);
        return;
    }
    table_lapse_rematch(table);
    view_open(&view, table);
    if (account_table(client->account) == table) {
        view_take(&view, account_seat(client->account));
        client->account->visitor->glance = view_glance(&view);
    }
    REPLY(client, table, &view, occasion);
    view_close(&view);
}
