/* The two sides of one comparison, evaluated at once. */
#ifndef CLI_DIFF_SIDES_H
#define CLI_DIFF_SIDES_H

#include "backends/diff/diff.h"
#include "cli/inputs.h"
#include "cli/revision.h"

/* Where one side's files come from. It serves any number of comparisons. */
typedef struct side_source {
    revision *at; /* NULL for the files on disk */
    evaluation_options evaluation;
    const char *rules; /* for add_rules() */
} side_source;

/* The work of one thread. */
typedef struct side_job {
    const side_source *source;
    attempt way; /* with no path, the side is empty */
    const diff_options *options;
    reporter report;
    buffer diagnostics; /* held back, so that the two sides' do not mingle */
    td_context *td;
    diff_side side;
    const char *failure; /* NULL if all went well */
} side_job;

extern const char *const side_names[SIDES];

/* False if a side failed. The jobs must be released either way. */
bool sides_read(const invocation *call, const side_source sources[SIDES], const attempt ways[SIDES],
                const diff_options *options, side_job jobs[SIDES]);

/* It may still have failed later, over its tables or instructions. */
static inline bool side_evaluated(const side_job *job)
{
    return job->way.path && job->side.td;
}

/* Passes on what each side had to say. */
void sides_report(const invocation *call, const side_job jobs[SIDES]);

/* False after reporting that an output would replace a source. */
bool sides_spare_sources(invocation *call, const side_job jobs[SIDES]);

/* The jobs are left as all zeros. `is_last` skips the freeing that exit() does faster. */
void sides_release(side_job jobs[SIDES], bool is_last);

#endif
