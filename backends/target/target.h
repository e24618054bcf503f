/* The target model: what the records of a machine description mean, in the form that the C
 * writers, the diff and the pictures need.
 *
 * The model is read in parts. Each part's header has a function that reads it on the first call,
 * with the parts that it depends on, and returns it at no cost afterwards. It returns NULL if the
 * records are ill-formed; the errors are reported once, at the records. All that the model hands
 * out lives in the pool that it is given.
 *
 * A field that a record lacks, or leaves unset, has its default value. So any release of LLVM's
 * Target.td serves, and so does tdgen's own. */
#ifndef BACKENDS_TARGET_TARGET_H
#define BACKENDS_TARGET_TARGET_H

#include "backends/support/report.h"

typedef struct target_model target_model;

/* Reads nothing yet. */
target_model *target_new(td_context *td, reporter *report, pool *memory);

/* The def of class Target, or NULL if there is none. */
const td_record *target_record(const target_model *model);

/* As td_defs_derived_from(), for a name of which a description may give any number. */
td_record_span target_defs_of_class(target_model *model, const char *name);

#endif
