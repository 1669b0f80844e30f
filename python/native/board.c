/* Boards. One that Python holds never changes, so a search can read it without the GIL; a move
 * makes a new one. */
#include "native.h"

#include <core/notation.h>
#include <core/player.h>
#include <core/threats.h>
#include <core/wording.h>
#include <dropjump/connect4/cells.h>

static const char capsule_name[] = "dropjump.board";

int to_board(PyObject *object, void *board)
{
    return (*(const dj_board **)board = PyCapsule_GetPointer(object, capsule_name)) != NULL;
}

static void free_board(PyObject *capsule)
{
    dj_board_free(PyCapsule_GetPointer(capsule, capsule_name));
}

/* Hands a board to Python, or else frees it and raises as `fail` does. */
static PyObject *board_or_error(dj_board *board, dj_status status, const char *kind,
                                const char *cause)
{
    PyObject *const capsule = status == DJ_OK ? PyCapsule_New(board, capsule_name, free_board)
                                              : fail(status, kind, cause);
    if (!capsule)
        dj_board_free(board);
    return capsule;
}

PyObject *copy_for_python(const dj_board *board)
{
    dj_board *copy = NULL;
    const dj_status status = dj_board_clone(board, &copy);
    return board_or_error(copy, status, NULL, NULL);
}

FUNCTION(board_new)
{
    int columns = 0;
    int rows = 0;
    if (!PyArg_ParseTuple(args, "ii", &columns, &rows))
        return NULL;
    dj_board *board = NULL;
    const dj_status status = dj_board_new(columns, rows, &board);
    return board_or_error(board, status, "PositionError", NULL);
}

/* An advised setting may reach the user from label or a Solver, so each is named as Board's. */
FUNCTION(board_read)
{
    static const dji_setting_names names = {"Board's format=", "Board's layout=", "Board's marks=",
                                            "Board's field=",  "columns=",        "rows="};
    const dj_board *empty = NULL;
    const char *given = NULL;
    Py_ssize_t length = 0;
    int is_line = 0; /* so that "7 2" is a move and its score */
    dji_read_options options = {.format = DJI_FORMAT_ANY, .names = &names};
    if (!PyArg_ParseTuple(args, "O&s#p|iizz", to_board, &empty, &given, &length, &is_line,
                          &options.format, &options.layout, &options.marks, &options.field))
        return NULL;
    if (strlen(given) < (size_t)length)
        return fail(DJ_BAD_CHARACTER, "PositionError", "the text holds a NUL");
    if (options.marks && !dji_marks_are_valid(options.marks))
        return PyErr_Format(PyExc_ValueError, "marks must be three symbols, such as '0,1,-1'");
    options.is_game = !is_line;
    dj_board *board = NULL;
    dji_read_report report;
    char *const text = strdup(given);
    dj_status status = text ? dj_board_clone(empty, &board) : DJ_NO_MEMORY;
    if (status == DJ_OK)
        status = dji_position_read(
            board, (dji_span){text, text + dji_plain_ascii(text, strlen(text))}, options, &report);
    free(text);
    return board_or_error(board, status, "PositionError", report.reason);
}

/* Pre: there is a byte for each cell. */
FUNCTION(board_from_cells)
{
    const dj_board *empty = NULL;
    const uint8_t *cells = NULL;
    Py_ssize_t count = 0;
    if (!PyArg_ParseTuple(args, "O&y#", to_board, &empty, &cells, &count))
        return NULL;
    assert(count == dj_board_columns(empty) * dj_board_rows(empty));
    dj_board *board = NULL;
    dji_read_report report;
    dj_status status = dj_board_clone(empty, &board);
    if (status == DJ_OK)
        status = dji_position_from_cells(board, cells, &report);
    return board_or_error(board, status, "PositionError", report.reason);
}

/* With no column, it takes a move back. */
FUNCTION(board_play)
{
    const dj_board *before = NULL;
    int column = 0;
    if (!PyArg_ParseTuple(args, "O&|i", to_board, &before, &column))
        return NULL;
    dj_board *board = NULL;
    dj_status status = dj_board_clone(before, &board);
    if (status == DJ_OK)
        status = PyTuple_Size(args) > 1 ? dj_board_drop(board, column) : dj_board_undo(board);
    return board_or_error(board, status, "IllegalMoveError", NULL);
}

FUNCTION(board_write)
{
    const dj_board *board = NULL;
    dji_format format = DJI_FORMAT_MOVES;
    if (!PyArg_ParseTuple(args, "O&i", to_board, &board, &format))
        return NULL;
    return PyUnicode_FromString(dji_position_write(board, format).text);
}

FUNCTION(board_cells)
{
    const dj_board *board = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_board, &board))
        return NULL;
    uint8_t cells[DJ_MAX_CELLS];
    dj_board_get_cells(board, cells, sizeof cells);
    return PyBytes_FromStringAndSize((const char *)cells,
                                     dj_board_columns(board) * dj_board_rows(board));
}

FUNCTION(board_moves)
{
    const dj_board *board = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_board, &board))
        return NULL;
    PyObject *moves = PyList_New(0);
    for (int i = 0; i < dj_board_move_count(board); i++)
        moves = appended(moves, PyLong_FromLong(dj_board_move_at(board, i)));
    return moves;
}

FUNCTION(board_state)
{
    const dj_board *board = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_board, &board))
        return NULL;
    return Py_BuildValue("CsN", dji_player_letter(dj_board_turn(board)),
                         dji_result_name(dj_board_result(board)),
                         list_of_columns(dji_open_columns(board)));
}

static PyObject *list_of_cells(const dji_cells *cells)
{
    PyObject *list = PyList_New(0);
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        for (int row = 0; row < DJ_MAX_ROWS; row++)
            if (dji_has_cell(cells, column, row))
                list = appended(list, Py_BuildValue("ii", column, row));
    return list;
}

/* X's threats, O's, and the cells of completed lines. */
FUNCTION(board_lines)
{
    const dj_board *board = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_board, &board))
        return NULL;
    const dji_cells x = dji_threats(board, DJ_X);
    const dji_cells o = dji_threats(board, DJ_O);
    dji_cells won = {0};
    for (int column = 0; column < dj_board_columns(board); column++)
        for (int row = 0; row < dj_board_rows(board); row++)
            won.rows[column] |= (uint16_t)(dj_board_cell_wins(board, column, row) << row);
    return Py_BuildValue("NNN", list_of_cells(&x), list_of_cells(&o), list_of_cells(&won));
}

PyMethodDef board_functions[] = {ENTRY(board_new),        ENTRY(board_read),
                                 ENTRY(board_from_cells), ENTRY(board_play),
                                 ENTRY(board_write),      ENTRY(board_cells),
                                 ENTRY(board_moves),      ENTRY(board_state),
                                 ENTRY(board_lines),      {0}};
