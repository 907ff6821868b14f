/* Everything that a request can get wrong, with the error code that programs see. Several problems
 * may share a code: each has its own explanation in render/. */
#pragma once

#define GENERAL_PROBLEMS(X)                                                                        \
    X(UNKNOWN_COMMAND, "unknown_command")                                                          \
    X(BARE_CODE, "unknown_command")                                                                \
    X(BARE_DICE, "unknown_command")                                                                \
    X(USAGE, "bad_argument")                                                                       \
    X(UNKNOWN_OPTION, "bad_argument")                                                              \
    X(REPEATED_OPTION, "bad_argument")                                                             \
    X(OPEN_QUOTE, "bad_argument")                                                                  \
    X(TOO_MANY_WORDS, "bad_argument")                                                              \
    X(BAD_DEAL, "bad_argument")                                                                    \
    X(UNKNOWN_RULES, "unknown_rules")                                                              \
    X(NO_FINISHED_GAME, "not_found")                                                               \
    X(NO_SUCH_GAME, "not_found")                                                                   \
    X(NO_SUCH_PLAYER, "not_found")                                                                 \
    X(NOT_CONNECTED, "not_found")                                                                  \
    X(LINE_TOO_LONG, "line_too_long")                                                              \
    X(BAD_ENCODING, "bad_encoding")                                                                \
    X(WRONG_PORT, "unknown_command")                                                               \
    X(NO_SUCH_PAGE, "not_found")                                                                   \
    X(SESSION_GONE, "not_found")                                                                   \
    X(FOREIGN_REQUEST, "not_allowed")                                                              \
    X(OUT_OF_SEQUENCE, "bad_argument")                                                             \
    X(NO_GAME, "no_game")                                                                          \
    X(OTHER_GAME, "no_game")                                                                       \
    X(GAME_IN_PROGRESS, "game_in_progress")                                                        \
    X(BAD_GUESS, "bad_guess")                                                                      \
    X(BAD_DICE, "bad_dice")                                                                        \
    X(BAD_KEEP, "bad_dice")                                                                        \
    X(BAD_HAND, "bad_dice")                                                                        \
    X(TOO_MANY_DICE, "bad_dice")                                                                   \
    X(NO_REROLL, "no_reroll")                                                                      \
    X(BAD_BOX, "bad_box")                                                                          \
    X(BOX_FILLED, "box_filled")                                                                    \
    X(JOKER_FORCED, "joker_forced")                                                                \
    X(BAD_NAME, "bad_name")                                                                        \
    X(NAME_IS_CODE, "bad_name")                                                                    \
    X(NAME_TAKEN, "name_taken")                                                                    \
    X(ALREADY_NAMED, "not_allowed")                                                                \
    X(BAD_CODE, "bad_code")                                                                        \
    X(LAST_BAD_CODE, "bad_code")                                                                   \
    X(SIGNUP_CLOSED, "signup_closed")                                                              \
    X(BANNED, "banned")                                                                            \
    X(TOO_MANY_NAMES, "busy")                                                                      \
    X(SERVER_FULL, "busy")                                                                         \
    X(ADDRESS_FULL, "busy")                                                                        \
    X(ADMINS_FULL, "busy")                                                                         \
    X(QUEUE_FULL, "busy")                                                                          \
    X(BACKUP_BUSY, "busy")                                                                         \
    X(NEEDS_CORNETCTL, "bad_argument")                                                             \
    X(NOT_SCRUBBED, "storage")                                                                     \
    X(STORAGE, "storage")

/* Those of tournaments and classes. */
#define SCHOOL_PROBLEMS(X)                                                                         \
    X(NEED_NAME, "need_name")                                                                      \
    X(NO_SUCH_TOURNAMENT, "not_found")                                                             \
    X(NO_SUCH_CLASS, "not_found")                                                                  \
    X(NOT_SEATED, "not_found")                                                                     \
    X(NOT_AN_ENTRANT, "not_found")                                                                 \
    X(NOT_STARTED, "not_running")                                                                  \
    X(PAUSED, "not_running")                                                                       \
    X(TIME_UP, "not_running")                                                                      \
    X(TOURNAMENT_ENDED, "not_running")                                                             \
    X(ALREADY_STARTED, "not_allowed")                                                              \
    X(NO_TIME_LIMIT, "not_allowed")                                                                \
    X(WRONG_GAME, "not_allowed")                                                                   \
    X(SEATED_ELSEWHERE, "not_allowed")                                                             \
    X(BOTS_ONLY, "not_allowed")                                                                    \
    X(PEOPLE_ONLY, "not_allowed")                                                                  \
    X(CLASS_ONLY, "not_allowed")                                                                   \
    X(LOCKED, "not_allowed")                                                                       \
    X(REMOVED, "not_allowed")                                                                      \
    X(GAME_ASIDE, "game_in_progress")                                                              \
    X(NO_GAME_LEFT, "not_running")                                                                 \
    X(COACH_CLOSED, "coach_closed")                                                                \
    X(BAD_GAME_COUNT, "bad_argument")                                                              \
    X(BAD_MINUTES, "bad_argument")                                                                 \
    X(LONG_TITLE, "bad_argument")                                                                  \
    X(ENDLESS_RULES, "bad_argument")                                                               \
    X(NO_SKILL, "bad_argument")                                                                    \
    X(BAD_CLASS_NAME, "bad_argument")                                                              \
    X(NOT_IN_CLASS, "not_found")                                                                   \
    X(CLASS_FULL, "bad_argument")                                                                  \
    X(CHANGING, "busy")

#define PROBLEMS(X) GENERAL_PROBLEMS(X) SCHOOL_PROBLEMS(X)

/* For a switch that leaves one of the two lists to another. */
#define PROBLEM_CASE(name, code) case PROBLEM_##name:

enum problem {
    PROBLEM_NONE,
#define PROBLEM_CONSTANT(name, code) PROBLEM_##name,
    PROBLEMS(PROBLEM_CONSTANT)
#undef PROBLEM_CONSTANT
};
