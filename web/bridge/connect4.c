/* Connect Four's boards and games, as the page shows them. Columns and rows count from 1. */
#include "connect4.h"
#include "solvers.h"

#include <core/analysis.h>
#include <core/player.h>
#include <core/wording.h>

#include <string.h>

dj_board *read_board(int columns, int rows, const char *moves)
{
    dj_board *board = NULL;
    size_t refused = 0;
    if (is_ok(dj_board_new(columns, rows, &board)) &&
        is_ok(dj_board_set_moves(board, moves, &refused)))
        return board;
    dj_board_free(board);
    return NULL;
}

void put_moves(const char *name, const dj_board *board)
{
    put_text(name, dj_board_move_count(board) > 0 ? dji_moves_text(board).text : "");
}

void put_side(const char *name, dj_player side)
{
    put_text(name, side ? (const char[]){dji_player_letter(side), '\0'} : "");
}

void put_result(const char *name, dj_result result)
{
    static const char *const names[] = {
        [DJ_PLAYING] = "", [DJ_X_WINS] = "X", [DJ_O_WINS] = "O", [DJ_DRAW] = "draw"};
    put_text(name, names[result]);
}

static void begin_cell(int column, int row)
{
    begin_object(NULL);
    put_number("column", column + 1);
    put_number("row", row + 1);
}

void put_cells(const char *name, const dji_cells *cells)
{
    begin_array(name);
    for (int column = 0; column < DJ_MAX_COLUMNS; column++) {
        for (int row = 0; row < DJ_MAX_ROWS; row++) {
            if (dji_has_cell(cells, column, row)) {
                begin_cell(column, row);
                put_bool("odd", dji_row_is_odd(row));
                end_object();
            }
        }
    }
    end_array();
}

static void put_discs(const dj_board *board)
{
    int heights[DJ_MAX_COLUMNS] = {0};
    begin_array("discs");
    for (int i = 0; i < dj_board_move_count(board); i++) {
        const int column = dj_board_move_at(board, i);
        const int row = heights[column]++;
        begin_cell(column, row);
        put_side("side", dji_mover_of(i));
        put_bool("wins", dj_board_cell_wins(board, column, row));
        end_object();
    }
    end_array();
}

static void put_board(const dj_board *board)
{
    put_number("columns", dj_board_columns(board));
    put_number("rows", dj_board_rows(board));
    put_moves("moves", board);
    put_side("turn", dj_board_turn(board));
    put_result("result", dj_board_result(board));
    put_discs(board);
    begin_object("threats");
    const dji_cells threats[] = {dji_threats(board, DJ_X), dji_threats(board, DJ_O)};
    put_cells("X", &threats[0]);
    put_cells("O", &threats[1]);
    put_text("text", dji_phrase_of("%s %s", dji_threats_text(board, DJ_X).text,
                                   dji_threats_text(board, DJ_O).text)
                         .text);
    end_object();
}

CALL(board, int columns, int rows, const char *moves)
{
    dj_board *const board = read_board(columns, rows, moves);
    if (board)
        put_board(board);
    dj_board_free(board);
}

static void put_tree_move(void *context, size_t ply, dji_move move)
{
    (void)context;
    if (move.resigns)
        return;
    begin_object(NULL);
    put_number("ply", ply);
    put_number("column", move.number[0]);
    end_object();
}

void put_connect4(const dji_record *record)
{
    const dji_connect4_game *const game = dji_connect4_of(record);
    const size_t played = dji_record_played(record);
    begin_object("board");
    put_board(game->board);
    end_object();
    put_result("result", dji_connect4_result(record));
    put_bool("resigned", dji_record_is_resigned(record));
    put_bool("guessed", played > 0 && dji_record_move(record, played - 1).is_guess);
    put_bool("awaitsComputer", dji_record_awaits_computer(record));
    put_text("said", played > 0 ? dji_connect4_describe_move(record).text : "");
    put_text("ending", dji_record_is_over(record) ? dji_connect4_announce(record).text : "");
    put_text("howWon", dji_explain_win(game->board).text.text);
    put_side("person", dji_connect4_lone_person(game));
    begin_object("names");
    put_text("X", dji_connect4_name(game, DJ_X));
    put_text("O", dji_connect4_name(game, DJ_O));
    end_object();
    put_text("mover", dji_connect4_address(game, dj_board_turn(game->board)).text);
    begin_array("tree");
    dji_record_walk(record, put_tree_move, NULL);
    end_array();
}

