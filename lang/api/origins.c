/* Asking where things came from. */
#include "api/context.h"
#include "base/stack.h"
#include "origin/history.h"
#include "origin/lets.h"
#include "origin/references.h"
#include "origin/trace.h"

#include <stdlib.h>

/* ---- Questions that replay the evaluation ---- */

typedef struct request {
    td_model *model;
    void (*body)(void *request);
    bool is_done;

    const td_record *record;
    const char *field;
    const td_term *term;
    size_t depth;
    const bool *wanted_sources;

    const td_trace *trace;
    const td_step *steps;
    td_let_verdicts verdicts;
} request;

static void run_request(void *argument)
{
    request *wanted = argument;
    td_evaluator *evaluator = td_evaluator_of(wanted->model);
    td_task_begin(&wanted->model->task);
    wanted->is_done = td_task_run(&wanted->model->task, wanted->body, wanted);
    td_evaluator_end(evaluator);
}

/* Helper records that a replay makes are forgotten again. */
static request serve(td_context *td, request wanted)
{
    wanted.model = td_model_in(td);
    td->budget.is_cancelled = false;
    td_checkpoint before = td_save_checkpoint(td);

    /* These may have seen defs that a replay must not. */
    memset(td->evaluator.rounds, 0, sizeof td->evaluator.rounds);
    td_run_deep(td_stack_needed(&td->budget), run_request, &wanted);
    td_roll_back(td, &before);
    td_deliver(td, &wanted.model->task.log);
    return wanted;
}

static void trace_record(void *argument)
{
    request *wanted = argument;
    wanted->trace =
        td_make_record_trace(wanted->model, wanted->record, wanted->field, wanted->depth);
}

const td_trace *td_trace_record(td_context *td, const td_record *record, const char *field,
                                size_t depth)
{
    request wanted = { .body = trace_record, .record = record, .field = field, .depth = depth };
    return serve(td, wanted).trace;
}

static void trace_term(void *argument)
{
    request *wanted = argument;
    wanted->steps = td_make_term_trace(wanted->model, wanted->term, wanted->depth);
}

const td_step *td_trace_term(td_context *td, const td_term *term, size_t depth)
{
    return serve(td, (request){ .body = trace_term, .term = term, .depth = depth }).steps;
}

static void judge_lets(void *argument)
{
    request *wanted = argument;
    wanted->verdicts = td_judge_wanted_lets(wanted->model, wanted->wanted_sources);
}

bool td_judge_lets(td_context *td, td_file_test *is_wanted, void *user, td_let_verdicts *verdicts)
{
    const td_sources *sources = &td->syntax.sources;
    bool *wanted = calloc(sources->all.count + 1, sizeof *wanted);
    if (!wanted) {
        td_error(td_model_in(td), TD_NOWHERE, "out of memory");
        return td_deliver(td, &td_model_in(td)->task.log);
    }
    for (size_t i = 0; i < sources->all.count; i++)
        wanted[i] = is_wanted(sources->all.items[i]->path, user);
    request served = serve(td, (request){ .body = judge_lets, .wanted_sources = wanted });
    free(wanted);
    *verdicts = served.verdicts;
    return served.is_done;
}

/* ---- Questions that only read ---- */

static const td_sources *sources_of(const td_record *record)
{
    return &td_context_of(record->layout->model)->syntax.sources;
}

td_location td_record_field_location(const td_record *record, size_t index)
{
    const td_field *field = td_record_field(record, index);
    return td_locate(sources_of(record),
                     field ? td_history_last_change(record, field->name) : TD_NOWHERE);
}

td_multiclass_step td_record_multiclass(const td_record *record, size_t index)
{
    for (const td_event *event = record->history; event; event = event->earlier) {
        const td_use *use = event->kind == TD_EXPANDED ? event->pass.use : NULL;
        if (!use || index-- > 0)
            continue;
        return (td_multiclass_step){
            .multiclass = td_name_text(use->template->name),
            .name = use->name->kind == TD_STRING ? td_value_string(use->name) : NULL,
            .location = td_locate(sources_of(record), use->loc),
            .is_defm = use->defm.begin != 0,
        };
    }
    return (td_multiclass_step){ 0 };
}

size_t td_reference_count(const td_context *td)
{
    return td->origins.references.count;
}

td_reference td_reference_at(const td_context *td, size_t index)
{
    const td_sources *sources = &td->syntax.sources;
    const td_noted_reference *noted = &td->origins.references.items[index];
    return (td_reference){ .kind = noted->kind,
                           .role = noted->role,
                           .name = noted->name,
                           .place = td_excerpt_of(sources, noted->loc),
                           .definition = td_excerpt_of(sources, noted->definition),
                           .statement = td_excerpt_of(sources, noted->statement),
                           .owner = td_locate(sources, noted->owner),
                           .bits = noted->bits };
}

const char *td_reference_name(const td_context *td, size_t index)
{
    return td->origins.references.items[index].name;
}

const char *td_reference_file(const td_context *td, size_t index)
{
    const td_source *source =
        td_source_at(&td->syntax.sources, td->origins.references.items[index].loc);
    return source ? source->path : NULL;
}

td_excerpt td_skipped_text(const td_context *td, size_t index)
{
    const td_sources *sources = &td->syntax.sources;
    return td_excerpt_of(sources, index < sources->skipped.count ? sources->skipped.items[index]
                                                                 : TD_NOWHERE);
}

const char *td_included_file(const td_context *td, size_t index)
{
    const td_sources *sources = &td->syntax.sources;
    return index < sources->included.count ? sources->included.items[index] : NULL;
}

td_location td_include_location(const td_context *td, td_location location)
{
    const td_sources *sources = &td->syntax.sources;
    for (size_t i = sources->all.count; i-- > 0;)
        if (sources->all.items[i]->path == location.file)
            return td_locate(sources, sources->all.items[i]->include);
    return (td_location){ 0 };
}
