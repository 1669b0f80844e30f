/* Picks out of typed lines those that are for the front end, and not for the session. */
#include "request.h"

#include <core/span.h>

#include <string.h>

enum { EXIT_NUMBER = -1 };

static bool applies(const line_report *report, const sitting *here)
{
    const dji_kind kind = dji_session_view(here->session)->kind;
    return kind >= report->first && kind <= report->last;
}

dji_action listed_command(const sitting *here, int index)
{
    for (const dji_action *each = dji_session_view(here->session)->actions; each->words; each++)
        if (each->help && index-- == 0)
            return *each;
    for (const line_report *report = here->lines->reports; report->word; report++)
        if (applies(report, here) && index-- == 0)
            return (dji_action){.words = report->word, .help = report->help};
    return (dji_action){0};
}

/* People quote a name with spaces in it, as they would in a shell. */
static const char *unquote(char *name)
{
    const size_t length = strlen(name);
    if (length < 2 || !strchr("\"'", name[0]) || name[length - 1] != name[0])
        return name;
    name[length - 1] = '\0';
    return name + 1;
}

static request_kind kind_of(const sitting *here, dji_span word, request *asked)
{
    for (asked->report = here->lines->reports; asked->report->word; asked->report++)
        if (applies(asked->report, here) && dji_span_is_among(word, asked->report->word))
            return REQUEST_REPORT;
    if (dji_span_is_among(word, "save save!"))
        return word.end[-1] == '!' ? REQUEST_REPLACE : REQUEST_SAVE;
    if (dji_span_is_among(word, "help ?"))
        return REQUEST_HELP;
    return dji_span_is_among(word, "quit q exit") ? REQUEST_QUIT : REQUEST_ACTION;
}

bool request_read(const sitting *here, char *line, int wanted, request *asked, dji_refusal *why)
{
    dji_move move;
    line = dji_trim(line);
    *asked = (request){.text = line};
    if (dji_read_move(line, wanted, &move, why) > 0) {
        const bool leaves = move.number[0] == EXIT_NUMBER || move.number[1] == EXIT_NUMBER;
        asked->kind = leaves ? REQUEST_QUIT : REQUEST_ACTION;
        return true;
    }
    asked->kind = kind_of(here, (dji_span){line, line + strcspn(line, DJI_BLANKS)}, asked);
    if (asked->kind == REQUEST_ACTION)
        return true;
    char *const rest = dji_split_first_word(line);
    if (asked->kind != REQUEST_SAVE && asked->kind != REQUEST_REPLACE)
        return rest[0] == '\0' || dji_refuse(why, "\"%s\" takes nothing after it", line);
    asked->text = unquote(rest);
    return asked->text[0] != '\0' ||
           dji_refuse(why, "save needs a file name, as in \"save my.game\"");
}
