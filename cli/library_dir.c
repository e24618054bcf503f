#include "cli/library_dir.h"

#include <stdlib.h>
#include <string.h>

/* Relative to the program's folder. configure makes the first, as a link. */
static const char *const places[] = { ".uninstalled-td", "../share/tdgen" };

/* NULL if the path leads nowhere. */
static char *real_path(pool *memory, const char *path)
{
    char *resolved = realpath(path, NULL);
    char *copy = resolved ? pool_string(memory, resolved) : NULL;
    free(resolved);
    return copy;
}

const char *find_library_dir(pool *memory, const char *program)
{
    char *self = real_path(memory, "/proc/self/exe");
    if (!self && strchr(program, '/'))
        self = real_path(memory, program);
    if (!self)
        return NULL;

    *strrchr(self, '/') = '\0';
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(places) && !found; i++)
        found = real_path(memory, pool_printf(memory, "%s/%s", self, places[i]));
    return found;
}
