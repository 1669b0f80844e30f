/* What all of libdropjump shares: its status codes and its version. */
#ifndef DJ_DROPJUMP_STATUS_H
#define DJ_DROPJUMP_STATUS_H

/* Marks each function of the library. */
#if defined(__cplusplus) && defined(__GNUC__)
#define DJ_API extern "C" __attribute__((visibility("default")))
#elif defined(__cplusplus)
#define DJ_API extern "C"
#elif defined(__GNUC__)
#define DJ_API __attribute__((visibility("default")))
#else
#define DJ_API
#endif

/* The answer of every function that can fail. A number never changes its meaning; later releases
 * may add more, all below 512. */
typedef enum dj_status {
    DJ_OK = 0,
    DJ_BAD_ARGUMENT = 1,
    DJ_NO_MEMORY = 2,
    DJ_BUFFER_TOO_SMALL = 3,
    DJ_CANCELLED = 4,
    DJ_TIMED_OUT = 5,
    DJ_GAME_OVER = 6,
    DJ_NOTHING_TO_UNDO = 7,
    DJ_BAD_CHARACTER = 8,

    /* Connect Four */
    DJ_BAD_SIZE = 100,
    DJ_SIZE_MISMATCH = 101,
    DJ_NO_SUCH_COLUMN = 102,
    DJ_COLUMN_FULL = 103,
    DJ_FLOATING_DISC = 104,
    DJ_IMPOSSIBLE_COUNTS = 105,
    DJ_TWO_WINNERS = 106,
    DJ_NO_LEGAL_ORDER = 107,
    DJ_ORDER_UNKNOWN = 108,

    /* Opening books */
    DJ_NOT_A_BOOK = 200,
    DJ_BOOK_TOO_NEW = 201,
    DJ_BOOK_DAMAGED = 202,
    DJ_SCORES_MISSING = 203,
    DJ_SCORES_CONTRADICT = 204,
    DJ_BOOK_TOO_BIG = 205,

    /* Coin Jump */
    DJ_ROW_TOO_LONG = 300,
    DJ_ROW_WITHOUT_GAP = 301,
    DJ_NO_SUCH_CELL = 302,
    DJ_NO_COIN = 303,
    DJ_TOO_FAR = 304,
    DJ_WRONG_DIRECTION = 305,
    DJ_CELL_TAKEN = 306,
    DJ_JUMP_OVER_GAP = 307,
    DJ_JUMP_OVER_OWN_KIND = 308,
    DJ_UNSOLVABLE = 309,
    DJ_SEARCH_LIMIT = 310
} dj_status;

/* Describes a status in a lower-case phrase, such as "the column is full". Any number may be given.
 * Post: the text is static and never NULL. Its wording may change between releases. */
DJ_API const char *dj_status_message(dj_status status);

/* The library's release.
 * Post: the text is static, as MAJOR.MINOR.PATCH. */
DJ_API const char *dj_version(void);

#endif
