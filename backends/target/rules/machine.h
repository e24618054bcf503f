/* What is true of a machine as a whole: RuleMachine and the other defs of Rules/Machine.td, and the
 * hardware mode of each CPU. A description without rules has the defaults. */
#ifndef BACKENDS_TARGET_RULES_MACHINE_H
#define BACKENDS_TARGET_RULES_MACHINE_H

#include "backends/support/key_index.h"
#include "backends/target/encodings.h"

/* The namespaces that the decoder tries on some CPUs. */
typedef struct namespace_order {
    const td_record *record;
    const target_condition *condition;
    string_list names;
} namespace_order;

typedef struct default_feature {
    const target_feature *feature;
    const target_condition *condition;
} default_feature;

/* What rules say of one register. */
typedef struct register_note {
    const target_condition *condition;      /* of the CPUs that have it; NULL for all */
    const target_condition *name_condition; /* likewise, of those on which its name is read */
    const target_register *listed;          /* for a form, the register that classes list */
    const target_register *next_form;       /* for a listed register, its first form */
    string_list other_names;
} register_note;

typedef struct target_machine {
    const td_record *record; /* NULL if there is no RuleMachine */
    bool is_big_endian, hides_aliases, compresses, has_optional_commas;
    size_t word_size;
    /* Each field's value_bit is its place in a little-endian word of memory_size bytes. */
    ARRAY(target_slice) memory_order;
    size_t memory_size;
    const char *register_prefix;
    size_t alt_names; /* one more than its position in target_registers, or 0 */
    string_list comments;

    ARRAY(namespace_order) namespace_orders;
    ARRAY(default_feature) default_features;
    /* By hardware mode. NULL for the default, and where features cannot tell. */
    const target_condition **mode_conditions;
    register_note *register_notes; /* by register number */
    key_index methods_by_fields;
    bool *is_not_parsed;           /* by opcode */
    ARRAY(record_list) unset_bits; /* the RuleUnsetBits defs, by opcode; empty if there are none */
} target_machine;

/* Whether the description includes tdgen/Rules.td. */
bool target_has_rules(const target_model *model);

const target_machine *target_machine_of(target_model *model);

/* The functions below need that to have succeeded. */

/* Whether RuleByFields names the method, which may be NULL. */
bool target_is_by_fields(target_model *model, const target_call *call);

/* The RuleMnemonic defs, and the MnemonicAlias defs that are not ignored. */
record_list target_mnemonic_aliases(target_model *model);

/* Stores the words with which an encoder starts: the fixed bits, and those of RuleUnsetBits. */
void target_starting_bits(target_model *model, const target_encoding *encoding, uint64_t *words);

#endif
