/* Slips as one HTML file that needs nothing else: no script, font or image to fetch. */
#include "base/qr.h"
#include "cornetctl/lists/private.h"

const char slips_style[] =
    "@page { margin: 10mm }\n"
    "body { max-width: 190mm; margin: 0 auto; font: 9.5pt/1.35 sans-serif;\n"
    "  color: #000; background: #fff }\n"
    "main { display: grid; grid-template-columns: 1fr 1fr }\n"
    "section { padding: 4mm; border: 1px dashed #777; margin: 0 -1px -1px 0;\n"
    "  break-inside: avoid; overflow-wrap: anywhere }\n"
    "h2 { margin: 0; font-size: 12pt }\n"
    "p { margin: 1.5mm 0 0 }\n"
    "svg { float: right; width: 27mm; margin: -2mm -2mm 0 1mm }\n"
    "code { font: bold 9.5pt monospace }\n"
    ".code { font-size: 14pt; white-space: nowrap }\n"
    ".how { clear: both }\n"
    "header { margin: 4mm 0 }\n"
    "@media print { header { display: none } }\n";

/* Appends `text`, escaped, between two pieces of markup. */
static void slips_put(struct buf *out, const char *before, const char *text, const char *after)
{
    buf_puts(out, before);
    for (; *text != '\0'; text++) {
        if (strchr("<>&\"", *text) != NULL)
            buf_printf(out, "&#%d;", *text);
        else
            buf_putc(out, *text);
    }
    buf_puts(out, after);
}

static const char *slips_class_name(const json_t *reply)
{
    return link_field(reply, link_reply_is(reply, "player") ? "class" : "name");
}

static void slips_put_head(struct buf *out, const json_t *class, enum lang lang)
{
    buf_printf(out, "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n",
               lang_code(lang));
    slips_put(out, "<title>Cornet · ", slips_class_name(class), "</title>\n");
    buf_printf(out, "<style>\n%s</style>\n<header>%s</header>\n<main>\n", slips_style,
               IN_LANG(lang,
                       "Print this page and cut along the dashes. Then delete the file: it "
                       "holds everyone's code.",
                       "Imprimez cette page et découpez-la selon les pointillés. Supprimez ensuite "
                       "le fichier : il contient tous les codes."));
}

static void slips_put_directions(struct buf *out, const json_t *class, const char *code,
                                 enum lang lang)
{
    const char *web = link_field(class, "web");

    buf_puts(out, "<p class=\"how\">");
    if (*web != '\0')
        slips_put(out, IN_LANG(lang, "In a browser: <code>", "Dans un navigateur : <code>"), web,
                  "</code><br>\n");
    slips_put(out, IN_LANG(lang, "In a terminal: <code>nc ", "Dans un terminal : <code>nc "),
              link_field(class, "host"), " ");
    buf_put_int(out, link_integer(class, "port"));
    if (link_integer(class, "ssh_port") != 0) {
        buf_printf(out, IN_LANG(lang, "</code> or <code>ssh -p %d", "</code> ou <code>ssh -p %d"),
                   (int)link_integer(class, "ssh_port"));
        slips_put(out, " ", link_field(class, "host"), "");
    }
    slips_put(out,
              IN_LANG(lang, "</code><br>\nthen type <code>login ",
                      "</code><br>\npuis tapez <code>connexion "),
              code, "</code></p>\n");
}

static void slips_put_student(struct buf *out, const json_t *class, const json_t *student,
                              enum lang lang)
{
    const char *code = link_field(student, "code");
    const char *web = link_field(class, "web");
    const char *id = link_field(student, "id");
    const char *group = link_field(student, "group");

    buf_puts(out, "<section>\n");
    if (*web != '\0') {
        char *address = xasprintf("%s#login=%s", web, code);
        qr_svg(out, address);
        free(address);
    }
    slips_put(out, "<h2>", link_field(student, "real_name"), "</h2>\n");
    slips_put(out, "<small>", slips_class_name(class), "");
    if (*group != '\0')
        slips_put(out, " · <b>", group, "</b>");
    /* Namesakes must each get their own slip. */
    const char *detail = *id != '\0' ? id : link_field(student, "email");
    slips_put(out, *detail != '\0' ? " · " : "", detail, "</small>\n");
    slips_put(out, IN_LANG(lang, "<p>You play as <b>", "<p>Votre pseudonyme : <b>"),
              link_field(student, "name"), "</b></p>\n");
    buf_puts(out, IN_LANG(lang, "<p>Your secret code:<br>", "<p>Votre code secret :<br>"));
    slips_put(out, "<code class=\"code\">", code, "</code></p>\n");
    slips_put_directions(out, class, code, lang);
    buf_puts(out, "</section>\n");
}

static size_t slips_put_class(struct buf *out, const json_t *class, enum lang lang)
{
    const json_t *students = json_object_get(class, "students");
    size_t size = json_array_size(students);
    const char **groups = xcalloc(size + 1, sizeof *groups);
    size_t count = 0;

    for (size_t i = 0; i < size; i++)
        groups[i] = link_field(json_array_get(students, i), "group");
    size_t *order = group_sort(groups, size);
    for (size_t i = 0; i < size; i++) {
        const json_t *student = json_array_get(students, order[i]);
        if (*link_field(student, "code") == '\0')
            continue;
        slips_put_student(out, class, student, lang);
        count++;
    }
    free(order);
    free(groups);
    return count;
}

size_t slips_render(struct buf *page, const json_t *reply, enum lang lang)
{
    size_t count = 1;

    slips_put_head(page, reply, lang);
    if (link_reply_is(reply, "player"))
        slips_put_student(page, reply, reply, lang);
    else
        count = slips_put_class(page, reply, lang);
    buf_puts(page, "</main>\n</html>\n");
    if (count == 0)
        buf_free(page);
    return count;
}

/* Users' text is escaped, so these tags are ours. */
void slips_copy_linked(struct buf *out, const char *page, const char *stylesheet, enum lang lang)
{
    buf_add(out, page, (size_t)(strstr(page, "<style>") - page));
    buf_puts(out, "<link rel=\"icon\" href=\"/assets/common/icon.svg\">\n");
    slips_put(out, "<link rel=\"stylesheet\" href=\"", stylesheet, "\">\n");
    buf_printf(out, "<header>%s</header>\n",
               IN_LANG(lang, "Print this page (Ctrl+P) and cut along the dashes.",
                       "Imprimez cette page (Ctrl+P) et découpez-la selon les pointillés."));
    buf_puts(out, strstr(page, "<main>"));
}
