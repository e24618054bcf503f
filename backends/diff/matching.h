/* Pairs the items of an old sequence with those of a new one. Items are known by their digests. */
#ifndef BACKENDS_DIFF_MATCHING_H
#define BACKENDS_DIFF_MATCHING_H

#include "backends/diff/digest.h"

/* Indexes every array that holds one thing for each side. */
typedef enum side_id { OLD, NEW, SIDES } side_id;

#define UNMATCHED SIZE_MAX

typedef struct matching {
    size_t count[SIDES];
    size_t *partner[SIDES]; /* for each item, a position on the other side, or UNMATCHED */
} matching;

/* Nothing is paired yet. */
matching matching_new(pool *memory, size_t old_count, size_t new_count);

matching matching_copy(pool *memory, const matching *pairs);

void matching_pair(matching *pairs, size_t old_item, size_t new_item);

/* Whether one side has no free item left. */
bool matching_is_full(const matching *pairs);

/* Pairs the items that are still free and have equal digests; repeats pair up in order. */
void matching_pair_equals(matching *pairs, const digest_list digests[SIDES]);

/* The same, but only for digests that as many free items have on each side, and at most `most`. */
void matching_pair_twins(matching *pairs, const digest_list digests[SIDES], size_t most);

/* For each item of one side, whether it is among the most pairs that keep their order. */
bool *matching_in_order(pool *memory, const matching *pairs, side_id side);

/* Pairs as many equal items as there are. Of repeats, it takes those that keep their place. */
matching match_sequences(pool *memory, const digest_list digests[SIDES]);

/* An item replaced by another, or with UNMATCHED on one side, inserted or deleted. */
typedef struct alignment_step {
    size_t position[SIDES];
} alignment_step;

typedef ARRAY(alignment_step) alignment;

/* A short series of steps that turns the old sequence into the new. */
alignment align(pool *memory, const digest_list digests[SIDES]);

#endif
