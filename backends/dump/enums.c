/* --print-enums: the names of a class's defs, on one line. */
#include "backends/dump/dump.h"

bool print_enums(const backend_job *job)
{
    const char *class_name = job->options.class_name;
    if (!td_find_class(job->td, class_name))
        return report_error(job->report, "there is no class '%s'%s", class_name,
                            did_you_mean_class(job->memory, job->td, class_name));

    record_list defs =
        records_in_natural_order(job->memory, td_defs_derived_from(job->td, class_name));
    for (size_t i = 0; i < defs.count; i++)
        buffer_printf(job->out, "%s, ", td_record_name(defs.items[i]));
    buffer_char(job->out, '\n');
    return true;
}
