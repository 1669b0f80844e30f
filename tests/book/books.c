/* Small books for the tests, scored by the naive solver. */
#include "books.h"

#include "support/boards.h"
#include "support/naive.h"
#include "support/test.h"

dj_book_builder *builder_of(int columns, int rows, int plies)
{
    dj_book_builder *builder = NULL;
    assert_ok(dj_book_builder_new(columns, rows, plies, &builder));
    return builder;
}

dj_book *book_from(dj_book_builder *builder)
{
    dj_book *book = NULL;
    assert_ok(dj_book_builder_finish(builder, NULL, &book));
    dj_book_builder_free(builder);
    return book;
}

int true_score(const dj_board *board)
{
    const naive_board naive = naive_from(board);
    return naive_score(&naive);
}

int add_missing_scores(dj_book_builder *builder, int (*score_of)(const dj_board *))
{
    dj_board *const board = board_after(4, 4, "");
    int count = 0;
    for (size_t cursor = 0; dj_book_builder_next(builder, &cursor, board); count++)
        assert_ok(dj_book_builder_add(builder, board, score_of(board)));
    dj_board_free(board);
    return count;
}
