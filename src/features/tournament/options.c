/* The options of a tournament, as rows of one table which parsing, help, storage, JSON and make-ups
 * all read. A new choice or number is a row here, and an int in struct tournament_record. */
#include "features/tournament/private.h"

static bool refuse(struct request *request, struct reply_error error)
{
    client_send(request->client, (struct reply){&reply_error, &error});
    return false;
}
#define REJECT(request, ...) refuse(request, (struct reply_error){__VA_ARGS__})

static bool request_has(const struct request *request, const char *key)
{
    return request_option(request, key, NULL) != NULL;
}

bool request_due(struct request *request, const char *text, int64_t *date)
{
    static const struct problem *const problems[] = {
        [DATE_MALFORMED] = &problem_bad_date,
        [DATE_UNREAL] = &problem_unreal_date,
        [DATE_TOO_FAR] = &problem_far_date,
    };
    enum date_reading reading = date_parse(text, date);

    if (reading != DATE_OK)
        return REJECT(request, problems[reading], text, .limit = DATE_YEAR_MAX);
    return *date > clock_wall() ||
           REFUSE(request->client, "bad_argument", "%s is past: on the server it is now %s.",
                  "%s est une date passée : pour le serveur, nous sommes le %s.", text,
                  DATE_TEXT(clock_wall()));
}

bool request_title(struct request *request, const char *text, char title[TITLE_SIZE])
{
    return strlcpy(title, text, TITLE_SIZE) < TITLE_SIZE ||
           REFUSE(request->client, "bad_argument", "A title holds %d bytes at most.",
                  "Un titre compte %d octets au plus.", TITLE_SIZE - 1);
}

/* As long from now as the homework had, to the end of a day. That is not known if it was created
 * under a clock that ran ahead, and is then taken to be a week. */
static int64_t makeup_due(const struct tournament_record *model)
{
    int64_t length = date_local(model->due_at) - date_local(model->created_at);
    int64_t date = date_local(clock_wall()) + (length > 0 ? length : 7 * DAY);

    date_parse(DAY_TEXT((int)(date / DAY)), &date);
    return date;
}

struct tournament_record tournament_makeup(const struct tournament *model)
{
    struct tournament_record record = model->record;

    strlcpy(record.makeup, tournament_origin(model), sizeof record.makeup);
    record.id[0] = '\0';
    record.late = record.locked = false;
    record.frozen_at = record.elapsed = record.ended_at = 0;
    record.par = 0;
    return record;
}

/* What makes the column stays as it is. */
static bool settings_copy(struct request *request, struct tournament_record *record)
{
    const struct tournament *model =
        request_tournament(request, request_option(request, "makeup", NULL));

    if (model == NULL)
        return false;
    if (request->words.count > 0 || request_has(request, "title") || request_has(request, "class"))
        return REFUSE(
            request->client, "bad_argument",
            "A make-up keeps the game, the class and the title of its tournament. Leave them out.",
            "Un rattrapage garde le jeu, la classe et le titre de son tournoi. Ne les indiquez pas.");
    if (is_cup(&model->record))
        return REFUSE(request->client, "bad_argument", "A cup has no make-up.",
                      "Une coupe n'a pas de rattrapage.");
    if (strcmp(model->record.class, CLASS_GONE) == 0)
        return REFUSE(request->client, "not_found",
                      "The class of that tournament has been forgotten.",
                      "La classe de ce tournoi a été effacée.");
    *record = tournament_makeup(model);
    if (record->due_at != 0)
        record->due_at = makeup_due(&model->record);
    return true;
}

static bool settings_begin(struct request *request, struct tournament_record *record)
{
    const char *class_name = request_option(request, "class", NULL);

    if (request->words.count == 0)
        return request_misused(request);
    if (class_name != NULL) {
        const struct class *class = request_class(request, class_name);
        if (class == NULL)
            return false;
        strlcpy(record->class, class->name, sizeof record->class);
    }
    return request_title(request, request_option(request, "title", ""), record->title) &&
           request_rules(request, request->words.word[0], &record->rules);
}

