/* Reads and writes a URL's query. */
#include <core/text.h>

#include <core/span.h>

#include <stdlib.h>
#include <string.h>

static bool is_hexadecimal(char c)
{
    return dji_is_one_of(c, "0123456789abcdefABCDEF");
}

/* An escaped NUL would end the string, so it is left as it was written. */
static void add_decoded(dji_text *decoded, dji_span text)
{
    for (const char *at = text.at; at < text.end; at++) {
        const bool is_escape =
            at[0] == '%' && text.end - at > 2 && is_hexadecimal(at[1]) && is_hexadecimal(at[2]);
        const long code = is_escape ? strtol((const char[]){at[1], at[2], '\0'}, NULL, 16) : 0;
        const char plain = (char)(*at == '+' ? ' ' : *at);
        dji_append(decoded, &(char){(char)(code ? code : plain)}, 1);
        at += code ? 2 : 0;
    }
    dji_append(decoded, "", 1);
}

dji_fields dji_fields_of(const char *query)
{
    dji_fields fields = {0};
    for (dji_span rest = dji_span_of(query); !dji_span_is_empty(rest);) {
        dji_span field = dji_take_until(&rest, '&');
        add_decoded(&fields, dji_take_until(&field, '='));
        add_decoded(&fields, field);
    }
    return fields;
}

void dji_fields_add(dji_fields *fields, const char *name, const char *value)
{
    dji_append(fields, name, strlen(name) + 1);
    dji_append(fields, value, strlen(value) + 1);
}

const char *dji_field(const dji_fields *fields, const char *name, const char *fallback)
{
    for (size_t at = 0; !fields->failed && at < fields->length;) {
        const char *const found = fields->bytes + at;
        const char *const value = found + strlen(found) + 1;
        if (strcmp(found, name) == 0)
            return value;
        at += strlen(found) + strlen(value) + 2;
    }
    return fallback;
}

void dji_add_field(dji_text *query, const char *name, const char *value)
{
    dji_print(query, "%s%s=", query->length > 0 ? "&" : "", name);
    for (; *value != '\0'; value++) {
        if (dji_is_letter(*value) || dji_is_digit(*value) || dji_is_one_of(*value, "*-._"))
            dji_append(query, value, 1);
        else
            dji_print(query, "%%%02X", (unsigned char)*value);
    }
}
