/* Bits values, held as packed words and as runs of other values' bits.
 *
 * After the node come two planes of words, the bits that are 1 and the bits that are 0 or 1, and
 * then the runs, in rising order and as long as they can be. A bit in neither is unset. So
 *
 *     { 1, 0, imm{5-3}, ? }
 *
 * has ones 100000, known 110000, and one run: three bits at 1, from bit 3 of the variable imm. */
#ifndef TD_BITS_H
#define TD_BITS_H

#include "model/value.h"

/* `width` bits at `at`, which are those of `source` from `from` up. */
typedef struct td_run {
    const td_value *source;
    uint32_t at, from, width;
    uint32_t is_whole; /* the one bit is `source` itself. Wide, so that a run has no padding. */
} td_run;

static inline size_t td_words_for(size_t width)
{
    return (width + 63) / 64;
}

static inline const uint64_t *td_bits_ones(const td_value *bits)
{
    return (const uint64_t *)bits->operands;
}

static inline const uint64_t *td_bits_known(const td_value *bits)
{
    return td_bits_ones(bits) + td_words_for(bits->count);
}

static inline const td_run *td_bits_runs(const td_value *bits)
{
    return (const td_run *)(td_bits_known(bits) + td_words_for(bits->count));
}

static inline size_t td_bits_run_count(const td_value *bits)
{
    return bits->is_number ? 0 : bits->run_count;
}

static inline const td_run *td_bits_runs_end(const td_value *bits)
{
    return td_bits_runs(bits) + td_bits_run_count(bits);
}

/* The first run that ends above bit `index`, or the end of the runs. */
const td_run *td_run_reaching(const td_value *bits, uint32_t index);

td_bit td_bits_at(const td_value *bits, uint32_t index);

/* The lowest 64 bits are those of `word`, and any others 0. */
const td_value *td_bits_from_word(const td_type *type, uint64_t word);

/* Bit `index` of any value that has bits, as a value of its own. */
const td_value *td_value_bit_at(td_model *m, const td_value *value, uint32_t index);

/* Assembles a bits value in scratch memory. Bits start unset, and are filled in rising order. */
typedef struct td_bits_builder {
    td_model *model;
    const td_type *type;
    td_arena_mark mark;
    uint64_t *ones, *known;
    td_run *runs;
    size_t run_count;
} td_bits_builder;

void td_bits_begin(td_bits_builder *builder, const td_type *type);

/* Starts from the 0s and 1s of `bits`, without its runs. */
void td_bits_begin_from(td_bits_builder *builder, const td_value *bits);

/* Fills `width` bits at `at` with those of `source` from `from` up. */
void td_bits_put(td_bits_builder *builder, uint32_t at, const td_value *source, uint32_t from,
                 uint32_t width);

/* Fills one bit with a value of type bit, kept as it is. */
void td_bits_put_whole(td_bits_builder *builder, uint32_t at, const td_value *bit);

/* Fills a run's bits from `source`, which its own source has become. With `keep_unset`, bits that
 * `source` leaves unset keep referring to the old source. */
void td_bits_put_resolved(td_bits_builder *builder, const td_run *run, const td_value *source,
                          bool keep_unset);

const td_value *td_bits_finish(td_bits_builder *builder);

#endif