static dji_move move_at(const dj_board *board, int index)
{
    return (dji_move){.number = {dj_board_move_at(board, index) + 1}};
}

static bool resign_if_said(dji_record *record, const char *said, dji_refusal *why)
{
    if (strcmp(said, "on") == 0)
        return dji_record_play(record, (dji_move){.resigns = true}, why);
    return strcmp(said, "off") == 0 || dji_refuse(why, "resigned must be on or off");
}

bool play_connect4_link(dji_record *record, const char *link, dji_refusal *why)
{
    dj_board *board = NULL;
    if (dj_board_clone(dji_connect4_of(record)->board, &board) != DJ_OK)
        return dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
    const char *const pos = field_or(link, "pos", NULL);
    const int given = dj_board_move_count(board);
    const dji_phrase start = dji_moves_text(board);
    dji_read_report report;
    bool done = !pos || read_position(board, pos, link, &report) == DJ_OK ||
                dji_refuse(why, "%s", report.reason);
    if (done && strncmp(dji_moves_text(board).text, start.text, (size_t)given) != 0)
        done = dji_refuse(why, "its moves do not begin with its starting position");
    for (int i = given; done && i < dj_board_move_count(board); i++)
        done = dji_record_play(record, move_at(board, i), why);
    dj_board_free(board);
    return done && resign_if_said(record, field_or(link, "resigned", "off"), why);
}

bool act_in_connect4(dji_record *record, const char *action, int column, dji_refusal *why)
{
    if (strcmp(action, "rematch") == 0) {
        dji_connect4_game *const next = dji_connect4_rematch(record, why);
        if (next)
            dji_record_start_over(record, next);
        return next != NULL;
    }
    const dji_move move = {.number = {column},
                           .resigns = strcmp(action, "resign") == 0,
                           .is_guess = strcmp(action, "guess") == 0};
    return dji_record_play(record, move, why);
}

/* Gives a game's analysis board, on which `line` has been played out, as a variation if need be. */
CALL(analyse, const char *save, const char *line)
{
    dji_record *const game = read_save(save);
    dji_analysis analysis;
    dji_refusal why;
    if (game && is_allowed(dji_analysis_open(&analysis, game, &why), &why)) {
        dj_board *const board =
            read_board(dj_board_columns(analysis.game), dj_board_rows(analysis.game), line);
        bool done = board != NULL;
        dji_record_seek(analysis.record, 0);
        for (int i = 0; done && i < dj_board_move_count(board); i++)
            done = is_allowed(dji_record_branch(analysis.record, move_at(board, i), &why), &why);
        if (done) {
            put_game(analysis.record);
            put_number("given", analysis.given_moves);
        }
        dj_board_free(board);
        dji_analysis_close(&analysis);
    }
    dji_record_free(game);
}

/* Where the analysis board that `analyse` gave stands, beside the game with these moves. */
CALL(bearings, const char *save, const char *moves)
{
    dji_analysis analysis = {.record = read_save(save)};
    if (!analysis.record)
        return;
    const dj_board *const board = dji_analysis_board(&analysis);
    analysis.game = read_board(dj_board_columns(board), dj_board_rows(board), moves);
    if (analysis.game) {
        const bool is_away = dji_analysis_is_in_variation(&analysis);
        put_text("heading", dji_analysis_heading(&analysis).text);
        put_bool("isInVariation", is_away);
        put_number("shared",
                   is_away ? dji_analysis_shared_moves(&analysis) : dj_board_move_count(board));
        if (dji_analysis_step(&analysis, 1))
            put_moves("next", dji_analysis_board(&analysis));
    }
    dji_analysis_close(&analysis);
}

/* Pre: it is the computer's turn. */
CALL(choose_move, const char *save)
{
    dji_record *const record = read_save(save);
    if (!record)
        return;
    const dji_connect4_game *const game = dji_connect4_of(record);
    const dj_level level =
        (dj_level)(dji_connect4_who(game, dj_board_turn(game->board)) - DJI_WHO_BEGINNER);
    static const dji_refusal why = {
        "this opponent plays only at a terminal; choose another with New"};
    dj_solver *const solver =
        is_allowed(level <= DJ_PERFECT, &why) ? solver_for(game->board) : NULL;
    int column = 0;
    bool proven = false;
    if (solver && is_ok(dji_choose_move(solver, game->board, level, game->players.seed,
                                        open_budget(), &column, &proven))) {
        put_number("column", column + 1);
        put_bool("guess", level == DJ_PERFECT && !proven);
    }
    dji_record_free(record);
}
