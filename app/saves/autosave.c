/* The game that waits for --resume. Each kind of game has one file, which is only ever replaced
 * whole, so two games at once cannot mix: the one that moved last is the one that waits. */
#include "autosave.h"

#include "save_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The XDG specification has a relative path ignored, and ~/.local/state as the default. */
static bool find_path(const dji_rules *rules, char path[PATH_MAX], dji_refusal *why)
{
    const char *base = getenv("XDG_STATE_HOME");
    const char *below = "";
    if (!base || base[0] != '/') {
        base = getenv("HOME");
        below = "/.local/state";
    }
    if (!base || base[0] == '\0')
        return dji_refuse(why, "neither XDG_STATE_HOME nor HOME is set");
    return snprintf(path, PATH_MAX, "%s%s/dropjump/%s.save", base, below, rules->name) < PATH_MAX ||
           dji_refuse(why, "the path of the state folder is too long");
}

/* A failure shows, with its cause, when the file is written. */
static void make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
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
    keeper->begun = false;
    let_go(keeper);
}

static bool keep(autosave *keeper, const dji_record *game, dji_refusal *why)
{
    char path[PATH_MAX];
    let_go(keeper);
    if (!find_path(dji_record_rules(game), path, why))
        return false;
    make_folders(path);
    if (!save_file_replace(game, path, why))
        return false;
    keeper->file = open(path, O_RDONLY | O_CLOEXEC);
    return true;
}

bool autosave_update(autosave *keeper, const dji_record *game, bool by_person, dji_refusal *why)
{
    keeper->begun |= by_person;
    if (!keeper->enabled || !keeper->begun)
        return true;
    if (dji_record_is_over(game)) {
        char path[PATH_MAX];
        if (is_still_ours(keeper, dji_record_rules(game), path))
            unlink(path);
        let_go(keeper);
        return true;
    }
    dji_refusal cause;
    if (keep(keeper, game, &cause) || keeper->warned)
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
