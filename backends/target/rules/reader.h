/* What the files that read rules share. Only backends/target/rules/ includes this. */
#ifndef BACKENDS_TARGET_RULES_READER_H
#define BACKENDS_TARGET_RULES_READER_H

#include "backends/target/model.h"
#include "backends/target/rules/rules.h"

/* The generated code recurses this deep, and may visit this many rules for one operand. */
enum { RULE_MAX_DEPTH = 64, RULE_MAX_WEIGHT = 100000 };

/* Where an operand's rule may come from, in order of precedence. */
typedef enum rule_origin {
    FROM_MODIFIER,
    FROM_NAME,
    FROM_OPERAND,
    FROM_ITSELF,
    FROM_CLASS,
    FROM_PRINT_METHOD,
    FROM_CODE_METHOD,
    FROM_MACHINE
} rule_origin;

/* The operand that a rule is being read for. */
typedef struct rule_site {
    const target_instr *instr;
    const target_encoding *encoding; /* may be NULL */
    target_operand_ref operand;
    const char *modifier;
    const target_call *code_method; /* its DecoderMethod, else its EncoderMethod, else NULL */
    uint64_t last_code;             /* all ones if there is no field */
    size_t literal_size;            /* the bytes of the literal that holds the code, if one does */
    bool has_field;
    unsigned lost_uses; /* the rule_flags that the rules around this one leave out */
    bool is_for_text;
    bool is_in_group; /* another part may account for the operand's other bits */
    rule_origin origin;
    size_t depth;
} rule_site;

typedef MEMO(record_list) binding_memo;

typedef struct question {
    enum { ASKS_MEMBERSHIP, ASKS_NAME, ASKS_POSITION, ASKS_SIZE } kind;
    const bool *members; /* by opcode */
    const char *name;
    size_t distance; /* from the operand whose rule is wanted; it wraps round for an earlier one */
} question;

typedef ARRAY(question) question_list;

typedef struct rule_reader {
    target_model *model;
    target_rules result;
    bool has_library;
    key_index faulty; /* the records that have had an error */

    /* interning.c */
    MEMO(const target_rule *) rules;
    MEMO(const target_rule *const *) part_lists;
    MEMO(const rule_number *) numbers;
    MEMO(const char *) texts;

    /* reader.c */
    struct rule_traits **traits;       /* by the serial of a rule's record */
    MEMO(const target_rule *) general; /* rules that do not depend on the instruction */

    /* questions.c */
    question_list asked;           /* by the search in hand */
    size_t searched_position;      /* of its operand */
    MEMO(question_list) questions; /* by what is known without asking */
    MEMO(operand_rule) found;      /* by that and the answers */
    key_index modifiers;
    ARRAY(uint64_t) facts; /* the key being made */

    /* instr_sets.c */
    MEMO(const bool *) instr_sets; /* by list, then by opcode */
    size_t *instr_kinds;           /* by opcode: equal for instructions that are in the same sets */

    /* bindings.c */
    binding_memo bindings[FROM_MACHINE]; /* RuleFor defs, by origin and name */
    bool is_unknown;                     /* the search in hand has met RuleUnknown */

    /* rules.c */
    MEMO(struct rule_shape *) shapes;
    struct rule_shape **usual_shapes; /* by opcode, for its encoding in the default mode */
    key_index text_shapes;
    struct known_text *latest_texts; /* by opcode */

    /* rule_text.c */
    string_list descriptions; /* by serial */
} rule_reader;

/* ---- interning.c ---- */

/* Sets `reads_others` and the other members that follow from the rest. NULL after an error. */
const target_rule *intern_rule(rule_reader *in, const td_record *record, target_rule wanted);
const rule_number *intern_number(rule_reader *in, rule_number wanted);

/* A rule of this kind that always applies. `inner` is its only part, unless it is NULL. */
target_rule new_rule(rule_reader *in, rule_kind kind, const target_rule *const *inner);

/* ---- reader.c ---- */

