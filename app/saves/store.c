/* Each kind of game has one file for the game that waits for --resume, and a folder for all others:
 * those that are finished, and those that a later game has put aside. A file there is named for the
 * time, in UTC, and the game's id, so the names sort from the oldest to the newest. */
#include "store.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define LESSON_KEY "lesson"

/* --- Games --- */

/* The rules of the game that a key names, or NULL. */
static const dji_rules *rules_of(const char *key)
{
    static const dji_rules *const games[] = {&dji_connect4_rules, &dji_coinjump_rules};
    for (int i = 0; i < 2; i++)
        if (strncmp(key, games[i]->name, strlen(games[i]->name)) == 0)
            return games[i];
    return NULL;
}

static const char *folder_of(const dji_rules *rules)
{
    return rules == &dji_connect4_rules ? ARCHIVE_FOLDER : rules->name;
}

static bool find_archived(const dji_rules *rules, const char *id, char path[PATH_MAX])
{
    const dji_phrase ending = dji_phrase_of("Z-%s.save", id);
    dji_refusal why;
    DIR *const folder = user_path(DATA_FOLDER, folder_of(rules), path, &why) ? opendir(path) : NULL;
    if (!folder)
        return false;
    bool is_found = false;
    for (const struct dirent *entry; !is_found && (entry = readdir(folder));) {
        const char *const end = strchr(entry->d_name, 'Z');
        is_found =
            end && strcmp(end, ending.text) == 0 &&
            user_path(DATA_FOLDER, dji_phrase_of("%s/%s", folder_of(rules), entry->d_name).text,
                      path, &why);
    }
    closedir(folder);
    return is_found;
}

/* A text with no id could not be read, so it gets a name that is not listed as a game's. */
static bool archive(const dji_rules *rules, const char *id, const char *text, dji_refusal *why)
{
    struct timespec now;
    struct tm parts;
    char second[sizeof "20270131T184502"] = "";
    clock_gettime(CLOCK_REALTIME, &now);
    if (gmtime_r(&now.tv_sec, &parts))
        strftime(second, sizeof second, ARCHIVE_TIME, &parts);
    const dji_phrase name = dji_phrase_of("%s/%s.%06ldZ-%s%s", folder_of(rules), second,
                                          now.tv_nsec / 1000, id, *id ? ".save" : "unreadable");
    char older[PATH_MAX];
    char path[PATH_MAX];
    const bool has_older = find_archived(rules, id, older);
    if (!user_path_to_write(DATA_FOLDER, name.text, path, why) ||
        !text_file_replace(text, path, why))
        return false;
    if (has_older)
        unlink(older);
    return true;
}

/* The id of the game in a text, or "" if there is none. A text that shows the one that is expected
 * is not replayed, since it may have a million moves. */
static dji_phrase id_in(const dji_rules *rules, const dji_text *text, const char *expected)
{
    if (strstr(dji_string_of(text), dji_phrase_of("\nid %s\n", expected).text))
        return dji_phrase_of("%s", expected);
    dji_record *const game =
        dji_save_read(rules, dji_string_of(text), text->length, &(dji_refusal){0});
    const dji_phrase id = game ? dji_id_text(game->id) : (dji_phrase){""};
    dji_record_free(game);
    return id;
}

/* --- The store --- */

/* The file of a key; or for a game's, that of the game that waits. */
static bool path_of(const disk_store *self, const char *key, bool to_write, char path[PATH_MAX],
                    dji_refusal *why)
{
    const bool is_lesson = strncmp(key, LESSON_KEY, strlen(LESSON_KEY)) == 0;
    if (is_lesson && self->lesson_file) {
        char name[PATH_MAX];
        snprintf(name, sizeof name, "%s%s", self->lesson_file, key + strlen(LESSON_KEY));
        return text_file_resolve(name, path, why);
    }
    const dji_phrase name = rules_of(key)
                                ? dji_phrase_of("%s.save", rules_of(key)->name)
                                : dji_phrase_of("%s%s", is_lesson ? "coinjump." : "", key);
    return (to_write ? user_path_to_write : user_path)(
        is_lesson || rules_of(key) ? STATE_FOLDER : DATA_FOLDER, name.text, path, why);
}

