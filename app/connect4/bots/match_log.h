/* A match's games in a file, from which the match can resume. docs/bots.md has the format. */
#ifndef DJ_APP_CONNECT4_BOTS_MATCH_LOG_H
#define DJ_APP_CONNECT4_BOTS_MATCH_LOG_H

#include "match.h"

/* All zeros is no log, for which each function succeeds and does nothing. Where one returns false,
 * the reason has been printed. */
typedef struct match_log {
    const match_options *options;
    int fd;
    line_reader *earlier; /* the games that it held when it was opened; NULL after the last */
    bool lacks_line_end;
    bool failed;
} match_log;

/* Opens or makes the log that the options name, if any. Only one match at a time may have it. */
bool match_log_open(match_log *log, const match_options *options);

/* Replaces the next game, which has its number and opening, by the log's if that has it. A log of
 * another match is refused, and left as it is. The board is only for checking the moves. */
bool match_log_recall(match_log *log, match_game *game, dj_board *board);

/* Adds a game, unless it came from the log. */
bool match_log_append(match_log *log, const match_game *game);

void match_log_close(match_log *log);

#endif
