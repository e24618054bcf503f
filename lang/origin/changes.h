/* The changes that one field of a record went through, and which of them count in the end. */
#ifndef TD_CHANGES_H
#define TD_CHANGES_H

#include "origin/replay.h"

typedef struct td_found_change {
    td_change change; /* without its steps */
    const td_event *event;
    const td_route *route;
    const td_type *type; /* of the field, or of the bits that it sets */
    struct td_found_change *later;
    size_t age; /* how many come later */
} td_found_change;

/* The earliest; NULL if the record has no such field. */
td_found_change *td_find_changes(td_model *m, const td_record *record, td_name *field);

/* The same, quicker, without their sources and values. */
td_found_change *td_list_changes(td_model *m, const td_record *record, td_name *field);

const td_value *td_changed_value(td_model *m, const td_found_change *found);

/* `range` may be NULL. */
td_bit_spans td_written_bits(td_arena *arena, const td_bit_range *range);

/* The term of the value, if the change has one and is not overridden. */
const td_term *td_surviving_term(td_model *m, const td_found_change *found);

#endif
