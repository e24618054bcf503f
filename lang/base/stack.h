/* Deep stacks. Evaluation recurses as deep as its limits allow, which can be more than the caller's
 * stack holds, so it runs on a thread of its own if it can. Where the system refuses a thread, or
 * has little address space to spare, the work runs on the caller's stack, and is told how far. */
#ifndef TD_STACK_H
#define TD_STACK_H

#include "base/compiler.h"

#include <pthread.h>

typedef void td_thread_body(void *argument);

typedef struct td_thread {
    pthread_t id;
    td_thread_body *body;
    void *argument;
    size_t stack_size;
} td_thread;

/* The thread takes no signals but faults. False if it was not started, which is no error. */
bool td_thread_start(td_thread *thread, uint64_t stack_size, td_thread_body *body, void *argument);
void td_thread_join(td_thread *thread);

/* Goes between what one thread writes and another reads, so that they share no line of the cache.
 */
typedef char td_thread_gap[128];

/* Whether this process may run on more than one. A parallel build often pins it to just one. */
bool td_has_second_processor(void);

/* Whether the calling thread is one of those, with that much of its stack left. */
bool td_stack_has_room(uint64_t size);

/* The lowest address that the calling thread's stack may safely reach. */
uintptr_t td_stack_floor(void);

/* Runs the body and waits for it. It gets a thread if it needs the room and one is to be had. */
void td_run_deep(uint64_t stack_size, td_thread_body *body, void *argument);

#endif
