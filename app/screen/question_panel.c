/* A view's question, and the line on which it is answered. */
#include "screen.h"

#include <core/words.h>

/* Below it are two rows for a refusal, and the keys. */
enum { ROWS_BELOW = 3 };

static void draw(screen *on, area whole)
{
    area above = {1, 0, whole.width - 2, 0};
    const int y = whole.height - ROWS_BELOW - 1;
    above.height = canvas_paragraph(above, 0, TEXT_PLAIN, on->question);
    above.y = y - above.height;

    canvas_fill((area){0, above.y - 1, whole.width, whole.height}, TEXT_PLAIN, " ");
    canvas_fill((area){1, above.y - 1, above.width, 1}, TEXT_FAINT, canvas_symbol("─", "-"));
    canvas_paragraph(above, 0, TEXT_PLAIN, on->question);
    const int end = canvas_text(1, y, TEXT_STRONG, "> %s", field_tail(on->answer, whole.width - 4));
    canvas_text(end, y, TEXT_SELECTED, " ");

    screen_offer(on, PRESS_ENTER, "Enter", "done");
    screen_offer(on, PRESS_ESCAPE, "Esc", "cancel");
    screen_offer(on, CONTROL_U, "Ctrl-U", "clear");
}

static void take_key(screen *on, int key)
{
    dji_refusal why;
    if (key != PRESS_ENTER && key != PRESS_ESCAPE)
        field_take_key(on->answer, key);
    else if (key == PRESS_ESCAPE || on->take_answer(on, dji_trim(on->answer), &why))
        on->panel = NULL;
    else
        screen_say_refusal(on, &why);
}

void screen_ask(screen *on, const char *question,
                bool (*take)(screen *on, const char *answer, dji_refusal *why))
{
    static const panel asking = {draw, take_key};
    on->panel = &asking;
    on->question = question;
    on->take_answer = take;
    on->answer[0] = '\0';
}
