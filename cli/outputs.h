/* The files that one run writes. None is replaced until all have been written in full. */
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include "backends/support/array.h"
#include "backends/support/report.h"
#include "cli/output_file.h"

typedef struct output_set {
    pool *memory;
    reporter *report;
    bool if_changed;     /* leave alone a file that would get the same text */
    string_list folders; /* to be made, with their parents, before the files */
    ARRAY(output_file *) files;
} output_set;

/* Turns a closed pipe and a file size limit into write errors, in place of fatal signals. */
void outputs_catch_write_signals(void);

/* Each adds a file, or standard output for "-", and returns NULL after reporting an error. Held
 * text stays in memory until the commit. Streamed text leaves at once, so a failed run may have
 * sent some of it to a pipe or a terminal. */
buffer *outputs_hold(output_set *outputs, const char *path);
buffer *outputs_stream(output_set *outputs, const char *path);

/* Guards a file that the run read: false, after reporting it, if an output would replace it. */
bool outputs_spare(const output_set *outputs, const char *input);

/* False after reporting an error; a closed pipe fails without a word, as is the custom. */
bool outputs_commit(output_set *outputs);

/* Discards whatever was not committed. */
void outputs_release(output_set *outputs);

#endif
