/* Runs commands in a scratch folder, with files for their input and output. */
#include "support/run.h"

#include "support/test.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Long enough for a sanitized build on a busy machine: only a hang reaches it. */
#define PATIENCE "120"
enum { KILLED = 128 + 9, NOT_STARTED = 127 };

/* Every text handed out stays on this list, so that tests need not free them. */
typedef struct kept_text {
    struct kept_text *next;
    char text[];
} kept_text;

static kept_text *kept;
static const char *scratch;

static char *new_text(size_t length)
{
    kept_text *const entry = calloc(1, sizeof *entry + length + 1);
    require(entry, "out of memory");
    entry->next = kept;
    kept = entry;
    return entry->text;
}

const char *text_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *formatted = NULL;
    const int length = vasprintf(&formatted, format, arguments);
    va_end(arguments);
    require(length >= 0, "out of memory");
    const char *const text = memcpy(new_text((size_t)length), formatted, (size_t)length);
    free(formatted);
    return text;
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *place)
{
    (void)info, (void)kind, (void)place;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name)
{
    if (!scratch) {
        const char *const parent = getenv("TMPDIR");
        scratch = mkdtemp((char *)text_of("%s/dropjump-test-XXXXXX", parent ? parent : "/tmp"));
        require(scratch && atexit(remove_scratch) == 0, "cannot make a scratch folder");
    }
    return text_of("%s/%s", scratch, name);
}

void scratch_write(const char *name, const void *bytes, size_t size)
{
    FILE *const file = fopen(scratch_path(name), "wb");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "cannot write %s",
            name);
}

char *file_text(const char *path, size_t *size)
{
    struct stat info;
    FILE *const file = fopen(path, "rb");
    require(file && fstat(fileno(file), &info) == 0, "cannot open %s", path);
    const size_t length = (size_t)info.st_size;
    char *const text = new_text(length);
    require(fread(text, 1, length, file) == length && fclose(file) == 0, "cannot read %s", path);
    if (size)
        *size = length;
    return text;
}

static bool redirect(int stream, const char *name, int flags)
{
    const int file = open(name, flags | O_CLOEXEC, 0600);
    return file >= 0 && dup2(file, stream) == stream;
}

/* Runs in the child. timeout(1) ends the whole pipeline, where an alarm would end only sh. */
static _Noreturn void become(const char *command)
{
    const int fresh = O_WRONLY | O_CREAT | O_TRUNC;
    const char *const path = getenv("PATH");
    if (chdir(scratch) == 0 && redirect(STDIN_FILENO, ".in", O_RDONLY) &&
        redirect(STDOUT_FILENO, ".out", fresh) && redirect(STDERR_FILENO, ".err", fresh) &&
        setenv("PATH", text_of("%s:%s", BIN_DIR, path ? path : "/usr/bin:/bin"), 1) == 0 &&
        setenv("HOME", scratch, 1) == 0 &&
        setenv("XDG_STATE_HOME", scratch_path("state"), 1) == 0 && unsetenv("XDG_DATA_HOME") == 0 &&
        unsetenv("XDG_CACHE_HOME") == 0)
        execlp("timeout", "timeout", "--signal=KILL", PATIENCE, "sh", "-c", command, (char *)NULL);
    _exit(NOT_STARTED);
}

run_result run_bytes(const char *command, const void *input, size_t size)
{
    scratch_write(".in", input, size);
    const pid_t child = fork();
    if (child == 0)
        become(command);
    int ending = 0;
    require(child > 0 && waitpid(child, &ending, 0) == child, "cannot run: %s", command);

    run_result result = {.err = file_text(scratch_path(".err"), NULL)};
    result.out = file_text(scratch_path(".out"), &result.out_size);
    result.status = WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
    require(!WIFSIGNALED(ending) || result.status != KILLED, "did not end: %s", command);
    /* A sanitizer exits with 1, which a test of bad input would take for the error it expects. */
    require(!strstr(result.err, "Sanitizer") && !strstr(result.err, "runtime error:"), "%s\n%s",
            command, result.err);
    return result;
}

run_result run(const char *command, const char *input)
{
    return run_bytes(command, input, strlen(input));
}

const char *run_ok(const char *command, const char *input)
{
    const run_result result = run(command, input);
    require(result.status == 0 && result.err[0] == '\0', "%s\nexited with %d and said: %s", command,
            result.status, result.err);
    return result.out;
}

const char *run_fails(const char *command, const char *input, int status, const char *cause)
{
    const run_result result = run(command, input);
    require(result.status == status && strstr(result.err, cause),
            "%s\nshould exit with %d and say \"%s\", but exited with %d and said: %s", command,
            status, cause, result.status, result.err);
    return result.out;
}
