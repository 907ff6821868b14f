/* What a family of games gives, and what is built on that. */
#pragma once

#include "games/games.h"

/* A family of games: all that the rest of Cornet may ask of one. Its hooks are pure: no clock, no
 * I/O and no globals. Resigning, the list of moves and the draws are common to all families.
 * Every part and every hook is needed, unless its comment says that it may be NULL. */

struct exercise;
struct game;
struct table_column;

/* A rule set that has a name. */
struct rule_set {
    const char *id;
    const void *settings;         /* for `rules.settings`, or NULL */
    const char *pitch, *pitch_fr; /* its line in the greeting, or NULL for none */
    const char *alias;            /* another spelling of the id, or NULL */
    bool endless;
    int games_to_trust; /* for coach_games_to_trust, from `contrib/dev bench trust` */
};

struct game_bounds {
    int score; /* no game scores more */
    int deal;  /* digits in a deal, at most */
    int digit; /* the highest of them */
};

/* How a game goes. It keeps what its player sees in `position.state`, which starts zeroed, and
 * takes all its chance from the deck. */
struct family_rules {
    const struct rule_set *sets;
    size_t set_count;
    size_t settings_size; /* SETTINGS_BYTES at most */

    /* The bytes that hold any move: three bits for the kind, and the value. The moves of a whole
     * game, a resignation included, must fit in MOVES_MAX bytes. */
    int move_bytes;
    struct game_bounds (*bounds)(struct rules rules);

    /* Sets up the first position. May be NULL. */
    void (*start)(struct position *position, struct deck *deck);

    /* Plays any move but a resignation on a game in progress, and keeps its status and score up to
     * date. Gives MOVE_OK, or an error that leaves the position and the deck as they were. */
    int (*play)(struct position *position, struct deck *deck, struct move move);

    /* A legal move as the command that plays it, which its verb reads back. */
    const char *(*command)(struct move move, char space[MOVE_TEXT_SIZE]);

    /* The same as the one word that is stored, and back. Both may be NULL where every command is
     * one word already. "resign", "timeout" and "stopped" are taken. */
    const char *(*word)(struct move move, char space[MOVE_TEXT_SIZE]);
    bool (*parse_word)(const char *word, struct move *move);
};

/* Rule sets that players make up. Their ids are the family's name, a hyphen and some text. */
struct family_custom {
    size_t count;
    int (*parse)(const char *text); /* its number, from 0; or -1 */
    void (*settings)(size_t number, uint8_t settings[SETTINGS_BYTES]);
    void (*id)(struct rules rules, char space[RULES_ID_SIZE]);

    /* What the list of rule sets says of them: lines like page_choice's, and fields. */
    void (*text)(struct page *page, int column);
    void (*json)(struct buf *out);
};

/* A command that makes a move. Another family may have one of the same name. */
struct verb {
    struct usage usage;
    bool takes_digits; /* which may come from an AZERTY keyboard without Shift */

    /* Reads the command's words. What cannot be read becomes an illegal move, so that the game
     * alone decides what is wrong first; or else gives a problem, which is about the position. */
    const struct problem *(*read)(const struct position *position, struct words *words,
                                  struct move *move);
};

/* What a player types. A family's problems are `about` a struct position. */
struct family_words {
    const struct verb *verbs; /* ends with one that has no name */

    /* For each error of the family's moves, MOVE_NO_GAME apart. */
    const struct problem *const *refusals;

    /* The verb that a line with no command stands for, or NULL. Where a guess at its meaning could
     * cost a move, it gives NULL and sets `*doubt`. */
    const struct verb *(*shorthand)(const char *line, const struct problem **doubt);

    /* How many digits make a move that may be typed one digit a line. May be NULL. */
    int (*digits)(struct rules rules);

    /* After a word that is no command: offers the family's own words, or sets the reminder. */
    void (*suggest)(struct suggestion *suggestion, struct rules rules, enum lang lang);
};

enum occasion { GAME_STARTED, GAME_MOVED, GAME_SHOWN, GAME_REPLAYED };

/* What a player sees of a game. */
struct family_screens {
    /* The game alone, with what to type if it goes on. Of a game that was cut short, it says so
     * in the words of cut.c, and never that the player resigned. */
    void (*game)(struct page *page, const struct game *game, enum occasion occasion);

    /* A game in progress on a live screen, with its choices. `game` then says only what is new. */
    void (*panel)(struct page *page, const struct position *position);

    /* Lines on a finished game that tell nothing of its draws. May be NULL. */
    void (*share)(struct page *page, const struct position *position);

