#include "cli/inspection.h"

bool read_depth(const arguments *args, size_t *depth)
{
    uint64_t levels = *depth;
    bool ok = option_number(args, "depth", 0, UINT32_MAX, &levels);
    *depth = (size_t)levels;
    return ok;
}

td_context *open_for_inspection(invocation *call, const char *path)
{
    td_context *td = evaluation_new_context(&call->evaluation, call->report);
    if (!td)
        return NULL;
    td_track_origins(td);
    if (!path || evaluation_add_file(td, path, call->report))
        return td;
    call->report->td = NULL;
    evaluation_abandon(td);
    return NULL;
}

buffer *inspection_output(invocation *call, const td_context *td)
{
    buffer *out = invocation_output(call);
    return out && invocation_spare_sources(call, td) ? out : NULL;
}
