/* Writes a game as a line of JSON, and reads it back. */
#include "runner.h"

#include "cli.h"

#include <core/echo.h>
#include <core/json.h>
#include <core/span.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum { VERSION = 2, LINE_LIMIT = 1 << 14, SECOND = 1000000 };

static const char line_start[] = "{\"log\":";

static bool fail(match_log *log, dji_phrase reason)
{
    cli_error("%s: %s", log->options->log_path, reason.text);
    log->failed = true;
    return false;
}

static bool fail_to(match_log *log, const char *verb)
{
    return fail(log, dji_phrase_of("cannot %s the log: %s", verb, strerror(errno)));
}

/* What must be the same in each game. The seed is text, for it may be too large for a number. */
static void write_conditions(const trial_options *options, dji_text *out)
{
    dji_json_int(out, "columns", options->shared.columns);
    dji_json_int(out, "rows", options->shared.rows);
    dji_json_string(out, "seed", dji_phrase_of("%" PRIu64, options->trial.seed).text);
    dji_json_int(out, "movetime", options->bots.movetime);
    dji_json_bool(out, "own_openings", options->input.path != NULL);
}

static void write_solver(const trial_options *options, dji_text *out)
{
    if (!depends_on_solver(options, 0) && !depends_on_solver(options, 1))
        return;
    dji_json_string(out, "release", dj_version());
    dji_json_int(out, "memory", options->shared.memory);
    dji_json_string(out, "book", options->shared.book_path);
}

bool match_log_append(match_log *log, const dji_task *game)
{
    if (!log->options)
        return true;
    if (log->torn_at >= 0 && ftruncate(log->fd, (off_t)log->torn_at) != 0)
        return fail_to(log, "mend");
    dji_text line = {0};
    dji_append(&line, "\n", log->lacks_line_end);
    log->torn_at = -1;
    log->lacks_line_end = log->is_new = false;
    dji_json_object(&line, NULL);
    dji_json_int(&line, "log", VERSION);
    dji_task_write(log->trial, game, &line);
    write_conditions(log->options, &line);
    write_solver(log->options, &line);
    if (log->since)
        dji_json_int(&line, "since", log->since);
    if (log->vouched)
        dji_json_int(&line, "vouched", log->vouched);
    dji_json_end_object(&line);
    errno = ENOMEM;
    const bool is_written =
        (!line.failed && dprintf(log->fd, "%s\n", line.bytes) > 0) || fail_to(log, "write");
    dji_text_free(&line);
    return is_written;
}

/* What the next game of the log must have, as an object; or NULL for want of memory. */
static json_t *expected_members(const match_log *log, bool with_solver)
{
    dji_text text = {0};
    dji_json_object(&text, NULL);
    dji_json_int(&text, "id", log->count + 1);
    for (int side = 0; side < 2; side++)
        dji_json_string(&text, side == 0 ? "x" : "o",
                        dji_trial_name(log->trial, (log->count + side) % 2).text);
    write_conditions(log->options, &text);
    if (with_solver)
        write_solver(log->options, &text);
    dji_json_end_object(&text);
    json_t *const object = json_loads(dji_string_of(&text), 0, NULL);
    dji_text_free(&text);
    return object;
}

static bool check_conditions(const match_log *log, const json_t *logged, dji_refusal *why)
{
    if (!logged)
        return dji_refuse(why, "it is not JSON, so not a game of a match");
    const json_int_t version = json_integer_value(json_object_get(logged, "log"));
    if (version < 1 || version > VERSION)
        return dji_refuse(why, version > VERSION ? "it is from a newer release"
                                                 : "it is not a game of a match");
    json_t *const expected = expected_members(log, version > 1 && !log->options->same_players);
    const char *key = NULL;
    json_t *value = NULL;
    bool agrees = expected || dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
    json_object_foreach(expected, key, value)
    {
        if (agrees && !json_equal(value, json_object_get(logged, key)))
            agrees = dji_refuse(why, "its \"%s\" is not that of this match", key);
    }
    json_decref(expected);
    return agrees;
}

static bool is_sound(dji_accuracy turns)
{
    return turns.kept >= 0 && turns.kept <= turns.decisive && turns.decisive <= DJ_MAX_CELLS;
}

static void read_accuracy(json_t *accuracy, dji_task *game)
{
    dji_accuracy turns[2];
    game->has_accuracy = json_unpack(accuracy, "{s{si si} s{si si}}", "X", "decisive",
                                     &turns[0].decisive, "kept", &turns[0].kept, "O", "decisive",
                                     &turns[1].decisive, "kept", &turns[1].kept) == 0 &&
                         is_sound(turns[0]) && is_sound(turns[1]);
    if (game->has_accuracy)
        memcpy(game->accuracy, turns, sizeof turns);
}

/* Makes room for a game, or gives NULL. */
static dji_task *add_game(match_log *log)
{
    const size_t count = (size_t)log->count;
    const bool is_full = (count & (count - 1)) == 0; /* room doubles */
    dji_task *const games =
        is_full ? realloc(log->games, (2 * count + 1) * sizeof *games) : log->games;
    if (!games)
        return NULL;
    log->games = games;
    games[count] = (dji_task){.number = log->count};
    const shared_options *const shared = &log->options->shared;
    if (dj_board_new(shared->columns, shared->rows, &games[count].board) != DJ_OK)
        return NULL;
    return &games[log->count++];
}

