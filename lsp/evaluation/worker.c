#include "lsp/evaluation/worker.h"

#include <time.h>

enum { THOUSAND = 1000, MILLION = 1000000, BILLION = 1000000000 };

void worker_init(worker *w, void on_done(void *user), void *user)
{
    *w = (worker){ .on_done = on_done, .user = user };
    pthread_mutex_init(&w->lock, NULL);
    pthread_cond_init(&w->changed, NULL);
}

void worker_destroy(worker *w)
{
    pthread_cond_destroy(&w->changed);
    pthread_mutex_destroy(&w->lock);
}

static void raise_flag(worker *w, bool *flag)
{
    pthread_mutex_lock(&w->lock);
    *flag = true;
    pthread_cond_broadcast(&w->changed);
    pthread_mutex_unlock(&w->lock);
}

static bool await_flag(worker *w, const bool *flag, unsigned milliseconds)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    long nanoseconds = deadline.tv_nsec + (long)(milliseconds % THOUSAND) * MILLION;
    deadline.tv_sec += milliseconds / THOUSAND + nanoseconds / BILLION;
    deadline.tv_nsec = nanoseconds % BILLION;

    pthread_mutex_lock(&w->lock);
    while (!*flag && milliseconds > 0)
        if (pthread_cond_timedwait(&w->changed, &w->lock, &deadline) != 0)
            break;
    bool is_raised = *flag;
    pthread_mutex_unlock(&w->lock);
    return is_raised;
}

static void run(void *argument)
{
    worker *w = argument;
    w->work(w->argument);
    raise_flag(w, &w->is_done);
    if (w->on_done)
        w->on_done(w->user);
}

void worker_start(worker *w, uint64_t stack_size, td_thread_body *work, void *argument)
{
    w->work = work;
    w->argument = argument;
    w->is_busy = true;
    w->is_done = w->is_hurried = false;
    w->has_thread = w->on_done && td_thread_start(&w->thread, stack_size, run, w);
    if (!w->has_thread) {
        w->is_hurried = true;
        run(w);
    }
}

bool worker_wait(worker *w, unsigned milliseconds)
{
    if (!await_flag(w, &w->is_done, milliseconds))
        return false;
    if (w->has_thread)
        td_thread_join(&w->thread);
    w->is_busy = w->has_thread = false;
    return true;
}

void worker_rest(worker *w, unsigned milliseconds)
{
    await_flag(w, &w->is_hurried, milliseconds);
}

void worker_hurry(worker *w)
{
    raise_flag(w, &w->is_hurried);
}
