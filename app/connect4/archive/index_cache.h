/* The index of the archive, kept in $XDG_CACHE_HOME/dropjump/games. It is a copy of memory, for one
 * build on one machine: any other, and any that is damaged, counts as empty and is made afresh. */
#ifndef DJ_APP_CONNECT4_ARCHIVE_INDEX_CACHE_H
#define DJ_APP_CONNECT4_ARCHIVE_INDEX_CACHE_H

#include "archive_index.h"

/* Fills in the count, the files and the games, or else leaves the count at 0.
 * Pre:  the index is all zeros.
 * Post: it must be closed. */
void index_cache_read(archive_index *cached);

/* A failure only costs time later, so it is not reported. */
void index_cache_write(const archive_index *index);

#endif
