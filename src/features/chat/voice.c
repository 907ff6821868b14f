/* A tree by player id, of those who have spoken or muted. */
#include "features/chat/private.h"

struct voice {
    RB_ENTRY(voice) link;
    uint32_t player;
    int64_t paid_until; /* steady clock: when the lines said so far will have been earned */
    size_t muted_count;
    uint32_t *muted; /* ids, which no other player ever gets */
};

static int voice_compare(const struct voice *a, const struct voice *b)
{
    return COMPARE(a->player, b->player);
}

TREE_FUNCTIONS(voices, voice, link, voice_compare)

static struct voices *voices_of(const struct server *server)
{
    return &chat_of(server)->voices;
}

static struct voice *voice_find(const struct server *server, const struct player *player)
{
    if (player == NULL)
        return NULL;
    return RB_FIND(voices, voices_of(server), &(struct voice){.player = player->record.id});
}

static struct voice *voice_of(struct server *server, uint32_t player)
{
    struct voice *voice = RB_FIND(voices, voices_of(server), &(struct voice){.player = player});

    if (voice == NULL) {
        voice = xcalloc(1, sizeof *voice);
        voice->player = player;
        RB_INSERT(voices, voices_of(server), voice);
    }
    return voice;
}

bool voice_take_turn(struct server *server, const struct player *player)
{
    struct voice *voice = voice_of(server, player->record.id);
    int64_t now = clock_steady();
    int64_t cost = CHAT_SECONDS_A_LINE * SECOND;
    int64_t paid_until = (voice->paid_until > now ? voice->paid_until : now) + cost;

    if (paid_until > now + CHAT_BURST * cost)
        return false;
    voice->paid_until = paid_until;
    return true;
}

/* Where `other` is among the muted, or NULL. */
static uint32_t *voice_muted(const struct voice *voice, uint32_t other)
{
    for (size_t i = 0; voice != NULL && i < voice->muted_count; i++)
        if (voice->muted[i] == other)
            return &voice->muted[i];
    return NULL;
}

void voice_set_muted(struct server *server, uint32_t player, uint32_t other, bool muted)
{
    struct voice *voice = voice_of(server, player);
    uint32_t *place = voice_muted(voice, other);

    if (muted && place == NULL) {
        voice->muted = xgrow(voice->muted, voice->muted_count, sizeof *voice->muted);
        voice->muted[voice->muted_count++] = other;
    } else if (!muted && place != NULL) {
        *place = voice->muted[--voice->muted_count];
    }
}

size_t voice_list_muted(struct server *server, uint32_t player, const uint32_t **ids)
{
    struct voice *voice = RB_FIND(voices, voices_of(server), &(struct voice){.player = player});

    if (voice == NULL)
        return 0;
    for (size_t i = voice->muted_count; i-- > 0;)
        if (players_by_id(players_of(server), voice->muted[i]) == NULL)
            voice->muted[i] = voice->muted[--voice->muted_count];
    *ids = voice->muted;
    return voice->muted_count;
}

bool voice_is_silenced(const struct server *server, const struct player *player)
{
    return voice_muted(RB_FIND(voices, voices_of(server), &(struct voice){.player = THE_ADMIN}),
                       player->record.id) != NULL;
}

bool voice_is_muted(const struct server *server, const struct account *listener,
                    const struct account *speaker)
{
    return speaker->player != NULL &&
           (voice_muted(voice_find(server, listener->player), speaker->player->record.id) != NULL ||
            voice_is_silenced(server, speaker->player));
}

static void voice_free(struct server *server, struct voice *voice)
{
    RB_REMOVE(voices, voices_of(server), voice);
    free(voice->muted);
    free(voice);
}

void voice_drop(struct server *server, struct account *account)
{
    if (voice_find(server, account->player) != NULL)
        voice_free(server, voice_find(server, account->player));
}

void voices_free(struct server *server)
{
    while (!RB_EMPTY(voices_of(server)))
        voice_free(server, RB_ROOT(voices_of(server)));
}
