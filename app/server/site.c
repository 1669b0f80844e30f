/* Serves the ordinary files that lie within the site's folder, once every link is followed. */
#include "routes.h"

#include "cli.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char root[PATH_MAX]; /* "" if there is no site */

static bool is_within_site(const char *real_path)
{
    const size_t length = strlen(root);
    return length > 0 && strncmp(real_path, root, length) == 0 &&
           (real_path[length] == '/' || real_path[length] == '\0' || length == 1);
}

static bool take_folder(const char *folder)
{
    struct stat status;
    errno = ENOTDIR;
    if (stat(folder, &status) == 0 && S_ISDIR(status.st_mode) && realpath(folder, root))
        return true;
    root[0] = '\0';
    return false;
}

/* Where it is from the program's own folder, when installed and when built. */
static void take_usual_folder(void)
{
    char path[PATH_MAX + sizeof "/../share/dropjump/site"];
    char *const name = realpath("/proc/self/exe", path) ? strrchr(path, '/') : NULL;
    const char *const places[] = {"/../share/dropjump/site", "/../web"};
    for (int i = 0; name && i < 2; i++) {
        memcpy(name, places[i], strlen(places[i]) + 1);
        if (take_folder(path))
            return;
    }
    cli_note("there is no site to serve; `scripts/play web` builds one, and --site names one");
}

void site_open(const char *folder, const char *data)
{
    char real_data[PATH_MAX];
    if (!folder)
        take_usual_folder();
    else if (!take_folder(folder))
        cli_fatal("cannot serve %s: %s", folder, strerror(errno));
    if (realpath(data, real_data) && is_within_site(real_data))
        cli_fatal("%s is within the site, where anyone could fetch the seats' tokens; give "
                  "--data another folder",
                  data);
}

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".js", "text/javascript"},
                                           {".css", "text/css"},
                                           {".json", "application/json"},
                                           {".wasm", "application/wasm"},
                                           {".svg", "image/svg+xml"},
                                           {".png", "image/png"},
                                           {".txt", "text/plain; charset=utf-8"}};
    const char *const ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < sizeof types / sizeof *types; i++)
        if (strcmp(ending, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

/* No name may begin with a dot, which rules out both ".." and what is meant to be hidden. */
static int open_file(const char *path, char real[PATH_MAX], struct stat *status)
{
    char named[PATH_MAX];
    errno = ENOENT;
    if (!root[0] || path[0] != '/' || strstr(path, "/.") ||
        snprintf(named, sizeof named, "%s%s%s", root, path,
                 path[strlen(path) - 1] == '/' ? "index.html" : "") >= PATH_MAX ||
        !realpath(named, real) || !is_within_site(real) || stat(real, status) != 0 ||
        !S_ISREG(status->st_mode))
        return -1;
    return open(real, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
}

void site_answer(request *self)
{
    char path[PATH_MAX];
    struct stat status;
    const int file = open_file(self->path, path, &status);
    if (file < 0 && errno != EMFILE && errno != ENFILE) {
        http_refuse(self, MHD_HTTP_NOT_FOUND, "there is nothing at %s", dji_echo(self->path).text);
        return;
    }
    self->response = file < 0 ? NULL : MHD_create_response_from_fd((size_t)status.st_size, file);
    if (!self->response) {
        close(file);
        http_refuse(self, MHD_HTTP_SERVICE_UNAVAILABLE, "the server has too many files open");
        return;
    }
    const dji_phrase tag = dji_phrase_of("\"%jx-%lx-%jx\"", (intmax_t)status.st_mtim.tv_sec,
                                         status.st_mtim.tv_nsec, (intmax_t)status.st_size);
    if (strstr(http_header(self, "If-None-Match"), tag.text))
        self->status = MHD_HTTP_NOT_MODIFIED;
    self->caching = "no-cache";
    http_add_header(self, "Content-Type", type_of(path));
    http_add_header(self, "ETag", tag.text);
    /* In a frame, another site could lure a player's taps onto the board. */
    http_add_header(self, "Content-Security-Policy", "frame-ancestors 'self'");
}
