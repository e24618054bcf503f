/* An instruction as it lies in memory on one CPU. A place is 8 * byte + bit. */
#ifndef BACKENDS_INLINE_FORMS_H
#define BACKENDS_INLINE_FORMS_H

#include "backends/inline/maps.h"

typedef struct stored_bit {
    size_t place;
    size_t code_bit;
    size_t first_place; /* another than `place` if this only repeats the bit that is there */
} stored_bit;

typedef ARRAY(stored_bit) stored_bit_list;

typedef struct form_operand {
    const char *name;
    operand_map *map;
    stored_bit_list bits;
    bool is_copy; /* of the operand that it is tied to */
} form_operand;

typedef struct form {
    const target_encoding *encoding;
    const char *fault; /* why it is left out, to follow "it" or "its operand ..."; or NULL */
    const char *faulty_operand; /* the name of that operand, or NULL */
    size_t size;                /* with any literal */
    size_t zeros;               /* the bytes before a literal, which must be 0 */
    uint8_t *bytes;             /* as they are where every code is 0 */
    form_operand *operands;     /* flat */
    size_t operand_count;
} form;

typedef struct form_maker {
    map_maker maps;
    const size_t *places[TARGET_MAX_SIZE + 1]; /* by size, for each bit of an encoding */
} form_maker;

NEVER_NULL form *make_form(form_maker *maker, const target_encoding *encoding);

/* Moves the words of an encoding of this size to their places. `bytes` must start as zeros. */
void place_bits(form_maker *maker, const uint64_t *words, size_t size, uint8_t *bytes);

/* Whether an emitter has to be given the operand. */
static inline bool is_parameter(const form_operand *operand)
{
    return operand->bits.count && !operand->is_copy;
}

#endif
