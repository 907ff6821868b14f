/* The tables, as the steps that build them. A file's version is the number of steps that it has
 * taken. A released step never changes: a new format is one more step. */
#include "store/sql.h"

enum { APPLICATION_ID = 0x43524e54 }; /* "CRNT" */

static const char *const steps[] = {
    "CREATE TABLE players (\n"
    "  id INTEGER PRIMARY KEY,\n"
    "  name TEXT NOT NULL,\n"
    "  code_hash BLOB NOT NULL,\n"
    "  lang TEXT NOT NULL,\n"
    "  color INTEGER NOT NULL,\n"
    "  ascii INTEGER NOT NULL,\n"
    "  banned INTEGER NOT NULL,\n"
    "  last_rules TEXT NOT NULL,\n"
    "  bot_last_rules TEXT NOT NULL);\n"

    "CREATE TABLE games (\n"
    "  id INTEGER PRIMARY KEY,\n"
    "  player INTEGER NOT NULL,\n"
    "  bot INTEGER NOT NULL,\n"
    "  rules TEXT NOT NULL,\n"
    "  seed BLOB NOT NULL,\n"
    "  deal TEXT NOT NULL,\n"
    "  moves TEXT NOT NULL,\n"
    "  status TEXT NOT NULL,\n"
    "  score INTEGER NOT NULL,\n"
    "  ranked INTEGER NOT NULL,\n"
    "  ended_at INTEGER);\n"
    "CREATE INDEX games_open ON games (id) WHERE ended_at IS NULL;\n"
    "CREATE INDEX games_ended ON games (player, bot, ended_at) WHERE ended_at IS NOT NULL;\n"

    "CREATE TABLE move_log (\n"
    "  seq INTEGER PRIMARY KEY,\n"
    "  game INTEGER NOT NULL,\n"
    "  move TEXT NOT NULL);\n"

    "CREATE TABLE tallies (\n"
    "  player INTEGER NOT NULL,\n"
    "  bot INTEGER NOT NULL,\n"
    "  rules TEXT NOT NULL,\n"
    "  recent TEXT NOT NULL,\n"
    "  best INTEGER NOT NULL,\n"
    "  total_at INTEGER NOT NULL,\n"
    "  best_at INTEGER NOT NULL,\n"
    "  PRIMARY KEY (player, bot, rules)) WITHOUT ROWID;\n",

    "ALTER TABLE games ADD COLUMN tournament TEXT;\n"
    "ALTER TABLE games ADD COLUMN number INTEGER;\n"
    "ALTER TABLE games ADD COLUMN skill REAL;\n"
    "CREATE INDEX games_in_tournament ON games (tournament) WHERE tournament IS NOT NULL;\n"
    "CREATE TABLE ungraded (game INTEGER PRIMARY KEY);\n"

    "CREATE TABLE students (\n"
    "  player INTEGER PRIMARY KEY,\n"
    "  class TEXT NOT NULL,\n"
    "  id TEXT NOT NULL,\n"
    "  real_name TEXT NOT NULL,\n"
    "  email TEXT NOT NULL,\n"
    "  seen INTEGER NOT NULL);\n"

    "CREATE TABLE tournaments (\n"
    "  id TEXT NOT NULL PRIMARY KEY,\n"
    "  title TEXT NOT NULL,\n"
    "  rules TEXT NOT NULL,\n"
    "  games INTEGER NOT NULL,\n"
    "  by_skill INTEGER NOT NULL,\n"
    "  same_deals INTEGER NOT NULL,\n"
    "  bots INTEGER NOT NULL,\n"
    "  coach INTEGER NOT NULL,\n"
    "  class TEXT NOT NULL,\n"
    "  seed BLOB NOT NULL,\n"
    "  created_at INTEGER NOT NULL,\n"
    "  state TEXT NOT NULL,\n"
    "  locked INTEGER NOT NULL,\n"
    "  frozen_at INTEGER NOT NULL,\n"
    "  duration INTEGER NOT NULL,\n"
    "  elapsed INTEGER NOT NULL,\n"
    "  active_at INTEGER NOT NULL);\n"

    "CREATE TABLE entries (\n"
    "  tournament TEXT NOT NULL,\n"
    "  player INTEGER NOT NULL,\n"
    "  joined_at INTEGER NOT NULL,\n"
    "  seated INTEGER NOT NULL,\n"
    "  extra INTEGER NOT NULL,\n"
    "  removed INTEGER NOT NULL,\n"
    "  PRIMARY KEY (tournament, player)) WITHOUT ROWID;\n",

    /* A game of one's own was set aside by a later one of a tournament that its player is still in.
     */
    "ALTER TABLE games ADD COLUMN aside INTEGER NOT NULL DEFAULT 0;\n"
    "UPDATE games SET aside = 1 WHERE ended_at IS NULL AND tournament IS NULL AND EXISTS\n"
    "  (SELECT 1 FROM games AS later WHERE later.player = games.player AND later.bot = games.bot\n"
    "   AND later.ended_at IS NOT NULL AND later.id > games.id AND EXISTS\n"
    "    (SELECT 1 FROM entries JOIN tournaments ON tournaments.id = entries.tournament\n"
    "     WHERE entries.tournament = later.tournament AND entries.player = later.player\n"
    "     AND seated AND NOT removed AND state != 'ended'));\n"
    "UPDATE games SET aside = 1 WHERE ended_at IS NULL AND tournament IS NULL AND (player, bot) IN\n"
    "  (SELECT player, bot FROM games WHERE ended_at IS NULL AND tournament IS NOT NULL);\n"
    "CREATE TABLE last_ids (name TEXT NOT NULL PRIMARY KEY, id INTEGER NOT NULL) WITHOUT ROWID;\n",

    /* Player 0 is the house: in `games` its `bot` is 0, and elsewhere it is its level. */
    "ALTER TABLE games ADD COLUMN at_table TEXT;\n"

    "CREATE TABLE tables (\n"
    "  id TEXT NOT NULL PRIMARY KEY,\n"
    "  rules TEXT NOT NULL,\n"
    "  style TEXT NOT NULL,\n"
    "  size INTEGER NOT NULL,\n"
    "  clock INTEGER NOT NULL,\n"
    "  running INTEGER NOT NULL,\n"
    "  pairs INTEGER NOT NULL,\n"
    "  invited INTEGER NOT NULL,\n"
    "  invited_bot INTEGER NOT NULL) WITHOUT ROWID;\n"

    "CREATE TABLE seats (\n"
    "  at_table TEXT NOT NULL,\n"
    "  place INTEGER NOT NULL,\n"
    "  player INTEGER NOT NULL,\n"
    "  bot INTEGER NOT NULL,\n"
    "  gone INTEGER NOT NULL,\n"
    "  choice TEXT NOT NULL,\n"
    "  game INTEGER NOT NULL,\n"
    "  PRIMARY KEY (at_table, place)) WITHOUT ROWID;\n"

    "CREATE TABLE rivalries (\n"
    "  player INTEGER NOT NULL,\n"
    "  bot INTEGER NOT NULL,\n"
    "  rival INTEGER NOT NULL,\n"
    "  rival_bot INTEGER NOT NULL,\n"
    "  wins INTEGER NOT NULL,\n"
    "  losses INTEGER NOT NULL,\n"
    "  draws INTEGER NOT NULL,\n"
    "  PRIMARY KEY (player, bot, rival, rival_bot)) WITHOUT ROWID;\n",

    "ALTER TABLE students ADD COLUMN grp TEXT NOT NULL DEFAULT '';\n"
    "ALTER TABLE students ADD COLUMN extra_percent INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE tournaments ADD COLUMN grp TEXT NOT NULL DEFAULT '';\n"
    "ALTER TABLE tournaments ADD COLUMN makeup TEXT NOT NULL DEFAULT '';\n"
    "ALTER TABLE tournaments ADD COLUMN due_at INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE tournaments ADD COLUMN attempts INTEGER NOT NULL DEFAULT 1;\n"
    "ALTER TABLE entries ADD COLUMN attempt INTEGER NOT NULL DEFAULT 1;\n"
    "ALTER TABLE entries ADD COLUMN due_at INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE entries ADD COLUMN touched_at INTEGER NOT NULL DEFAULT 0;\n"

    "CREATE TABLE admissions (\n"
    "  tournament TEXT NOT NULL,\n"
    "  player INTEGER NOT NULL,\n"
    "  PRIMARY KEY (tournament, player)) WITHOUT ROWID;\n"

    "CREATE TABLE checks (\n"
    "  player INTEGER NOT NULL,\n"
    "  exercise TEXT NOT NULL,\n"
    "  passed INTEGER NOT NULL,\n"
    "  checked_at INTEGER NOT NULL,\n"
    "  PRIMARY KEY (player, exercise)) WITHOUT ROWID;\n",

    /* A past game counts on the day when it ended. What has no date is in the row of date ''. */
    "CREATE TABLE days (\n"
    "  date TEXT NOT NULL PRIMARY KEY,\n"
    "  games_finished INTEGER NOT NULL,\n"
    "  games_started INTEGER NOT NULL,\n"
    "  moves INTEGER NOT NULL,\n"
    "  new_players INTEGER NOT NULL,\n"
    "  tables INTEGER NOT NULL,\n"
    "  clients_peak INTEGER NOT NULL) WITHOUT ROWID;\n"
    "INSERT INTO days SELECT ifnull(date(ended_at / 1000000, 'unixepoch', 'localtime'), ''),\n"
    "  count(ended_at), count(*), sum(length(moves) - length(replace(moves, ' ', ''))), 0,\n"
    "  count(DISTINCT at_table), 0 FROM games WHERE player != 0 GROUP BY 1;\n"
    "INSERT OR IGNORE INTO days VALUES ('', 0, 0, 0, 0, 0, 0);\n"
    "UPDATE days SET new_players = (SELECT count(*) FROM players),\n"
    "  tables = (SELECT count(*) FROM tables WHERE running AND id NOT IN\n"
    "    (SELECT seats.at_table FROM seats JOIN games ON id = game\n"
    "     WHERE ended_at IS NOT NULL AND games.player != 0)),\n"
    "  moves = moves + (SELECT count(*) FROM move_log JOIN games ON id = game\n"
    "    WHERE ended_at IS NULL AND player != 0) WHERE date = '';\n"

    "ALTER TABLE players ADD COLUMN games INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE players ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;\n"
    "UPDATE players SET (games, played_at) = (SELECT count(*), ifnull(max(ended_at), 0)\n"
    "  FROM games WHERE player = players.id AND ended_at IS NOT NULL);\n",

    "ALTER TABLE move_log RENAME TO single_moves;\n"
    "CREATE TABLE move_log (seq INTEGER PRIMARY KEY, moves TEXT NOT NULL);\n"
    "INSERT INTO move_log SELECT seq, game || ' ' || move || ' ' FROM single_moves;\n"
    "DROP TABLE single_moves;\n",

    /* A stamp gives the order of events, which dates cannot since a clock may be set back. */
    "ALTER TABLE games ADD COLUMN stamp INTEGER;\n"
    "UPDATE games SET stamp = ended_at WHERE ended_at IS NOT NULL;\n"
    "DROP INDEX games_ended;\n"
    "CREATE INDEX games_ended ON games (player, bot, stamp) WHERE ended_at IS NOT NULL;\n"
    "ALTER TABLE players ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;\n"
    "UPDATE players SET stamp = played_at;\n"
    "ALTER TABLE tournaments ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;\n"
    "UPDATE tournaments SET stamp = created_at;\n"
    "ALTER TABLE tables ADD COLUMN private INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE seats ADD COLUMN clocked INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD COLUMN counted TEXT;\n"
    "ALTER TABLE tallies ADD COLUMN games TEXT NOT NULL DEFAULT '[]';\n"
    "ALTER TABLE tallies ADD COLUMN skill INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE tallies ADD COLUMN skill_games INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE tallies ADD COLUMN skill_at INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE tallies ADD COLUMN ungraded_at INTEGER NOT NULL DEFAULT 0;\n"
    "UPDATE tallies SET (games, ungraded_at) = (SELECT json_group_array(id), ifnull(max(stamp), 0)\n"
    "  FROM (SELECT * FROM (SELECT id, stamp FROM games WHERE ended_at IS NOT NULL AND ranked\n"
    "    AND player = tallies.player AND bot = tallies.bot AND rules = tallies.rules\n"
    "    ORDER BY stamp DESC LIMIT 10) ORDER BY stamp));\n"
    "CREATE TABLE settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;\n"
    "CREATE TABLE mutes (\n"
    "  player INTEGER NOT NULL,\n"
    "  muted INTEGER NOT NULL,\n"
    "  PRIMARY KEY (player, muted)) WITHOUT ROWID;\n",

    "ALTER TABLE tournaments ADD COLUMN options TEXT NOT NULL DEFAULT '';\n"
    "ALTER TABLE tournaments ADD COLUMN par REAL NOT NULL DEFAULT 0;\n"
    "UPDATE tournaments SET options = printf('entrants=%s games=%d attempts=%d rank=%s deals=%s'\n"
    "  || ' coach=%s', iif(bots, 'bots', 'people'), games, attempts, iif(by_skill, 'skill', 'score'),\n"
    "  iif(same_deals, 'same', 'own'), iif(coach, 'on', 'off'));\n"
    "ALTER TABLE tournaments DROP COLUMN games;\n"
    "ALTER TABLE tournaments DROP COLUMN attempts;\n"
    "ALTER TABLE tournaments DROP COLUMN by_skill;\n"
    "ALTER TABLE tournaments DROP COLUMN same_deals;\n"
    "ALTER TABLE tournaments DROP COLUMN bots;\n"
    "ALTER TABLE tournaments DROP COLUMN coach;\n"
    "ALTER TABLE tournaments DROP COLUMN active_at;\n"
    "UPDATE entries SET touched_at = joined_at WHERE touched_at = 0 AND due_at = 0;\n"
    "DROP TABLE ungraded;\n"
    "CREATE INDEX games_ungraded ON games (tournament)\n"
    "  WHERE tournament IS NOT NULL AND ended_at IS NOT NULL AND skill IS NULL;\n",

    /* A key holds only as long as the code under which it was added. */
    "ALTER TABLE players ADD COLUMN mono INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE players ADD COLUMN lines INTEGER NOT NULL DEFAULT 0;\n"
    "CREATE TABLE keys (\n"
    "  fingerprint TEXT NOT NULL PRIMARY KEY,\n"
    "  player INTEGER NOT NULL,\n"
    "  code_hash BLOB NOT NULL,\n"
    "  added_at INTEGER NOT NULL) WITHOUT ROWID;\n"
    "CREATE INDEX keys_of_player ON keys (player);\n",

    "CREATE TABLE ratings (\n"
    "  player INTEGER NOT NULL,\n"
    "  bot INTEGER NOT NULL,\n"
    "  rules TEXT NOT NULL,\n"
    "  rating REAL NOT NULL,\n"
    "  deviation REAL NOT NULL,\n"
    "  volatility REAL NOT NULL,\n"
    "  tables INTEGER NOT NULL,\n"
    "  rated_at INTEGER NOT NULL,\n"
    "  PRIMARY KEY (player, bot, rules)) WITHOUT ROWID;\n"
    "ALTER TABLE rivalries ADD COLUMN day INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE rivalries ADD COLUMN that_day INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD COLUMN day INTEGER;\n"
    "CREATE INDEX games_daily ON games (player, bot, day) WHERE day IS NOT NULL;\n"
    "CREATE INDEX games_of_day ON games (day, rules, skill) WHERE day IS NOT NULL;\n"
    "INSERT INTO settings VALUES ('daily_seed', hex(randomblob(32)));\n"
    "CREATE TABLE played (\n"
    "  player INTEGER NOT NULL,\n"
    "  bot INTEGER NOT NULL,\n"
    "  rules TEXT NOT NULL,\n"
    "  games INTEGER NOT NULL,\n"
    "  PRIMARY KEY (player, bot, rules)) WITHOUT ROWID;\n"
    "INSERT INTO played SELECT player, bot, rules, count(*) FROM games\n"
    "  WHERE ended_at IS NOT NULL AND player != 0 AND tournament IS NULL GROUP BY 1, 2, 3;\n",

    "ALTER TABLE tournaments ADD COLUMN owner INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE tables ADD COLUMN owner TEXT NOT NULL DEFAULT '';\n"
    "ALTER TABLE tables ADD COLUMN number INTEGER NOT NULL DEFAULT 0;\n"
    "CREATE TABLE matches (\n"
    "  tournament TEXT NOT NULL,\n"
    "  number INTEGER NOT NULL,\n"
    "  round INTEGER NOT NULL,\n"
    "  at_table TEXT NOT NULL,\n"
    "  outcome INTEGER NOT NULL,\n"
    "  PRIMARY KEY (tournament, number)) WITHOUT ROWID;\n"
    "CREATE TABLE sides (\n"
    "  tournament TEXT NOT NULL,\n"
    "  number INTEGER NOT NULL,\n"
    "  side INTEGER NOT NULL,\n"
    "  player INTEGER NOT NULL,\n"
    "  deal TEXT,\n"
    "  moves TEXT,\n"
    "  score INTEGER,\n"
    "  skill REAL,\n"
    "  PRIMARY KEY (tournament, number, side)) WITHOUT ROWID;\n"
    "CREATE INDEX sides_of_player ON sides (player);\n",

    "ALTER TABLE games ADD COLUMN started_at INTEGER;\n"
    "CREATE INDEX games_of_entrant ON games (player, tournament, number)\n"
    "  WHERE tournament IS NOT NULL;\n"
    "ALTER TABLE tournaments ADD COLUMN ended_at INTEGER NOT NULL DEFAULT 0;\n"
    "INSERT OR IGNORE INTO entries (tournament, player, joined_at, seated, extra, removed)\n"
    "  SELECT t.id, s.player, 0, 0, 0, 0 FROM tournaments t\n"
    "  JOIN (SELECT DISTINCT class, grp FROM students) g\n"
    "    ON fold(g.class) = fold(t.class) AND group_among(t.grp, g.grp)\n"
    "  JOIN students s ON (s.class, s.grp) = (g.class, g.grp)\n"
    "  WHERE t.state = 'ended' AND t.grp != '';\n"
    "CREATE TABLE corrections (\n"
    "  stamp INTEGER PRIMARY KEY,\n"
    "  tournament TEXT NOT NULL,\n"
    "  player INTEGER NOT NULL,\n"
    "  mark REAL,\n"
    "  set_at INTEGER NOT NULL,\n"
    "  reason TEXT NOT NULL);\n",

    "CREATE TABLE blocks (address TEXT NOT NULL PRIMARY KEY, until INTEGER NOT NULL) WITHOUT ROWID;\n"
    "CREATE TABLE given_ids (seq INTEGER PRIMARY KEY, id TEXT NOT NULL);\n"
    "INSERT INTO given_ids (id) SELECT at_table FROM games WHERE at_table IS NOT NULL\n"
    "  GROUP BY 1 ORDER BY max(games.id);\n"
    "ALTER TABLE sides ADD COLUMN whole INTEGER NOT NULL DEFAULT 0;\n"
    "INSERT INTO settings VALUES ('versions', strftime('%s') * 1000);\n",
};

