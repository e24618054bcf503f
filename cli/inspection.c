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
    if (path)
        return open_input(call, path, TRACK_ORIGINS).td;
    return attempt_context(&(attempt){ 0 }, &call->evaluation, TRACK_ORIGINS, call->report);
}

buffer *inspection_output(invocation *call, const td_context *td)
{
    buffer *out = invocation_output(call);
    return out && invocation_spare_sources(call, td) ? out : NULL;
}
