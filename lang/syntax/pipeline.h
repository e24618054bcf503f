/* Carries top-level statements, in batches, from the parser's thread to the evaluator's.
 *
 * The batches go round in a ring, so that the trees of a large input never exist all at once.
 * A statement that fails to parse is never passed on; those before it are. Whenever the parser is
 * well ahead, it gets memory ready for the evaluator: a third thread would only displace one. */
#ifndef TD_PIPELINE_H
#define TD_PIPELINE_H

#include "base/stock.h"
#include "syntax/parser.h"

enum { TD_PIPELINE_BATCHES = 96 };

typedef struct td_batch {
    td_arena arena;
    td_statement *statements;               /* a ring until the evaluator takes it */
    td_symbol *symbols_after, *last_symbol; /* those that are new in it */
} td_batch;

struct td_pipeline {
    td_parser parser;
    td_batch batches[TD_PIPELINE_BATCHES];
    uint32_t batch_start; /* where in the sources the batch being filled began */
    td_arena memory;      /* supplies every chunk, so that they share huge pages */
    td_arena spares;      /* holds the chunks that no batch is using */
    size_t recycled;      /* batches so far */

    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t changed;
    size_t filled, emptied; /* batches so far */
    bool is_closed, is_abandoned;
    td_stock stock;
};

void td_pipeline_init(td_pipeline *pipeline, td_context *td);
void td_pipeline_free(td_pipeline *pipeline);

/* ---- The parser's end ---- */

/* Queues a statement ahead of the one being parsed. */
void td_pipeline_add(td_pipeline *pipeline, td_statement *statement);

/* Queues the statement just parsed. Ends the parser's task if the evaluator has given up. */
void td_pipeline_complete(td_pipeline *pipeline, td_statement *statement);

/* Passes the last batch on, and supplies the stock until the evaluator abandons the pipeline. */
void td_pipeline_close(td_pipeline *pipeline);

/* ---- The evaluator's end ---- */

/* Waits for the next batch; NULL after the last. Its statements are valid until it is released. */
const td_batch *td_pipeline_take(td_pipeline *pipeline);
void td_pipeline_release(td_pipeline *pipeline);

void td_pipeline_abandon(td_pipeline *pipeline);

#endif
