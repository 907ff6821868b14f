/* The teacher's corrections to the gradebook: a cell's mark, and a column's title. */
#include "features/tournament/private.h"

struct correcting {
    struct job job;
    struct tournament *tournament;
    struct player *player;           /* for the loop alone */
    struct correction_record record; /* its stamp is 0 for `auto` */
    size_t old_count;
    int64_t *old; /* the stamps of those that it replaces: joined columns may have had one each */
};

static void corrected_text(struct page *page, const void *facts)
{
    const struct correcting *done = facts;
    const struct correction *correction = player_correction(done->player, done->tournament);

    SAY(page, "%s (%s), %s: ", "%s (%s), %s : ", done->player->student->record.real_name,
        done->player->record.name, tournament_label(done->tournament));
    if (correction != NULL)
        correction_text(page, correction);
    else
        SAY(page, "the computed mark counts.\n", "c'est la note calculée qui compte.\n");
}

static void corrected_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct correcting *done = facts;

    JSON_STRING(out, "name", done->player->record.name);
    student_json(out, &done->player->student->record);
    JSON_STRING(out, "title", tournament_label(done->tournament));
    correction_json(out, player_correction(done->player, done->tournament));
}

static bool correcting_write(struct store *store, struct job *job)
{
    const struct correcting *correcting = (struct correcting *)job;

    for (size_t i = 0; i < correcting->old_count; i++)
        if (!store_drop_correction(store, correcting->old[i]))
            return false;
    return correcting->record.stamp == 0 || store_put_correction(store, &correcting->record);
}

static void correcting_done(struct server *server, struct job *job, struct client *admin)
{
    static const struct reply_kind kind = {"mark", corrected_text, corrected_json};
    const struct correcting *correcting = (struct correcting *)job;
    struct correction *old;

    while ((old = player_correction(correcting->player, correcting->tournament)) != NULL)
        correction_free(old);
    if (correcting->record.stamp != 0)
        correction_add(correcting->tournament, correcting->player, &correcting->record);
    log_info("mark", "id=%s", correcting->record.tournament);
    client_send(admin, (struct reply){&kind, correcting});
}

static void correcting_release(struct server *server, struct job *job)
{
    free(((struct correcting *)job)->old);
}

static void correcting_submit(struct client *admin, struct tournament *tournament,
                              struct player *player, const struct correction_record *record)
{
    static const struct job_type type = {
        .write = correcting_write, .done = correcting_done, .release = correcting_release};
    struct correcting job = {{.type = &type}, tournament, player, *record};
    const struct correction *old = player_correction(player, tournament);

    for (; old != NULL; old = LIST_NEXT(old, of_player)) {
        if (tournaments_share_column(old->tournament, tournament)) {
            job.old = xgrow(job.old, job.old_count, sizeof *job.old);
            job.old[job.old_count++] = old->record.stamp;
        }
    }
    job.record.player = player->record.id;
    strlcpy(job.record.tournament, tournament->record.id, HOST_ID_SIZE);
    queue_submit(&tournament->host.queue, AS_CHANGE, admin->server, admin,
                 xmemdup(&job, sizeof job));
}

/* The tournament of the column with that title or id which is most the student's own; or NULL. */
static struct tournament *student_column(const struct server *server, const struct student *student,
                                         const char *title)
{
    struct tournament *tournament, *named = NULL, *best = NULL;
    int most = -1;

    TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link)
        if (tournament_is_of_class(tournament, student->class) &&
            (text_same(tournament_label(tournament), title) ||
             (named == NULL && text_same(tournament->record.id, title))))
            named = tournament;
    TAILQ_FOREACH_REVERSE (tournament, &tournaments_of(server)->all, tournament_list, link) {
        if (named == NULL || is_cup(&tournament->record) ||
            !tournaments_share_column(tournament, named))
            continue;
        const struct entry *entry = account_entry_in(
            &student->player->accounts[tournament->record.bots], tournament->record.id);
        int own = tournament_expects(tournament, student->player) +
                  (entry != NULL && entry_is_present(entry));
        best = own > most ? tournament : best;
        most = MAX(most, own);
    }
    return best;
}

/* Such as 12, 12.5 or 12,5/20; NaN for `excused`. */
static bool mark_parse(const char *text, double *mark)
{
    size_t whole = strspn(text, "0123456789"), point = text[whole] == '.' || text[whole] == ',';
    size_t decimals = point ? strspn(text + whole + 1, "0123456789") : 0;
    const char *rest = text + whole + point + decimals;

    *mark = NAN;
    if (whole == 0 || decimals > 2 || (*rest != '\0' && strcmp(rest, "/20") != 0))
        return text_among(KEYWORD(text), "excused|excuse|excusee|dispense|dispensee");
    *mark = (double)strtol(text, NULL, 10);
    if (decimals > 0)
        *mark =
            (100 * *mark + (double)strtol(text + whole + 1, NULL, 10) * (decimals == 1 ? 10 : 1)) /
            100;
    return *mark <= FULL_MARK;
}

