/* The evaluator: a model, and the state of the work that adds to it.
 *
 * Most of this layer needs only the model, so that is what its functions are handed. Every model is
 * part of an evaluator, which td_evaluator_of() finds. */
#ifndef TD_EVALUATOR_H
#define TD_EVALUATOR_H

#include "eval/frame.h"
#include "eval/losses.h"
#include "syntax/symbol.h"

/* What the body of a !foreach or the like gave for one item. A class that gains a parent can change
 * that, through !isa, so it holds for one of the lineages' epochs. */
typedef struct td_round {
    uint32_t variable, body, item; /* by number */
    uint32_t epoch;
    const td_value *result;
} td_round;

enum { TD_KEPT_ROUNDS = 2048 };

/* A template argument that is too wide. That is no error until a def's field needs its value. */
typedef struct td_misfit {
    const td_value *cast; /* which will never fold */
    td_loc loc;
} td_misfit;

typedef struct td_evaluator {
    uint32_t passes;        /* resolvers so far */
    uint32_t unrepeatables; /* results so far that must not be remembered: see eval/resolve.h */
    const td_frame *frames; /* the innermost */
    const struct td_observer *observer;  /* or NULL */
    uint64_t recursion;                  /* helper records being built, one inside another */
    TD_VECTOR(const td_value *) strings; /* of symbols, by their numbers; NULL until needed */
    const td_record *horizon;            /* if set, neither it nor any later def is seen to exist */
    bool warns_of_unused_arguments;
    td_losses losses;
    TD_VECTOR(td_misfit) misfits;    /* in the order met */
    td_round rounds[TD_KEPT_ROUNDS]; /* a cache */
    td_model model;
} td_evaluator;

/* The first cannot fail; the second runs in the model's task. */
void td_evaluator_init(td_evaluator *evaluator, td_budget *budget);
void td_evaluator_populate(td_evaluator *evaluator);

/* Ends an evaluation, which td_task_begin() began. */
void td_evaluator_end(td_evaluator *evaluator);

static inline td_evaluator *td_evaluator_of(const td_model *m)
{
    return TD_CONTAINER(m, td_evaluator, model);
}

static inline bool td_is_visible(const td_model *m, const td_record *def)
{
    const td_record *horizon = td_evaluator_of(m)->horizon;
    return !horizon || def->serial < horizon->serial;
}

/* ---- From the parser's symbols to the model's strings and names ---- */

const td_value *td_intern_symbol(td_model *m, const td_symbol *symbol);

static inline const td_value *td_symbol_string(td_model *m, const td_symbol *symbol)
{
    const td_evaluator *evaluator = td_evaluator_of(m);
    if (symbol->number < evaluator->strings.count && evaluator->strings.items[symbol->number])
        return evaluator->strings.items[symbol->number];
    return td_intern_symbol(m, symbol);
}

static inline td_name *td_symbol_name(td_model *m, const td_symbol *symbol)
{
    const td_value *string = td_symbol_string(m, symbol);
    return string->as_name ? string->as_name : td_name_of(string);
}

#endif
