/* A new tournament as text, its JSON being that of any other; and one that is only previewed. */
#include "features/tournament/private.h"

static void briefing_steps_for_people(struct page *page, const struct reply_tournament *reply)
{
    if (reply->venue->web != NULL)
        SAY(page, "    %s   or, in a terminal:\n", "    %s   ou, dans un terminal :\n",
            reply->venue->web);
    PUT(page, "    nc %s %d", reply->venue->address, reply->venue->port);
    if (reply->venue->ssh_port != 0)
        SAY(page, "   or   ssh -p %d %s", "   ou   ssh -p %d %s", reply->venue->ssh_port,
            reply->venue->address);
    PUT(page, "\n");
    if (reply->record->class[0] != '\0')
        SAY(page, "    login YOUR-CODE\n", "    connexion VOTRE-CODE\n");
    else
        SAY(page, "    name YOUR-NAME\n", "    nom VOTRE-PSEUDO\n");
    SAY(page, "    join %s", "    rejoindre %s", reply->record->id);
}

static void briefing_steps_for_bots(struct page *page, const struct reply_tournament *reply)
{
    if (reply->venue->web != NULL)
        PUT(page, "    %sbots\n", reply->venue->web);
    PUT(page, "    python3 cornet_bot.py --server %s:%d \\\n", reply->venue->address,
        reply->venue->port);
    if (reply->record->class[0] != '\0')
        SAY(page, "        --code YOUR-CODE", "        --code VOTRE-CODE");
    else
        SAY(page, "        --name YOUR-NAME", "        --name VOTRE-PSEUDO");
    SAY(page, " --join %s -- YOUR-PROGRAM", " --join %s -- VOTRE-PROGRAMME", reply->record->id);
}

static void briefing_board(struct page *page, const struct reply_tournament *reply)
{
    const struct tournament_record *record = reply->record;

    SAY(page, "\nWrite on the board:\n\n", "\nÀ écrire au tableau :\n\n");
    page_style(page, TYPED);
    if (record->bots)
        briefing_steps_for_bots(page, reply);
    else
        briefing_steps_for_people(page, reply);
    page_style(page, PLAIN);
    PUT(page, "\n\n");
    if (reply->venue->web != NULL)
        SAY(page, "For the projector: %st/%s\n", "Pour le vidéoprojecteur : %st/%s\n",
            reply->venue->web, record->id);
}

static void briefing_makeup(struct page *page, const struct reply_tournament *reply)
{
    int absent = reply->absent_count;

    if (reply->record->class[0] == '\0')
        SAY(page, "Warning: with no class, any name that has not played can join this make-up.\n",
            "Attention : sans classe, tout pseudo qui n'a pas joué peut rejoindre ce rattrapage.\n");
    else if (absent > 0)
        SAY(page, "It is open to those who are absent so far: %d student%s.\n",
            "Il est ouvert aux absents, soit pour l'instant %d élève%s.\n", absent,
            page_s(page, absent));
}

/* A make-up had better be like its tournament. */
static bool needs_mark_advice(const struct reply_tournament *reply)
{
    return reply->marked && reply->record->makeup[0] == '\0';
}

/* A line each. */
static void briefing_warnings(struct page *page, const struct reply_tournament *reply)
{
    const struct tournament_record *record = reply->record;

    if (record->late)
        SAY(page,
            "It is a late try for one student, and ends once that is played. The better mark counts.\n",
            "C'est un essai tardif pour un seul élève, qui se termine une fois joué. La meilleure note compte.\n");
    else if (record->makeup[0] != '\0')
        briefing_makeup(page, reply);
    if (record->due_at != 0)
        SAY(page,
            "Warning: homework is unsupervised. A student can get help from anyone, or ask the coach as a guest.\n",
            "Attention : un devoir n'est pas surveillé. Un élève peut se faire aider, ou interroger le coach en invité.\n");
    if (record->same_deals)
        SAY(page,
            "Warning: with the same deals, a neighbour or a second name can learn the deal.\n",
            "Attention : avec les mêmes tirages, un voisin ou un second pseudo peut les révéler.\n");
    if (!reply->marked && !is_cup(record))
        SAY(page,
            "Warning: there will be no marks, as the coach cannot judge these rules fairly.\n",
            "Attention : il n'y aura pas de notes, car le coach ne peut pas juger ce jeu équitablement.\n");
    if (needs_mark_advice(reply) && lessons_of(record->rules)->mark_caveat != NULL) {
        lessons_of(record->rules)->mark_caveat(page);
        PUT(page, "\n");
    }
}

