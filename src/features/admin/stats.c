/* Summing up, and showing it. */
#include <sys/resource.h>
#include <unistd.h>

#include "features/admin/private.h"
#include "features/table/table.h"

enum { VALUE_COLUMN = 20, SCREEN_RULES = 5 };

/* Resident bytes now where the system tells, else at their peak. */
static int64_t stats_memory(void)
{
    FILE *file = fopen("/proc/self/statm", "r");
    char line[128] = "";
    struct rusage usage;

    if (file != NULL) {
        const char *resident = fgets(line, sizeof line, file) != NULL ? strchr(line, ' ') : NULL;
        fclose(file);
        if (resident != NULL)
            return strtoll(resident, NULL, 10) * sysconf(_SC_PAGESIZE);
    }
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (int64_t)usage.ru_maxrss * 1024 : 0;
}

struct reply_stats stats_report(const struct server *server)
{
    struct reply_stats report = {
        .uptime = (clock_steady() - server->traffic.started_at) / SECOND,
        .clients = server->client_count,
        .players = players_of(server)->count,
        .tables = tables_of(server)->count,
        .watchers = tables_of(server)->watchers,
        .tables_started = tables_of(server)->started,
        .traffic = &server->traffic,
        .by_rules = play_of(server)->by_rules,
        .memory = stats_memory(),
        .storing = server->storing,
        .signup = server->config.signup,
        .chat = chat_of(server)->on,
        .usage = usage_of(server),
    };

    for (size_t i = 0; i < rules_count(); i++) {
        report.all.started += report.by_rules[i].started;
        report.all.finished += report.by_rules[i].finished;
        report.all.moves += report.by_rules[i].moves;
    }
    return report;
}

static void admin_label(struct page *page, const char *label)
{
    page_styled(page, STRONG, label);
    page_tab(page, VALUE_COLUMN);
}

static void stats_row(struct page *page, struct rules rules, const struct counters *counters)
{
    double finished = (double)counters->finished;

    PUT(page, "%s", RULES_ID(rules));
    page_right(page, 29, "%" PRId64, counters->started);
    page_right(page, 40, "%" PRId64, counters->finished);
    page_right(page, 51, "%" PRId64, counters->moves);
    if (counters->finished > 0) {
        if (family_of(rules)->winnable)
            page_right(page, 62, "%s %%", NUMBER(page, 100 * (double)counters->won / finished, 0));
        else
            page_right(page, 62, "-");
        page_right(page, 75, "%s", NUMBER(page, (double)counters->points / finished, 1));
    }
    PUT(page, "\n");
}

static bool stats_played(const struct reply_stats *stats, size_t rules)
{
    return stats->by_rules[rules].started > 0 || stats->by_rules[rules].moves > 0;
}

/* Whether it is among the few rule sets that were started most. */
static bool stats_leads(const struct reply_stats *stats, size_t rules)
{
    int64_t started = stats->by_rules[rules].started;
    int ahead = 0;

    for (size_t i = 0; i < rules_count() && ahead < SCREEN_RULES; i++)
        ahead += stats_played(stats, i) && (stats->by_rules[i].started > started ||
                                            (stats->by_rules[i].started == started && i < rules));
    return ahead < SCREEN_RULES;
}

static void stats_table(struct page *page, const struct reply_stats *stats)
{
    page_style(page, STRONG);
    SAY(page, "\nRules                 Started   Finished      Moves   Win rate   Mean score",
        "\nJeu                Commencées  Terminées      Coups   Réussite  Score moyen");
    page_style(page, PLAIN);
    PUT(page, "\n");
    for (size_t i = 0; i < rules_count(); i++)
        if (stats_played(stats, i) && (stats->whole || stats_leads(stats, i)))
            stats_row(page, rules_at(i), &stats->by_rules[i]);
}

