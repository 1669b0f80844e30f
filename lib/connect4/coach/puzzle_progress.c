/* Keeps a rating that follows a player's results in puzzles, and reads and writes it as text. */
#include <core/puzzle_progress.h>

#include <core/echo.h>
#include <core/words.h>

#include <stddef.h>
#include <string.h>

enum {
    FIRST_RATING = 700,
    /* The most that one result can move a rating. A newcomer's moves faster, to find its level. */
    STEP = 40,
    NEWCOMERS_STEP = 120,
    NEWCOMERS_PUZZLES = 10,
    MOST = 1000000000,
    LONGEST_LINE = 200,
    VERSION = 1
};

static const char title[] = "dropjump-puzzles";

static const struct {
    const char *name;
    size_t offset;
    int least;
    int most;
} fields[] = {
    {"rating", offsetof(dji_puzzle_progress, rating), DJI_EASIEST, DJI_HARDEST},
    {"tried", offsetof(dji_puzzle_progress, tried), 0, MOST},
    {"solved", offsetof(dji_puzzle_progress, solved), 0, MOST},
    {"streak", offsetof(dji_puzzle_progress, streak), 0, MOST},
    {"best-streak", offsetof(dji_puzzle_progress, best_streak), 0, MOST},
    {"daily", offsetof(dji_puzzle_progress, daily), 0, MOST},
};

enum { FIELDS = sizeof fields / sizeof *fields };

static int clamped(int value, int least, int most)
{
    if (value < least)
        return least;
    return value > most ? most : value;
}

dji_puzzle_progress dji_puzzle_progress_new(void)
{
    return (dji_puzzle_progress){.rating = FIRST_RATING};
}

void dji_puzzle_progress_add(dji_puzzle_progress *progress, const dji_puzzle *puzzle)
{
    const dji_exercise *const exercise = &puzzle->exercise;
    if (exercise->step == 0 && !exercise->helped)
        return;
    const bool solved = dji_exercise_is_done(exercise) && !exercise->helped;

    /* Elo's rule, with a straight line for his curve: 8 points are worth one chance in 100. */
    const int expected = clamped(50 + (progress->rating - puzzle->difficulty) / 8, 5, 95);
    const int step = progress->tried < NEWCOMERS_PUZZLES ? NEWCOMERS_STEP : STEP;
    progress->rating = clamped(progress->rating + step * (100 * solved - expected) / 100,
                               DJI_EASIEST, DJI_HARDEST);
    progress->tried = clamped(progress->tried + 1, 0, MOST);
    progress->solved = clamped(progress->solved + solved, 0, MOST);
    progress->streak = solved ? clamped(progress->streak + 1, 0, MOST) : 0;
    progress->best_streak = clamped(progress->best_streak, progress->streak, MOST);
}

dji_phrase dji_puzzle_progress_text(const dji_puzzle_progress *progress)
{
    if (progress->tried == 0)
        return dji_phrase_of("Rating %d. No puzzle tried yet.", progress->rating);
    return dji_phrase_of("Rating %d. Solved %d of %d; %d in a row, and %d at best.",
                         progress->rating, progress->solved, progress->tried, progress->streak,
                         progress->best_streak);
}

dji_phrase dji_puzzle_progress_write(const dji_puzzle_progress *progress)
{
    dji_phrase text = dji_phrase_of("%s %d\n", title, VERSION);
    for (int i = 0; i < FIELDS; i++) {
        int value = 0;
        memcpy(&value, (const char *)progress + fields[i].offset, sizeof value);
        text = dji_phrase_of("%s%s %d\n", text.text, fields[i].name, value);
    }
    return dji_phrase_of("%send\n", text.text);
}

typedef struct {
    const char *rest;
    size_t size;
    int number; /* of the line in hand */
    char line[LONGEST_LINE + 1];
    char *value;
} reader;

/* Reads the next line that is not empty, which must start with `name`. */
static bool expect(reader *in, const char *name, dji_refusal *why)
{
    char *word = NULL;
    do {
        in->number++;
        if (in->size == 0)
            return dji_refuse(why, "the text is cut short before \"%s\"", name);
        const char *const end = memchr(in->rest, '\n', in->size);
        const size_t length = end ? (size_t)(end - in->rest) : in->size;
        if (length > LONGEST_LINE || memchr(in->rest, '\0', length))
            return dji_refuse(why, "this is not a short line of text");
        memcpy(in->line, in->rest, length);
        in->line[length - (length > 0 && in->rest[length - 1] == '\r')] = '\0';
        in->rest += length + (end != NULL);
        in->size -= length + (end != NULL);
        word = dji_trim(in->line);
    } while (!*word);
    in->value = dji_split_first_word(word);
    return strcmp(word, name) == 0 ||
           dji_refuse(why, "expected \"%s\", not \"%s\"", name, dji_echo(word).text);
}

static bool read_number(reader *in, const char *name, int least, int most, int *value,
                        dji_refusal *why)
{
    int64_t number = 0;
    if (!expect(in, name, why))
        return false;
    if (dji_parse_integer(in->value, least, most, &number) != DJI_NUMBER_OK)
        return dji_refuse(why, "\"%s\" needs a number from %d to %d, not \"%s\"", name, least, most,
                          dji_echo(in->value).text);
    *value = (int)number;
    return true;
}

static bool read_all(reader *in, dji_puzzle_progress *progress, dji_refusal *why)
{
    int value = 0;
    if (!read_number(in, title, 1, MOST, &value, why))
        return false;
    if (value > VERSION)
        return dji_refuse(why, "version %d needs a newer Dropjump", value);
    for (int i = 0; i < FIELDS; i++) {
        if (!read_number(in, fields[i].name, fields[i].least, fields[i].most, &value, why))
            return false;
        memcpy((char *)progress + fields[i].offset, &value, sizeof value);
    }
    return expect(in, "end", why);
}

bool dji_puzzle_progress_read(const char *text, size_t size, dji_puzzle_progress *progress,
                              dji_refusal *why)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const size_t skipped = size >= 3 && memcmp(text, byte_order_mark, 3) == 0 ? 3 : 0;
    reader in = {.rest = text + skipped, .size = size - skipped};
    dji_puzzle_progress found;
    dji_refusal fault;
    if (!read_all(&in, &found, &fault))
        return dji_refuse(why, "line %d: %s", in.number, fault.text);
    *progress = found;
    return true;
}
