/* The second thread. Evaluation works without it: see api/evaluate.c.
 *
 * A pipeline is a receiver for the parser that carries statements, in batches, to an elaborator on
 * a thread of its own. That hides the time that parsing takes, and gives the evaluator a deep
 * stack. The batches go round in a ring, so that the trees of a large input never exist all at
 * once. */
#ifndef TD_PIPELINE_H
#define TD_PIPELINE_H

#include "base/stack.h"
#include "eval/elaborator.h"
#include "syntax/parser.h"

enum { TD_PIPELINE_BATCHES = 96 };

typedef struct td_batch {
    td_arena arena;
    td_parsed *first, *last;
} td_batch;

typedef struct td_pipeline {
    td_receiver receiver;
    td_elaborator *elaborator; /* only its own thread may look inside */
    td_pages *pages;
    td_thread thread;
    td_batch batches[TD_PIPELINE_BATCHES];
    size_t freed;         /* batches so far */
    uint32_t batch_start; /* where in the sources the batch being filled began */

    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t changed;
    size_t filled, emptied; /* batches so far */
    bool is_closed;         /* by the parser */
    bool has_ended;         /* the elaborator takes no more */
} td_pipeline;

/* False if there is no thread to be had. `supplier` is the parser's. */
bool td_pipeline_start(td_pipeline *pipeline, td_elaborator *elaborator, td_supplier *supplier);

/* Waits for the elaborator. False if it stopped before the last statement. */
bool td_pipeline_finish(td_pipeline *pipeline);

#endif
