/* Which tournaments give one mark between them: a column of their class's gradebook. */
#pragma once

#include <string.h>

#include "features/tournament/tournament.h"

/* The id of the first tournament of its chain of make-ups, which may have been deleted since. */
static inline const char *tournament_origin(const struct tournament *tournament)
{
    const struct tournament_record *record = &tournament->record;

    return record->makeup[0] != '\0' ? record->makeup : record->id;
}

/* Those of one class that share a title, case and accents apart; or one and its make-ups. */
static inline bool tournaments_share_column(const struct tournament *a, const struct tournament *b)
{
    return strcmp(tournament_origin(a), tournament_origin(b)) == 0 ||
           (a->record.title[0] != '\0' && text_same(a->record.title, b->record.title) &&
            text_same(a->record.class, b->record.class));
}
