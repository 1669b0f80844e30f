/* The line reader: encodings, line ends, limits, and that it never waits for more than a line. */
#include "support/test.h"

#include "support/lines.h"
#include "support/run.h"

#include <errno.h>
#include <unistd.h>

enum { LIMIT = 8 };

typedef struct sample {
    const char *bytes;
    size_t size;
    const char *lines; /* each in brackets, with a mark for any status but LINE_OK */
} sample;

#define BYTES(literal) literal, sizeof(literal) - 1

static const sample samples[] = {
    {BYTES(""), ""},
    {BYTES("\n"), "[]"},
    {BYTES("a\n\nb\n"), "[a][][b]"},
    {BYTES("a\r\n\r\nb\r\n"), "[a][][b]"},
    {BYTES("a\r\rb\r"), "[a][][b]"},
    {BYTES("a\n\rb"), "[a][][b]unended"},
    {BYTES("\xEF\xBB\xBF"), ""},
    {BYTES("\xEF\xBB\xBFx\n\xEF\xBB\xBFy\n"), "[x][y]"},
    {BYTES("\xFF\n"), "[\xFF]"},
    {BYTES("x\0y\nz\n"), "[x]nul[z]"},
    {BYTES("x\0\n\0"), "[x]nul[]nul"},
    {BYTES("\xFF\xFE"), ""},
    {BYTES("12345678\n123456789\nx\n"), "[12345678][12345678]long[x]"},
    {BYTES("12345678901234567890\r\nx\r\n"), "[12345678]long[x]"},
    {BYTES("12345678901234567890"), "[12345678]long"},
    {BYTES("\xFF\xFEx\0\r\0\n\0y\0\r\0\n\0"), "[x][y]"},
    {BYTES("\xFE\xFF\0x\0\n\0y\0\n"), "[x][y]"},
    {BYTES("\xFF\xFE\xE9\0\x0A\x20\n\0"), "[\xC3\xA9\xE2\x80\x8A]"},
    {BYTES("\xFF\xFE\x3D\xD8\x00\xDE\n\0"), "[\xF0\x9F\x98\x80]"},
    {BYTES("\xFF\xFE\x3D\xD8x\0\x00\xDE\n\0"), "[\xEF\xBF\xBDx\xEF\xBF\xBD]"},
    {BYTES("\xFF\xFEx\0y"), "[x\xEF\xBF\xBD]unended"},
};

static const char *describe_lines(line_reader *reader)
{
    const char *all = "";
    text_line line;
    line_status status = LINE_OK;
    for (uint64_t number = 1; (status = line_reader_next(reader, &line)) != LINE_END; number++) {
        assert_int_equal(line.number, number);
        const char *mark = line.ended ? "" : "unended";
        if (status != LINE_OK)
            mark = status == LINE_TOO_LONG ? "long" : "nul";
        all = text_of("%s[%s]%s", all, line.text, mark);
    }
    assert_int_equal(line_reader_next(reader, &line), LINE_END);
    line_reader_free(reader);
    return all;
}

TEST(reads_every_way_of_saving_text)
{
    for (const sample *s = samples; s < samples + LENGTH_OF(samples); s++)
        assert_string_equal(describe_lines(lines_of(s->bytes, s->size, LIMIT)), s->lines);
}

typedef struct dripper {
    sample left;
    int fd;
} dripper;

static bool drip_one_byte(void *context, int fd)
{
    (void)fd;
    dripper *const drip = context;
    if (drip->left.size == 0)
        return close(drip->fd) == 0;
    drip->left.size--;
    return write(drip->fd, drip->left.bytes++, 1) == 1;
}

TEST(reads_the_same_a_byte_at_a_time)
{
    for (const sample *s = samples; s < samples + LENGTH_OF(samples); s++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        dripper drip = {*s, ends[1]};
        line_reader *const reader = line_reader_from_fd(ends[0], LIMIT);
        {
            reader->waiter = drip_one_byte;
            reader->context = &drip;
        }
        assert_string_equal(describe_lines(reader), s->lines);
        close(ends[0]);
    }
}

TEST(decodes_more_utf16_than_fits_at_once)
{
    enum { LINES = 40000 };
    static char bytes[2 + 6 * LINES] = "\xFF\xFE";
    for (size_t i = 0; i < LINES; i++)
        memcpy(bytes + 2 + 6 * i, "\x3D\xD8\x00\xDE\n", 6);
    scratch_write("wide", bytes, sizeof bytes);
    line_reader *const reader = line_reader_open(scratch_path("wide"), LIMIT);
    text_line line = {0};
    while (line_reader_next(reader, &line) == LINE_OK)
        assert_string_equal(line.text, "\xF0\x9F\x98\x80");
    assert_int_equal(line.number, LINES);
    line_reader_free(reader);
}

static bool allow_reads(void *context, int fd)
{
    (void)fd;
    int *const allowed = context;
    return (*allowed)-- > 0;
}

TEST(never_waits_for_more_than_the_line)
{
    static const struct {
        const char *arrives;
        line_status status;
        const char *line;
    } steps[] = {{"4\r", LINE_OK, "4"},
                 {"\n5", LINE_STOPPED, NULL},
                 {"6\n", LINE_OK, "56"},
                 {"123456789", LINE_TOO_LONG, "12345678"},
                 {"0\n7\n", LINE_OK, "7"}};
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    line_reader *const reader = line_reader_from_fd(ends[0], LIMIT);
    int allowed = 0;
    reader->waiter = allow_reads;
    reader->context = &allowed;
    for (size_t i = 0; i < LENGTH_OF(steps); i++) {
        assert_true(write(ends[1], steps[i].arrives, strlen(steps[i].arrives)) > 0);
        allowed = 1;
        text_line line;
        assert_int_equal(line_reader_next(reader, &line), steps[i].status);
        if (steps[i].line)
            assert_string_equal(line.text, steps[i].line);
    }
    line_reader_free(reader);
    close(ends[0]);
    close(ends[1]);
}

TEST(knows_its_place_in_a_file)
{
    scratch_write("two", BYTES("ab\r\ncd"));
    line_reader *const reader = line_reader_open(scratch_path("two"), LIMIT);
    text_line line;
    assert_int_equal(line_reader_next(reader, &line), LINE_OK);
    assert_int_equal(line_reader_next(reader, &line), LINE_OK);
    assert_int_equal(line_reader_offset(reader) - line.length, 4);
    assert_null(reader->utf16);
    line_reader_free(reader);
}

TEST(says_why_it_cannot_read)
{
    assert_null(line_reader_open(scratch_path("absent"), LIMIT));
    assert_int_equal(errno, ENOENT);
    line_reader *const reader = line_reader_open(scratch_path("."), LIMIT);
    text_line line;
    assert_int_equal(line_reader_next(reader, &line), LINE_FAILED);
    assert_int_equal(errno, EISDIR);
    line_reader_free(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_way_of_saving_text),
        cmocka_unit_test(reads_the_same_a_byte_at_a_time),
        cmocka_unit_test(decodes_more_utf16_than_fits_at_once),
        cmocka_unit_test(never_waits_for_more_than_the_line),
        cmocka_unit_test(knows_its_place_in_a_file),
        cmocka_unit_test(says_why_it_cannot_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
