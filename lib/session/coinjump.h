/* A game of Coin Jump in play, which the lesson builds on. */
#ifndef DJ_LIB_SESSION_COINJUMP_H
#define DJ_LIB_SESSION_COINJUMP_H

#include "game.h"

typedef struct coinjump {
    activity base;
    bool wants_hint;
    dji_advice answers[QUESTION_KINDS];
    int too_far; /* as in row_question */

    /* "Show me" is a hint that plays itself. */
    bool is_showing;
    bool is_stepping; /* it is making a change of its own, which does not stop it */
    int shown_length; /* of the solution; 0 until that is known */
    int speed;
} coinjump;

enum { SHOW = OWN_VERBS, STOP, SPEED, COACH, COIN_VERBS };

/* The members of its activity_type. A move is a coin's cell, and perhaps its destination. */
bool dji_coins_allow(const activity *base, int verb, dji_refusal *why);
bool dji_coins_perform(activity *base, int verb, const char *text, dji_refusal *why);
void dji_coins_changed(activity *base);
question_kind dji_coins_want(const activity *base);
void dji_coins_ask(const activity *base, dji_question *question);
void dji_coins_take(activity *base, const dji_question *question);
void dji_coins_describe(const activity *base, dji_view *view);
void dji_coins_tick(activity *base);

#endif
