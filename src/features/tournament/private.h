/* What the files of this folder ask of each other. */
#pragma once

#include "features/tournament/tournament.h"

/* Whom a tournament is for: its class, its group, the absent, and those whom the admin names. */

/* Why the account may not join now, or NULL. The problem's `word` is the tournament's id. */
const struct problem *tournament_refuses(const struct tournament *tournament,
                                         const struct account *account);

/* Whether the player belongs on its roll call, be it locked or ended. */
bool tournament_expects(const struct tournament *tournament, const struct player *player);

/* The same, for one player after another: what a make-up makes up for is looked for once, and kept
 * in `column`. That starts zeroed, and its `others` is to be freed. */
struct column {
    bool gathered;
    size_t count;
    const struct tournament **others;
};
bool tournament_expects_with(const struct tournament *tournament, const struct player *player,
                             struct column *column);

/* Whether the admin has admitted the player by name; and doing so, in memory. */
bool tournament_has_admitted(const struct tournament *tournament, uint32_t player);
void tournament_admit(struct tournament *tournament, uint32_t player);

/* `tournament admit`. */
extern const struct command admit_commands[];

/* The answer to `tournament create`: what to write on the board, and what to know beforehand. */

/* `admin` may be NULL. */
void briefing_send(struct client *admin, const struct tournament *tournament);

/* The warnings and the advice for a tournament of these settings, which is not created. */
void briefing_preview(struct client *admin, const struct tournament_record *record);

/* `tournament debrief`. */
extern const struct command debrief_commands[];

extern const struct command delete_commands[];

/* An entrant's commands. */

extern const struct command entering_commands[];

/* Tells one who is busy with that lesson to leave it first. */
void entry_refuse_another(struct client *client, const struct entry *lesson);

/* The hooks of struct host_kind. */
void entering_join(struct request *request, struct host *host);
void entering_leave(struct request *request, struct host *host);

/* The server's part in cornetctl's exports. */
extern const struct command export_commands[];

/* Gives tournament games their skill, in the background. What awaits follows from the stored games,
 * so a crash loses none of it. Tournaments take turns, and none waits for another's backlog. */

/* Puts the tournament in line, if the coach has something to do for it. */
void grader_add(struct tournament *tournament);

/* How many games await their skill; 1 if only the par is missing. */
int grader_left(const struct tournament *tournament);

/* Starts on what awaits, unless it has. Called each second too, to try again after a failure. */
void grader_wake(struct server *server);

/* `tournament list`. */
extern const struct command list_commands[];

/* What an entrant is told of their own progress: as news, and around their games. */

enum news {
    NEWS_NONE,
    NEWS_STARTED,
    NEWS_PAUSED,
    NEWS_RESUMED,
    NEWS_EXTENDED,
    NEWS_DUE,
    NEWS_LAST_MINUTE,
    NEWS_TIME_UP,
    NEWS_REMOVED,
    NEWS_ROUND,
    NEWS_BREAK,
    NEWS_ENDED
};

/* Tells an entrant, if connected. */
void news_tell(const struct entry *entry, enum news news);

/* "Tournament" or "Homework". */
const char *tournament_noun(const struct page *page, const struct tournament_record *record);

/* The reader's own date, or else the common one; 0 for a lesson. */
int64_t progress_due_at(const struct progress *progress);

/* The time that is left, or the date, after a comma, if that means anything. */
void progress_time_text(struct page *page, const struct progress *progress);

/* What to type next. */
void progress_next_text(struct page *page, const struct progress *progress);

void progress_json(struct buf *out, const struct progress *progress);

/* The tournaments that are open to someone: `homework`, and `join` without an id. A student is
 * offered all that would admit them; anyone else, only those that they have joined. */

extern const struct command offer_commands[];

/* The hooks of struct host_kind. */
bool offers_join(struct request *request, enum priority priority);
void offers_after_login(struct page *page);
void offers_player_json(struct buf *out, const struct account *account);

/* The admin's commands on a tournament that is there. */
extern const struct command order_commands[];

