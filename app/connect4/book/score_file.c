/* The file in which a book's scores pile up, so that the work survives a kill. Its lines are what
 * `connect4 solve` prints, with a header now and then, which is a comment to `solve`:
 *
 *     # dropjump scores 1 7x6
 *     44444441 -1
 *
 * A last line without its line end never counts, however valid it looks: "4453 -1" may be what is
 * left of "4453 -12". */
#include "book_job.h"

#include "cli.h"

#include <errno.h>
#include <inttypes.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define SEPARATORS " \t,;\""

enum { LINE_LIMIT = 1 << 16, MAX_FAULTS = 20, PLAIN_FIELDS = 2, STATS_FIELDS = 4 };

/* Returns whether a line, which it cuts up, gives the score of a position. If not, *why is empty
 * unless the line is at fault. */
static bool read_score(char *line, dj_board *board, int *score, dji_refusal *why)
{
    const char *fields[STATS_FIELDS + 1];
    int count = 0;
    for (char *rest = NULL;
         count <= STATS_FIELDS && (fields[count] = strtok_r(line, SEPARATORS, &rest)); line = NULL)
        count++;
    *why->text = '\0';
    if (count == 0 || *fields[0] == '#' ||
        (count > 1 && dji_span_is_among(dji_span_of(fields[1]), "unknown error")))
        return false;
    if (count != PLAIN_FIELDS && count != STATS_FIELDS)
        return dji_refuse(why, "expected a position and one score, as solve prints them");
    size_t refused = 0;
    const dj_status status = dj_board_set_moves(board, fields[0], &refused);
    if (status != DJ_OK)
        return dji_refuse(why, "move %zu of '%s': %s", refused + 1, dji_echo(fields[0]).text,
                          dj_status_message(status));
    int64_t value = 0;
    if (!dji_parse_integer(fields[1], -DJ_MAX_CELLS, DJ_MAX_CELLS, &value))
        return dji_refuse(why, "'%s' is not a score", dji_echo(fields[1]).text);
    *score = (int)value;
    return true;
}

/* Whether a text could be what a kill or a power cut left of a line, as most text that belongs in
 * some other kind of file could not. */
static bool could_begin_line(const char *text)
{
    text += strspn(text, SEPARATORS);
    const size_t length = strcspn(text, SEPARATORS);
    return *text == '#' || strspn(text, "123456789abcdefgABCDEFG") == length ||
           strncasecmp(text, "start", length) == 0;
}

/* Unlike a pipe, such a file can be opened again and again. */
static bool is_ordinary(const char *path)
{
    struct stat file;
    return stat(path, &file) != 0 || S_ISREG(file.st_mode);
}

/* It waits rather than fails, as a build that was just killed may not have let go yet. A file
 * system that has no locks is no reason to stop. */
