/* Who is who, on small classes and lists drawn from few ids, emails and names, so that they clash.
 */
#include "chance.h"

#include "base/identify.h"

enum { SIZE = 4, ROUNDS = 5000 };

static const char *const values[CLUES][SIZE] = {
    [CLUE_ID] = {"1", "2", "3", "4"},
    [CLUE_EMAIL] = {"a@x", "b@x", "c@x", "d@x"},
    [CLUE_NAME] = {"Ann", "Bob", "Cy", "Di"},
};

static void draw(const char *clues[CLUES], unsigned id, unsigned email)
{
    clues[CLUE_ID] = chance_below(3) > 0 ? values[CLUE_ID][id % SIZE] : "";
    clues[CLUE_EMAIL] = chance_below(3) > 0 ? values[CLUE_EMAIL][email % SIZE] : "";
    clues[CLUE_NAME] = values[CLUE_NAME][chance_below(SIZE)];
}

static bool share(const struct listed *row, const struct known *student, enum clue clue)
{
    return *row->clues[clue] != '\0' && strcmp(row->clues[clue], student->clues[clue]) == 0;
}

static void assert_sound(const struct listed *row, int index, const struct known *students,
                         int count)
{
    for (int i = 0; i < count; i++) {
        const struct known *student = &students[i];
        assert_int_equal(student->row == index, row->student == i);
        if (row->student == i) {
            assert_true(share(row, student, CLUE_EMAIL) || share(row, student, CLUE_NAME));
            continue;
        }
        assert_false(share(row, student, CLUE_ID) || share(row, student, CLUE_EMAIL));
        if (row->student == NOBODY && student->row == NOBODY)
            assert_false(share(row, student, CLUE_NAME));
    }
}

TEST(a_list_without_doubt_gives_nobody_what_is_anothers)
{
    int accepted = 0;

    for (int round = 0; round < ROUNDS; round++) {
        struct listed rows[SIZE] = {0};
        struct known students[SIZE] = {0};
        int row_count = 1 + (int)chance_below(SIZE);
        int student_count = (int)chance_below(SIZE + 1);
        unsigned id_shift = chance_below(2);
        unsigned email_shift = chance_below(2);

        for (unsigned i = 0; i < SIZE; i++) {
            draw(students[i].clues, i, i);
            draw(rows[i].clues, i + id_shift, i + email_shift);
        }
        if (identify(rows, row_count, students, student_count, CLUE_ID) > 0)
            continue;
        accepted += student_count > 0;
        for (int i = 0; i < row_count; i++)
            assert_sound(&rows[i], i, students, student_count);
    }
    assert_true(accepted > ROUNDS / 10);
}

TEST(a_class_is_its_own_list_in_any_order)
{
    for (int round = 0; round < ROUNDS; round++) {
        struct listed rows[SIZE] = {0};
        struct known students[SIZE] = {0};
        unsigned shift = chance_below(SIZE);

        for (unsigned i = 0; i < SIZE; i++) {
            draw(students[i].clues, i, i);
            memcpy(rows[(i + shift) % SIZE].clues, students[i].clues, sizeof rows->clues);
        }
        assert_int_equal(identify(rows, SIZE, students, SIZE, CLUE_ID), 0);
        for (unsigned i = 0; i < SIZE; i++) {
            const struct listed *row = &rows[(i + shift) % SIZE];
            assert_true(row->student == (int)i || (row->by_order && row->student != NOBODY));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_without_doubt_gives_nobody_what_is_anothers),
        cmocka_unit_test(a_class_is_its_own_list_in_any_order),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
