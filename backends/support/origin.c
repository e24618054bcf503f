#include "backends/support/origin.h"

td_location outermost_location(const td_record *record)
{
    size_t last = 0;
    while (td_record_location(record, last + 1).file)
        last++;
    return td_record_location(record, last);
}

const char *record_origin(pool *memory, const td_record *record)
{
    td_location def = td_record_location(record, 0), outer = outermost_location(record);
    if (!def.file)
        return "";
    if (strcmp(outer.file, def.file) != 0)
        return pool_printf(memory, "%s:%u, from %s:%u", def.file, def.line, outer.file, outer.line);
    if (outer.line != def.line)
        return pool_printf(memory, "%s:%u, from line %u", def.file, def.line, outer.line);
    return pool_printf(memory, "%s:%u", def.file, def.line);
}

void json_record_locations(json_writer *json, const td_record *record)
{
    json_begin_array(json);
    for (size_t i = 0; td_record_location(record, i).file; i++)
        json_location(json, td_record_location(record, i));
    json_end_array(json);
}
