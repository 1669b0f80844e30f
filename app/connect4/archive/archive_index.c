/* Matches the archive's folder against the cache, and reads and reviews what is new.
 *
 * The cache, $XDG_CACHE_HOME/dropjump/games, is a heading, the files and then the games. It is a
 * copy of memory, for one build on one machine: any other, and any that is damaged, counts as
 * empty. */
#include "archive_index.h"

#include "cli.h"
#include "progress.h"
#include "replace_file.h"
#include "store.h"
#include "text_file.h"

#include <core/platform.h>

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A long review keeps its work this often, in games, so that Ctrl-C loses little. */
enum { GAMES_BETWEEN_KEEPING = 200 };

static const char cache_name[] = "games";

typedef struct heading {
    char text[80];
} heading;

/* The first number goes up when what a summary holds takes on another meaning. */
static heading heading_of(const archive_index *index)
{
    const dji_text files = {(char *)index->files, .length = index->count * sizeof *index->files};
    const dji_text games = {(char *)index->games, .length = index->count * sizeof *index->games};
    heading top = {""};
    snprintf(top.text, sizeof top.text, "dropjump index 2 %s %zu %016" PRIx64 "\n", dj_version(),
             sizeof(dji_summary), dji_hash(&files) ^ dji_hash(&games));
    return top;
}

static bool make_room(archive_index *index, size_t count)
{
    index->files = calloc(count + 1, sizeof *index->files);
    index->games = calloc(count + 1, sizeof *index->games);
    return index->files && index->games;
}

static void read_cache(archive_index *cached)
{
    char path[PATH_MAX];
    struct stat info;
    if (!user_path(CACHE_FOLDER, cache_name, path, &(dji_refusal){""}) || stat(path, &info) != 0 ||
        !S_ISREG(info.st_mode))
        return;
    /* The heading is too small to count. */
    const size_t count = (size_t)info.st_size / (sizeof *cached->files + sizeof *cached->games);
    FILE *const in = fopen(path, "rb");
    heading top;
    cached->count = count;
    if (!in || !make_room(cached, count) || fread(&top, sizeof top, 1, in) != 1 ||
        fread(cached->files, sizeof *cached->files, count, in) != count ||
        fread(cached->games, sizeof *cached->games, count, in) != count ||
        memcmp(top.text, heading_of(cached).text, sizeof top) != 0)
        cached->count = 0;
    if (in)
        fclose(in);
}

static void write_cache(const void *context, FILE *out)
{
    const archive_index *const index = context;
    fwrite(heading_of(index).text, sizeof(heading), 1, out);
    fwrite(index->files, sizeof *index->files, index->count, out);
    fwrite(index->games, sizeof *index->games, index->count, out);
}

void archive_index_path(const archive_index *index, const char *name, char path[PATH_MAX])
{
    snprintf(path, PATH_MAX, "%s/%.*s", index->folder, NAME_MAX, name);
}

static int is_save(const struct dirent *entry)
{
    const char *const ending = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && ending && strcmp(ending, ".save") == 0;
}

static int compare_entries(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static int compare_to_file(const void *name, const void *file)
{
    return strcmp(name, ((const archived_file *)file)->name);
}

static bool add_game(archive_index *index, const archive_index *cached, const char *name,
                     dji_refusal *why)
{
    char path[PATH_MAX];
    struct stat info;
    archive_index_path(index, name, path);
    if (stat(path, &info) != 0)
        return dji_refuse(why, "%s: %s", path, strerror(errno));
    if (!S_ISREG(info.st_mode))
        return dji_refuse(why, "%s: it is not an ordinary file", path);

    archived_file *const file = &index->files[index->count];
    const bool is_new = llabs((long long)(time(NULL) - info.st_mtime)) <= 1;
    *file = (archived_file){.size = is_new ? -1 : info.st_size, .modified = info.st_mtime};
    snprintf(file->name, sizeof file->name, "%s", name);
    const archived_file *const known =
        cached->count ? bsearch(name, cached->files, cached->count, sizeof *known, compare_to_file)
                      : NULL;
    if (known && !is_new && memcmp(known, file, sizeof *file) == 0) {
        index->games[index->count++] = cached->games[known - cached->files];
        return true;
    }
    dji_record *const game = load_game(&dji_connect4_rules, path, why);
    if (!game)
        return false;
    dji_summarise(game, &index->games[index->count++]);
    dji_record_free(game);
    index->is_ahead_of_cache = true;
    return true;
}

static bool add_games(archive_index *index, struct dirent *const entries[], size_t count)
{
    if (!make_room(index, count)) {
        archive_index_close(index);
        cli_error("%s", dj_status_message(DJ_NO_MEMORY));
        return false;
    }
    archive_index cached = {0};
    read_cache(&cached);
    for (size_t i = 0; i < count; i++) {
        dji_refusal why;
        if (!add_game(index, &cached, entries[i]->d_name, &why)) {
            cli_error("%s", why.text);
            index->unreadable++;
        }
    }
    archive_index_close(&cached);
    return true;
}

bool archive_index_open(archive_index *index)
{
    *index = (archive_index){0};
    char path[PATH_MAX];
    dji_refusal why;
    if (!user_path(DATA_FOLDER, ARCHIVE_FOLDER, path, &why)) {
        cli_error("%s", why.text);
        return false;
    }
    struct dirent **entries = NULL;
    errno = ENAMETOOLONG;
    const int count =
        (size_t)snprintf(index->folder, sizeof index->folder, "%s", path) < sizeof index->folder
            ? scandir(path, &entries, is_save, compare_entries)
            : -1;
    if (count < 0 && errno != ENOENT) {
        cli_error("%s: %s", path, strerror(errno));
        return false;
    }
    const bool opened = add_games(index, entries, count < 0 ? 0 : (size_t)count);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return opened;
}

void archive_index_close(archive_index *index)
{
    free(index->files);
    free(index->games);
}

dj_status archive_index_review(archive_index *index, int64_t microseconds)
{
    const int64_t start = dji_clock();
    dj_solver *solver = NULL;
    dj_status status = DJ_OK;
    for (size_t i = index->count, done = 0; i-- > 0 && status == DJ_OK;) {
        if (!dji_summary_wants_review(&index->games[i]))
            continue;
        if (microseconds > 0 && done > 0 && dji_clock() - start > microseconds)
            break;
        if (progress_is_due())
            progress_show("Reviewing game %zu", i + 1);
        if (!solver)
            status =
                dj_solver_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, DJ_DEFAULT_MEMORY, &solver);
        if (status == DJ_OK)
            status = dji_summary_review(solver, &(dji_budget){0}, &index->games[i]);
        index->is_ahead_of_cache = true;
        if (++done % GAMES_BETWEEN_KEEPING == 0)
            archive_index_keep(index);
    }
    progress_clear();
    dj_solver_free(solver);
    return status;
}

void archive_index_keep(archive_index *index)
{
    char path[PATH_MAX];
    if (index->is_ahead_of_cache &&
        user_path_to_write(CACHE_FOLDER, cache_name, path, &(dji_refusal){""}))
        replace_file_with(path, write_cache, index);
    index->is_ahead_of_cache = false;
}
