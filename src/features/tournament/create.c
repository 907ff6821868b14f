/* Storing a new tournament. */
#include "features/tournament/private.h"

struct creation {
    struct job job;
    struct tournament_record record;
    struct entry_record entry; /* of its first entrant, if any */
    struct host *reservation;  /* keeps its id from others until it is stored */
};

static void reservation_refuse(struct request *request, struct host *host)
{
    FAIL(request->client, &problem_no_such_tournament, .word = host->id);
}

static const struct host_kind reserved = {.join = reservation_refuse, .leave = reservation_refuse};

static bool creation_write(struct store *store, struct job *job)
{
    const struct creation *creation = (struct creation *)job;

    return store_give_id(store, creation->record.id) &&
           store_put_tournament(store, &creation->record) &&
           (creation->entry.player == 0 || store_put_seated(store, &creation->entry));
}

static void creation_done(struct server *server, struct job *job, struct client *client)
{
    struct creation *creation = (struct creation *)job;

    hosts_remove(server, creation->reservation);
    struct tournament *tournament = tournaments_add(server, &creation->record);
    tournament->must_end = tournament_is_orphan(tournament);
    tournament->resumed_at = server_time(server);
    log_info("tournament", "id=%s state=%s", tournament->record.id,
             tournament_state_name(tournament->record.state));
    if (creation->entry.player != 0)
        tournament_enter(tournament,
                         players_account(players_of(server), (struct owner){creation->entry.player,
                                                                            creation->record.bots}),
                         &creation->entry);
    if (creation->entry.seated)
        standings_reply(client, tournament, TOURNAMENT_JOINED);
    else
        briefing_send(client, tournament);
}

static void creation_release(struct server *server, struct job *job)
{
    if (!job->ok)
        hosts_remove(server, ((struct creation *)job)->reservation);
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

void tournament_create(struct client *admin, const struct tournament_record *settings,
                       uint32_t first)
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
    creation->reservation = xmemdup(&(struct host){.kind = &reserved}, sizeof(struct host));
    queue_init(&creation->reservation->queue, NULL);
    hosts_add(server, creation->reservation, record->id);
    arc4random_buf(record->seed, sizeof record->seed);
    record->created_at = clock_wall();
    record->stamp = server_stamp(server);
    creation->entry = (struct entry_record){.player = first,
                                            record->stamp,
                                            .seated = record->owner != 0,
                                            .attempt = 1,
                                            .touched_at = record->owner != 0 ? record->stamp : 0};
    strlcpy(creation->entry.tournament, record->id, HOST_ID_SIZE);
    job_submit(server, admin, &creation->job);
}

/* Whether it has given the student a mark, or is meant to. */
static bool record_marks(const struct tournament_record *record, const struct student *student)
{
    const struct entry *entry =
        account_entry_in(&student->player->accounts[record->bots], record->id);

    return (entry != NULL && entry_is_present(entry)) ||
           (record->makeup[0] == '\0' &&
            (record->group[0] == '\0' || group_among(record->group, student->record.group)));
}

bool title_is_free(struct client *admin, const struct tournament_record *record)
{
    const struct class *class = classes_find(classes_of(admin->server), record->class);
    const struct tournament *other;
    const struct student *student;

    if (class == NULL || record->title[0] == '\0' || is_cup(record))
        return true;
    TAILQ_FOREACH (other, &tournaments_of(admin->server)->all, link) {
        if (!tournament_is_of_class(other, class) || !text_same(other->record.title, record->title))
            continue;
        TAILQ_FOREACH (student, &class->students, link)
            if (record_marks(record, student) && record_marks(&other->record, student))
                return REFUSE(
                    admin, "title_in_use",
                    "Tournament %s already has that title, for some of the same students. Both would share one column, where only the better mark counts." ADVICE
                    " Choose another title, or add merge=yes if that is meant.",
                    "Le tournoi %s porte déjà ce titre, pour certains des mêmes élèves. Les deux partageraient une colonne, où seule la meilleure note compte." ADVICE
                    " Choisissez un autre titre, ou ajoutez merge=yes si c'est voulu.",
                    other->record.id);
    }
    return true;
}

static void cmd_tournament_create(struct request *request)
{
    struct tournament_record record = {0};
    bool preview = false, merge = false;

    if (!request_either(request, request_option(request, "preview", "no"), "no", "yes", &preview) ||
        !request_either(request, request_option(request, "merge", "no"), "no", "yes", &merge) ||
        !request_settings(request, &record) || (!merge && !title_is_free(request->client, &record)))
        return;
    record.state = is_homework(&record) ? TOURNAMENT_RUNNING : TOURNAMENT_OPEN;
    if (preview)
        briefing_preview(request->client, &record);
    else
        tournament_create(request->client, &record, 0);
}

void create_add_command(struct server *server)
{
    static struct command rows[] = {
        {{"tournament create", NULL, MEMBER, "tournament create GAME [OPTION ...]",
          "tournament create JEU [OPTION ...]", "make one", "en créer un"},
         cmd_tournament_create,
         FOR_ADMIN,
         0,
         1},
        {{NULL}},
    };

    if (rows->options == NULL) {
        rows->options = options_keys();
        rows->usage.more = options_help(LANG_EN);
        rows->usage.more_fr = options_help(LANG_FR);
    }
    commands_add(server, SECTION_SCHOOL, rows);
}
