/* What a player can type at a prompt: numbers, or a command. */
#ifndef DJ_APP_DIALOGUE_REQUEST_H
#define DJ_APP_DIALOGUE_REQUEST_H

#include <core/rules.h>

#include <stdio.h>

typedef enum request_kind {
    REQUEST_NOTHING, /* an empty line */
    REQUEST_NUMBERS,
    REQUEST_QUIT,
    REQUEST_HELP,
    REQUEST_UNDO,
    REQUEST_REDO,
    REQUEST_RESTART,
    REQUEST_HINT,
    REQUEST_SAVE,
    REQUEST_YES, /* these two only answer a question */
    REQUEST_NO
} request_kind;

typedef struct request {
    request_kind kind;
    int numbers[DJI_MOVE_NUMBERS];
    int count;
    const char *file; /* of REQUEST_SAVE; it points into the line */
} request;

/* Understands a line that may hold up to `wanted` numbers, or with `wanted` 0 a yes or a no.
 * Pre:  `wanted` is at most DJI_MOVE_NUMBERS. The line is not trusted.
 * Post: the line has been cut up. */
bool request_parse(char *line, int wanted, request *parsed, dji_refusal *why);

/* Lists the commands.
 * Post: whole lines were written. */
void request_print_help(FILE *out);

#endif
