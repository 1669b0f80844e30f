/* A game of Coin Jump, as a record holds it: its set-up and its row. */
#ifndef DJ_CORE_COINJUMP_GAME_H
#define DJ_CORE_COINJUMP_GAME_H

#include <core/record.h>
#include <core/text.h>
#include <dropjump/coinjump.h>

/* Its state is a dji_coinjump_game, and a move is two cells, at these indices. */
extern const dji_rules dji_coinjump_rules;
enum { DJI_FROM, DJI_TO };

/* The rules' summary, without the variant of opposite jumps. */
#define DJI_PLAIN_RULES_WORDS                                                                      \
    "Get the heads (O) to the left and the tails (X) to the right. X moves only right and O "      \
    "only left, into a gap: one step, or two by jumping one coin."

/* The words of options and saves: for each dj_jump_rule, and for false and true. */
enum { DJI_JUMP_RULES = 2 };
extern const char *const dji_jump_rule_names[DJI_JUMP_RULES];
extern const char *const dji_off_on[2];

/* The most tails, heads or gaps in a start, which has one at least of each. */
enum { DJI_MOST_OF_A_KIND = DJ_MAX_ROW_LENGTH - 2 };

typedef struct dji_coinjump_game {
    dj_row *start;
    dj_row *row;
    bool coach;
    bool hinted; /* the player has asked for a hint or "show me" */
} dji_coinjump_game;

/* Make a first row, from counts or from what a user typed. The caller owns it. */
dj_row *dji_row_from_counts(int tails, int heads, int gaps, dj_jump_rule rule, dji_refusal *why);
dj_row *dji_row_from_text(const char *text, dj_jump_rule rule, dji_refusal *why);

/* Makes a state at its first move. It takes over `start`, and frees it on failure. */
dji_coinjump_game *dji_coinjump_new(dj_row *start, bool coach, dji_refusal *why);

/* Pre: the record is of Coin Jump, as for all that follows. */
dji_coinjump_game *dji_coinjump_of(const dji_record *record);

/* Finds the one move of the coin at `from`, which may be any number, or says why it has none. */
bool dji_coinjump_pick(const dji_coinjump_game *game, int from, dji_move *move, dji_refusal *why);

/* Moves as a link has them: the cells that the coins left, with dots between and a * after one that
 * was shown, as in "1.3*.4". The first makes them; the second writes those from `first` to `end`.
 */
bool dji_coinjump_play_cells(dji_record *record, const char *cells, dji_refusal *why);
void dji_coinjump_write_cells(const dji_record *record, size_t first, size_t end, dji_text *out);

/* How many of a row's cells hold DJ_TAIL, DJ_HEAD or DJ_GAP. */
int dji_row_count(const dj_row *row, char cell);

/* Whether a move is a jump, and not a slide. */
bool dji_is_jump(dji_move move);

/* A number of moves, and how they divide. */
typedef struct dji_tally {
    int moves, slides, jumps;
} dji_tally;

/* Divides moves that cover `distance` cells into slides and jumps.
 * Pre: moves <= distance <= 2 * moves. */
dji_tally dji_tally_of(int moves, int distance);

/* The moves before the cursor. */
dji_tally dji_tally_played(const dji_record *record);

/* How much help the moves before the cursor had. */
typedef enum dji_help { DJI_HELP_NONE, DJI_HELP_HINT, DJI_HELP_SHOWN } dji_help;
dji_help dji_coinjump_help(const dji_record *record);

/* The best counts are the answer, so they wait until the puzzle is solved or help is asked. */
bool dji_coinjump_shows_best(const dji_coinjump_game *game);

/* In a row that is stuck, a coin is always jammed behind two of the other kind: XOO or XXO. Returns
 * the first of those DJI_JAM_CELLS cells, or -1 if the row is not stuck. */
enum { DJI_JAM_CELLS = 3 };
int dji_row_find_jam(const dj_row *row);

#endif
