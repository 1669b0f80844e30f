/* Writes a game as a line of JSON, and reads it back. */
#include "match_log.h"

#include "cli.h"
#include "trial.h"

#include <core/echo.h>
#include <core/wording.h>
#include <core/words.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { VERSION = 1, LINE_LIMIT = 1 << 14 };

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

bool match_log_open(match_log *log, const match_options *options)
{
    if (!options->log_path)
        return true;
    *log = (match_log){.options = options};
    struct stat file;
    const bool is_file = stat(options->log_path, &file) != 0 || S_ISREG(file.st_mode);
    log->fd = open(options->log_path,
                   (is_file ? O_RDWR | O_CREAT : O_WRONLY) | O_APPEND | O_CLOEXEC | O_NOCTTY, 0666);
    if (log->fd < 0)
        return fail_to(log, "open");
    if (!is_file)
        return true;
    if (flock(log->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return fail(log, dji_phrase_of("another match is writing this log"));
    log->earlier = line_reader_from_fd(log->fd, LINE_LIMIT);
    return log->earlier || fail_to(log, "read");
}

void match_log_close(match_log *log)
{
    line_reader_free(log->earlier);
    if (log->options && log->fd >= 0)
        close(log->fd);
}

/* What a match says of a game before it is played. The seed is text, for it may be too large for
 * a number of JSON. */
static json_t *describe_pairing(const match_options *options, const match_game *game)
{
    return json_pack("{si si ss ss si si ss si sb}", "log", VERSION, "id", game->number + 1, "x",
                     shown_name(options->players[match_seat(game, 0)]).text, "o",
                     shown_name(options->players[match_seat(game, 1)]).text, "columns",
                     options->shared.columns, "rows", options->shared.rows, "seed",
                     dji_phrase_of("%" PRIu64, options->seed).text, "movetime",
                     options->bots.movetime, "own_openings", options->openings.source != NULL);
}

#define ACCURACY_FORMAT "{s{si si} s{si si}}"

static json_t *describe_play(const match_game *game)
{
    const dji_accuracy *const turns = game->accuracy;
    json_t *const accuracy =
        game->has_accuracy
            ? json_pack(ACCURACY_FORMAT, "X", "decisive", turns[0].decisive, "kept", turns[0].kept,
                        "O", "decisive", turns[1].decisive, "kept", turns[1].kept)
            : NULL;
    return json_pack("{ss si ss ss* so*}", "moves", game->moves, "opening", game->opening_length,
                     "result", dji_result_name(game->result), "forfeit",
                     game->fault.text[0] ? game->fault.text : NULL, "accuracy", accuracy);
}

/* One write makes the whole line, so that only a crash or a full disk can leave part of it. */
bool match_log_append(match_log *log, const match_game *game)
{
    if (!log->options || game->is_from_log)
        return true;
    char line[LINE_LIMIT] = "\n";
    size_t length = log->lacks_line_end;
    log->lacks_line_end = false;
    json_t *const object = describe_pairing(log->options, game);
    const bool is_whole = json_object_update_new(object, describe_play(game)) == 0;
    length += json_dumpb(object, line + length, sizeof line - length, JSON_COMPACT);
    json_decref(object);
    errno = ENOMEM;
    if (!is_whole || length >= sizeof line)
        return fail_to(log, "write");
    line[length++] = '\n';
    for (size_t done = 0; done < length;) {
        const ssize_t written = write(log->fd, line + done, length - done);
        if (written < 0)
            return fail_to(log, "write");
        done += (size_t)written;
    }
    return true;
}

static bool check_pairing(const match_log *log, const json_t *logged, const match_game *game,
                          dji_refusal *why)
{
    if (!logged)
        return dji_refuse(why, "it is not JSON, so not a game of a match");
    const json_int_t version = json_integer_value(json_object_get(logged, "log"));
    if (version != VERSION)
        return dji_refuse(why, version > VERSION ? "it is from a newer release"
                                                 : "it is not a game of a match");
    json_t *const expected = describe_pairing(log->options, game);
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

static void read_accuracy(json_t *accuracy, match_game *game)
{
    dji_accuracy turns[2];
    game->has_accuracy = json_unpack(accuracy, ACCURACY_FORMAT, "X", "decisive", &turns[0].decisive,
                                     "kept", &turns[0].kept, "O", "decisive", &turns[1].decisive,
                                     "kept", &turns[1].kept) == 0 &&
                         is_sound(turns[0]) && is_sound(turns[1]);
    if (game->has_accuracy)
        memcpy(game->accuracy, turns, sizeof turns);
}

/* Any drawn opening will do for a new pair, since another release may have found other ones. */
static bool read_play(const match_log *log, json_t *logged, match_game *game, dj_board *board,
                      dji_refusal *why)
{
    const char *moves = NULL;
    const char *forfeit = "";
    int opening = 0;
    if (json_unpack(logged, "{ss si s?s}", "moves", &moves, "opening", &opening, "forfeit",
                    &forfeit) != 0 ||
        dj_board_set_moves(board, moves, NULL) != DJ_OK ||
        (dj_board_result(board) == DJ_PLAYING) != (*forfeit != '\0') || opening < 0 ||
        opening > dj_board_move_count(board) - (*forfeit == '\0'))
        return dji_refuse(why, "its game is damaged");
    if ((log->options->openings.source || game->number % 2 == 1) &&
        (opening != game->opening_length || strncmp(moves, game->moves, (size_t)opening) != 0))
        return dji_refuse(why, "its opening is not that of this match");
    game->opening_length = opening;
    game->is_from_log = true;
    dji_echo_into(game->fault.text, sizeof game->fault.text, forfeit, strlen(forfeit));
    match_game_end(game, board);
    read_accuracy(json_object_get(logged, "accuracy"), game);
    return true;
}

static bool is_start_of_game(const text_line *line)
{
    const size_t length = line->length < strlen(line_start) ? line->length : strlen(line_start);
    return memcmp(line->text, line_start, length) == 0;
}

bool match_log_recall(match_log *log, match_game *game, dj_board *board)
{
    if (!log->earlier)
        return true;
    text_line line;
    line_status status;
    do
        status = line_reader_next(log->earlier, &line);
    while (status == LINE_OK && line.text[strspn(line.text, DJI_BLANKS)] == '\0');
    if (status == LINE_FAILED)
        return fail_to(log, "read");
    if (line_reader_is_utf16(log->earlier))
        return fail(log, dji_phrase_of("cannot add to a file in UTF-16; save it as UTF-8"));
    if (status == LINE_END) {
        if (game->number > 0)
            cli_note("resuming after the %d games in %s", game->number, log->options->log_path);
        line_reader_free(log->earlier);
        log->earlier = NULL;
        return true;
    }

    json_t *const logged = json_loadb(line.text, line.length, 0, NULL);
    if (!logged && status != LINE_TOO_LONG && !line.ended && is_start_of_game(&line)) {
        const uint64_t whole = line_reader_offset(log->earlier) - line.length;
        return ftruncate(log->fd, (off_t)whole) == 0 ? match_log_recall(log, game, board)
                                                     : fail_to(log, "mend");
    }
    log->lacks_line_end = !line.ended;
    dji_refusal why;
    const bool recalled =
        check_pairing(log, logged, game, &why) && read_play(log, logged, game, board, &why);
    json_decref(logged);
    return recalled ||
           fail(log, dji_phrase_of("cannot resume from line %" PRIu64 ": %s; name another log",
                                   line.number, why.text));
}
