/* How the page calls the library. A call takes numbers and strings, and writes the members of one
 * JSON object, which the page then takes. web/src/library/calls.ts has the type of each. */
#ifndef DJ_WEB_BRIDGE_REPLY_H
#define DJ_WEB_BRIDGE_REPLY_H

#include <core/rules.h>
#include <dropjump/status.h>

/* Opens the definition of a call. */
#define CALL(name, ...)                                                                            \
    __attribute__((export_name(#name))) void call_##name(__VA_ARGS__);                             \
    void call_##name(__VA_ARGS__)

/* Each writes a member of the open object; or with no name, an element of the open array. */
void put_number(const char *name, double number);
void put_bool(const char *name, bool value);
void put_text(const char *name, const char *text);
void begin_object(const char *name);
void begin_array(const char *name);
void end_object(void);
void end_array(void);

/* Each passes on whether something went well. If not, it makes the reply a refusal. */
bool is_allowed(bool allowed, const dji_refusal *why);
bool is_ok(dj_status status);

/* Finds a value among `fields`: names and values in turn, each ended by a NUL, up to an empty name.
 */
const char *field_or(const char *fields, const char *name, const char *fallback);

#endif
