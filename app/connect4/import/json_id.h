/* The id of an object or a row, for repeating in its answer. */
#ifndef DJ_APP_CONNECT4_IMPORT_JSON_ID_H
#define DJ_APP_CONNECT4_IMPORT_JSON_ID_H

#include <core/json.h>
#include <core/span.h>

/* No id that is repeated is as long as this. */
enum { ID_SIZE = 256 };

/* Writes the member "id", unless it is empty or too long. One that is not JSON, such as a table's
 * or Python's, becomes a string. So does a whole number too large for jansson. */
void write_id(dji_text *out, dji_span id);

#endif
