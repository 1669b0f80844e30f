/* Puzzles on the standard board, found in seeded games between the levels. */
#ifndef DJ_CORE_PUZZLE_H
#define DJ_CORE_PUZZLE_H

#include <core/exercise.h>
#include <core/rules.h>

typedef enum dji_theme {
    DJI_THEME_FORK, /* the first three are how the solution ends */
    DJI_THEME_STACK,
    DJI_THEME_ZUGZWANG,
    DJI_THEME_QUIET,   /* the first move leaves nothing that must be blocked */
    DJI_THEME_DEFENCE, /* all moves but one lose, and the solution is just that one */
    DJI_THEME_OPENING, /* one of the others, with fewer than DJI_OPENING_DISCS on the board */
    DJI_THEME_ANY      /* also the number of themes */
} dji_theme;

enum { DJI_OPENING_DISCS = 12 };

extern const char *const dji_theme_names[DJI_THEME_ANY + 1];

/* A puzzle's difficulty and a player's rating are on one scale. */
enum { DJI_EASIEST = 400, DJI_HARDEST = 1900, DJI_ANY_DIFFICULTY = 0, DJI_DAILY_DIFFICULTY = 1100 };

typedef struct dji_puzzle {
    dji_exercise exercise;
    unsigned themes; /* bit t stands for theme t */
    int length;      /* the winner's moves; in a defence, those of the longest refutation */
    dj_level level;  /* the lowest that solves it */
    int difficulty;
} dji_puzzle;

/* Finds a puzzle of about some difficulty. Outside a defence, exactly one move wins at every turn,
 * the last included, and each reply is a best one. Within one release the puzzle depends on the
 * theme, the difficulty and the seed alone.
 * Post: DJ_OK, with *seed advanced for the next puzzle; or DJ_TIMED_OUT, DJ_CANCELLED or
 *       DJ_SIZE_MISMATCH, with nothing changed. */
dj_status dji_find_puzzle(dj_solver *solver, dji_theme theme, int difficulty, uint64_t *seed,
                          dji_budget *budget, dji_puzzle *puzzle);

/* The number of the day, in UTC, of a time in seconds since 1970. */
int dji_day_of(int64_t seconds);

/* The seed of a day's puzzle, whose difficulty is DJI_DAILY_DIFFICULTY. */
uint64_t dji_daily_seed(int day);

/* --- A player's results (puzzle_progress.c), whose text is in docs/stored-formats.md --- */

typedef struct dji_puzzle_progress {
    int rating; /* the difficulty to ask for next */
    int tried;
    int solved; /* without help */
    int streak;
    int best_streak;
    int daily;  /* the day of the last daily puzzle, or 0 */
    int change; /* what the puzzle in hand has done to the rating; it is not kept */
} dji_puzzle_progress;

/* That of someone who has tried none. */
dji_puzzle_progress dji_puzzle_progress_new(void);

/* Counts a puzzle that the player is leaving. It is solved if it is done without help. One that is
 * skipped untouched is not counted. */
void dji_puzzle_progress_add(dji_puzzle_progress *progress, const dji_puzzle *puzzle);

/* In words: "Rating 840 (+35). Solved 3 of 4; 2 in a row, and 2 at best." */
dji_phrase dji_puzzle_progress_text(const dji_puzzle_progress *progress);

/* The whole text to keep. */
dji_phrase dji_puzzle_progress_write(const dji_puzzle_progress *progress);

/* Reads that text, which is not trusted.
 * Post: on false *progress is unchanged, and the reason begins "line N: ". */
bool dji_puzzle_progress_read(const char *text, size_t size, dji_puzzle_progress *progress,
                              dji_refusal *why);

#endif
