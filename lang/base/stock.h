/* Blocks that one thread gets ready, in its spare time, for another's arena. Having the system
 * clear and map memory is up to a third of a large evaluation, and any core can do it. */
#ifndef TD_STOCK_H
#define TD_STOCK_H

#include "tdgen.h"

#include <pthread.h>

enum { TD_STOCK_PAGES = 2 };

typedef struct td_stock {
    td_context *td;
    pthread_mutex_t *lock; /* guards what follows; the supplier waits on `changed` */
    pthread_cond_t *changed;
    void *pages[TD_STOCK_PAGES];
    size_t count, taken;
} td_stock;

/* NULL if none is ready. */
void *td_stock_take(td_stock *stock);

/* Adds a page if there are fewer than `wanted`, and fewer than have been asked for so far. The
 * caller holds the lock, which is let go meanwhile. */
bool td_stock_refill(td_stock *stock, size_t wanted);

void td_stock_free(td_stock *stock);

#endif
