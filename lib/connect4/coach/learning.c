/* How far a learner has come in the course and the trainer, and the text that keeps it. */
#include <core/course.h>

#include "connect4/coach/coach.h"
#include "game/entry.h"

#include <core/span.h>

#include <limits.h>
#include <string.h>

enum { VERSION = 1, FIRST_DEPTH = 3 };

/* The days until a missed position comes back, by how often it has been answered since. */
static const int gaps[] = {0, 1, 3, 7, 21};

enum { GAPS = sizeof gaps / sizeof *gaps };

/* --- The course --- */

dji_topic dji_topic_to_do(const dji_learning *learning, dji_topic from)
{
    for (unsigned i = 0; i < DJI_TOPICS; i++)
        if (learning->solved[(from + i) % DJI_TOPICS] < DJI_TO_PASS)
            return (from + i) % DJI_TOPICS;
    return from;
}

void dji_learning_add_exercise(dji_learning *learning, dji_topic topic, bool is_solved)
{
    learning->last = topic;
    learning->solved[topic] += is_solved && learning->solved[topic] < INT_MAX;
}

dji_phrase dji_topic_progress_text(const dji_learning *learning, dji_topic topic)
{
    const int solved = learning->solved[topic];
    return solved < DJI_TO_PASS ? dji_phrase_of("%d of %d solved", solved, DJI_TO_PASS)
                                : dji_phrase_of("passed, %d solved", solved);
}

static dji_phrase course_text(const dji_learning *learning, dji_topic topic)
{
    int passed = 0;
    for (dji_topic each = 0; each < DJI_TOPICS; each++)
        passed += learning->solved[each] >= DJI_TO_PASS;
    return dji_phrase_of("This lesson: %s. Lessons passed: %d of %d.%s",
                         dji_topic_progress_text(learning, topic).text, passed, DJI_TOPICS,
                         passed == DJI_TOPICS ? " Now try the opening trainer." : "");
}

void dji_json_topic(dji_text *out, const char *name, const dji_learning *learning, dji_topic topic)
{
    const dji_teaching *const teaching = dji_teaching_of(topic);
    dji_json_object(out, name);
    dji_json_string(out, "name", teaching->name);
    dji_json_int(out, "number", topic + 1);
    dji_json_string(out, "title", teaching->title);
    dji_json_string(out, "text", teaching->text);
    dji_json_int(out, "solved", learning->solved[topic]);
    dji_json_bool(out, "passed", learning->solved[topic] >= DJI_TO_PASS);
    dji_json_end_object(out);
}

/* --- The trainer --- */

int dji_next_depth(const dji_learning *learning)
{
    int depth = FIRST_DEPTH;
    for (int i = 0; i < learning->lines; i++)
        depth = higher(depth, learning->kept[i] + 1);
    return depth < DJI_DEEPEST ? depth : DJI_DEEPEST;
}

void dji_learning_add_line(dji_learning *learning, int kept)
{
    memmove(learning->kept + 1, learning->kept, sizeof learning->kept - sizeof *learning->kept);
    learning->kept[0] = kept;
    learning->lines += learning->lines < DJI_RECENT_LINES;
}

const dji_miss *dji_due_miss(const dji_learning *learning, int day, uint64_t dice)
{
    const dji_miss *chosen = NULL;
    for (int i = 0, due = 0; i < learning->miss_count; i++)
        if (learning->misses[i].due <= day && dji_roll_below(&dice, ++due) == 0)
            chosen = &learning->misses[i];
    return chosen;
}

/* The miss with a board's discs, in whatever order they came; or NULL. */
static dji_miss *find_miss(dji_learning *learning, const dj_board *board)
{
    for (int i = 0; i < learning->miss_count; i++)
        if (dji_same_discs(&learning->misses[i].position, board))
            return &learning->misses[i];
    return NULL;
}

/* Once there is no room, the one that is known best gives way. */
static dji_miss *make_room(dji_learning *learning)
{
    if (learning->miss_count < DJI_MOST_MISSES)
        return &learning->misses[learning->miss_count++];
    dji_miss *best = learning->misses;
    for (dji_miss *miss = best; miss < learning->misses + learning->miss_count; miss++)
        best = miss->rights > best->rights ? miss : best;
    return best;
}

