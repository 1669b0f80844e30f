/* Turns an id, as its input had it, into JSON. */
#include "json_id.h"

#include <core/echo.h>

json_t *json_of_id(dji_span id)
{
    if (dji_span_is_empty(id) || dji_span_length(id) >= ID_SIZE)
        return NULL;
    json_t *const value = json_loadb(id.at, dji_span_length(id), JSON_DECODE_ANY, NULL);
    if (value && !json_is_real(value))
        return value;
    json_decref(value);
    char text[ID_SIZE];
    id = dji_span_unquote(id);
    dji_echo_into(text, sizeof text, id.at, dji_span_length(id));
    return json_string(text);
}