/* Where nothing can be kept nothing has been, and writing will say why. */
static bool read_key(void *context, const char *key, dji_text *text, dji_refusal *why)
{
    char path[PATH_MAX];
    const bool is_read =
        !path_of(context, key, false, path, why) || text_file_read(path, text, why);
    if (!rules_of(key))
        return is_read;
    const char *const id = strchr(key, '.') + 1;
    if (is_read && strcmp(id_in(rules_of(key), text, id).text, id) == 0)
        return true;
    dji_text_clear(text);
    return !find_archived(rules_of(key), id, path) || text_file_read(path, text, why);
}

/* Each step leaves every game in one place at least. */
static bool write_key(void *context, const char *key, const char *text, bool is_finished,
                      dji_refusal *why)
{
    const dji_rules *const rules = rules_of(key);
    char path[PATH_MAX];
    bool is_done = path_of(context, key, true, path, why);
    if (!rules)
        return is_done && text_file_replace(text, path, why);
    const char *const id = strchr(key, '.') + 1;
    dji_text waiting = {0};
    is_done = is_done && text_file_read(path, &waiting, why);
    const dji_phrase waiting_id = is_done ? id_in(rules, &waiting, id) : (dji_phrase){""};
    const bool is_waiting = strcmp(waiting_id.text, id) == 0;
    if (is_finished) {
        is_done = archive(rules, id, text, why);
        if (is_done && is_waiting)
            unlink(path);
    } else {
        is_done = is_done &&
                  (is_waiting || waiting.length == 0 ||
                   archive(rules, waiting_id.text, dji_string_of(&waiting), why)) &&
                  text_file_replace(text, path, why);
        if (is_done && !is_waiting && find_archived(rules, id, path))
            unlink(path);
    }
    dji_text_free(&waiting);
    return is_done;
}

/* A file is replaced whole, so what is locked is its folder. */
static void lock_key(void *context, const char *key)
{
    disk_store *const self = context;
    char path[PATH_MAX];
    if (self->lock >= 0)
        close(self->lock);
    self->lock = key && path_of(self, key, true, path, &(dji_refusal){0})
                     ? open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC)
                     : -1;
    while (self->lock >= 0 && flock(self->lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
}

static dji_phrase locate_key(void *context, const char *key)
{
    char path[PATH_MAX];
    dji_refusal why;
    return path_of(context, key, false, path, &why) ? show_path(path) : why;
}

dji_record *load_waiting_game(const dji_rules *rules, dji_refusal *why)
{
    char path[PATH_MAX];
    if (!path_of(&(disk_store){.lock = -1}, rules->name, false, path, why))
        return NULL;
    if (!text_file_is_missing(path))
        return load_game(rules, path, why);
    dji_refuse(why, "there is no unfinished game to resume");
    return NULL;
}

void disk_store_open(disk_store *self, bool keeps_games, const char *lesson_file)
{
    *self = (disk_store){
        {self, read_key, write_key, lock_key, locate_key, !keeps_games}, lesson_file, -1};
}

/* --- Finds the user's folders --- */

static const struct {
    const char *variable;
    const char *below_home;
} folders[] = {[STATE_FOLDER] = {"XDG_STATE_HOME", "/.local/state"},
               [DATA_FOLDER] = {"XDG_DATA_HOME", "/.local/share"},
               [CACHE_FOLDER] = {"XDG_CACHE_HOME", "/.cache"}};

/* The specification has a relative path ignored. */
bool user_path(user_folder folder, const char *name, char path[PATH_MAX], dji_refusal *why)
{
    const char *base = getenv(folders[folder].variable);
    const char *below = "";
    if (!base || base[0] != '/') {
        base = getenv("HOME");
        below = folders[folder].below_home;
    }
    if (!base || base[0] == '\0')
        return dji_refuse(why, "neither %s nor HOME is set", folders[folder].variable);
    return snprintf(path, PATH_MAX, "%s%s/dropjump/%s", base, below, name) < PATH_MAX ||
           dji_refuse(why, "the path in %s or HOME is too long", folders[folder].variable);
}

bool user_path_to_write(user_folder folder, const char *name, char path[PATH_MAX], dji_refusal *why)
{
    if (!user_path(folder, name, path, why))
        return false;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    return true;
}
