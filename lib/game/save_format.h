/* What the writer and the reader of saves agree on. */
#ifndef DJ_LIB_GAME_SAVE_FORMAT_H
#define DJ_LIB_GAME_SAVE_FORMAT_H

enum {
    SAVE_ONE_LINE = 1, /* the version that has a set-up, moves and undone moves */
    SAVE_TREE = 2,     /* adds variations, resigning, names, shown moves, and `random` and `ugi` */
    SAVE_NEWEST = SAVE_TREE
};

#define SAVE_RESIGN "resign"

#endif
