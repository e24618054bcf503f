#include "backends/c/decision_tree.h"

enum {
    SMALL_LEAF = 2, /* trying this many patterns costs no more than another node */
    MAX_WIDTH = 8,
    /* A pattern that leaves a node's bit open goes into both children. That could double the tree
     * at each level, so the copies are bounded, for each pattern of the group, by this. */
    COPIES_PER_PATTERN = 64
};

typedef struct tree_builder {
    c_numbers *nodes;
    ARRAY(const target_pattern *) patterns;
    size_t first_number;
    size_t shortest, longest; /* in bytes */
    size_t copies_left;
} tree_builder;

/* Consecutive bits within one word. None is the width 0. */
typedef struct window {
    size_t bit, width;
} window;

static uint64_t read_window(const uint64_t *words, window bits)
{
    return words[bits.bit / 64] >> bits.bit % 64 & ((1U << bits.width) - 1);
}

/* A pattern leaves the bits past its end open. */
static bool fixes(const target_pattern *pattern, window bits)
{
    return bits.bit < pattern->encoding->size * 8 && read_window(pattern->mask, bits);
}

static const target_pattern *pattern_at(const tree_builder *builder, const index_list *patterns,
                                        size_t rank)
{
    return builder->patterns.items[patterns->items[rank]];
}

/* ---- Choosing the bits of a node ---- */

/* Enough for a few children for each pattern. */
static size_t widest_for(size_t pattern_count)
{
    size_t width = 2;
    while (width < MAX_WIDTH && (size_t)1 << width < pattern_count * 2)
        width++;
    return width;
}

/* Of the windows that every pattern fixes, the one with the most bits in which they differ. */
static window best_fixed_window(const tree_builder *builder, const index_list *patterns)
{
    window best = { 0, 0 };
    size_t best_score = 0, widest = widest_for(patterns->count);
    size_t size = builder->longest;
    for (size_t i = 0; builder->shortest < size && i < patterns->count; i++)
        if (pattern_at(builder, patterns, i)->encoding->size < size)
            size = pattern_at(builder, patterns, i)->encoding->size;
    for (size_t word = 0; word * 8 < size; word++) {
        uint64_t fixed = UINT64_MAX, varying = 0;
        uint64_t first = pattern_at(builder, patterns, 0)->encoding->bits[word];
        for (size_t i = 0; i < patterns->count; i++) {
            fixed &= pattern_at(builder, patterns, i)->mask[word];
            varying |= pattern_at(builder, patterns, i)->encoding->bits[word] ^ first;
        }
        for (size_t low = 0; low < 64; low++) {
            size_t score = 0;
            for (size_t bit = low; varying >> low & 1 && bit < 64 && bit - low < widest; bit++) {
                if (!(fixed >> bit & 1))
                    break;
                score += varying >> bit & 1;
                if (score > best_score) {
                    best_score = score;
                    best = (window){ word * 64 + low, bit - low + 1 };
                }
            }
        }
    }
    return best;
}

/* Of the bits that one pattern fixes as 0 and another as 1, the one that the fewest leave open. */
static window best_open_bit(tree_builder *builder, const index_list *patterns)
{
    window best = { 0, 0 };
    size_t fewest = builder->copies_left + 1;
    for (window bit = { 0, 1 }; bit.bit < builder->longest * 8; bit.bit++) {
        size_t fixed_as[2] = { 0, 0 };
        for (size_t i = 0; i < patterns->count; i++) {
            const target_pattern *pattern = pattern_at(builder, patterns, i);
            if (fixes(pattern, bit))
                fixed_as[read_window(pattern->encoding->bits, bit)]++;
        }
        size_t open = patterns->count - fixed_as[0] - fixed_as[1];
        if (fixed_as[0] && fixed_as[1] && open < fewest) {
            fewest = open;
            best = bit;
        }
    }
    builder->copies_left -= best.width ? fewest : 0;
    return best;
}

/* ---- Nodes ---- */

static size_t add_leaf(const tree_builder *builder, const index_list *patterns)
{
    uint64_t *leaf = POOL_ARRAY(builder->nodes->memory, uint64_t, patterns->count + 2);
    for (size_t i = 0; i < patterns->count; i++)
        leaf[i + 1] = builder->first_number + patterns->items[i];
    return c_numbers_add_run(builder->nodes, leaf, patterns->count + 2);
}

static size_t add_subtree(tree_builder *builder, const index_list *patterns);

static size_t add_branch(tree_builder *builder, const index_list *patterns, window bits)
{
    pool *memory = builder->nodes->memory;
    size_t child_count = (size_t)1 << bits.width;
    index_list *children = POOL_ARRAY(memory, index_list, child_count);
    for (size_t i = 0; i < patterns->count; i++) {
        const target_pattern *pattern = pattern_at(builder, patterns, i);
        if (fixes(pattern, bits)) {
            size_t value = read_window(pattern->encoding->bits, bits);
            ARRAY_PUSH(memory, &children[value], patterns->items[i]);
            continue;
        }
        for (size_t value = 0; value < child_count; value++)
            ARRAY_PUSH(memory, &children[value], patterns->items[i]);
    }

    uint64_t *node = POOL_ARRAY(memory, uint64_t, child_count + 2);
    node[0] = child_count - 1;
    node[1] = bits.bit;
    for (size_t value = 0; value < child_count; value++)
        node[value + 2] = add_subtree(builder, &children[value]);
    return c_numbers_add_run(builder->nodes, node, child_count + 2);
}

static size_t add_subtree(tree_builder *builder, const index_list *patterns)
{
    if (patterns->count <= SMALL_LEAF)
        return add_leaf(builder, patterns);
    budget_spend(patterns->count * builder->longest);
    window bits = best_fixed_window(builder, patterns);
    if (!bits.width)
        bits = best_open_bit(builder, patterns);
    return bits.width ? add_branch(builder, patterns, bits) : add_leaf(builder, patterns);
}

static int compare_claims(const void *left, const void *right, const void *context)
{
    const tree_builder *builder = context;
    const target_pattern *a = builder->patterns.items[*(const size_t *)left];
    const target_pattern *b = builder->patterns.items[*(const size_t *)right];
    int order = COMPARE_NUMBERS(b->fixed_bit_count, a->fixed_bit_count);
    return order ? order : COMPARE_NUMBERS(b->encoding->size, a->encoding->size);
}

size_t c_add_decision_tree(c_numbers *nodes, const target_pattern_group *groups, size_t count,
                           size_t first_number)
{
    tree_builder builder = { .nodes = nodes,
                             .first_number = first_number,
                             .shortest = groups[0].size,
                             .longest = groups[count - 1].size };
    index_list all = { 0 };
    for (const target_pattern_group *group = groups; group < groups + count; group++) {
        for (size_t i = 0; i < group->count; i++) {
            ARRAY_PUSH(nodes->memory, &all, builder.patterns.count);
            ARRAY_PUSH(nodes->memory, &builder.patterns, &group->patterns[i]);
        }
    }
    ARRAY_SORT(&all, compare_claims, &builder);
    builder.copies_left = all.count * COPIES_PER_PATTERN;
    return add_subtree(&builder, &all);
}
