/* A pupil's lesson, and the file that keeps it from one sitting to the next. */
#ifndef DJ_APP_COINJUMP_LESSON_NOTEBOOK_H
#define DJ_APP_COINJUMP_LESSON_NOTEBOOK_H

#include <core/lesson.h>

typedef struct lesson_options {
    dji_lesson_settings settings;
    const char *keep; /* NULL for the file in the state folder */
    bool afresh;
} lesson_options;

typedef struct notebook {
    dji_lesson lesson;
    const char *keep;
    bool is_kept; /* the file holds the lesson as it stands */
    bool warned;  /* a failure to keep it has been reported */
} notebook;

/* Opens the lesson that is kept, or starts one. It fails on a file that it would be wrong to
 * replace. */
bool notebook_open(notebook *book, const lesson_options *options, dji_refusal *why);

/* Keeps the lesson after a change.
 * Post: false only at the first failure, so that the pupil hears of it once. */
bool notebook_keep(notebook *book, dji_refusal *why);

/* Saves the table as CSV, over no file but an earlier such table. */
bool notebook_save_csv(const notebook *book, const char *name, dji_refusal *why);

#endif
