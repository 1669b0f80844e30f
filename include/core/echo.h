/* Makes a user's input safe to show: short, valid UTF-8, and with nothing that a terminal obeys.
 * Control characters, invisible ones and bytes that are not UTF-8 each become "?"; a tab becomes a
 * space. */
#ifndef DJ_CORE_ECHO_H
#define DJ_CORE_ECHO_H

#include <core/rules.h>

#include <stddef.h>
#include <stdint.h>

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

#endif
