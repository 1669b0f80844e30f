/* SQLite, with a write-ahead log that is flushed to the disk at each commit. */
#include "routes.h"

#include "cli.h"

#include <core/platform.h>

#include <errno.h>
#include <limits.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>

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
    "INSERT INTO uptime VALUES (1);";

/* The columns of `games`, from 0. */
enum { ID, SAVE, EXPIRES, FIRST_SECRET, FIRST_NUMBER = FIRST_SECRET + 4, NUMBERS = 11 };

static sqlite3 *database;
static sqlite3_stmt *loading; /* these two run at each move, so they are prepared once */
static sqlite3_stmt *storing;
static long long stored_uptime;
static int64_t clock_offset;

/* The first since the last commit. Nothing more is run after one, as SQLite may have left the
 * transaction, and would store the rest by itself. */
static int failure;

static int keep_value(void *kept, int count, char **values, char **names)
{
    (void)count, (void)names;
    *(dji_phrase *)kept = dji_phrase_of("%s", values[0]);
    return 0;
}

/* Runs some SQL, into which only numbers are formatted. Gives the value that it selects, or "". */
__attribute__((format(printf, 1, 2))) static dji_phrase run(const char *format, ...)
{
    char sql[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sql, sizeof sql, format, arguments);
    va_end(arguments);
    dji_phrase value = {""};
    if (!failure)
        failure = sqlite3_exec(database, sql, keep_value, &value, NULL);
    return value;
}

static long long number_from(const char *query)
{
    return strtoll(run("%s", query).text, NULL, 10);
}

int64_t database_now(void)
{
    return dji_clock() / 1000 + clock_offset;
}

/* --- Changes --- */

static void begin(void)
{
    if (sqlite3_get_autocommit(database))
        run("BEGIN IMMEDIATE");
}

const char *database_commit(void)
{
    static const char *last_cause;
    if (!failure && sqlite3_get_autocommit(database))
        return NULL;
    const long long now = database_now();
    run("UPDATE uptime SET milliseconds = %lld; COMMIT", now);
    const char *const cause = failure ? sqlite3_errstr(failure) : NULL;
    if (cause) {
        sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
        clock_offset = stored_uptime - dji_clock() / 1000;
    } else {
        stored_uptime = now;
    }
    if (cause && !last_cause)
        cli_error("games cannot be stored: %s", cause);
    failure = SQLITE_OK;
    return last_cause = cause;
}

void database_tick(void)
{
    const dji_phrase expired =
        dji_phrase_of("SELECT id FROM games WHERE expires <= %jd LIMIT 50", (intmax_t)time(NULL));
    if (run("%s", expired.text).text[0]) {
        begin();
        run("DELETE FROM games WHERE id IN (%s)", expired.text);
    }
    if (database_now() - stored_uptime >= 1000 &&
        number_from("SELECT 1 FROM games WHERE deadline > 0 LIMIT 1"))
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
    const bool is_started = game->record->length > 0 || game->record->id.number > 1;
    const int days = is_started ? DAYS_KEPT : DAYS_KEPT_UNSTARTED;
    dji_text save = {0};
    dji_save_write(game->record, &save);
    game->version++;
    /* Parameters count from 1. Each is bound afresh, so SQLite need not copy the texts. */
    sqlite3_bind_text(storing, 1 + ID, game->id, -1, SQLITE_STATIC);
    sqlite3_bind_text(storing, 1 + SAVE, dji_string_of(&save), -1, SQLITE_STATIC);
    sqlite3_bind_int64(storing, 1 + EXPIRES, time(NULL) + days * DAY);
    for (int i = 0; i < 4; i++)
        sqlite3_bind_text(storing, 1 + FIRST_SECRET + i, game->seats[i / 2].secrets[i % 2], -1,
                          SQLITE_STATIC);
    for (int i = 0; i < NUMBERS; i++)
        sqlite3_bind_int64(storing, 1 + FIRST_NUMBER + i, *number_at(game, i));
    begin();
    if (save.failed)
        failure = SQLITE_NOMEM;
    if (!failure) {
        sqlite3_step(storing);
        failure = sqlite3_reset(storing);
    }
    dji_text_free(&save);
}

