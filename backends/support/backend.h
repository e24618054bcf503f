/* What the command line hands to a back end. A back end reads finished records, reports what is
 * wrong with them, and fills buffers; files are replaced only if every back end succeeds. */
#ifndef BACKENDS_SUPPORT_BACKEND_H
#define BACKENDS_SUPPORT_BACKEND_H

#include "backends/support/array.h"
#include "backends/support/buffer.h"
#include "backends/support/report.h"

typedef enum byte_order { BYTE_ORDER_LITTLE, BYTE_ORDER_BIG, BYTE_ORDER_OF_MACHINE } byte_order;

typedef struct backend_options {
    const char *input;      /* the main file's path, or "-" */
    const char *class_name; /* --class, or NULL */
    const char *prefix;     /* --prefix, or NULL */
    string_list only;       /* --only */
    string_list formats;    /* --formats */
    size_t asm_writer;      /* --asmwriternum */
    const char *cpu;        /* --cpu, or NULL */
    byte_order byte_order;  /* --endian */
} backend_options;

typedef struct backend_job backend_job;
struct backend_job {
    td_context *td;
    reporter *report;
    pool *memory; /* freed after the last back end */
    backend_options options;

    /* -o or standard output; NULL for a back end that fills a folder. */
    buffer *out;

    /* For a back end that fills a folder: starts the file `name` in it. Returns NULL after
     * reporting an error. */
    buffer *(*open_file)(const backend_job *job, const char *name);
    const char *folder;
    struct output_set *outputs;
};

/* False after reporting an error. Any error reported fails the run, whatever is returned. */
typedef bool backend(const backend_job *job);

#endif
