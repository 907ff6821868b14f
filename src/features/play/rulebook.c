/* `rules` and `check`: laying out what each family says of its rules. */
#include "features/play/private.h"

static void rules_list(struct page *page)
{
    enum { COLUMN = 22 };

    for (size_t i = 0; i < rules_named(); i++) {
        PUT(page, "  ");
        page_styled(page, TYPED, RULES_ID(rules_at(i)));
        page_tab(page, COLUMN);
        family_of(rules_at(i))->manual->summary(page, rules_at(i));
        PUT(page, "\n");
    }
    for (size_t i = 0; families[i] != NULL; i++)
        if (families[i]->custom != NULL)
            families[i]->custom->text(page, COLUMN);
    if (page->reader->admin)
        SAY(page, "Type \"rules %s\" to read a game's rules.\n",
            "Tapez « regles %s » pour lire les règles d'un jeu.\n", rules_other(rules_at(0)));
    else
        SAY(page, "Type a game's name to start it, or \"rules %s\" to read its rules.\n",
            "Tapez le nom d'un jeu pour commencer, ou « regles %s » pour lire ses règles.\n",
            rules_other(rules_at(0)));
}

static void rules_term(struct page *page, const struct term *term, const struct book *book)
{
    enum { PAYS_COLUMN = 47 };

    PUT(page, "  ");
    page_styled(page, book->label_style, term->label);
    page_tab(page, book->label_columns);
    if (term->needs != NULL) {
        PUT(page, "%s", term->needs);
        if (term->pays != NULL)
            page_tab(page, PAYS_COLUMN);
    }
    PUT(page, "%s\n", term->pays != NULL ? term->pays : "");
}

static void rules_explain(struct page *page, struct rules rules)
{
    struct book book = {0};

    family_of(rules)->manual->explain(&book, page, rules);
    PUT(page, "%s\n", book.paragraphs[0]);
    for (int i = 0; i < book.term_count; i++)
        rules_term(page, &book.terms[i], &book);
    for (int i = 1; i < book.paragraph_count; i++)
        PUT(page, "%s\n", book.paragraphs[i]);
}

static void rules_text(struct page *page, const void *facts)
{
    const struct reply_rules *rules = facts;
    const char *id = RULES_ID(rules->rules);

    if (!rules->detail) {
        rules_list(page);
        return;
    }
    page_styled(page, STRONG, id);
    SAY(page, ": ", " : ");
    family_of(rules->rules)->manual->summary(page, rules->rules);
    PUT(page, "\n\n");
    rules_explain(page, rules->rules);
    if (rules->playing)
        SAY(page, "\nType \"show\" to see your game.\n",
            "\nTapez « voir » pour revoir votre partie.\n");
    else if (!page->reader->admin)
        SAY(page, "\nType %s to play.\n", "\nTapez %s pour jouer.\n", id);
}

static void rules_set_json(struct buf *out, struct rules rules)
{
    buf_putc(out, '{');
    JSON_STRING(out, "id", RULES_ID(rules));
    JSON_STRING(out, "family", game_family_name(rules));
    JSON_BOOL(out, "ranked", !rules.endless);
    if (family_of(rules)->manual->json != NULL)
        family_of(rules)->manual->json(out, rules);
    writer_close(out, '}');
}

static void rules_book_json(struct buf *out, struct rules rules, enum lang lang)
{
    struct book book = {0};

    family_of(rules)->manual->explain(&book, &(struct page){.lang = lang}, rules);
    JSON_ARRAY(out, "paragraphs");
    for (int i = 0; i < book.paragraph_count; i++)
        writer_string(out, book.paragraphs[i]);
    writer_close(out, ']');
    JSON_ARRAY(out, "terms");
    for (int i = 0; i < book.term_count; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "term", book.terms[i].id);
        JSON_STRING(out, "needs", book.terms[i].needs);
        JSON_STRING(out, "pays", book.terms[i].pays);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void rules_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_rules *rules = facts;

    JSON_ARRAY(out, "rows");
    if (rules->detail)
        rules_set_json(out, rules->rules);
    for (size_t i = 0; !rules->detail && i < rules_named(); i++)
        rules_set_json(out, rules_at(i));
    writer_close(out, ']');
    if (rules->detail)
        rules_book_json(out, rules->rules, reader->prefs.lang);
    for (size_t i = 0; !rules->detail && families[i] != NULL; i++)
        if (families[i]->custom != NULL)
            families[i]->custom->json(out);
    if (rules->detail && reader->mode == MODE_JSON)
        reply_add_screen(out, reader, (struct reply){&reply_rules, facts}, false);
}

const struct reply_kind reply_rules = {"rules", rules_text, rules_json};

PROBLEM(problem_nothing_to_check, "bad_argument")
{
    const struct position *position = error->about;

    SAY(page, "There is nothing to check in %s.", "Il n'y a rien à vérifier au jeu %s.",
        RULES_ID(position->rules));
}

const struct problem *check_read(struct reply_check *check, struct rules rules,
                                 const struct words *words)
{
    const struct family_manual *manual = family_of(rules)->manual;

    check->position = (struct position){.rules = rules};
    return manual->check != NULL ? manual->check(&check->position, words)
                                 : &problem_nothing_to_check;
}

static void check_text(struct page *page, const void *facts)
{
    const struct reply_check *check = facts;

    family_of(check->position.rules)->manual->check_text(page, &check->position);
}

static void check_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_check *check = facts;

    family_of(check->position.rules)->manual->check_json(out, &check->position);
}

const struct reply_kind reply_check = {"check", check_text, check_json};

static void cmd_rules(struct request *request)
{
    struct reply_rules reply = {.detail = request->words.count > 0,
                                .playing = request->client->account->current != NULL};

    if (!reply.detail || request_rules(request, request->words.word[0], &reply.rules))
        client_send(request->client, (struct reply){&reply_rules, &reply});
}

static void cmd_check(struct request *request)
{
    struct reply_check check;
    struct rules rules;

    if (!request_rules(request, request->words.word[0], &rules))
        return;
    const struct problem *problem = check_read(&check, rules, &request->words);
    if (problem == NULL)
        client_send(request->client, (struct reply){&reply_check, &check});
    else
        FAIL(request->client, problem, .usage = &request->command->usage, .about = &check.position);
}

const struct command rules_commands[] = {
    {{"rules", "regles", MAJOR, "rules [GAME]", "regles [JEU]", "list the games, or explain one",
      "lister les jeux, ou en expliquer un"},
     cmd_rules,
     FOR_ALL,
     0,
     1},
    {{"check", "verifie", MINOR, "check GAME DIGITS", "verifie JEU CHIFFRES",
      "the answer to a guess, or the points of five dice",
      "la réponse à un essai, ou les points de cinq dés",
      "\"check mastermind 1213 4512\" takes the secret, then the guess. \"check yams 25355\" takes the dice.",
      "« verifie mastermind 1213 4512 » prend la combinaison, puis l'essai. « verifie yams 25355 » prend les dés."},
     cmd_check,
     FOR_PLAYERS,
     2,
     ANY},
    {{NULL}},
};