/* Without quotes, the student is the most words that are one. */
static void cmd_class_mark(struct request *request)
{
    struct words *words = &request->words;
    const char *value = words->word[--words->count];
    bool automatic = text_same(value, "auto");
    struct correction_record record = {automatic ? 0 : server_stamp(request->server), clock_wall()};
    int at = words->count - 1;

    while (at > 1 && !student_is_known(request->server, WORDS_BEFORE(words, at)))
        at--;
    const char *title = REQUEST_REST(request, at);
    const struct student *student = request_student(request, WORDS_BEFORE(words, at));
    words->count++;
    if (student == NULL)
        return;
    struct tournament *tournament = student_column(request->server, student, title);
    if (!automatic && !mark_parse(value, &record.mark))
        REFUSE(
            request->client, "bad_argument",
            "Give a mark from 0 to 20, with two decimals at most, or \"excused\" or \"auto\".",
            "Donnez une note de 0 à 20, avec deux décimales au plus, ou « dispense » ou « auto ».");
    else if (strlcpy(record.reason, request_option(request, "reason", ""), REASON_SIZE) >=
             REASON_SIZE)
        REFUSE(request->client, "bad_argument", "A reason holds %d bytes at most.",
               "Un motif compte %d octets au plus.", REASON_SIZE - 1);
    else if (tournament == NULL)
        REFUSE(
            request->client, "not_found",
            "Class %s has no column \"%s\"." ADVICE
            " Type \"tournament list\" for the titles, and put a reason of several words in quotes.",
            "La classe %s n'a pas de colonne « %s »." ADVICE
            " Tapez « tournament list » pour les titres, et mettez entre guillemets un motif en plusieurs mots.",
            student->class->name, title);
    else if (!request_waits(request, &tournament->host.queue, AS_CHANGE))
        correcting_submit(request->client, tournament, student->player, &record);
}

struct renaming {
    struct job job;
    struct tournament *tournament;
    char origin[HOST_ID_SIZE], title[TITLE_SIZE];
};

static bool renaming_write(struct store *store, struct job *job)
{
    return store_put_title(store, ((struct renaming *)job)->origin,
                           ((struct renaming *)job)->title);
}

static void renaming_done(struct server *server, struct job *job, struct client *admin)
{
    const struct renaming *renaming = (struct renaming *)job;
    struct tournament *each;

    TAILQ_FOREACH (each, &tournaments_of(server)->all, link) {
        if (strcmp(tournament_origin(each), renaming->origin) == 0) {
            strlcpy(each->record.title, renaming->title, TITLE_SIZE);
            tournament_file(each);
        }
    }
    standings_reply(admin, renaming->tournament, TOURNAMENT_CHANGED);
}

/* Its make-ups go with it. */
static void cmd_tournament_rename(struct request *request)
{
    static const struct job_type type = {.write = renaming_write, .done = renaming_done};
    struct renaming renaming = {{.type = &type}, request_change(request)};
    const struct tournament *each;
    bool merge;

    if (renaming.tournament == NULL ||
        !request_title(request, REQUEST_REST(request, 1), renaming.title) ||
        !request_either(request, request_option(request, "merge", "no"), "no", "yes", &merge))
        return;
    strlcpy(renaming.origin, tournament_origin(renaming.tournament), HOST_ID_SIZE);
    TAILQ_FOREACH (each, &tournaments_of(request->server)->all, link) {
        if (merge || strcmp(tournament_origin(each), renaming.origin) != 0 ||
            text_same(each->record.title, renaming.title))
            continue;
        struct tournament_record record = each->record;
        strlcpy(record.title, renaming.title, TITLE_SIZE);
        if (!title_is_free(request->client, &record))
            return;
    }
    queue_submit(&renaming.tournament->host.queue, AS_CHANGE, request->server, request->client,
                 xmemdup(&renaming, sizeof renaming));
}

const struct command correcting_commands[] = {
    {{"class mark", NULL, MEMBER, "class mark STUDENT TITLE VALUE", "class mark ÉLÈVE TITRE VALEUR",
      "set a mark, or excuse a student", "fixer une note, ou dispenser un élève",
      "VALUE is a mark from 0 to 20, \"excused\", or \"auto\" for the computed one again. reason=\"TEXT\" is for you alone. TITLE may be a tournament's id, and class=CLASS narrows STUDENT.",
      "VALEUR est une note de 0 à 20, « dispense », ou « auto » pour revenir à la note calculée. reason=\"TEXTE\" n'est lu que par vous. TITRE peut être l'identifiant d'un tournoi, et class=CLASSE précise la classe."},
     cmd_class_mark,
     FOR_ADMIN,
     3,
     ANY,
     .options = "reason|class"},
    {{"tournament rename", NULL, MEMBER, "tournament rename ID TITLE", "tournament rename ID TITRE",
      "change its title, and so its column", "changer son titre, donc sa colonne",
      "Its make-ups follow. If some of its students already have a mark under that title, add merge=yes: the better one counts.",
      "Ses rattrapages suivent. Si certains de ses élèves ont déjà une note sous ce titre, ajoutez merge=yes : la meilleure compte."},
     cmd_tournament_rename,
     FOR_ADMIN,
     2,
     ANY,
     .options = "merge"},
    {{NULL}},
};
