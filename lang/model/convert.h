/* Turning a value into one of another type. */
#ifndef TD_CONVERT_H
#define TD_CONVERT_H

#include "model/value.h"

/* The value as a `type`, if that can be worked out now; otherwise NULL. */
const td_value *td_convert(const td_value *value, const td_type *type);

/* Reads an int, a bit or known bits. */
static inline bool td_as_int(const td_value *value, int64_t *result)
{
    if (!value->is_number)
        return false;
    *result = value->integer;
    return true;
}

#endif
