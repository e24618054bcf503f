/* The thread that does the evaluator's work. Whatever resolves values runs on it, because its stack
 * is as deep as the limits need, whatever the caller's is, and it has a fresh budget of steps. */
#ifndef TD_WORKER_H
#define TD_WORKER_H

#include "context.h"

#include <pthread.h>

/* The caller sets the first three. */
typedef struct td_worker {
    td_context *td;
    td_task_body *body;
    void *argument;
    pthread_t thread;
    size_t usable_stack;
} td_worker;

/* False after logging an error. */
bool td_worker_start(td_worker *worker);

void td_worker_wait(td_worker *worker);

#endif
