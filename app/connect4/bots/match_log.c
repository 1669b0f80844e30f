/* Writes a game as a line of JSON, and reads it back. */
#include "runner.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum { VERSION = 2, LINE_LIMIT = 1 << 14, SECOND = 1000000 };

/* The seed is text, for it may be too large for a number. */
static dji_text line_of(const match_log *log, const dji_task *game)
{
    const trial_options *const options = log->options;
    dji_text line = {0};
    dji_json_object(&line, NULL);
    dji_json_int(&line, "log", VERSION);
    dji_write_game(log->trial, game, &line);
    dji_json_int(&line, "columns", options->shared.columns);
    dji_json_int(&line, "rows", options->shared.rows);
    dji_json_string(&line, "seed", dji_phrase_of("%" PRIu64, options->trial.seed).text);
    dji_json_int(&line, "movetime", options->bots.movetime);
    dji_json_bool(&line, "own_openings", options->input.path != NULL);
    if (depends_on_solver(options, 0) || depends_on_solver(options, 1)) {
        dji_json_string(&line, "release", dj_version());
        dji_json_int(&line, "memory", options->shared.memory);
        dji_json_string(&line, "book", options->shared.book_path);
    }
    if (log->since)
        dji_json_int(&line, "since", log->since);
    if (log->vouched)
        dji_json_int(&line, "vouched", log->vouched);
    dji_json_end_object(&line);
    return line;
}

bool match_log_append(match_log *log, const dji_task *game, dji_refusal *why)
{
    if (log->torn_at >= 0 && ftruncate(log->fd, (off_t)log->torn_at) != 0)
        return dji_refuse(why, "cannot mend the log: %s", strerror(errno));
    dji_text line = line_of(log, game);
    errno = ENOMEM;
    const bool is_written =
        (!line.failed &&
         dprintf(log->fd, "%s%s\n", log->lacks_line_end ? "\n" : "", line.bytes) > 0) ||
        dji_refuse(why, "cannot write the log: %s", strerror(errno));
    dji_text_free(&line);
    log->torn_at = -1;
    log->lacks_line_end = log->is_new = false;
    return is_written;
}

/* Compares the members that must be the same with those that this match would write. */
static bool is_of_this_match(const match_log *log, const json_t *logged, const dji_task *game,
                             bool with_solver, dji_refusal *why)
{
    static const char *const keys[] = {"id",      "x",      "o",        "columns",
                                       "rows",    "seed",   "movetime", "own_openings",
                                       "release", "memory", "book"};
    enum { PLAYER_X = 1, PLAYER_O = 2, WITHOUT_SOLVER = 8, ALL = sizeof keys / sizeof *keys };
    dji_text line = line_of(log, game);
    json_t *const ours = json_loads(dji_string_of(&line), 0, NULL);
    dji_text_free(&line);
    bool agrees = ours || dji_refuse(why, DJI_NO_MEMORY);
    for (int i = 0; agrees && i < (with_solver ? ALL : WITHOUT_SOLVER); i++) {
        const json_t *const value = json_object_get(ours, keys[i]);
        agrees = !value || json_equal(value, json_object_get(logged, keys[i])) ||
                 dji_refuse(why, "its %s\"%s\" is not that of this match",
                            i == PLAYER_X || i == PLAYER_O ? "player " : "", keys[i]);
    }
    json_decref(ours);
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

static bool read_game(match_log *log, json_t *logged, dji_text *games, dji_refusal *why)
{
    const json_int_t version = json_integer_value(json_object_get(logged, "log"));
    if (version < 1 || version > VERSION)
        return dji_refuse(why, version > VERSION ? "it is from a newer release"
                                                 : "it is not a game of a match");
    dji_task game = {.board = log->options->trial.empty,
                     .number = log->count,
                     .players = {log->count % 2, 1 - log->count % 2}};
    if (!is_of_this_match(log, logged, &game, version > 1 && !log->options->same_players, why))
        return false;
    const char *moves = NULL;
    const char *forfeit = "";
    json_int_t since = 0;
    if (json_unpack(logged, "{ss si s?s s?I s?i}", "moves", &moves, "opening", &game.opening_length,
                    "forfeit", &forfeit, "since", &since, "vouched", &log->vouched) != 0 ||
        dj_board_set_moves(&game.board, moves, NULL) != DJ_OK ||
        (dj_board_result(&game.board) == DJ_PLAYING) != (*forfeit != '\0') || log->vouched < 0 ||
        log->vouched > log->count + 1 || game.opening_length < 0 ||
        game.opening_length > game.board.move_count - (*forfeit == '\0'))
        return dji_refuse(why, "its game is damaged");
    dji_echo_into(game.forfeit.text, sizeof game.forfeit.text, forfeit, strlen(forfeit));
    read_accuracy(json_object_get(logged, "accuracy"), &game);
    log->since = since;
    dji_append(games, (const char *)&game, sizeof game);
    log->games = (void *)games->bytes;
    log->count++;
    return !games->failed || dji_refuse(why, DJI_NO_MEMORY);
}

static bool is_start_of_game(const text_line *line)
{
    static const char start[] = "{\"log\":";
    return !memcmp(line->text, start, line->length < strlen(start) ? line->length : strlen(start));
}

static void read_games(match_log *log, const char *path)
{
    line_reader *const reader = line_reader_from_fd(log->fd, LINE_LIMIT);
    dji_text games = {0};
    text_line line;
    for (line_status status;
         (status = reader ? line_reader_next(reader, &line) : LINE_FAILED) != LINE_END;) {
        if (status == LINE_FAILED)
            cli_fatal("%s: cannot read the log: %s", path, strerror(errno));
        if (reader->utf16)
            cli_fatal("%s: cannot add to a file in UTF-16; save it as UTF-8", path);
        if (status == LINE_OK && line.text[strspn(line.text, DJI_BLANKS)] == '\0')
            continue;
        json_t *const logged = json_loadb(line.text, line.length, 0, NULL);
        if (!logged && status != LINE_TOO_LONG && !line.ended && is_start_of_game(&line)) {
            log->torn_at = (int64_t)(line_reader_offset(reader) - line.length);
            break;
        }
        log->lacks_line_end = !line.ended;
        dji_refusal cause = {"it is not JSON, so not a game of a match"};
        if (!logged || !read_game(log, logged, &games, &cause))
            cli_fatal("%s: cannot resume from line %" PRIu64 ": %s; name another log", path,
                      line.number, cause.text);
        json_decref(logged);
    }
    dji_trial_resume(log->trial, log->games, log->count);
    line_reader_free(reader);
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

void match_log_open(match_log *log, const trial_options *options, dji_trial *trial)
{
    *log = (match_log){.options = options, .trial = trial, .torn_at = -1};
    const char *const path = options->log_path;
    struct stat file = {0};
    const bool is_absent = lstat(path, &file) != 0;
    const bool is_file = stat(path, &file) != 0 || S_ISREG(file.st_mode);
    log->fd =
        open(path, (is_file ? O_RDWR | O_CREAT : O_WRONLY) | O_APPEND | O_CLOEXEC | O_NOCTTY, 0666);
    if (log->fd < 0)
        cli_fatal("%s: cannot open the log: %s", path, strerror(errno));
    if (is_file && flock(log->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        cli_fatal("%s: another match is writing this log", path);
    if (is_file)
        read_games(log, path);
    log->is_new = is_absent && log->count == 0;
    date_players(log, &file);
}

void match_log_close(match_log *log)
{
    free(log->games);
    if (log->is_new)
        unlink(log->options->log_path);
    if (log->options)
        close(log->fd);
}
