/* The fields of a link, or of an action, as in a URL's query: "pos=44&first-name=Ann%20Lee". */
#ifndef DJ_CORE_FIELDS_H
#define DJ_CORE_FIELDS_H

#include <core/text.h>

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

#endif
