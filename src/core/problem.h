/* Everything that a request can get wrong, with the error code that programs see. Several problems
 * may share a code: each has its own explanation in render/problem.c. */
#pragma once

#define PROBLEMS(X)                                                                                \
    X(UNKNOWN_COMMAND, "unknown_command")                                                          \
    X(BARE_CODE, "unknown_command")                                                                \
    X(BARE_DICE, "unknown_command")                                                                \
    X(USAGE, "bad_argument")                                                                       \
    X(UNKNOWN_OPTION, "bad_argument")                                                              \
    X(OPEN_QUOTE, "bad_argument")                                                                  \
    X(TOO_MANY_WORDS, "bad_argument")                                                              \
    X(BAD_DEAL, "bad_argument")                                                                    \
    X(UNKNOWN_RULES, "unknown_rules")                                                              \
    X(NO_SUCH_GAME, "not_found")                                                                   \
    X(NO_SUCH_PLAYER, "not_found")                                                                 \
    X(NOT_CONNECTED, "not_found")                                                                  \
    X(LINE_TOO_LONG, "line_too_long")                                                              \
    X(BAD_ENCODING, "bad_encoding")                                                                \
    X(WRONG_PORT, "unknown_command")                                                               \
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
    X(QUEUE_FULL, "busy")                                                                          \
    X(BACKUP_BUSY, "busy")                                                                         \
    X(NEEDS_CORNETCTL, "bad_argument")                                                             \
    X(NOT_SCRUBBED, "storage")                                                                     \
    X(STORAGE, "storage")

enum problem {
    PROBLEM_NONE,
#define PROBLEM_CONSTANT(name, code) PROBLEM_##name,
    PROBLEMS(PROBLEM_CONSTANT)
#undef PROBLEM_CONSTANT
};
