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
 * Several threads may read a record while none changes it. */
#ifndef DJ_CORE_RECORD_H
#define DJ_CORE_RECORD_H

#include <core/rules.h>

#include <stddef.h>
#include <stdint.h>

typedef struct dji_record dji_record;

/* What a game is known by, whatever is played in it. Games that follow one another between the same
 * players are a run, in which they are numbered from 1. {0} is no game's. */
typedef struct dji_id {
    uint64_t run;
    int number;
} dji_id;

enum { DJI_LONGEST_RUN = 9999 };

/* Makes a record with no moves. It takes over the state, and destroys it on failure.
 * Pre: `state` is of these rules and at its first move; or NULL, with the reason already in *why,
 *      which gives NULL. */
dji_record *dji_record_new(const dji_rules *rules, void *state, dji_refusal *why);

/* Frees a record, which may be NULL, and its state. */
void dji_record_free(dji_record *record);

dji_id dji_record_id(const dji_record *record);
void dji_record_set_id(dji_record *record, dji_id id);

const dji_rules *dji_record_rules(const dji_record *record);

/* The set-up, and the position at the cursor. Only the record may change that position. */
void *dji_record_state(const dji_record *record);

/* --- The current line. --- */

/* How many of its moves are before the cursor, and how many it has in all. */
size_t dji_record_played(const dji_record *record);
size_t dji_record_length(const dji_record *record);

/* Pre: `index`, from 0, is less than the length. */
dji_move dji_record_move(const dji_record *record, size_t index);

/* Whether the game has ended at the cursor, in any way; and whether the side to move resigned. */
bool dji_record_is_over(const dji_record *record);
bool dji_record_is_resigned(const dji_record *record);

/* Whether it ends in a result, wherever the cursor is. */
bool dji_record_is_finished(const dji_record *record);

/* Whether a move is the first of those that are undone. */
bool dji_record_is_next(const dji_record *record, dji_move move);

/* Whether the game goes on, and the next move is the computer's. */
bool dji_record_awaits_computer(const dji_record *record);

/* Whether a move, which may hold any numbers, is legal at the cursor. */
bool dji_record_allows(const dji_record *record, dji_move move, dji_refusal *why);

/* Makes a move. Typed, clicked, loaded and computed moves all come through here.
 * Post: a move that the tree already has at the cursor is followed. Any other replaces the undone
 *       moves, and the variations that grow from them. On failure nothing has changed. */
bool dji_record_play(dji_record *record, dji_move move, dji_refusal *why);

/* Moves the cursor, taking moves back or making them again. No move is forgotten.
 * Pre: `played` is at most the length. */
void dji_record_seek(dji_record *record, size_t played);

/* Forgets every move after the cursor, and the variations that grow from it. */
void dji_record_forget_undone(dji_record *record);

/* Goes back, or forward, to a person's previous or next turn: against the computer, that is past
 * its reply too. On failure there was nothing to undo or redo, and nothing has changed. */
bool dji_record_undo(dji_record *record, dji_refusal *why);
bool dji_record_redo(dji_record *record, dji_refusal *why);

/* --- Variations. --- */

/* As dji_record_play, but it forgets nothing: a new move becomes the last continuation. */
bool dji_record_branch(dji_record *record, dji_move move, dji_refusal *why);

/* Ends the current line at the cursor. Whatever follows is kept, as a variation. */
void dji_record_end_line(dji_record *record);

/* Finds continuation number `choice`, from 0, after the first `ply` moves of the current line.
 * Returns false if there are not that many.
 * Pre: `ply` is at most the length. */
bool dji_record_continuation(const dji_record *record, size_t ply, size_t choice, dji_move *move);

/* Goes back to where the variation that the cursor is in begins, and makes the line that it left
 * the current one. Returns false, with nothing changed, if the cursor is on the main line. */
bool dji_record_leave_variation(dji_record *record);

/* Whether all of another record's current line is the start of this one's. */
bool dji_record_extends(const dji_record *record, const dji_record *other);

bool dji_record_has_variations(const dji_record *record);

/* Visits every move of the tree, depth first and the first continuation first. `ply` is the number
 * of moves that lead to it. */
void dji_record_walk(const dji_record *record,
                     void (*visit)(void *context, size_t ply, dji_move move), void *context);

#endif
