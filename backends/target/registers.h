/* Registers, those that RegisterTuples make among them, and register classes. */
#ifndef BACKENDS_TARGET_REGISTERS_H
#define BACKENDS_TARGET_REGISTERS_H

#include "backends/target/target.h"

typedef struct target_register target_register;

typedef struct target_register_list {
    const target_register *const *items;
    size_t count;
} target_register_list;

struct target_register {
    const td_record *record;   /* its def, or the RegisterTuples that made it */
    const td_record *original; /* its def, or that of a tuple's first register */
    size_t number;             /* from 1, since 0 stands for no register */
    const char *name;          /* "X1", or for a tuple "X1_X2" */
    const char *asm_name;      /* may be empty */
    uint64_t encoding;
    /* The number of the first register that is printed as this one is. It is 0 for a placeholder,
     * which is artificial or has a space in its name, and yields its encoding to any other. */
    size_t spelling;
};

/* A RegisterClass, or a RegClassByHwMode, which has no members of its own. */
typedef struct target_class target_class;
struct target_class {
    const td_record *record;
    size_t number; /* from 1, in the order of record names */
    target_register_list members;
    /* For a RegClassByHwMode, the class in each mode, or NULL where it has none. Else NULL. */
    const target_class *const *by_mode;
    bool is_unnumbered; /* it has registers of several spellings, and their encodings are all 0 */
};

typedef struct target_registers {
    const target_register *items; /* in LLVM's order: items[i].number is i + 1 */
    size_t count;
    const target_class *classes; /* classes[i].number is i + 1 */
    size_t class_count;
    td_record_span alt_names; /* the RegAltNameIndex defs but NoRegAltName, by name */
} target_registers;

const target_registers *target_registers_of(target_model *model);

/* NULL for any other record, and for NULL. Both need target_registers_of() to have succeeded. */
const target_register *target_find_register(const target_model *model, const td_record *record);
const target_class *target_find_class(const target_model *model, const td_record *record);

/* Whether all the registers are members of a class that does not vary by mode. */
bool target_class_holds(target_model *model, const target_class *reg_class,
                        target_register_list registers);

/* The register's name under a RegAltNameIndex, or under that index's fallback; else asm_name. */
const char *target_register_alt_name(const target_register *reg, const td_record *index);

#endif
