/* Queries on students. */
#include "features/class/private.h"
#include "store/sql.h"

bool store_add_student(struct store *store, const char *class, const struct student_record *student)
{
    return SQL_RUN(store,
                   "INSERT INTO students (player, class, id, real_name, email, seen, grp)"
                   " VALUES (?, ?, ?, ?, ?, 0, ?)",
                   SQL_INT(student->player), SQL_TEXT(class), SQL_TEXT(student->id),
                   SQL_TEXT(student->real_name), SQL_TEXT(student->email),
                   SQL_TEXT(student->group));
}

bool store_edit_student(struct store *store, const struct student_record *student)
{
    return SQL_RUN(store,
                   "UPDATE students SET id = ?, real_name = ?, email = ?, grp = ? WHERE player = ?",
                   SQL_TEXT(student->id), SQL_TEXT(student->real_name), SQL_TEXT(student->email),
                   SQL_TEXT(student->group), SQL_INT(student->player));
}

bool store_mark_seen(struct store *store, uint32_t player)
{
    return SQL_RUN(store, "UPDATE students SET seen = 1 WHERE player = ?", SQL_INT(player));
}

bool store_move_student(struct store *store, uint32_t player, const char *group)
{
    return SQL_RUN(store, "UPDATE students SET grp = ? WHERE player = ?", SQL_TEXT(group),
                   SQL_INT(player));
}

bool store_time_student(struct store *store, uint32_t player, int extra_percent)
{
    return SQL_RUN(store, "UPDATE students SET extra_percent = ? WHERE player = ?",
                   SQL_INT(extra_percent), SQL_INT(player));
}

bool store_each_student(struct store *store,
                        bool (*visit)(void *, const char *class, const struct student_record *),
                        void *context)
{
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT player, class, id, real_name, email, seen, grp, extra_percent"
                  " FROM students ORDER BY player",
                  NULL);

    while (sql_next(store, rows)) {
        struct student_record student = {.player = (uint32_t)sqlite3_column_int64(rows, 0),
                                         .seen = sqlite3_column_int(rows, 5) != 0,
                                         .extra_percent = sqlite3_column_int(rows, 7)};
        if (!SQL_COPY(student.id, rows, 2) || !SQL_COPY(student.real_name, rows, 3) ||
            !SQL_COPY(student.email, rows, 4) || !SQL_COPY(student.group, rows, 6) ||
            student.extra_percent < 0 || student.extra_percent > EXTRA_PERCENT_MAX ||
            !visit(context, sql_text(rows, 1), &student))
            sql_damaged(store, "students", student.player);
    }
    return sql_done(store, rows);
}

const struct sweep_stage students_erasure[] = {
    {SWEEP_DELETE("students", "player", SQL_FORGOTTEN("player"))},
    REWRITE_STAGES("students", "player"),
    {NULL},
};
