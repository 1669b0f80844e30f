/* What Connect Four says in line mode. */
#include "sentences.h"

#include "board_text.h"
#include "match.h"

void say_opening(const game_record *game, FILE *out)
{
    const match *const state = game->state;
    fprintf(out, "Connect Four: X (%s) against O (%s). Type help for the commands.\n",
            match_who_name(state, DJ_X), match_who_name(state, DJ_O));
}

void say_board(const game_record *game, FILE *out)
{
    const match *const state = game->state;
    print_board(state->board, out);
}

void say_prompt(const game_record *game, game_move move, int known, FILE *out)
{
    (void)move;
    (void)known;
    const dj_board *const board = ((const match *)game->state)->board;
    fprintf(out, "Move %d. Player %c, choose a column (1-%d): ", dj_board_move_count(board) + 1,
            player_letter(dj_board_turn(board)), dj_board_columns(board));
}

void say_move(const game_record *game, game_move move, FILE *out)
{
    const match *const state = game->state;
    const int column = move.number[0];
    const int row = dj_board_height(state->board, column - 1);
    const dj_player mover = dj_board_cell(state->board, column - 1, row - 1);
    fputc(player_letter(mover), out);
    if (match_who(state, mover) != WHO_HUMAN)
        fprintf(out, " (%s)", match_who_name(state, mover));
    fprintf(out, " drops a disc in column %d, row %d.%s\n", column, row,
            match_last_move_is_guess(state) ? " That is its best guess, not proven." : "");
}

void say_hint(const game_record *game, FILE *out)
{
    match *const state = game->state;
    dj_hint hint;
    const dj_status status = match_hint(state, NULL, &hint);
    if (status == DJ_OK)
        coach_print_hint(out, state->board, &hint);
    else
        fprintf(out, "Error: there is no hint: %s.\n", dj_status_message(status));
}

void say_ending(const game_record *game, FILE *out)
{
    const dj_board *const board = ((const match *)game->state)->board;
    const dj_result result = dj_board_result(board);
    if (result == DJ_DRAW) {
        fputs("Draw: the board is full", out);
    } else {
        fprintf(out, "Player %c wins with ", result == DJ_X_WINS ? 'X' : 'O');
        print_winning_cells(board, out);
    }
    fputs(".\n", out);
    say_moves(game, out);
}

void say_moves(const game_record *game, FILE *out)
{
    char moves[DJ_MOVES_SIZE];
    dj_board_get_moves(((const match *)game->state)->board, moves, sizeof moves);
    if (moves[0] != '\0')
        fprintf(out, "Moves: %s\n", moves);
}

void say_record(const game_record *game, FILE *out)
{
    static const char *const names[] = {[DJ_PLAYING] = "the unfinished game",
                                        [DJ_X_WINS] = "X's win",
                                        [DJ_O_WINS] = "O's win",
                                        [DJ_DRAW] = "the draw"};
    const dj_board *const board = ((const match *)game->state)->board;
    char moves[DJ_MOVES_SIZE];
    dj_board_get_moves(board, moves, sizeof moves);
    if (moves[0] == '\0')
        return;
    fprintf(out, "To review %s: connect4 review", names[dj_board_result(board)]);
    if (dj_board_columns(board) != DJ_STANDARD_COLUMNS || dj_board_rows(board) != DJ_STANDARD_ROWS)
        fprintf(out, " --columns %d --rows %d", dj_board_columns(board), dj_board_rows(board));
    fprintf(out, " %s\n", moves);
}

void say_review(const game_record *game, FILE *out)
{
    game_review review;
    fputc('\n', out);
    dj_status status = match_review(game->state, NULL, &review);
    if (status == DJ_OK)
        status = coach_print_review(out, &review);
    if (status != DJ_OK)
        fprintf(out, "Error: there is no review: %s.\n", dj_status_message(status));
}
