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
    REQUEST_OWN,
    REQUEST_YES, /* these two only answer a question */
    REQUEST_NO
} request_kind;

typedef struct line_loop line_loop;

/* A command that only one game has. A table of them ends with a row that has no word. */
typedef struct own_command {
    const char *word;
    const char *help;                                /* NULL for a synonym, which is not listed */
    int key;                                         /* does the same on the full screen */
    bool (*obey)(line_loop *loop, dji_refusal *why); /* in line mode: see line.h */
    bool takes_text; /* the rest of the line answers the question that its key asks */
} own_command;

typedef struct request {
    request_kind kind;
    int numbers[DJI_MOVE_NUMBERS];
    int count;
    const char *file; /* of REQUEST_SAVE, or the text that `own` takes; it points into the line */
    const own_command *own; /* of REQUEST_OWN */
} request;

/* Understands a line that may hold up to `wanted` numbers, or with `wanted` 0 a yes or a no.
 * Pre:  `wanted` is at most DJI_MOVE_NUMBERS. The line is not trusted. `own` may be NULL.
 * Post: the line has been cut up. */
bool request_parse(char *line, int wanted, const own_command own[], request *parsed,
                   dji_refusal *why);

/* Lists the commands: those of every game if this is one, and those of `own`, which may be NULL. */
void request_print_help(const own_command own[], bool in_game, FILE *out);

#endif