/* What is left of a tournament once its class is forgotten: its settings and title. It loses its
 * group, its admissions and its personal dates, and ends if it was under way. Another change, a
 * refused write or a crash may come between, so the timekeeper goes by `must_end` until it has. */

bool tournament_is_orphan(const struct tournament *tournament);

/* The hook `forgotten` of player_hooks: does in memory what entries_erasure does. */
void orphans_settle(struct server *server);

/* Stored tournaments: their settings, who entered, and the skill of their games. */

/* A game of a tournament, as its standings see it. */
struct result {
    int64_t game;
    char tournament[HOST_ID_SIZE];
    struct owner owner;
    int64_t stamp;
    int number, score;
    double skill; /* NaN until it is graded */
};

bool store_put_tournament(struct store *store, const struct tournament_record *tournament);

/* Only what a ruling changes. */
bool store_put_state(struct store *store, const struct tournament_record *tournament);

/* Only `elapsed`, and never backwards. */
bool store_put_clock(struct store *store, const struct tournament_record *tournament);

/* Gives CLASS_GONE to the tournaments of any class of that name. */
bool store_disown_tournaments(struct store *store, const char *class);

/* The homework's date moves to `due_at`: those who had been given longer, but not so long, follow.
 * A date of one's own that fell in the outage, which may be empty, is deferred instead. */
bool store_move_dates(struct store *store, const char *id, int64_t was, int64_t due_at,
                      struct outage outage);

/* What the player decides (`seated`, `attempt`, `touched_at`), and what the admin does (`extra`,
 * `removed`, `due_at`). Either adds the entry if need be. */
bool store_add_entry(struct store *store, const struct entry_record *entry);
bool store_put_seated(struct store *store, const struct entry_record *entry);
bool store_put_ruling(struct store *store, const struct entry_record *entry);

/* The tournament's finished games with an id above `after`, in that order. `skills` may be NULL. */
bool store_tournament_games(struct store *store, const char *id, int64_t after,
                            struct game_record *records, double *skills, int room, int *count);

/* Oldest first. A visitor returns false for a row that contradicts the others. */
bool store_each_tournament(struct store *store,
                           bool (*visit)(void *, const struct tournament_record *), void *context);
bool store_each_entry(struct store *store, bool (*visit)(void *, const struct entry_record *),
                      void *context);

/* Games in progress too: their `stamp` is 0. */
bool store_each_result(struct store *store, bool (*visit)(void *, const struct result *),
                       void *context);

extern const struct sweep_stage entries_erasure[];

/* Changing a tournament's state: on the admin's word, or when time runs out. */

enum change {
    CHANGE_START,
    CHANGE_PAUSE,
    CHANGE_RESUME,
    CHANGE_FREEZE,
    CHANGE_REVEAL,
    CHANGE_LOCK,
    CHANGE_UNLOCK,
    CHANGE_EXTEND,
    CHANGE_DUE,
    CHANGE_REMOVE,
    CHANGE_END,
    CHANGE_DRAW,    /* the round of a cup that follows round `time` */
    CHANGE_FORFEIT, /* some are out of time, while others have more */
    CHANGE_DEFER,   /* homework fell due during an outage */
};

struct order {
    enum change change;
    uint32_t player;      /* whom it is about, or 0 for all */
    int64_t time;         /* to extend by, or the new date */
    struct outage outage; /* to give back */
    /* With CHANGE_END: it is marked as deleted too, and this takes the place of the answer. */
    void (*erase)(struct client *admin, struct tournament *tournament);
};

/* Answers `admin`, whose turn it must be, once the change is on disk. The clock's own orders have
 * no admin, and wait for their turn here. */
void tournament_order(struct client *admin, struct tournament *tournament, struct order order);

/* The settings of a tournament, as the admin types them. A reader that returns false has answered
 * with the error. */

enum { GAMES_MAX = 100, BOT_GAMES_MAX = 1000, ATTEMPTS_MAX = 20 };

/* The game and the options of `tournament create`, over the defaults or what `makeup=` copies.
 * Leaves the id, the seed and the state to the caller. */
bool request_settings(struct request *request, struct tournament_record *record);

