/* Boards. Python holds them as bytes, which never change; a move makes new ones. */
#include "native.h"

#include <core/notation.h>
#include <core/reason.h>
#include <core/wording.h>
#include <dropjump/connect4/cells.h>

int to_board(PyObject *object, void *board)
{
    if (PyBytes_Size(object) != sizeof(dj_board))
        return PyErr_BadArgument();
    memcpy(board, PyBytes_AsString(object), sizeof(dj_board));
    return true;
}

PyObject *from_board(const dj_board *board)
{
    return PyBytes_FromStringAndSize((const char *)board, sizeof *board);
}

FUNCTION(board_new)
{
    dj_board board = {0};
    if (!PyArg_ParseTuple(args, "ii", &board.columns, &board.rows))
        return NULL;
    return board_size_is_allowed(board.columns, board.rows)
               ? from_board(&board)
               : fail(DJ_BAD_SIZE, "PositionError", NULL);
}

/* An advised setting may reach the user from label or a Solver, so each is named as Board's. */
FUNCTION(board_read)
{
    static const char *const names[DJI_SETTINGS] = {
        "Board's format=", "Board's layout=", "Board's marks=",
        "Board's field=",  "columns=",        "rows="};
    dj_board board;
    const char *given = NULL;
    Py_ssize_t length = 0;
    int is_line = 0; /* so that "7 2" is a move and its score */
    dji_read_options options = {.format = DJI_FORMAT_ANY, .names = names};
    if (!PyArg_ParseTuple(args, "O&s#p|iizz", to_board, &board, &given, &length, &is_line,
                          &options.format, &options.layout, &options.marks, &options.field))
        return NULL;
    if (strlen(given) < (size_t)length)
        return fail(DJ_BAD_CHARACTER, "PositionError", "the text holds a NUL");
    if (options.marks && !dji_marks_are_valid(options.marks))
        return PyErr_Format(PyExc_ValueError, "marks must be three symbols, such as '0,1,-1'");
    options.is_game = !is_line;
    char *const text = strdup(given);
    if (!text)
        return PyErr_NoMemory();
    dji_read_report report;
    const dji_span span = {text, text + dji_plain_ascii(text, (size_t)length)};
    const dj_status status = dji_position_read(&board, span, options, &report);
    free(text);
    return status == DJ_OK ? from_board(&board) : fail(status, "PositionError", report.reason);
}

/* Pre: there is a byte for each cell. */
FUNCTION(board_from_cells)
{
    dj_board board;
    const uint8_t *cells = NULL;
    if (!PyArg_ParseTuple(args, "O&y#", to_board, &board, &cells, &(Py_ssize_t){0}))
        return NULL;
    dji_read_report report;
    const dj_status status = dji_position_from_cells(&board, cells, &report);
    return status == DJ_OK ? from_board(&board) : fail(status, "PositionError", report.reason);
}

/* With no column, it takes a move back. */
FUNCTION(board_play)
{
    dj_board board;
    int column = 0;
    if (!PyArg_ParseTuple(args, "O&|i", to_board, &board, &column))
        return NULL;
    const dj_status status =
        PyTuple_Size(args) > 1 ? dj_board_drop(&board, column) : dj_board_undo(&board);
    return status == DJ_OK ? from_board(&board) : fail(status, "IllegalMoveError", NULL);
}

FUNCTION(board_write)
{
    dj_board board;
    dji_format format = DJI_FORMAT_MOVES;
    if (!PyArg_ParseTuple(args, "O&i", to_board, &board, &format))
        return NULL;
    return PyUnicode_FromString(dji_position_write(&board, format).text);
}

FUNCTION(board_cells)
{
    dj_board board;
    if (!PyArg_ParseTuple(args, "O&", to_board, &board))
        return NULL;
    uint8_t cells[DJ_MAX_CELLS];
    dj_board_get_cells(&board, cells, sizeof cells);
    return PyBytes_FromStringAndSize((const char *)cells, board.columns * board.rows);
}

/* The side to move, the result, and as bytes the open columns and the moves. */
FUNCTION(board_state)
{
    dj_board board;
    if (!PyArg_ParseTuple(args, "O&", to_board, &board))
        return NULL;
    char open[DJ_MAX_COLUMNS];
    Py_ssize_t count = 0;
    for (int column = 0; column < board.columns; column++)
        if (dj_board_check(&board, column) == DJ_OK)
            open[count++] = (char)column;
    return Py_BuildValue("Csy#y#", dji_player_letter(dj_board_turn(&board)),
                         dji_result_name(dj_board_result(&board)), open, count, board.moves,
                         (Py_ssize_t)board.move_count);
}

/* A side's threats; or for nobody, the cells of completed lines. */
FUNCTION(board_lines)
{
    dj_board board;
    dj_player side = DJ_NOBODY;
    if (!PyArg_ParseTuple(args, "O&i", to_board, &board, &side))
        return NULL;
    const cell_set cells = side ? dji_threats(&board, side) : board.winning;
    PyObject *list = PyList_New(0);
    for (int column = 0; column < board.columns; column++)
        for (int row = 0; row < board.rows; row++)
            if (dji_has_cell(&board, cells, column, row))
                list = appended(list, Py_BuildValue("ii", column, row));
    return list;
}

PyMethodDef board_functions[] = {ENTRY(board_new),   ENTRY(board_read),  ENTRY(board_from_cells),
                                 ENTRY(board_play),  ENTRY(board_write), ENTRY(board_cells),
                                 ENTRY(board_state), ENTRY(board_lines), {0}};
