/* The game that waits for --resume. Each kind of game has one file, which is only ever replaced
 * whole, so two games at once cannot mix: the one that moved last is the one that waits. */
#include "autosave.h"

#include "archive.h"
#include "save_file.h"
#include "user_folders.h"

#include <core/save.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static dji_phrase name_of(const dji_rules *rules)
{
    return dji_phrase_of("%s.save", rules->name);
}

static bool find_path(const dji_rules *rules, char path[PATH_MAX], dji_refusal *why)
{
    return user_path(STATE_FOLDER, name_of(rules).text, path, why);
}

static bool is_still_ours(const autosave *keeper, const dji_rules *rules, char path[PATH_MAX])
{
    struct stat ours;
    struct stat now;
    dji_refusal ignored;
    return keeper->file >= 0 && fstat(keeper->file, &ours) == 0 &&
           find_path(rules, path, &ignored) && stat(path, &now) == 0 && now.st_dev == ours.st_dev &&
           now.st_ino == ours.st_ino;
}

static void let_go(autosave *keeper)
{
    if (keeper->file >= 0)
        close(keeper->file);
    keeper->file = -1;
}

dji_record *autosave_load(const dji_rules *rules, dji_refusal *why)
{
    char path[PATH_MAX];
    if (!find_path(rules, path, why))
        return NULL;
    if (access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR))
        return save_file_load(rules, path, why);
    dji_refuse(why, "there is no unfinished game to resume");
    return NULL;
}

autosave autosave_start(const dji_rules *rules, bool enabled, bool resumed)
{
    autosave keeper = {.enabled = enabled, .begun = resumed, .file = -1};
    char path[PATH_MAX];
    dji_refusal ignored;
    if (enabled && resumed && find_path(rules, path, &ignored))
        keeper.file = open(path, O_RDONLY | O_CLOEXEC);
    return keeper;
}

void autosave_new_game(autosave *keeper)
{
    keeper->begun = keeper->was_open = false;
    keeper->archived[0] = '\0';
    let_go(keeper);
}

static bool keep(autosave *keeper, const dji_record *game, dji_refusal *why)
{
    char path[PATH_MAX];
    let_go(keeper);
    if (!user_path_to_write(STATE_FOLDER, name_of(dji_record_rules(game)).text, path, why) ||
        !save_file_replace(game, path, why))
        return false;
    keeper->file = open(path, O_RDONLY | O_CLOEXEC);
    return true;
}

/* An ending that is undone and made again is still one game, and one that the game was opened with
 * is no news. A game with no opponent has no place there. */
static bool archive(autosave *keeper, const dji_record *game, dji_refusal *why)
{
    char text[sizeof keeper->archived];
    if (!dji_record_rules(game)->side_to_move)
        return true;
    dji_save_write(game, text, sizeof text);
    if (strcmp(text, keeper->archived) == 0)
        return true;
    memcpy(keeper->archived, text, sizeof text);
    dji_refusal cause;
    return !keeper->was_open || archive_add(game, &cause) ||
           dji_refuse(why, "this game cannot be kept in the archive (%s)", cause.text);
}

bool autosave_update(autosave *keeper, const dji_record *game, bool by_person, dji_refusal *why)
{
    keeper->begun |= by_person;
    if (!keeper->enabled)
        return true;
    if (dji_record_is_over(game)) {
        const bool archived = archive(keeper, game, why);
        char path[PATH_MAX];
        if (is_still_ours(keeper, dji_record_rules(game), path))
            unlink(path);
        let_go(keeper);
        return archived;
    }
    keeper->was_open = true;
    dji_refusal cause;
    if (!keeper->begun || keep(keeper, game, &cause) || keeper->warned)
        return true;
    keeper->warned = true;
    return dji_refuse(why, "this game cannot be kept for --resume (%s)", cause.text);
}

void autosave_finish(autosave *keeper, const dji_rules *rules, FILE *out)
{
    char path[PATH_MAX];
    if (is_still_ours(keeper, rules, path))
        fprintf(out, "To go on with this game: %s --resume\n", rules->name);
    let_go(keeper);
}
