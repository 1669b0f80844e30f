/* Checks what `connect4 convert --to moves` makes of some input. */
#ifndef DJ_TESTS_FORMATS_CONVERSIONS_H
#define DJ_TESTS_FORMATS_CONVERSIONS_H

#include "support/run.h"
#include "support/test.h"

typedef struct conversion {
    const char *options;
    const char *input;
    const char *output;  /* with blanks for its line ends, and without the last */
    const char *message; /* a part of standard error, or "" if that must be empty */
} conversion;

/* Runs each conversion. The exit status must be 1 exactly if the output holds an error.
 * Post: the test has failed unless all went as expected. */
static inline void check_conversions(const conversion *cases, size_t count)
{
    int failures = 0;
    for (const conversion *c = cases; c < cases + count; c++) {
        const run_result got = run(text_of("connect4 convert --to moves %s", c->options), c->input);
        const char *expected = text_of("%s ", c->output);
        bool same = strlen(got.out) == strlen(expected);
        for (size_t i = 0; same && expected[i] != '\0'; i++)
            same = expected[i] == (got.out[i] == '\n' ? ' ' : got.out[i]);
        if (same && (*c->message ? strstr(got.err, c->message) != NULL : *got.err == '\0') &&
            got.status == (strstr(expected, " error") != NULL))
            continue;
        failures++;
        print_message("%s <<< %s\nshould give: %s\n%s\nbut gave, with status %d: %s%s", c->options,
                      c->input, c->output, c->message, got.status, got.out, got.err);
    }
    assert_int_equal(failures, 0);
}

#define CHECK_CONVERSIONS(...)                                                                     \
    do {                                                                                           \
        static const conversion cases[] = {__VA_ARGS__};                                           \
        check_conversions(cases, LENGTH_OF(cases));                                                \
    } while (0)

#endif
