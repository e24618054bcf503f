/* Running an evaluation: the parser on the caller's thread, and the evaluator on a worker, which
 * hides the time that parsing takes. */
#include "api/guard.h"
#include "api/worker.h"
#include "eval/query.h"
#include "origin/references.h"
#include "origin/term.h"
#include "syntax/pipeline.h"

typedef struct evaluation {
    td_context *td;
    td_query input; /* its text is NULL to read the named file */
    bool is_query;
    td_question question;
    bool has_finished;  /* the evaluator got to the end of what was parsed */
    bool stopped_short; /* the parser wanted more text */
    td_pipeline pipeline;
    td_elaborator elaborator;
} evaluation;

static void parse_all(td_context *td, void *argument)
{
    evaluation *run = argument;
    const td_query *input = &run->input;
    td_source *source = input->text
                            ? td_source_from_text(td, input->name, input->text, input->length)
                            : td_source_from_file(td, input->name);
    td->parser_task.place = td_loc_at(source->base);
    run->pipeline.parser.is_query = run->is_query;
    td_parse(&run->pipeline.parser, source);
}

static void elaborate_all(td_context *td, void *argument)
{
    evaluation *run = argument;
    for (const td_batch *batch; (batch = td_pipeline_take(&run->pipeline));) {
        if (batch->statements)
            td->task.place = batch->statements->loc;
        td_intern_symbols(td, batch->symbols_after, batch->last_symbol);
        td_elaborate_statements(&run->elaborator, batch->statements);
        td_pipeline_release(&run->pipeline);
    }
}

static void run_evaluator(td_context *td, void *argument)
{
    evaluation *run = argument;
    td->arena.stock = &run->pipeline.stock;
    td_elaborator_init(&run->elaborator, td);
    run->elaborator.question = &run->question;
    run->has_finished = td_task_run(&td->task, elaborate_all, run);
    td_pipeline_abandon(&run->pipeline);

    td->arena.stock = NULL;
    td_elaborator_unwind(&run->elaborator);
}

/* Whether the parser's only complaint is that the main source ended. */
static bool ran_out_of_text(const td_parser *p)
{
    const td_message *error = p->td->parser_task.log.first;
    return error && p->files.count == 1 &&
           (p->comment_depth || error->loc.end == p->source->base + p->source->length);
}

static bool evaluate(evaluation *run)
{
    td_context *td = run->td;
    td_pipeline_init(&run->pipeline, td);
    td_worker evaluator = { .td = td, .body = run_evaluator, .argument = run };
    if (td_worker_start(&evaluator)) {
        td_task_run(&td->parser_task, parse_all, run);
        run->stopped_short = run->input.may_continue && ran_out_of_text(&run->pipeline.parser);
        td_parser_close(&run->pipeline.parser);
        td_pipeline_close(&run->pipeline);
        td->parser_task.place = TD_NOWHERE;

        /* The parser runs ahead, so its fault counts only if the evaluator got that far. */
        td_worker_wait(&evaluator);
        if (run->has_finished)
            td_log_move(&td->task.log, &td->parser_task.log);
        td_log_clear(&td->parser_task.log);
    }
    td_pipeline_free(&run->pipeline);
    if (td->journal.tracks_references)
        td_task_run(&td->task, td_add_includes, NULL);
    if (run->stopped_short)
        td_log_clear(&td->task.log);
    return td_deliver(td);
}

bool td_evaluate_file(td_context *td, const char *path)
{
    return evaluate(&(evaluation){ .td = td, .input.name = path });
}

bool td_evaluate_text(td_context *td, const char *name, const char *text, size_t length)
{
    td_query input = { .name = name, .text = length ? text : "", .length = length };
    return evaluate(&(evaluation){ .td = td, .input = input });
}

td_answer td_evaluate_query(td_context *td, const td_query *query)
{
    evaluation run = { .td = td, .input = *query, .is_query = true };
    if (!evaluate(&run) || run.stopped_short)
        return (td_answer){ .outcome = run.stopped_short ? TD_UNFINISHED : TD_FAILED };
    const td_value *value = run.question.answer;
    return (td_answer){ TD_SUCCEEDED, value, value ? td_latest_term(td) : NULL };
}

bool td_evaluate_each(td_context *td, const td_query *query, td_record_span records,
                      const td_value **values)
{
    const td_value *none;
    evaluation run = { .td = td, .input = *query, .is_query = true };
    run.question = (td_question){ .records = records, .answers = records.count ? values : &none };
    const struct td_observer *observer = td->observer;
    td->observer = NULL; /* it counts on each expression being elaborated once */
    bool ok = evaluate(&run);
    td->observer = observer;
    if (ok && !run.question.answer) {
        td_error(td, TD_NOWHERE, "there is no expression to evaluate");
        return td_deliver(td);
    }
    return ok;
}