    /* How far it is, in a few words that follow the rule set's id in a list: "score 12". */
    void (*progress)(struct page *page, const struct position *position);

    /* Its fields in JSON; then, once it is over, those that were hidden, if `reveal` is not NULL.
     */
    void (*json)(struct buf *out, const struct position *position);
    void (*reveal)(struct buf *out, const struct game *game);
};

/* For `rules` and `check`. */
struct family_manual {
    void (*summary)(struct page *page, struct rules rules); /* in part of a line */

    /* Adds a paragraph at least to an empty book, in the page's language. */
    void (*explain)(struct book *book, const struct page *page, struct rules rules);

    /* The settings, as fields. May be NULL. */
    void (*json)(struct buf *out, struct rules rules);

    /* Reads the words of `check`, the first of which is the rule set, into the state of a position
     * that has only its rules; the other two show the result. All three may be NULL. */
    const struct problem *(*check)(struct position *position, const struct words *words);
    void (*check_text)(struct page *page, const struct position *position);
    void (*check_json)(struct buf *out, const struct position *position);
};

/* The best play. One thread at a time uses a solver, which keeps what it has worked out. */
struct family_coach {
    /* One solver serves all the rule sets. Both may be NULL, and the solver is then NULL too. */
    void *(*solver_new)(void);
    void (*solver_free)(void *solver);

    /* Answers a study of a game in progress, with one move at least. */
    void (*study)(void *solver, struct study *study);

    /* What the best play averages over a whole game. May be NULL if there is no `start`. */
    double (*par)(void *solver, struct rules rules);

    /* Whether the figures are exact, and whether exact ones are fit to mark by. NULL is yes. */
    bool (*is_exact)(struct rules rules);
    bool (*can_mark)(struct rules rules);

    /* Completes the notes of a review, in which each step has its study's. May be NULL. */
    void (*annotate)(const struct trail *trail, struct review *review);

    /* For coach_unlimited_skill. May be NULL. */
    double (*unlimited_skill)(void *solver, const struct trail *trail);

    /* The kind of a move that lost something, below MISTAKE_KINDS, and each kind's name by
     * language. Both may be NULL, for one kind. */
    int (*mistake)(const struct position *position, const struct verdict *verdict);
    const char *const (*mistake_names)[2];
};

/* The family's words in hints, reviews and debriefs. Any may be NULL: games/lesson.h then has plain
 * ones. None is given a resignation as its `move`. */
struct family_lessons {
    /* A move as it can be typed; and as a verb, which reads after "to" or "de". */
    void (*move)(struct page *page, struct move move);
    void (*deed)(struct page *page, const struct position *position, struct move move);

    /* Where a decision was made, as in "at guess 3"; and what a teacher needs to know besides. */
    void (*situation)(struct page *page, const struct position *position);
    void (*details)(struct page *page, const struct position *position);

    /* The lines that open a hint, and its own fields. */
    void (*hint)(struct page *page, const struct advice *advice);
    void (*hint_json)(struct buf *out, const struct advice *advice);
    bool hint_deeds; /* each choice is also given as a deed */

    /* A review's table, without line ends. The position after the move follows `position`. */
    void (*heading)(struct page *page);
    void (*row)(struct page *page, const struct position *position, const struct verdict *step);
    void (*step_json)(struct buf *out, const struct position *position, const struct verdict *step);

    /* What a teacher must know before marking by it: one sentence, without a line end. */
    void (*mark_caveat)(struct page *page);
};

enum table_style { TABLE_TURNS, TABLE_RACE, TABLE_SWAP, TABLE_STYLES };

enum sight {
    SIGHT_ALL,
    SIGHT_OWN,   /* without the secret, nor what a round that is not open will bring */
    SIGHT_RIVAL, /* nor anything that would help someone who has the same seed */
};

enum { TABLE_DEAL_SIZE = 16 };

/* Play at tables. games/table.h has the contracts of the functions that these hooks serve. The
 * family's screens must then take a partial game too. */
struct family_table {
    unsigned styles; /* one bit each; the lowest is the default */
    int (*round_limit)(struct rules rules);
    int (*rounds)(const struct position *position);
    struct move (*plain_move)(const struct game *game);

    /* May be NULL without TABLE_SWAP. */
    const struct problem *(*read_deal)(struct rules rules, const char *text,
                                       char deal[TABLE_DEAL_SIZE]);

    /* Erases from a position what the sight, which is never SIGHT_ALL, does not allow. */
    void (*veil)(struct position *position, enum sight sight, int closed);