/* "all" widens a group's make-up to its class, unless a group is called so. */
static bool settings_read_group(struct request *request, struct tournament_record *record)
{
    const char *group = request_option(request, "group", NULL);
    const struct class *class = classes_find(classes_of(request->server), record->class);

    if (group == NULL)
        return true;
    if (class == NULL)
        return REFUSE(request->client, "bad_argument",
                      "group= needs class=, the class that the group is part of.",
                      "group= demande class=, la classe dont le groupe fait partie.");
    if (group[0] != '\0' && class_find_group(class, group, record->group))
        return true;
    if (!text_among(group, "all|tous"))
        return REJECT(request, &problem_unknown_group, group, .about = class);
    record->group[0] = '\0';
    return true;
}

/* Either replaces the other in what a make-up has copied. */
static bool settings_read_time(struct request *request, struct tournament_record *record)
{
    const char *minutes = request_option(request, "minutes", NULL);
    const char *due = request_option(request, "due", NULL);

    if (minutes == NULL && due == NULL)
        return true;
    if (minutes != NULL && due != NULL)
        return REFUSE(
            request->client, "bad_argument",
            "Homework has no clock but its date. Give due= for homework, or minutes= for a lesson.",
            "Un devoir n'a d'autre limite que sa date. Donnez due= pour un devoir, ou minutes= pour une séance.");
    record->duration = record->due_at = 0;
    return due != NULL ? request_due(request, due, &record->due_at)
                       : request_duration(request, minutes, &record->duration);
}

static bool settings_agree(struct request *request, const struct tournament_record *record)
{
    if (record->games > GAMES_MAX && !record->bots)
        return REJECT(request, &problem_bad_count, "games", .limit = GAMES_MAX);
    if (record->owner != 0 && !is_cup(record))
        return request_misused(request);
    if (is_cup(record) && !(table_styles(record->rules) & 1U << cup_style(record)))
        return REFUSE(request->client, "bad_argument", "%s is not played at tables with style=%s.",
                      "On ne joue pas à %s à une table en style=%s.", RULES_ID(record->rules),
                      table_style_name(cup_style(record)));
    if (record->pairing == PAIRING_KNOCKOUT && record->rounds != 0)
        return REFUSE(
            request->client, "bad_argument",
            "A knock-out takes no rounds=: it lasts until one is left.",
            "Une élimination directe n'accepte pas rounds= : elle dure jusqu'au dernier en lice.");
    if (record->rules.endless)
        return REFUSE(request->client, "bad_argument",
                      "There is no tournament of %s, which is never ranked. Try yams.",
                      "Il n'y a pas de tournoi de %s, qui n'est jamais classé. Essayez yams.",
                      RULES_ID(record->rules));
    if (record->by_skill && !coach_can_mark(record->rules))
        return REFUSE(
            request->client, "bad_argument",
            "rank=skill needs Yam's, or a Mastermind of up to 4 pegs and 6 colors with 10 tries or more.",
            "rank=skill demande un Yam's, ou un Mastermind d'au plus 4 chiffres et 6 couleurs, en 10 coups ou plus.");
    if (record->due_at != 0 && record->same_deals)
        return REFUSE(
            request->client, "bad_argument",
            "Homework cannot have deals=same: the first to play could tell the others. Use deals=own.",
            "Un devoir ne peut pas avoir deals=same : le premier à jouer renseignerait les autres. Mettez deals=own.");
    return true;
}

struct option {
    const char *key;

    /* A choice or a number is an int of the record, at `offset`. */
    size_t offset;
    const char *choices; /* separated by '|', the default first; "off|on" is a boolean in JSON */
    int usual, least, most, most_for_bots;               /* the last is 0 if it is the same */
    enum { FOR_ANY, FOR_SOLO, FOR_CUP, FOR_SERVER } use; /* the last cannot be typed */
    bool in_news;                                        /* events carry it too */

    /* Any other has a column of its own, or is not stored. It may be read with its neighbour. */
    const char *help[2]; /* what follows "key=", by language */
    bool (*read)(struct request *request, struct tournament_record *record);
};

