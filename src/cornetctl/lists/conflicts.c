/* Wording each conflict: the row, what is wrong with it, and whom it could be. */
#include "cornetctl/lists/private.h"

enum { CONFLICTS_WORDED = 50 };

static bool conflicts_field_is(const json_t *object, const char *key, const char *value)
{
    return strcmp(link_field(object, key), value) == 0;
}

static void conflicts_put_person(struct buf *out, const json_t *person)
{
    const char *id = link_field(person, "id");
    const char *email = link_field(person, "email");

    buf_puts(out, link_field(person, "real_name"));
    if (*id != '\0' || *email != '\0')
        buf_printf(out, " (%s%s%s)", id, *id != '\0' && *email != '\0' ? ", " : "", email);
}

static void conflicts_put_doubt(struct buf *out, const json_t *conflict, enum lang lang)
{
    if (conflicts_field_is(conflict, "doubt", "crossed"))
        buf_puts(out, IN_LANG(lang, " points at different students.\n",
                              " renvoie à des élèves différents.\n"));
    else if (conflicts_field_is(conflict, "doubt", "stranger"))
        buf_puts(out, IN_LANG(lang, " has a known id, with neither its name nor its email.\n",
                              " a un identifiant connu, sans le nom ni le courriel associés.\n"));
    else if (conflicts_field_is(conflict, "doubt", "twice"))
        buf_puts(out, IN_LANG(lang, " could be either of two students.\n",
                              " peut désigner deux élèves.\n"));
    else if (conflicts_field_is(conflict, "doubt", "shared"))
        buf_printf(out,
                   IN_LANG(lang, " points at the same student as line %" PRId64 ".\n",
                           " renvoie au même élève que la ligne %" PRId64 ".\n"),
                   link_integer(conflict, "other_line"));
    else
        buf_puts(out, IN_LANG(lang, " is ambiguous: a known student, or a namesake?\n",
                              " est ambigu : élève déjà connu, ou homonyme ?\n"));
}

static void conflicts_put_lead(struct buf *out, const json_t *student, enum lang lang)
{
    if (conflicts_field_is(student, "by", "id"))
        buf_puts(out, IN_LANG(lang, "  the id of ", "  l'identifiant de "));
    else if (conflicts_field_is(student, "by", "email"))
        buf_puts(out, IN_LANG(lang, "  the email of ", "  le courriel de "));
    else
        buf_puts(out, IN_LANG(lang, "  the name of ", "  le nom de "));
    conflicts_put_person(out, student);
    buf_printf(out, IN_LANG(lang, ", who plays as %s\n", ", de pseudo %s\n"),
               link_field(student, "name"));
}

static void conflicts_put_one(struct buf *out, const json_t *conflict, enum lang lang)
{
    const json_t *students = json_object_get(conflict, "students");

    buf_printf(out, IN_LANG(lang, "line %" PRId64 ": ", "ligne %" PRId64 " : "),
               link_integer(conflict, "line"));
    conflicts_put_person(out, conflict);
    conflicts_put_doubt(out, conflict, lang);
    for (size_t i = 0; i < json_array_size(students); i++)
        conflicts_put_lead(out, json_array_get(students, i), lang);
}

static void conflicts_put_cure(struct buf *out, enum lang lang)
{
    buf_puts(out,
             IN_LANG(lang,
                     "Nothing was imported. Correct the file, or import it again with:\n"
                     "  same=LINE:NAME,...  that line is the student who plays as NAME\n"
                     "  new=LINE,...        that line is a new student\n"
                     "  match=email         the ids have changed: go by emails, then names\n"
                     "  match=name          ids and emails have changed: go by names\n"
                     "If this is another class, give it another name.",
                     "Rien n'a été importé. Corrigez le fichier, ou importez-le de nouveau avec :\n"
                     "  same=LIGNE:PSEUDO,...  cette ligne est l'élève qui a ce pseudo\n"
                     "  new=LIGNE,...          cette ligne est un nouvel élève\n"
                     "  match=email            les identifiants ont changé : suivre les courriels\n"
                     "  match=name             les courriels ont changé aussi : suivre les noms\n"
                     "S'il s'agit d'une autre classe, donnez-lui un autre nom."));
}

bool conflicts_refuse(const struct link *link, const char *path, json_t *reply)
{
    json_t *conflicts = json_object_get(reply, "conflicts");
    size_t count = json_array_size(conflicts);
    struct buf message = {0};

    buf_printf(&message,
               IN_LANG(link->lang, "%s: there is no telling who is who.\n",
                       "%s : impossible de savoir qui est qui.\n"),
               path);
    for (size_t i = 0; i < count && i < CONFLICTS_WORDED; i++)
        conflicts_put_one(&message, json_array_get(conflicts, i), link->lang);
    if (count > CONFLICTS_WORDED)
        buf_printf(&message,
                   IN_LANG(link->lang, "Other such lines, which --json lists: %zu.\n",
                           "Autres lignes dans ce cas, dont --json donne la liste : %zu.\n"),
                   count - CONFLICTS_WORDED);
    conflicts_put_cure(&message, link->lang);
    if (link->json)
        link_fail(link,
                  xchecked(json_pack("{ss ss ss sO}", "type", "error", "code", "bad_argument",
                                     "message", buf_string(&message), "conflicts", conflicts)));
    else
        link_refuse(link, "bad_argument", "%s", buf_string(&message));
    buf_free(&message);
    json_decref(reply);
    return false;
}
