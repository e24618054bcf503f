/* Terms: expressions in the shape that the source gives them, each part with its elaborated value.
 * Values are folded and shared as soon as they are made, so they cannot tell how they came about.
 * Terms are kept only after td_track_origins(). Each expression is elaborated once, so its place in
 * the source identifies its term. */
#ifndef TD_TERM_H
#define TD_TERM_H

#include "eval/ops/operator.h"
#include "tdgen-inspect.h"

typedef enum td_term_kind {
    TD_TERM_LITERAL,   /* it spells out its own value */
    TD_TERM_VARIABLE,  /* a field, a template argument or an operator's variable */
    TD_TERM_DEFVAR,    /* definition */
    TD_TERM_ITERATOR,  /* definition */
    TD_TERM_SELECTION, /* `field` of its one part */
    TD_TERM_IF,
    TD_TERM_COND,   /* a condition and an arm for each clause */
    TD_TERM_SWITCH, /* the key, a case and an arm for each clause, and the default */
    TD_TERM_LOOP,   /* perhaps a start, then a sequence, and a body that sees `bound` */
    TD_TERM_PASTE,
    TD_TERM_COMPOUND
} td_term_kind;

struct td_term {
    td_term_kind kind;
    uint32_t count;
    td_loc loc;
    const td_value *value;
    union {
        td_loc definition; /* the expression that gives the name its value or values */
        td_name *field;
        const td_name *bound[TD_MAX_BOUND];
    };
    const td_term *parts[];
};

/* For an expression just elaborated. The latest terms that lie inside it become its parts. */
void td_add_term(td_model *m, const td_expr *expr, const td_value *value);

/* NULL if there is none. */
const td_term *td_latest_term(const td_model *m);

/* The first whole term that starts inside the range, or NULL. Not for use during an evaluation. */
const td_term *td_term_within(td_model *m, td_loc range);

#endif