    /* The elements of `last_turn`. May be NULL, for none. */
    void (*turn_json)(struct buf *out, const struct position *position);

    void (*board)(struct page *page, const struct table_column *columns, int count);
    void (*prompt)(struct page *page, const struct position *position);
    void (*tell)(struct page *page, const char *name, const struct position *position,
                 bool whole_turn);

    /* For the house: a legal move such as a casual player makes. `whim` is a random number. */
    struct move (*casual_move)(const struct position *position, uint64_t whim);
};

struct family {
    const char *name;
    bool winnable; /* its games are won or lost, and not only scored */
    const struct family_words *words;
    const struct family_screens *screens;
    const struct family_rules *rules;
    const struct family_manual *manual;
    const struct family_coach *coach;
    const struct family_lessons *lessons; /* may be NULL */
    const struct family_custom *custom;   /* may be NULL */
    const struct family_table *table;     /* may be NULL, for a family without tables */
    const struct exercise *exercise;      /* may be NULL; see games/exercise.h */
};

/* The registry, which ends with NULL. `rules.family` is an index into it. */
extern const struct family *const families[];

static inline const struct family *family_of(struct rules rules)
{
    return families[rules.family];
}

/* There is no such rule set as `word`; `hint` may be the nearest. */
extern const struct problem problem_unknown_rules;

/* The id of another family's first rule set, as an example. */
const char *rules_other(struct rules rules);

/* A line for each rule set that has a pitch. */
void games_screen_pitches(struct page *page, int column);

/* A game of any family. It is a plain value, and its rule set, seed, deal and moves give it back
 * whole: resuming, replaying, reviewing and verifying are the same loop. */

struct game {
    struct position position;
    int move_count;
    uint8_t moves[MOVES_MAX]; /* packed: read them with game_move */
    struct deck deck;
};

const char *game_family_name(struct rules rules);
struct game_bounds game_bounds(struct rules rules);
const char *game_status_name(enum status status);

/* `deal` is "" or digits, with commas ignored. False if it does not suit the rule set. */
bool game_start(struct game *game, struct rules rules, const uint8_t seed[SEED_BYTES],
                const char *deal);

/* Starts `game` as `played` started, so that its moves can be gone through again. */
void game_rewind(struct game *game, const struct game *played);

/* What the player saw and did, and nothing else. */
void game_trail(const struct game *game, struct trail *trail);

/* The skill of a finished game. */
double game_skill(const struct game *game, struct coach *coach);

/* Gives MOVE_OK, MOVE_NO_GAME, or an index into the family's `refusals`. A refusal leaves the game
 * as it was. */
int game_play(struct game *game, struct move move);

/* A legal move as the command that plays it. That of any MOVE_RESIGN is "resign". */
const char *move_command(struct rules rules, struct move move, char space[MOVE_TEXT_SIZE]);
#define MOVE_COMMAND(rules, move) move_command(rules, move, (char[MOVE_TEXT_SIZE]){0})

/* Plays a command, if it is legal and spelt just so. After false, the game is of no more use. */
bool game_play_command(struct game *game, const char *command);

/* Moves count from 0. */
struct move game_move(const struct game *game, int index);
struct move game_last_move(const struct game *game);

/* A move of the game as the one word that is stored. */
const char *game_word(const struct game *game, struct move move, char space[MOVE_TEXT_SIZE]);

/* Appends the moves as they are stored, each word followed by a space. */
void game_write_moves(const struct game *game, struct buf *out);

/* Reads one of those words, as a move that may not be legal. */
bool game_parse_word(const struct game *game, const char *word, struct move *move);

/* Plays such a list. False at the first word that is not a legal move. */
bool game_read_moves(struct game *game, const char *moves);

static inline bool game_is_over(const struct game *game)
{
    return game->position.status != STATUS_PLAYING;
}

/* Games at a table, whatever their family: styles, rounds, what a viewer may see, and the screens
 * that the players share. But for table_styles, all of it needs a rule set that has a style.
 * games/family.h lists the styles and the sights. */

enum { TABLE_SEATS_MAX = 6 };

/* One bit for each style of the rule set, or 0 if it is not played at tables. */
unsigned table_styles(struct rules rules);
enum table_style table_default_style(struct rules rules);
const char *table_style_name(enum table_style style);

/* Reads a style in either language, in lower case and without accents. */
bool table_style_parse(const char *keyword, enum table_style *style);

/* The rounds that a whole game has at most, and those that a position has completed. */
int table_round_limit(struct rules rules);
int table_rounds(const struct position *position);

/* What the clock plays in a game in progress, which must not be partial. It completes a round.
 */
