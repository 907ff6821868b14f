/* `profile`: what anyone may know of a player's play. */
#include "features/club/private.h"

enum { ROWS_IN_SIGHT = 8 };

struct profiling {
    struct job job;
    struct owner owner;
    bool own;
    int day;
    struct profile profile; /* the coach turns its skills into percentages */
    struct habit habit;     /* the costliest; its count is 0 if there is none */
    int64_t example;        /* the game of its worst case */
};

static bool profile_read(struct store *store, struct job *job)
{
    struct profiling *work = (struct profiling *)job;

    return store_profile(store, work->owner, &work->profile) &&
           store_dailies(store, work->owner, work->day, &work->profile.dailies);
}

static void profile_think(struct coach *coach, struct job *job)
{
    struct profiling *work = (struct profiling *)job;
    struct profile *profile = &work->profile;
    int64_t examples[MISTAKE_KINDS] = {0};
    struct debrief debrief = {0};
    struct trail trail;
    struct review review;

    for (struct profile_row *row = profile->rows; row < profile->rows + profile->row_count; row++)
        for (int i = 0; i < row->trend_count; i++)
            row->trend[i] = fmin(100 * row->trend[i] / coach_par(coach, row->rules), 100);
    for (int i = 0; work->own && i < profile->game_count; i++) {
        struct debrief before = debrief;
        game_trail(&profile->games[i].game, &trail);
        coach_review(coach, &trail, &review);
        debrief_add(&debrief, &trail, &review);
        for (int kind = 0; kind < MISTAKE_KINDS; kind++)
            if (debrief.habits[kind].worst.verdict.loss > before.habits[kind].worst.verdict.loss)
                examples[kind] = profile->games[i].id;
    }
    for (int kind = 0; kind < MISTAKE_KINDS; kind++)
        if (debrief.habits[kind].loss > work->habit.loss)
            work->habit = debrief.habits[kind];
    work->example = examples[work->habit.kind];
}

static const struct account *profile_account(const struct profiling *work,
                                             const struct reader *reader)
{
    return players_account(players_of(reader->client->server), work->owner);
}

/* Each block stands for a sixteenth of the upper half, where nearly all play is. */
static void profile_trend(struct page *page, const struct profile_row *row)
{
    static const char *const blocks[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};

    SAY(page, "    skill, oldest first: ", "    talent, au fil du temps : ");
    for (int i = row->trend_count; i-- > 0;) {
        int height = (int)fmin(fmax((row->trend[i] - 50) * 8 / 50, 0), 7);
        if (page->reader->prefs.ascii)
            buf_putc(&page->text, "_.-:=+*#"[height]);
        else
            PUT(page, "%s", blocks[height]);
    }
    PUT(page, "\n");
}

static void profile_row_text(struct page *page, const struct account *account,
                             const struct profile_row *row)
{
    struct scores scores = boards_scores(account, row->rules.index);
    struct rating rating = rating_at(scores.rating, clock_wall());

    PUT(page, "  %s", RULES_ID(row->rules));
    page_right(page, 30, "%d", row->games);
    page_right(page, 39, "%s", scores.count > 0 ? NUMBER(page, scores.best, 0) : "-");
    page_right(page, 50, "%s",
               scores.skill.games > 0 ? TOP_VALUE(page, scores.skill.value, BY_SKILL) : "-");
    page_right(page, 58, "%s", rating.tables > 0 ? NUMBER(page, rating_shown(rating), 0) : "-");
    if (rating.tables > 0)
        PUT(page, " +/- %.0f", rating.deviation);
    PUT(page, "\n");
    if (row->trend_count > 0)
        profile_trend(page, row);
}

