/* The lesson's two front ends. Each is given a record with a game of the case in hand. */
#ifndef DJ_APP_COINJUMP_LESSON_FRONT_ENDS_H
#define DJ_APP_COINJUMP_LESSON_FRONT_ENDS_H

#include "notebook.h"
#include "request.h"
#include "screen/view.h"

screen_view lesson_view(notebook *book);

/* The commands of line mode, with their keys in that view. */
extern const own_command lesson_commands[];

/* Returns the exit status. */
int lesson_line_by_line(notebook *book, dji_record *game);

#endif
