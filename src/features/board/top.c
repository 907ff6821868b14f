/* The boards, as players see them. */
#include "features/board/board.h"

const char *top_value(const struct page *page, int value, enum measure by, char space[NUMBER_SIZE])
{
    if (by != BY_SKILL && by != BY_DAILY)
        return page_number(page, value, 0, space);
    page_number(page, value / 100.0, 2, space);
    if (by == BY_SKILL)
        strlcat(space, TR(page, "%", " %"), NUMBER_SIZE);
    return space;
}

/* The word that asks for a board. */
static const char *top_word(const struct page *page, enum measure by)
{
    static const char *const french[] = {"total", "meilleur", "talent", "cote", "jour"};

    return TR(page, measure_name(by), french[by]);
}

static void top_row(struct page *page, const struct reply_top *top, const struct top_row *row)
{
    bool yours = top->you.rank > 0 && row->who.name == top->you.who.name;

    page_style(page, yours ? STRONG : PLAIN);
    page_right(page, 6, "%d", row->rank);
    PUT(page, "  %s", WHO(page->lang, row->who));
    page_right(page, 41, "%s", TOP_VALUE(page, row->value, top->by));
    if (top->by != BY_BEST && top->by != BY_DAILY)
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
    page_right(page, 41, "%s",
               top->by == BY_RATING  ? TR(page, "Rating", "Cote")
               : top->by >= BY_SKILL ? TR(page, "Skill", "Talent")
                                     : "Points");
    if (top->by != BY_BEST && top->by != BY_DAILY)
        page_right(page, 50, top->by == BY_RATING ? "Tables" : TR(page, "Games", "Parties"));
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
    else if (top->by == BY_RATING && top->you.rank == 0)
        SAY(page, "It takes %d tables against other players: type \"duel %s\".\n",
            "Il faut %d tables contre d'autres joueurs : tapez « defi %s ».\n", RATED_TABLES_LISTED,
            id);
    else if (top->by == BY_DAILY && top->you.rank == 0 && !reader_is_guest(page->reader))
        SAY(page, "You are on it a moment after you finish \"daily %s\".\n",
            "Vous y figurez peu après avoir terminé « jour %s ».\n", id);
    else if (top->by == BY_DAILY && top->you.rank == 0)
        SAY(page, "To get on it, take a name and type \"daily %s\".\n",
            "Pour y figurer, prenez un pseudo et tapez « jour %s ».\n", id);
    else if (reader_is_guest(page->reader))
        SAY(page, "To get on it, type \"name NAME\" and finish a game of %s.\n",
            "Pour y figurer, tapez « nom PSEUDO » et terminez une partie de %s.\n", id);
    else if (top->you.rank == 0)
        SAY(page, "Finish a game of %s to get on it.\n",
            "Terminez une partie de %s pour y figurer.\n", id);
    SAY(page, "Also:", "Voir aussi :");
    for (int by = 0; by < MEASURES; by++)
        if (by != (int)top->by && measure_exists(top->rules, by))
            SAY(page, " \"top %s %s\",", " « classement %s %s »,", id, top_word(page, by));
    SAY(page, " \"top %s\", \"top %s\".\n", " et de même « %s » ou « %s ».\n",
        rules_other(top->rules),
        top->bots ? TR(page, "people", "humains") : TR(page, "bots", "robots"));
}

static void top_text(struct page *page, const void *facts)
{
    const struct reply_top *top = facts;

    page_style(page, STRONG);
    SAY(page, "Leaderboard of %s%s", "Classement de %s%s", RULES_ID(top->rules),
        top->bots ? TR(page, ", for bots", ", pour les robots") : "");
    page_style(page, PLAIN);
    if (top->by == BY_SKILL)
        SAY(page,
            ": skill in the last %d games\nLuck is left out, and each perfect game adds %d%%.\n\n",
            " : talent sur les %d dernières parties\nLa chance ne compte pas, et chaque partie parfaite rapporte %d %%.\n\n",
            RECENT_GAMES, 100 / RECENT_GAMES);
    else if (top->by == BY_RATING)
        SAY(page, ": rating, from the results of tables\n\n",
            " : cote, d'après les résultats aux tables\n\n");
    else if (top->by == BY_DAILY)
        SAY(page, ": skill in today's game\n\n", " : talent dans la partie du jour\n\n");
    else if (top->by == BY_TOTAL)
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

void top_row_json(struct buf *out, const struct top_row *row, enum measure by)
{
    if (row->rank == 0) {
        buf_puts(out, "null,");
        return;
    }
    buf_putc(out, '{');
    JSON_INT(out, "rank", row->rank);
    JSON_STRING(out, "name", WHO(LANG_EN, row->who));
    if (by == BY_SKILL || by == BY_DAILY)
        JSON_REAL(out, "value", row->value / 100.0);
    else
        JSON_INT(out, "value", row->value);
    JSON_INT(out, "games", row->games);
    writer_close(out, '}');
}

static void top_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_top *top = facts;

    JSON_STRING(out, "rules", RULES_ID(top->rules));
    JSON_STRING(out, "by", measure_name(top->by));
    JSON_ARRAY(out, "boards");
    for (int by = 0; by < MEASURES; by++)
        if (measure_exists(top->rules, by))
            writer_string(out, measure_name(by));
    writer_close(out, ']');
    JSON_STRING(out, "kind", top->bots ? "bots" : "people");
    JSON_INT(out, "players", top->players);
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < top->count; i++)
        top_row_json(out, &top->rows[i], top->by);
    writer_close(out, ']');
    JSON_KEY(out, "you");
    top_row_json(out, &top->you, top->by);
}

