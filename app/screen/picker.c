/* Chooses one of a row of numbered cells, by arrows, by number or by a click. */
#include "screen.h"

#include <assert.h>

static pick move_to(picker *cursor, int number)
{
    if (number >= cursor->first && number <= cursor->last)
        cursor->at = number;
    return PICK_MOVED;
}

static pick choose(picker *cursor, int number)
{
    move_to(cursor, number);
    screen_act("move %d", number);
    return PICK_CHOSEN;
}

static pick choose_typed(picker *cursor, int number)
{
    return typing_take_number(number) ? choose(cursor, number) : PICK_MOVED;
}

pick picker_take_key(picker *cursor, int key)
{
    assert(cursor->first <= cursor->at && cursor->at <= cursor->last);
    const int typed = cursor->typed;
    cursor->typed = 0;
    if (key >= PRESS_CELL && key < PRESS_OWN)
        return choose(cursor, key - PRESS_CELL);
    if (key >= '0' && key <= '9') {
        const int number = 10 * typed + (key - '0');
        if (number == 0 || 10 * number > cursor->last)
            return choose_typed(cursor, number);
        cursor->typed = number;
        return move_to(cursor, number);
    }
    if (typed && (key == PRESS_ENTER || key == ' ' || key == ','))
        return choose_typed(cursor, typed);
    switch (key) {
    case PRESS_ENTER:
    case ' ':
        return choose(cursor, cursor->at);
    case PRESS_LEFT:
    case 'h':
        return move_to(cursor, cursor->at - 1);
    case PRESS_RIGHT:
    case 'l':
        return move_to(cursor, cursor->at + 1);
    case PRESS_HOME:
        return move_to(cursor, cursor->first);
    case PRESS_END:
        return move_to(cursor, cursor->last);
    case PRESS_BACKSPACE:
        cursor->typed = typed / 10;
        return cursor->typed ? move_to(cursor, cursor->typed) : PICK_MOVED;
    default:
        return PICK_IGNORED;
    }
}
