/* Changes a script of dispatch.c by whole lines. Changes of bytes alone spend most of a run on
 * misspelt commands, and seldom find a new order of events. */
#include "catalog.h"
#include "fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

struct extent {
    size_t start, end;
};

/* What lies around a random byte, between two `stops`. */
static struct extent mutator_pick(const uint8_t *data, size_t size, const char *stops,
                                  unsigned *seed)
{
    struct extent span = {rand_r(seed) % size};

    while (span.start > 0 && strchr(stops, data[span.start - 1]) == NULL)
        span.start--;
    for (span.end = span.start; span.end < size && strchr(stops, data[span.end]) == NULL;)
        span.end++;
    return span;
}

static void mutator_add_head(struct buf *out, bool admin, unsigned *seed)
{
    const char *heads = admin ? "ddDDT" : "aaaAAAbbBBcCQR";

    buf_putc(out, heads[rand_r(seed) % strlen(heads)]);
}

/* Any command of the table, with arguments that the script already has. */
static void mutator_add_command(struct buf *out, const uint8_t *data, size_t size, unsigned *seed)
{
    const struct command *command = catalog()->listed[rand_r(seed) % catalog()->count].command;
    int words = command->min_words + (command->max_words > command->min_words && rand_r(seed) % 2);

    mutator_add_head(out, !(command->flags & FOR_PLAYERS), seed);
    buf_puts(out, command->usage.name);
    for (int tries = 0; words > 0 && tries < 20; tries++) {
        struct extent word = mutator_pick(data, size, " \n", seed);
        if (word.start > 0 && data[word.start - 1] == ' ') {
            buf_add(out, data + word.start - 1, word.end - word.start + 1);
            words--;
        }
    }
}

/* Any line of the script, perhaps from another client. */
static void mutator_add_copy(struct buf *out, const uint8_t *data, size_t size, unsigned *seed)
{
    struct extent line = mutator_pick(data, size, "\n", seed);

    if (line.start < line.end && rand_r(seed) % 2) {
        mutator_add_head(out, rand_r(seed) % 4 == 0, seed);
        line.start++;
    }
    buf_add(out, data + line.start, line.end - line.start);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    if (size == 0 || rand_r(&seed) % 3 == 0)
        return LLVMFuzzerMutate(data, size, max_size);

    struct extent line = mutator_pick(data, size, "\n", &seed);
    size_t rest = rand_r(&seed) % 4 == 0 ? line.end : line.start; /* replaces it, or goes before */
    struct buf out = {0};

    buf_add(&out, data, line.start);
    (rand_r(&seed) % 2 ? mutator_add_command : mutator_add_copy)(&out, data, size, &seed);
    buf_add(&out, "\n", rest == line.start);
    buf_add(&out, data + rest, size - rest);
    size = out.length < max_size ? out.length : max_size;
    memcpy(data, out.data, size);
    buf_free(&out);
    return size;
}
