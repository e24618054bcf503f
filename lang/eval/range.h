/* Ranges of constants, as in `x{7-4, 0}` and `foreach i = 0...3`. */
#ifndef TD_RANGE_H
#define TD_RANGE_H

#include "eval/elaborator.h"

/* `width` neighbouring bits, at `whole` in the whole value and at `part` in the slice. */
typedef struct td_segment {
    uint32_t whole, part, width;
} td_segment;

typedef struct td_bit_range {
    const td_segment *segments; /* by rising `part` */
    size_t count;
    uint32_t width;
    uint64_t highest;
    td_loc loc;
} td_bit_range;

/* In scratch memory. */
const td_bit_range *td_elaborate_bit_range(td_elaborator *e, const td_expr *pieces);

const td_value *td_slice_bits(td_model *m, const td_value *whole, const td_bit_range *range);

/* `whole`, a bits value, with `part` in the range. */
const td_value *td_splice_bits(td_model *m, const td_value *whole, const td_bit_range *range,
                               const td_value *part);

/* The list that a foreach runs over: a list value, a range, or ranges in braces. */
const td_value *td_elaborate_loop_list(td_elaborator *e, const td_expr *expr);

#endif
