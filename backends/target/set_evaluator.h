/* Evaluates set expressions over numbered elements. Its user says what a record stands for. */
#ifndef BACKENDS_TARGET_SET_EVALUATOR_H
#define BACKENDS_TARGET_SET_EVALUATOR_H

#include "backends/target/model.h"

typedef struct set_evaluator set_evaluator;

/* Distinct elements, in order. The items never change, so sets may share them. */
typedef struct element_set {
    const size_t *items;
    size_t count;
} element_set;

/* What a record has given. */
typedef struct set_result {
    element_set elements;
    bool failed;
} set_result;

/* Appends what a record stands for: one number for an element, any for a set. Called once for each
 * record. Numbers must be small enough to index an array. */
typedef bool set_expander(set_evaluator *sets, const td_record *record, index_list *elements);

/* Start from { .model, .expand }, and end with set_evaluator_free(). */
struct set_evaluator {
    target_model *model;
    set_expander *expand;
    MEMO(set_result) records;
    index_list marks; /* by element: the last round that saw it */
    size_t round, depth;

    /* The parts of expressions, which are dropped now and then. */
    pool scratch;
    MEMO(element_set) expressions;
};

void set_evaluator_free(set_evaluator *sets);

/* What a record stands for. A set that is being expanded is empty within itself. False after an
 * error. */
bool set_expand(set_evaluator *sets, const td_record *record, element_set *elements);

/* Appends an expression's elements. False after an error, which is reported at `owner`. */
bool set_evaluate(set_evaluator *sets, const td_record *owner, const td_value *expression,
                  index_list *elements);

#endif