void dji_learning_add_answer(dji_learning *learning, const dj_board *board, bool is_right, int day)
{
    dji_miss *miss = find_miss(learning, board);
    if (!is_right) {
        *(miss ? miss : make_room(learning)) = (dji_miss){.position = *board, .due = day};
    } else if (miss && miss->due <= day) {
        if (++miss->rights < GAPS)
            miss->due = day + gaps[miss->rights];
        else
            *miss = learning->misses[--learning->miss_count];
    }
}

static dji_phrase trainer_text(const dji_learning *learning, int day)
{
    int safe = learning->kept[0];
    for (int i = 1; i < learning->lines; i++)
        safe = learning->kept[i] < safe ? learning->kept[i] : safe;
    dji_phrase text = {"No line played yet."};
    if (learning->lines > 0)
        text = dji_phrase_of("You are safe for %d move%s of %d, going by your last %s.", safe,
                             dji_plural(safe), DJI_DEEPEST,
                             learning->lines > 1 ? dji_phrase_of("%d lines", learning->lines).text
                                                 : "line");
    int due = 0;
    for (int i = 0; i < learning->miss_count; i++)
        due += learning->misses[i].due <= day;
    if (learning->miss_count > 0)
        dji_phrase_add(&text, " Missed positions to come back: %d today, %d later.", due,
                       learning->miss_count - due);
    return text;
}

dji_phrase dji_learning_text(const dji_learning *learning, dji_topic topic, int day)
{
    return topic < DJI_TOPICS ? course_text(learning, topic) : trainer_text(learning, day);
}

/* --- As text --- */

void dji_learning_write(const dji_learning *learning, dji_text *out)
{
    dji_print(out, "dropjump learning %d\nat %s\n", VERSION, dji_teaching_of(learning->last)->name);
    for (dji_topic topic = 0; topic < DJI_TOPICS; topic++)
        if (learning->solved[topic] > 0)
            dji_print(out, "solved %s %d\n", dji_teaching_of(topic)->name, learning->solved[topic]);
    for (int i = learning->lines - 1; i >= 0; i--)
        dji_print(out, "kept %d\n", learning->kept[i]);
    for (const dji_miss *miss = learning->misses; miss < learning->misses + learning->miss_count;
         miss++)
        dji_print(out, "missed %s %d %d\n", dji_moves_text(&miss->position).text, miss->rights,
                  miss->due);
    dji_print(out, "end\n");
}

/* Returns false at a fault, and at a line that is none of these. */
static bool read_entry(entry *at, dji_learning *learning)
{
    dji_refusal *const why = &at->why;
    if (dji_entry_take(at, "at"))
        return dji_topic_read(at->value, &learning->last, why);
    if (dji_entry_take(at, "kept")) {
        dji_learning_add_line(learning, 0);
        return dji_entry_number(at->value, "kept", 0, DJI_DEEPEST, learning->kept, why);
    }
    if (dji_entry_take(at, "solved")) {
        const char *const count = dji_split_first_word(at->value);
        dji_topic topic = 0;
        return dji_topic_read(at->value, &topic, why) &&
               dji_entry_number(count, "solved", 0, INT_MAX, &learning->solved[topic], why);
    }
    if (learning->miss_count == DJI_MOST_MISSES || !dji_entry_take(at, "missed"))
        return false;
    dji_miss *const miss = make_room(learning);
    char *const rights = dji_split_first_word(at->value);
    const char *const day = dji_split_first_word(rights);
    return dji_opening_read(at->value, &miss->position, why) &&
           dji_entry_number(rights, "the right answers", 0, GAPS - 1, &miss->rights, why) &&
           dji_entry_number(day, "the day", 0, INT_MAX, &miss->due, why);
}

bool dji_learning_read(const char *text, size_t size, dji_learning *learning, dji_refusal *why)
{
    entry at;
    dji_learning found = {0};
    dji_entry_open(&at, text, size, "learning", "record of learning", VERSION);
    while (read_entry(&at, &found))
        continue;
    if (!dji_entry_close(&at, why))
        return false;
    *learning = found;
    return true;
}
