/* Fuzzes the reader of checkpoints, both as they come and with their checksum made right. What it
 * takes up must be written so that it is taken up again. */
#include "stream.h"
#include "support/fuzz.h"

#include <core/checkpoint.h>

static void try_checkpoint(stream file)
{
    dj_board *board = NULL;
    dj_solver *solver = NULL;
    if (dj_board_new(6, 4, &board) != DJ_OK || dj_solver_new(6, 4, 1 << 16, &solver) != DJ_OK)
        abort();
    dji_checkpoint *const checkpoint = dji_checkpoint_new(solver, board);
    if (!dji_checkpoint_read(checkpoint, file.size, read_bytes, &file)) {
        stream again = {0};
        dji_checkpoint_write(checkpoint, write_bytes, &again);
        if (dji_checkpoint_read(checkpoint, again.size, read_bytes, &again))
            abort();
        free(again.bytes);
    }
    dji_checkpoint_free(checkpoint);
    dj_solver_free(solver);
    dj_board_free(board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < sizeof(uint32_t))
        return 0;
    stream file = {0};
    write_bytes(&file, data, size);
    try_checkpoint(file);
    seal(&file);
    try_checkpoint(file);
    free(file.bytes);
    return 0;
}
