/* The codes with which players return. They are random, and only their hash is kept. */
#pragma once

#include "engine/client.h"
#include "features/player/record.h"

enum { CODE_SIZE = sizeof "xxxx-xxxx-xxxx" };

void code_make(char code[CODE_SIZE], uint8_t hash[CODE_HASH_BYTES]);

/* The same key and name always give the same code, so that it can be told again, to the key's
 * holder alone, without being stored. */
void code_derive(const uint8_t key[KEY_BYTES], const char *name, char code[CODE_SIZE],
                 uint8_t hash[CODE_HASH_BYTES]);

/* Reads a code in any case, with or without its hyphens. False if `text` cannot be one. */
bool code_hash(const char *text, uint8_t hash[CODE_HASH_BYTES]);

/* A few capitals and digits, for a host. It starts with a letter, so never reads as a number.
 */
void code_make_short(char *id, size_t size);