#define FIELD(name) offsetof(struct tournament_record, name)

static const struct option options[] = {
    {"pairing", FIELD(pairing), "none|swiss|knockout", .use = FOR_CUP, .in_news = true},
    {"rounds", FIELD(rounds), .least = 1, CUP_ROUNDS_MAX, .use = FOR_CUP, .help = {"N", "N"}},
    {"style", FIELD(style), "race|turns|swap", .use = FOR_CUP},
    {"clock", FIELD(clock), .usual = 30, 1, CLOCK_MAX, .use = FOR_CUP},
    {"break", FIELD(pause), .usual = 15, 0, 600, .use = FOR_CUP,
     .help = {"15 are for a cup.", "15 concernent une coupe."}},
    {"entrants", FIELD(bots), "people|bots"},
    {"games", FIELD(games), .usual = 3, 1, GAMES_MAX, BOT_GAMES_MAX, .in_news = true,
     .use = FOR_SOLO},
    {"attempts", FIELD(attempts), .usual = 1, 1, ATTEMPTS_MAX, .in_news = true, .use = FOR_SOLO},
    {"rank", FIELD(by_skill), "score|skill", .use = FOR_SOLO},
    {"deals", FIELD(same_deals), "own|same", .use = FOR_SOLO},
    {"coach", FIELD(coach), "off|on", .use = FOR_SOLO},
    {"late", FIELD(late), "off|on", .use = FOR_SERVER},
    {"minutes", .help = {"N (or 90s, 1h)", "N (ou 90s, 1h)"}, settings_read_time, .use = FOR_SOLO},
    {"class", .help = {"CLASS", "CLASSE"}},
    {"group", .help = {"GROUP", "GROUPE"}, settings_read_group},
    {"title", .help = {"TEXT.", "TEXTE."}},
    {"due",
     .help = {"2027-01-15T18:00, or a day alone, makes it homework.",
              "2027-01-15T18:00, ou un jour seul, en fait un devoir."},
     .use = FOR_SOLO},
    {"makeup",
     .help = {"ID, without GAME, is for the absent (group=all: those of every group).",
              "ID, sans JEU, est un rattrapage (group=all : pour tous les groupes)."},
     .use = FOR_SOLO},
    {"merge",
     .help = {"yes shares the column of a title that these students already have.",
              "yes partage la colonne d'un titre que ces élèves ont déjà."},
     .use = FOR_SOLO},
    {"preview",
     .help = {"yes checks all that, and creates nothing.", "yes vérifie le tout sans rien créer."}},
};

#define OPTIONS_FOREACH(option)                                                                    \
    for (const struct option *option = options; option < options + COUNT_OF(options); option++)
#define VALUE(option, record) (*(int *)((uintptr_t)(record) + (option)->offset))

/* The word of a choice, or "" past the last. */
static const char *option_word(const struct option *option, int value, char space[KEYWORD_SIZE])
{
    const char *word = option->choices;

    for (; value > 0 && *word != '\0'; value--)
        word += strcspn(word, "|") + (strchr(word, '|') != NULL);
    snprintf(space, KEYWORD_SIZE, "%.*s", (int)strcspn(word, "|"), word);
    return space;
}

#define WORD(option, value) option_word(option, value, (char[KEYWORD_SIZE]){0})

static int option_most(const struct option *option, const struct tournament_record *record)
{
    return record->bots ? MAX(option->most, option->most_for_bots) : option->most;
}

static bool option_set(const struct option *option, struct tournament_record *record,
                       const char *word)
{
    const char *wrong = NULL;
    int value = 0;

    if (option->choices == NULL)
        value = (int)strtonum(word, option->least, option_most(option, record), &wrong);
    else if (text_among(KEYWORD(word), option->choices))
        while (strcmp(WORD(option, value), KEYWORD(word)) != 0)
            value++;
    else
        return false;
    VALUE(option, record) = value;
    return wrong == NULL;
}

static void options_reset(struct tournament_record *record)
{
    OPTIONS_FOREACH (option)
        if (option->offset != 0)
            VALUE(option, record) = option->usual;
}

