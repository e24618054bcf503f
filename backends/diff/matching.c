#include "backends/diff/matching.h"

#include "backends/support/key_index.h"

#include <string.h>

/* Each round tells more repeats apart, by the items that the last one paired. */
enum { MAX_ROUNDS = 8 };

matching matching_new(pool *memory, size_t old_count, size_t new_count)
{
    matching pairs = { .count = { old_count, new_count } };
    for (side_id s = OLD; s < SIDES; s++) {
        pairs.partner[s] = POOL_ARRAY(memory, size_t, pairs.count[s]);
        for (size_t i = 0; i < pairs.count[s]; i++)
            pairs.partner[s][i] = UNMATCHED;
    }
    return pairs;
}

matching matching_copy(pool *memory, const matching *pairs)
{
    matching copy = matching_new(memory, pairs->count[OLD], pairs->count[NEW]);
    for (side_id s = OLD; s < SIDES; s++)
        memcpy(copy.partner[s], pairs->partner[s], pairs->count[s] * sizeof(size_t));
    return copy;
}

void matching_pair(matching *pairs, size_t old_item, size_t new_item)
{
    pairs->partner[OLD][old_item] = new_item;
    pairs->partner[NEW][new_item] = old_item;
}

/* Where the free items of both sides begin alike, they need no queues. */
static void pair_free_start(matching *pairs, const digest_list digests[SIDES])
{
    size_t next[SIDES] = { 0, 0 };
    while (next[OLD] < pairs->count[OLD] && next[NEW] < pairs->count[NEW]) {
        if (pairs->partner[OLD][next[OLD]] != UNMATCHED)
            next[OLD]++;
        else if (pairs->partner[NEW][next[NEW]] != UNMATCHED)
            next[NEW]++;
        else if (digests[OLD].items[next[OLD]] == digests[NEW].items[next[NEW]])
            matching_pair(pairs, next[OLD], next[NEW]);
        else
            return;
    }
}

void matching_pair_equals(matching *pairs, const digest_list digests[SIDES])
{
    pair_free_start(pairs, digests);

    /* A queue of free new items for each digest. */
    pool scratch = { 0 };
    key_index queues = { 0 };
    size_t *first = POOL_ARRAY(&scratch, size_t, pairs->count[NEW]);
    size_t *next = POOL_ARRAY(&scratch, size_t, pairs->count[NEW]);
    for (size_t i = pairs->count[NEW]; i-- > 0;) {
        if (pairs->partner[NEW][i] != UNMATCHED)
            continue;
        size_t known = queues.count;
        size_t queue = key_index_add(&scratch, &queues, &digests[NEW].items[i], sizeof(digest));
        next[i] = queue == known ? UNMATCHED : first[queue];
        first[queue] = i;
    }
    for (size_t i = 0; i < pairs->count[OLD]; i++) {
        if (pairs->partner[OLD][i] != UNMATCHED)
            continue;
        size_t queue = key_index_find(&queues, &digests[OLD].items[i], sizeof(digest));
        if (queue != KEY_ABSENT && first[queue] != UNMATCHED) {
            matching_pair(pairs, i, first[queue]);
            first[queue] = next[first[queue]];
        }
    }
    pool_free(&scratch);
}

void matching_pair_twins(matching *pairs, const digest_list digests[SIDES], size_t most)
{
    pool scratch = { 0 };
    key_index kinds = { 0 };
    index_list holders[SIDES] = { 0 };
    size_t *kind_of_old = POOL_ARRAY(&scratch, size_t, pairs->count[OLD]);
    for (side_id s = OLD; s < SIDES; s++) {
        ARRAY_RESERVE(&scratch, &holders[s], pairs->count[OLD] + pairs->count[NEW]);
        for (size_t i = 0; i < pairs->count[s]; i++) {
            if (pairs->partner[s][i] != UNMATCHED)
                continue;
            size_t kind = key_index_add(&scratch, &kinds, &digests[s].items[i], sizeof(digest));
            holders[s].items[kind]++;
            if (s == OLD)
                kind_of_old[i] = kind;
        }
    }
    matching proposed = matching_copy(&scratch, pairs);
    matching_pair_equals(&proposed, digests);
    for (size_t i = 0; i < pairs->count[OLD]; i++) {
        size_t count = holders[OLD].items[kind_of_old[i]];
        if (pairs->partner[OLD][i] == UNMATCHED && count <= most &&
            count == holders[NEW].items[kind_of_old[i]])
            matching_pair(pairs, i, proposed.partner[OLD][i]);
    }
    pool_free(&scratch);
}

