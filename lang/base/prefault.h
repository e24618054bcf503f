/* A thread that has the system clear and map memory shortly before an arena needs it. That work
 * is a sixth of a large evaluation, and the only part that another core can take over. */
#ifndef TD_PREFAULT_H
#define TD_PREFAULT_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct td_prefaulter {
    pthread_t thread;
    bool is_running;

    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t changed;
    void *block; /* the one that waits, or NULL */
    size_t size;
    bool must_stop;
} td_prefaulter;

#define TD_PREFAULTER_INITIALIZER                                                                  \
    {                                                                                              \
        .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER                     \
    }

/* Only a hint, which starts the thread if need be. The block's contents are not touched. */
void td_prefault(td_prefaulter *prefaulter, void *block, size_t size);

void td_prefaulter_stop(td_prefaulter *prefaulter);

#endif
