/* How a game shows itself in plain text: all of line mode, and what the full screen leaves behind.
 */
#ifndef DJ_APP_DIALOGUE_TEXT_PRESENTER_H
#define DJ_APP_DIALOGUE_TEXT_PRESENTER_H

#include "request.h"

#include <core/record.h>

#include <stdio.h>

/* Each prints whole lines, but for the prompt. Members that may be NULL say so. */
typedef struct text_presenter {
    const char *help;                 /* the rules, and how to type a move */
    const own_command *commands;      /* may be NULL */
    const own_command *first_command; /* obeyed before all else; may be NULL */
    const char *after_ending; /* lines on the commands that suit a finished game; may be NULL */
    void (*print_opening)(const dji_record *game, FILE *out); /* once, before the first board */
    void (*print_board)(const dji_record *game, FILE *out);

    /* Asks for a move, of which `known` numbers have been typed already. It ends in ": ". */
    void (*print_prompt)(const dji_record *game, dji_move move, int known, FILE *out);

    /* Says in words the move that has just been made, and anything that a coach would add. */
    void (*print_move)(const dji_record *game, FILE *out);

    void (*print_hint)(const dji_record *game, FILE *out);   /* never asked of a finished game */
    void (*print_ending)(const dji_record *game, FILE *out); /* after the last board */
    void (*print_review)(const dji_record *game, FILE *out); /* NULL if there is none to offer */

    /* What is left of a game when the screen closes: the line of print_ending that has its moves,
     * and a line with the command that reviews it. Both print nothing for a game with no moves, and
     * both may be NULL. */
    void (*print_moves)(const dji_record *game, FILE *out);
    void (*print_review_command)(const dji_record *game, FILE *out);
} text_presenter;

#endif
