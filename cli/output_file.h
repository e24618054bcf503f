/* One output. A regular file is written under a temporary name beside it and then renamed, so that
 * readers see the earlier text or the new one, whole. Standard output, devices and pipes are
 * written directly. A symbolic link stays, and the file that it names is replaced.
 *
 * Each function that can fail returns 0 or an errno value. */
#ifndef CLI_OUTPUT_FILE_H
#define CLI_OUTPUT_FILE_H

#include "backends/support/buffer.h"
#include "cli/temporaries.h"

/* Start from { .path = path }. */
typedef struct output_file {
    const char *path; /* "-" for standard output */
    buffer text;      /* held in memory until the file is opened */

    const char *destination; /* the path, with links followed */
    temporary *staged;       /* NULL if written directly, or if there is nothing to put in place */
} output_file;

/* From now on the text streams out. */
int output_file_open(output_file *file, pool *memory);

/* Opens the file if need be, writes the rest of the text, and closes it. With `if_changed`, a
 * destination that already holds that text will be left alone. */
int output_file_finish(output_file *file, pool *memory, bool if_changed);

/* Puts a finished file in place. */
int output_file_install(output_file *file);

/* Frees the text, and removes whatever was not installed. */
void output_file_release(output_file *file);

/* Whether both paths lead to the same regular file. */
bool is_same_file(const char *path, const char *other);

#endif
