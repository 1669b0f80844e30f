/* The Coin Jump lesson: a pupil predicts how many moves a case takes, plays it, and looks for the
 * rule in the table of their own results. Nothing here tells them a count that they have not made.
 * docs/classroom.md describes it. */
#ifndef DJ_CORE_LESSON_H
#define DJ_CORE_LESSON_H

#include <core/coinjump_game.h>

enum {
    DJI_LESSON_USUAL_UP_TO = 4,
    DJI_LESSON_LEAST_UP_TO = 2,
    DJI_LESSON_MOST_UP_TO = 10,
    DJI_LESSON_MOST_CASES = 40,
    DJI_MOST_IN_A_TEAM = 100, /* rules are checked this far */
    DJI_MOST_PREDICTED = 99999,
    DJI_MOST_PREDICTIONS = 32, /* for one case */
    DJI_RULE_SIZE = 80,
    DJI_NUDGES = 4
};

#define DJI_LESSON_TASK_WORDS                                                                      \
    "How many moves does it take to swap the two teams? Predict, play, and look for the pattern "  \
    "in your table."
#define DJI_LESSON_WORDS DJI_LESSON_TASK_WORDS " Then give your rule, to have it checked."
#define DJI_RULE_WORDS "Use n for equal teams, as in 3n+1; or m for the tails and n for the heads."

/* A start with one gap. Each team has 1 to DJI_MOST_IN_A_TEAM coins. */
typedef struct dji_teams {
    int tails, heads;
} dji_teams;

/* The moves of every solution, under either rule for jumps; and "2 tails and 3 heads". */
dji_tally dji_teams_answer(dji_teams teams);
dji_phrase dji_word_teams(dji_teams teams);

typedef struct dji_case {
    dji_teams teams;

    /* The pupil's own, then any that others have made in the same table, and then zeros. */
    int predictions[DJI_MOST_PREDICTIONS];
    bool solved;
    dji_help help;    /* the least with which it has been solved */
    dji_record *game; /* NULL if it has not been begun; never for the case in hand */
} dji_case;

/* To begin, set the first three and turn to a case. It owns its cases' games. */
typedef struct dji_lesson {
    int up_to;  /* the teacher's choices, which are not stored: the largest of the equal teams, */
    bool hints; /* and whether hints and "show me" are allowed */
    int number; /* of the tables that have been started in one place, from 1 */
    char name[DJI_NAME_SIZE];              /* the pupil's, or "" */
    dji_case cases[DJI_LESSON_MOST_CASES]; /* those that the pupil has come to, in that order */
    int count;
    int at;                   /* the case in hand */
    char rule[DJI_RULE_SIZE]; /* the last that they gave, or "" */
    int nudges;               /* how many they have had */
} dji_lesson;

/* --- Its course (lesson.c) --- */

/* Frees its games. */
void dji_lesson_free(dji_lesson *lesson);

/* Whether it has anything to show: a prediction, or a second case. */
bool dji_lesson_is_begun(const dji_lesson *lesson);

/* The row of the table that has these teams, or -1. */
int dji_lesson_find(const dji_lesson *lesson, dji_teams teams);

/* Adds a prediction after those that a case has, unless it is one of them or there is no room. */
void dji_case_add_prediction(dji_case *which, int moves);

/* Whether a case has an unfinished game with anything in it to keep. */
bool dji_case_is_under_way(const dji_case *which);

/* The case that follows the one in hand: equal teams, then unequal ones, and at last {0}. */
dji_teams dji_lesson_next(const dji_lesson *lesson);

/* Turns to any case, such as the one where a rule fails. An unfinished game is kept for later. */
bool dji_lesson_turn_to(dji_lesson *lesson, dji_teams teams, dji_refusal *why);

/* Enters the case in hand in the table if its game is solved, and returns whether that is news. */
bool dji_lesson_note_game(dji_lesson *lesson);

/* Adds what another copy of the table knows, and takes from it the games that are not in hand. */
void dji_lesson_merge(dji_lesson *lesson, dji_lesson *other, bool takes_rule);

/* The table has a row for each case, and row -1 has the headings. */
enum {
    DJI_COLUMN_COINS,
    DJI_COLUMN_PREDICTION,
    DJI_COLUMN_MOVES, /* ends in * if it was solved with help, which the footnote explains */
    DJI_COLUMN_SLIDES,
    DJI_COLUMN_JUMPS,
    DJI_COLUMN_RULE /* what the rule gives; it is there only once there is a rule */
};

/* The texts are ASCII, and "" for what is not known or not needed. */
int dji_lesson_columns(const dji_lesson *lesson);
dji_phrase dji_lesson_cell(const dji_lesson *lesson, int row, int column);
const char *dji_lesson_footnote(const dji_lesson *lesson);

/* --- The pupil's rule, such as "n*n+2n", "(m+1)(n+1)-1" or "jumps = mn" (rule.c) --- */

typedef struct dji_rule_verdict {
    bool holds;
    dji_teams failure; /* if not: the first in the pupil's table, or else the smallest */
    bool is_unplayed;  /* they have not solved that case, so the words keep its answer back */
    dji_phrase words;
} dji_rule_verdict;

/* Whether there is enough to go on. Before that, rules would be a way to fish for answers. */
bool dji_lesson_allows_rule(const dji_lesson *lesson, dji_refusal *why);

/* Keeps a rule, as it was typed, if it can be read. */
bool dji_lesson_set_rule(dji_lesson *lesson, const char *typed, dji_refusal *why);

/* What the rule gives, such as "15" or "7/2"; "?" if it has no value, and "" if it is a rule for
 * equal teams and these are not. */
dji_phrase dji_lesson_rule_value(const dji_lesson *lesson, dji_teams teams);

/* Checks the rule that is kept: on equal teams if it has one letter, and on all if it has two. */
dji_rule_verdict dji_lesson_check_rule(const dji_lesson *lesson);

/* They lead towards a rule, and none gives a formula away. */
extern const char *const dji_nudges[DJI_NUDGES];

/* --- As text (store.c) --- */

#define DJI_LESSON_CSV_HEADING "tails,heads,prediction,moves,slides,jumps,help"

void dji_lesson_csv(const dji_lesson *lesson, dji_text *out);
void dji_lesson_write(const dji_lesson *lesson, dji_text *out);

/* Reads what dji_lesson_write wrote, which is not trusted.
 * Pre:  the lesson has no case yet.
 * Post: a reason begins "line N: ". Either way it must be freed. */
bool dji_lesson_read(dji_lesson *lesson, const char *text, size_t size, dji_refusal *why);

#endif