/* A date to come. */
bool request_due(struct request *request, const char *text, int64_t *date);

bool request_title(struct request *request, const char *text, char title[TITLE_SIZE]);

/* What can go wrong with the admin's words. */

/* `word` is what was typed; for a count, the option's key. */
extern const struct problem problem_bad_count, problem_bad_date, problem_unreal_date,
    problem_far_date;

/* `about` is the class. */
extern const struct problem problem_unknown_group;

/* `hint` is the tournament's id. */
extern const struct problem problem_not_expected;

/* Stored admissions, and deleting a tournament. */

/* One who was removed gets their entry back, as if they had left. */
bool store_put_admission(struct store *store, const char *tournament, uint32_t player);

/* A visitor returns false for a row that contradicts the others. */
bool store_each_admission(struct store *store,
                          bool (*visit)(void *, const char *tournament, uint32_t player),
                          void *context);

/* Marks it as deleted. The sweep then removes it, with its games, entries and admissions. */
bool store_delete_tournament(struct store *store, const char *id);
bool store_count_deleted(struct store *store, int64_t *count);
extern const struct sweep_stage tournaments_erasure[];

/* The tournaments' clocks: the last-minute warning, time running out, and saving the time played.
 */

struct server;

/* Several times a second. A move checks the time for itself, so a late tick gives nobody more. */
void timekeeper_tick(struct server *server);

/* The hook `describe` of struct host_kind, but for the offers. */
bool news_describe(const struct client *client, const struct remark *remark);

/* The oldest finished games that have no skill; and storing one, and the par. */
bool store_ungraded_games(struct store *store, const char *id, struct game_record *records,
                          int room, int *count);
bool store_put_par(struct store *store, const char *id, double par);

/* The options of `tournament create` are rows of one table. */

/* Their keys, separated by '|'; and the help that lists them. Each is to be freed. */
char *options_keys(void);
char *options_help(enum lang lang);

/* Those that have no column of their own, as they are stored: "games=3 rank=score ...". */
void options_write(struct buf *out, const struct tournament_record *record);
bool options_read(const char *text, struct tournament_record *record);

/* The fields of those same options: the few that news carries too, or the others. A cup's `rounds`
 * is left to the caller, as it may still depend on the entrants. */
void options_json(struct buf *out, const struct tournament_record *record, bool news);

/* Adds `tournament create`, whose row is made from the options. */
void create_add_command(struct server *server);

/* As request_tournament, but NULL too if the request waits for its turn to change it. */
struct tournament *request_change(struct request *request);

/* The bar and the menu of a lesson or of homework. */
void news_panel(struct page *page);

/* Pairing, which has no state. */

/* Pairs an even number of players, whose points do not rise along the array, as near in points as
 * it can. `met` has a row of `count` for each. False if some pair would have to meet again. */
bool pairing_swiss(const int *points, const bool *met, int count, int *rivals);

/* The seed, from 1, at that place of a bracket, whose size is a power of two. */
int pairing_seed_at(int place, int size);

/* A cup's matches, in memory. */

/* Works out each entry's `cup` and totals, unless they are up to date. */
void cup_tally(const struct tournament *cup);

/* The side that won, or goes through; -1 if none does, or none yet. */
int match_winner(const struct tournament *cup, const struct match *match);
bool match_is_over(const struct tournament *cup, const struct match *match);

/* Whether that of the latest round are. */
bool cup_round_is_over(const struct tournament *cup);

/* Those that it has, or would have with today's entrants. */
int cup_rounds(const struct tournament *cup);
int cup_present(const struct tournament *cup);

/* The matches of the next round, to be freed; none if there can be no such round. */
struct match *cup_draw(struct tournament *cup, int *count);

/* Adds one, whose entries are found here. */
void cup_add_match(struct tournament *cup, const struct match *added);

/* What a cup does by itself: it opens tables, has them graded, and orders each next round. */

extern const struct table_owner cup_owner;
extern const struct command cup_commands[];

void cup_advance(struct tournament *cup);

/* Ties each loaded table to its match. */
void cups_find_tables(struct server *server);

