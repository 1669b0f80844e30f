/* The lesson on disk. */
#include "notebook.h"

#include "text_file.h"
#include "user_folders.h"

#include <string.h>
#include <sys/stat.h>

static const char state_file[] = "coinjump.lesson";

static bool read_lesson(void *into, dji_line_source source, void *context, dji_refusal *why)
{
    return dji_lesson_read_lines(into, source, context, why);
}

static bool read_signature(void *into, dji_line_source source, void *context, dji_refusal *why)
{
    (void)into;
    return dji_lesson_is_recognised(source, context) ||
           dji_refuse(why, "it exists and is not a lesson, so choose another name");
}

static bool has_contents(const char *path)
{
    struct stat file;

    return stat(path, &file) == 0 && file.st_size > 0;
}

bool notebook_open(notebook *book, const lesson_options *options, dji_refusal *why)
{
    const bool is_named = options->keep != NULL;
    char path[PATH_MAX];
    dji_refusal cause;

    *book = (notebook){.keep = options->keep};
    dji_lesson_start(&book->lesson, options->settings);

    const bool has_path = is_named ? text_file_path(options->keep, path)
                                   : user_path(STATE_FOLDER, state_file, path, &cause);
    if (!has_path || !has_contents(path))
        return true;
    if (is_named && !text_file_load(path, read_signature, NULL, why))
        return false;
    if (options->afresh)
        return true;
    book->is_kept = text_file_load(path, read_lesson, &book->lesson, &cause);
    return book->is_kept || dji_refuse(why, "%s (--afresh starts a new table)", cause.text);
}

static bool write_lesson(const notebook *book, dji_refusal *why)
{
    static const file_kind lessons = {dji_lesson_is_recognised, "it exists and is not a lesson"};
    const dji_lesson_text stored = dji_lesson_write(&book->lesson);
    char own[PATH_MAX];

    if (book->keep != NULL)
        return text_file_save_as(stored.text, &lessons, book->keep, why);
    return user_path_to_write(STATE_FOLDER, state_file, own, why) &&
           text_file_replace(stored.text, own, why);
}

bool notebook_keep(notebook *book, dji_refusal *why)
{
    dji_refusal cause;

    book->is_kept = write_lesson(book, &cause);
    if (book->is_kept || book->warned)
        return true;
    book->warned = true;
    return dji_refuse(why, "your table cannot be kept for next time (%s)", cause.text);
}

static bool is_table(dji_line_source source, void *context)
{
    dji_line first;

    return source(context, &first) && first.length == strlen(DJI_LESSON_CSV_HEADING) &&
           memcmp(first.text, DJI_LESSON_CSV_HEADING, first.length) == 0;
}

bool notebook_save_csv(const notebook *book, const char *name, dji_refusal *why)
{
    static const file_kind tables = {
        is_table, "it exists and is not a lesson's table, so choose another name"};

    if (name[0] == '\0')
        return dji_refuse(why, "type a file name first");
    return text_file_save_as(dji_lesson_csv(&book->lesson).text, &tables, name, why);
}
