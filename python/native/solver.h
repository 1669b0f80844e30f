/* A solver that any number of Python's threads may ask at once. */
#ifndef DJ_PYTHON_NATIVE_SOLVER_H
#define DJ_PYTHON_NATIVE_SOLVER_H

#include "native.h"

#include <core/budget.h>

/* Each question goes to a twin of the model, and they share its table. The GIL guards `idle`. */
typedef struct {
    dj_solver *model; /* it never searches, so a twin can be made at any time */
    dj_solver *idle;  /* a twin that is kept for the next question, or NULL */
    dj_book *book;    /* NULL unless it came from a file */
} shared_solver;

/* A converter for "O&", to a shared_solver *. */
int to_solver(PyObject *object, void *solver);

typedef struct {
    shared_solver *shared;
    const dj_board *board;
    int64_t time_limit;
    dj_solver *solver; /* from here on, set by question_begin */
    dji_budget budget;
    unlocked work;
} question;

/* The format and the arguments with which PyArg_ParseTuple reads (solver, board, time_limit). */
#define QUESTION "O&O&O&"
#define INTO(q) to_solver, &(q).shared, to_board, &(q).board, to_time_limit, &(q).time_limit

/* Takes a solver and releases the GIL, or returns false with an exception set. */
bool question_begin(question *q);

/* Undoes both. Unless the search ended with DJ_OK, it returns false with an exception set. */
bool question_end(question *q, dj_status status);

#endif
