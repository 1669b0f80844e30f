/* What needs no session: the library's fixed words, and stored games. Each reply is
 * JSON, whose type is in web/src/library/types.ts. */
#include "bridge.h"

#include <core/lesson.h>
#include <core/notation.h>
#include <core/results.h>
#include <core/save.h>

#include <stdlib.h>

/* --- Fixed words --- */

static void put_names(dji_text *out, const char *name, const char *const names[], int count)
{
    dji_json_array(out, name);
    for (int i = 0; i < count; i++)
        dji_json_string(out, NULL, names[i]);
    dji_json_end_array(out);
}

static void put_rules(dji_text *out, const dji_rules *rules)
{
    dji_json_object(out, rules->name);
    dji_json_string(out, "title", rules->title);
    dji_json_string(out, "summary", rules->summary);
    dji_json_array(out, "settings");
    for (int i = 0; rules->settings[i].name; i++)
        dji_json_string(out, NULL, rules->settings[i].name);
    dji_json_end_array(out);
    dji_json_end_object(out);
}

EXPORT(bool, about, dji_text *out)
{
    dji_json_object(out, NULL);
    put_rules(out, &dji_connect4_rules);
    put_rules(out, &dji_coinjump_rules);
    dji_json_string(out, "plain_rules", DJI_PLAIN_RULES_WORDS);
    dji_json_object(out, "levels");
    for (int who = DJI_WHO_BEGINNER; who <= DJI_WHO_PERFECT; who++)
        dji_json_string(out, dji_who_names[who], dji_who_notes[who]);
    dji_json_end_object(out);
    put_names(out, "themes", dji_theme_names, DJI_THEME_ANY);
    put_names(out, "formats", dji_format_names, DJI_FORMAT_ANY);
    put_names(out, "layouts", dji_layout_names + DJI_LAYOUT_TOP, DJI_LAYOUTS - DJI_LAYOUT_TOP);
    dji_json_object(out, "lesson");
    dji_json_int(out, "least", DJI_LESSON_LEAST_UP_TO);
    dji_json_int(out, "most", DJI_LESSON_MOST_UP_TO);
    dji_json_string(out, "opening", DJI_LESSON_WORDS);
    dji_json_string(out, "task", DJI_LESSON_TASK_WORDS);
    dji_json_string(out, "rule_help", DJI_RULE_WORDS);
    dji_json_end_object(out);
    dji_json_end_object(out);
    return true;
}

/* --- Stored games --- */

/* The games come newest first, as `count` pairs of strings: the person's decisive and kept turns,
 * or "" if it is not reviewed; and the save. One that cannot be read counts for nothing. */
EXPORT(bool, standings, dji_text *out, const char *pairs, size_t count)
{
    dji_standing against[DJI_WHO_COUNT] = {0};
    for (; count > 0; count--) {
        const char *const save = pairs + strlen(pairs) + 1;
        char *kept = NULL;
        dji_accuracy turns = {.decisive = (int)strtol(pairs, &kept, 10)};
        turns.kept = (int)strtol(kept, NULL, 10);
        dji_record *const game =
            dji_save_read(&dji_connect4_rules, save, strlen(save), &(dji_refusal){0});
        if (game)
            dji_count_game(against, game, *pairs ? &turns : NULL);
        dji_record_free(game);
        pairs = save + strlen(save) + 1;
    }
    dji_json_standings(out, NULL, against);
    return true;
}
