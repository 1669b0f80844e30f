/* Safe echo, strict numbers and times in words. */
#include "support/test.h"

#include "cli_options.h"

#include <core/span.h>
#include <core/text.h>

#include <math.h>

TEST(echo_keeps_text_and_drops_what_a_terminal_obeys)
{
    static const char *const pairs[][2] = {
        {"caf\xC3\xA9 \xF0\x9F\x98\x80", "caf\xC3\xA9 \xF0\x9F\x98\x80"},
        {"\x1B[2J\a\r\n\x7F\tx", "?[2J???? x"},
        {"\xC2\x9B;\x9B;", "?;?;"},    /* C1, as UTF-8 and raw */
        {"\xC0\x9B;\xE2\x80", "?;??"}, /* an overlong escape, and a character cut short */
        {"\xED\xA0\x80\xF4\x90\x80\x80\xE2\x80\x8F", "???"},
    };
    for (size_t i = 0; i < LENGTH_OF(pairs); i++) {
        const dji_echo_text safe = dji_echo(pairs[i][0]);
        assert_string_equal(safe.text, pairs[i][1]);
    }
    const dji_echo_text with_nul = dji_echo_bytes("a\0b", 3);
    assert_string_equal(with_nul.text, "a?b");
}

TEST(echo_cuts_between_characters)
{
    char buffer[8];
    assert_int_equal(dji_echo_into(buffer, sizeof buffer, "1234567", 7), 7);
    assert_string_equal(buffer, "1234567");
    assert_int_equal(dji_echo_into(buffer, sizeof buffer, "12345678", 8), 7);
    assert_string_equal(buffer, "1234...");
    dji_echo_into(buffer, sizeof buffer, "123\xC3\xA9xyz", 8);
    assert_string_equal(buffer, "123...");
}

TEST(json_escapes_text_and_places_its_commas)
{
    dji_text out = {0};
    dji_json_object(&out, NULL);
    dji_json_string(&out, "a\"", "\\{\n\x01\xC3\xA9\xFF\xED\xA0\x80[");
    dji_json_array(&out, "list");
    dji_json_real(&out, NULL, -0.0496, 3);
    dji_json_real(&out, NULL, -0.004, 2);
    dji_json_real(&out, NULL, NAN, 1);
    dji_json_string(&out, NULL, NULL);
    dji_json_end_array(&out);
    dji_json_bool(&out, "b", true);
    dji_json_end_object(&out);
    dji_print(&out, "\n");
    dji_json_int(&out, NULL, INT64_MIN);
    assert_string_equal(dji_string_of(&out),
                        "{\"a\\\"\":\"\\\\{\\n\\u0001\xC3\xA9\\uFFFD\\uFFFD[\","
                        "\"list\":[-0.050,0.00,null,null],\"b\":true}\n-9223372036854775808");
    dji_text_clear(&out);
    dji_print(&out, "%05000d", 7);
    assert_int_equal(strlen(dji_string_of(&out)), 5000);
    dji_text_free(&out);
}

TEST(integers_are_read_strictly)
{
    int64_t value = 0;
    assert_true(dji_parse_integer("-1", -1, 9, &value));
    assert_int_equal(value, -1);
    assert_true(dji_parse_integer("+09", -1, 9, &value));
    static const char *const malformed[] = {"", "-", " 4", "4 ", "4x", "3.5", "0x4", "--4", "1e1"};
    for (size_t i = 0; i < LENGTH_OF(malformed); i++)
        assert_false(dji_parse_integer(malformed[i], -1, 99, &value));
    assert_false(dji_parse_integer("10", -1, 9, &value));
    assert_false(dji_parse_integer("9223372036854775808", 0, INT64_MAX, &value));
    assert_int_equal(value, 9);
}

TEST(seconds_become_microseconds)
{
    static const struct {
        const char *text;
        int64_t time;
    } times[] = {{"2", 2000000}, {"0.25", 250000}, {".5", 500000}, {"0.00000001", 1}};
    for (size_t i = 0; i < LENGTH_OF(times); i++) {
        int64_t time = 0;
        cli_parser parser = {0};
        const cli_option *const option = cli_seconds(&parser, "--time SECONDS", &time, "");
        option->read(option, times[i].text);
        assert_int_equal(time, times[i].time);
    }
}

TEST(times_are_put_in_words)
{
    static const struct {
        double seconds;
        const char *words;
    } times[] = {{-1, "0 s"},          {41.6, "42 s"},     {59.9, "1 min 00 s"},
                 {7800, "2 h 10 min"}, {300000, "3 days"}, {1e30, "over a year"}};
    for (size_t i = 0; i < LENGTH_OF(times); i++) {
        const dji_phrase words = progress_duration(times[i].seconds);
        assert_string_equal(words.text, times[i].words);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(echo_keeps_text_and_drops_what_a_terminal_obeys),
        cmocka_unit_test(echo_cuts_between_characters),
        cmocka_unit_test(json_escapes_text_and_places_its_commas),
        cmocka_unit_test(integers_are_read_strictly),
        cmocka_unit_test(seconds_become_microseconds),
        cmocka_unit_test(times_are_put_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
