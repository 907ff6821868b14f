/* The session's commands, and sending out those who are silent. */
#include "features/session/private.h"

static void session_open(struct server *server)
{
    commands_add(server, SECTION_PEOPLE, naming_commands);
    commands_add(server, SECTION_PEOPLE, identity_commands);
    commands_add(server, SECTION_PEOPLE, key_commands);
    commands_add(server, SECTION_PEOPLE, presence_commands);
    commands_add(server, SECTION_SETTINGS, settings_commands);
    commands_add(server, SECTION_SETTINGS, greeting_commands);
    players_add_hooks(server, (struct player_hooks){.erasure = keys_erasure});
}

static void session_tick(struct server *server)
{
    int64_t silent_since = clock_steady() - server->config.idle_timeout * SECOND;

    if (server->config.idle_timeout == 0 || server->ticks % TICKS_PER_SECOND != 0)
        return;
    CLIENTS_FOREACH (client, server)
        if (client->heard_at <= silent_since && !client->admin && client->job == NULL &&
            !midend_is_awaited(server, client->account))
            client_part(client, (struct reply){&event_idle});
}

static void session_dismiss(struct client *client)
{
    client_part(client, (struct reply){&event_shutdown});
}

static void session_arrive(struct client *client)
{
    if (client->fingerprint != NULL)
        keys_arrive(client);
    else
        greeting_send(client);
}

static void session_panel(struct page *page)
{
    const struct account *account = page->reader->client->account;

    strlcpy(page->panel->who,
            account->player != NULL ? WHO(page->lang, account_who(account))
                                    : TR(page, "guest", "invité"),
            WHO_SIZE);
}

static void session_suggest(const struct client *client, struct suggestion *suggestion)
{
    if (suggestion->argument)
        players_suggest(players_of(client->server), suggestion);
}

const struct feature session_feature = {
    .open = session_open,
    .tick = session_tick,
    .arrive = session_arrive,
    .panel = session_panel,
    .suggest = session_suggest,
    .dismiss = session_dismiss,
    .shorthand = identity_shorthand,
};
