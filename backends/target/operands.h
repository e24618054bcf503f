/* An instruction's operands, both as its lists name them and flattened as in LLVM's MCInst. */
#ifndef BACKENDS_TARGET_OPERANDS_H
#define BACKENDS_TARGET_OPERANDS_H

#include "backends/target/hooks.h"
#include "backends/target/registers.h"

enum { TARGET_MAX_OPERANDS = 1000 };

typedef enum target_operand_kind {
    TARGET_OPERAND_ANY,       /* the description does not say, or allows both */
    TARGET_OPERAND_REGISTER,  /* OPERAND_REGISTER, or a bare register class */
    TARGET_OPERAND_IMMEDIATE, /* any other Operand */
    TARGET_OPERAND_PC_RELATIVE
} target_operand_kind;

/* What an Operand, RegisterOperand or register class says of the operands of its type. */
typedef struct target_operand_type {
    const td_record *record;
    size_t number; /* small enough to index an array */
    target_operand_kind kind;
    const target_class *reg_class; /* NULL if it has none */
    /* NULL where the operand is plain: no method is named, or the method is printOperand. */
    const target_call *print, *encode, *decode;
    bool decoder_is_complete; /* whether a refusal by `decode` rules out other instructions too */
} target_operand_type;

/* What DefaultOps gives a flat operand. */
typedef struct target_default {
    enum { TARGET_DEFAULT_NONE, TARGET_DEFAULT_REGISTER, TARGET_DEFAULT_IMMEDIATE } kind;
    const target_register *reg; /* NULL for zero_reg */
    int64_t number;             /* 0 unless it is an immediate */
} target_default;

/* One flat operand. */
typedef struct target_operand {
    /* "rd". A sub-operand without a name in the instruction is "addr.base" after its name in
     * MIOperandInfo, else "addr.0"; but an only sub-operand is "addr". */
    const char *name;
    const target_operand_type *type; /* a sub-operand's own, from MIOperandInfo */
    size_t group;                    /* the position of its group */
    int tie;                         /* the position of the operand that it must equal, or -1 */
    bool is_written;                 /* in OutOperandList, or an OptionalDefOperand */
    target_default default_value;
} target_operand;

/* One entry of OutOperandList or InOperandList, and the flat operands that it stands for. */
typedef struct target_operand_group {
    const char *name;
    const target_operand_type *type;
    size_t first, count;
    bool names_parts; /* written as (type $a, $b) */
} target_operand_group;

/* Instructions with the same operand lists and constraints share one. Ties point both ways. */
typedef struct target_operands {
    size_t number; /* small enough to index an array */
    const target_operand *items;
    size_t count;
    const target_operand_group *groups;
    size_t group_count;
    bool is_variadic;
} target_operands;

/* What a name in an assembly string or an encoding refers to. */
typedef struct target_operand_ref {
    size_t first, count;
    const target_operand_type *type; /* whose hooks serve it */
} target_operand_ref;

/* Finds a group by its name, or a sub-operand by its own or as "group.part". */
bool target_find_operand(const target_operands *operands, const char *name, size_t length,
                         target_operand_ref *found);

/* The type of any operand record, such as one in an alias. Needs target_registers_of(). */
const target_operand_type *target_operand_type_of(target_model *model, const td_record *record);

#endif
