/* Reads an `Inst`, whether bits or a dag, as fixed bits and runs of operands' bits. */
#ifndef BACKENDS_TARGET_INST_H
#define BACKENDS_TARGET_INST_H

#include "backends/target/model.h"

/* Consecutive bits from one source. It has no padding, so that runs can be a key. */
typedef struct inst_run {
    const char *name;                   /* of a field of the record, or of an operand */
    const target_call *encode, *decode; /* where a dag names them */
    size_t inst_bit, value_bit, width;
} inst_run;

typedef ARRAY(struct open_field) field_list;

/* Start from { .model }; it can be used again and again. */
typedef struct inst_reader {
    target_model *model;
    const td_record *record;
    size_t width;
    uint64_t bits[TARGET_MAX_WORDS], fixed[TARGET_MAX_WORDS];
    bool is_dag;
    bool sets_bits;        /* whether any is not `?` */
    ARRAY(inst_run) runs;  /* by inst_bit */
    const td_value *blank; /* the last `Inst` that set no bits, which thousands may share */

    /* For layout_of_inst(). */
    ARRAY(char) key;
    field_list open_fields;          /* of the layout being made */
    MEMO(index_list) operand_fields; /* by operands and record layout: the fields of their names */
} inst_reader;

static inline bool may_have_encoding(const target_instr *instr)
{
    return !instr->is_generic && !target_instr_is(instr, TARGET_FLAG_PSEUDO);
}

/* The value of a Size field; 0 if it gives none. */
static inline size_t stated_size(const td_value *value)
{
    int64_t size = int_or(value, 0);
    return size > 0 && size <= UINT32_MAX ? (size_t)size : 0;
}

/* `is_reversed` makes the last of the bits the least significant. False after an error. */
bool read_inst(inst_reader *reader, const td_record *record, const td_value *inst,
               bool is_reversed);

/* Of the bits just read, the first from `width` on that is 1 or an operand's; else 0. */
size_t first_bit_used_past(const inst_reader *reader, size_t width);

/* The fields that the first `width` bits just read give these operands. NULL after an error. */
const target_layout *layout_of_inst(inst_reader *reader, const target_instr *instr, size_t width);

/* Reports each of the layout's strays. True if there are none. */
bool report_strays(target_model *model, const target_encoding *encoding);

#endif
