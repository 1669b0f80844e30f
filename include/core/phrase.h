/* A short text that is returned by value, so that it can be used in place:
 * puts(dji_phrase_of("move %d", number).text). */
#ifndef DJ_CORE_PHRASE_H
#define DJ_CORE_PHRASE_H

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

#endif
