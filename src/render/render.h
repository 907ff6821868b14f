/* Replies, as text and as JSON. */
#pragma once

#include "base/words.h"

/* Who reads a reply. */

enum mode {
    MODE_TEXT,
    MODE_JSON,
    MODE_CONSOLE, /* for cornetctl: JSON, with the text in a field */
};

/* How text is shown to someone. */
struct prefs {
    uint8_t lang; /* enum lang */
    bool color;
    bool ascii;
    bool mono;  /* color was turned off, which holds on the live screen too */
    bool lines; /* the live screen was turned off */
};

struct reader {
    enum mode mode;
    struct prefs prefs;
    bool admin;
    const struct client *client; /* for a screen that says what to type next; NULL for a web page */
    bool live; /* the text goes to a live screen's feed, and leaves out what its panel shows */
};

/* Text for people as it is put together, in UTF-8 with LF.
 *
 * Each message stands where it is used, English beside French, as two printf formats that the
 * compiler checks against the same arguments. */

enum { PAGE_COLUMNS = 79 };

struct page {
    struct buf text; /* anyone may add to it; page_cut shortens it */
    const struct reader *reader;
    enum lang lang;
    bool color;
    struct panel *panel; /* if the page is the panel of a live screen */
    bool lasting;        /* it must still be readable once a live screen has closed */
    size_t advice;       /* where the text turns to what to type, or 0 */

    /* The first `measured` bytes end at `column`, so that a line is not measured at each tab. */
    size_t measured;
    int column;
};

/* Color only ever underlines what the characters already say. */
enum style { PLAIN, STRONG, FAINT, TYPED, GOOD, NEAR, BAD, CURSOR, PEG /* + the digit - 1 */ };
enum { PEG_STYLES = 9 };

#define TR(page, english, french) IN_LANG((page)->lang, english, french)

