/* Hooks: the C++ methods that a description names, as functions for its user to supply.
 *
 * `printImm<8>` and `printImm<16>` are two calls of the one hook printImm. */
#ifndef BACKENDS_TARGET_HOOKS_H
#define BACKENDS_TARGET_HOOKS_H

#include "backends/target/target.h"

typedef enum target_hook_kind {
    TARGET_HOOK_PRINT,       /* PrintMethod */
    TARGET_HOOK_ALIAS,       /* MCOperandPredicate, named after the operand's record */
    TARGET_HOOK_ENCODE,      /* EncoderMethod */
    TARGET_HOOK_POST_ENCODE, /* PostEncoderMethod */
    TARGET_HOOK_DECODE       /* DecoderMethod, of an operand or of a whole instruction */
} target_hook_kind;

enum { TARGET_HOOK_KINDS = TARGET_HOOK_DECODE + 1 };

typedef struct target_hook {
    target_hook_kind kind;
    const char *name;
    const td_record *record; /* the first that names it */
    size_t number;           /* its position in target_hooks; set by target_hooks_of() */
} target_hook;

typedef struct target_hook_argument {
    const char *text; /* without surrounding spaces, and a string without its quotes */
    bool is_string;
    bool has_value; /* set by target_hooks_of() */
    int64_t value;
} target_hook_argument;

/* Calls that are written alike are the same pointer. */
typedef struct target_call {
    const target_hook *hook;
    const char *text; /* "printImm<8>" */
    target_hook_argument *arguments;
    size_t argument_count;
    size_t number; /* from 1, since 0 stands for no call; set by target_hooks_of() */
} target_call;

typedef struct target_hooks {
    const target_hook *const *items; /* by kind, then by name */
    size_t count;
    const target_call *const *calls; /* by hook, then by text: calls[i]->number is i + 1 */
    size_t call_count;
} target_hooks;

/* Every hook that the instructions, their encodings and the results of InstAliases name. */
const target_hooks *target_hooks_of(target_model *model);

/* The call of an operand record's MCOperandPredicate, or NULL if it has none. */
const target_call *target_alias_predicate(target_model *model, const td_record *operand);

#endif
