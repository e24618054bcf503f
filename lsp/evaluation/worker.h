/* Runs one piece of work at a time beside the server's own thread. Where there are no threads, or
 * no `on_done`, the work is done at once instead. */
#ifndef LSP_EVALUATION_WORKER_H
#define LSP_EVALUATION_WORKER_H

#include "base/stack.h"

typedef struct worker {
    void (*on_done)(void *user); /* is called on the other thread; may be NULL */
    void *user;

    td_thread thread;
    td_thread_body *work;
    void *argument;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool is_busy, has_thread, is_done, is_hurried;
} worker;

void worker_init(worker *w, void on_done(void *user), void *user);
void worker_destroy(worker *w);

/* The worker must not be busy. */
void worker_start(worker *w, uint64_t stack_size, td_thread_body *work, void *argument);

/* True, and no longer busy, if the work ends within the time. */
bool worker_wait(worker *w, unsigned milliseconds);

/* For the work to call: lets the time pass, unless the server calls worker_hurry(). */
void worker_rest(worker *w, unsigned milliseconds);
void worker_hurry(worker *w);

#endif
