/* Storing a new tournament. */
#include "features/teaching/create.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/log.h"
#include "engine/job.h"
#include "features/teaching/briefing.h"
#include "features/teaching/settings.h"
#include "features/tournament/orphans.h"
#include "features/tournament/problems.h"
#include "features/tournament/queries.h"

struct creation {
    struct job job;
    struct tournament_record record;
    struct host reservation; /* keeps its id from others until it is stored */
};

static void reservation_refuse(struct request *request, struct host *host)
{
    FAIL(request->client, &problem_no_such_tournament, .word = host->id);
}

static const struct host_kind reserved = {.join = reservation_refuse,
                                          .leave_named = reservation_refuse};

static bool creation_write(struct store *store, struct job *job)
{
    return store_put_tournament(store, &((struct creation *)job)->record);
}

static void creation_done(struct server *server, struct job *job, struct client *client)
{
    struct creation *creation = (struct creation *)job;

    hosts_remove(server, &creation->reservation);
    struct tournament *tournament = tournaments_add(server, &creation->record);
    tournament->must_end = tournament_is_orphan(tournament);
    tournament->resumed_at = server_time(server);
    log_info("tournament", "id=%s state=%s", tournament->record.id,
             tournament_state_name(tournament->record.state));
    briefing_send(client, tournament);
}

static void creation_release(struct server *server, struct job *job)
{
    if (!job->ok)
        hosts_remove(server, &((struct creation *)job)->reservation);
}

/* The make-ups of a deleted tournament still go by its id. */
static bool id_names_a_column(const struct server *server, const char *id)
{
    const struct tournament *tournament;

    TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link)
        if (strcmp(tournament->record.makeup, id) == 0)
            return true;
    return false;
}

static void creation_submit(struct client *admin, const struct tournament_record *settings)
{
    static const struct job_type type = {
        .write = creation_write, .done = creation_done, .release = creation_release};
    struct server *server = admin->server;
    struct creation *creation = job_new(&type, sizeof *creation);
    struct tournament_record *record = &creation->record;

    *record = *settings;
    do
        hosts_make_id(server, record->id);
    while (id_names_a_column(server, record->id));
    hosts_add(server, &creation->reservation, &reserved, record->id);
    arc4random_buf(record->seed, sizeof record->seed);
    record->created_at = clock_wall();
    record->stamp = server_stamp(server);
    job_submit(server, admin, &creation->job);
}

static void cmd_tournament_create(struct request *request)
{
    struct tournament_record record = {0};
    bool preview = false;

    if (!request_either(request, request_option(request, "preview", "no"), "no", "yes", &preview) ||
        !request_settings(request, &record))
        return;
    record.state = record.due_at != 0 ? TOURNAMENT_RUNNING : TOURNAMENT_OPEN;
    record.locked = false;
    record.frozen_at = record.elapsed = 0;
    if (preview)
        briefing_preview(request->client, &record);
    else
        creation_submit(request->client, &record);
}

const struct command create_commands[] = {
    {{"tournament create", NULL, MEMBER, "tournament create GAME [OPTION ...]",
      "tournament create JEU [OPTION ...]", "make one", "en créer un",
      "Options, with the default first: games=3 minutes=N (or 90s, 1h) attempts=1 rank=score|skill deals=own|same entrants=people|bots class=CLASS group=GROUP coach=off|on title=TEXT. For homework: due=2027-01-15T18:00, or a day alone. For the absent: makeup=ID, without GAME (group=all: those of every group). preview=yes checks all that, and creates nothing.",
      "Options, la valeur par défaut en premier : games=3 minutes=N (ou 90s, 1h) rank=score|skill deals=own|same entrants=people|bots class=CLASSE group=GROUPE coach=off|on title=TEXTE attempts=1. Devoir : due=2027-01-15T18:00, ou un jour seul. Rattrapage : makeup=ID, sans JEU (group=all : pour tous les groupes). preview=yes vérifie le tout sans rien créer."},
     cmd_tournament_create,
     FOR_ADMIN,
     0,
     1,
     .options =
         "games|minutes|rank|deals|entrants|class|coach|title|group|makeup|due|attempts|preview"},
    {{NULL}},
};
