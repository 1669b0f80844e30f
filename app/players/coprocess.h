/* Lines to and from an outside program, which may hang, crash or flood at any moment. It does
 * not outlive this one, however that ends. */
#ifndef DJ_APP_PLAYERS_COPROCESS_H
#define DJ_APP_PLAYERS_COPROCESS_H

#include <core/budget.h>
#include <core/rules.h>

typedef struct coprocess coprocess;

typedef void tracer(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Starts a shell command. Any thread may. `trace` is NULL, or is told of each line either way.
 * Post: NULL, with the reason, if the system cannot start it. */
coprocess *coprocess_start(const char *command, tracer *trace, dji_refusal *why);

/* Sends one line. If the program is not listening, the next wait for an answer says why. */
void coprocess_send(coprocess *program, const char *line);

/* Waits for a line whose first word is `keyword`, passing over any others.
 * Post: the rest of that line, which lasts until the next call; or NULL with the reason, if the
 *       program is at fault or the budget is cancelled. */
char *coprocess_await(coprocess *program, const char *keyword, int64_t milliseconds,
                      const dji_budget *budget, dji_refusal *why);

/* Gives the program this long to end by itself, then kills what is left and frees it. */
void coprocess_end(coprocess *program, int milliseconds);

#endif
