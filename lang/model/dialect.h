/* Dialects: the few ways in which one release of llvm-tblgen differs from another. */
#ifndef TD_DIALECT_H
#define TD_DIALECT_H

#include "tdgen.h"

typedef struct td_dialect {
    td_standard standard;
    const char *name; /* as in --std=NAME */

    /* In `multiclass A : B<x>`, x is checked and converted to the type that B declares. Otherwise
     * it is handed on as it is. */
    bool casts_parent_arguments;

    /* Among bits, a !cond or !foldl of type bit is printed as `!cond(...){0}`. */
    bool indexes_bit_operators;

    /* `!switch(key, default)` is refused. */
    bool switch_needs_case;

    /* `let Field<3...0> = v in` is refused; the range goes in braces. */
    bool let_needs_braces;

    /* !cond leaves alone all that follows its first true condition. */
    bool has_lazy_cond;
} td_dialect;

/* NULL if there is no such standard. */
const td_dialect *td_dialect_of(uint64_t standard);

#endif