const struct reply_kind reply_top = {"top", top_text, top_json};

static void cmd_top(struct request *request)
{
    const struct account *account = request->client->account;
    struct reply_top top = {rules_at(account->last_rules), MEASURES, .bots = account->bot};

    for (int i = 0; i < request->words.count; i++) {
        const char *keyword = KEYWORD(request->words.word[i]);
        if (text_among(keyword, "total"))
            top.by = BY_TOTAL;
        else if (text_among(keyword, "best|meilleur|record"))
            top.by = BY_BEST;
        else if (text_among(keyword, "skill|talent"))
            top.by = BY_SKILL;
        else if (text_among(keyword, "rating|cote"))
            top.by = BY_RATING;
        else if (text_among(keyword, "daily|jour"))
            top.by = BY_DAILY;
        else if (text_among(keyword, "people|humains"))
            top.bots = false;
        else if (text_among(keyword, "bots|robots"))
            top.bots = true;
        else if (!request_rules(request, request->words.word[i], &top.rules))
            return;
    }
    if (top.by == MEASURES)
        top.by = measure_main(top.rules);
    if (top.by >= BY_RATING && !measure_exists(top.rules, top.by)) {
        REFUSE(request->client, "bad_argument",
               "%s has no such board." ADVICE " Try \"top yams %s\".",
               "%s n'a pas ce classement." ADVICE " Essayez « classement yams %s ».",
               RULES_ID(top.rules), measure_name(top.by));
        return;
    }
    if (!measure_exists(top.rules, top.by)) {
        REFUSE(
            request->client, "bad_argument",
            "%s has no board of skill, as the coach cannot mark its games fairly." ADVICE
            " Type \"top %s\".",
            "%s n'a pas de classement au talent : le coach ne sait pas en noter les parties avec justesse." ADVICE
            " Tapez « classement %s ».",
            RULES_ID(top.rules), RULES_ID(top.rules));
        return;
    }
    boards_top(boards_of(request->server), account, &top);
    client_send(request->client, (struct reply){&reply_top, &top});
}

const struct command top_commands[] = {
    {{"top", "classement", MAJOR, "top [GAME]", "classement [JEU]", "the leaderboard",
      "les meilleurs joueurs",
      "It ranks by \"skill\" in the last 10 games, where the coach can mark them. Add \"total\" for the sum of their points, \"best\" for the best game, \"rating\" for results at tables, \"daily\" for today's game, and \"people\" or \"bots\".",
      "Il suit le « talent » des 10 dernières parties, si le coach sait les noter. Ajoutez « total » pour la somme de leurs points, « meilleur » pour la meilleure partie, « cote » pour les tables, « jour » pour la partie du jour, et « humains » ou « robots »."},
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
    int value = leader->row.value;

    SAY(page, "%s takes the lead in %s, with ", "%s prend la tête du classement %s, avec ",
        leader->row.who.name, RULES_ID(leader->rules));
    if (measure_main(leader->rules) == BY_SKILL)
        SAY(page, "a skill of %s!\n", "un talent de %s !\n", TOP_VALUE(page, value, BY_SKILL));
    else
        SAY(page, "%d point%s!\n", "%d point%s !\n", value, page_s(page, value));
}

static const struct reply_kind reply_leader = {"event", leader_text, .event = "notice",
                                               .sentence = true};

void top_announce(struct server *server, const struct account *account, struct rules rules)
{
    struct boards *boards = boards_of(server);

    if (account->bot || rules.index >= rules_named() || clock_steady() < boards->next_leader_notice)
        return;
    boards->next_leader_notice = clock_steady() + MINUTE;
    struct top_row row = boards_row(boards, account, rules, measure_main(rules));
    CLIENTS_FOREACH (client, server)
        if (!client->admin && client->account != account && client->account->current == NULL)
            REPLY(client, leader, rules, row);
}

void top_count_game(struct server *server, struct account *account, const struct ranked_game *game)
{
    struct boards *boards = boards_of(server);
    struct scores scores = boards_scores(account, game->rules);

    scores_add(&scores, game);
    if (boards_record(boards, account, &scores))
        top_announce(server, account, rules_at(game->rules));
    /* A bot waits for the grader's next round, by when some of its games may have left the ten. */
    boards_queue(boards, account, game->rules, !account->bot);
    if (!account->bot)
        boards->wake_grader(server);
}
