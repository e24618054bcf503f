#include "syntax/pipeline.h"

#include "context.h"

/* Enough source to make the cost of a hand-over vanish, and little enough to stay in the cache. */
enum { BATCH_SOURCE_BYTES = 16 << 10, CHUNK_SIZE = 32 << 10 };

enum {
    RESUME_AT = TD_PIPELINE_BATCHES * 3 / 4, /* after filling the ring, as waking is not cheap */
    WELL_AHEAD = TD_PIPELINE_BATCHES / 4     /* enough for the parser to spare time for the stock */
};

void td_pipeline_init(td_pipeline *pipeline, td_context *td)
{
    *pipeline =
        (td_pipeline){ .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER };
    pipeline->batches[0].symbols_after = td->symbols.newest;
    pipeline->stock = (td_stock){ td, .lock = &pipeline->lock, .changed = &pipeline->changed };
    pipeline->memory.task = &td->parser_task;
    pipeline->spares = (td_arena){ .task = &td->parser_task,
                                   .chunk_size = CHUNK_SIZE,
                                   .supplier = &pipeline->memory };
    for (size_t i = 0; i < TD_PIPELINE_BATCHES; i++)
        pipeline->batches[i].arena = pipeline->spares;
    pipeline->parser =
        (td_parser){ .td = td, .pipeline = pipeline, .arena = &pipeline->batches[0].arena };
}

void td_pipeline_free(td_pipeline *pipeline)
{
    td_arena_free(&pipeline->memory);
    td_stock_free(&pipeline->stock);
    pthread_cond_destroy(&pipeline->changed);
    pthread_mutex_destroy(&pipeline->lock);
}

static td_batch *batch_number(td_pipeline *pipeline, size_t number)
{
    return &pipeline->batches[number % TD_PIPELINE_BATCHES];
}

static void supply_or_wait(td_pipeline *pipeline)
{
    if (!td_stock_refill(&pipeline->stock, TD_STOCK_PAGES))
        pthread_cond_wait(&pipeline->changed, &pipeline->lock);
}

void td_pipeline_add(td_pipeline *pipeline, td_statement *statement)
{
    td_batch *batch = batch_number(pipeline, pipeline->filled);
    batch->statements = td_add_statement(batch->statements, statement);
}

/* Passes the batch on and waits for an empty one. False if the evaluator has given up. */
static bool hand_over(td_pipeline *pipeline)
{
    td_arena_pass_spares(pipeline->parser.arena, &pipeline->spares);
    pthread_mutex_lock(&pipeline->lock);
    pipeline->filled++;
    pthread_cond_signal(&pipeline->changed);
    bool is_full = pipeline->filled - pipeline->emptied == TD_PIPELINE_BATCHES;
    while (is_full && pipeline->filled - pipeline->emptied > RESUME_AT && !pipeline->is_abandoned)
        supply_or_wait(pipeline);
    if (pipeline->filled - pipeline->emptied >= WELL_AHEAD)
        td_stock_refill(&pipeline->stock, 1);
    bool is_wanted = !pipeline->is_abandoned;
    size_t emptied = pipeline->emptied;
    pthread_mutex_unlock(&pipeline->lock);

    for (; pipeline->recycled < emptied; pipeline->recycled++) {
        td_batch *batch = batch_number(pipeline, pipeline->recycled);
        td_arena_release(&batch->arena, (td_arena_mark){ 0 });
        td_arena_pass_spares(&batch->arena, &pipeline->spares);
        batch->statements = NULL;
    }
    return is_wanted;
}

void td_pipeline_complete(td_pipeline *pipeline, td_statement *statement)
{
    td_task *task = &pipeline->parser.td->parser_task;
    task->place = statement->loc;
    td_pipeline_add(pipeline, statement);
    if (statement->loc.end - pipeline->batch_start < BATCH_SOURCE_BYTES)
        return;
    td_symbol *newest = task->td->symbols.newest;
    batch_number(pipeline, pipeline->filled)->last_symbol = newest;
    if (!hand_over(pipeline))
        td_task_abort(task);
    batch_number(pipeline, pipeline->filled)->symbols_after = newest;

    pipeline->parser.arena = &batch_number(pipeline, pipeline->filled)->arena;
    td_arena_pass_spares(&pipeline->spares, pipeline->parser.arena);
    pipeline->batch_start = statement->loc.end;
}

void td_pipeline_close(td_pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    batch_number(pipeline, pipeline->filled)->last_symbol = pipeline->parser.td->symbols.newest;
    pipeline->filled++;
    pipeline->is_closed = true;
    pthread_cond_signal(&pipeline->changed);
    while (!pipeline->is_abandoned)
        supply_or_wait(pipeline);
    pthread_mutex_unlock(&pipeline->lock);
}

const td_batch *td_pipeline_take(td_pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    while (pipeline->emptied == pipeline->filled && !pipeline->is_closed)
        pthread_cond_wait(&pipeline->changed, &pipeline->lock);
    bool is_ready = pipeline->emptied < pipeline->filled;
    pthread_mutex_unlock(&pipeline->lock);
    if (!is_ready)
        return NULL;
    td_batch *batch = batch_number(pipeline, pipeline->emptied);
    batch->statements = td_open_statements(batch->statements);
    return batch;
}

void td_pipeline_release(td_pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    if (pipeline->filled - ++pipeline->emptied == RESUME_AT)
        pthread_cond_signal(&pipeline->changed);
    pthread_mutex_unlock(&pipeline->lock);
}

void td_pipeline_abandon(td_pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    pipeline->is_abandoned = true;
    pthread_cond_signal(&pipeline->changed);
    pthread_mutex_unlock(&pipeline->lock);
}
