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