/* The rule set that needs the fewest games for a mark to trust. False if none will do. */
static bool rules_most_telling(struct rules *best)
{
    int fewest = 0;

    for (size_t i = 0; i < rules_named(); i++) {
        int games = coach_games_to_trust(rules_at(i));
        if (games > 0 && (fewest == 0 || games < fewest)) {
            fewest = games;
            *best = rules_at(i);
        }
    }
    return fewest > 0;
}

static void briefing_trust(struct page *page, const struct tournament_record *record)
{
    int needed = coach_games_to_trust(record->rules);
    struct rules best;

    if ((needed > 0 && record->games >= needed) || !rules_most_telling(&best))
        return;
    SAY(page, "For marks that put two close students in the right order 95%% of the time, use ",
        "Pour que les notes départagent bien deux élèves proches dans 95 %% des cas, prenez ");
    if (needed > 0 && best.index != record->rules.index)
        SAY(page, "games=%d, or ", "games=%d, ou ", needed);
    PUT(page, "%s games=%d.\n", RULES_ID(best), coach_games_to_trust(best));
}

static void briefing_text(struct page *page, const void *facts)
{
    const struct reply_tournament *reply = facts;

    tournament_heading(page, reply);
    if (!reply->record->late)
        briefing_board(page, reply);
    briefing_warnings(page, reply);
    if (needs_mark_advice(reply))
        briefing_trust(page, reply->record);
    tournament_seal(page, reply->record);
    tournament_admin_next(page, reply->record);
}

void briefing_send(struct client *admin, const struct tournament *tournament)
{
    const struct reply_kind kind = {"tournament", briefing_text, reply_tournament.json};
    const struct tournament_record *record = &tournament->record;
    struct reply_tournament reply;

    standings_make(&reply, tournament, NULL, true);
    if (admin != NULL && record->makeup[0] != '\0' && record->class[0] != '\0' &&
        reply.absent_count == 0)
        client_warn(
            admin,
            IN_LANG(
                client_lang(admin),
                "Warning: nobody is absent. To let someone in, type \"tournament admit %s NAME\".",
                "Attention : il n'y a aucun absent. Pour admettre quelqu'un, tapez « tournament admit %s PSEUDO »."),
            record->id);
    client_send(admin, (struct reply){&kind, &reply});
    standings_release(&reply);
}

static void preview_text(struct page *page, const void *facts)
{
    const struct reply_tournament *reply = facts;

    briefing_warnings(page, reply);
    if (needs_mark_advice(reply))
        briefing_trust(page, reply->record);
    SAY(page, "These settings will do. Nothing was created: for that, leave out preview=yes.\n",
        "Ces réglages conviennent. Rien n'a été créé : pour cela, retirez preview=yes.\n");
}

static void preview_warnings_json(struct buf *out, const struct reader *reader,
                                  const struct reply_tournament *reply)
{
    struct page page = {.reader = reader, .lang = reader->prefs.lang};
    char *rest, *line;

    briefing_warnings(&page, reply);
    buf_putc(&page.text, '\0');
    rest = page.text.data;
    JSON_ARRAY(out, "warnings");
    while ((line = strsep(&rest, "\n")) != NULL && line[0] != '\0')
        writer_string(out, line);
    writer_close(out, ']');
    buf_free(&page.text);
}

static void preview_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_tournament *reply = facts;
    const struct tournament_record *record = reply->record;
    struct rules best;

    JSON_STRING(out, "rules", RULES_ID(record->rules));
    JSON_INT(out, "games", record->games);
    JSON_BOOL(out, "marked", reply->marked);
    JSON_INT(out, "expected", reply->absent_count);
    JSON_INT(out, "games_to_trust", coach_games_to_trust(record->rules));
    if (rules_most_telling(&best)) {
        JSON_OBJECT(out, "most_telling");
        JSON_STRING(out, "rules", RULES_ID(best));
        JSON_INT(out, "games", coach_games_to_trust(best));
        writer_close(out, '}');
    }
    preview_warnings_json(out, reader, reply);
}

void briefing_preview(struct client *admin, const struct tournament_record *record)
{
    static const struct reply_kind kind = {"tournament_preview", preview_text, preview_json};
    struct tournament draft = {.server = admin->server, .record = *record};
    struct reply_tournament reply;

    TAILQ_INIT(&draft.entries);
    tournament_file(&draft);
    standings_make(&reply, &draft, NULL, true);
    client_send(admin, (struct reply){&kind, &reply});
    free(draft.column);
    standings_release(&reply);
}
