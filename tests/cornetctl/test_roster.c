/* Reading class lists, without a server. */
#include "unit.h"

#include "cornetctl/lists/roster.h"

static void assert_one_name(const char *file, const char *name)
{
    struct roster roster = {0};
    struct fault fault = {0};

    assert_true(roster_parse(&roster, file, strlen(file), NULL, &fault));
    assert_int_equal(roster.count, 1);
    assert_string_equal(roster.entries[0].real_name, name);
    roster_free(&roster);
}

static void assert_refused(const char *file, const char *cause)
{
    struct roster roster = {0};
    struct fault fault = {0};

    assert_false(roster_parse(&roster, file, strlen(file), NULL, &fault));
    assert_non_null(strstr(buf_string(&fault.message), cause));
    roster_free(&roster);
    buf_free(&fault.message);
}

TEST(the_last_name_comes_first_and_a_whole_name_is_not_split)
{
    assert_one_name("Prénom;NOM\r\n Éva ;DURAND\r\n", "DURAND Éva");
    assert_one_name("Nom\nDURAND, Éva", "DURAND, Éva");
    assert_one_name("Luc PETIT", "Luc PETIT");
    assert_one_name("Nom\tPr\xe9nom\nC\x8cUR\tNo\xe9\n", "CŒUR Noé");
}

TEST(a_fault_names_its_line_past_empty_and_folded_rows)
{
    assert_refused("Nom,Adresse\n\nA,\"1 rue\nHaute\"\n,Basse\n", "line 5: there is no name");
    assert_refused("Nom,Adresse\nA,\"1 rue\nB,\"2 rue\"\n", "line 2: a double quote");
    assert_refused("Seconde 4\n\nA\nB\n", "line 1: is this a title");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_name_comes_first_and_a_whole_name_is_not_split),
        cmocka_unit_test(a_fault_names_its_line_past_empty_and_folded_rows),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
