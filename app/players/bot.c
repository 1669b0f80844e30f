/* Our side of UGI when an outside program plays. */
#include "bot.h"

#include <core/echo.h>
#include <core/words.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* Getting ready may mean loading a model, so it is allowed this many times the grace. */
enum { GRACES_TO_GET_READY = 10, QUIT_MS = 1000 };

/* Any other board than the standard one starts from an empty FEN, which gives its size. */
static dji_phrase position_command(const dj_board *board)
{
    const int columns = dj_board_columns(board);
    const int rows = dj_board_rows(board);
    dji_phrase line = dji_phrase_of("position startpos");
    if (columns != DJ_STANDARD_COLUMNS || rows != DJ_STANDARD_ROWS) {
        line = dji_phrase_of("position fen ");
        for (int row = 1; row <= rows; row++)
            line = dji_phrase_of("%s%d%s", line.text, columns, row < rows ? "/" : " r 1");
    }
    for (int i = 0; i < dj_board_move_count(board); i++)
        line = dji_phrase_of("%s%s %c", line.text, i == 0 ? " moves" : "",
                             ugi_letter(dj_board_move_at(board, i)));
    return line;
}

static bool prepare(const bot *self, const char *command, const char *answer,
                    const dji_budget *budget, dji_refusal *why)
{
    coprocess_send(self->program, command);
    return coprocess_await(self->program, answer,
                           (int64_t)GRACES_TO_GET_READY * self->settings.grace, budget, why);
}

static bool get_ready(const bot *self, const dji_budget *budget, dji_refusal *why)
{
    return prepare(self, "isready", "readyok", budget, why);
}

static bool adds_moves(const char *command, const char *last)
{
    return strncmp(command, last, strlen(last)) == 0 && command[strlen(last)] == ' ';
}

/* A position that does not follow from the last one, as after an undo, is also a new game. */
static bool set_position(bot *self, const dj_board *board, uint64_t seed, const dji_budget *budget,
                         dji_refusal *why)
{
    const dji_phrase position = position_command(board);
    if (seed != self->seed || !adds_moves(position.text, self->position.text)) {
        coprocess_send(self->program, "uginewgame");
        if (!get_ready(self, budget, why))
            return false;
    }
    self->seed = seed;
    self->position = position;
    coprocess_send(self->program, position.text);
    return get_ready(self, budget, why);
}

static bool get_move(const bot *self, const dj_board *board, const dji_budget *budget,
                     bot_answer *answer)
{
    coprocess_send(self->program, dji_phrase_of("go movetime %d", self->settings.movetime).text);
    char *const move =
        coprocess_await(self->program, "bestmove", self->settings.movetime + self->settings.grace,
                        budget, &answer->why);
    if (!move)
        return false;
    dji_split_first_word(move);
    answer->column = ugi_column(move);
    const dj_status status = dj_board_check(board, answer->column);
    if (status == DJ_COLUMN_FULL)
        return dji_refuse(&answer->why, "it played an illegal move (column %s is full)", move);
    return status == DJ_OK ||
           dji_refuse(&answer->why,
                      "it played an illegal move (\"%s\" is not a letter from a to %c)",
                      dji_echo(move).text, ugi_letter(dj_board_columns(board) - 1));
}

static void end(bot *self, int milliseconds)
{
    coprocess_end(self->program, milliseconds);
    self->program = NULL;
    self->position.text[0] = '\0';
}

bool bot_start(bot *self, const dji_budget *budget, dji_refusal *why)
{
    if (self->program)
        return true;
    self->program = coprocess_start(self->name.text + strlen(UGI_PREFIX), self->trace, why);
    if (self->program &&
        !(prepare(self, "ugi", "ugiok", budget, why) && get_ready(self, budget, why)))
        end(self, 0);
    return self->program;
}

bot_answer bot_move(bot *self, const dj_board *board, uint64_t seed, dji_budget *budget)
{
    assert(self->name.who == DJI_WHO_OUTSIDE && dj_board_result(board) == DJ_PLAYING);
    bot_answer answer = {.outcome = BOT_FAILED, .column = -1};
    if (!bot_start(self, budget, &answer.why))
        return answer;
    if (set_position(self, board, seed, budget, &answer.why) &&
        get_move(self, board, budget, &answer)) {
        answer.outcome = BOT_MOVED;
        return answer;
    }
    if (dji_budget_check(budget, (dj_bounds){0}) != DJ_CANCELLED)
        answer.outcome = BOT_FORFEITED;
    answer.column = -1;
    end(self, 0);
    return answer;
}

void bot_stop(bot *self)
{
    if (!self->program)
        return;
    coprocess_send(self->program, "quit");
    end(self, QUIT_MS);
}
