/* A family of games: all that the rest of Cornet may ask of one. Its hooks are pure: no clock, no
 * I/O and no globals. Resigning, the list of moves and the draws are common to all families.
 * Every part and every hook is needed, unless its comment says that it may be NULL. */
#pragma once

#include "base/suggest.h"
#include "base/words.h"
#include "games/book.h"
#include "games/deck.h"
#include "games/study.h"
#include "render/problem.h"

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
     * in the words of games/cut.h, and never that the player resigned. */
    void (*game)(struct page *page, const struct game *game, enum occasion occasion);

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
 * family's screens must then take a veiled game too. */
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
