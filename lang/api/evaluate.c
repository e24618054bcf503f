/* Running an evaluation: the parser on the caller's thread, and the evaluator on its own.
 *
 * The second thread hides the time that parsing takes, and gives the evaluator a stack that is as
 * deep as the limits need, whatever the caller's is. */
#include "api/guard.h"
#include "eval/elaborator.h"
#include "syntax/pipeline.h"

#include <signal.h>

/* The stack allowed for each level of nesting or recursion, and kept back for reporting. Only
 * what is used gets touched. */
enum { STACK_PER_LEVEL = 4 << 10, STACK_PER_CALL = 16 << 10, STACK_BASE = 1 << 20 };
enum { RESERVE_PER_LEVEL = 1 << 10 };

typedef struct evaluation {
    td_context *td;
    const char *name;
    const char *text; /* NULL to read the named file */
    size_t length;
    size_t usable_stack;
    td_pipeline pipeline;
    td_elaborator elaborator;
} evaluation;

static void parse_all(td_context *td, void *argument)
{
    evaluation *run = argument;
    td_source *source = run->text ? td_source_from_text(td, run->name, run->text, run->length)
                                  : td_source_from_file(td, run->name);
    td->parser_task.place = td_loc_at(source->base);
    td_parse(&run->pipeline.parser, source);
}

static void elaborate_all(td_context *td, void *argument)
{
    evaluation *run = argument;
    (void)td;
    for (const td_batch *batch; (batch = td_pipeline_take(&run->pipeline));) {
        td_elaborate_statements(&run->elaborator, batch->statements.first);
        td_pipeline_release(&run->pipeline);
    }
}

/* Returns its argument if it got to the end. */
static void *run_evaluator(void *argument)
{
    evaluation *run = argument;
    td_context *td = run->td;
    td_arena_mark mark = td_arena_save(&td->scratch);
    td->stack_end = (uintptr_t)__builtin_frame_address(0) - run->usable_stack;
    td->steps_left = td->options[TD_OPTION_MAX_STEPS];
    td_elaborator_init(&run->elaborator, td);

    bool finished = td_task_run(&td->task, elaborate_all, run);
    td_pipeline_abandon(&run->pipeline);

    td_elaborator_unwind(&run->elaborator);
    td_arena_release(&td->scratch, mark);
    td->task.place = TD_NOWHERE;
    td->frame_stack = NULL;
    td->recursion = 0;
    td->stack_end = 0;
    td->steps_left = UINT64_MAX;
    return finished ? run : NULL;
}

/* The thread takes no signals: they are the caller's business. */
static bool start_evaluator(evaluation *run, pthread_t *thread)
{
    uint64_t nesting = run->td->options[TD_OPTION_MAX_NESTING];
    uint64_t usable = STACK_BASE + nesting * STACK_PER_LEVEL +
                      run->td->options[TD_OPTION_MAX_RECURSION] * STACK_PER_CALL;
    uint64_t size = usable + STACK_BASE + nesting * RESERVE_PER_LEVEL;
    run->usable_stack = (size_t)usable;

    pthread_attr_t attributes;
    if (size > SIZE_MAX / 2 || pthread_attr_init(&attributes))
        return false;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started =
        pthread_attr_setstacksize(&attributes, (size_t)(size | (STACK_BASE - 1)) + 1) == 0 &&
        pthread_create(thread, &attributes, run_evaluator, run) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

static bool evaluate(evaluation *run)
{
    td_context *td = run->td;
    td_pipeline_init(&run->pipeline, td);
    pthread_t evaluator;
    if (start_evaluator(run, &evaluator)) {
        td_task_run(&td->parser_task, parse_all, run);
        td_parser_close(&run->pipeline.parser);
        td_pipeline_close(&run->pipeline);
        td->parser_task.place = TD_NOWHERE;

        /* The parser runs ahead, so its fault counts only if the evaluator got that far. */
        void *finished = NULL;
        pthread_join(evaluator, &finished);
        if (finished)
            td_log_move(&td->task.log, &td->parser_task.log);
        td_log_clear(&td->parser_task.log);
    } else {
        td_error(td, TD_NOWHERE,
                 "out of memory: cannot start a thread with the stack that "
                 "--max-nesting and --max-recursion call for");
    }
    td_pipeline_free(&run->pipeline);
    return td_deliver(td);
}

bool td_evaluate_file(td_context *td, const char *path)
{
    return evaluate(&(evaluation){ .td = td, .name = path });
}

bool td_evaluate_text(td_context *td, const char *name, const char *text, size_t length)
{
    return evaluate(
        &(evaluation){ .td = td, .name = name, .text = length ? text : "", .length = length });
}
