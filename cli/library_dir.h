/* Where the program finds the .td files that come with it. */
#ifndef CLI_LIBRARY_DIR_H
#define CLI_LIBRARY_DIR_H

#include "backends/support/memory.h"

/* The folder that belongs to this copy of the program: the source tree's td/ in a build tree, or
 * ../share/tdgen in an installation that was staged or moved. NULL if there is neither, which
 * leaves the folder chosen by configure. `program` is argv[0]. */
const char *find_library_dir(pool *memory, const char *program);

#endif
