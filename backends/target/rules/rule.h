/* A rule, as it applies to one operand of one instruction.
 *
 * The records of tdgen/Rules.td say what an operand means in general. Here all that the instruction
 * settles is settled: widths are known, operands' names are distances from this operand, and the
 * alternatives that cannot apply are gone. What is left depends only on the CPU and the operands.
 * Equal rules are the same pointer. backends/c/templates/rule*.h run them. */
#ifndef BACKENDS_TARGET_RULES_RULE_H
#define BACKENDS_TARGET_RULES_RULE_H

#include "backends/target/instrs.h"

/* Each kind, with the members of target_rule that it uses. The inner rule is parts[0]. */
#define TARGET_RULE_KINDS(X)                                                                       \
    X(FIELD)    /* the inner rule's code has the bits of `mask`, and is otherwise `code` */        \
    X(NUMBER)   /* `number` */                                                                     \
    X(REGISTER) /* of `reg_class`; its code is (HWEncoding - `value`) & `mask`, at most `code` */  \
    X(SYMBOL)   /* `text` has the characters that need no quotes */                                \
    X(ROW)      /* `code` is the number `value`, which is written `text` */                        \
    X(REG_ROW)  /* `code` is the register numbered `value` */                                      \
    X(TEXT)     /* `text` */                                                                       \
    X(GIVEN)    /* the operand `distance` on has `code` in the bits of `mask` */                   \
    X(CHOICE)   /* the first of `parts` that fits */                                               \
    X(RANGE)    /* the inner rule's code, at most `mask`, plus `code` */                           \
    X(LITERAL)  /* `size` bytes after `value` zeros, or the operand `distance` on; see below */    \
    X(GROUP)    /* `parts`; see rule_flag */                                                       \
    X(BITS)     /* the bits of `mask` are the inner rule's code */                                 \
    X(PART)     /* the operand `distance` on, with the bits of `mask` in a shared field */         \
    X(REST)     /* each later operand, with `text` between them */

#define TARGET_RULE_ENTRY(name) RULE_##name,
typedef enum rule_kind { TARGET_RULE_KINDS(TARGET_RULE_ENTRY) } rule_kind;
#undef TARGET_RULE_ENTRY

/* A LITERAL's field holds `code` if its `mask` is 0, and else those low bits of the inner code. */

typedef enum rule_flag {
    RULE_DECODES = 1,
    RULE_ENCODES = 2,
    RULE_PRINTS = 4,
    RULE_PARSES = 8,
    RULE_ANY_USE = 15,
    RULE_IS_ALIAS = 16,
    RULE_IS_WHOLE = 32,     /* a GROUP must account for every bit that is set */
    RULE_IS_SEPARATED = 64, /* a GROUP's last part is its separator */
    RULE_ANY_ORDER = 128,
    RULE_OF_MARK = 256, /* BITS */
    RULE_OF_VIRTUAL = 512,
    RULE_NEEDS_CODE = 1024,   /* a REGISTER has no text unless it has a code */
    RULE_NEEDS_TEXT = 2048,   /* a GROUP does not fit if it has none */
    RULE_READS_OTHERS = 4096, /* for the generated code: see reads_others */
    RULE_IS_VARIADIC = 8192,  /* a PART is one of the variadic operands */
    RULE_IS_NAMED = 16384     /* a REG_ROW has its register's name for a text */
} rule_flag;

typedef enum branch_kind { BRANCH_NONE, BRANCH_RELATIVE, BRANCH_ABSOLUTE } branch_kind;

/* The operand is code * scale + bias. */
typedef struct rule_number {
    int64_t min, max; /* max is -1 for 64 unsigned bits */
    int64_t scale, bias;
    int64_t unit, from;          /* a branch goes to its address + from + operand * unit */
    const td_value *excluded;    /* a list of ints */
    const char *plus, *minus;    /* before the digits */
    size_t width, radix, digits; /* the radix is 0 if it has no text */
    branch_kind branch;
    bool expects_no_literal; /* `from` is the instruction's end only if no literal follows */
    bool is_signed, has_capitals, is_bare, refuses_addresses, wraps;
} rule_number;

typedef struct target_rule target_rule;
struct target_rule {
    uint64_t code, mask;
    int64_t value;
    const target_condition *condition;
    const target_rule *const *parts;
    size_t part_count;
    const rule_number *number;
    const target_class *reg_class;
    const char *text; /* never NULL */
    ptrdiff_t distance;
    size_t size;
    rule_kind kind;
    unsigned flags; /* of rule_flag */

    /* These follow from the members above. */
    size_t serial;             /* from 1, and greater than its parts' */
    size_t weight;             /* the rules in it, counting each as often as it is used */
    size_t literal_size;       /* the most bytes that it may add to an instruction */
    const target_rule *branch; /* the NUMBER that says where the instruction jumps, or NULL */
    bool has_subject;          /* it says something of its own operand, and is not just text */
    bool has_register;         /* that operand may be one of the description's registers */
    bool reads_others;         /* its code depends on other operands */
    bool takes_rest;           /* it prints the variadic operands */
    const td_record *record;   /* the first that gave it */
};

/* The number of a group's parts, less its separator. */
static inline size_t target_item_count(const target_rule *group)
{
    return group->part_count - (group->flags & RULE_IS_SEPARATED ? 1 : 0);
}

/* A line that differs for rules that differ, whichever description they are from. */
NEVER_NULL const char *target_rule_text(target_model *model, const target_rule *rule);

#endif