/* Stores a new tournament, and answers the client. `first` is in it from the start: a cup's owner,
 * the student of a late try, or 0. */
void tournament_create(struct client *admin, const struct tournament_record *settings,
                       uint32_t first);

/* A cup as people and programs see it. */

void cup_heading(struct page *page, const struct tournament *cup);
void cup_text(struct page *page, const struct reply_tournament *reply);
void cup_json(struct buf *out, const struct reader *reader, const struct reply_tournament *reply);
void cup_panel(struct page *page, const struct entry *entry);

/* One side of a match, as it was played. */
struct side_game {
    int number, side;
    uint32_t player;
    struct game game;
    double skill;
};

static inline bool game_is_whole(const struct game *game)
{
    return game_is_over(game) && game->position.status != STATUS_RESIGNED;
}

void cup_seed(const struct tournament_record *cup, int number, int side, uint8_t seed[SEED_BYTES]);

bool store_put_match(struct store *store, const char *cup, const struct match *match);
bool store_end_match(struct store *store, const struct table_result *result, enum outcome outcome);
bool store_grade_side(struct store *store, const char *cup, const struct side_game *side);
bool store_each_match(struct store *store,
                      bool (*visit)(void *, const char *cup, const struct match *), void *context);

/* The sides that were played, from match `first` on; or only those that have no skill. */
bool store_side_games(struct store *store, const struct tournament_record *cup, int first,
                      bool ungraded, struct side_game *sides, int room, int *count);

/* The settings that a make-up of it starts from. */
struct tournament_record tournament_makeup(const struct tournament *model);

/* The late try that the player was given in its column, if that has not ended; or else itself. */
struct tournament *tournament_or_late_try(struct tournament *tournament,
                                          const struct player *player);

/* Refuses a title that could give a student a second mark in its column. */
bool title_is_free(struct client *admin, const struct tournament_record *record);

/* A student's cells in the gradebook. No other code chooses between two marks. */

struct cell {
    enum { CELL_NONE, CELL_ABSENT, CELL_REMOVED, CELL_PLAYED } status;
    const struct tournament *tournament; /* the one that gives that */
    const struct correction *correction; /* or NULL */
    double computed, mark;               /* each is NaN for none */
    int tries;                           /* tournaments that were played */
};

/* Those of the columns that concern the student, the oldest first. They are to be freed. */
struct cell *student_cells(const struct server *server, const struct player *player, int *count);

/* Whether the entry was played for that cell, whether or not it counts. */
bool cell_has_try(const struct cell *cell, const struct entry *entry);
const char *cell_status(const struct cell *cell);

/* Whether it has a column in that class's gradebook, once it has ended. */
bool tournament_is_of_class(const struct tournament *tournament, const struct class *class);

/* The one that stands in that tournament's column, or NULL. */
struct correction *player_correction(const struct player *player,
                                     const struct tournament *tournament);

void correction_add(struct tournament *tournament, struct player *player,
                    const struct correction_record *record);
void correction_free(struct correction *correction);

/* The field `set`, and the same as a line. They hold the reason, so they are for the admin. */
void correction_json(struct buf *out, const struct correction *correction);
void correction_text(struct page *page, const struct correction *correction);

/* `class mark` and `tournament rename`; `tournament games`; and a student's `marks`. */
extern const struct command correcting_commands[], evidence_commands[], report_commands[];

/* The player's finished games whose number is above `after`, in that order. */
bool store_entrant_games(struct store *store, const char *id, uint32_t player, int after,
                         struct game_record *records, double *skills, int room, int *count);

/* Those of all tournaments, with no `owner` and no `stamp`. */
bool store_entrant_results(struct store *store, uint32_t player, struct result *results, int room,
                           int *count);

/* For a tournament and its make-ups. */
bool store_put_title(struct store *store, const char *origin, const char *title);

bool store_put_correction(struct store *store, const struct correction_record *correction);
bool store_drop_correction(struct store *store, int64_t stamp);
bool store_each_correction(struct store *store,
                           bool (*visit)(void *, const struct correction_record *), void *context);
