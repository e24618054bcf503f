/* What show, explain, eval and the REPL share. */
#ifndef CLI_INSPECTION_H
#define CLI_INSPECTION_H

#include "cli/inputs.h"

#define DEPTH_OPTION                                                                               \
    {                                                                                              \
        .name = "depth", .value = "N", .help = "show steps down to N levels (20)"                  \
    }

enum { DEFAULT_DEPTH = 20 };

/* Reads DEPTH_OPTION, if it was given. False after reporting a bad value. */
bool read_depth(const arguments *args, size_t *depth);

/* A context that tracks origins and holds the file, unless `path` is NULL. NULL after reporting an
 * error. */
td_context *open_for_inspection(invocation *call, const char *path);

/* The main output, once it is known to replace no source. NULL after reporting an error. */
buffer *inspection_output(invocation *call, const td_context *td);

#endif
