/* Reads and writes the cache of the archive's index: a heading, the files, and then the games. */
#include "archive_index.h"

#include "replace_file.h"
#include "store.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char name[] = "games";

/* The number goes up when what a summary holds takes on another meaning. */
static const char format[] = "dropjump index 1";

typedef struct heading {
    char format[64];
    uint64_t checksum;
} heading;

/* FNV-1a, a word at a time. */
static uint64_t add_to_checksum(uint64_t sum, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i += sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + i, size - i < sizeof word ? size - i : sizeof word);
        sum = (sum ^ word) * 0x100000001B3U;
        sum ^= sum >> 32;
    }
    return sum;
}

static heading heading_of(const archive_index *index)
{
    heading top = {.checksum = 0xCBF29CE484222325U};
    snprintf(top.format, sizeof top.format, "%s %s %zu\n", format, dj_version(),
             sizeof(dji_summary));
    top.checksum = add_to_checksum(top.checksum, index->files, index->count * sizeof *index->files);
    top.checksum = add_to_checksum(top.checksum, index->games, index->count * sizeof *index->games);
    return top;
}

static bool read_all(FILE *in, size_t count, archive_index *cached)
{
    heading top;
    cached->count = count;
    cached->files = calloc(count, sizeof *cached->files);
    cached->games = calloc(count, sizeof *cached->games);
    if (!cached->files || !cached->games || fread(&top, sizeof top, 1, in) != 1 ||
        fread(cached->files, sizeof *cached->files, count, in) != count ||
        fread(cached->games, sizeof *cached->games, count, in) != count)
        return false;
    const heading right = heading_of(cached);
    return memcmp(&top, &right, sizeof top) == 0;
}

void index_cache_read(archive_index *cached)
{
    char path[PATH_MAX];
    dji_refusal ignored;
    struct stat info;
    if (!user_path(CACHE_FOLDER, name, path, &ignored) || stat(path, &info) != 0 ||
        !S_ISREG(info.st_mode))
        return;
    /* The heading is too small to count. */
    const size_t count = (size_t)info.st_size / (sizeof *cached->files + sizeof *cached->games);
    FILE *const in = count > 0 ? fopen(path, "rb") : NULL;
    if (!in)
        return;
    if (!read_all(in, count, cached))
        cached->count = 0;
    fclose(in);
}

static void write_all(const void *context, FILE *out)
{
    const archive_index *const index = context;
    const heading top = heading_of(index);
    fwrite(&top, sizeof top, 1, out);
    fwrite(index->files, sizeof *index->files, index->count, out);
    fwrite(index->games, sizeof *index->games, index->count, out);
}

void index_cache_write(const archive_index *index)
{
    char path[PATH_MAX];
    dji_refusal ignored;
    if (user_path_to_write(CACHE_FOLDER, name, path, &ignored))
        replace_file_with(path, write_all, index);
}
