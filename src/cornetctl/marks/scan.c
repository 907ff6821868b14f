/* jansson decodes every key and every value. Only the marks between those of the outer object and
 * of its games are read here. */
#include "cornetctl/marks/private.h"

/* For one game, and for all that is not a game. */
enum { GAME_MEGABYTES_MAX = 1, REST_MEGABYTES_MAX = 20 };

struct scan {
    FILE *file;
    char block[1 << 16];
    size_t length, at;
    int line;         /* at the start of the block */
    size_t room;      /* left for the value being decoded */
    size_t rest_room; /* left for what is not a game */
    bool too_large;
    scan_visitor *visit;
    void *context;
};

static int scan_line(const struct scan *scan)
{
    int line = scan->line;

    for (size_t i = 0; i < scan->at; i++)
        line += scan->block[i] == '\n';
    return line;
}

static bool scan_has_more(struct scan *scan)
{
    if (scan->at == scan->length) {
        scan->line = scan_line(scan);
        scan->length = fread(scan->block, 1, sizeof scan->block, scan->file);
        scan->at = 0;
    }
    return scan->length > 0;
}

/* The next byte that is not a space, or EOF. */
static int scan_peek(struct scan *scan)
{
    for (; scan_has_more(scan); scan->at++) {
        char byte = scan->block[scan->at];
        if (byte != ' ' && byte != '\n' && byte != '\r' && byte != '\t')
            return (unsigned char)byte;
    }
    return EOF;
}

static bool scan_take(struct scan *scan, char mark)
{
    bool found = scan_peek(scan) == mark;

    scan->at += found;
    return found;
}

static size_t scan_feed(void *buffer, size_t size, void *context)
{
    struct scan *scan = context;

    if (!scan_has_more(scan))
        return 0;
    scan->too_large = scan->room == 0;
    size = MIN(size, MIN(scan->length - scan->at, scan->room));
    memcpy(buffer, scan->block + scan->at, size);
    scan->at += size;
    scan->room -= size;
    return size;
}

/* Takes the value's size from `room`. With a key given twice, a reader and the audit could each
 * believe a different one. */
static json_t *scan_value(struct scan *scan, size_t *room)
{
    json_error_t error;

    scan->room = *room;
    json_t *value = json_load_callback(
        scan_feed, scan, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &error);
    /* jansson asks for more than it needs. If the JSON is valid, all that is from this block. */
    size_t unused = *room - scan->room - (size_t)error.position;
    if (unused > scan->at || scan->too_large) {
        json_decref(value);
        return NULL;
    }
    scan->at -= unused;
    *room -= (size_t)error.position;
    return value;
}

/* After the opening bracket. */
static bool scan_games(struct scan *scan)
{
    if (scan_take(scan, ']'))
        return true;
    do {
        json_t *game = scan_value(scan, &(size_t){(size_t)GAME_MEGABYTES_MAX * MEGABYTE});
        if (game == NULL)
            return false;
        scan->visit(scan->context, game);
        json_decref(game);
    } while (scan_take(scan, ','));
    return scan_take(scan, ']');
}

static bool scan_member(struct scan *scan, json_t *export)
{
    json_t *name = scan_value(scan, &scan->rest_room);
    const char *key = json_string_value(name);
    json_t *value = NULL;

    if (key != NULL && json_object_get(export, key) == NULL && scan_take(scan, ':')) {
        if (strcmp(key, "games") != 0 || !scan_take(scan, '['))
            value = scan_value(scan, &scan->rest_room);
        else if (scan_games(scan))
            value = xchecked(json_array());
    }
    bool ok = value != NULL && json_object_set_new(export, key, value) == 0;
    json_decref(name);
    return ok;
}

/* After the opening brace. */
static bool scan_members(struct scan *scan, json_t *export)
{
    if (scan_take(scan, '}'))
        return true;
    do {
        if (!scan_member(scan, export))
            return false;
    } while (scan_take(scan, ','));
    return scan_take(scan, '}');
}

static void scan_explain(const struct scan *scan, struct fault *fault)
{
    if (scan->too_large)
        FAULT(fault, scan_line(scan),
              "this part is too large: a game may take %d MB, and all but the games %d MB.",
              "cette partie du fichier est trop longue : la limite est de %d Mo par élément de "
              "« games », et de %d Mo pour tout le reste.",
              GAME_MEGABYTES_MAX, REST_MEGABYTES_MAX);
    else
        FAULT(
            fault, scan_line(scan),
            "this is not valid JSON in UTF-8. Use the file from `tournament export ID format=json`.",
            "ce n'est pas du JSON valide en UTF-8. Utilisez le fichier produit par « tournament "
            "export ID format=json ».");
}

json_t *scan_export(FILE *file, scan_visitor *visit, void *context, struct fault *fault)
{
    struct scan scan = {file, .line = 1, .rest_room = (size_t)REST_MEGABYTES_MAX * MEGABYTE,
                        .visit = visit, .context = context};

    if (scan_has_more(&scan) && strncmp(scan.block, "\ufeff", 3) == 0)
        scan.at = 3;
    bool object = scan_take(&scan, '{');
    json_t *export = object ? xchecked(json_object()) : scan_value(&scan, &scan.rest_room);
    bool valid =
        (object ? scan_members(&scan, export) : json_is_array(export)) && scan_peek(&scan) == EOF;

    if (ferror(file))
        input_fail(fault);
    else if (valid)
        return export;
    else
        scan_explain(&scan, fault);
    json_decref(export);
    return NULL;
}
