#include "roots/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The evaluator takes no longer source. */
enum { MAX_FILE_BYTES = INT_MAX };

const char *path_resolve(pool *memory, const char *path)
{
    char real[PATH_MAX];
    if (!realpath(path, real))
        return NULL;
    return strcmp(real, "/") == 0 ? "" : pool_string(memory, real);
}

bool path_is_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(pool *memory, const char *path)
{
    const char *slash = strrchr(path, '/');
    return pool_bytes(memory, path, slash ? (size_t)(slash - path) : 0);
}

const char *path_join(pool *memory, const char *folder, const char *name)
{
    return *name == '/' ? pool_string(memory, name) : pool_printf(memory, "%s/%s", folder, name);
}

bool path_is_td(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, ".td") == 0;
}

bool path_is_regular_file(const char *path)
{
    struct stat status;
    return strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

const char *path_for_people(pool *memory, const char *path)
{
    const char *folder = path_resolve(memory, "."), *way_up = "";
    if (!folder || *path != '/')
        return path;
    for (; !path_is_within(path, folder); folder = path_folder(memory, folder))
        way_up = pool_printf(memory, "../%s", way_up);
    const char *rest = path + strlen(folder);
    const char *relative = pool_printf(memory, "%s%s", way_up, rest + strspn(rest, "/"));
    if (!*relative)
        return ".";
    return *folder && strlen(relative) < strlen(path) && *relative != '-' ? relative : path;
}

/* A pipe has no size, and a file may grow, so the size is only a first guess. */
static char *read_to_end(int file, size_t *length)
{
    struct stat status;
    size_t capacity =
        2 + (fstat(file, &status) == 0 && status.st_size > 0 ? (size_t)status.st_size : 0);
    char *bytes = heap_resize(NULL, capacity, 1);
    ssize_t got = 0;
    for (*length = 0; (got = read(file, bytes + *length, capacity - *length - 1)) != 0;) {
        if (got < 0 && errno != EINTR)
            break;
        *length += got > 0 ? (size_t)got : 0;
        if (*length > MAX_FILE_BYTES) {
            errno = EFBIG;
            break;
        }
        if (*length + 1 == capacity) {
            capacity *= 2;
            bytes = heap_resize(bytes, capacity, 1);
        }
    }
    if (got != 0) {
        free(bytes);
        return NULL;
    }
    bytes[*length] = '\0';
    return bytes;
}

char *read_whole_file(const char *path, size_t *length)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return NULL;
    char *bytes = read_to_end(file, length);
    int error = errno;
    close(file);
    errno = error;
    return bytes;
}
