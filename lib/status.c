/* The words for each status code, and the version. */
#include <dropjump/status.h>

#include <stddef.h>

static const struct {
    dj_status status;
    const char *message;
} messages[] = {
    {DJ_OK, "no error"},
    {DJ_BAD_ARGUMENT, "an argument is out of range"},
    {DJ_NO_MEMORY, "there is not enough memory"},
    {DJ_BUFFER_TOO_SMALL, "the buffer is too small"},
    {DJ_CANCELLED, "the search was cancelled"},
    {DJ_TIMED_OUT, "the time limit was reached"},
    {DJ_GAME_OVER, "the game is already over"},
    {DJ_NOTHING_TO_UNDO, "there is no move to undo"},
    {DJ_BAD_CHARACTER, "the character has no meaning here"},
    {DJ_BAD_SIZE, "a board has 4 to 16 columns and rows, with columns x (rows + 1) at most 128"},
    {DJ_SIZE_MISMATCH, "it is for another size of board"},
    {DJ_NO_SUCH_COLUMN, "the column is off the board"},
    {DJ_COLUMN_FULL, "the column is full"},
    {DJ_FLOATING_DISC, "a disc floats above an empty cell"},
    {DJ_IMPOSSIBLE_COUNTS, "X must have as many discs as O, or one more"},
    {DJ_TWO_WINNERS, "both players have four in a line"},
    {DJ_NO_LEGAL_ORDER, "no legal order of moves reaches this board"},
    {DJ_ORDER_UNKNOWN, "no order of moves was found within the search limit"},
    {DJ_NOT_A_BOOK, "it is not an opening book"},
    {DJ_BOOK_TOO_NEW, "the book is in the format of a newer release"},
    {DJ_BOOK_DAMAGED, "the book is damaged"},
    {DJ_SCORES_MISSING, "some positions still lack a score"},
    {DJ_SCORES_CONTRADICT, "the scores contradict each other"},
    {DJ_BOOK_TOO_BIG, "the book would have too many positions"},
    {DJ_ROW_TOO_LONG, "a row has at most 2001 cells"},
    {DJ_ROW_WITHOUT_GAP, "a row needs at least one gap"},
    {DJ_NO_SUCH_CELL, "the position is outside the row"},
    {DJ_NO_COIN, "there is no coin at the origin"},
    {DJ_TOO_FAR, "the positions are more than 2 apart"},
    {DJ_WRONG_DIRECTION, "X moves only to the right and O only to the left"},
    {DJ_CELL_TAKEN, "the destination is not empty"},
    {DJ_JUMP_OVER_GAP, "a jump must be over a coin, not over a gap"},
    {DJ_JUMP_OVER_OWN_KIND, "a coin may jump only a coin of the opposite kind"},
    {DJ_UNSOLVABLE, "the row has no solution"},
    {DJ_SEARCH_LIMIT, "there are too many states to search"},
};

const char *dj_status_message(dj_status status)
{
    for (size_t i = 0; i < sizeof messages / sizeof *messages; i++)
        if (messages[i].status == status)
            return messages[i].message;
    return "unknown status";
}

const char *dj_version(void)
{
    return DJ_VERSION;
}
