/* Writes JSON at the end of a text. With a `name` a value is a member of the object that is open;
 * with NULL it is an element of the open array, or stands alone. Commas come by themselves.
 *
 *     dji_json_object(&out, NULL);
 *     dji_json_int(&out, "score", -2);
 *     dji_json_end_object(&out);
 *
 * Pre: the text holds nothing but JSON, and line ends between whole values. */
#ifndef DJ_CORE_JSON_H
#define DJ_CORE_JSON_H

#include <core/text.h>

#include <stdint.h>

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
