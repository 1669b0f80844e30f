/* Cuts typed or saved text into words, in place. */
#ifndef DROPJUMP_PLAY_WORDS_H
#define DROPJUMP_PLAY_WORDS_H

#define BLANKS " \t\f\v"

/* Removes the blanks around a text.
 * Pre:  none.
 * Post: the result lies within `text`. */
char *trim(char *text);

/* Parts the first word from the rest.
 * Pre:  `text` has been trimmed.
 * Post: `text` is the first word; returns the rest, trimmed, which may be "". */
char *split_first_word(char *text);

#endif
