/* Loading an export, and telling what its audit found. */
#include "cornetctl/marks/verify.h"

#include "base/alloc.h"
#include "cornetctl/encoding.h"
#include "cornetctl/input.h"
#include "cornetctl/marks/audit.h"

enum { EXPORT_MEGABYTES_MAX = 500 };

/* The file may have been through an editor or a shell that changed its encoding. */
static json_t *verify_load(const char *path, struct fault *fault)
{
    struct buf bytes = {0};
    struct buf text = {0};
    json_error_t error = {0};
    json_t *export = NULL;

    if (input_read(path, EXPORT_MEGABYTES_MAX, &bytes, fault)) {
        /* With a key given twice, a reader and the audit could each believe a different one. */
        if (encoding_decode(bytes.data, bytes.length, &text, fault) != NULL)
            export = json_loads(buf_string(&text), JSON_REJECT_DUPLICATES, &error);
        if (export == NULL)
            FAULT(fault, error.line,
                  "this is not valid JSON. Use the file from `tournament export ID format=json`.",
                  "ce n'est pas du JSON valide. Utilisez le fichier produit par « tournament "
                  "export ID format=json ».");
    }
    buf_free(&bytes);
    buf_free(&text);
    return export;
}

/* The audit has found the commitment to be hexadecimal, so it is safe to print. */
static void verify_show_success(const struct link *link, const json_t *export)
{
    json_int_t games = (json_int_t)json_array_size(json_object_get(export, "games"));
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

static bool verify_export(const struct link *link, const json_t *export)
{
    json_t *problems = audit_export(export, link->lang);
    bool ok = json_array_size(problems) == 0;

    if (ok)
        verify_show_success(link, export);
    else
        verify_show_problems(link, problems);
    json_decref(problems);
    return ok;
}

bool verify_run(struct link *link, const struct words *words, const char *line)
{
    struct fault fault = {.lang = link->lang};

    (void)line;
    if (words->count != 2 || words->option_count > 0)
        return link_refuse(link, "bad_argument",
                           IN_LANG(link->lang, "type verify FILE", "tapez verify FICHIER"));
    json_t *export = verify_load(words->word[1], &fault);
    bool ok = export != NULL
                  ? verify_export(link, export)
                  : link_refuse(link, "bad_argument", IN_LANG(link->lang, "%s: %s", "%s : %s"),
                                words->word[1], buf_string(&fault.message));
    json_decref(export);
    buf_free(&fault.message);
    return ok;
}
