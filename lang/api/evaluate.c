/* Running an evaluation. Start reading here.
 *
 * The parser reads a statement and hands it to receive(), which has it elaborated at once and then
 * throws its tree away. That is the whole of the plain path. Where a second thread pays, receive()
 * starts a pipeline, and the parser hands the rest to that instead. */
#include "api/context.h"
#include "api/pipeline.h"
#include "eval/query.h"
#include "origin/references.h"
#include "origin/term.h"

/* Parsing less than this takes little longer than starting a thread and waking it. */
enum { MUCH_SOURCE = 128 << 10 };

typedef struct evaluation {
    td_context *td;
    td_query input; /* its text is NULL to read the named file */
    td_question question;
    bool is_query;

    td_parser parser;
    td_receiver receiver;
    td_arena trees;
    uint32_t start;   /* the offset of the main source */
    bool has_stopped; /* the elaborator took no more */

    bool has_considered_thread, has_pipeline;
    td_pipeline pipeline;
    td_thread_gap gap;
    td_elaborator elaborator;
} evaluation;

static void consider_thread(evaluation *run, const td_parsed *parsed)
{
    bool needs_stack = !td_stack_has_room(td_stack_needed(&run->td->budget));
    bool is_large = parsed->statement && parsed->statement->loc.end - run->start >= MUCH_SOURCE;
    if (!needs_stack && !is_large)
        return;
    run->has_considered_thread = true;
    if (needs_stack || td_has_second_processor())
        run->has_pipeline =
            td_pipeline_start(&run->pipeline, &run->elaborator, run->trees.supplier);
}

static bool receive(td_receiver *receiver, td_parsed *parsed)
{
    evaluation *run = TD_CONTAINER(receiver, evaluation, receiver);
    if (!run->has_considered_thread)
        consider_thread(run, parsed);
    if (run->has_pipeline) {
        run->parser.receiver = &run->pipeline.receiver;
        return run->pipeline.receiver.receive(&run->pipeline.receiver, parsed);
    }
    run->has_stopped = !td_elaborate_parsed(&run->elaborator, parsed);
    td_arena_clear(&run->trees);
    return !run->has_stopped;
}

static void parse(void *argument)
{
    evaluation *run = argument;
    td_syntax *syntax = &run->td->syntax;
    const td_query *input = &run->input;
    td_source *source = input->text ? td_source_from_text(syntax, input->name, input->text,
                                                          input->length, TD_NOWHERE)
                                    : td_source_from_file(syntax, input->name);
    run->start = source->base;
    td_parse(&run->parser, source);
}

static void add_includes(void *m)
{
    td_add_includes(m);
}

static td_outcome evaluate(evaluation *run)
{
    td_context *td = run->td;
    td_model *m = td_model_in(td);
    td_task *parsing = &td->syntax.task;
    run->trees.supplier = &parsing->supplier;
    run->receiver = (td_receiver){ &run->trees, receive };
    run->parser = (td_parser){ &td->syntax, &run->receiver, .is_query = run->is_query };
    td_elaborator_init(&run->elaborator, m);
    run->elaborator.question = &run->question;

    td->budget.is_cancelled = false;
    td_task_begin(&m->task);
    td_task_run(parsing, parse, run);
    td_parser_close(&run->parser);
    if (run->has_pipeline)
        run->has_stopped = !td_pipeline_finish(&run->pipeline);
    td_evaluator_end(&td->evaluator);
    td_arena_free(&run->trees);
    parsing->place = TD_NOWHERE;
    if (td->origins.tracks_references && td->evaluator.observer)
        td_task_run(&m->task, add_includes, m);

    /* The parser may have run ahead, so its fatal error counts only if the elaborator got there. */
    if (!run->has_stopped)
        td_log_move(&m->task.log, &parsing->log);
    td_log_clear(&parsing->log);
    if (run->input.may_continue && run->parser.ran_out) {
        td_log_clear(&m->task.log);
        return TD_UNFINISHED;
    }
    return td_deliver(td, &m->task.log) ? TD_SUCCEEDED : TD_FAILED;
}

bool td_evaluate_file(td_context *td, const char *path)
{
    return evaluate(&(evaluation){ .td = td, .input.name = path }) == TD_SUCCEEDED;
}

bool td_evaluate_text(td_context *td, const char *name, const char *text, size_t length)
{
    td_query input = { .name = name, .text = length ? text : "", .length = length };
    return evaluate(&(evaluation){ .td = td, .input = input }) == TD_SUCCEEDED;
}

td_answer td_evaluate_query(td_context *td, const td_query *query)
{
    evaluation run = { .td = td, .input = *query, .is_query = true };
    td_answer answer = { .outcome = evaluate(&run) };
    if (answer.outcome == TD_SUCCEEDED)
        answer.value = run.question.answer;
    if (answer.value && td->evaluator.observer)
        answer.term = td_latest_term(td_model_in(td));
    return answer;
}

bool td_evaluate_each(td_context *td, const td_query *query, td_record_span records,
                      const td_value **values)
{
    const td_value *none;
    evaluation run = { .td = td, .input = *query, .is_query = true };
    run.question = (td_question){ .records = records, .answers = records.count ? values : &none };
    const td_observer *observer = td->evaluator.observer;
    td->evaluator.observer = NULL; /* it counts on each expression being elaborated once */
    bool ok = evaluate(&run) == TD_SUCCEEDED;
    td->evaluator.observer = observer;
    if (ok && !run.question.answer) {
        td_error(td_model_in(td), TD_NOWHERE, "there is no expression to evaluate");
        return td_deliver(td, &td_model_in(td)->task.log);
    }
    return ok;
}

void td_cancel(td_context *td)
{
    td->budget.is_cancelled = true;
}