/* The compiler sees which formats have nothing to fill in, and makes them plain copies. */
#define PUT(page, format, ...)                                                                     \
    (IS_PLAIN(format) ? buf_puts(&(page)->text, format)                                            \
                      : buf_printf(&(page)->text, format, ##__VA_ARGS__))
#define IS_PLAIN(format) (__builtin_constant_p(!strchr(format, '%')) && !strchr(format, '%'))
#define SAY(page, english, french, ...) PUT(page, TR(page, english, french), ##__VA_ARGS__)

/* From here on the page says what to type, which a client with buttons leaves out. */
void page_begin_advice(struct page *page);
#define ADVISE(page, ...) (page_begin_advice(page), SAY(page, __VA_ARGS__))

/* "s" if `count` takes a plural in the page's language. */
static inline const char *page_s(const struct page *page, int64_t count)
{
    return lang_s(page->lang, count);
}

void page_put_style(struct page *page, int style);

static inline void page_style(struct page *page, int style)
{
    if (page->color)
        page_put_style(page, style);
}

static inline void page_styled(struct page *page, int style, const char *text)
{
    page_style(page, style);
    buf_puts(&page->text, text);
    page_style(page, PLAIN);
}

/* Pads the current line to `column`, with one space at least if it is already past it. */
void page_tab(struct page *page, int column);

/* Puts text so that it ends at `column`. */
void page_right(struct page *page, int column, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* A line of two columns: something to type, and at `column` what it does. */
void page_choice(struct page *page, const char *typed, int column, const char *meaning);

/* A number with `decimals` digits after the language's own mark, valid to the end of the block. */
enum { NUMBER_SIZE = 32 };
const char *page_number(const struct page *page, double value, int decimals,
                        char space[NUMBER_SIZE]);
#define NUMBER(page, value, decimals) page_number(page, value, decimals, (char[NUMBER_SIZE]){0})

/* Seconds, minutes or hours, whichever reads best. */
void page_duration(struct page *page, int64_t seconds);

/* Repeats what was typed, in quotes, cut short if it is long. */
void page_quote(struct page *page, const char *word);

/* Takes back all that was put after the first `length` bytes. */
void page_cut(struct page *page, size_t length);

/* Appends the page to `out`, wrapped and in the reader's character set, and frees it. */
void page_finish(struct page *page, struct buf *out, const char *line_end);

/* A JSON writer that appends straight to the output, in ASCII.
 *
 * Every value is followed by a comma, which the closing bracket then replaces, so the writer has no
 * state. Keys are literals, joined to their punctuation by the compiler. */

void writer_string(struct buf *out, const char *text); /* null for NULL */
void writer_int(struct buf *out, int64_t number);
void writer_real(struct buf *out, double number); /* to four decimals; null for NaN */
void writer_close(struct buf *out, char bracket);

/* A key that is not a literal. It must need no escaping. */
void writer_key(struct buf *out, const char *key);

#define JSON_KEY(out, key) buf_puts(out, "\"" key "\":")
#define JSON_STRING(out, key, text) (JSON_KEY(out, key), writer_string(out, text))
#define JSON_INT(out, key, number) (JSON_KEY(out, key), writer_int(out, (int64_t)(number)))
#define JSON_REAL(out, key, number) (JSON_KEY(out, key), writer_real(out, number))
#define JSON_BOOL(out, key, value)                                                                 \
    ((value) ? buf_puts(out, "\"" key "\":true,") : buf_puts(out, "\"" key "\":false,"))
#define JSON_NULL(out, key) buf_puts(out, "\"" key "\":null,")
#define JSON_MAYBE(out, key, known, number)                                                        \
    ((known) ? JSON_INT(out, key, number) : JSON_NULL(out, key))
#define JSON_ARRAY(out, key) buf_puts(out, "\"" key "\":[")
#define JSON_OBJECT(out, key) buf_puts(out, "\"" key "\":{")

/* What the server says: facts, and the kind that knows how to put them as text and as JSON.
 * A reply is rendered before the call that sends it returns, so it borrows all that it points to.
 *
 * The facts of the kind `reply_top` are a `struct reply_top`, and so on. */

struct reply_kind {
    const char *type; /* in JSON; NULL for a reply that JSON leaves out */

    /* Either may be NULL. The second adds fields to an object that is already open. */
    void (*text)(struct page *page, const void *facts);
    void (*json)(struct buf *out, const struct reader *reader, const void *facts);

    const char *event; /* the name of news that nobody asked for, or NULL for an answer */
    bool sentence;     /* JSON also gives the text, as `message` and `brief` */
    bool rings;        /* a live screen's bell */
    bool opening;      /* the first words of a connection, which follow no prompt */
};

struct reply {
    const struct reply_kind *kind;
    const void *facts;
    const char *warning; /* a sentence that ends the text, and is `warning` in JSON; or NULL */
};

/* A reply of the kind `reply_NAME`, valid to the end of the block. */
#define REPLY_OF(name, ...) ((struct reply){&reply_##name, &(struct reply_##name){__VA_ARGS__}})

/* Defines an event that has no facts. The body that follows says it on `page`. */
#define EVENT(kind, name)                                                                          \
    static void kind##_text(struct page *page, const void *facts);                                 \
    const struct reply_kind kind = {"event", kind##_text, .event = (name), .sentence = true};      \
    static void kind##_text(struct page *page, const void *facts)

/* The reply's text, for page_finish. */
struct page reply_page(const struct reader *reader, struct reply reply, bool color);

/* Text for a terminal: CRLF, within 80 columns, and no line starting with '{'. It opens with a line
 * end, but for the greeting, so that it never follows a prompt on its line. */
void reply_as_text(struct buf *out, const struct reader *reader, struct reply reply);

/* One ASCII-only JSON object, then LF. */
void reply_as_json(struct buf *out, const struct reader *reader, struct reply reply);

/* The field `text`: the whole screen, for a client that shows it as it is. */
void reply_add_screen(struct buf *out, const struct reader *reader, struct reply reply, bool color);

/* What a command is called, and its help. Each French text may be NULL if it is the same. */

/* In the list a minor command is only named, and a member of a group is left to its group, so that
 * the list fits a screen. A private one is between cornetctl and the server: it is in no help, and
 * free to change. */
enum weight { PRIVATE, MAJOR, MINOR, MEMBER };

struct usage {
    const char *name, *name_fr; /* an admin's may be two words */
    enum weight weight;
    const char *line, *line_fr; /* what to type */
    const char *summary, *summary_fr;
    const char *more, *more_fr; /* or NULL */
    const char *synonyms;       /* separated by '|', or NULL */
};

/* One of those texts, in a language. */
#define USAGE(usage, text, lang)                                                                   \
    ((lang) == LANG_FR && (usage)->text##_fr != NULL ? (usage)->text##_fr : (usage)->text)

/* What a request can get wrong. Several problems may share the code that programs see, and each has
 * its own explanation. Where a function returns a problem, NULL is none. */

/* Which fields matter depends on the problem. */
struct reply_error {
    const struct problem *problem;
    const char *word;          /* what was typed */
    const char *hint;          /* what was probably meant */
    const struct usage *usage; /* of the command */
    const void *about;         /* whatever else the problem's header says that it needs */
    int limit;
};

extern const struct reply_kind reply_error;

struct problem {
    const char *code;
    void (*explain)(struct page *page, const struct reply_error *error); /* with no final newline */
};

/* Defines a problem. The body that follows explains `error` on `page`. */
#define PROBLEM(name, code)                                                                        \
    static void name##_explain(struct page *page, const struct reply_error *error);                \
    const struct problem name = {code, name##_explain};                                            \
    static void name##_explain(struct page *page, const struct reply_error *error)

/* The command's words are wrong: shows its `usage`. */
extern const struct problem problem_usage;

/* Adds "Did you mean ...?", if there is a hint. */
void problem_suggest(struct page *page, const struct reply_error *error);

/* Someone, as a reply names them. */

enum { NAME_MAX_CHARACTERS = 20, NAME_SIZE = 4 * NAME_MAX_CHARACTERS + 1 };

/* A person or a bot. A guest has no name, and goes by a connection's number. */
struct who {
    const char *name;
    bool bot;
    uint64_t number;
};

/* "Zoe", "Zoe[bot]" or "guest#12", valid to the end of the block. */
enum { WHO_SIZE = NAME_SIZE + 8 };
const char *who_name(enum lang lang, struct who who, char space[WHO_SIZE]);
#define WHO(lang, who) who_name(lang, who, (char[WHO_SIZE]){0})

/* The panel of a live screen is a page that stays in place, and is made anew whenever it is drawn.
 * It lists what the keys can choose, and a choice only ever makes an ordinary command line. */

enum { SLOTS = 24, SLOT_WORDS_SIZE = 48 };

enum slot_kind {
    SLOT_NONE,
    SLOT_PICK,   /* its words are a whole command */
    SLOT_TOGGLE, /* its words follow the verb, unless it is held */
    SLOT_DIAL,   /* its digit follows the verb */
};

/* What the keys have chosen so far. */
struct choosing {
    int cursor;            /* a slot, or -1 before the first key */
    uint8_t values[SLOTS]; /* 1 for a toggle that is held; a dial's digit, or 0 */
};

struct panel {
    struct choosing choosing;
    uint64_t position; /* what the choices are about, if it is a game; a change drops them */
    const char *verb;
    int digits; /* of a dial */
    int menu;   /* entries so far */
    uint8_t kinds[SLOTS];
    char words[SLOTS][SLOT_WORDS_SIZE];

    /* For the bar. */
    char who[WHO_SIZE], status[3 * WHO_SIZE];
    int seconds; /* on a clock that runs, or -1 */
    bool moving; /* it may change with no news, and is drawn again now and then */
    int turn;    /* 0 unless the reader is awaited; the bell rings when it changes */
};

/* Lists a choice, and gives the style to show it in: `style`, unless the cursor is on it. Any other
 * page than a panel just gets `style`. */
int page_slot(struct page *page, int slot, enum slot_kind kind, int style, const char *verb,
              const char *word);

/* Whether that toggle is held. */
static inline bool page_is_held(const struct page *page, int slot)
{
    return page->panel != NULL && page->panel->choosing.values[slot] != 0;
}

/* A line of dials, each from 1 to `digits`, and a line on their keys. */
void page_dials(struct page *page, const char *verb, int count, int digits);

/* Adds a command to the menu of a panel that shows no game. */
void page_menu(struct page *page, const char *command);
