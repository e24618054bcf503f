#include "cli/paths.h"

#include "backends/support/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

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

char *read_whole_file(const char *path, size_t *length)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return NULL;
    buffer text = { 0 };
    char *bytes = NULL;
    if (buffer_read_file(&text, file)) {
        *length = text.length;
        bytes = malloc(text.length + 1);
        if (bytes)
            memcpy(bytes, buffer_string(&text), text.length + 1);
    }
    int error = errno;
    close(file);
    buffer_free(&text);
    errno = error;
    return bytes;
}
