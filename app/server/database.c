/* SQLite, with a write-ahead log that is flushed to the disk at each commit. */
#include "database.h"

#include "cli.h"

#include <core/platform.h>
#include <core/save.h>

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum { VERSION = 1, APPLICATION_ID = 0x444a4c47 /* "DJLG" */ };
enum { DAY = 24 * 3600, DAYS_KEPT_UNSTARTED = 1, DAYS_KEPT = 90 };

static const char schema[] =
    "BEGIN;"
    "CREATE TABLE games (id TEXT PRIMARY KEY, save TEXT, expires INTEGER,"
    " token0 TEXT, key0 TEXT, token1 TEXT, key1 TEXT,"
    " version INTEGER, draws INTEGER, seconds INTEGER, increment INTEGER, deadline INTEGER,"
    " wins0 INTEGER, time0 INTEGER, rematch0 INTEGER,"
    " wins1 INTEGER, time1 INTEGER, rematch1 INTEGER) WITHOUT ROWID;"
    "CREATE INDEX by_expiry ON games (expires);"
    "CREATE INDEX by_deadline ON games (deadline) WHERE deadline > 0;"
    "CREATE TABLE uptime (milliseconds INTEGER);"
    "INSERT INTO uptime VALUES (1);"
    "PRAGMA application_id = %d; PRAGMA user_version = %d;"
    "COMMIT";

/* The columns of `games`, from 0. */
enum { ID, SAVE, EXPIRES, FIRST_SECRET, FIRST_NUMBER = FIRST_SECRET + 4, NUMBERS = 11 };

enum { LOAD, STORE, NEXT_DUE, ANY_RUNNING, ANY_EXPIRED, EXPIRE, SET_UPTIME, SIZE, STATEMENTS };

static const char *const sql[STATEMENTS] = {
    [LOAD] = "SELECT * FROM games WHERE id = ?",
    [STORE] = "REPLACE INTO games VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
    [NEXT_DUE] = "SELECT id FROM games WHERE deadline > 0 AND deadline <= ?"
                 " ORDER BY deadline LIMIT 1 OFFSET ?",
    [ANY_RUNNING] = "SELECT 1 FROM games WHERE deadline > 0 LIMIT 1",
    [ANY_EXPIRED] = "SELECT 1 FROM games WHERE expires <= ? LIMIT 1",
    [EXPIRE] = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE expires <= ? LIMIT 50)",
    [SET_UPTIME] = "UPDATE uptime SET milliseconds = ?",
    [SIZE] = "SELECT (page_count - freelist_count) * page_size"
             " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"};

static sqlite3 *database;
static sqlite3_stmt *statements[STATEMENTS];
static int folder_lock = -1;
static int64_t stored_uptime;
static int64_t clock_offset;
static bool is_changing;
static dji_refusal failure; /* of the changes in hand, or "" */

int64_t database_now(void)
{
    return dji_clock() / 1000 + clock_offset;
}

static void return_to_stored_uptime(void)
{
    clock_offset = stored_uptime - dji_clock() / 1000;
}

/* Gives the first value of the first row, or 0. */
static int64_t number_from(sqlite3_stmt *query)
{
    const int64_t number = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_reset(query);
    return number;
}

static sqlite3_stmt *with_number(int statement, int64_t number)
{
    sqlite3_bind_int64(statements[statement], 1, number);
    return statements[statement];
}

/* --- Changes --- */

static void check(int code)
{
    if (code != SQLITE_OK && code != SQLITE_DONE && !failure.text[0])
        dji_refuse(&failure, "%s", sqlite3_errstr(code));
}

static void begin(void)
{
    if (!is_changing)
        check(sqlite3_exec(database, "BEGIN IMMEDIATE", NULL, NULL, NULL));
    is_changing = true;
}

/* After a failure SQLite may have left the transaction, and would store the rest by itself. */
static void change(sqlite3_stmt *statement)
{
    begin();
    if (!failure.text[0])
        check(sqlite3_step(statement));
    sqlite3_reset(statement);
}

bool database_commit(dji_refusal *why)
{
    static bool was_stored = true;
    if (!is_changing)
        return true;
    const int64_t now = database_now();
    change(with_number(SET_UPTIME, now));
    if (!failure.text[0])
        check(sqlite3_exec(database, "COMMIT", NULL, NULL, NULL));
    const bool is_stored = !failure.text[0];
    if (is_stored) {
        stored_uptime = now;
    } else {
        sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
        return_to_stored_uptime();
        if (was_stored)
            cli_error("games cannot be stored: %s", failure.text);
    }
    *why = failure;
    failure.text[0] = '\0';
    is_changing = false;
    return was_stored = is_stored;
}

void database_tick(void)
{
    if (number_from(with_number(ANY_EXPIRED, time(NULL))))
        change(with_number(EXPIRE, time(NULL)));
    if (database_now() - stored_uptime >= 1000 && number_from(statements[ANY_RUNNING]))
        begin();
}

/* --- Games --- */

static int64_t *number_at(live_game *game, int index)
{
    live_seat *const seats = game->seats;
    int64_t *const numbers[NUMBERS] = {
        &game->version,  &game->draws,        &game->seconds,         &game->increment,
        &game->deadline, &seats[0].wins,      &seats[0].time_left,    &seats[0].wants_rematch,
        &seats[1].wins,  &seats[1].time_left, &seats[1].wants_rematch};
    return numbers[index];
}

