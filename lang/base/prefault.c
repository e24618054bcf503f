#include "base/prefault.h"

#include <sys/mman.h>

#ifdef MADV_POPULATE_WRITE

enum { STACK_SIZE = 1 << 20 };

static void *serve(void *argument)
{
    td_prefaulter *self = argument;
    pthread_mutex_lock(&self->lock);
    while (!self->must_stop) {
        void *block = self->block;
        size_t size = self->size;
        if (!block) {
            pthread_cond_wait(&self->changed, &self->lock);
            continue;
        }
        self->block = NULL;
        pthread_mutex_unlock(&self->lock);
        madvise(block, size, MADV_POPULATE_WRITE);
        pthread_mutex_lock(&self->lock);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static bool start(td_prefaulter *prefaulter)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes))
        return false;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    bool started = pthread_create(&prefaulter->thread, &attributes, serve, prefaulter) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

#else

static bool start(td_prefaulter *prefaulter)
{
    (void)prefaulter;
    return false;
}

#endif

void td_prefault(td_prefaulter *prefaulter, void *block, size_t size)
{
    pthread_mutex_lock(&prefaulter->lock);
    prefaulter->block = block;
    prefaulter->size = size;
    pthread_cond_signal(&prefaulter->changed);
    pthread_mutex_unlock(&prefaulter->lock);
    if (!prefaulter->is_running)
        prefaulter->is_running = start(prefaulter);
}

void td_prefaulter_stop(td_prefaulter *prefaulter)
{
    if (prefaulter->is_running) {
        pthread_mutex_lock(&prefaulter->lock);
        prefaulter->must_stop = true;
        pthread_cond_signal(&prefaulter->changed);
        pthread_mutex_unlock(&prefaulter->lock);
        pthread_join(prefaulter->thread, NULL);
    }
    pthread_cond_destroy(&prefaulter->changed);
    pthread_mutex_destroy(&prefaulter->lock);
}
