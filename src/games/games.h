/* A game as a value, and what the coach says of it. */
#pragma once

#include <stdalign.h>

#include "render/render.h"

/* A move of any game. What it means, and how it is spelt, is its family's business. */

/* A family numbers its own kinds of move from MOVE_OWN, and below MOVE_KINDS. */
enum { MOVE_RESIGN, MOVE_OWN, MOVE_KINDS = 8 };

/* Who cut a game short, if it was not its player: the value of a MOVE_RESIGN. In a walkover it is
 * the rivals, who have all given up. */
enum cut { CUT_BY_NOBODY, CUT_BY_CLOCK, CUT_BY_ADMIN, CUT_BY_WALKOVER };

struct move {
    uint32_t kind : 4;
    uint32_t value : 28;
};

/* What playing a move gives. A family numbers its own errors from MOVE_REFUSED. */
enum {
    MOVE_OK,
    MOVE_NO_GAME, /* the game is over, or has no such kind of move */
    MOVE_REFUSED,
};

enum { MOVE_TEXT_SIZE = 24 };

/* Reads digits from 1 to `highest`, with any spaces, commas and hyphens between them.
 * Returns how many there are, or -1 for anything else or more than `room`. */
int move_read_digits(const char *text, int highest, uint8_t *digits, int room);

/* Whether a line has a digit, and nothing but digits and those separators. */
bool move_is_digits(const char *line);

/* A game as its player sees it. Nothing here tells a secret or the draws to come. */

/* The room that a family has for its own data. Every game and every rule set carries it. */
enum { SETTINGS_BYTES = 8, STATE_BYTES = 104 };

/* Marks the struct that a family lays over `position.state`. */
#define STATE __attribute__((may_alias))

/* A rule set, small enough to pass by value. games/rules.h finds them. */
struct rules {
    uint16_t index; /* below RULES_MAX; for arrays in memory, never stored */
    uint8_t family; /* an index into `families` */
    bool endless;   /* there is no goal to reach, and games are not ranked */
    uint8_t settings[SETTINGS_BYTES];
};

enum { RULES_MAX = 1200, RULES_ID_SIZE = 24 };

enum status { STATUS_PLAYING, STATUS_WON, STATUS_LOST, STATUS_FINISHED, STATUS_RESIGNED };

enum { MOVES_MAX = 100 };

struct position {
    struct rules rules;
    enum status status : 8;
    enum cut cut : 8; /* of a resigned game */
    bool partial : 1; /* a copy for a viewer, without the deck: see games/table.h */
    bool waiting : 1; /* partial, and in progress, but its next round is not open */
    int score;
    alignas(uint32_t) uint8_t state[STATE_BYTES];
};

/* Each position of a game, with the move that was made there; then the last position. */
struct trail {
    int count;
    struct move moves[MOVES_MAX];
    struct position positions[MOVES_MAX + 1];
};

/* What the coach says. doc/coach.md defines expected, loss, skill and luck. */

enum { ADVICE_CHOICES = 3 };

/* Figures that a solver leaves for its own family's lessons. */
struct notes {
    int64_t figure[2];
};

struct choice {
    struct move move;
    double loss;
};

struct advice {
    bool optimal;
    double expected;
    struct notes notes;
    int count;
    struct choice choices[ADVICE_CHOICES]; /* the best first; no two that amount to the same */
};

struct verdict {
    struct move played, best; /* the same when nothing was lost */
    double expected;          /* before the move */
    double loss;
    struct notes notes;
};

struct review {
    bool optimal;
    double expected, loss, skill, luck;
    int count;
    struct verdict steps[MOVES_MAX];
};

/* The words that explain a rule set, before any layout. */

enum { PARAGRAPHS_MAX = 3, PARAGRAPH_SIZE = 512, TERMS_MAX = 16 };

/* A row of a table, such as a way to score. */
struct term {
    const char *id;           /* for programs */
    const char *label;        /* for a terminal */
    const char *needs, *pays; /* one of them may be NULL */
};

