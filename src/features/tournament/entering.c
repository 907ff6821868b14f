/* A player's commands on tournaments: join, leave and standings. */
#include "core/handlers.h"
#include "engine/job.h"
#include "features/play/step.h"
#include "features/tournament/standings.h"

struct seating {
    struct job job;
    struct tournament *tournament;
    struct entry_record record;
    struct match forfeit; /* its id is 0 if there is none */
};

static bool seating_write(struct store *store, struct job *job)
{
    const struct seating *seating = (struct seating *)job;

    return store_put_seat(store, &seating->record) &&
           (seating->forfeit.id == 0 || play_store_move(store, &seating->forfeit));
}

static void seating_done(struct server *server, struct job *job, struct client *client)
{
    const struct seating *seating = (struct seating *)job;
    struct tournament *tournament = seating->tournament;
    struct seat *seat = players_seat(
        &server->players, (struct owner){seating->record.player, tournament->record.bots});
    struct entry *entry = seat_entry_in(seat, tournament->record.id);

    if (entry == NULL)
        entry = tournament_enter(tournament, seat, &seating->record);
    entry->record.seated = seating->record.seated;
    entry_favor(entry);
    if (seating->forfeit.id != 0)
        play_forfeit(server, &seating->forfeit);
    standings_reply(client, tournament, entry->record.seated ? TOURNAMENT_JOINED : TOURNAMENT_LEFT);
}

static void seating_submit(struct client *client, struct tournament *tournament, bool seated,
                           const struct match *forfeit)
{
    static const struct job_type type = {.write = seating_write, .done = seating_done};
    struct seating *seating = job_new(&type, sizeof *seating);

    seating->tournament = tournament;
    seating->record = (struct entry_record){.player = client->seat->player->record.id,
                                            .joined_at = server_stamp(client->server),
                                            .seated = seated};
    strlcpy(seating->record.tournament, tournament->record.id, TOURNAMENT_ID_SIZE);
    if (forfeit != NULL)
        seating->forfeit = play_resigned(client->server, forfeit);
    job_submit(client->server, client, &seating->job);
}

static enum problem join_obstacle(const struct seat *seat, const struct tournament *tournament)
{
    const struct tournament_record *record = &tournament->record;
    const struct entry *entry = seat_entry_in(seat, record->id);
    const struct student *student = seat->player->student;

    if (record->state == TOURNAMENT_ENDED || tournament->halted)
        return PROBLEM_TOURNAMENT_ENDED;
    if (seat->bot != record->bots)
        return record->bots ? PROBLEM_BOTS_ONLY : PROBLEM_PEOPLE_ONLY;
    if (record->class[0] != '\0' &&
        (student == NULL || !text_same(student->class->name, record->class)))
        return PROBLEM_CLASS_ONLY;
    if (entry != NULL)
        return entry->record.removed ? PROBLEM_REMOVED : PROBLEM_NONE;
    return record->locked ? PROBLEM_LOCKED : PROBLEM_NONE;
}

void cmd_join(struct request *request)
{
    struct client *client = request->client;
    struct tournament *tournament = request_tournament(request, request->words.word[0]);
    const struct entry *current = seat_entry(client->seat);

    if (tournament == NULL)
        return;
    enum problem problem = join_obstacle(client->seat, tournament);
    if (problem != PROBLEM_NONE)
        FAIL(client, problem, .word = tournament->record.id);
    else if (current == NULL)
        seating_submit(client, tournament, true, NULL);
    else if (current->tournament == tournament)
        standings_reply(client, tournament, TOURNAMENT_JOINED);
    else
        FAIL(client, PROBLEM_SEATED_ELSEWHERE, .word = current->record.tournament);
}

void cmd_leave(struct request *request)
{
    const struct entry *entry = seat_entry(request->client->seat);

    if (entry == NULL)
        FAIL(request->client, PROBLEM_NOT_SEATED);
    else
        seating_submit(request->client, entry->tournament, false, entry_match(entry));
}

void cmd_standings(struct request *request)
{
    const struct seat *seat = request->client->seat;
    const struct entry *entry =
        seat_entry(seat) != NULL ? seat_entry(seat) : SLIST_FIRST(&seat->entries);
    const struct tournament *tournament = entry != NULL ? entry->tournament : NULL;

    if (request->words.count > 0)
        tournament = request_tournament(request, request->words.word[0]);
    else if (tournament == NULL)
        FAIL(request->client, PROBLEM_NOT_SEATED);
    if (tournament != NULL)
        standings_reply(request->client, tournament, TOURNAMENT_SHOWN);
}
