/* The encodings that a decoder can give, in groups that it tells apart by their bits alone. */
#ifndef BACKENDS_TARGET_PATTERNS_H
#define BACKENDS_TARGET_PATTERNS_H

#include "backends/support/array.h"
#include "backends/target/encodings.h"

typedef struct target_pattern {
    const target_encoding *encoding;
    const uint64_t *mask; /* the bits that must match: those fixed, less those of SoftFail */
    size_t fixed_bit_count;
} target_pattern;

/* The patterns of one size in one namespace and hardware mode. Where several match, the first is
 * meant: they go from the most fixed bits to the fewest. */
typedef struct target_pattern_group {
    size_t space, mode, size;
    const target_pattern *patterns;
    size_t count;
} target_pattern_group;

typedef struct target_patterns {
    string_list namespaces;             /* of all encodings, sorted; the first is "" */
    ARRAY(target_pattern_group) groups; /* by namespace, then mode, then size */
} target_patterns;

/* The decoder namespaces, as in target_patterns. Needs target_encodings_of() to have succeeded. */
string_list target_namespaces(target_model *model);

/* Groups the encodings of the instructions that `is_wanted`, indexed by opcode, admits. False after
 * an error, as when two encodings cannot be told apart. */
bool target_read_patterns(target_model *model, const bool *is_wanted, target_patterns *patterns);

#endif
