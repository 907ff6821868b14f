/* Who may join. Nothing is decided ahead: a student's group and absence are read as they join. */
#include "features/tournament/private.h"

PROBLEM(problem_other_group, "not_allowed")
{
    SAY(page, "This tournament is for another group. Your teacher can admit you.",
        "Ce tournoi est réservé à un autre groupe. Votre enseignant peut vous y admettre.");
}

PROBLEM(problem_not_absent, "not_allowed")
{
    SAY(page, "This make-up is for those who were absent, and you have played.",
        "Ce rattrapage est réservé aux absents, et vous avez joué.");
}

PROBLEM(problem_removed_before, "not_allowed")
{
    SAY(page, "You were removed from the tournament that this one makes up for.",
        "Votre inscription au tournoi que celui-ci rattrape a été annulée.");
}

PROBLEM(problem_late_try, "not_allowed")
{
    SAY(page, "This is another student's late try.", "C'est l'essai tardif d'un autre élève.");
}

PROBLEM(problem_bracket_drawn, "not_allowed")
{
    SAY(page, "This knock-out has started, and its bracket is drawn.",
        "Cette coupe à élimination directe a commencé, et son tableau est tiré.");
}

PROBLEM(problem_cup_full, "not_allowed")
{
    SAY(page, "This cup is full: one among friends has %d places, and the admin's %d.",
        "Cette coupe est complète : il y a %d places entre amis, et %d dans celle de l'administrateur.",
        FRIENDS_MAX, CUP_ENTRANTS_MAX);
}

bool tournament_has_admitted(const struct tournament *tournament, uint32_t player)
{
    for (size_t i = 0; i < tournament->admitted_count; i++)
        if (tournament->admitted[i] == player)
            return true;
    return false;
}

void tournament_admit(struct tournament *tournament, uint32_t player)
{
    if (tournament_has_admitted(tournament, player))
        return;
    tournament->admitted = xgrow(tournament->admitted, tournament->admitted_count, sizeof player);
    tournament->admitted[tournament->admitted_count++] = player;
}

static void column_gather(struct column *column, const struct tournament *makeup)
{
    const struct tournament *other;

    TAILQ_FOREACH (other, &tournaments_of(makeup->server)->all, link) {
        if (other == makeup || is_cup(&other->record) || !tournaments_share_column(other, makeup))
            continue;
        column->others = xgrow(column->others, column->count, sizeof(const struct tournament *));
        column->others[column->count++] = other;
    }
    column->gathered = true;
}

/* What the player, or the player's bot, did in the other tournaments of a make-up's column. */
static const struct problem *makeup_obstacle(const struct tournament *makeup,
                                             const struct player *player, struct column *column)
{
    const struct problem *problem = NULL;

    if (!column->gathered)
        column_gather(column, makeup);
    for (size_t i = 0; i < column->count; i++) {
        const struct tournament_record *other = &column->others[i]->record;
        const struct entry *entry = account_entry_in(&player->accounts[other->bots], other->id);
        if (entry != NULL && entry->record.removed)
            return &problem_removed_before;
        if (entry != NULL && entry_is_present(entry))
            problem = &problem_not_absent;
    }
    return problem;
}

/* A change of group, or a later make-up, shuts nobody out of games that they have begun. At the
 * end, all of the group get an entry, so that its absent stay who they were. */
static const struct problem *audience_obstacle(const struct tournament *tournament,
                                               const struct player *player, struct column *column)
{
    const struct tournament_record *record = &tournament->record;
    const struct entry *entry = account_entry_in(&player->accounts[record->bots], record->id);
    const struct student *student = player->student;

    if (tournament_has_admitted(tournament, player->record.id))
        return NULL;
    if (record->late)
        return entry != NULL ? NULL : &problem_late_try;
    if (record->class[0] != '\0' &&
        (student == NULL || !text_same(student->class->name, record->class)))
        return &problem_class_only;
    if (entry != NULL && (entry->record.removed || entry_is_present(entry)))
        return NULL;
    if (record->group[0] != '\0' &&
        (record->state == TOURNAMENT_ENDED
             ? entry == NULL
             : student == NULL || !group_among(record->group, student->record.group)))
        return &problem_other_group;
    return record->makeup[0] != '\0' ? makeup_obstacle(tournament, player, column) : NULL;
}

bool tournament_expects_with(const struct tournament *tournament, const struct player *player,
                             struct column *column)
{
    return audience_obstacle(tournament, player, column) == NULL;
}

static const struct problem *player_obstacle(const struct tournament *tournament,
                                             const struct player *player)
{
    struct column column = {0};
    const struct problem *problem = audience_obstacle(tournament, player, &column);

    free(column.others);
    return problem;
}

bool tournament_expects(const struct tournament *tournament, const struct player *player)
{
    return player_obstacle(tournament, player) == NULL;
}

const struct problem *tournament_refuses(const struct tournament *tournament,
                                         const struct account *account)
{
    const struct tournament_record *record = &tournament->record;
    const struct entry *entry = account_entry_in(account, record->id);

    if (record->state == TOURNAMENT_ENDED)
        return &problem_tournament_ended;
    if (account->bot != record->bots)
        return record->bots ? &problem_bots_only : &problem_people_only;
    const struct problem *problem = player_obstacle(tournament, account->player);
    if (problem != NULL)
        return problem;
    if (entry != NULL && entry->record.removed)
        return &problem_removed;
    if (entry != NULL && entry_has_joined(entry))
        return NULL;
    if (record->pairing == PAIRING_KNOCKOUT && record->state != TOURNAMENT_OPEN)
        return &problem_bracket_drawn;
    if (is_cup(record) && tournament->size + tournament->host.queue.steps >=
                              (record->owner != 0 ? FRIENDS_MAX : CUP_ENTRANTS_MAX))
        return &problem_cup_full;
    return record->locked && !tournament_has_admitted(tournament, account->player->record.id)
               ? &problem_locked
               : NULL;
}

struct tournament *tournament_or_late_try(struct tournament *tournament,
                                          const struct player *player)
{
    const struct entrant *entrant =
        player != NULL ? player->accounts[tournament->record.bots].entrant : NULL;
    const struct entry *entry;

    if (entrant != NULL && tournament->record.state == TOURNAMENT_ENDED)
        LIST_FOREACH (entry, &entrant->current, in_current)
            if (entry->tournament->record.late && !entry->record.removed &&
                (entry_games_done(entry) < entry->tournament->record.games ||
                 entry_can_retry(entry)) &&
                tournaments_share_column(entry->tournament, tournament))
                return entry->tournament;
    return tournament;
}
