/* Chooses one of a row of numbered cells, by arrows, by number or by a click. */
#include "play/view.h"

static pick move_to(picker *cursor, int number)
{
    if (number >= cursor->first && number <= cursor->last)
        cursor->at = number;
    return PICK_MOVED;
}

static pick choose(picker *cursor, int number, int *chosen)
{
    move_to(cursor, number);
    *chosen = number;
    return PICK_CHOSEN;
}

pick picker_take_key(picker *cursor, int key, int *chosen)
{
    const int typed = cursor->typed;
    cursor->typed = 0;
    if (key >= PRESS_CELL && key < PRESS_OWN)
        return choose(cursor, key - PRESS_CELL, chosen);
    if (key >= '0' && key <= '9') {
        const int number = 10 * typed + (key - '0');
        if (number == 0 || 10 * number > cursor->last)
            return choose(cursor, number, chosen);
        cursor->typed = number;
        return move_to(cursor, number);
    }
    switch (key) {
    case PRESS_ENTER:
    case ' ':
        return choose(cursor, cursor->at, chosen);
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
