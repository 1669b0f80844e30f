/* Lists the archive's games, and the record and the trend against each opponent. */
#include "archive_index.h"

#include "cli.h"
#include "store.h"

#include <core/echo.h>
#include <core/results.h>
#include <core/wording.h>

#include <stdio.h>
#include <string.h>

static dji_phrase when_ended(const archived_file *file, bool in_utc)
{
    time_t ended = file->modified;
    struct tm parts;
    dji_phrase text = {""};
    archive_time_of(file->name, &ended);
    if (in_utc && gmtime_r(&ended, &parts))
        strftime(text.text, sizeof text.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    else if (localtime_r(&ended, &parts))
        strftime(text.text, sizeof text.text, "%Y-%m-%d %H:%M", &parts);
    return text;
}

/* --- For people --- */

static const char *result_text(const dji_summary *game)
{
    if (game->person == DJ_NOBODY || game->result == DJ_DRAW || game->result == DJ_PLAYING)
        return dji_result_name(game->result);
    if ((game->result == DJ_X_WINS) == (game->person == DJ_X))
        return "you won";
    return game->resigned ? "resigned" : "you lost";
}

static dji_phrase percent_text(dji_accuracy turns)
{
    const int percent = dji_accuracy_percent(turns);
    return percent < 0 ? dji_phrase_of("-") : dji_phrase_of("%d%%", percent);
}

/* The person's against the computer, and otherwise both sides'. */
static dji_phrase accuracy_text(const dji_summary *game)
{
    if (!game->is_reviewed)
        return dji_phrase_of("%s", dji_summary_wants_review(game) ? "?" : "-");
    if (game->person != DJ_NOBODY)
        return percent_text(game->accuracy[game->person == DJ_O]);
    return dji_phrase_of("%s/%s", percent_text(game->accuracy[0]).text,
                         percent_text(game->accuracy[1]).text);
}

static void print_game(const archive_index *index, size_t i)
{
    const dji_summary *const game = &index->games[i];
    printf("%5zu  %-16s  %-10s  %5zu  %9s  %s v %s", i + 1,
           when_ended(&index->files[i], false).text, result_text(game), strlen(game->moves),
           accuracy_text(game).text, game->labels[0], game->labels[1]);
    if (game->columns != DJ_STANDARD_COLUMNS || game->rows != DJ_STANDARD_ROWS)
        printf(", %dx%d", game->columns, game->rows);
    puts(game->given_moves > 0 ? ", from a position" : "");
}

static void print_record(const archive_index *index)
{
    const char *heading = "\nAgainst     Won  Drawn   Lost  Your accuracy\n";
    for (int who = DJI_WHO_BEGINNER; who < DJI_WHO_COUNT; who++) {
        const dji_standing standing = dji_standing_against(index->games, index->count, who);
        if (standing.wins + standing.draws + standing.losses == 0)
            continue;
        printf("%s%-8s  %5d  %5d  %5d  ", heading, dji_who_name(who), standing.wins, standing.draws,
               standing.losses);
        if (standing.earlier.decisive > 0 && standing.recent.decisive > 0)
            printf("%s lately, %s before\n", percent_text(standing.recent).text,
                   percent_text(standing.earlier).text);
        else
            puts(percent_text(standing.recent.decisive > 0 ? standing.recent : standing.earlier)
                     .text);
        heading = "";
    }
}

void print_archive(const archive_index *index, size_t rows)
{
    if (index->count == 0) {
        if (index->unreadable == 0)
            puts("No game has been finished yet. To play one: connect4 --vs easy");
        return;
    }
    puts(" Game  When              Result      Moves   Accuracy  X v O");
    for (size_t i = index->count > rows ? index->count - rows : 0; i < index->count; i++)
        print_game(index, i);
    print_record(index);

    size_t waiting = 0;
    for (size_t i = 0; i < index->count; i++)
        waiting += dji_summary_wants_review(&index->games[i]);
    char folder[PATH_MAX];
    dji_echo_into(folder, sizeof folder, index->folder, strlen(index->folder));
    printf("\nThe games are kept in %s\n", folder);
    if (waiting > 0)
        printf("To review the %zu whose accuracy is not yet known: connect4 games --review\n",
               waiting);
    printf("To open one: connect4 games %zu\n", index->count);
}

/* --- As JSON --- */

int print_archive_json(const archive_index *index)
{
    dji_text json = {0};
    dji_json_object(&json, NULL);
    dji_json_array(&json, "games");
    for (size_t i = 0; i < index->count; i++) {
        char path[PATH_MAX];
        archive_index_path(index, index->files[i].name, path);
        dji_json_object(&json, NULL);
        dji_json_int(&json, "number", (int64_t)i + 1);
        dji_json_string(&json, "file", path);
        dji_json_string(&json, "ended", when_ended(&index->files[i], true).text);
        dji_json_summary(&json, &index->games[i]);
        dji_json_end_object(&json);
    }
    dji_json_end_array(&json);
    dji_json_standings(&json, "record", index->games, index->count);
    dji_json_end_object(&json);
    return cli_print_json(&json);
}
