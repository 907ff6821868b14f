/* An export is read twice: for its settings, which may come after its games, then for those. */
#include "cornetctl/marks/verify.h"

#include "cornetctl/input.h"
#include "cornetctl/marks/audit.h"
#include "cornetctl/marks/scan.h"
#include "cornetctl/progress.h"

enum { EXPORT_MEGABYTES_MAX = 10000 };

struct verifying {
    struct source *source;
    struct progress progress;
    struct audit *audit;
    json_int_t games, replayed;
};

static void verify_count(void *context, const json_t *game)
{
    struct verifying *work = context;

    (void)game;
    work->games++;
    progress_show(&work->progress, source_position(work->source) / MEGABYTE,
                  source_size(work->source) / MEGABYTE);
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
        json_t *again = source_rewind(work->source)
                            ? scan_export(work->source, verify_replay, work, fault)
                            : NULL;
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

/* Shows the verdict, unless it sets `fault`. */
static bool verify_source(const struct link *link, struct source *source, struct fault *fault)
{
    struct verifying work = {source, progress_start(link, "Megabytes read", "Mégaoctets lus")};
    json_t *export = scan_export(source, verify_count, &work, fault);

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
    return ok;
}

bool verify_run(struct link *link, const struct words *words, const char *line)
{
    struct fault fault = {.lang = link->lang};

    (void)line;
    if (words->count != 2 || words->option_count > 0)
        return link_refuse(link, "bad_argument",
                           IN_LANG(link->lang, "type verify FILE", "tapez verify FICHIER"));
    struct source *source = source_open(words->word[1], EXPORT_MEGABYTES_MAX, &fault);
    bool ok = source != NULL && verify_source(link, source, &fault);
    if (fault.message.length > 0)
        link_refuse(link, "bad_argument", IN_LANG(link->lang, "%s: %s", "%s : %s"), words->word[1],
                    buf_string(&fault.message));
    if (source != NULL)
        source_close(source);
    buf_free(&fault.message);
    return ok;
}
