/* The stages of a sweep that write a table of names anew.
 *
 * Deleted rows are zeroed (secure_delete), but a page that was split or merged may keep an old copy
 * of a row in its unused space. So the rows are copied to a `fresh` table, which triggers keep up
 * to date meanwhile. It then takes the place of the `stale` one, whose pages are all freed. */
#pragma once

#include "store/sweep.h"

/* clang-format off */

/* `key` is the table's primary key. It must have no other index. */
#define REWRITE_STAGES(table, key) \
    {.script = REWRITE_UNFOLLOW "DROP TABLE IF EXISTS fresh; DROP TABLE IF EXISTS stale"}, \
    {.recipe = "SELECT 'CREATE TABLE fresh ' || substr(sql, instr(sql, '(')) FROM sqlite_master" \
               " WHERE name = '" table "'"}, \
    {.script = REWRITE_FOLLOW(table, key)}, \
    {.window = SWEEP_WINDOW(table, key), \
     .change = "INSERT OR IGNORE INTO fresh SELECT * FROM " table " WHERE " SWEEP_RANGE(key)}, \
    {.script = REWRITE_UNFOLLOW "ALTER TABLE " table " RENAME TO stale;" \
               "ALTER TABLE fresh RENAME TO " table}, \
    {SWEEP_DELETE("stale", key, "true")}, \
    {.script = "DROP TABLE stale"}

#define REWRITE_ADD(table, key) "INSERT INTO fresh SELECT * FROM " table " WHERE " key " = new." key ";"
#define REWRITE_DROP(key) "DELETE FROM fresh WHERE " key " = old." key ";"

#define REWRITE_FOLLOW(table, key) \
    "CREATE TEMP TRIGGER inserted AFTER INSERT ON " table \
    " BEGIN " REWRITE_ADD(table, key) " END;" \
    "CREATE TEMP TRIGGER updated AFTER UPDATE ON " table \
    " BEGIN " REWRITE_DROP(key) REWRITE_ADD(table, key) " END;" \
    "CREATE TEMP TRIGGER deleted AFTER DELETE ON " table \
    " BEGIN " REWRITE_DROP(key) " END"

#define REWRITE_UNFOLLOW \
    "DROP TRIGGER IF EXISTS inserted;" \
    "DROP TRIGGER IF EXISTS updated;" \
    "DROP TRIGGER IF EXISTS deleted;"

/* clang-format on */