static void profile_text(struct page *page, const void *facts)
{
    const struct profiling *work = facts;
    const struct profile *profile = &work->profile;
    const struct account *account = profile_account(work, page->reader);
    int streak = profile->dailies.streak;

    page_styled(page, STRONG, WHO(page->lang, account_who(account)));
    SAY(page, ", with a daily streak of %d day%s\n", ", avec une série de %d jour%s\n", streak,
        page_s(page, streak));
    if (profile->row_count == 0)
        SAY(page, "No game is finished yet.\n", "Aucune partie n'est encore terminée.\n");
    else
        SAY(page, "  Game                   Games     Best      Skill  Rating\n",
            "  Jeu                  Parties   Record     Talent    Cote\n");
    for (int i = 0; i < MIN(profile->row_count, ROWS_IN_SIGHT); i++)
        profile_row_text(page, account, &profile->rows[i]);
    if (work->habit.count == 0)
        return;
    SAY(page, "What costs you most at %s: %s (%s points in %d game%s).\n",
        "Ce qui vous coûte le plus à %s : %s (%s points en %d partie%s).\n",
        RULES_ID(work->habit.worst.position.rules), habit_name(&work->habit, page->lang),
        NUMBER(page, work->habit.loss, 1), profile->game_count, page_s(page, profile->game_count));
    SAY(page, "Type \"review %" PRId64 "\" to see an example.\n",
        "Tapez « bilan %" PRId64 " » pour en voir un exemple.\n", work->example);
}

static void profile_row_json(struct buf *out, const struct account *account,
                             const struct profile_row *row)
{
    struct scores scores = boards_scores(account, row->rules.index);
    struct rating rating = rating_at(scores.rating, clock_wall());

    buf_putc(out, '{');
    JSON_STRING(out, "rules", RULES_ID(row->rules));
    JSON_INT(out, "games", row->games);
    JSON_MAYBE(out, "best", scores.count > 0, scores.best);
    JSON_REAL(out, "skill", scores.skill.games > 0 ? scores.skill.value / 100.0 : NAN);
    JSON_MAYBE(out, "rating", rating.tables > 0, rating_shown(rating));
    JSON_MAYBE(out, "deviation", rating.tables > 0, lround(rating.deviation));
    JSON_ARRAY(out, "trend");
    for (int i = row->trend_count; i-- > 0;)
        writer_real(out, row->trend[i]);
    writer_close(out, ']');
    writer_close(out, '}');
}

static void profile_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct profiling *work = facts;
    const struct account *account = profile_account(work, reader);

    JSON_STRING(out, "name", WHO(LANG_EN, account_who(account)));
    JSON_INT(out, "streak", work->profile.dailies.streak);
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < work->profile.row_count; i++)
        profile_row_json(out, account, &work->profile.rows[i]);
    writer_close(out, ']');
    if (work->habit.count == 0)
        return;
    JSON_OBJECT(out, "habit");
    JSON_STRING(out, "rules", RULES_ID(work->habit.worst.position.rules));
    JSON_STRING(out, "mistake", habit_name(&work->habit, reader->prefs.lang));
    JSON_REAL(out, "loss", work->habit.loss);
    JSON_INT(out, "games", work->profile.game_count);
    JSON_INT(out, "game", work->example);
    writer_close(out, '}');
}

static void profile_done(struct server *server, struct job *job, struct client *client)
{
    static const struct reply_kind kind = {"profile", profile_text, profile_json};

    if (players_account(players_of(server), ((struct profiling *)job)->owner) != NULL)
        client_send(client, (struct reply){&kind, job});
    else
        REFUSE(client, "not_found", "That player has just been erased.",
               "Ce joueur vient d'être effacé.");
}

static void cmd_profile(struct request *request)
{
    static const struct job_type type = {profile_read, profile_think, .done = profile_done};
    struct client *client = request->client;
    const struct account *account = request->words.count > 0
                                        ? request_account(request, REQUEST_REST(request, 0))
                                        : client->account;

    if (account != NULL && account->player == NULL) {
        FAIL(client, needs_name(client, request->command));
    } else if (account != NULL && account->player->record.banned) {
        REFUSE(client, "not_found", "That player has no profile.", "Ce joueur n'a pas de profil.");
    } else if (account != NULL) {
        struct profiling *work = job_new(&type, sizeof *work);
        work->owner = account_owner(account);
        work->own = account == client->account;
        work->day = date_day(clock_wall());
        work->job.rules = rules_at(0); /* only exact rule sets have skills */
        job_submit(request->server, client, &work->job);
    }
}

const struct command profile_commands[] = {
    {{"profile", "profil", MINOR, "profile [NAME]", "profil [PSEUDO]",
      "a player's games, skill and rating", "les parties, le talent et la cote d'un joueur",
      "Your own also names the kind of decision that costs you most. Nothing in it comes from a tournament's marks.",
      "Le vôtre indique aussi le genre de décision qui vous coûte le plus. Rien n'y vient des notes d'un tournoi."},
     cmd_profile,
     FOR_PLAYERS,
     0,
     ANY},
    {{NULL}},
};
