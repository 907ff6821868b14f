/* Saying what a command would take away. */
#include "cornetctl/cornetctl.h"

/* Words a question from the reply to a look-up, or gives NULL if nothing would be lost. */
typedef char *questioner(enum lang lang, const json_t *subject);

/* `name` is NULL if the line is misused, which the server will say. */
static bool destroy_run(struct link *link, const char *line, const char *lookup, const char *name,
                        questioner *ask)
{
    if (name != NULL && confirm_would_ask()) {
        json_t *subject = link_ask(link, lookup, name, NULL);
        if (subject == NULL || link_reply_is(subject, "error"))
            return link_show(link, subject);
        char *question = ask(link->lang, subject);
        json_decref(subject);
        if (question != NULL && !confirm(link, question))
            return false;
    }
    return link_show(link, link_request(link, line));
}

static const char *destroy_id(const struct words *words)
{
    return words->count == 3 && words->option_count == 0 ? words->word[2] : NULL;
}

static bool field_is(const json_t *object, const char *key, const char *value)
{
    return strcmp(link_field(object, key), value) == 0;
}

static char *question_about(const json_t *player, const char *before, const char *after)
{
    if (field_is(player, "real_name", ""))
        return xasprintf("%s %s%s", before, link_field(player, "name"), after);
    return xasprintf("%s %s (%s, %s)%s", before, link_field(player, "real_name"),
                     link_field(player, "name"), link_field(player, "class"), after);
}

static char *player_question(enum lang lang, const json_t *player)
{
    return question_about(player, IN_LANG(lang, "Erase", "Effacer définitivement"),
                          IN_LANG(lang, " for good, with their games and their marks? [y/N]",
                                  ", avec ses parties et ses notes ? [o/N]"));
}

bool destroy_player(struct link *link, const struct words *words, const char *line)
{
    return destroy_run(link, line, "player", words->count > 1 ? WORDS_REST(words, 1) : NULL,
                       player_question);
}

static char *entrant_question(enum lang lang, const json_t *player)
{
    return question_about(
        player, IN_LANG(lang, "Strike", "Rayer"),
        IN_LANG(lang,
                " out of this tournament? Their mark is gone until \"tournament admit\". [y/N]",
                " de ce tournoi ? Sa note disparaît jusqu'à « tournament admit ». [o/N]"));
}

bool destroy_entrant(struct link *link, const struct words *words, const char *line)
{
    return destroy_run(link, line, "player", words->count > 3 ? WORDS_REST(words, 3) : NULL,
                       entrant_question);
}

bool destroy_address(struct link *link, const struct words *words, const char *line)
{
    const char *duration;

    if (words->count < 2 || !confirm_would_ask() || !line_only_option(words, "for", &duration))
        return link_show(link, link_request(link, line));
    char *again = xasprintf("%s preview=yes", line);
    json_t *block = link_request(link, again);
    free(again);
    if (!link_reply_is(block, "block"))
        return link_show(link, block);
    char *question = xasprintf(
        IN_LANG(
            link->lang,
            "Others connected from %s: %d. A school may share one address.\nClose its connections, and block it? [y/N]",
            "Autres connexions depuis %s : %d. Tout un établissement peut la partager.\nFermer ses connexions, et bloquer l'adresse ? [o/N]"),
        link_field(block, "address"), (int)link_integer(block, "others"));
    json_decref(block);
    return confirm(link, question) && link_show(link, link_request(link, line));
}

static char *table_question(enum lang lang, const json_t *table)
{
    if (field_is(table, "state", "open") || field_is(table, "state", "ended"))
        return NULL;
    return xasprintf(
        IN_LANG(lang, "Close table %s, and stop the games of its players (%zu)? [y/N]",
                "Fermer la table %s, et arrêter les parties de ses joueurs (%zu) ? [o/N]"),
        link_field(table, "id"), json_array_size(json_object_get(table, "seats")));
}

bool destroy_table(struct link *link, const struct words *words, const char *line)
{
    return destroy_run(link, line, "table", destroy_id(words), table_question);
}

static const char *tournament_title(const json_t *tournament)
{
    return link_field(tournament, field_is(tournament, "title", "") ? "rules" : "title");
}

static int count_unfinished(const json_t *rows)
{
    int count = 0;

    for (size_t i = 0; i < json_array_size(rows); i++)
        count += !field_is(json_array_get(rows, i), "status", "done") &&
                 !field_is(json_array_get(rows, i), "status", "removed");
    return count;
}

/* Homework also awaits those who have yet to join. */
static char *unfinished_question(enum lang lang, const json_t *tournament)
{
    int count = count_unfinished(json_object_get(tournament, "rows"));

    if (!field_is(tournament, "due", ""))
        count += count_unfinished(json_object_get(tournament, "absent"));
    if (count == 0 || field_is(tournament, "state", "ended"))
        return NULL;
    return xasprintf(
        IN_LANG(
            lang,
            "Players who have not finished: %d. Games under way count as they stand, and unplayed ones as 0.\nEnd tournament %s (%s) for good? [y/N]",
            "Joueurs qui n'ont pas fini : %d. Les parties en cours comptent en l'état, et celles qui restent valent 0.\nTerminer définitivement le tournoi %s (%s) ? [o/N]"),
        count, link_field(tournament, "id"), tournament_title(tournament));
}

bool destroy_unfinished(struct link *link, const struct words *words, const char *line)
{
    return destroy_run(link, line, "tournament show", destroy_id(words), unfinished_question);
}

static char *tournament_question(enum lang lang, const json_t *tournament)
{
    return xasprintf(
        IN_LANG(
            lang,
            "Delete tournament %s (%s) for good, with the games and marks of its players (%d)? [y/N]",
            "Supprimer définitivement le tournoi %s (%s), avec les parties et les notes de ses joueurs (%d) ? [o/N]"),
        link_field(tournament, "id"), tournament_title(tournament),
        (int)link_integer(tournament, "players"));
}

bool destroy_tournament(struct link *link, const struct words *words, const char *line)
{
    return destroy_run(link, line, "tournament show", destroy_id(words), tournament_question);
}