static const char *text_at(int column)
{
    const char *const text = (const char *)sqlite3_column_text(loading, column);
    return text ? text : "";
}

live_game *database_load(const char *id, dji_refusal *why)
{
    static live_game game;
    dji_record_free(game.record);
    game.record = NULL;
    why->text[0] = '\0';
    sqlite3_bind_text(loading, 1, id, -1, SQLITE_STATIC);
    const bool was_changing = !sqlite3_get_autocommit(database);
    if (sqlite3_step(loading) == SQLITE_ROW) {
        game.record = dji_save_read(&dji_connect4_rules, text_at(SAVE), strlen(text_at(SAVE)), why);
        snprintf(game.id, ID_SIZE, "%s", id);
        for (int i = 0; i < 4; i++)
            snprintf(game.seats[i / 2].secrets[i % 2], SECRET_SIZE, "%s",
                     text_at(FIRST_SECRET + i));
        for (int i = 0; i < NUMBERS; i++)
            *number_at(&game, i) = sqlite3_column_int64(loading, FIRST_NUMBER + i);
    }
    const int code = sqlite3_reset(loading);
    if (code != SQLITE_OK) {
        dji_refuse(why, "%s", sqlite3_errstr(code));
        failure = was_changing ? code : failure;
    }
    return game.record ? &game : NULL;
}

dji_phrase database_next_due(int skipped)
{
    return run("SELECT id FROM games WHERE deadline > 0 AND deadline <= %jd"
               " ORDER BY deadline LIMIT 1 OFFSET %d",
               (intmax_t)database_now(), skipped);
}

int64_t database_size(void)
{
    return (number_from("PRAGMA page_count") - number_from("PRAGMA freelist_count")) *
               number_from("PRAGMA page_size") >>
           20;
}

/* --- Opening --- */

/* Gives the reason if it fails. It writes nothing to a file that is not known to be ours. */
static dji_phrase set_up(const char *path)
{
    failure = sqlite3_open(path, &database);
    const bool is_new = number_from("SELECT count(*) FROM sqlite_master") == 0;
    const long long version = number_from("PRAGMA user_version");
    if (version > VERSION)
        return dji_phrase_of("it is of version %lld, newer than this release", version);
    if (!is_new && number_from("PRAGMA application_id") != APPLICATION_ID)
        return dji_phrase_of("it is another program's database");
    run("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    if (is_new)
        run("%s PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT", schema,
            APPLICATION_ID, VERSION);
    stored_uptime = number_from("SELECT milliseconds FROM uptime");
    clock_offset = stored_uptime - dji_clock() / 1000;
    if (!failure)
        failure =
            sqlite3_prepare_v2(database, "SELECT * FROM games WHERE id = ?", -1, &loading, NULL);
    if (!failure)
        failure = sqlite3_prepare_v2(
            database, "REPLACE INTO games VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)", -1,
            &storing, NULL);
    return dji_phrase_of("%s", failure ? sqlite3_errstr(failure) : "");
}

void database_open(const char *folder)
{
    const int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) != 0)
        cli_fatal("cannot keep games in %s: %s", folder,
                  errno == EWOULDBLOCK ? "another server is using it" : strerror(errno));
    /* With "./" before it, no name is taken for a URI. */
    char path[PATH_MAX + sizeof ".//games.db"];
    snprintf(path, sizeof path, "%s%s/games.db", folder[0] == '/' ? "" : "./", folder);
    const dji_phrase cause = set_up(path);
    if (cause.text[0]) {
        database_close();
        cli_fatal("cannot open %s/games.db: %s", folder, cause.text);
    }
}

void database_close(void)
{
    sqlite3_finalize(loading);
    sqlite3_finalize(storing);
    sqlite3_close(database);
}
