/* Boards. One that Python holds never changes, so a search can read it without the GIL; a move
 * makes a new one. */
#include "native.h"

#include <core/columns.h>
#include <core/notation.h>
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

static dj_board *copy_of(const dj_board *board)
{
    dj_board *copy = NULL;
    if (dj_board_clone(board, &copy) != DJ_OK)
        PyErr_NoMemory();
    return copy;
}

PyObject *copy_for_python(const dj_board *board)
{
    dj_board *const copy = copy_of(board);
    return copy ? board_or_error(copy, DJ_OK, NULL, NULL) : NULL;
}

/* A converter for "O&", from a name or None to a dji_format. */
static int to_format(PyObject *name, void *found)
{
    dji_format format = DJI_FORMAT_MOVES;
    while (format < DJI_FORMAT_ANY &&
           !(PyUnicode_Check(name) &&
             PyUnicode_CompareWithASCIIString(name, dji_format_names[format]) == 0))
        format++;
    *(dji_format *)found = format;
    if (format < DJI_FORMAT_ANY || name == Py_None)
        return 1;
    PyObject *names = PyList_New(0);
    for (int i = 0; i < DJI_FORMAT_ANY; i++)
        names = appended(names, PyUnicode_FromString(dji_format_names[i]));
    if (names)
        PyErr_Format(PyExc_ValueError, "format must be one of %R, not %R", names, name);
    Py_XDECREF(names);
    return 0;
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

FUNCTION(board_read)
{
    static const dji_setting_names names = {.format = "format=",
                                            .layout = "the layout ",
                                            .marks = "the marks ",
                                            .field = "the field ",
                                            .columns = "columns=",
                                            .rows = "rows="};
    const dj_board *empty = NULL;
    const char *given = NULL;
    Py_ssize_t length = 0;
    dji_read_options options = {.names = &names};
    int is_line = 0; /* so that "7 2" is a move and its score */
    if (!PyArg_ParseTuple(args, "O&s#O&p", to_board, &empty, &given, &length, to_format,
                          &options.format, &is_line))
        return NULL;
    options.is_game = !is_line;
    if (memchr(given, '\0', (size_t)length))
        return fail(DJ_BAD_CHARACTER, "PositionError", "the text holds a NUL");
    char *const text = PyMem_Malloc((size_t)length + 1);
    dj_board *const board = text ? copy_of(empty) : NULL;
    dj_status status = DJ_NO_MEMORY;
    dji_read_report report;
    if (board) {
        memcpy(text, given, (size_t)length + 1);
        const dji_span plain = {text, text + dji_plain_ascii(text, (size_t)length)};
        status = dji_position_read(board, plain, options, &report);
    }
    PyMem_Free(text);
    return board_or_error(board, status, "PositionError", report.reason);
}

FUNCTION(board_from_cells)
{
    const dj_board *empty = NULL;
    const uint8_t *cells = NULL;
    Py_ssize_t count = 0;
    if (!PyArg_ParseTuple(args, "O&y#", to_board, &empty, &cells, &count))
        return NULL;
    const int needed = dj_board_columns(empty) * dj_board_rows(empty);
    if (count != needed)
        return fail(DJ_SIZE_MISMATCH, "PositionError",
                    dji_phrase_of("the board has %zd cells, not %d", count, needed).text);
    dj_board *const board = copy_of(empty);
    dji_read_report report;
    const dj_status status = board ? dji_position_from_cells(board, cells, &report) : DJ_NO_MEMORY;
    return board_or_error(board, status, "PositionError", report.reason);
}

FUNCTION(board_play)
{
    const dj_board *before = NULL;
    int column = 0;
    if (!PyArg_ParseTuple(args, "O&i", to_board, &before, &column))
        return NULL;
    dj_board *const board = copy_of(before);
    const dj_status status = board ? dj_board_drop(board, column) : DJ_NO_MEMORY;
    return board_or_error(board, status, "IllegalMoveError", NULL);
}

FUNCTION(board_undo)
{
    const dj_board *before = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_board, &before))
        return NULL;
    dj_board *const board = copy_of(before);
    const dj_status status = board ? dj_board_undo(board) : DJ_NO_MEMORY;
    return board_or_error(board, status, "IllegalMoveError", NULL);
}

FUNCTION(board_write)
{
    const dj_board *board = NULL;
    dji_format format = DJI_FORMAT_ANY;
    if (!PyArg_ParseTuple(args, "O&O&", to_board, &board, to_format, &format))
        return NULL;
    format = format == DJI_FORMAT_ANY ? DJI_FORMAT_MOVES : format;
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

FUNCTION(board_threats)
{
    const dj_board *board = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_board, &board))
        return NULL;
    const dji_cells x = dji_threats(board, DJ_X);
    const dji_cells o = dji_threats(board, DJ_O);
    return Py_BuildValue("{sNsN}", "X", list_of_cells(&x), "O", list_of_cells(&o));
}

FUNCTION(board_winning_cells)
{
    const dj_board *board = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_board, &board))
        return NULL;
    dji_cells cells = {0};
    for (int column = 0; column < dj_board_columns(board); column++)
        for (int row = 0; row < dj_board_rows(board); row++)
            cells.rows[column] |= (uint16_t)(dj_board_cell_wins(board, column, row) << row);
    return list_of_cells(&cells);
}

PyMethodDef board_functions[] = {
    ENTRY(board_new),   ENTRY(board_read),    ENTRY(board_from_cells),    ENTRY(board_play),
    ENTRY(board_undo),  ENTRY(board_write),   ENTRY(board_cells),         ENTRY(board_moves),
    ENTRY(board_state), ENTRY(board_threats), ENTRY(board_winning_cells), {0}};
