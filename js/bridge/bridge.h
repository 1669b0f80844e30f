/* What JavaScript calls, beside the library's own functions that CMakeLists.txt exports. All state
 * is behind handles that the caller holds. A call writes its reply to `out`; one that is refused
 * returns false or NULL, and writes the reason there instead. */
#ifndef DJ_JS_BRIDGE_H
#define DJ_JS_BRIDGE_H

#include <core/board.h>
#include <core/rules.h>

#include <string.h>

/* Opens the definition of a call. */
#define EXPORT(type, name, ...)                                                                    \
    __attribute__((export_name(#name))) type call_##name(__VA_ARGS__);                             \
    type call_##name(__VA_ARGS__)

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

/* Passes on whether something was done, and if it was not gives the reason. */
static inline bool tell(dji_text *out, bool is_done, const char *why)
{
    if (!is_done)
        dji_print(out, "%s", why);
    return is_done;
}

/* Finds a name in a list, or refuses it. `what` is such as "level". */
bool read_name(const char *what, const char *name, const char *const names[], int count, int *index,
               dji_refusal *why);

/* Pre: the size and the moves are those of a board that the library gave. */
dj_board board_after(int columns, int rows, const char *moves);

#endif
