/* Commands that ask about the rules. */
#include "features/play/rules.h"

#include "engine/request.h"
#include "features/play/open_game.h"
#include "features/play/rulebook.h"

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
