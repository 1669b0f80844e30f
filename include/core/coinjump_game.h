/* A game of Coin Jump, as a record holds it: its set-up, its row, and the count of its moves. */
#ifndef DJ_CORE_COINJUMP_GAME_H
#define DJ_CORE_COINJUMP_GAME_H

#include <core/budget.h>
#include <core/record.h>
#include <dropjump/coinjump.h>

/* --- Rows, which within the project are values --- */

/* As far as a coin can jump. So many NULs lie on each side of the cells, so that looking around a
 * cell needs no bounds check. */
enum { DJI_ROW_MARGIN = 2 };

struct dj_row {
    int length;
    int distance;
    dj_jump_rule rule;
    char padded[DJI_ROW_MARGIN + DJ_MAX_ROW_LENGTH + DJI_ROW_MARGIN];
};

/* The most tails, heads or gaps in a start, which has one at least of each. */
enum { DJI_MOST_OF_A_KIND = DJ_MAX_ROW_LENGTH - 2 };

/* Make a first row, from counts or from what a user typed. One that is refused has no cells. */
dj_row dji_row_from_counts(int tails, int heads, int gaps, dj_jump_rule rule, dji_refusal *why);
dj_row dji_row_from_text(const char *text, dj_jump_rule rule, dji_refusal *why);

/* How many of a row's cells hold DJ_TAIL, DJ_HEAD or DJ_GAP; and the row once it is solved. */
int dji_row_count(const dj_row *row, char cell);
dj_row dji_row_goal(const dj_row *row);

/* In a row that is stuck, a coin is always jammed behind two of the other kind: XOO or XXO. Returns
 * the first of those DJI_JAM_CELLS cells, or -1 if the row is not stuck. */
enum { DJI_JAM_CELLS = 3 };
int dji_row_find_jam(const dj_row *row);

/* Makes a solver draw on a budget, until it is given another watcher. */
void dji_watched_solver(dj_row_solver *solver, dji_budget *budget);

/* Counts the shortest solutions from a row, in a second or so at most. Gives 0 if that is not
 * enough, or if they are 2^53 or more. */
int64_t dji_count_solutions(dj_row_solver *solver, const dj_row *row);

/* --- Games --- */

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

typedef struct dji_coinjump_game {
    dj_row start;
    dj_row row;
    bool coach;
    bool hinted; /* the player has asked for a hint or "show me" */
} dji_coinjump_game;

/* Makes a game with no moves; or from a row that was refused, NULL. */
dji_record *dji_coinjump_new(dj_row start, dji_refusal *why);

/* Pre: the record is of Coin Jump, as for all that follows. */
dji_coinjump_game *dji_coinjump_of(const dji_record *record);

/* Finds the one move of the coin at `from`, which may be any number, or says why it has none. */
bool dji_coinjump_pick(const dji_coinjump_game *game, int from, dji_move *move, dji_refusal *why);

/* Moves as a link has them: the cells that the coins left, with dots between and a * after one that
 * was shown, as in "1.3*.4". The first makes them, and the second writes up to `most`. */
bool dji_coinjump_play_cells(dji_record *record, const char *cells, dji_refusal *why);
void dji_coinjump_write_cells(const dji_record *record, size_t first, size_t most, dji_text *out);

/* Whether a move is a jump, and not a slide; and whether DJ_TAIL or DJ_HEAD makes it. */
bool dji_is_jump(dji_move move);
char dji_coin_of(dji_move move);

/* A number of moves, and how they divide: of any that cover `distance` cells, and of a game's. */
typedef struct dji_tally {
    int moves, slides, jumps;
} dji_tally;

dji_tally dji_tally_of(int moves, int distance);
dji_tally dji_tally_played(const dji_record *record);

/* How much help the moves before the cursor had. */
typedef enum dji_help { DJI_HELP_NONE, DJI_HELP_HINT, DJI_HELP_SHOWN } dji_help;
dji_help dji_coinjump_help(const dji_record *record);

/* "8 moves", for a noun that takes an s; "4 slides and 4 jumps"; and "X slides from 1 to 2". */
dji_phrase dji_word_count(int count, const char *noun);
dji_phrase dji_word_tally(dji_tally moves);
dji_phrase dji_word_coin_move(dji_move move);

#endif
