/* Welcoming a player. */
#include "features/session/private.h"

static void player_next(struct page *page)
{
    SAY(page, "\nType mastermind, yams or yams-classic to play, or \"join ID\" for a tournament.\n",
        "\nTapez mastermind, yams ou yams-classic, ou « rejoindre ID » pour un tournoi.\n");
}

static void player_named(struct page *page, const struct reply_player *player)
{
    SAY(page, "Welcome, %s! Here is your code:\n\n    ",
        "Bienvenue, %s ! Voici votre code :\n\n    ", account_who(player->account).name);
    page_styled(page, STRONG, player->code);
    page->lasting = true;
    SAY(page, "\n\nWrite it down: it is shown only once. To come back, type: login %s\n",
        "\n\nNotez-le : il ne sera plus affiché. Pour revenir : connexion %s\n", player->code);
    if (player->standing.rank > 0)
        SAY(page, "Your last game counts: by points, you are number %d in %s.\n",
            "Votre dernière partie compte : aux points, vous êtes n° %d à %s.\n",
            player->standing.rank, RULES_ID(player->rules));
    if (player->account->current != NULL)
        SAY(page, "Your game goes on: type \"show\" to see it.\n",
            "Votre partie continue : tapez « voir » pour la revoir.\n");
    else
        player_next(page);
}

static void player_returned(struct page *page, const struct account *account)
{
    SAY(page, "Welcome back, %s! ", "Content de vous revoir, %s ! ",
        WHO(page->lang, account_who(account)));
    if (midend_say(page, AFTER_LOGIN, NULL))
        return;
    if (account->current == NULL) {
        player_next(page);
        return;
    }
    SAY(page, "Your game was waiting for you.\n", "Votre partie vous attendait.\n");
    reply_game.text(page, &(struct reply_game){GAME_SHOWN, account_game(account)});
}

static void player_text(struct page *page, const void *facts)
{
    const struct reply_player *player = facts;

    if (player->arrival == PLAYER_NAMED)
        player_named(page, player);
    else if (player->arrival != PLAYER_ELSEWHERE)
        player_returned(page, player->account);
    else
        SAY(page, "%s is playing on another connection.\n", "%s joue sur une autre connexion.\n",
            account_who(player->account).name);
    if (page->reader->client->fingerprint != NULL && !player->account->bot &&
        player->arrival <= PLAYER_RETURNED)
        SAY(page,
            "If this computer is yours alone, type \"key add\": its ssh key will then log you in.\n",
            "Si cet ordinateur n'est qu'à vous, tapez « cle ajouter » : sa clé ssh suffira à vous connecter.\n");
}

static void player_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_player *player = facts;
    bool elsewhere = player->arrival == PLAYER_ELSEWHERE;

    JSON_STRING(out, "name", WHO(LANG_EN, account_who(player->account)));
    if (player->code != NULL)
        JSON_STRING(out, "code", player->code);
    JSON_BOOL(out, "playing", !elsewhere && player->account->current != NULL);
    midend_json(out, reader->client, PLAYER_FIELDS, NULL);
    if (elsewhere)
        JSON_BOOL(out, "elsewhere", true);
}

const struct reply_kind reply_player = {"player", player_text, player_json};
