/* What varies between the machines of one target: features, the CPUs that have them, conditions
 * on them, and hardware modes. */
#ifndef BACKENDS_TARGET_FEATURES_H
#define BACKENDS_TARGET_FEATURES_H

#include "backends/target/target.h"

typedef struct target_feature target_feature;

typedef struct target_feature_list {
    const target_feature *const *items;
    size_t count;
} target_feature_list;

struct target_feature {
    const td_record *record;
    size_t number;               /* its position in the order of record names */
    const char *name;            /* as on a command line: "zba" */
    target_feature_list implied; /* directly */
};

typedef struct target_cpu {
    const td_record *record;
    const char *name;
    target_feature_list features; /* those that it lists, tuning features too */
} target_cpu;

typedef struct target_features {
    const target_feature *items;
    size_t count;
    const target_cpu *cpus; /* sorted by name */
    size_t cpu_count;
    /* The HwMode defs. A mode's number is its position here. Mode 0 is DefaultMode, and is NULL
     * if the input does not define it. */
    const td_record *const *modes;
    size_t mode_count;
} target_features;

const target_features *target_features_of(target_model *model);

/* Tests joined by `or_next` form a clause, which holds if any of them does. */
typedef struct target_feature_test {
    const target_feature *feature;
    bool present; /* whether the feature must be on or off */
    bool or_next;
} target_feature_test;

/* Holds if all its clauses do. Equal conditions are the same pointer. */
typedef struct target_condition {
    size_t number; /* small enough to index an array; 0 is the condition without tests */
    const target_feature_test *tests;
    size_t count;
} target_condition;

/* What the AssemblerPredicates among the `Predicates` of an instruction, an encoding or an alias
 * demand. NULL after an error. */
const target_condition *target_condition_of(target_model *model, const td_record *record);

/* The same for any list of predicates, which may be NULL. */
const target_condition *target_condition_of_list(target_model *model, const td_value *predicates);

/* Both need target_features_of() to have succeeded. */
const target_condition *target_no_condition(target_model *model);
const target_condition *target_both_conditions(target_model *model, const target_condition *first,
                                               const target_condition *second);

#endif
