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
    const dji_phrase path = dji_phrase_of("/dev/fd/%d", file_of(data, size));
    book_job job = {.scores_path = path.text, .board = {.columns = 4, .rows = 4}};
    if (dj_book_builder_new(4, 4, 0, &job.builder) != DJ_OK ||
        dj_book_builder_add(job.builder, &job.board, 0) != DJ_OK)
        abort();
    read_scores(&job, NULL);
    check_book(job.builder);
    dj_book_builder_free(job.builder);
    return 0;
}
