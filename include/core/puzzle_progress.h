/* A player's results in puzzles, and the text that keeps them. docs/stored-formats.md has the
 * format. */
#ifndef DJ_CORE_PUZZLE_PROGRESS_H
#define DJ_CORE_PUZZLE_PROGRESS_H

#include <core/puzzle.h>
#include <core/save.h>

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