struct move table_plain_move(const struct game *game);

/* In TABLE_SWAP: reads what was chosen for a rival as a deal for game_start. A problem is `about`
 * a position, of which it reads only the rules. */
const struct problem *table_read_deal(struct rules rules, const char *text,
                                      char deal[TABLE_DEAL_SIZE]);

/* The game as it may be seen once `closed` rounds are over for everybody; a game that has completed
 * one more, which is the most, is `position.waiting`. Gives `game` itself, or a copy that hides
 * something in `space`. That has no deck, and what is hidden is erased from it, so it is fit for
 * any of the family's screens, for the functions below and for game_move, and never for playing,
 * rewinding or the coach. */
const struct game *table_see(const struct game *game, enum sight sight, int closed,
                             struct game *space);

/* The field `last_turn`. */
void table_turn_json(struct buf *out, const struct game *seen);

struct table_column {
    const char *name;
    const struct game *seen;
    bool you;     /* the viewer's own */
    bool to_move; /* the table waits for it */
};

/* All the games side by side, in TABLE_BOARD_LINES at most. What is about to be played is shown
 * too: the viewer's own if it is to move, or else the first that may be seen. */
enum { TABLE_BOARD_LINES = 19 };
void table_board(struct page *page, const struct table_column *columns, int count);

/* What to type in a game that is to move, in two lines at most. */
void table_prompt(struct page *page, const struct game *seen);

/* Someone else's latest move that may be seen, or with `whole_turn` all of its turn, in a line or
 * two; or that they resigned. Nothing if there is no such move. */
void table_tell(struct page *page, const char *name, const struct game *seen, bool whole_turn);

/* The player's own decision that lost most: neither a resignation, nor a move whose number, from 1,
 * is a bit of `clocked`. Its loss is 0 if none lost anything. */
struct mistake table_costliest(const struct trail *trail, const struct review *review,
                               uint64_t clocked);

/* A decision that lost something: as a sentence that names nobody and has no line end; and as the
 * fields `played`, `best`, `loss` and `text`. */
void table_mistake_text(struct page *page, const struct mistake *mistake);
void table_mistake_json(struct buf *out, const struct reader *reader,
                        const struct mistake *mistake);

/* The players' names, above the columns of a table's board. */

/* Where a column's text may stand on the line. */
struct span {
    int left, width;
};

/* The columns that a name takes on this page. */
int columns_name_width(const struct page *page, const char *name);

/* One line, or two if a name needs them. A name that needs more is cut, and ends with a dot. */
void columns_heading(struct page *page, const struct table_column *columns,
                     const struct span *spans, int count, bool flush_right);

/* A function that a course has its students write, and the cases that put it to the test. */

enum { QUESTION_SIZE = 32, ANSWER_SIZE = 4 };

/* The line that a program reads, and the one that it must print. Neither holds a comma. */
struct exercise_case {
    char question[QUESTION_SIZE], answer[ANSWER_SIZE];
};

struct exercise_series {
    const char *label, *label_fr;
    int count;

    /* Gives the case `index`, from 0. The same seed gives the same case. */
    void (*pose)(int variant, int index, const uint8_t seed[SEED_BYTES], struct exercise_case *out);
    int variant;
};

struct exercise {
    const char *name;                     /* stored, and a gradebook's column: it never changes */
    const struct exercise_series *series; /* from simple to hard */
    int series_count;
    int required; /* the first series, which make a pass; the others are optional */
};

/* Those of all families, in the registry's order; NULL past the last. */
const struct exercise *exercise_at(size_t index);

/* NULL if there is none. */
const struct exercise *exercise_find(const char *name);

/* For `pose`: a number that looks random, and is the same for the same seed and `key`. */
uint64_t exercise_draw(const uint8_t seed[SEED_BYTES], int key);

/* The pieces of the coach's screens: in a family's own words where it has some, else in plain ones.
 */

/* Never NULL, though any of its hooks may be. */
const struct family_lessons *lessons_of(struct rules rules);

/* As the hooks of the same names, but for any move of any family. */
void lesson_move(struct page *page, struct rules rules, struct move move);
void lesson_deed(struct page *page, const struct position *position, struct move move);
void lesson_situation(struct page *page, const struct position *position);
void lesson_heading(struct page *page, struct rules rules);
void lesson_row(struct page *page, const struct position *position, const struct verdict *step);

/* For a row: the best move from `best_column` on and the loss up to `loss_column`, or "=". */
void lesson_verdict(struct page *page, struct rules rules, const struct verdict *step,
                    int best_column, int loss_column);
