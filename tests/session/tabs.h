/* Sessions that share a store in memory, as the tabs of a browser do. A test fails on any refusal
 * that it did not expect. */
#ifndef DJ_TESTS_SESSION_TABS_H
#define DJ_TESTS_SESSION_TABS_H

#include "support/run.h"
#include "support/test.h"

#include <core/session.h>

/* Each test begins with an empty store, and its sessions are freed after it. */
int close_tabs(void **state);
#define TAB_TEST(name) cmocka_unit_test_teardown(name, close_tabs)

extern dji_solvers solvers;
extern bool store_is_full;

dji_session *open_tab(const char *link);
const char *link_refusal(const char *link);

/* Does each of some actions, with semicolons between, and after each all the work and the ticks. */
void act(dji_session *tab, const char *actions);

/* Makes a move for each character. */
void drop(dji_session *tab, const char *moves);

const char *refusal(dji_session *tab, const char *action);

/* The view as JSON, in which " has become '. */
const char *shown(const dji_session *tab);
const char *link_of(const dji_session *tab);
const char *state_of(const dji_session *tab);
const char *file_of(const dji_session *tab);

/* The texts of all keys that begin so, one after another, or "". */
const char *stored(const char *prefix);
void put_stored(const char *key, const char *text);
void delete_stored(const char *part_of_text);

#endif
