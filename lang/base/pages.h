/* Where memory comes from. malloc() is all that is needed, and serves every small block.
 *
 * A large block is mapped instead, if the system allows it, so that it can have huge pages. Those
 * spare a large evaluation most of its page faults. No other file knows the difference. */
#ifndef TD_PAGES_H
#define TD_PAGES_H

#include "base/compiler.h"

#include <pthread.h>
#include <stdatomic.h>

/* The block that fills one huge page, after this module's own header. */
enum { TD_LARGE_BLOCK = (2 << 20) - 16 };

/* One context's source of memory, which any thread may use. All zeros is a fresh one. */
typedef struct td_pages {
    _Atomic(void *) prepared; /* a large block that is ready for use, or NULL */
    atomic_bool are_in_demand;
    pthread_cond_t *on_demand; /* wakes a thread that would call td_pages_prepare(); or NULL */
    atomic_bool huge_ones_are_slow;
} td_pages;

/* Uninitialised; NULL if the system refuses. */
void *td_pages_get(td_pages *pages, size_t size);
void td_pages_put(void *block);

/* For a thread with time to spare: has the system clear the next large block, which is slow. False
 * if there was nothing to do. */
bool td_pages_prepare(td_pages *pages);

/* Ends the preparing, and frees a block that was prepared in vain. */
void td_pages_rest(td_pages *pages);

#endif
