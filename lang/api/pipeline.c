#include "api/pipeline.h"

/* Enough source to make the cost of a hand-over vanish, and little enough to stay in the cache. */
enum { BATCH_SOURCE_BYTES = 16 << 10 };

/* After filling the ring the parser waits for this many to be left, as waking it is not cheap. */
enum { RESUME_AT = TD_PIPELINE_BATCHES * 3 / 4 };

static td_batch *batch_number(td_pipeline *pipeline, size_t number)
{
    return &pipeline->batches[number % TD_PIPELINE_BATCHES];
}

/* ---- The elaborator's end ---- */

static bool elaborate_batch(td_pipeline *pipeline, const td_batch *batch)
{
    for (const td_parsed *parsed = batch->first; parsed; parsed = parsed->next)
        if (!td_elaborate_parsed(pipeline->elaborator, parsed))
            return false;
    return true;
}

static void elaborate_batches(void *argument)
{
    td_pipeline *pipeline = argument;
    td_task_measure_stack(&pipeline->elaborator->model->task);
    pthread_mutex_lock(&pipeline->lock);
    for (;;) {
        while (pipeline->emptied == pipeline->filled && !pipeline->is_closed)
            pthread_cond_wait(&pipeline->changed, &pipeline->lock);
        if (pipeline->emptied == pipeline->filled)
            break;
        pthread_mutex_unlock(&pipeline->lock);
        bool goes_on = elaborate_batch(pipeline, batch_number(pipeline, pipeline->emptied));
        pthread_mutex_lock(&pipeline->lock);
        if (!goes_on)
            break;
        pipeline->emptied++;
        if (pipeline->filled - pipeline->emptied == RESUME_AT)
            pthread_cond_signal(&pipeline->changed);
    }
    pipeline->has_ended = true;
    pthread_cond_signal(&pipeline->changed);
    pthread_mutex_unlock(&pipeline->lock);
}

/* ---- The parser's end ---- */

/* A parser that is ahead gets memory ready for the elaborator, between naps. */
static void pass_the_time(td_pipeline *pipeline)
{
    pthread_cond_wait(&pipeline->changed, &pipeline->lock);
    pthread_mutex_unlock(&pipeline->lock);
    td_pages_prepare(pipeline->pages);
    pthread_mutex_lock(&pipeline->lock);
}

/* Passes the batch on and waits for an empty one. False if the elaborator has stopped. */
static bool hand_over(td_pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    pipeline->filled++;
    pthread_cond_signal(&pipeline->changed);
    bool is_full = pipeline->filled - pipeline->emptied == TD_PIPELINE_BATCHES;
    while (is_full && pipeline->filled - pipeline->emptied > RESUME_AT && !pipeline->has_ended)
        pass_the_time(pipeline);
    bool is_wanted = !pipeline->has_ended;
    bool is_well_ahead = pipeline->filled - pipeline->emptied >= TD_PIPELINE_BATCHES / 4;
    size_t emptied = pipeline->emptied;
    pthread_mutex_unlock(&pipeline->lock);

    for (; pipeline->freed < emptied; pipeline->freed++)
        td_arena_free(&batch_number(pipeline, pipeline->freed)->arena);
    if (is_well_ahead)
        td_pages_prepare(pipeline->pages);
    return is_wanted;
}

static bool receive(td_receiver *receiver, td_parsed *parsed)
{
    td_pipeline *pipeline = TD_CONTAINER(receiver, td_pipeline, receiver);
    td_batch *batch = batch_number(pipeline, pipeline->filled);
    if (batch->last)
        batch->last->next = parsed;
    else
        batch->first = parsed;
    batch->last = parsed;
    if (!parsed->statement ||
        parsed->statement->loc.end - pipeline->batch_start < BATCH_SOURCE_BYTES)
        return true;

    pipeline->batch_start = parsed->statement->loc.end;
    if (!hand_over(pipeline))
        return false;
    batch = batch_number(pipeline, pipeline->filled);
    batch->first = NULL;
    batch->last = NULL;
    receiver->arena = &batch->arena;
    return true;
}

bool td_pipeline_start(td_pipeline *pipeline, td_elaborator *elaborator, td_supplier *supplier)
{
    *pipeline = (td_pipeline){ .receiver = { &pipeline->batches[0].arena, receive },
                               .elaborator = elaborator,
                               .pages = &elaborator->model->task.budget->pages,
                               .lock = PTHREAD_MUTEX_INITIALIZER,
                               .changed = PTHREAD_COND_INITIALIZER };
    for (size_t i = 0; i < TD_PIPELINE_BATCHES; i++)
        pipeline->batches[i].arena.supplier = supplier;
    uint64_t stack = td_stack_needed(elaborator->model->task.budget);
    pipeline->pages->on_demand = &pipeline->changed;
    if (td_thread_start(&pipeline->thread, stack, elaborate_batches, pipeline))
        return true;
    pipeline->pages->on_demand = NULL;
    return false;
}

bool td_pipeline_finish(td_pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    pipeline->filled++;
    pipeline->is_closed = true;
    pthread_cond_signal(&pipeline->changed);
    while (!pipeline->has_ended)
        pass_the_time(pipeline);
    pthread_mutex_unlock(&pipeline->lock);
    td_thread_join(&pipeline->thread);

    td_pages_rest(pipeline->pages);
    for (size_t i = 0; i < TD_PIPELINE_BATCHES; i++)
        td_arena_free(&pipeline->batches[i].arena);
    pthread_cond_destroy(&pipeline->changed);
    pthread_mutex_destroy(&pipeline->lock);
    return pipeline->emptied == pipeline->filled;
}
