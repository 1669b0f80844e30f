/* The archive, for people and as JSON, on standard output. */
#ifndef DJ_APP_CONNECT4_ARCHIVE_ARCHIVE_LISTING_H
#define DJ_APP_CONNECT4_ARCHIVE_ARCHIVE_LISTING_H

#include "archive_index.h"

/* Prints the last `rows` games, and the record against each opponent. */
void print_archive(const archive_index *index, size_t rows);

dj_status print_archive_json(const archive_index *index);

#endif
