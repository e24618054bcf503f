/* Encodings: which bits of an instruction are fixed, and which come from its operands.
 *
 * Bits are numbered as they are emitted, from the least significant, so that `Inst` is reversed
 * here under isLittleEndianEncoding. A `dag Inst` has the same form as a `bits` one. */
#ifndef BACKENDS_TARGET_ENCODINGS_H
#define BACKENDS_TARGET_ENCODINGS_H

#include "backends/support/array.h"
#include "backends/target/instrs.h"

enum { TARGET_MAX_SIZE = 256, TARGET_MAX_WORDS = TARGET_MAX_SIZE / 8 };

/* Bits value_bit and up of a field's value are bits inst_bit and up of the instruction. A slice
 * never crosses a multiple of 64 on either side, and value_bit is less than 64. */
typedef struct target_slice {
    unsigned inst_bit, value_bit, width;
} target_slice;

/* The bits that one operand, or one group of operands through a hook, is stored in. It has no
 * slices if the record makes it all constant, or makes it a `bits<0>` for its hook to decode. */
typedef struct target_field {
    const char *name;
    target_operand_ref operand;
    const target_call *encode, *decode; /* NULL where it is plain */
    bool decoder_is_complete;
    uint64_t mask;              /* the bits of the value that the slices hold */
    uint64_t constant_mask;     /* other bits, which the record itself sets */
    uint64_t constant;          /* those of them that are 1 */
    const target_slice *slices; /* by inst_bit; a value's bit may be in several */
    size_t slice_count;
} target_field;

/* An encoding's fields, in the order of their operands. Like instructions share one. */
typedef struct target_layout {
    size_t number; /* small enough to index an array */
    const target_field *fields;
    size_t count;
    string_list strays; /* fields of the record that `Inst` uses, but that are no operands */
} target_layout;

typedef struct target_encoding {
    const td_record *record; /* the instruction, or its InstructionEncoding */
    const target_instr *instr;
    size_t width;         /* of Inst, in bits */
    size_t size;          /* in bytes: its Size, else what Inst needs */
    bool states_size;     /* by its Size, or as a dag */
    size_t bit_past_size; /* the first past `size` that is 1 or an operand's; else 0 */
    /* Each has target_encoding_words() words, least significant first, and is 0 past `size`. */
    const uint64_t *bits;      /* the fixed bits that are 1 */
    const uint64_t *fixed;     /* the bits that are 0 or 1 */
    const uint64_t *soft_fail; /* fixed bits that a decoder tolerates a difference in */
    const target_layout *layout;
    const target_call *post_encode;
    const target_call *decode; /* for the whole instruction, in place of its fields' hooks */
    bool decoder_is_complete;
    const char *decoder_namespace;
    const target_condition *condition;
} target_encoding;

typedef struct target_encodings {
    /* Through target_encoding_of(). */
    const target_encoding *const *by_opcode;
    size_t mode_count; /* 1 unless some instruction has EncodingInfos */
    /* The AdditionalEncoding defs, which are only decoded. */
    const target_encoding *const *additional;
    size_t additional_count;
    size_t max_size;
} target_encodings;

const target_encodings *target_encodings_of(target_model *model);

/* A decoder ignores strays, but to an encoder they are errors, which this reports. The exception is
 * a description written for decoding, which shows itself by leaving strays to an instruction's own
 * DecoderMethod. Needs target_encodings_of() to have succeeded. */
bool target_check_strays(target_model *model);

/* False where only an instruction's DecoderMethod knows how its operands are stored. */
static inline bool target_can_encode(const target_encoding *encoding)
{
    return !encoding->decode || !encoding->layout->strays.count;
}

/* With neither a size nor bits of an operand, `Inst` is just a number that names an instruction. */
static inline bool target_is_bare_number(const target_encoding *encoding)
{
    return !encoding->states_size && !encoding->layout->count;
}

/* NULL if the instruction is a pseudo, sets no bits, or has no encoding in this hardware mode. */
static inline const target_encoding *target_encoding_of(const target_encodings *encodings,
                                                        const target_instr *instr, size_t mode)
{
    size_t modes = encodings->mode_count;
    return encodings->by_opcode[instr->opcode * modes + (modes > 1 ? mode : 0)];
}

static inline size_t target_encoding_words(const target_encoding *encoding)
{
    return (encoding->size + 7) / 8;
}

#endif
