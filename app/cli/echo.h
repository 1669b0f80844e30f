/* Makes a user's input safe to show: short, valid UTF-8, and with nothing that a terminal obeys.
 * Control characters, invisible ones and bytes that are not UTF-8 each become "?"; a tab becomes a
 * space. */
#ifndef APP_ECHO_H
#define APP_ECHO_H

#include <stddef.h>

enum { ECHO_SIZE = 64 };

/* It is returned by value, so that it can be used in place: printf("%s", echo(word).text). */
typedef struct echo_text {
    char text[ECHO_SIZE];
} echo_text;

/* Cleans `length` bytes into a buffer of `size`.
 * Pre:  `size` is at least 4.
 * Post: returns the length of the result, which ends in "..." if it had to be cut. */
size_t echo_into(char *buffer, size_t size, const char *bytes, size_t length);

/* Cleans a string, or `length` bytes that may include NUL, for quoting in a message.
 * Pre:  none.
 * Post: as for echo_into. Unless it is stored, the result lasts to the end of the statement. */
echo_text echo(const char *text);
echo_text echo_bytes(const char *bytes, size_t length);

#endif
