/* Runs jobs that have bots in them, and speaks of those bots. */
#include "trial.h"

#include "cli.h"
#include "coach/coach.h"
#include "interrupt.h"

#include <core/echo.h>

#include <string.h>

enum { GRACE_MS = 3000, FORFEITS_LISTED = 10, DIGITS = 6 };

bool run_with_bots(const pipeline *job)
{
    interrupt_catch_with_grace(GRACE_MS);
    const bool ran = pipeline_run(job);
    cli_flush();
    interrupt_release();
    return ran;
}

/* On the standard board a level's searches all end, so an endless budget takes the place of its
 * usual time limit, and a busy machine changes no move. */
bot_answer ask_bot(bot *player, workspace *own, uint64_t seed)
{
    dji_budget budget =
        dji_budget_within(&own->budget, 0, has_standard_size(own->board) ? INT64_MAX : 0);
    player->solver = own->solver;
    return bot_move(player, own->board, seed, &budget);
}

dji_phrase shown_name(player_name name)
{
    dji_phrase shown;
    dji_echo_into(shown.text, sizeof shown.text, name.text, strlen(name.text));
    return shown;
}

void report_bot_failure(player_name name, const dji_refusal *why)
{
    cli_error("cannot run %s: %s", dji_echo(name.text).text, why->text);
}

void note_forfeit(int number, player_name name, dji_phrase what, const dji_refusal *why)
{
    if (number <= FORFEITS_LISTED)
        cli_note("%s forfeits %s: %s", dji_echo(name.text).text, what.text, why->text);
    else if (number == FORFEITS_LISTED + 1)
        cli_note("further forfeits are counted, but not listed");
}

bool print_json(json_t *object)
{
    if (!object) {
        cli_error("%s", dj_status_message(DJ_NO_MEMORY));
        return false;
    }
    json_dumpf(object, stdout, JSON_COMPACT | JSON_REAL_PRECISION(DIGITS));
    putchar('\n');
    json_decref(object);
    return true;
}