/* NULL if the rule does not apply at the site, and after an error. */
const target_rule *read_rule(rule_reader *in, const td_record *record, rule_site site);

/* False if the record's own RuleIn or RuleBeside rules the instruction out. */
bool suits_instruction(rule_reader *in, const td_record *record, const rule_site *site);

/* Reports that a rule does not fit its site, once for each record. Returns NULL. */
const target_rule *report_misfit(rule_reader *in, const td_record *record, const rule_site *site,
                                 const char *format, ...) PRINTF_LIKE(4, 5);

/* The record in a field of type RuleBase; NULL for RuleDefault. */
const td_record *rule_field(const td_record *record, const char *name);

/* The site of a rule whose code is at most `last_code`. */
rule_site narrowed_site(rule_site site, uint64_t last_code);

/* Gives the rule of one kind of record, as read_rule() does, but takes no heed of its limits. */
typedef const target_rule *kind_reader(rule_reader *in, const td_record *record, rule_site site);

/* leaves.c */
kind_reader read_number, read_branch, read_register, read_symbol, read_row, read_register_row;
kind_reader read_text;

/* choices.c */
kind_reader read_choice, read_range, read_literal;

/* groups.c */
kind_reader read_group, read_mask, read_part_rule, read_rest, read_given;

/* False if both rules are branches, and one number could lead them to different addresses. Either
 * may be NULL. */
bool jump_alike(const target_rule *one, const target_rule *other);

/* The rule that an operand without methods follows when the machine gives it none. */
const target_rule *plain_rule(rule_reader *in, rule_site site);

/* Plain code takes no heed of the CPU, so an operand whose registers depend on that needs a rule
 * even so. NULL for any other. */
const target_rule *rule_for_varying_class(rule_reader *in, rule_site site);

/* ---- instr_sets.c ---- */

void read_instr_sets(rule_reader *in);

/* By opcode, whether the list has it. */
const bool *members_of(rule_reader *in, const td_value *list);

/* ---- questions.c ---- */

bool ask_is_member(rule_reader *in, const rule_site *site, const bool *members);
bool ask_operand_named(rule_reader *in, const rule_site *site, const char *name,
                       target_operand_ref *found);
size_t ask_size(rule_reader *in, const rule_site *site);

/* It has no type unless it is one of the fixed operands. */
target_operand_ref ask_operand_at(rule_reader *in, const rule_site *site, size_t position);

/* find_rule() from the first origin, unless a search like it has been made. */
operand_rule recall_rule(rule_reader *in, rule_site site);

/* ---- bindings.c ---- */

void read_bindings(rule_reader *in);

/* `field` may be NULL. */
rule_site site_of(const target_instr *instr, const target_encoding *encoding,
                  target_operand_ref operand, const target_field *field);

/* The field that stores exactly this operand, or NULL. `encoding` may be NULL. */
const target_field *field_of(const target_encoding *encoding, target_operand_ref operand);

/* Looks for a rule from site.origin on. */
operand_rule find_rule(rule_reader *in, rule_site site);

/* A method's text as RuleFor and RuleByFields compare it: without spaces. */
const char *method_key(pool *memory, const char *text);

/* ---- For all ---- */

/* The name by which the instruction knows an operand or a group of them. */
const char *operand_name(const target_instr *instr, target_operand_ref operand);

/* What a list of predicates demands, each of which must be an AssemblerPredicate. NULL after an
 * error. */
const target_condition *read_predicates(target_model *model, const td_record *record,
                                        const char *field);

/* The defs of a class of tdgen/Rules.td, in the order of their definitions. */
record_list rule_defs(target_model *model, const char *class_name);

static inline uint64_t low_bits(size_t width)
{
    return width < 64 ? ((uint64_t)1 << width) - 1 : UINT64_MAX;
}

static inline size_t width_of(uint64_t number)
{
    return number ? 64 - (size_t)__builtin_clzll(number) : 0;
}

#endif
