/* Evaluates set expressions over numbered elements. Its user says what a record stands for. */
#ifndef BACKENDS_TARGET_SET_EVALUATOR_H
#define BACKENDS_TARGET_SET_EVALUATOR_H

#include "backends/target/model.h"

typedef struct set_evaluator set_evaluator;

/* Appends what a record stands for: one number for an element, any for a set. Called once for each
 * record. Numbers must be small enough to index an array. */
typedef bool set_expander(set_evaluator *sets, const td_record *record, index_list *elements);

/* Start from { .model, .expand }. */
struct set_evaluator {
    target_model *model;
    set_expander *expand;
    key_index records;
    ARRAY(struct expansion) expansions; /* by the number in `records` */
    index_list marks;                   /* by element: the last round that saw it */
    size_t round, depth;
};

/* Each appends to `elements`, and is false after an error, which for an expression is reported at
 * `owner`. A set that is being expanded is empty within itself. Evaluating drops repeats. */
bool set_expand(set_evaluator *sets, const td_record *record, index_list *elements);
bool set_evaluate(set_evaluator *sets, const td_record *owner, const td_value *expression,
                  index_list *elements);

#endif
