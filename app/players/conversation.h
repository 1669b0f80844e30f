/* Lines to and from an outside program, which may hang, crash or flood at any moment. */
#ifndef DJ_APP_PLAYERS_CONVERSATION_H
#define DJ_APP_PLAYERS_CONVERSATION_H

#include <core/budget.h>
#include <core/rules.h>

typedef struct conversation conversation;

/* Starts a shell command. With `trace`, every line in either direction goes to standard error.
 * Post: NULL, with the reason, if the system cannot start it. */
conversation *conversation_start(const char *command, bool trace, dji_refusal *why);

/* Sends one line. If the program is not listening, the next wait for an answer says why. */
void conversation_say(conversation *program, const char *line);

/* Waits for a line whose first word is `keyword`, passing over any others.
 * Post: the rest of that line, which lasts until the next call; or NULL with the reason, if the
 *       program is at fault or the budget is cancelled. */
char *conversation_await(conversation *program, const char *keyword, int64_t milliseconds,
                         const dji_budget *budget, dji_refusal *why);

/* Whether the shell has said that there is no such command, or that it cannot be run. */
bool conversation_never_began(const conversation *program);

/* Gives the program this long to end by itself, then kills what is left and frees it. */
void conversation_end(conversation *program, int milliseconds);

#endif