/* How many of the items in `ends`, whose partners ascend, have a partner before `wanted`. */
static size_t count_before(const index_list *ends, const size_t *partner, size_t wanted)
{
    size_t low = 0;
    for (size_t high = ends->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (partner[ends->items[middle]] < wanted)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The longest increasing subsequence: ends[n] is the best last item for one of length n + 1. */
bool *matching_in_order(pool *memory, const matching *pairs, side_id side)
{
    const size_t *partner = pairs->partner[side];
    size_t *previous = POOL_ARRAY(memory, size_t, pairs->count[side]);
    index_list ends = { 0 };
    ARRAY_RESERVE(memory, &ends, pairs->count[side]);
    for (size_t i = 0; i < pairs->count[side]; i++) {
        if (partner[i] == UNMATCHED)
            continue;
        size_t length = count_before(&ends, partner, partner[i]);
        previous[i] = length > 0 ? ends.items[length - 1] : UNMATCHED;
        ends.items[length] = i;
        ends.count += length == ends.count;
    }
    bool *in_order = POOL_ARRAY(memory, bool, pairs->count[side]);
    size_t last = ends.count > 0 ? ends.items[ends.count - 1] : UNMATCHED;
    for (size_t i = last; i != UNMATCHED; i = previous[i])
        in_order[i] = true;
    return in_order;
}

static void pair_common_ends(matching *pairs, const digest_list digests[SIDES])
{
    const digest *old = digests[OLD].items, *new = digests[NEW].items;
    size_t start = 0, old_end = pairs->count[OLD], new_end = pairs->count[NEW];
    for (; start < old_end && start < new_end && old[start] == new[start]; start++)
        matching_pair(pairs, start, start);
    while (start < old_end && start < new_end && old[--old_end] == new[--new_end])
        matching_pair(pairs, old_end, new_end);
}

/* Mixes into each digest the last pair before the item that keeps its order. */
static void digest_places(pool *memory, const matching *pairs, const digest_list digests[SIDES],
                          digest_list placed[SIDES])
{
    const bool *in_order = matching_in_order(memory, pairs, OLD);
    for (side_id s = OLD; s < SIDES; s++) {
        size_t leader = UNMATCHED;
        for (size_t i = 0; i < pairs->count[s]; i++) {
            size_t old = s == OLD ? i : pairs->partner[NEW][i];
            if (old != UNMATCHED && in_order[old])
                leader = old;
            ARRAY_PUSH(memory, &placed[s], digest_add(digests[s].items[i], leader));
        }
    }
}

static size_t matching_size(const matching *pairs)
{
    size_t paired = 0;
    for (size_t i = 0; i < pairs->count[OLD]; i++)
        paired += pairs->partner[OLD][i] != UNMATCHED;
    return paired;
}

bool matching_is_full(const matching *pairs)
{
    size_t paired = matching_size(pairs);
    return paired == pairs->count[OLD] || paired == pairs->count[NEW];
}

/* False if it paired nothing. */
static bool pair_in_place(matching *pairs, const digest_list digests[SIDES], bool only_twins)
{
    pool scratch = { 0 };
    size_t before = matching_size(pairs);
    digest_list placed[SIDES] = { 0 };
    digest_places(&scratch, pairs, digests, placed);
    if (only_twins)
        matching_pair_twins(pairs, placed, SIZE_MAX);
    else
        matching_pair_equals(pairs, placed);
    pool_free(&scratch);
    return matching_size(pairs) > before;
}

matching match_sequences(pool *memory, const digest_list digests[SIDES])
{
    matching pairs = matching_new(memory, digests[OLD].count, digests[NEW].count);
    pair_common_ends(&pairs, digests);
    if (matching_is_full(&pairs))
        return pairs;
    matching_pair_twins(&pairs, digests, 1);
    for (int round = 0; round < MAX_ROUNDS && pair_in_place(&pairs, digests, true); round++)
        continue;
    pair_in_place(&pairs, digests, false);
    matching_pair_equals(&pairs, digests);
    return pairs;
}

/* Adds the steps for the items from `at` up to the two ends, which have no equals in order. */
static void step_over_gap(pool *memory, alignment *steps, alignment_step at, size_t old_end,
                          size_t new_end)
{
    while (at.position[OLD] < old_end || at.position[NEW] < new_end) {
        alignment_step step = { { at.position[OLD] < old_end ? at.position[OLD]++ : UNMATCHED,
                                  at.position[NEW] < new_end ? at.position[NEW]++ : UNMATCHED } };
        ARRAY_PUSH(memory, steps, step);
    }
}

static alignment align_around_equals(pool *memory, const digest_list digests[SIDES])
{
    matching pairs = match_sequences(memory, digests);
    const bool *in_order = matching_in_order(memory, &pairs, OLD);

    alignment steps = { 0 };
    alignment_step at = { { 0, 0 } };
    for (size_t i = 0; i < pairs.count[OLD]; i++) {
        if (in_order[i]) {
            step_over_gap(memory, &steps, at, i, pairs.partner[OLD][i]);
            at = (alignment_step){ { i + 1, pairs.partner[OLD][i] + 1 } };
        }
    }
    step_over_gap(memory, &steps, at, pairs.count[OLD], pairs.count[NEW]);
    return steps;
}

alignment align(pool *memory, const digest_list digests[SIDES])
{
    if (digests[OLD].count != digests[NEW].count)
        return align_around_equals(memory, digests);

    alignment in_place = { 0 };
    for (size_t i = 0; i < digests[OLD].count; i++)
        if (digests[OLD].items[i] != digests[NEW].items[i])
            ARRAY_PUSH(memory, &in_place, (alignment_step){ { i, i } });
    if (in_place.count <= 2) /* a deletion and an insertion are no shorter */
        return in_place;
    alignment shifted = align_around_equals(memory, digests);
    return shifted.count < in_place.count ? shifted : in_place;
}
