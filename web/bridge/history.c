/* What a person's past games of Connect Four add up to. */
#include "connect4.h"

#include <core/history.h>

#include <stdlib.h>
#include <string.h>

/* `name` is the game's number, and if it is reviewed the person's decisive and kept turns. */
static bool summarise(const char *name, const char *save, dji_summary *summary)
{
    dji_record *const record = read_save(save);
    if (!record)
        return false;
    dji_summarise(record, summary);
    dji_record_free(record);
    char *rest = strchr(name, ' ');
    summary->is_reviewed = rest != NULL;
    if (rest) {
        dji_accuracy *const accuracy = &summary->accuracy[summary->person == DJ_O];
        accuracy->decisive = (int)strtol(rest, &rest, 10);
        accuracy->kept = (int)strtol(rest, NULL, 10);
    }
    return true;
}

static void put_standing(const dji_summary games[], size_t count, int who)
{
    const dji_standing standing = dji_standing_against(games, count, who);
    begin_object(NULL);
    put_text("level", dj_level_name((dj_level)(who - DJI_WHO_BEGINNER)));
    put_number("wins", standing.wins);
    put_number("draws", standing.draws);
    put_number("losses", standing.losses);
    put_number("earlier", dji_accuracy_percent(standing.earlier));
    put_number("recent", dji_accuracy_percent(standing.recent));
    end_object();
}

/* The fields are that many games, oldest first. */
CALL(standings, const char *fields, size_t count)
{
    dji_summary *const games = calloc(count + 1, sizeof *games);
    if (!games)
        abort();
    bool done = true;
    for (size_t i = 0; done && i < count; i++) {
        const char *const save = fields + strlen(fields) + 1;
        done = summarise(fields, save, &games[i]);
        fields = save + strlen(save) + 1;
    }
    begin_array("levels");
    for (int who = DJI_WHO_BEGINNER; done && who <= DJI_WHO_PERFECT; who++)
        put_standing(games, count, who);
    end_array();
    free(games);
}

/* What a list of many games needs to know of each, which is quicker than opening it. */
CALL(summary, const char *save)
{
    dji_record *const record = read_save(save);
    if (!record)
        return;
    dji_summary summary = {0};
    if (dji_record_rules(record) == &dji_connect4_rules)
        dji_summarise(record, &summary);
    put_text("kind", dji_record_rules(record)->name);
    put_bool("finished", is_finished(record));
    put_bool("wantsReview", summary.result && summary.person && dji_summary_wants_review(&summary));
    dji_record_free(record);
}