enum { FORMAT_VERSION = COUNT_OF(steps) };

bool schema_check(struct store *store, int *version)
{
    int64_t found, application, tables;

    if (!sql_number(store, "PRAGMA user_version", &found) ||
        !sql_number(store, "PRAGMA application_id", &application))
        return false;
    if (found > FORMAT_VERSION) {
        snprintf(store->error, sizeof store->error,
                 "its format (version %" PRId64 ") is newer than this program's (version %d); "
                 "install a newer Cornet",
                 found, FORMAT_VERSION);
        return false;
    }
    if (!sql_number(store, "SELECT count(*) FROM sqlite_master", &tables))
        return false;
    if (found == 0 ? tables > 0 : found < 0 || application != APPLICATION_ID) {
        strlcpy(store->error, "it is not a Cornet database", sizeof store->error);
        return false;
    }
    *version = (int)found;
    return true;
}

bool schema_stamp(struct store *store)
{
    char script[96];

    snprintf(script, sizeof script, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, FORMAT_VERSION);
    return sql_script(store, script);
}

bool schema_migrate(struct store *store, int version)
{
    if (version == FORMAT_VERSION)
        return true;

    bool ok = sql_run(store, "BEGIN IMMEDIATE", NULL);
    for (; ok && version < FORMAT_VERSION; version++)
        ok = sql_script(store, steps[version]);
    return ok && schema_stamp(store) && sql_run(store, "COMMIT", NULL);
}
