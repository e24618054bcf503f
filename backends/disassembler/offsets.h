/* A set of offsets into the input. It takes a bit for each byte of the pages that have any. All
 * zeros is an empty set. */
#ifndef BACKENDS_DISASSEMBLER_OFFSETS_H
#define BACKENDS_DISASSEMBLER_OFFSETS_H

#include "backends/support/array.h"

typedef struct offset_page {
    uint64_t *words; /* NULL while it has no offset */
    uint64_t before; /* the offsets in earlier pages */
} offset_page;

typedef struct offset_set {
    ARRAY(offset_page) pages;
} offset_set;

void offsets_add(pool *memory, offset_set *set, uint64_t offset);
bool offsets_have(const offset_set *set, uint64_t offset);

/* Call it after the last offsets_add(), and before offsets_below(). */
void offsets_finish(pool *memory, offset_set *set);

/* How many are less than this one. */
uint64_t offsets_below(const offset_set *set, uint64_t offset);

#endif
