/* Asks a question until it is answered. */
#include "question.h"

#include "save_file.h"

#include <core/echo.h>

static bool obey(const question *about, const request *asked, dji_refusal *why)
{
    switch (asked->kind) {
    case REQUEST_NOTHING:
        return true;
    case REQUEST_HELP:
        fputs(about->help, stdout);
        request_print_help(about->commands, false, stdout);
        return true;
    case REQUEST_SAVE:
        if (!save_file_as(about->record, asked->file, why))
            return false;
        printf("Saved to %s.\n", dji_echo(asked->file).text);
        return true;
    default:
        return dji_refuse(why, "that is no command here (type help to see them)");
    }
}

bool question_ask(line_input *in, const question *about, const char *prompt, request *asked)
{
    for (;;) {
        char *text = NULL;
        dji_refusal why;
        *asked = (request){.kind = REQUEST_QUIT};
        fputs(prompt, stdout);
        const bool understood = line_input_read(in, &text, &why) &&
                                (!text || request_parse(text, 1, about->commands, asked, &why));
        if (understood && (asked->kind == REQUEST_QUIT || asked->kind == REQUEST_NUMBERS ||
                           asked->kind == REQUEST_OWN))
            return asked->kind != REQUEST_QUIT;
        if (!understood || !obey(about, asked, &why))
            printf("Error: %s.\n", why.text);
    }
}
