/* Changes to a stored player. Each replies to `client` once it is on disk. */
#pragma once

#include "engine/client.h"

void edit_prefs(struct client *client, struct player *player, struct prefs prefs);

/* A ban takes the player off the boards and out of both seats. */
void edit_ban(struct client *client, struct player *player, bool banned);

/* Takes over `claim`, as players_rename does. */
void edit_name(struct client *client, struct player *player, const char *name, struct claim *claim);

/* Whoever came in with the old code is sent out. */
void edit_code(struct client *client, struct player *player);

/* Dismisses whoever is in the player's seats, and returns how many they were. */
int edit_unseat(struct player *player, enum event_kind why);
