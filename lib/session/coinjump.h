/* A game of Coin Jump in play, which the lesson builds on. */
#ifndef DJ_LIB_SESSION_COINJUMP_H
#define DJ_LIB_SESSION_COINJUMP_H

#include "game.h"

typedef struct coinjump {
    kept_game base;
    bool wants_hint;
    dji_row_hint hint;
    dji_row_hint warning; /* the coach's */
    int too_far;          /* as in row_question */

    dj_status start_status;
    dj_status best_status;
    dji_tally best;

    /* "Show me" is a hint that plays itself. */
    bool is_showing;
    bool is_stepping; /* it is making a change of its own, which does not stop it */
    int shown_length; /* of the solution; 0 until that is known */
    int speed;
} coinjump;

/* The members of its activity_type. */
void dji_coins_changed(activity *base);
question_kind dji_coins_want(const activity *base);
void dji_coins_ask(const activity *base, dji_question *question);
void dji_coins_take(activity *base, const dji_question *question);
void dji_coins_describe(const activity *base, dji_view *view);
void dji_coins_tick(activity *base);

/* Its actions. A move is a coin's cell, and perhaps its destination. */
bool dji_is_showing(const activity *base, dji_refusal *why);
bool dji_move_coin(activity *self, const char *text, dji_refusal *why);
bool dji_hint_coin(activity *base, const char *text, dji_refusal *why);
bool dji_show_coins(activity *base, const char *text, dji_refusal *why);
bool dji_stop_showing(activity *base, const char *text, dji_refusal *why);
bool dji_set_speed(activity *base, const char *text, dji_refusal *why);

#endif
