#include "cli/library_dir.h"

#include "roots/paths.h"

#include <string.h>

/* Relative to the program's folder. configure makes the first, as a link. */
static const char *const places[] = { ".uninstalled-td", "../share/tdgen" };

const char *find_library_dir(pool *memory, const char *program)
{
    const char *self = path_resolve(memory, "/proc/self/exe");
    if (!self && strchr(program, '/'))
        self = path_resolve(memory, program);
    if (!self)
        return NULL;

    const char *folder = path_folder(memory, self);
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(places) && !found; i++)
        found = path_resolve(memory, pool_printf(memory, "%s/%s", folder, places[i]));
    return found;
}
