/* The table through which a game tells the record and the saves its set-up and its rules. Who makes
 * the moves, and how they are shown, is the business of a front end. */
#ifndef DJ_CORE_RULES_H
#define DJ_CORE_RULES_H

#include <core/text.h>

#include <stdbool.h>

enum { DJI_MOVE_NUMBERS = 2, DJI_MAX_SETTINGS = 10 };

/* A move is the numbers that a player types for it: a column from 1, or two cells from 0. */
typedef struct dji_move {
    int number[DJI_MOVE_NUMBERS];
    bool resigns;     /* the side to move gives up, and the numbers mean nothing */
    bool out_of_turn; /* it is the other side that gives up */
    bool times_out;   /* it resigns because its clock has run out */
    bool forfeits;    /* it resigns because it is a program that broke down or cheated; not saved */
    bool is_guess; /* its player promises proven moves, and could not prove this one; not saved */
    bool is_shown; /* "show me" made it for the player; playing it again makes it their own */
} dji_move;

/* One part of a set-up, which a save holds as a line "NAME VALUE". One whose default is "" is
 * written only if it has a value. */
typedef struct dji_setting {
    const char *name;
    const char *default_value; /* for a save that lacks the line, so it can never change */
    bool is_fixed; /* it is the same in every copy of a game, unlike a name or an opponent */
} dji_setting;

/* A `state` is the game's own: its set-up and a position, in one block that free() takes. */
typedef struct dji_rules {
    const char *name;     /* the program's name, also written in saves: "connect4" */
    const char *title;    /* "Connect Four" */
    const char *summary;  /* the rules in a paragraph, with no line breaks */
    int numbers_per_move; /* 1 or 2 */

    dji_setting settings[DJI_MAX_SETTINGS + 1]; /* ended by one with no name */

    /* Makes a state at its first move from one value for each setting, none of them trusted.
     * On failure it returns NULL, with the reason and the index of the setting at fault. */
    void *(*create)(const char *const values[], int *at_fault, dji_refusal *why);

    /* A setting's value on one line, as `create` reads it. It may be made in the room given. */
    const char *(*value_of)(const void *state, int setting, dji_phrase *room);

    /* Whether no move can be made; and whether that is a result, as a dead end is not. */
    bool (*is_over)(const void *state);
    bool (*has_result)(const void *state);

    /* Whether the first `known` numbers of a move, which may be any ints, are acceptable. With all
     * of them known, that is whether the move is legal. Never asked of a finished game. */
    bool (*check)(const void *state, dji_move move, int known, dji_refusal *why);

    /* Makes a move that `check` has accepted, or takes back the last one made. None of these three
     * ever sees a resignation. */
    void (*apply)(void *state, dji_move move);
    void (*take_back)(void *state, dji_move move);

    /* Whether the set-up gives the side to move to the computer. It is NULL for a puzzle, which one
     * person plays and nobody resigns. */
    bool (*awaits_computer)(const void *state);
} dji_rules;

#endif
