/* What an audit says of the claims that do not hold. */
#include "cornetctl/marks/private.h"

enum { PROBLEMS_MAX = 10000 };

bool audit_report(struct audit *audit, const char *format, ...)
{
    struct buf sentence = {0};
    va_list args;

    if (json_array_size(audit->problems) == PROBLEMS_MAX) {
        audit->unlisted++;
        return false;
    }
    if (audit->subject.length > 0)
        buf_printf(&sentence, IN_LANG(audit->lang, "%s: ", "%s : "), buf_string(&audit->subject));
    va_start(args, format);
    buf_vprintf(&sentence, format, args);
    va_end(args);
    if (!text_clean(buf_string(&sentence)))
        abort(); /* jansson gives only UTF-8 */
    json_array_append_new(audit->problems, xchecked(json_string(sentence.data)));
    buf_free(&sentence);
    return false;
}

void audit_turn_to(struct audit *audit, const json_t *item)
{
    audit->subject.length = 0;
    buf_puts(&audit->subject, link_field(item, "name"));
}

bool audit_require(struct audit *audit, const char *key, bool valid)
{
    return valid || REPORT(audit, "\"%s\" is missing or invalid",
                           "le champ « %s » est absent ou incorrect", key);
}

bool audit_agrees(double claim, double truth)
{
    return fabs(claim - truth) <= 1e-6;
}

void audit_compare(struct audit *audit, const json_t *object, const char *key, double truth)
{
    const json_t *claim = json_object_get(object, key);

    if (audit_require(audit, key, json_is_number(claim)) &&
        !audit_agrees(json_number_value(claim), truth))
        REPORT(audit, "\"%s\" is %.12g, but should be %.12g", "« %s » vaut %.12g au lieu de %.12g",
               key, json_number_value(claim), truth);
}

bool audit_play_moves(struct audit *audit, struct game *game, const json_t *moves)
{
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const char *command = json_string_value(json_array_get(moves, i));
        if (command == NULL)
            return audit_require(audit, "moves", false);
        if (!game_play_command(game, command))
            return REPORT(audit, "move %zu, \"%s\", cannot be played",
                          "le coup %zu, « %s », est impossible", i + 1, command);
    }
    return game_is_over(game) || audit->cup != NULL ||
           REPORT(audit, "the moves stop before the end of the game",
                  "les coups s'arrêtent avant la fin de la partie");
}
