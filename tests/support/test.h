/* What every test program includes: cmocka, after the headers that it needs, and a few checks. */
#ifndef DJ_TESTS_SUPPORT_TEST_H
#define DJ_TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <dropjump/status.h>

#define LENGTH_OF(array) (sizeof(array) / sizeof *(array))

/* Opens a test that has no use for cmocka's state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Fails with a printf message unless the condition holds. The abort is never reached: it tells
 * compilers and analysers what cmocka's own macros do not, that a failed test goes no further. */
#define require(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            print_error(__VA_ARGS__);                                                              \
            print_error("\n");                                                                     \
            fail();                                                                                \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#define assert_status(call, expected)                                                              \
    assert_string_equal(dj_status_message(call), dj_status_message(expected))
#define assert_ok(call) assert_status(call, DJ_OK)

#define assert_contains(text, part)                                                                \
    require(strstr(text, part) != NULL, "\"%s\" is missing from:\n%s", part, text)
#define assert_lacks(text, part)                                                                   \
    require(strstr(text, part) == NULL, "\"%s\" should not be in:\n%s", part, text)

/* How many cases to try: few if DROPJUMP_BRIEF is set, as it is where CI repeats the tests in
 * another build. That looks for faults of the build, which a sample shows as well. */
static inline int full_or_brief(int full, int brief)
{
    return getenv("DROPJUMP_BRIEF") ? brief : full;
}

/* How often `part` occurs in `text`.
 * Pre:  `part` is not empty.
 * Post: occurrences that overlap are counted once. */
static inline int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + strlen(part), part))
        count++;
    return count;
}

#endif
