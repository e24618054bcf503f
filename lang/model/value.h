/* Values, from literals to expressions that still wait for variables. In
 *
 *     class C<int n> { int Next = !add(n, 1); }
 *
 * Next holds an operation, whose operands are the variable C:n and the int 1. A value never
 * changes, and equal values are the same pointer (model/intern.h). Each is marked, when it is made,
 * with what it depends on, so that resolving a value that cannot change is one test. The
 * constructors here make a node as given, and never fold it. */
#ifndef TD_VALUE_H
#define TD_VALUE_H

#include "model/type.h"

typedef struct td_name td_name;
typedef struct td_operator td_operator;

/* What resolving does to one form of value. The evaluator supplies these: see eval/rewrite.h. */
typedef struct td_resolver td_resolver;
typedef const td_value *td_rewriter(td_resolver *r, const td_value *value);

typedef enum td_kind {
    TD_UNSET,
    TD_BIT,    /* integer */
    TD_INT,    /* integer */
    TD_BITS,   /* count is the width: see model/bits.h */
    TD_STRING, /* text, of count bytes: see model/string.h */
    TD_LIST,   /* count items */
    TD_DAG, /* count items: a value and its name (or NULL) for the operator, then each argument */
    TD_DEF, /* record */
    TD_VARIABLE,  /* name */
    TD_BIT_PART,  /* bit `integer` of its one operand */
    TD_ANONYMOUS, /* a nameless record's name, its one operand, which may yet be renumbered */
    TD_OPERATION, /* op, on count operands */
    TD_INSTANCE,  /* Class<args>: a list of keys, then a value for each; `record` once it is made */
    TD_TYPE       /* a type as an operand, as in !isa<T> */
} td_kind;

/* The reasons why a value might change when it is resolved. Each variable has one bit, which it
 * shares with others, so a clear bit is a promise and a set bit only a hint. */
typedef uint32_t td_depends;
#define TD_ON_ARGUMENTS 0x000000ffU /* a bit for the arguments of each class or multiclass */
#define TD_ON_NAMES 0x0fffff00U     /* a bit for each field and iterator */
#define TD_ON_ANONYMOUS 0x10000000U
#define TD_ON_VARIABLES (TD_ON_ARGUMENTS | TD_ON_NAMES | TD_ON_ANONYMOUS)
#define TD_ON_FINAL 0x20000000U    /* a look-up by name that is settled when a def is completed */
#define TD_ON_ANY_PASS 0x40000000U /* it simplifies whenever it is next resolved */
#define TD_OPEN 0x80000000U        /* it is not concrete, which alone is no reason to resolve it */

struct td_value {
    uint32_t number;     /* higher for a newer value: see model/intern.h */
    uint32_t first_user; /* the number of the first value that has this as its anchor, or 0 */
    const td_type *type; /* NULL for `?` */

    /* Notes, which may change and are no part of the value's identity. */
    union {
        struct { /* of a value that can be resolved */
            td_rewriter *rewrite;
            uint32_t pass;   /* the latest to reach it */
            uint32_t result; /* the number of what that made of it */
        };
        struct { /* of a plain string */
            const td_record *named_def;
            td_name *as_name;
        };
        const td_value *instance; /* of a helper record: the Class<args> that made it */
    };

    uint32_t weight; /* roughly its printed size */
    uint32_t count;
    td_kind kind : 8;
    bool is_number : 1;   /* a bit, an int, or bits that are all 0 or 1; `integer` is its value */
    bool is_concrete : 1; /* nothing in it is left to work out */
    bool is_code : 1;
    bool has_reserve : 1; /* see model/long_sequence.c */
    unsigned depth : 20;
    td_depends depends;
    union {
        int64_t integer;
        uint64_t run_count;
        const char *text;
        const td_value *const *items;
        td_record *record;
        td_name *name;
        const td_operator *op;
    };
    const td_value *operands[]; /* or whatever else the kind stores after the node */
};

/* What follows the operands of an operation or an instance. */
typedef struct td_trailer {
    uint32_t origin;         /* the offset at which it was first written */
    td_depends body_depends; /* if it binds variables, what its body takes from outside */
} td_trailer;

static inline const td_trailer *td_trailer_of(const td_value *value)
{
    return (const td_trailer *)(value->operands + value->count);
}

/* For writing a value's notes. */
static inline td_value *td_notes(const td_value *value)
{
    return (td_value *)value;
}

/* What a compound value inherits from its parts. */
typedef struct td_summary {
    td_depends depends;
    uint32_t depth;
    uint64_t weight;
} td_summary;

static inline void td_summarize(td_summary *summary, const td_value *part)
{
    summary->depends |= part->depends;
    summary->depth = TD_MAX(summary->depth, part->depth + 1U);
    summary->weight += part->weight + 2U;
}

const td_value *td_intern_int(td_model *m, int64_t integer); /* see td_int() in model/model.h */
const td_value *td_type_value(const td_type *type);
const td_value *td_variable(td_name *name, const td_type *type);
const td_value *td_bit_of(const td_value *source, uint32_t index);
const td_value *td_anonymous_name(const td_value *string);

/* See td_def_value() in model/record.h. */
const td_value *td_new_def_value(const td_record *def);

const td_value *td_operation(td_model *m, const td_operator *op, const td_type *type,
                             const td_value *const *operands, size_t count, uint32_t origin);

const td_value *td_instance(td_model *m, const td_type *type, const td_value *const *operands,
                            size_t count, uint32_t origin);

/* For model/sequence.c: a list or a dag that is not long. */
const td_value *td_short_list(const td_type *type, const td_value *const *items, size_t count);
const td_value *td_short_dag(td_model *m, const td_value *const *items, size_t count);

/* The values directly inside a list, a dag or an unresolved node; a dag's names may be NULL. Bits
 * have none: see td_bits_runs(). */
typedef struct td_value_span {
    const td_value *const *items;
    size_t count;
} td_value_span;

static inline td_value_span td_value_parts(const td_value *value)
{
    if (value->kind == TD_LIST || value->kind == TD_DAG)
        return (td_value_span){ value->items, value->count };
    bool has_operands = value->kind != TD_STRING && value->kind != TD_BITS;
    return (td_value_span){ value->operands, has_operands ? value->count : 0 };
}

/* Whether any variable in it satisfies `test`. Only parts that depend on `reach` are searched. */
typedef bool td_name_test(const td_name *name, const void *argument);
bool td_mentions(td_model *m, const td_value *value, td_depends reach, td_name_test *test,
                 const void *argument);

static inline bool td_has_type(const td_value *value, td_type_kind kind)
{
    return value->type && value->type->kind == kind;
}

#endif
