/* Making texts: long ones that grow, and short ones that are passed by value; from a user's input,
 * as a URL's query and as JSON. <core/span.h> takes them apart. */
#ifndef DJ_CORE_TEXT_H
#define DJ_CORE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A text that grows as it is written. {0} is the empty one. A want of memory is remembered, so a
 * writer need not look at each step: whoever takes the text looks once. */
typedef struct dji_text {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed;
} dji_text;

/* Add to the end: as printf would, some bytes, or a number. */
__attribute__((format(printf, 2, 3))) void dji_print(dji_text *text, const char *format, ...);
void dji_append(dji_text *text, const char *bytes, size_t length);
void dji_append_number(dji_text *text, int64_t number);

/* The string, which lasts until the text changes; or NULL if memory ran out. */
const char *dji_string_of(const dji_text *text);

/* Tells one text from another, the same on every machine. */
uint64_t dji_hash(const dji_text *text);

/* Each leaves it empty. The first keeps its memory, to be written in again. */
void dji_text_clear(dji_text *text);
void dji_text_free(dji_text *text);

/* A short text that is returned by value, so that it can be used in place:
 * puts(dji_phrase_of("move %d", number).text). */

typedef struct dji_phrase {
    char text[512];
} dji_phrase;

/* Formats like printf. What does not fit is cut off. */
__attribute__((format(printf, 1, 2))) dji_phrase dji_phrase_of(const char *format, ...);

/* Adds to a phrase in the same way. */
__attribute__((format(printf, 2, 3))) void dji_phrase_add(dji_phrase *phrase, const char *format,
                                                          ...);

/* A refusal as a sentence, with a capital and a full stop. */
dji_phrase dji_sentence_of(const char *refusal);

/* The ending that a noun takes after this number: "" or "s". */
const char *dji_plural(int count);

/* Why something was not done: a lower-case phrase with no full stop, safe to show on a terminal. */
typedef dji_phrase dji_refusal;

/* Writes a reason as printf would, and returns false: `return dji_refuse(why, ...)`.
 * Pre: text that came from outside has been through dji_echo. */
__attribute__((format(printf, 2, 3))) bool dji_refuse(dji_refusal *why, const char *format, ...);

#define DJI_NO_MEMORY "there is not enough memory"

/* --- echo.c: makes a user's input safe to show: short, valid UTF-8, and with nothing that a
 * terminal obeys. Control characters, invisible ones and bytes that are not UTF-8 each become "?";
 * a tab becomes a space. --- */

enum { DJI_ECHO_SIZE = 64 };

/* It is returned by value, so that it can be used in place: printf("%s", dji_echo(word).text). */
typedef struct dji_echo_text {
    char text[DJI_ECHO_SIZE];
} dji_echo_text;

/* Cleans `length` bytes into a buffer of `size`.
 * Pre:  `size` is at least 4.
 * Post: returns the length of the result, which ends in "..." if it had to be cut. */
size_t dji_echo_into(char *buffer, size_t size, const char *bytes, size_t length);

/* Cleans a string, or `length` bytes that may include NUL, for quoting in a message. */
dji_echo_text dji_echo(const char *text);
dji_echo_text dji_echo_bytes(const char *bytes, size_t length);

/* A person's name has up to 40 characters, in any script, and is safe to show. "" is no name. */
enum { DJI_NAME_LENGTH = 40, DJI_NAME_SIZE = 4 * DJI_NAME_LENGTH + 1 };
bool dji_read_name(const char *typed, char name[DJI_NAME_SIZE], dji_refusal *why);

/* Reads the first character of some UTF-8, and returns its length. What is no character gives 0.
 * Pre: `length` is at least 1. */
size_t dji_decode(const char *text, size_t length, uint32_t *code);

/* --- fields.c: the fields of a link, or of an action, as in a URL's query:
 * "pos=44&first-name=Ann%20Lee". --- */

/* Each name and each value, decoded and ended by a NUL. It fails and is freed as any text. */
typedef dji_text dji_fields;

/* Reads any text. */
dji_fields dji_fields_of(const char *query);

/* Adds one after the others. */
void dji_fields_add(dji_fields *fields, const char *name, const char *value);

/* The value of the first field of a name, or else the fallback, which may be NULL. */
const char *dji_field(const dji_fields *fields, const char *name, const char *fallback);

/* Adds a field to a query. */
void dji_add_field(dji_text *query, const char *name, const char *value);

/* --- json.c: writes JSON at the end of a text. With a `name` a value is a member of the object
 * that is open; with NULL it is an element of the open array, or stands alone. Commas come by
 * themselves.
 *
 *     dji_json_object(&out, NULL);
 *     dji_json_int(&out, "score", -2);
 *     dji_json_end_object(&out);
 *
 * Pre: the text holds nothing but JSON, and line ends between whole values. --- */

void dji_json_object(dji_text *out, const char *name);
void dji_json_end_object(dji_text *out);
void dji_json_array(dji_text *out, const char *name);
void dji_json_end_array(dji_text *out);

void dji_json_null(dji_text *out, const char *name);
void dji_json_bool(dji_text *out, const char *name, bool value);
void dji_json_int(dji_text *out, const char *name, int64_t value);

/* Rounded to so many decimals, whatever the locale. One that is not finite, or needs more than 18
 * digits, is null. */
void dji_json_real(dji_text *out, const char *name, double value, int decimals);

/* The string is not trusted: a byte that is not UTF-8 becomes U+FFFD. NULL is null. */
void dji_json_string(dji_text *out, const char *name, const char *string);

/* Pre: the bytes are one value of JSON. */
void dji_json_raw(dji_text *out, const char *name, const char *bytes, size_t length);

#endif
