/* An export is read twice: for its settings, which may come after its games, then for those. */
#include <sys/stat.h>

#include "cornetctl/marks/private.h"

enum { EXPORT_MEGABYTES_MAX = 10000 };

struct verifying {
    FILE *file;
    int64_t size;
    struct progress progress;
    struct audit *audit;
    json_int_t games, replayed;
};

static void verify_count(void *context, const json_t *game)
{
    struct verifying *work = context;

    work->games++;
    progress_show(&work->progress, ftello(work->file) / MEGABYTE, work->size / MEGABYTE);
}

static void verify_replay(void *context, const json_t *game)
{
    struct verifying *work = context;

    audit_game(work->audit, game);
    progress_show(&work->progress, ++work->replayed, work->games);
}

/* The problems, or NULL if the file cannot be read again. */
static json_t *verify_audit(struct verifying *work, const json_t *export, struct fault *fault)
{
    bool read = true;

    work->audit = audit_open(export, fault->lang);
    if (audit_wants_games(work->audit)) {
        rewind(work->file);
        json_t *again = scan_export(work->file, verify_replay, work, fault);
        read = again != NULL && ((json_equal(again, export) && work->replayed == work->games) ||
                                 FAULT(fault, 0, "the file changed while it was being read",
                                       "le fichier a changé pendant sa lecture"));
        json_decref(again);
    }
    json_t *problems = audit_close(work->audit);
    if (read)
        return problems;
    json_decref(problems);
    return NULL;
}

/* The audit has found the commitment to be hexadecimal, so it is safe to print. */
static void verify_show_success(const struct link *link, const json_t *export, json_int_t games)
{
    json_int_t players = (json_int_t)json_array_size(json_object_get(export, "rows"));
    const char *commitment = link_field(export, "commitment");

    if (link->json)
        link_print(json_pack("{ss sI sI ss}", "type", "verified", "games", games, "players",
                             players, "commitment", commitment));
    else
        printf(
            IN_LANG(link->lang,
                    "Verified: every result follows from the seed and the moves.\n"
                    "Players: %lld. Games: %lld.\n"
                    "Check that this is the commitment shown before the start:\n%s\n",
                    "Vérifié : tous les résultats découlent de la graine et des coups joués.\n"
                    "Joueurs : %lld. Parties : %lld.\n"
                    "Assurez-vous que cette empreinte est celle annoncée avant le début :\n%s\n"),
            players, games, commitment);
}

static void verify_show_problems(const struct link *link, json_t *problems)
{
    const char *verdict =
        IN_LANG(link->lang, "The export does not verify.", "La vérification a échoué.");

    if (link->json) {
        link_print(json_pack("{ss ss ss sO}", "type", "error", "code", "not_verified", "message",
                             verdict, "problems", problems));
        return;
    }
    for (size_t i = 0; i < json_array_size(problems); i++)
        fprintf(stderr, "%s\n", json_string_value(json_array_get(problems, i)));
    fprintf(stderr, "%s\n", verdict);
}

/* What comes from a pipe is copied to a spool, to be read twice. */
static bool verify_open(struct verifying *work, const char *path, struct fault *fault)
{
    FILE *file = work->file = fopen(path, "rb");
    char block[BUFSIZ];
    struct stat about;

    if (file == NULL || fstat(fileno(file), &about) != 0)
        return input_fail(fault);
    work->size = about.st_size;
    if (S_ISREG(about.st_mode))
        return input_fits((uint64_t)work->size, EXPORT_MEGABYTES_MAX, fault);
    bool ok = (work->file = spool_open(fault)) != NULL;
    while (ok && !feof(file)) {
        size_t length = fread(block, 1, sizeof block, file);
        fwrite(block, 1, length, work->file);
        work->size += (int64_t)length;
        ok = ferror(file) ? input_fail(fault)
                          : input_fits((uint64_t)work->size, EXPORT_MEGABYTES_MAX, fault);
    }
    fclose(file);
    return ok && spool_rewind(work->file, fault);
}

/* Shows the verdict, unless it sets `fault`. */
static bool verify_file(const struct link *link, const char *path, struct fault *fault)
{
    struct verifying work = {.progress = progress_start(link, "Megabytes read", "Mégaoctets lus")};
    json_t *export =
        verify_open(&work, path, fault) ? scan_export(work.file, verify_count, &work, fault) : NULL;

    progress_clear(&work.progress);
    work.progress = progress_start(link, "Games replayed", "Parties rejouées");
    json_t *problems = export != NULL ? verify_audit(&work, export, fault) : NULL;
    progress_clear(&work.progress);
    bool ok = problems != NULL && json_array_size(problems) == 0;
    if (ok)
        verify_show_success(link, export, work.games);
    else if (problems != NULL)
        verify_show_problems(link, problems);
    json_decref(problems);
    json_decref(export);
    if (work.file != NULL)
        fclose(work.file);
    return ok;
}

bool verify_run(struct link *link, const struct words *words, const char *line)
{
    struct fault fault = {.lang = link->lang};

    if (words->count != 2 || words->option_count > 0)
        return link_refuse(link, "bad_argument",
                           IN_LANG(link->lang, "type verify FILE", "tapez verify FICHIER"));
    bool ok = verify_file(link, words->word[1], &fault);
    if (fault.message.length > 0)
        link_refuse(link, "bad_argument", IN_LANG(link->lang, "%s: %s", "%s : %s"), words->word[1],
                    buf_string(&fault.message));
    buf_free(&fault.message);
    return ok;
}