static bool option_take(const struct option *option, struct request *request,
                        struct tournament_record *record)
{
    const char *word = request_option(request, option->key, NULL);

    if (word != NULL && option->use == FOR_SOLO && is_cup(record))
        return REFUSE(request->client, "bad_argument", "A cup takes no %s=.",
                      "Une coupe n'accepte pas %s=.", option->key);
    if (word != NULL && option->use == FOR_CUP && !is_cup(record) &&
        option->offset != FIELD(pairing))
        return REFUSE(request->client, "bad_argument",
                      "%s= is for a cup: add pairing=swiss or pairing=knockout.",
                      "%s= concerne une coupe : ajoutez pairing=swiss ou pairing=knockout.",
                      option->key);
    if (option->read != NULL)
        return option->read(request, record);
    if (word == NULL || option->offset == 0 || option_set(option, record, word))
        return true;
    return option->choices != NULL
               ? request_misused(request)
               : REJECT(request, &problem_bad_count, option->key,
                        .limit = option_most(option, record), .about = &option->least);
}

bool request_settings(struct request *request, struct tournament_record *record)
{
    int bots = record->bots;

    options_reset(record);
    record->bots = bots;
    record->pairing = record->owner != 0 ? PAIRING_SWISS : PAIRING_NONE;
    if (!(request_has(request, "makeup") ? settings_copy : settings_begin)(request, record))
        return false;
    OPTIONS_FOREACH (option)
        if (!option_take(option, request, record))
            return false;
    return settings_agree(request, record);
}

char *options_keys(void)
{
    struct buf keys = {0};

    OPTIONS_FOREACH (option)
        if (option->use != FOR_SERVER)
            buf_printf(&keys, "%s%s", option > options ? "|" : "", option->key);
    return buf_string(&keys);
}

char *options_help(enum lang lang)
{
    struct buf help = {0};

    buf_puts(&help, IN_LANG(lang, "Options, with the default first:",
                            "Options, la valeur par défaut en premier :"));
    OPTIONS_FOREACH (option) {
        if (option->use == FOR_SERVER)
            continue;
        buf_printf(&help, " %s=", option->key);
        if (option->help[lang] != NULL || option->choices != NULL)
            buf_puts(&help, option->help[lang] != NULL ? option->help[lang] : option->choices);
        else
            buf_put_int(&help, option->usual);
    }
    return buf_string(&help);
}

void options_write(struct buf *out, const struct tournament_record *record)
{
    OPTIONS_FOREACH (option) {
        if (option->choices != NULL)
            buf_printf(out, "%s=%s ", option->key, WORD(option, VALUE(option, record)));
        else if (option->offset != 0 && VALUE(option, record) >= option->least)
            buf_printf(out, "%s=%d ", option->key, VALUE(option, record));
    }
}

/* An option that is newer than the text keeps its default. */
bool options_read(const char *text, struct tournament_record *record)
{
    char copy[LINE_MAX_BYTES];
    struct words words;
    bool ok =
        strlcpy(copy, text, sizeof copy) < sizeof copy && words_split(copy, &words) == WORDS_OK;

    options_reset(record);
    for (int i = 0; ok && i < words.option_count; i++)
        OPTIONS_FOREACH (option)
            if (option->offset != 0 && strcmp(option->key, words.option[i].key) == 0)
                ok = option_set(option, record, words.option[i].value);
    return ok;
}

void options_json(struct buf *out, const struct tournament_record *record, bool news)
{
    OPTIONS_FOREACH (option) {
        if (option->offset == 0 || option->in_news != news ||
            (option->use == FOR_CUP && !is_cup(record)) || option->offset == FIELD(rounds))
            continue;
        writer_key(out, option->key);
        if (option->choices == NULL)
            writer_int(out, VALUE(option, record));
        else if (strcmp(option->choices, "off|on") == 0)
            buf_puts(out, VALUE(option, record) ? "true," : "false,");
        else
            writer_string(out, WORD(option, VALUE(option, record)));
    }
}
