/* A game of Connect Four, as a record holds it: its set-up, its board, and what is said of it. */
#ifndef DJ_CORE_CONNECT4_GAME_H
#define DJ_CORE_CONNECT4_GAME_H

#include <core/record.h>
#include <dropjump/connect4.h>

/* Its state is a dji_connect4_game, and a move is a column, counted from 1. X is side 0. */
extern const dji_rules dji_connect4_rules;

/* Who plays a side: a person, the computer at level `who - DJI_WHO_BEGINNER`, random moves, or an
 * outside program. A game does not know that program's command, so no save can run one. */
enum {
    DJI_WHO_HUMAN,
    DJI_WHO_BEGINNER,
    DJI_WHO_PERFECT = DJI_WHO_BEGINNER + DJ_PERFECT,
    DJI_WHO_RANDOM,
    DJI_WHO_OUTSIDE,
    DJI_WHO_COUNT
};

typedef struct dji_connect4_players {
    int first;
    int second;
    uint64_t seed;
} dji_connect4_players;

/* Which people of a game are at this screen: all of them; one, who plays a friend by link; or none,
 * for a game of others that was only opened here. The sides are as in dj_player. */
typedef enum dji_here { DJI_HERE_ALL, DJI_HERE_X, DJI_HERE_O, DJI_HERE_NONE } dji_here;

typedef struct dji_connect4_game {
    dj_board *board;
    int given_moves; /* those of the starting position, which are not in the record */
    dji_connect4_players players;
    char names[2][DJI_NAME_SIZE]; /* of X and O: safe to show, and "" for none */
    bool has_swapped;             /* an odd number of rematches have changed the sides */
    dji_here here;
} dji_connect4_game;

/* Makes a board the empty one of a size, which is not trusted. */
bool dji_connect4_set_size(dj_board *board, int columns, int rows, dji_refusal *why);

/* Makes a game that starts from a copy of a position, which stands for the set-up's own board. */
dji_record *dji_connect4_new(const dj_board *start, dji_connect4_game setup, dji_refusal *why);

/* The side of the one person who plays against the computer, or else DJ_NOBODY. */
dj_player dji_connect4_lone_person(const dji_connect4_game *game);

/* The side of the one person at this screen, if there is just one; or else DJ_NOBODY. */
dj_player dji_connect4_you(const dji_connect4_game *game);

/* Pre: the record is of Connect Four, and a `side` is DJ_X or DJ_O, as for all that follows. */
dji_connect4_game *dji_connect4_of(const dji_record *record);

/* How the game stands at the cursor. Unlike the board, it knows of resigning. */
dj_result dji_connect4_result(const dji_record *record);

/* The side that has resigned at the cursor, or DJ_NOBODY. */
dj_player dji_connect4_resigner(const dji_record *record);

/* The seat of a side: 0 for the player who had X before any rematch, or else 1. */
static inline int dji_seat_of(const dji_connect4_game *game, dj_player side)
{
    return (side == DJ_O) != game->has_swapped;
}

/* Who plays a side. */
int dji_connect4_who(const dji_connect4_game *game, dj_player side);

/* The word for each who: "human", "beginner" and so on; and a sentence on it as an opponent. */
extern const char *const dji_who_names[DJI_WHO_COUNT];
extern const char *const dji_who_notes[DJI_WHO_COUNT];

/* A side's name, or for want of one its word. */
const char *dji_connect4_name(const dji_connect4_game *game, dj_player side);

/* What stands beside its score: its name or level, "you", or "player 1", which is a person and so
 * follows them from side to side. */
dji_phrase dji_connect4_label(const dji_connect4_game *game, dj_player side);

/* How a side is addressed: "Player X", or by name "Ann (X)". */
dji_phrase dji_connect4_address(const dji_connect4_game *game, dj_player side);

/* The move before the cursor, in whole sentences: "O (easy) drops a disc in column 4, row 2."
 * Pre: a move has been played. */
dji_phrase dji_connect4_describe_move(const dji_record *record);

/* How the game ended, with no full stop: "Player X wins", "Player X wins by resignation" or
 * "Draw: the board is full"; and said to one side, which may be DJ_NOBODY, "You win".
 * Pre: it is over. */
dji_phrase dji_connect4_describe_ending(const dji_record *record, dj_player you);

#endif
