/* Saying what a deletion would take away. */
#include "cornetctl/delete.h"

#include "base/alloc.h"
#include "cornetctl/confirm.h"

static bool delete_agree(struct link *link, const char *id)
{
    json_t *tournament = link_ask(link, "tournament show", id, NULL);

    if (!link_reply_is(tournament, "tournament"))
        return link_show(link, tournament);
    const char *title = link_field(tournament, "title");
    char *question = xasprintf(
        IN_LANG(
            link->lang,
            "Delete tournament %s (%s) for good, with the games and marks of its players (%d)? [y/N]",
            "Supprimer définitivement le tournoi %s (%s), avec les parties et les notes de ses joueurs (%d) ? [o/N]"),
        link_field(tournament, "id"), title[0] != '\0' ? title : link_field(tournament, "rules"),
        (int)link_integer(tournament, "players"));
    json_decref(tournament);
    return confirm(link, question);
}

bool delete_run(struct link *link, const struct words *words, const char *line)
{
    bool misused = words->count != 3 || words->option_count > 0;

    return (misused || delete_agree(link, words->word[2])) &&
           link_show(link, link_request(link, line));
}
