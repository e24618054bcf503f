/* What the headers made from one input share: the prefix, the target model, and one scope of names.
 * A name does not depend on which of the headers are asked for. */
#ifndef BACKENDS_C_UNIT_H
#define BACKENDS_C_UNIT_H

#include "backends/c/names.h"
#include "backends/support/backend.h"
#include "backends/support/budget.h"
#include "backends/target/instrs.h"

/* The constants that stand for a target's records, each array indexed by the constant's value. */
typedef struct c_target_names {
    string_list opcodes;   /* GPU_OP_ADD */
    string_list registers; /* GPU_REG_NoRegister first */
    string_list classes;   /* GPU_REGCLASS_NoClass first */
    string_list features;  /* GPU_FEATURE_FeatureZba */
    string_list modes;     /* GPU_HWMODE_DefaultMode first */
    string_list alt_names; /* GPU_ALTNAME_NoRegAltName first */
} c_target_names;

typedef struct c_unit {
    td_context *td;
    reporter *report;
    pool *memory;       /* while a header is written as text, this is `header_memory` */
    pool header_memory; /* which the next header uses again */
    const backend_options *options;
    target_model *model;
    const char *prefix, *upper_prefix; /* "gpu" and "GPU" */
    c_scope names;                     /* every name in the templates is reserved */
    key_index yielding;                /* those of them that get a `_`; see own_names.h */
    const c_target_names *target_names;
    key_index register_code_keys; /* this and the next are register_codes.c's */
    ARRAY(struct c_coded_register_list) register_codes;
} c_unit;

void c_unit_start(c_unit *unit, const backend_job *job);

/* Claims the names on the first call. NULL if target_instrs_of() fails. */
const c_target_names *c_target_names_of(c_unit *unit);

/* An empty scope for the members of a struct, or the parameters of a function. */
c_scope c_inner_scope(const c_unit *unit);

/* Whether --only admits the instruction. */
bool c_is_selected(const c_unit *unit, const target_instr *instr);

/* The same for each opcode. */
const bool *c_selected_opcodes(const c_unit *unit);

/* The next `prefix_` or `PREFIX_`, or NULL; and the length of the name that starts there. */
const char *c_find_placeholder(const char *text);
size_t c_name_length(const char *text);

/* A copy of the text in which `prefix_` and `PREFIX_` have become the unit's own. */
NEVER_NULL const char *c_expand(const c_unit *unit, const char *text);

/* Appends the same. */
void c_expand_into(buffer *out, const c_unit *unit, const char *text);

#endif
