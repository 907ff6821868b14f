/* The boards, as players see them. */
#include "features/board/top.h"

#include "base/clock.h"
#include "engine/request.h"
#include "games/family.h"

static void top_row(struct page *page, const struct reply_top *top, const struct top_row *row)
{
    bool yours = top->you.rank > 0 && row->who.name == top->you.who.name;

    page_style(page, yours ? STRONG : PLAIN);
    page_right(page, 6, "%d", row->rank);
    PUT(page, "  %s", WHO(page->lang, row->who));
    page_right(page, 41, "%d", row->value);
    if (top->by == BY_TOTAL)
        page_right(page, 50, "%d", row->games);
    if (yours)
        SAY(page, "  < you", "  < vous");
    page_style(page, PLAIN);
    PUT(page, "\n");
}

static void top_table(struct page *page, const struct reply_top *top)
{
    bool shown = top->you.rank == 0;

    SAY(page, "  Rank  Name", "  Rang  Pseudo");
    page_right(page, 41, "Points");
    if (top->by == BY_TOTAL)
        page_right(page, 50, TR(page, "Games", "Parties"));
    PUT(page, "\n");
    for (int i = 0; i < top->count; i++) {
        top_row(page, top, &top->rows[i]);
        shown = shown || top->rows[i].who.name == top->you.who.name;
    }
    if (!shown) {
        PUT(page, "   ...\n");
        top_row(page, top, &top->you);
    }
}

static void top_advice(struct page *page, const struct reply_top *top)
{
    const char *id = RULES_ID(top->rules);

    if (top->rules.endless)
        SAY(page, "Games of %s are never ranked.\n", "Les parties de %s ne sont jamais classées.\n",
            id);
    else if (top->bots && top->you.rank == 0)
        SAY(page, "A program gets here with \"login CODE as=bot\".\n",
            "Un programme y entre avec « connexion CODE as=bot ».\n");
    else if (reader_is_guest(page->reader))
        SAY(page, "To get on it, type \"name NAME\" and finish a game of %s.\n",
            "Pour y figurer, tapez « nom PSEUDO » et terminez une partie de %s.\n", id);
    else if (top->you.rank == 0)
        SAY(page, "Finish a game of %s to get on it.\n",
            "Terminez une partie de %s pour y figurer.\n", id);
    SAY(page, "Also: \"top %s\", \"top %s\", \"top %s\".\n",
        "Voir aussi : « classement %s », et de même « %s » ou « %s ».\n", rules_other(top->rules),
        top->by == BY_BEST ? "total" : TR(page, "best", "meilleur"),
        top->bots ? TR(page, "people", "humains") : TR(page, "bots", "robots"));
}

static void top_text(struct page *page, const void *facts)
{
    const struct reply_top *top = facts;

    page_style(page, STRONG);
    SAY(page, "Leaderboard of %s%s", "Classement de %s%s", RULES_ID(top->rules),
        top->bots ? TR(page, ", for bots", ", pour les robots") : "");
    page_style(page, PLAIN);
    if (top->by == BY_TOTAL)
        SAY(page, ": sum of the last %d games\n\n", " : somme des %d dernières parties\n\n",
            RECENT_GAMES);
    else
        SAY(page, ": best game\n\n", " : meilleure partie\n\n");
    if (top->count == 0) {
        SAY(page, "Nobody is on it yet.\n", "Personne n'y figure encore.\n");
    } else {
        top_table(page, top);
        SAY(page, "\n%d player%s in all.\n", "\n%d joueur%s en tout.\n", top->players,
            page_s(page, top->players));
    }
    if (!page->reader->admin)
        top_advice(page, top);
}

void top_row_json(struct buf *out, const struct top_row *row)
{
    if (row->rank == 0) {
        buf_puts(out, "null,");
        return;
    }
    buf_putc(out, '{');
    JSON_INT(out, "rank", row->rank);
    JSON_STRING(out, "name", WHO(LANG_EN, row->who));
    JSON_INT(out, "value", row->value);
    JSON_INT(out, "games", row->games);
    writer_close(out, '}');
}

static void top_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_top *top = facts;

    (void)reader;
    JSON_STRING(out, "rules", RULES_ID(top->rules));
    JSON_STRING(out, "by", top->by == BY_TOTAL ? "total" : "best");
    JSON_STRING(out, "kind", top->bots ? "bots" : "people");
    JSON_INT(out, "players", top->players);
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < top->count; i++)
        top_row_json(out, &top->rows[i]);
    writer_close(out, ']');
    JSON_KEY(out, "you");
    top_row_json(out, &top->you);
}

const struct reply_kind reply_top = {"top", top_text, top_json};

static void cmd_top(struct request *request)
{
    const struct account *account = request->client->account;
    struct reply_top top = {.rules = rules_at(account->last_rules), .bots = account->bot};

    for (int i = 0; i < request->words.count; i++) {
        const char *keyword = KEYWORD(request->words.word[i]);
        if (text_among(keyword, "total"))
            top.by = BY_TOTAL;
        else if (text_among(keyword, "best|meilleur|record"))
            top.by = BY_BEST;
        else if (text_among(keyword, "people|humains"))
            top.bots = false;
        else if (text_among(keyword, "bots|robots"))
            top.bots = true;
        else if (!request_rules(request, request->words.word[i], &top.rules))
            return;
    }
    boards_top(boards_of(request->server), account, &top);
    client_send(request->client, (struct reply){&reply_top, &top});
}

const struct command top_commands[] = {
    {{"top", "classement", MAJOR, "top [GAME]", "classement [JEU]", "the leaderboard",
      "les meilleurs joueurs",
      "Add \"total\" (the sum of the last 10 games) or \"best\", and \"people\" or \"bots\".",
      "Ajoutez « total » (somme des 10 dernières parties) ou « meilleur », et « humains » ou « robots »."},
     cmd_top,
     FOR_ALL,
     0,
     3},
    {{NULL}},
};

struct reply_leader {
    struct rules rules;
    struct top_row row;
};

static void leader_text(struct page *page, const void *facts)
{
    const struct reply_leader *leader = facts;

    SAY(page, "%s takes the lead in %s, with %d point%s!\n",
        "%s prend la tête du classement %s, avec %d point%s !\n", leader->row.who.name,
        RULES_ID(leader->rules), leader->row.value, page_s(page, leader->row.value));
}

static const struct reply_kind reply_leader = {"event", leader_text, .event = "notice",
                                               .sentence = true};

void top_record(struct server *server, struct account *account, const struct scores *scores)
{
    struct boards *boards = boards_of(server);
    bool leads = boards_record(boards, account, scores);

    if (!leads || account->bot || scores->rules >= rules_named() ||
        clock_steady() < boards->next_leader_notice)
        return;
    boards->next_leader_notice = clock_steady() + MINUTE;

    struct rules rules = rules_at(scores->rules);
    struct top_row row = boards_row(boards, account, rules, BY_TOTAL);
    CLIENTS_FOREACH (client, server)
        if (!client->admin && client->account != account && client->account->current == NULL)
            REPLY(client, leader, rules, row);
}
