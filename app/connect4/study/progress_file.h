/* A player's progress in puzzles, kept in $XDG_DATA_HOME/dropjump/puzzles. */
#ifndef DJ_APP_CONNECT4_STUDY_PROGRESS_FILE_H
#define DJ_APP_CONNECT4_STUDY_PROGRESS_FILE_H

#include <core/puzzle_progress.h>

/* With no file, the progress is a newcomer's. On failure *progress is unchanged. */
bool progress_file_read(dji_puzzle_progress *progress, dji_refusal *why);

/* Replaces the file whole. */
bool progress_file_write(const dji_puzzle_progress *progress, dji_refusal *why);

#endif
