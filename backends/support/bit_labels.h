/* A word as people read it: each bit labelled with its constant or with where it comes from, and
 * neighbours gathered into runs such as `0b0110` and `imm{11-5}`. */
#ifndef BACKENDS_SUPPORT_BIT_LABELS_H
#define BACKENDS_SUPPORT_BIT_LABELS_H

#include "backends/support/array.h"
#include "backends/support/buffer.h"

typedef struct bit_label {
    td_bit_kind kind;
    const char *source; /* of TD_BIT_OF and TD_BIT_WHOLE; otherwise NULL */
    size_t index;       /* of TD_BIT_OF; otherwise 0 */
} bit_label;

/* From the least significant bit up. */
typedef struct bit_labels {
    bit_label *items;
    size_t count;
} bit_labels;

/* Of a value of kind TD_VALUE_BITS. */
bit_labels bit_labels_of_value(pool *memory, const td_value *bits);

bool bit_labels_equal(bit_label left, bit_label right);

static inline bit_labels bit_labels_slice(bit_labels word, size_t low, size_t width)
{
    return (bit_labels){ word.items + low, width };
}

/* The most significant run of a word that is not empty: constants, unset bits, or consecutive bits
 * of one source. */
bit_labels bit_labels_top_run(bit_labels word);

/* '0', '1' or '?', for a label that has no source. */
char bit_label_digit(bit_label label);

/* "11-5", or "5" if the width is 1. */
void buffer_bit_range(buffer *out, size_t low, size_t width);

/* "0b0110", "imm{11-5}" or "?" for one run, and "{ 0b01, imm{4-0} }" for several. */
void buffer_bit_labels(buffer *out, bit_labels word);

#endif
