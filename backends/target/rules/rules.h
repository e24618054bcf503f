/* Which rule each operand has. A description that does not include tdgen/Rules.td has none. */
#ifndef BACKENDS_TARGET_RULES_RULES_H
#define BACKENDS_TARGET_RULES_RULES_H

#include "backends/target/asm_strings.h"
#include "backends/target/encodings.h"
#include "backends/target/rules/rule.h"

typedef struct target_rules {
    const target_rule *const *items; /* items[i]->serial is i + 1 */
    size_t count;
    size_t literal_size; /* the most bytes that a rule adds to an instruction */
} target_rules;

/* Reads every rule that any header could need, so that their serials do not depend on which
 * headers are written. The functions below need this to have succeeded. */
const target_rules *target_rules_of(target_model *model);

/* Without a rule, an operand is plain or is left to its hooks. */
typedef struct operand_rule {
    const target_rule *rule;
    const target_call *missing; /* the method that needs a rule, if there is one */
    bool is_plain;
} operand_rule;

/* How a field stores its operand. The rule is a FIELD. */
operand_rule target_field_rule(target_model *model, const target_encoding *encoding,
                               const target_field *field);

/* The positions of the layout's fields, each after those whose operands its rule looks at. */
index_list target_decoding_order(target_model *model, const target_encoding *encoding,
                                 pool *memory);

/* What a flat operand may hold: its field's rule in the default mode, else that of its type. */
const target_rule *target_operand_rule(target_model *model, const target_instr *instr,
                                       size_t position);

/* The same for an operand to which an alias gives a type of its own. */
const target_rule *target_type_rule(target_model *model, const target_instr *instr,
                                    target_operand_ref operand);

/* How an operand is written. `modifier` may be empty. */
operand_rule target_text_rule(target_model *model, const target_instr *instr,
                              target_operand_ref operand, const char *modifier);

/* The same for a piece of a format. That of the variadic operands is the rule of an earlier piece
 * which reads on through them, or else plain. */
operand_rule target_piece_rule(target_model *model, const target_instr *instr,
                               const asm_format *format, size_t piece);

/* Encodings with the same number have the same layout, and the same rules for it. The numbers are
 * small enough to index an array. `encoding` may be NULL. */
size_t target_rule_shape(target_model *model, const target_instr *instr,
                         const target_encoding *encoding);

/* The same for the pieces of a format: equal numbers mean equal pieces, with equal rules. */
size_t target_text_shape(target_model *model, const target_instr *instr, const asm_format *format);

#endif
