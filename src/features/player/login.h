/* Which account a client is logged in to. */
#pragma once

#include "engine/request.h"
#include "features/player/player.h"

/* Logs the client in, dismissing whoever is there; for NULL, makes it a new guest.
 * A guest's games are left behind. */
void client_log_in(struct client *client, struct account *account);

/* Leaves the client with no account at all, as it goes. */
void client_log_out(struct client *client);

/* Answers a wrong code, and sends out a client who has given too many. */
void login_refuse(struct client *client);

/* Why a client is sent out. */
extern const struct reply_kind event_kicked, event_banned, event_recoded;

/* Dismisses whoever is logged in to the player's accounts, and returns how many they were. */
int player_dismiss(struct player *player, const struct reply_kind *why);

/* The player whose settings these are. NULL for a guest, a bot or a browser, who have their own. */
struct player *client_prefs_owner(const struct client *client);

/* Obstacles, for a command's row. */
const struct problem *needs_name(const struct client *client, const struct command *command);
const struct problem *needs_guest(const struct client *client, const struct command *command);

/* Each reads NAME, or NAME[bot]. NULL if there is none, which the second tells the client.
 * There, and for the admin alone, a student also goes by id, email or real name: namesakes get a
 * list, and a player's own name wins with a warning. */
struct account *players_account_by_name(struct players *players, const char *name);
struct account *request_account(struct request *request, const char *name);

/* Adds the fields that say where to log in. */
void venue_json(struct buf *out, const struct venue *venue);
