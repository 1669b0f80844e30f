/* How many cores the process may use. Linux tells a container's quota only through files, and those
 * are the only ones that the library opens. Static users do not link libm, so this uses none. */
#include <core/platform.h>

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATH_SIZE = 1024 };

static FILE *open_in(const char *folder, const char *name)
{
    char path[2 * PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return fopen(path, "re");
}

/* A file's first or second number. A missing file, or the word "max", gives 0. */
static long long number_in(const char *folder, const char *name, bool second)
{
    char line[64] = "";
    FILE *const file = open_in(folder, name);
    if (!file)
        return 0;
    const bool read = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    return read ? strtoll(line + (second ? strcspn(line, " ") : 0), NULL, 10) : 0;
}

/* The quota of one group, under version 1 or 2 of control groups. */
static long long quota_of(const char *group, bool version_2)
{
    const long long quota = number_in(group, version_2 ? "cpu.max" : "cpu.cfs_quota_us", false);
    if (quota <= 0)
        return INT_MAX;
    const long long period =
        number_in(group, version_2 ? "cpu.max" : "cpu.cfs_period_us", version_2);
    return period > 0 ? (quota - 1) / period + 1 : INT_MAX;
}

static long long least(long long a, long long b)
{
    return a < b ? a : b;
}

/* A group is bound by every group above it. In a container the path may be the host's, and then
 * only the top folder exists. */
static long long quota_along(const char *root, const char *path, bool version_2)
{
    char group[PATH_SIZE];
    const int top =
        snprintf(group, sizeof group, "%s/sys/fs/cgroup%s", root, version_2 ? "" : "/cpu");
    if (top < 0 || (size_t)top + strlen(path) >= sizeof group)
        return INT_MAX;
    memcpy(group + top, path, strlen(path) + 1);
    long long cores = quota_of(group, version_2);
    for (char *slash; (slash = strrchr(group + top, '/'));) {
        *slash = '\0';
        cores = least(cores, quota_of(group, version_2));
    }
    return cores;
}

int dji_cpu_quota(const char *root)
{
    FILE *const groups = open_in(root, "proc/self/cgroup");
    if (!groups)
        return INT_MAX;
    long long cores = INT_MAX;
    /* Each line is ID:CONTROLLERS:PATH, and version 2 names no controllers. */
    for (char line[PATH_SIZE]; fgets(line, sizeof line, groups);) {
        line[strcspn(line, "\n")] = '\0';
        char *const path = strstr(line, ":/");
        if (!path)
            continue;
        const bool version_2 = strncmp(line, "0::", 3) == 0;
        *path = ',';
        if (version_2 || strstr(line, ":cpu,") || strstr(line, ",cpu,"))
            cores = least(cores, quota_along(root, path + 1, version_2));
    }
    fclose(groups);
    return (int)cores;
}

int dji_core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return cores <= 1 ? 1 : (int)least(cores, dji_cpu_quota(""));
}
