/* Turning sign-up and chat on and off. */
#include "features/admin/private.h"

struct switching {
    struct job job;
    const char *name;
    bool on;
};

/* A switch that was never set is on. */
static bool switch_load(struct store *store, const char *name, bool *on)
{
    struct buf value = {0};
    bool ok = store_get_setting(store, name, &value);

    *on = strcmp(buf_string(&value), "off") != 0;
    buf_free(&value);
    return ok;
}

bool switches_load(struct server *server, struct store *store)
{
    return switch_load(store, "signup", &server->config.signup) &&
           switch_load(store, "chat", &chat_of(server)->on);
}

static bool switching_write(struct store *store, struct job *job)
{
    const struct switching *switching = (struct switching *)job;

    return store_put_setting(store, switching->name, switching->on ? "on" : "off");
}

static void switching_submit(struct request *request, const struct job_type *type, const char *name,
                             bool on)
{
    struct switching *switching = job_new(type, sizeof *switching);

    switching->name = name;
    switching->on = on;
    job_submit(request->server, request->client, &switching->job);
}

static void signup_done(struct server *server, struct job *job, struct client *admin)
{
    bool open = server->config.signup = ((struct switching *)job)->on;

    log_info("signup", "state=%s", open ? "open" : "closed");
    if (open) {
        origins_expire(&server->origins, INT64_MAX);
        SUCCEED(admin, "Sign-up is open, and the hourly counts are cleared.",
                "Les inscriptions sont ouvertes, et les compteurs horaires remis à zéro.");
    } else {
        SUCCEED(
            admin, "Sign-up is closed. Guests and existing players can still play.",
            "Les inscriptions sont fermées. Les invités et les inscrits peuvent toujours jouer.");
    }
}

static void cmd_signup(struct request *request)
{
    static const struct job_type type = {.write = switching_write, .done = signup_done};
    bool open;

    if (request_either(request, request->words.word[0], "closed|close", "open", &open))
        switching_submit(request, &type, "signup", open);
}

static void chat_done(struct server *server, struct job *job, struct client *admin)
{
    bool on = chat_of(server)->on = ((struct switching *)job)->on;

    log_info("chat", "state=%s", on ? "on" : "off");
    if (on)
        SUCCEED(admin, "Chat is on.", "La discussion est activée.");
    else
        SUCCEED(admin, "Chat is off.", "La discussion est désactivée.");
}

static void cmd_chat(struct request *request)
{
    static const struct job_type type = {.write = switching_write, .done = chat_done};
    bool off;

    if (request_either(request, request->words.word[0], "on|oui", "off|non", &off))
        switching_submit(request, &type, "chat", !off);
}

const struct command switch_commands[] = {
    {{"signup", NULL, MAJOR, "signup open|closed", NULL, "allow or refuse new names",
      "accepter ou refuser les nouveaux pseudos",
      "It lasts over a restart, unless cornetd is given --signup.",
      "Ce choix survit à un redémarrage, sauf si cornetd reçoit --signup."},
     cmd_signup,
     FOR_ADMIN,
     1,
     1},
    {{"chat", NULL, MINOR, "chat on|off", NULL, "allow or refuse chat",
      "autoriser ou non la discussion", "It lasts over a restart, unless cornetd is given --chat.",
      "Ce choix survit à un redémarrage, sauf si cornetd reçoit --chat."},
     cmd_chat,
     FOR_ADMIN,
     1,
     1},
    {{NULL}},
};
