/* What the parts of the target model share. Only backends/target/ includes this. */
#ifndef BACKENDS_TARGET_MODEL_H
#define BACKENDS_TARGET_MODEL_H

#include "backends/support/budget.h"
#include "backends/support/key_index.h"
#include "backends/support/report.h"
#include "backends/target/aliases.h"
#include "backends/target/encodings.h"
#include "backends/target/fields.h"

/* How deep sets, conditions, patterns and `dag Inst` may nest. */
enum { TARGET_MAX_DEPTH = 1000 };

/* Results by key: `items[n]` belongs to the key that `keys` numbers n. It also serves as an ARRAY.
 * MEMO_FIND() gives that number, or KEY_ABSENT. */
#define MEMO(type)                                                                                 \
    struct {                                                                                       \
        key_index keys;                                                                            \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        size_t count, capacity;                                                                    \
    }
#define MEMO_FIND(memo, key, length) key_index_find(&(memo)->keys, key, length)
#define MEMO_ADD(memory, memo, key, length, result)                                                \
    do {                                                                                           \
        key_index_add(memory, &(memo)->keys, key, length);                                         \
        ARRAY_PUSH(memory, memo, result);                                                          \
    } while (0)

typedef MEMO(target_hook *) hook_memo;
typedef MEMO(target_call *) call_memo;

typedef enum part_state { PART_UNREAD, PART_READ, PART_FAILED } part_state;

struct target_model {
    td_context *td;
    reporter *report;
    pool *memory;
    const td_record *record;

    size_t classes_asked_about;
    MEMO(record_list) class_defs; /* by class */

    part_state features_state;
    target_features features;
    key_index feature_records;
    MEMO(const target_condition *) conditions;         /* by tests */
    MEMO(const target_condition *) conditions_by_list; /* by the value of Predicates */

    part_state registers_state;
    target_registers registers;
    MEMO(const target_register *) registers_by_record;
    key_index class_records;
    ARRAY(key_index) class_members; /* by class; each is filled when it is first asked about */

    hook_memo hooks_by_name[TARGET_HOOK_KINDS];
    call_memo calls_by_text[TARGET_HOOK_KINDS];
    part_state hooks_state;
    target_hooks hooks;

    MEMO(const target_operand_type *) operand_types; /* by record */
    MEMO(const target_operands *) operand_lists;     /* by operand_source */

    part_state instrs_state;
    target_instrs instrs;
    const target_instr **instrs_by_serial;

    MEMO(const target_layout *) layouts; /* by operands and runs of bits */
    part_state encodings_state;
    target_encodings encodings;
    bool has_reported_slips, has_rules;

    index_list variants;
    key_index asm_tails;              /* assembly strings, from the first operand on */
    MEMO(asm_piece_list) asm_pieces;  /* by tail and operands */
    struct known_format *asm_formats; /* by opcode: the latest that was read */
    ARRAY(char) asm_text;             /* the string being read */

    part_state aliases_state, machine_state, rules_state, rewrites_state;
    target_alias_list *aliases;
    struct target_machine *machine;
    struct rule_reader *rules;
    struct target_rewrites *rewrites;
};

/* Runs `read` unless it has run before. True if the part is well-formed. */
bool read_part(target_model *model, part_state *state, bool read(target_model *));

/* A value as --print-records shows it, shortened if long, for a message. */
const char *shown_value(target_model *model, const td_value *value);

/* NULL for any other record. Needs target_features_of() to have succeeded. */
const target_feature *find_feature(const target_model *model, const td_record *record);

/* The object that a HwModeSelect gives in a mode, else that of DefaultMode, else NULL. Needs
 * target_features_of() to have succeeded. */
const td_record *select_by_mode(const target_model *model, const td_record *selection, size_t mode);

/* What a HwMode asks of a CPU's features; NULL if they cannot tell whether it is in that mode. */
const target_condition *condition_of_mode(target_model *model, const td_record *mode);

/* The call that a method's text stands for, or NULL if the text is empty. A text that is no call
 * gives a hook named after `owner`. */
const target_call *call_of_method(target_model *model, target_hook_kind kind, const char *method,
                                  const td_record *owner);

/* The call, without arguments, of the hook named after `owner`. */
const target_call *call_of_record(target_model *model, target_hook_kind kind,
                                  const td_record *owner);

/* Whether a record, which may be NULL, is the def that stands for no register. */
static inline bool is_zero_reg(const td_record *record)
{
    return record && strcmp(td_record_name(record), "zero_reg") == 0;
}

/* An instruction's OutOperandList, InOperandList and Constraints. */
typedef struct operand_source {
    const td_value *outs, *ins, *constraints;
} operand_source;

/* NULL after an error. */
const target_operands *read_operands(target_model *model, const td_record *instr,
                                     const operand_source *source);

/* The end of a message about an unknown operand: see did_you_mean(). */
const char *suggest_operand(target_model *model, const target_operands *operands, const char *name);

/* Sets the ties that `constraints` states. False after an error. */
bool read_ties(target_model *model, const td_record *instr, const char *constraints,
               const target_operands *operands, target_operand *items);

/* Edits the assembly strings as the RuleRespell defs say. False after an error. */
bool apply_respellings(target_model *model, target_instr *instrs);

#endif
