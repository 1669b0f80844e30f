/* Opens the first line as a link, and does each other line as an action. Whatever comes of them,
 * the session's state must open again. */
#include "support/fuzz.h"

#include <core/session.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 4, NODES = 2000 };

static void settle(dji_session *session, dji_solvers *solvers)
{
    for (int step = 0; step < MOST_STEPS; step++) {
        dji_budget budget = dji_budget_of(20000, NODES);
        if (!dji_session_work(session, solvers, &budget))
            dji_session_act(session, "tick", &(dji_refusal){0});
    }
}

static void check(const dji_session *session)
{
    dji_text text = {0};
    dji_session_json(session, &text);
    dji_session_export(session, &text);
    dji_session_link(session, &text);
    dji_text_clear(&text);
    dji_session_state(session, &text);
    dji_session *const again =
        dji_session_open((dji_host){0}, dji_string_of(&text), &(dji_refusal){0});
    if (!again && !dji_session_view(session)->is_closed)
        abort();
    dji_session_free(again);
    dji_text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *const lines = strndup((const char *)data, size);
    char *rest = lines;
    dji_solvers solvers = {.table_bytes = 1 << 20, .row_states = 1000};
    dji_refusal why;
    dji_session *const session =
        dji_session_open((dji_host){.is_browser = true}, strsep(&rest, "\n"), &why);
    while (session && rest) {
        settle(session, &solvers);
        dji_session_act(session, strsep(&rest, "\n"), &why);
        check(session);
    }
    dji_session_free(session);
    dji_solvers_free(&solvers);
    free(lines);
    return 0;
}