void claim_scores(book_job *job)
{
    if (!is_ordinary(job->scores_path)) {
        job->obstacle = "it is not an ordinary file";
    } else if (!(job->scores = fopen(job->scores_path, "a"))) {
        job->obstacle = strerror(errno);
    } else if (flock(fileno(job->scores), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        cli_note("%s: waiting for another book build that is using it", job->scores_path);
        flock(fileno(job->scores), LOCK_EX);
    }
}

/* Whether the boards are the same, or each other's mirror image. */
static bool are_alike(const dj_board *one, const dj_board *other)
{
    dj_board mirror = {.columns = one->columns, .rows = one->rows};
    for (int i = 0; i < one->move_count; i++)
        dj_board_drop(&mirror, one->columns - 1 - one->moves[i]);
    return dji_same_discs(one, other) || dji_same_discs(&mirror, other);
}

uint64_t find_score(const book_job *job)
{
    line_reader *const reader =
        is_ordinary(job->scores_path) ? line_reader_open(job->scores_path, LINE_LIMIT) : NULL;
    uint64_t found = 0;
    dj_board other = job->board;
    for (text_line line; reader && !found && line_reader_next(reader, &line) == LINE_OK;)
        if (read_score(line.text, &other, &(int){0}, &(dji_refusal){0}) &&
            are_alike(&job->board, &other))
            found = line.number;
    line_reader_free(reader);
    return found;
}

/* Order of moves and mirror images disguise an earlier line, so the user is spared the search. */
static bool add_score(const book_job *job, int score, dji_refusal *why)
{
    const dj_status status = dj_book_builder_add(job->builder, &job->board, score);
    if (status == DJ_OK)
        return true;
    const dji_position_text moves = dji_position_write(&job->board, DJI_FORMAT_MOVES);
    const uint64_t earlier = status == DJ_SCORES_CONTRADICT ? find_score(job) : 0;
    if (earlier)
        return dji_refuse(why,
                          "the score %d of %s contradicts line %" PRIu64
                          ", which has the same position or its mirror image",
                          score, moves.text, earlier);
    return status == DJ_BAD_ARGUMENT
               ? dji_refuse(why, "%s cannot have the score %d", moves.text, score)
               : dji_refuse(why, "%s: %s", moves.text, dj_status_message(status));
}

/* Refuses a line after which no other can be trusted. */
static bool check_line(book_job *job, line_status status, const text_line *line, dji_refusal *why)
{
    if (status == LINE_TOO_LONG)
        return dji_refuse(why, "the line is too long");
    if (status == LINE_HAS_NUL || !line->ended)
        return dji_refuse(why, "this is not a line of scores");
    const dji_span text = {line->text, line->text + line->length};
    job->has_header |= is_scores_header(text);
    return check_scores_header(text, &job->board, why);
}

static bool read_lines(book_job *job, spot_check *check, line_reader *reader)
{
    int faults = 0;
    text_line line;
    for (line_status status;
         faults < MAX_FAULTS && (status = line_reader_next(reader, &line)) != LINE_END;) {
        if (status == LINE_FAILED)
            cli_fatal("%s: %s", job->scores_path, strerror(errno));
        if (reader->utf16)
            job->obstacle = "it is in UTF-16; save it as UTF-8";
        if (status != LINE_TOO_LONG && !line.ended && could_begin_line(line.text)) {
            job->unfinished_line = line.number;
            job->unfinished_at = line_reader_offset(reader) - line.length;
            break;
        }
        dji_refusal why;
        int score = 0;
        const bool is_ours = check_line(job, status, &line, &why);
        if (is_ours && read_score(line.text, &job->board, &score, &why) &&
            add_score(job, score, &why)) {
            if (check && faults == 0)
                spot_check_take(check, line.number, score);
        } else if (*why.text != '\0') {
            cli_error("%s: line %" PRIu64 ": %s", job->scores_path, line.number, why.text);
            faults = is_ours ? faults + 1 : MAX_FAULTS;
        }
    }
    if (check && faults == 0)
        spot_check_finish(check);
    return faults == 0;
}

bool read_scores(book_job *job, spot_check *check)
{
    job->unfinished_line = 0;
    line_reader *const reader = line_reader_open(job->scores_path, LINE_LIMIT);
    if (!reader)
        return errno == ENOENT || !cli_error("%s: %s", job->scores_path, strerror(errno));
    const bool is_sound = read_lines(job, check, reader);
    line_reader_free(reader);
    if (is_sound && job->unfinished_line)
        cli_note("%s: line %" PRIu64
                 " has no line end, so it may be cut short and does not count%s",
                 job->scores_path, job->unfinished_line,
                 job->out_path ? "" : "; delete it before you append to the file");
    return is_sound;
}

void prepare_scores(book_job *job)
{
    if (!job->obstacle &&
        ((job->unfinished_line && ftruncate(fileno(job->scores), (off_t)job->unfinished_at) != 0) ||
         (!job->has_header && dprintf(fileno(job->scores), "# dropjump scores %d %dx%d\n",
                                      SCORES_VERSION, job->board.columns, job->board.rows) < 0)))
        job->obstacle = strerror(errno);
    if (job->obstacle)
        cli_fatal("cannot add the missing scores to %s: %s", job->scores_path, job->obstacle);
}
