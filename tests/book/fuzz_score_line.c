/* Fuzzes the reader of a score file's lines, and the builder behind it. */
#include "book_job.h"
#include "support/lines.h"

#include "support/fuzz.h"

#include <dropjump/connect4/book.h>

#include <stdlib.h>

/* Whatever scores the builder accepts must make a book that the reader accepts. */
static void check_book(dj_book_builder *builder)
{
    dj_book *book = NULL;
    if (dj_book_builder_finish(builder, NULL, &book) != DJ_OK)
        return;
    size_t size = 0;
    const void *const bytes = dj_book_bytes(book, &size);
    dj_book *copy = NULL;
    if (dj_book_load(bytes, size, &copy) != DJ_OK)
        abort();
    dj_book_free(copy);
    dj_book_free(book);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dj_board *board = NULL;
    dj_book_builder *builder = NULL;
    line_reader *const reader = lines_of(data, size, 256);
    if (!reader || dj_board_new(4, 4, &board) != DJ_OK ||
        dj_book_builder_new(4, 4, 0, &builder) != DJ_OK ||
        dj_book_builder_add(builder, board, 0) != DJ_OK)
        abort();
    for (text_line text; line_reader_next(reader, &text) != LINE_END;) {
        if (!text.ended && could_begin_score_line(text.text))
            continue;
        const score_line line = read_score_line(text.text, board);
        if (line.kind == SCORE_LINE_SCORE)
            dj_book_builder_add(builder, board, line.score);
    }
    check_book(builder);
    dj_book_builder_free(builder);
    dj_board_free(board);
    line_reader_free(reader);
    return 0;
}
