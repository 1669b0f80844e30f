/* A prompt outside a game, whose answer is one number or one of its own commands. */
#ifndef DJ_APP_LINE_QUESTION_H
#define DJ_APP_LINE_QUESTION_H

#include "line_input.h"
#include "request.h"

#include <core/record.h>

typedef struct question {
    const char *help; /* lines that come before the list of commands */
    const own_command *commands;
    const dji_record *record; /* what "save" writes */
} question;

/* Asks until the answer is REQUEST_NUMBERS or REQUEST_OWN, giving help and saving on the way.
 * Returns false if the player leaves instead. */
bool question_ask(line_input *in, const question *about, const char *prompt, request *asked);

#endif
