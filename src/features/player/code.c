/* Making and reading codes. */
#include <sodium.h>

#include "features/player/private.h"

/* Without 0, 1, i, l and o. Twelve of these 31 characters hold 59 bits. */
static const char alphabet[] = "23456789abcdefghjkmnpqrstuvwxyz";
enum { CODE_CHARACTERS = 12, CODE_GROUP = 4 };

/* One draw for it all, as each is a call to the system. The bias of a 64-bit remainder is nil. */
void code_make(char code[CODE_SIZE], uint8_t hash[CODE_HASH_BYTES])
{
    uint64_t draws[CODE_CHARACTERS];
    char *at = code;

    arc4random_buf(draws, sizeof draws);
    for (int i = 0; i < CODE_CHARACTERS; i++) {
        if (i > 0 && i % CODE_GROUP == 0)
            *at++ = '-';
        *at++ = alphabet[draws[i] % (sizeof alphabet - 1)];
    }
    *at = '\0';
    code_hash(code, hash);
}

/* Draws go on until one reads as a code. */
void code_derive(const uint8_t key[KEY_BYTES], const char *name, char code[CODE_SIZE],
                 uint8_t hash[CODE_HASH_BYTES])
{
    static const char characters[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    static const char shape[CODE_SIZE] = "xxxx-xxxx-xxxx";
    uint8_t draw[crypto_auth_hmacsha256_BYTES];

    crypto_auth_hmacsha256(draw, (const uint8_t *)name, strlen(name), key);
    do {
        crypto_auth_hmacsha256(draw, draw, sizeof draw, key);
        memcpy(code, shape, sizeof shape);
        for (size_t i = 0; i < CODE_SIZE; i++)
            if (shape[i] == 'x')
                code[i] = characters[draw[i] % strlen(characters)];
    } while (!code_hash(code, hash));
}

bool code_hash(const char *text, uint8_t hash[CODE_HASH_BYTES])
{
    unsigned char bare[CODE_CHARACTERS];
    size_t length = 0;

    for (; *text != '\0'; text++) {
        int character = tolower((unsigned char)*text);
        if (character == '-' || character == ' ')
            continue;
        if (length == CODE_CHARACTERS || strchr(alphabet, character) == NULL)
            return false;
        bare[length++] = (unsigned char)character;
    }
    return length == CODE_CHARACTERS && crypto_hash_sha256(hash, bare, length) == 0;
}

void code_make_short(char *id, size_t size)
{
    for (size_t i = 0; i < size - 1; i++) {
        const char *choices = i == 0 ? strchr(alphabet, 'a') : alphabet;
        id[i] = (char)toupper(choices[arc4random_uniform((uint32_t)strlen(choices))]);
    }
    id[size - 1] = '\0';
}
