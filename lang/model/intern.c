#include "model/intern.h"

#include "model/node.h"
#include "model/string.h"

static const td_value *constant(td_context *td, td_kind kind, const td_type *type, int64_t integer)
{
    td_value *value = td_node_new(td, kind, type, (td_summary){ .weight = 1 }, 0);
    value->integer = integer;
    return value;
}

void td_values_init(td_context *td)
{
    td_values *values = &td->values;
    td_table_init(&values->table, &td->task, 1 << 18);
    values->unset = constant(td, TD_UNSET, NULL, 0);
    values->bits[0] = constant(td, TD_BIT, td->types.bit, 0);
    values->bits[1] = constant(td, TD_BIT, td->types.bit, 1);
    values->empty_string = td_string(td, "", 0, TD_PLAIN);
}