static bool read_game(match_log *log, json_t *logged, dji_refusal *why)
{
    dji_task *const game = add_game(log);
    if (!game)
        return dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
    const char *moves = NULL;
    const char *forfeit = "";
    json_int_t since = 0;
    if (json_unpack(logged, "{ss si s?s s?I s?i}", "moves", &moves, "opening",
                    &game->opening_length, "forfeit", &forfeit, "since", &since, "vouched",
                    &log->vouched) != 0 ||
        dj_board_set_moves(game->board, moves, NULL) != DJ_OK ||
        (dj_board_result(game->board) == DJ_PLAYING) != (*forfeit != '\0') || log->vouched < 0 ||
        log->vouched > log->count || game->opening_length < 0 ||
        game->opening_length > dj_board_move_count(game->board) - (*forfeit == '\0'))
        return dji_refuse(why, "its game is damaged");
    dji_echo_into(game->forfeit.text, sizeof game->forfeit.text, forfeit, strlen(forfeit));
    read_accuracy(json_object_get(logged, "accuracy"), game);
    log->since = since;
    return true;
}

static bool is_start_of_game(const text_line *line)
{
    const size_t length = line->length < strlen(line_start) ? line->length : strlen(line_start);
    return memcmp(line->text, line_start, length) == 0;
}

static bool read_games(match_log *log, line_reader *reader)
{
    text_line line;
    for (line_status status; (status = line_reader_next(reader, &line)) != LINE_END;) {
        if (status == LINE_FAILED)
            return fail_to(log, "read");
        if (line_reader_is_utf16(reader))
            return fail(log, dji_phrase_of("cannot add to a file in UTF-16; save it as UTF-8"));
        if (status == LINE_OK && line.text[strspn(line.text, DJI_BLANKS)] == '\0')
            continue;
        json_t *const logged = json_loadb(line.text, line.length, 0, NULL);
        if (!logged && status != LINE_TOO_LONG && !line.ended && is_start_of_game(&line)) {
            log->torn_at = (int64_t)(line_reader_offset(reader) - line.length);
            return true;
        }
        log->lacks_line_end = !line.ended;
        dji_refusal why;
        const bool is_read = check_conditions(log, logged, &why) && read_game(log, logged, &why);
        json_decref(logged);
        if (!is_read)
            return fail(log,
                        dji_phrase_of("cannot resume from line %" PRIu64 ": %s; name another log",
                                      line.number, why.text));
    }
    return true;
}

/* Levels alone need no date, so their log is the same whenever it is made. One of version 1 has
 * none, and the time of its last game stands in. */
static void date_players(match_log *log, const struct stat *file)
{
    const trial_options *const options = log->options;
    const bool has_bot = options->trial.players[0].who == DJI_WHO_OUTSIDE ||
                         options->trial.players[1].who == DJI_WHO_OUTSIDE;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (options->same_players)
        log->vouched = log->count;
    if (has_bot && (options->same_players || log->count == 0)) {
        log->since = (int64_t)now.tv_sec * SECOND + now.tv_nsec / 1000;
    } else if (has_bot && log->since == 0) {
        const int64_t written = ((int64_t)file->st_mtime + 1) * SECOND;
        log->since = changed_at(file) < written ? changed_at(file) : written;
    }
}

bool match_log_open(match_log *log, const trial_options *options, dji_trial *trial)
{
    if (!options->log_path)
        return true;
    *log = (match_log){.options = options, .trial = trial, .torn_at = -1};
    struct stat file = {0};
    const bool is_absent = lstat(options->log_path, &file) != 0;
    const bool is_file = stat(options->log_path, &file) != 0 || S_ISREG(file.st_mode);
    log->fd = open(options->log_path,
                   (is_file ? O_RDWR | O_CREAT : O_WRONLY) | O_APPEND | O_CLOEXEC | O_NOCTTY, 0666);
    if (log->fd < 0)
        return fail_to(log, "open");
    if (is_file && flock(log->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return fail(log, dji_phrase_of("another match is writing this log"));
    line_reader *const reader = is_file ? line_reader_from_fd(log->fd, LINE_LIMIT) : NULL;
    const bool is_read = !is_file || (reader ? read_games(log, reader) : fail_to(log, "read"));
    line_reader_free(reader);
    log->is_new = is_absent && is_read && log->count == 0;
    date_players(log, &file);
    return is_read;
}

bool match_log_recall(match_log *log, dji_task *game)
{
    return game->number >= log->count ||
           dji_trial_recall(log->trial, game, &log->games[game->number]) ||
           fail(log, dji_phrase_of("cannot resume from game %d: its opening is not that of this "
                                   "match; name another log",
                                   game->number + 1));
}

void match_log_close(match_log *log)
{
    for (int i = 0; i < log->count; i++)
        dj_board_free(log->games[i].board);
    free(log->games);
    if (log->is_new)
        unlink(log->options->log_path);
    if (log->options && log->fd >= 0)
        close(log->fd);
}
