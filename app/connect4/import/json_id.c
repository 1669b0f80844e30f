/* Turns an id, as its input had it, into JSON. */
#include "json_id.h"

#include <core/echo.h>

#include <jansson.h>

void write_id(dji_text *out, dji_span id)
{
    if (dji_span_is_empty(id) || dji_span_length(id) >= ID_SIZE)
        return;
    char text[ID_SIZE];
    json_t *const value = json_loadb(id.at, dji_span_length(id), JSON_DECODE_ANY, NULL);
    const size_t length =
        json_is_real(value) ? 0
                            : json_dumpb(value, text, sizeof text, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(value);
    if (length > 0 && length <= sizeof text) {
        dji_json_raw(out, "id", text, length);
        return;
    }
    id = dji_span_unquote(id);
    dji_echo_into(text, sizeof text, id.at, dji_span_length(id));
    dji_json_string(out, "id", text);
}
