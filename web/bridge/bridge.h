/* What JavaScript calls, beside the library's own functions that CMakeLists.txt exports. All state
 * is behind handles that the caller holds. A call writes its reply to `out`; one that is refused
 * returns false or NULL, and writes the reason there instead. */
#ifndef DJ_WEB_BRIDGE_H
#define DJ_WEB_BRIDGE_H

#include <core/text.h>

/* Opens the definition of a call. */
#define EXPORT(type, name, ...)                                                                    \
    __attribute__((export_name(#name))) type call_##name(__VA_ARGS__);                             \
    type call_##name(__VA_ARGS__)

/* Passes on whether something was done, and if it was not gives the reason. */
static inline bool tell(dji_text *out, bool is_done, const char *why)
{
    if (!is_done)
        dji_print(out, "%s", why);
    return is_done;
}

#endif
