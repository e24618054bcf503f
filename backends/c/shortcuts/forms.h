/* Short cuts for the decoder that concern all of a pattern's fields together. Those are given in
 * the order in which they are decoded. */
#ifndef BACKENDS_C_SHORTCUTS_FORMS_H
#define BACKENDS_C_SHORTCUTS_FORMS_H

#include "backends/c/shortcuts/meanings.h"

typedef struct c_ruled_fields {
    const c_ruled_field *items;
    size_t count;
} c_ruled_fields;

/* Finds the bits that have just one value in all the codes of a field's rule: where they differ,
 * the pattern need not be tried. Sets them in the words of `mask`, and their values in `bits`. */
void c_add_needed_bits(c_ruled_fields fields, uint64_t *mask, uint64_t *bits);

/* Sets `is_all_fields`, `tied` and `tied_to`, where the operands need not be cleared first. */
void c_note_all_fields(c_ruled_fields fields, const target_encoding *encoding,
                       prefix_decoder_form *form);

#endif
