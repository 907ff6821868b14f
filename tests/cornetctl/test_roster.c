/* Reading class lists, without a server. */
#include "unit.h"

#include "cornetctl/lists/lists.h"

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

static void assert_read(const char *file, size_t count, const char *said)
{
    struct roster roster = {0};
    struct fault fault = {0};

    assert_true(roster_parse(&roster, file, strlen(file), NULL, &fault));
    assert_int_equal(roster.count, count);
    assert_non_null(strstr(buf_string(&roster.summary), said));
    roster_free(&roster);
}

TEST(a_student_above_the_header_is_refused_and_a_title_is_reported)
{
    static const char cause[] = "line 1: this looks like a student, but is above the header";
    struct buf sorted = {0};

    assert_refused("ABEL;Al;al@e.org\nNom;Prénom;Email\nRAY;Bob;bob@e.org\n", cause);
    assert_refused("Ann Lee\nBob Ray\nNom\nCy Oh\n", cause);
    assert_refused("LEE;Ann\nNom;Prénom\n", cause);
    assert_refused("12;Ann Lee\n\nId;Nom\n13;Bob Ray\n", cause);
    for (int i = 0; i < 60; i++)
        buf_puts(&sorted, "Ann Lee\n");
    buf_puts(&sorted, "Nom\nCy Oh\n");
    assert_refused(buf_string(&sorted), "line 61: this header is below students");
    buf_free(&sorted);
    assert_read("Lycée Hugo\nNom\nCy Oh\n", 1, "line 1, which is not a student: Lycée Hugo");
    assert_read("Latin\n\nNom\nCy Oh\n", 1, "Skipped line 1");
    assert_read("T1\nT2\nT3\nT4\nT5\nT6\nT7\nNom\nCy Oh\n", 1,
                "T5\nOther lines skipped above the header: 2.");
    assert_read("a\nb\nXX-APO_VALEURS-XX\nNom\nCy Oh\n", 1, "Lines 1 to 3 are");
}

TEST(stray_quotes_join_no_rows)
{
    static const char cause[] = "line 2: a double quote opened here is only closed on line";

    assert_refused("Nom;Prénom\nLEE;\"Ann\nRAY;Bob\nOH;Cy\"\nFOX;Di\n", cause);
    assert_refused("Nom;Prénom\nLEE;\"Ann\nRAY;Bob\"\n", cause);
    assert_refused("Nom;Prénom;Note\nLEE;Ann;\"a\nRAY;Bob;b\"\n", cause);
    assert_refused("Di Fox\n\"Ann Lee\nBob Ray\nCy Oh\"\n", cause);
    assert_one_name("Nom;Prénom\nLEE;\"Ann\nMary\"\n", "LEE Ann Mary");
    assert_one_name("Nom,Prénom,Adresse\nLEE,Ann,\"1, rue Haute\nBât. A, 2e\nLyon\"\n", "LEE Ann");
}

TEST(a_second_header_or_a_remark_is_no_student)
{
    assert_refused("Nom;Prénom\nLEE;Ann\n\nGroupe 2\nPrénom;Nom\nBob;RAY\n",
                   "line 5: this header has other columns than the one on line 1");
    assert_refused("Élève;Classe\nAnn Lee;A\nClasse;Élève\nB;Bob Ray\n", "line 3: this header");
    assert_refused("Nom;Prénom\nLEE;Ann\nId;Nom;Prénom\n1;RAY;Bob\n", "line 1: this header");
    assert_read("Nom;Prénom\nLEE;Ann\nNOM;First name\nRAY;Bob\n", 2, "Skipped line 3");
    assert_read("Ann Lee\nProfesseur principal : M. Durand\nBob Ray\n", 2, "Skipped line 2");
    assert_one_name("Nom;Prénom\nProfesseur;Mme Roy\nPAGE;Ann\nSalle 12\n24 élèves\n", "PAGE Ann");
    assert_one_name("Nom;Prénom;Rôle\nLEE;Mel;Étudiant\n", "LEE Mel");
    assert_one_name("Ann Lee (option : latin)\n", "Ann Lee (option : latin)");
    assert_one_name("Nom;Prénom\nLEE;Ann : déléguée\n", "LEE Ann : déléguée");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_name_comes_first_and_a_whole_name_is_not_split),
        cmocka_unit_test(a_fault_names_its_line_past_empty_and_folded_rows),
        cmocka_unit_test(a_student_above_the_header_is_refused_and_a_title_is_reported),
        cmocka_unit_test(stray_quotes_join_no_rows),
        cmocka_unit_test(a_second_header_or_a_remark_is_no_student),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
