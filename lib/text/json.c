/* The one writer of JSON. */

#include <core/text.h>

#include <inttypes.h>
#include <string.h>

static void put(dji_text *out, const char *string)
{
    dji_append(out, string, strlen(string));
}

static void put_quoted(dji_text *out, const char *string)
{
    const char *const end = string + strlen(string);
    const char *plain = string; /* where the bytes that need no escape begin */
    put(out, "\"");
    for (const char *at = string; at < end;) {
        uint32_t code = 0;
        const char *const next = at + dji_decode(at, (size_t)(end - at), &code);
        if (code < ' ' || code == '"' || code == '\\') {
            dji_append(out, plain, (size_t)(at - plain));
            if (code >= ' ' || code == '\n')
                dji_print(out, "\\%c", code == '\n' ? 'n' : *at);
            else
                dji_print(out, "\\u%04" PRIX32, code ? code : 0xFFFD);
            plain = next;
        }
        at = next;
    }
    dji_append(out, plain, (size_t)(end - plain));
    put(out, "\"");
}

/* Writes a member's name, if it has one, and then the start of its value. */
static void begin(dji_text *out, const char *name, const char *start)
{
    if (out->length > 0 && !strchr("{[\n", out->bytes[out->length - 1]))
        put(out, ",");
    if (name) {
        put_quoted(out, name);
        put(out, ":");
    }
    put(out, start);
}

void dji_json_raw(dji_text *out, const char *name, const char *bytes, size_t length)
{
    begin(out, name, "");
    dji_append(out, bytes, length);
}

void dji_json_object(dji_text *out, const char *name)
{
    begin(out, name, "{");
}

void dji_json_end_object(dji_text *out)
{
    put(out, "}");
}

void dji_json_array(dji_text *out, const char *name)
{
    begin(out, name, "[");
}

void dji_json_end_array(dji_text *out)
{
    put(out, "]");
}

void dji_json_null(dji_text *out, const char *name)
{
    begin(out, name, "null");
}

void dji_json_bool(dji_text *out, const char *name, bool value)
{
    begin(out, name, value ? "true" : "false");
}

void dji_json_int(dji_text *out, const char *name, int64_t value)
{
    begin(out, name, "");
    dji_append_number(out, value);
}

/* printf's own point is a comma in some locales, which a program that links us may have chosen. */
void dji_json_real(dji_text *out, const char *name, double value, int decimals)
{
    int64_t unit = 1;
    for (int i = 0; i < decimals; i++)
        unit *= 10;
    const double size = (value < 0 ? -value : value) * (double)unit + 0.5;
    if (!(size < 1e18)) {
        dji_json_null(out, name);
        return;
    }
    const int64_t units = (int64_t)size;
    begin(out, name, value < 0 && units > 0 ? "-" : "");
    dji_print(out, "%" PRId64 ".%0*" PRId64, units / unit, decimals, units % unit);
}

void dji_json_string(dji_text *out, const char *name, const char *string)
{
    begin(out, name, string ? "" : "null");
    if (string)
        put_quoted(out, string);
}
