/* A game in play, and the table of functions through which Connect Four and Coin Jump each tell the
 * shared code their rules and their words. */
#ifndef DROPJUMP_PLAY_GAME_H
#define DROPJUMP_PLAY_GAME_H

#include "cli.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

enum { MAX_MOVE_NUMBERS = 2, MAX_SETTINGS = 8, REFUSAL_SIZE = 512 };

/* A move is the numbers that a player types for it: a column from 1, or two cells from 0. */
typedef struct game_move {
    int number[MAX_MOVE_NUMBERS];
} game_move;

/* Why something was not done: a lower-case phrase with no full stop, safe to show on a terminal. */
typedef struct refusal {
    char text[REFUSAL_SIZE];
} refusal;

typedef struct game_kind game_kind;
typedef struct screen_view screen_view;

/* A game is its set-up, a list of moves and a cursor. Undo moves the cursor; a save is the same
 * data as text. Anyone may read the fields; only the functions below change them. */
typedef struct game_record {
    const game_kind *kind;
    void *state;      /* the kind's own: the set-up, and the position after `played` moves */
    game_move *moves; /* the first `played` were made; the rest, up to `count`, were undone */
    size_t played;
    size_t count;
    size_t capacity;
} game_record;

/* What one kind of game provides. Members that may be NULL say so. */
struct game_kind {
    const char *name;     /* the program's name, also written in saves: "connect4" */
    const char *title;    /* "Connect Four" */
    int numbers_per_move; /* 1 or 2 */

    /* --- The set-up, which a save holds as a "NAME VALUE" line for each setting. --- */

    const char *settings[MAX_SETTINGS]; /* their names; NULL after the last */

    /* Makes a state at its first move from one value for each setting, none of them trusted.
     * On failure it returns NULL, with the reason and the index of the setting at fault. */
    void *(*create)(const char *const values[], int *at_fault, refusal *why);

    /* Writes a setting's value, as `create` reads it: no newline, and at most 4,000 characters. */
    void (*write_setting)(const void *state, int setting, FILE *out);

    void (*destroy)(void *state);

    /* --- The rules. --- */

    bool (*is_over)(const void *state);

    /* Whether the first `known` numbers of a move, which may be any ints, are acceptable. With all
     * of them known, that is whether the move is legal. Never asked of a finished game. */
    bool (*check)(const void *state, game_move move, int known, refusal *why);

    /* Makes a move that `check` has accepted, or takes back the last one made. */
    void (*apply)(void *state, game_move move);
    void (*take_back)(void *state, game_move move);

    /* --- The computer as a player. Both are NULL where only people play. --- */

    bool (*computer_to_move)(const void *state);

    /* Finds the computer's move, giving up soon after *cancel becomes true. The screen calls it on
     * another thread, and meanwhile only reads the position. */
    bool (*choose_move)(void *state, const atomic_bool *cancel, game_move *move, refusal *why);

    /* --- The words of the line mode: whole lines, but for the prompt. --- */

    const char *help; /* the rules, and how to type a move */
    void (*print_opening)(const game_record *game, FILE *out); /* once, before the first board */
    void (*print_board)(const game_record *game, FILE *out);

    /* Asks for a move, of which `known` numbers have been typed already. It ends in ": ". */
    void (*print_prompt)(const game_record *game, game_move move, int known, FILE *out);

    /* Says in words the move that has just been made, and anything that a coach would add. */
    void (*print_move)(const game_record *game, game_move move, FILE *out);

    void (*print_hint)(const game_record *game, FILE *out);   /* never asked of a finished game */
    void (*print_ending)(const game_record *game, FILE *out); /* after the last board */
    void (*print_review)(const game_record *game, FILE *out); /* NULL if there is none to offer */

    /* --- The full screen (view.h). With NULL the game is always played line by line. --- */

    const screen_view *view;

    /* What is left of a game when the screen closes: the line of print_ending that has its moves,
     * and a line with the command that reviews it. Both print nothing for a game with no moves, and
     * both may be NULL. */
    void (*print_moves)(const game_record *game, FILE *out);
    void (*print_record)(const game_record *game, FILE *out);
};

/* Writes a reason as printf would, for `return refuse(why, ...)`.
 * Pre:  text that came from outside has been made safe to show.
 * Post: returns false. A reason that is too long is cut short. */
CLI_PRINTF(2, 3) static inline bool refuse(refusal *why, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
    return false;
}

/* A game with no moves yet.
 * Pre:  `state` is of this kind, and at its first move.
 * Post: the game owns `state`, until game_free. */
game_record game_start(const game_kind *kind, void *state);

/* Frees a game's state and moves.
 * Pre:  the game came from game_start, or is all zeros.
 * Post: it is all zeros. */
void game_free(game_record *game);

/* Whether the game has ended.
 * Pre:  none.
 * Post: the game is unchanged. */
bool game_is_over(const game_record *game);

/* Whether the next move is the computer's.
 * Pre:  none.
 * Post: false for a finished game. */
bool game_awaits_computer(const game_record *game);

/* Whether a move is legal now.
 * Pre:  none; any numbers may be given.
 * Post: the game is unchanged. */
bool game_allows(const game_record *game, game_move move, refusal *why);

/* Makes a move. Typed, clicked, loaded and computed moves all come through here.
 * Pre:  none; any numbers may be given.
 * Post: on success the undone moves are forgotten, unless this is the first of them; on failure
 *       the game is unchanged. */
bool game_play(game_record *game, game_move move, refusal *why);

/* Moves the cursor, taking moves back or making them again.
 * Pre:  `played` is at most game->count.
 * Post: game->played is `played`, and no move is forgotten. */
void game_seek(game_record *game, size_t played);

/* Goes back, or forward, to a person's previous or next turn: against the computer, that is past
 * its reply too.
 * Pre:  none.
 * Post: on failure there was nothing to undo or redo, and the game is unchanged. */
bool game_undo(game_record *game, refusal *why);
bool game_redo(game_record *game, refusal *why);

#endif