static void stats_text(struct page *page, const void *facts)
{
    const struct reply_stats *stats = facts;

    admin_label(page, TR(page, "Up for", "En service depuis"));
    page_duration(page, stats->uptime);
    PUT(page, "\n");
    admin_label(page, TR(page, "Connections", "Connexions"));
    SAY(page, "%d now, %d at the peak\n", "%d en ce moment, %d au maximum\n", stats->clients,
        stats->traffic->clients_peak);
    admin_label(page, TR(page, "Players", "Joueurs inscrits"));
    SAY(page, "%d, sign-up %s\n", "%d, inscriptions %s\n", stats->players,
        stats->signup ? TR(page, "open", "ouvertes") : TR(page, "closed", "fermées"));
    admin_label(page, TR(page, "Games", "Parties"));
    SAY(page, "%" PRId64 " started and %" PRId64 " finished since the server started\n",
        "depuis le démarrage, commencées : %" PRId64 ", terminées : %" PRId64 "\n",
        stats->all.started, stats->all.finished);
    admin_label(page, "Tables");
    SAY(page, "%d now, with %d watcher%s; %" PRId64 " started; chat %s\n",
        "%d, avec %d spectateur%s ; commencées : %" PRId64 " ; discussion %s\n", stats->tables,
        stats->watchers, page_s(page, stats->watchers), stats->tables_started,
        stats->chat ? TR(page, "on", "activée") : TR(page, "off", "coupée"));
    admin_label(page, TR(page, "Moves", "Coups"));
    PUT(page, "%" PRId64 "\n", stats->all.moves);
    admin_label(page, TR(page, "Errors", "Erreurs"));
    PUT(page, "%" PRId64 "\n", stats->traffic->errors);
    admin_label(page, TR(page, "Reply time", "Temps de réponse"));
    SAY(page, "half within %s ms, 99%% within %s ms\n",
        "la moitié en %s ms au plus, 99 %% en %s ms au plus\n",
        NUMBER(page, (double)traffic_percentile(stats->traffic, 50) / 1000, 3),
        NUMBER(page, (double)traffic_percentile(stats->traffic, 99) / 1000, 3));
    admin_label(page, TR(page, "Memory", "Mémoire"));
    SAY(page, "%s MiB\n", "%s Mio\n", NUMBER(page, (double)stats->memory / (1 << 20), 1));
    admin_label(page, TR(page, "Disk", "Disque"));
    page_styled(page, stats->storing ? PLAIN : BAD,
                stats->storing ? TR(page, "working", "aucune erreur")
                               : TR(page, "REFUSES WRITES: see the log",
                                    "REFUSE D'ÉCRIRE : voyez le journal"));
    PUT(page, "\n");
    trend_text(page, stats->usage, VALUE_COLUMN);
    if (stats->all.started > 0 || stats->all.moves > 0)
        stats_table(page, stats);
    if (stats->whole)
        trend_table(page, stats->usage);
    else
        ADVISE(page, "Type \"stats all\" for each day and every rule set, or \"players\".\n",
               "Tapez « stats all » pour chaque jour et chaque jeu, ou « players ».\n");
}

static void json_counters(struct buf *out, const struct counters *counters)
{
    JSON_INT(out, "games_started", counters->started);
    JSON_INT(out, "games_finished", counters->finished);
    JSON_INT(out, "moves", counters->moves);
}

static double json_ratio(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : NAN;
}

static void json_doors(struct buf *out, struct server *server)
{
    int ssh = 0, web = 0;

    CLIENTS_FOREACH (client, server) {
        ssh += client->by_ssh;
        web += client->ops->web;
    }
    JSON_OBJECT(out, "doors");
    JSON_INT(out, "game", server->client_count - ssh - web);
    JSON_INT(out, "ssh", ssh);
    JSON_INT(out, "web", web);
    writer_close(out, '}');
}

static void stats_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_stats *stats = facts;

    JSON_INT(out, "uptime", stats->uptime);
    JSON_INT(out, "clients", stats->clients);
    JSON_INT(out, "clients_peak", stats->traffic->clients_peak);
    JSON_INT(out, "players", stats->players);
    json_counters(out, &stats->all);
    JSON_INT(out, "tables", stats->tables);
    JSON_INT(out, "tables_started", stats->tables_started);
    JSON_INT(out, "watchers", stats->watchers);
    JSON_INT(out, "errors", stats->traffic->errors);
    JSON_ARRAY(out, "rules");
    for (size_t i = 0; i < rules_count(); i++) {
        const struct counters *counters = &stats->by_rules[i];
        if (!stats_played(stats, i))
            continue;
        buf_putc(out, '{');
        JSON_STRING(out, "rules", RULES_ID(rules_at(i)));
        json_counters(out, counters);
        bool winnable = family_of(rules_at(i))->winnable;
        JSON_REAL(out, "win_rate", winnable ? json_ratio(counters->won, counters->finished) : NAN);
        JSON_REAL(out, "mean_score", json_ratio(counters->points, counters->finished));
        writer_close(out, '}');
    }
    writer_close(out, ']');
    JSON_INT(out, "memory", stats->memory);
    JSON_INT(out, "reply_median_us", traffic_percentile(stats->traffic, 50));
    JSON_INT(out, "reply_p99_us", traffic_percentile(stats->traffic, 99));
    JSON_ARRAY(out, "reply_buckets");
    for (int i = 0; i < TIME_BUCKETS; i++)
        writer_int(out, stats->traffic->reply_times[i]);
    writer_close(out, ']');
    json_doors(out, reader->client->server);
    int64_t room = server_disk_room(reader->client->server);
    JSON_MAYBE(out, "disk_room", room >= 0, room);
    JSON_BOOL(out, "storing", stats->storing);
    JSON_STRING(out, "signup", stats->signup ? "open" : "closed");
    JSON_STRING(out, "chat", stats->chat ? "on" : "off");
    trend_json(out, stats->usage);
}

static void cmd_stats(struct request *request)
{
    static const struct reply_kind reply_stats = {"stats", stats_text, stats_json};
    struct reply_stats stats = stats_report(request->server);

    stats.whole = request->words.count > 0;
    if (stats.whole && !text_among(KEYWORD(request->words.word[0]), "all|tout"))
        request_misused(request);
    else
        client_send(request->client, (struct reply){&reply_stats, &stats});
}

const struct command stats_commands[] = {
    {{"stats", NULL, MAJOR, "stats [all]", NULL, "the server's figures, and its last weeks",
      "les chiffres du serveur, et ses dernières semaines",
      "With \"all\", each recent day, and every rule set played since the server started.",
      "Avec « all », chaque jour récent, et tous les jeux joués depuis le démarrage."},
     cmd_stats,
     FOR_ADMIN,
     0,
     1},
    {{NULL}},
};
