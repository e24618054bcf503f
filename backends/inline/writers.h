/* The parts of prefix_inline.h. Their expressions are texts in the unit's memory. */
#ifndef BACKENDS_INLINE_WRITERS_H
#define BACKENDS_INLINE_WRITERS_H

#include "backends/c/writer.h"
#include "backends/inline/forms.h"

typedef struct inline_writer {
    c_writer *w;
    pool *memory;
    const machine *cpu;
    form_maker maker;
    form **forms; /* by opcode; NULL for those that the CPU or --only rules out */
} inline_writer;

/* ---- map_code.c ---- */

/* Writes the functions of a map and names them, unless it has done so before. */
void write_map(inline_writer *out, operand_map *map);

/* The C type of its operands. */
NEVER_NULL const char *map_type(const inline_writer *out, const operand_map *map);

/* ---- form_code.c ---- */

/* Code takes bytes eight at a time, as words in the machine's byte order. */
typedef struct word_bit {
    size_t word, shift;
} word_bit;

/* Where a place is among the words of this many bytes. */
word_bit word_bit_of(const inline_writer *out, size_t size, size_t place);

/* The value of one of the words of some bytes. */
uint64_t word_of_bytes(const inline_writer *out, const uint8_t *bytes, size_t size, size_t word);

static inline size_t word_size(size_t size, size_t word)
{
    return size - word * 8 < 8 ? size - word * 8 : 8;
}

/* The expression that reads an operand's code from `bytes`. */
NEVER_NULL const char *code_in_bytes(const inline_writer *out, const form *instr,
                                     const form_operand *operand);

/* Its emitters and getters. */
void write_form(inline_writer *out, const form *instr);

/* ---- identify_code.c ---- */

/* False after reporting an error. */
bool write_identify(inline_writer *out);

#endif
