/* Gathers a call's reply as JSON. */
#include "reply.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *stream;
static char *reply;
static size_t length;
static bool needs_comma;

static FILE *out(void)
{
    if (!stream) {
        free(reply);
        stream = open_memstream(&reply, &length);
        needs_comma = false;
    }
    if (!stream)
        abort();
    return stream;
}

/* The members that were written, without the braces around them. They last until the next call. */
__attribute__((export_name("take_reply"))) const char *take_reply(void);
const char *take_reply(void)
{
    if (fclose(out()) != 0)
        abort();
    stream = NULL;
    return reply;
}

static void put_string(const char *text)
{
    fputc('"', out());
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\')
            fprintf(out(), "\\u%04x", (unsigned)*text);
        else
            fputc(*text, out());
    }
    fputc('"', out());
}

static FILE *begin_value(const char *name)
{
    FILE *const file = out();
    if (needs_comma)
        fputc(',', file);
    if (name)
        fprintf(file, "\"%s\":", name);
    needs_comma = true;
    return file;
}

void put_number(const char *name, double number)
{
    fprintf(begin_value(name), "%.15g", number);
}

void put_bool(const char *name, bool value)
{
    fputs(value ? "true" : "false", begin_value(name));
}

void put_text(const char *name, const char *text)
{
    begin_value(name);
    put_string(text);
}

void begin_object(const char *name)
{
    fputc('{', begin_value(name));
    needs_comma = false;
}

void begin_array(const char *name)
{
    fputc('[', begin_value(name));
    needs_comma = false;
}

void end_object(void)
{
    fputc('}', out());
    needs_comma = true;
}

void end_array(void)
{
    fputc(']', out());
    needs_comma = true;
}

bool is_allowed(bool allowed, const dji_refusal *why)
{
    if (!allowed)
        put_text("refusal", why->text);
    return allowed;
}

bool is_ok(dj_status status)
{
    if (status != DJ_OK)
        put_text("refusal", dj_status_message(status));
    return status == DJ_OK;
}

const char *field_or(const char *fields, const char *name, const char *fallback)
{
    while (*fields) {
        const char *const value = fields + strlen(fields) + 1;
        if (strcmp(fields, name) == 0)
            return value;
        fields = value + strlen(value) + 1;
    }
    return fallback;
}