void database_save(live_game *game)
{
    sqlite3_stmt *const row = statements[STORE];
    const bool is_started = game->record->length > 0 || game->record->id.number > 1;
    const int days = is_started ? DAYS_KEPT : DAYS_KEPT_UNSTARTED;
    dji_text save = {0};
    dji_save_write(game->record, &save);
    check(save.failed ? SQLITE_NOMEM : SQLITE_OK);
    game->version++;
    /* Parameters count from 1. */
    sqlite3_bind_text(row, 1 + ID, game->id, -1, SQLITE_STATIC);
    sqlite3_bind_text(row, 1 + SAVE, dji_string_of(&save), -1, SQLITE_STATIC);
    sqlite3_bind_int64(row, 1 + EXPIRES, time(NULL) + days * DAY);
    for (int i = 0; i < 2; i++) {
        sqlite3_bind_text(row, 1 + FIRST_SECRET + 2 * i, game->seats[i].token, -1, SQLITE_STATIC);
        sqlite3_bind_text(row, 2 + FIRST_SECRET + 2 * i, game->seats[i].key, -1, SQLITE_STATIC);
    }
    for (int i = 0; i < NUMBERS; i++)
        sqlite3_bind_int64(row, 1 + FIRST_NUMBER + i, *number_at(game, i));
    change(row);
    sqlite3_clear_bindings(row); /* SQLite does not own those texts. */
    dji_text_free(&save);
}

static const char *text_at(sqlite3_stmt *row, int column)
{
    const char *const text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

lookup database_load(const char *id, live_game *game, dji_refusal *why)
{
    sqlite3_stmt *const row = statements[LOAD];
    *game = (live_game){0};
    sqlite3_bind_text(row, 1, id, -1, SQLITE_STATIC);
    const int code = sqlite3_step(row);
    if (code == SQLITE_ROW) {
        const char *const save = text_at(row, SAVE);
        game->record = dji_save_read(&dji_connect4_rules, save, strlen(save), why);
        snprintf(game->id, ID_SIZE, "%s", id);
        for (int i = 0; i < 2; i++) {
            snprintf(game->seats[i].token, TOKEN_SIZE, "%s", text_at(row, FIRST_SECRET + 2 * i));
            snprintf(game->seats[i].key, KEY_SIZE, "%s", text_at(row, FIRST_SECRET + 2 * i + 1));
        }
        for (int i = 0; i < NUMBERS; i++)
            *number_at(game, i) = sqlite3_column_int64(row, FIRST_NUMBER + i);
    } else if (code != SQLITE_DONE) {
        dji_refuse(why, "%s", sqlite3_errstr(code));
        if (is_changing)
            check(code);
    }
    sqlite3_reset(row);
    sqlite3_clear_bindings(row);
    if (code == SQLITE_DONE)
        return GAME_MISSING;
    return game->record ? GAME_FOUND : GAME_UNREADABLE;
}

bool database_next_due(int skipped, char id[ID_SIZE])
{
    sqlite3_stmt *const query = with_number(NEXT_DUE, database_now());
    sqlite3_bind_int(query, 2, skipped);
    const bool is_found = sqlite3_step(query) == SQLITE_ROW;
    if (is_found)
        snprintf(id, ID_SIZE, "%s", text_at(query, 0));
    sqlite3_reset(query);
    return is_found;
}

bool database_has_room(void)
{
    return number_from(statements[SIZE]) < (int64_t)MOST_DATABASE_MIB << 20;
}

/* --- Opening --- */

static int64_t ask(const char *question)
{
    sqlite3_stmt *query = NULL;
    check(sqlite3_prepare_v2(database, question, -1, &query, NULL));
    const int64_t number = query ? number_from(query) : 0;
    sqlite3_finalize(query);
    return number;
}

/* It writes nothing to a file that is not known to be ours. */
static bool set_up(const char *path)
{
    check(sqlite3_open(path, &database));
    const bool is_new = ask("SELECT count(*) FROM sqlite_master") == 0;
    const int64_t version = ask("PRAGMA user_version");
    if (failure.text[0])
        return false;
    if (version > VERSION)
        return dji_refuse(&failure, "it is of version %d, newer than this release", (int)version);
    if (!is_new && ask("PRAGMA application_id") != APPLICATION_ID)
        return dji_refuse(&failure, "it is another program's database");
    check(sqlite3_exec(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL", NULL, NULL,
                       NULL));
    if (is_new) {
        char *const commands = sqlite3_mprintf(schema, APPLICATION_ID, VERSION);
        check(sqlite3_exec(database, commands, NULL, NULL, NULL));
        sqlite3_free(commands);
    }
    for (int i = 0; i < STATEMENTS; i++)
        check(sqlite3_prepare_v2(database, sql[i], -1, &statements[i], NULL));
    stored_uptime = ask("SELECT milliseconds FROM uptime");
    return_to_stored_uptime();
    return !failure.text[0];
}

bool database_open(const char *folder)
{
    folder_lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder_lock < 0 || flock(folder_lock, LOCK_EX | LOCK_NB) != 0)
        return !cli_error("cannot keep games in %s: %s", folder,
                          errno == EWOULDBLOCK ? "another server is using it" : strerror(errno));
    dji_text path = {0};
    /* With "./" before it, no name is taken for a URI. */
    dji_print(&path, "%s%s/games.db", folder[0] == '/' ? "" : "./", folder);
    const bool is_open = !path.failed && set_up(dji_string_of(&path));
    if (!is_open)
        cli_error("cannot open %s/games.db: %s", folder, failure.text);
    dji_text_free(&path);
    return is_open;
}

void database_close(void)
{
    for (int i = 0; i < STATEMENTS; i++)
        sqlite3_finalize(statements[i]);
    sqlite3_close(database);
    close(folder_lock);
}
