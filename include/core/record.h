/* The record of a game: its set-up, a tree of moves, one line through that tree, and a cursor on
 * the line. Undo and redo only move the cursor.
 *
 *     start - 4 - 4 - 5 - 3         the main line, which takes the first continuation at each move
 *                 |
 *                 + - 3 - 3 - 2     a variation
 *
 * With the cursor after that variation's first move, the current line is 4 4 3 3 2: its length is
 * 5, 3 moves are played, and the last two count as undone. Ordinary play never makes a variation.
 *
 * The tree is an array, in the order in which the picture reads: start 4 4 5 3 3 3 2, at the plies
 * 0 1 2 3 4 3 4 5. So all that grows from a move comes just after it. */
#ifndef DJ_CORE_RECORD_H
#define DJ_CORE_RECORD_H

#include <core/rules.h>

/* What a game is known by, whatever is played in it. Games that follow one another between the same
 * players are a run, in which they are numbered from 1. {0} is no game's. */
typedef struct dji_id {
    uint64_t run;
    int number;
} dji_id;

enum { DJI_LONGEST_RUN = 9999 };

typedef struct dji_node {
    dji_move move;
    uint32_t ply; /* how many moves are played once this one is */
    bool has_result;
} dji_node;

/* Its owner may set the id, and cut `length` down to `played`, which makes a variation of the rest.
 * All else changes only through the functions below. */
typedef struct dji_record {
    const dji_rules *rules;
    void *state; /* the set-up, and the position at the cursor */
    dji_id id;

    size_t played; /* how many moves of the current line are before the cursor, */
    size_t length; /* and how many it has in all */
    size_t *line;  /* line[n] is the node that n of them reach */

    dji_node *tree;
    size_t nodes;
    size_t capacity; /* of `tree`, and of `line` */
} dji_record;

/* Makes a record with no moves. It takes over the state, and frees it on failure.
 * Pre: `state` is of these rules and at its first move; or NULL, with the reason already in *why,
 *      which gives NULL. */
dji_record *dji_record_new(const dji_rules *rules, void *state, dji_refusal *why);

/* Frees a record, which may be NULL, and its state. */
void dji_record_free(dji_record *record);

/* A move of the current line.
 * Pre: `index`, from 0, is less than the length. */
dji_move dji_record_move(const dji_record *record, size_t index);

/* The move before the cursor, which at the start is all zeros. */
dji_move dji_record_last(const dji_record *record);

/* Whether two moves are the same, whoever found them. */
bool dji_move_equals(dji_move a, dji_move b);

/* Whether the game has ended at the cursor, in any way. */
bool dji_record_is_over(const dji_record *record);

/* Whether the current line ends in a result, wherever the cursor is. */
bool dji_record_is_finished(const dji_record *record);

/* Whether the game goes on, and the next move is the computer's. */
bool dji_record_awaits_computer(const dji_record *record);

/* Whether a move, which may hold any numbers, is legal at the cursor. */
bool dji_record_allows(const dji_record *record, dji_move move, dji_refusal *why);

/* Makes a move. Typed, clicked, loaded and computed moves all come through here. One that the tree
 * already has at the cursor is followed. Any other replaces the undone moves and what grows from
 * them; or with dji_record_branch, becomes the last continuation.
 * Post: on failure nothing has changed. */
bool dji_record_play(dji_record *record, dji_move move, dji_refusal *why);
bool dji_record_branch(dji_record *record, dji_move move, dji_refusal *why);

/* Moves the cursor, taking moves back or making them again. No move is forgotten.
 * Pre: `played` is at most the length. */
void dji_record_seek(dji_record *record, size_t played);

/* Goes to the start, and makes the main line the current one. */
void dji_record_rewind(dji_record *record);

/* Goes back to where so many moves are played, and forgets all that grows from there. */
void dji_record_cut(dji_record *record, size_t played);

/* Whether the other has no variations, or this one has its whole tree. */
bool dji_record_has_variations_of(const dji_record *record, const dji_record *other);

/* Finds continuation number `choice`, from 0, after the first `ply` moves of the current line.
 * Returns false if there are not that many.
 * Pre: `ply` is at most the length. */
bool dji_record_continuation(const dji_record *record, size_t ply, size_t choice, dji_move *move);

/* --- A record as text (save.c). docs/stored-formats.md has the format. --- */

enum {
    DJI_SAVE_VERSION = 3,
    DJI_SAVE_LINE_LIMIT = 4096, /* in bytes */
    DJI_SHOWN_MARK = '*'        /* follows a move that was shown, in a save and in a link */
};

void dji_save_write(const dji_record *record, dji_text *out);

/* Reads a save of one game from UTF-8, which is not trusted, replaying each move through the rules.
 * One with no id gets an id that depends on its game alone.
 * Post: the caller owns the record; or NULL, with a reason that begins "line N: ". */
dji_record *dji_save_read(const dji_rules *rules, const char *text, size_t size, dji_refusal *why);

/* Whether a text opens as a "save" or a "lesson" does, of any version; and as a save of one game.
 */
bool dji_is_stored(const char *text, const char *kind);
bool dji_save_is_of(const dji_rules *rules, const char *text);

/* An id as text, such as "3fa85f6457174562-2". */
dji_phrase dji_id_text(dji_id id);
bool dji_id_read(const char *text, dji_id *id, dji_refusal *why);
bool dji_id_equals(dji_id a, dji_id b);

/* Gives a game that has no id one that depends on its set-up and its moves alone. */
bool dji_derive_id(dji_record *record, dji_refusal *why);

#endif
