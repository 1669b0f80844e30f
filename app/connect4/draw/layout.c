/* Shares the body of the screen between the board, the sidebar and a long status. */
#include "board.h"

enum { LEAST_WIDTH = 23, MOST_WIDTH = 40, GAP = 2, HANDSOME_SIZE = 3, LEAST_HEIGHT = 8 };
enum { ROWS_ABOVE_PLATE = 4 }; /* how far a tall sidebar may rise above it */

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* The sidebar may not cost the discs their round shape. It takes what width they leave. */
area board_draw_with_sidebar(screen *on, const board_picture *picture, area body, bool tall)
{
    area left = {body.x + 1, body.y, body.width - 2 - GAP - LEAST_WIDTH, body.height};
    const int size = board_disc_size(picture->board, left);
    if (size < HANDSOME_SIZE && size < board_disc_size(picture->board, body)) {
        board_draw(on, picture, body);
        return (area){0};
    }
    int width = LEAST_WIDTH;
    for (; width < MOST_WIDTH; width++, left.width--)
        if (board_disc_size(picture->board, (area){0, 0, left.width - 1, left.height}) < size)
            break;

    const area plate = board_draw(on, picture, left);
    area side = {plate.x + plate.width + GAP, plate.y, width, plate.height};
    if (tall)
        side.y -= smaller(ROWS_ABOVE_PLATE, side.y - body.y);
    if (tall || side.height < LEAST_HEIGHT)
        side.height = body.y + body.height - side.y;
    return side;
}

area board_leave_room_for(screen *on, area body, const char *status)
{
    const int rows = canvas_paragraph((area){.width = body.width - 2}, 0, TEXT_PLAIN, status);
    const int taken =
        rows > 1 ? smaller(rows - 1, body.height - board_least_area(screen_shown(on)).height) : 0;
    screen_allow_status_rows(on, 1 + taken);
    body.height -= taken;
    return body;
}
