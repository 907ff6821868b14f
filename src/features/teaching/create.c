/* Storing a new tournament. */
#include "features/teaching/create.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/log.h"
#include "engine/job.h"
#include "features/class/class.h"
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

PROBLEM(problem_title_in_use, "title_in_use")
{
    SAY(page,
        "Tournament %s already has that title, for some of the same students. Both would share one column, where only the better mark counts.",
        "Le tournoi %s porte déjà ce titre, pour certains des mêmes élèves. Les deux partageraient une colonne, où seule la meilleure note compte.",
        error->word);
    ADVISE(page, " Choose another title, or add merge=yes if that is meant.",
           " Choisissez un autre titre, ou ajoutez merge=yes si c'est voulu.");
}

static bool record_is_for(const struct tournament_record *record, const struct student *student)
{
    return record->makeup[0] == '\0' &&
           (record->group[0] == '\0' || group_among(record->group, student->record.group));
}

/* One that could give a student a second mark in the new tournament's column, or NULL. */
static const struct tournament *title_rival(const struct server *server,
                                            const struct tournament_record *record)
{
    const struct class *class = classes_find(classes_of(server), record->class);
    const struct tournament *other;
    const struct student *student;

    if (class == NULL || record->title[0] == '\0')
        return NULL;
    TAILQ_FOREACH (other, &tournaments_of(server)->all, link) {
        if (!text_same(other->record.class, class->name) ||
            !text_same(other->record.title, record->title))
            continue;
        TAILQ_FOREACH (student, &class->students, link) {
            const struct entry *entry =
                account_entry_in(&student->player->accounts[other->record.bots], other->record.id);
            if (record_is_for(record, student) && (record_is_for(&other->record, student) ||
                                                   (entry != NULL && entry_is_present(entry))))
                return other;
        }
    }
    return NULL;
}

static void cmd_tournament_create(struct request *request)
{
    struct tournament_record record = {0};
    bool preview = false, merge = false;

    if (!request_either(request, request_option(request, "preview", "no"), "no", "yes", &preview) ||
        !request_either(request, request_option(request, "merge", "no"), "no", "yes", &merge) ||
        !request_settings(request, &record))
        return;
    const struct tournament *rival = merge ? NULL : title_rival(request->server, &record);
    if (rival != NULL) {
        FAIL(request->client, &problem_title_in_use, rival->record.id);
        return;
    }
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
      "Options, with the default first: games=3 minutes=N (or 90s, 1h) attempts=1 rank=score|skill deals=own|same entrants=people|bots class=CLASS group=GROUP coach=off|on title=TEXT. For homework: due=2027-01-15T18:00, or a day alone. For the absent: makeup=ID, without GAME (group=all: those of every group). merge=yes shares the column of a title that these students already have. preview=yes checks all that, and creates nothing.",
      "Options, la valeur par défaut en premier : games=3 minutes=N (ou 90s, 1h) rank=score|skill deals=own|same entrants=people|bots class=CLASSE group=GROUPE coach=off|on title=TEXTE attempts=1. Devoir : due=2027-01-15T18:00, ou un jour seul. Rattrapage : makeup=ID, sans JEU (group=all : pour tous les groupes). merge=yes partage la colonne d'un titre que ces élèves ont déjà. preview=yes vérifie le tout sans rien créer."},
     cmd_tournament_create,
     FOR_ADMIN,
     0,
     1,
     .options =
         "games|minutes|rank|deals|entrants|class|coach|title|group|makeup|due|attempts|preview|merge"},
    {{NULL}},
};
