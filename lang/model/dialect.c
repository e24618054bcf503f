#include "model/dialect.h"

#include "base/compiler.h"
#include "tdgen-tools.h"

static const td_dialect dialects[] = {
    { TD_STANDARD_22, "22", .indexes_bit_operators = true },
    { TD_STANDARD_23, "23", .casts_parent_arguments = true, .switch_needs_case = true,
      .let_needs_braces = true },
    { TD_STANDARD_LATEST, "latest", .casts_parent_arguments = true, .has_lazy_cond = true },
};

const td_dialect *td_dialect_of(uint64_t standard)
{
    for (size_t i = 0; i < TD_COUNT(dialects); i++)
        if (dialects[i].standard == standard)
            return &dialects[i];
    return NULL;
}

td_standard_info td_standard_at(size_t index)
{
    if (index >= TD_COUNT(dialects))
        return (td_standard_info){ 0 };
    return (td_standard_info){ dialects[index].standard, dialects[index].name };
}
