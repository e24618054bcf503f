/* Formats: the instructions of a class, or those in which a bit field is set, and the names that
 * they give to their operands. */
#ifndef BACKENDS_TARGET_FORMATS_H
#define BACKENDS_TARGET_FORMATS_H

#include "backends/support/array.h"
#include "backends/support/key_index.h"
#include "backends/target/instrs.h"

typedef struct target_format_name {
    const char *name;
    const td_record *record; /* the first instruction that uses it */
} target_format_name;

typedef struct target_format {
    const char *name;
    ARRAY(const target_instr *) instrs;      /* by opcode; never empty */
    ARRAY(target_format_name) operand_names; /* of operands and of their parts, each once */
    key_index known_names;                   /* numbered as operand_names */
} target_format;

/* Needs target_instrs_of() to have succeeded. NULL after reporting that it selects nothing. */
const target_format *target_read_format(target_model *model, const char *name);

/* One of a format's operand_names, and the position that it stands for. */
typedef struct target_format_place {
    size_t name, position;
} target_format_place;

typedef ARRAY(target_format_place) target_format_places;

/* Those of the format's names that target_find_operand() finds among these operands. */
target_format_places target_place_operands(pool *memory, const target_format *format,
                                           const target_operands *operands);

#endif