/* The terms are read after the first paragraph. They may point into the book: do not copy it. */
struct book {
    char paragraphs[PARAGRAPHS_MAX][PARAGRAPH_SIZE];
    struct term terms[TERMS_MAX];
    int paragraph_count, term_count;
    int label_style, label_columns;
    char space[PARAGRAPH_SIZE]; /* for a term that is no literal */
};

#define PARAGRAPH(book, page, english, french, ...)                                                \
    snprintf((book)->paragraphs[(book)->paragraph_count++], PARAGRAPH_SIZE,                        \
             TR(page, english, french), ##__VA_ARGS__)

static inline void book_add(struct book *book, const char *id, const char *label, const char *needs,
                            const char *pays)
{
    book->terms[book->term_count++] = (struct term){id, label, needs, pays};
}

/* The coach. It is given positions and never a deck, so it cannot know a secret or the draws to
 * come. Tables are built when first needed. One thread at a time may use a coach. */

struct coach;

struct coach *coach_new(void);
void coach_free(struct coach *coach);

/* If not, the coach's figures for that rule set are estimates. */
bool coach_is_exact(struct rules rules);

/* Whether skill in that rule set is fair enough to rank and to mark by. */
bool coach_can_mark(struct rules rules);

/* How many games it takes for the better of two close players to have the higher skill 95 times in
 * 100, as doc/coach.md measures it. 0 if they would not fit in a lesson, or were not measured. */
int coach_games_to_trust(struct rules rules);

/* What perfect play averages over a whole game. */
double coach_par(struct coach *coach, struct rules rules);

/* The game must be in progress. */
void coach_advise(struct coach *coach, const struct position *position, struct advice *advice);

/* The game must be over. */
void coach_review(struct coach *coach, const struct trail *trail, struct review *review);

/* The skill of a finished game, where the coach is exact, if play could have gone on past the rule
 * set's limit; NaN in a family that has no such figure. Tournaments and exports may hold skills
 * that were reckoned so. */
double coach_unlimited_skill(struct coach *coach, const struct trail *trail);

/* How a game that its player did not end is told, in every family. */

/* For a cell of a table, where a move would stand: "resign", or "time ran out". */
const char *cut_label(const struct page *page, enum cut cut);

/* A sentence without its full stop. `cut` must be somebody's. */
const char *cut_sentence(const struct page *page, enum cut cut);

/* The field "timed_out", "stopped" or "walkover", or none. */
void cut_json(struct buf *out, enum cut cut);

/* What a class got wrong, gathered from the reviews of its games. */

enum { MISTAKE_KINDS = 8, DEBRIEF_COSTLIEST = 3 };

struct mistake {
    struct position position;
    struct verdict verdict; /* a loss of 0 is no mistake */
};

struct habit {
    int kind; /* one of the family's */
    int count;
    double loss; /* in all */
    struct mistake worst;
};

/* Starts zeroed. */
struct debrief {
    int games, moves;
    struct habit habits[MISTAKE_KINDS];
    struct mistake costliest[DEBRIEF_COSTLIEST];
};

void debrief_add(struct debrief *debrief, const struct trail *trail, const struct review *review);

/* After the last game: puts the most common habits first. */
void debrief_sort(struct debrief *debrief);

/* The habit must have been seen. */
const char *habit_name(const struct habit *habit, enum lang lang);

/* Where a game's chance comes from: the digits of a practice deal, then a keyed hash of the seed.
 * doc/rules.md gives the function, which never changes. */

enum { SEED_BYTES = 32, DEAL_MAX = 300, DECK_SLOTS = 8 };

struct deck {
    uint8_t seed[SEED_BYTES];
    uint16_t deal_length;        /* 0 in an ordinary game */
    uint16_t dealt;              /* digits of the deal already drawn */
    uint16_t deal[DEAL_MAX / 5]; /* five digits each, in base 9: every game carries this */
};

/* Adds a digit to a deal that has room for it. */
void deck_add_to_deal(struct deck *deck, int digit);

/* The deal as text, valid to the end of the enclosing block. */
const char *deck_deal(const struct deck *deck, char text[DEAL_MAX + 1]);
#define DECK_DEAL(deck) deck_deal(deck, (char[DEAL_MAX + 1]){0})

/* Draws a value from 1 to `faces` into `values[slot]` for each bit of `slots`, lowest first.
 * A draw from the seed depends on `turn`, `roll` and its slot, and on nothing drawn before. */
void deck_draw(struct deck *deck, int turn, int roll, unsigned slots, int faces, uint8_t *values);

/* The seed of a tournament's game `number`, from 1. `entrant` is 0 where all get the same deals. */
void deck_derive_seed(uint8_t out[SEED_BYTES], const uint8_t seed[SEED_BYTES], uint32_t entrant,
                      int number);

/* The house: an opponent that sees a position, as any player would, and nothing else. */

enum house_level { HOUSE_EASY, HOUSE_GOOD, HOUSE_PERFECT, HOUSE_LEVELS };

const char *house_level_name(enum house_level level);

/* Reads a level in either language, in lower case and without accents. */
bool house_level_parse(const char *keyword, enum house_level *level);

/* A legal move, never a resignation, in a game in progress whose rule set is played at tables. It
 * may take as long as a hint. `whim` decides the slips: the same bytes may serve a whole game, and
 * give the same move in the same position. */
struct move house_move(struct coach *coach, enum house_level level, const struct position *position,
                       const uint8_t whim[SEED_BYTES]);

/* The rule sets of all families, in one list: those that have a name, then the custom ones.
 * A released id never changes its meaning. */

/* How many there are, RULES_MAX at most; and how many of the first have a name. */
size_t rules_count(void);
size_t rules_named(void);

/* Index 0 is the default. */
struct rules rules_at(size_t index);

/* Reads an id in lower case. Another spelling of a rule set gives that same rule set. */
bool rules_parse(const char *id, struct rules *rules);

/* Whether a keyword is a rule set, or starts as a custom one does. */
bool rules_meant(const char *keyword);

/* Offers the id of each rule set that has a name. */
void rules_suggest(struct suggestion *suggestion);

/* The id, which may be written into `space`. */
const char *rules_id(struct rules rules, char space[RULES_ID_SIZE]);

/* The same, valid until the end of the enclosing block. */
#define RULES_ID(rules) rules_id(rules, (char[RULES_ID_SIZE]){0})

/* The one question that each solver answers. */

/* Marks the static function in which a solver spends its time, on memory of its own. It gets a
 * version for AVX2. ThreadSanitizer and the fuzzer's coverage, which would make it many times
 * slower, pass over it and watch its callers; addresses and undefined behaviour are checked all the
 * same. */
#ifdef __has_feature
#if __has_feature(coverage_sanitizer)
#define INNER_LOOP __attribute__((no_sanitize("coverage"), noinline))
#endif
#endif
#ifndef INNER_LOOP
#if defined __SANITIZE_THREAD__
#define INNER_LOOP __attribute__((no_sanitize("thread")))
#elif defined HAVE_TARGET_CLONES
#define INNER_LOOP __attribute__((target_clones("avx2", "default")))
#else
#define INNER_LOOP
#endif
#endif

struct study {
    /* Asked. */
    const struct position *position;
    int wanted;                /* choices, from 1 to ADVICE_CHOICES */
    const struct move *played; /* a legal move to value as well, or NULL */

    /* Answered. Each value is the expected final score once that move is chosen. */
    int count;
    struct move moves[ADVICE_CHOICES];
    double values[ADVICE_CHOICES];
    double played_value;
    struct notes notes;
};

/* Keeps the move if it is among the best. On a tie the earlier offer stays ahead. */
void study_offer(struct study *study, struct move move, double value);

/* The question that judges a move, which may be a resignation; then what its answer says. */
struct study study_of_move(const struct position *position, const struct move *played);
struct verdict study_verdict(const struct study *study, struct move played);

/* What a move worth `value` gives away. Moves that differ by less than rounding are equal. */
double study_loss(double best, double value);

/* Never negative, and rounded, so that equal play ties. */
double study_skill(double expected, double loss);

/* The mark, to two decimals, for games whose skills add up to `skill` ten-thousandths, in which
 * sums are exact. `par` is what perfect play expects from one game. */
enum { FULL_MARK = 20, SKILL_UNITS = 10000 };
double study_mark(int64_t skill, int64_t games, double par);
