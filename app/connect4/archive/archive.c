/* Reads the archive's saves, and keeps their accuracies in a cache. */
#include "archive.h"

#include "cli.h"
#include "store.h"

#include <core/board.h>
#include <core/platform.h>
#include <core/results.h>

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int is_save(const struct dirent *entry)
{
    const char *const ending = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && ending && strcmp(ending, ".save") == 0;
}

/* A file that is not named for its time has that of its last change. */
static bool add_game(archive *self, const char *name, dji_refusal *why)
{
    archived_game *const game = &self->games[self->count];
    char path[sizeof self->folder + sizeof game->name];
    struct stat info;
    struct tm parts = {0};
    snprintf(path, sizeof path, "%s/%s", self->folder, name);
    if (stat(path, &info) != 0)
        return dji_refuse(why, "%s: %s", path, strerror(errno));
    if (!S_ISREG(info.st_mode))
        return dji_refuse(why, "%s: it is not an ordinary file", path);
    snprintf(game->name, sizeof game->name, "%s", name);
    game->ended = strptime(name, ARCHIVE_TIME, &parts) ? timegm(&parts) : info.st_mtime;
    game->record = load_game(&dji_connect4_rules, path, why);
    self->count += game->record != NULL;
    return game->record != NULL;
}

void read_archive(archive *self)
{
    dji_refusal why;
    if (!user_path(DATA_FOLDER, ARCHIVE_FOLDER, self->folder, &why))
        cli_fatal("%s", why.text);
    struct dirent **entries = NULL;
    const int files = scandir(self->folder, &entries, is_save, alphasort);
    if (files < 0 && errno == ENOENT)
        return;
    if (files < 0 || !(self->games = calloc((size_t)files + 1, sizeof *self->games)))
        cli_fatal("%s: %s", self->folder, strerror(errno));
    for (int i = 0; i < files; i++) {
        if (!add_game(self, entries[i]->d_name, &why))
            cli_error("%s", why.text);
        free(entries[i]);
    }
    free(entries);
    self->unreadable = files - self->count;
}

/* --- The cache is a file of these, and each review adds one. It ends at the first whose seal is
 * wrong, as all are for another release. Any failure to use it only costs time. --- */

typedef struct cached {
    uint64_t moves; /* their hash */
    dji_accuracy turns[2];
    uint64_t seal;
} cached;

static uint64_t hash_of(const void *bytes, size_t size)
{
    return dji_hash(&(dji_text){.bytes = (char *)bytes, .length = size});
}

static uint64_t seal_of(const cached *entry)
{
    return hash_of(entry, offsetof(cached, seal)) ^ hash_of(dj_version(), strlen(dj_version()));
}

static int compare_moves(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(uint64_t));
}

/* Gives the entries in order, and the file to add to; or NULL. */
static FILE *open_cache(dji_text *entries)
{
    char path[PATH_MAX];
    FILE *const file = user_path_to_write(CACHE_FOLDER, "games", path, &(dji_refusal){0})
                           ? fopen(path, "a+b")
                           : NULL;
    if (!file)
        return NULL;
    const bool is_file = fseek(file, 0, SEEK_SET) == 0;
    for (cached each;
         is_file && fread(&each, sizeof each, 1, file) == 1 && each.seal == seal_of(&each);)
        dji_append(entries, (const char *)&each, sizeof each);
    if (entries->length > 0)
        qsort(entries->bytes, entries->length / sizeof(cached), sizeof(cached), compare_moves);
    if (ftruncate(fileno(file), (off_t)entries->length) == 0 && fseek(file, 0, SEEK_END) == 0)
        return file;
    fclose(file);
    return NULL;
}

static void review(dji_solvers *solvers, const dj_board *board, cached *entry, FILE *cache)
{
    dj_solver *solver = NULL;
    dji_review found;
    dj_status status = dji_solver_for(solvers, board, &solver);
    if (status != DJ_OK || (status = dji_review_game(
                                solver, board, &(dji_budget){.one_thread = true}, &found)) != DJ_OK)
        cli_fatal("%s", dj_status_message(status));
    entry->turns[0] = dji_review_turns(&found, DJ_X);
    entry->turns[1] = dji_review_turns(&found, DJ_O);
    entry->seal = seal_of(entry);
    if (cache && fwrite(entry, sizeof *entry, 1, cache) == 1)
        fflush(cache);
}

void rate_games(archive *self, int64_t microseconds)
{
    dji_text entries = {0};
    FILE *const cache = self->count > 0 ? open_cache(&entries) : NULL;
    const int64_t start = dji_clock();
    dji_solvers solvers = {0};
    for (int i = self->count - 1; i >= 0; i--) {
        archived_game *const game = &self->games[i];
        const dj_board *const board = dji_connect4_of(game->record)->board;
        if (!dji_has_accuracy(game->record))
            continue;
        cached entry = {.moves = hash_of(board->moves, (size_t)board->move_count)};
        const cached *known = bsearch(&entry, entries.length ? entries.bytes : "",
                                      entries.length / sizeof entry, sizeof entry, compare_moves);
        if (!known &&
            (!solvers.connect4 || microseconds == 0 || dji_clock() - start <= microseconds)) {
            if (progress_is_due())
                progress_show("Reviewing game %d", i + 1);
            review(&solvers, board, &entry, cache);
            known = &entry;
        }
        game->is_reviewed = known != NULL;
        if (known)
            memcpy(game->turns, known->turns, sizeof game->turns);
    }
    progress_clear();
    dji_solvers_free(&solvers);
    dji_text_free(&entries);
    if (cache)
        fclose(cache);
}
