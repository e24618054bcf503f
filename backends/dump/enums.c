/* --print-enums: the names of a class's defs, on one line. */
#include "backends/dump/dump.h"

static bool report_unknown_class(const backend_job *job, const char *name)
{
    td_suggestions near = { .wanted = name };
    td_record_span classes = td_classes(job->td);
    for (size_t i = 0; i < classes.count; i++)
        td_suggest(&near, td_record_name(classes.items[i]));
    return report_error(job->report, "there is no class '%s'%s", name,
                        did_you_mean(job->memory, &near));
}

bool print_enums(const backend_job *job)
{
    const char *class_name = job->options.class_name;
    if (!td_find_class(job->td, class_name))
        return report_unknown_class(job, class_name);

    record_list defs =
        records_in_natural_order(job->memory, td_defs_derived_from(job->td, class_name));
    for (size_t i = 0; i < defs.count; i++)
        buffer_printf(job->out, "%s, ", td_record_name(defs.items[i]));
    buffer_char(job->out, '\n');
    return true;
}
