#include "backends/target/sets.h"

#include "backends/target/set_evaluator.h"

/* An element's number is its def's serial. */
static bool expand_set(set_evaluator *sets, const td_record *record, index_list *elements)
{
    if (td_record_is_a(record, "Set"))
        return set_evaluate(sets, record, td_record_get(record, "Elements"), elements);
    ARRAY_PUSH(sets->model->memory, elements, td_record_serial(record));
    return true;
}

bool print_sets(const backend_job *job)
{
    if (!td_find_class(job->td, "Set"))
        return report_error(job->report, "--print-sets needs a class named 'Set'");

    td_record_span defs = td_defs_by_serial(job->td);
    set_evaluator sets = { .model = target_new(job->td, job->report, job->memory),
                           .expand = expand_set };
    record_list records =
        records_in_natural_order(job->memory, td_defs_derived_from(job->td, "Set"));
    bool ok = true;
    for (size_t i = 0; i < records.count; i++) {
        element_set elements;
        ok = set_expand(&sets, records.items[i], &elements);
        if (!ok)
            break;
        buffer_printf(job->out, "%s = [", td_record_name(records.items[i]));
        for (size_t j = 0; j < elements.count; j++)
            buffer_printf(job->out, " %s", td_record_name(defs.items[elements.items[j]]));
        buffer_text(job->out, " ]\n");
    }
    set_evaluator_free(&sets);
    return ok;
}
