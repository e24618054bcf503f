#include "api/worker.h"

#include <signal.h>

/* The stack allowed for each level of nesting or recursion, and kept back for reporting. Only
 * what is used gets touched. */
enum { STACK_PER_LEVEL = 4 << 10, STACK_PER_CALL = 16 << 10, STACK_BASE = 1 << 20 };
enum { RESERVE_PER_LEVEL = 1 << 10 };

static void *work(void *argument)
{
    const td_worker *worker = argument;
    td_context *td = worker->td;
    td_arena_mark mark = td_arena_save(&td->scratch);
    td->stack_end = (uintptr_t)__builtin_frame_address(0) - worker->usable_stack;
    uint64_t steps = td->options[TD_OPTION_MAX_STEPS];
    td->steps_left = steps < INT64_MAX ? (int64_t)steps : INT64_MAX;

    td_task_run(&td->task, worker->body, worker->argument);

    td_arena_release(&td->scratch, mark);
    td->task.place = TD_NOWHERE;
    td->frame_stack = NULL;
    td->recursion = 0;
    td->stack_end = 0;
    td->steps_left = INT64_MAX;
    return NULL;
}

/* The thread takes no signals: they are the caller's business. */
static bool start_thread(td_worker *worker, uint64_t stack_size)
{
    pthread_attr_t attributes;
    if (stack_size > SIZE_MAX / 2 || pthread_attr_init(&attributes))
        return false;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started =
        pthread_attr_setstacksize(&attributes, (size_t)(stack_size | (STACK_BASE - 1)) + 1) == 0 &&
        pthread_create(&worker->thread, &attributes, work, worker) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

bool td_worker_start(td_worker *worker)
{
    td_context *td = worker->td;
    uint64_t nesting = td->options[TD_OPTION_MAX_NESTING];
    uint64_t usable = STACK_BASE + nesting * STACK_PER_LEVEL +
                      td->options[TD_OPTION_MAX_RECURSION] * STACK_PER_CALL;
    worker->usable_stack = (size_t)usable;
    if (start_thread(worker, usable + STACK_BASE + nesting * RESERVE_PER_LEVEL))
        return true;
    td_error(td, TD_NOWHERE,
             "out of memory: cannot start a thread with the stack that "
             "--max-nesting and --max-recursion call for");
    return false;
}

void td_worker_wait(td_worker *worker)
{
    pthread_join(worker->thread, NULL);
}
