/* Finding a command by a name that several rows share. */
#include "engine/engine.h"
#include "unit.h"

static int usable; /* the variant that has no obstacle */

static const struct problem *needs_variant(const struct client *client,
                                           const struct command *command)
{
    (void)client;
    return command->variant == usable ? NULL : &problem_usage;
}

TEST(a_shared_name_means_the_row_that_can_be_used)
{
    static const struct command rows[] = {
        {{"roll"}, NULL, FOR_ADMIN},
        {{"reroll", .synonyms = "roll"},
         NULL,
         FOR_PLAYERS,
         .obstacle = needs_variant,
         .variant = 1},
        {{"roll"}, NULL, FOR_PLAYERS, .obstacle = needs_variant, .variant = 2},
        {{NULL}},
    };
    struct server server = {.commands = commands_new()};
    struct client client = {.server = &server};

    commands_add(&server, SECTION_MOVES, rows);
    for (usable = 1; usable <= 2; usable++)
        assert_ptr_equal(command_find(&client, "roll"), &rows[usable]);
    usable = 0;
    assert_ptr_equal(command_find(&client, "roll"), &rows[1]);
    commands_free(server.commands);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shared_name_means_the_row_that_can_be_used),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
