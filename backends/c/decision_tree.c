#include "backends/c/decision_tree.h"

enum {
    SMALL_LEAF = 2, /* trying this many patterns costs no more than another node */
    MAX_WIDTH = 8,
    /* A pattern that leaves a node's bit open goes into both children. That could double the tree
     * at each level, so the copies of the average pattern are bounded. */
    COPIES_PER_PATTERN = 64, /* in the whole tree */
    COPIES_PER_NODE = 8,     /* in a node that is widened */
    /* A node takes in another bit if no more than one pattern in so many leaves it open. */
    SELDOM = 3
};

typedef struct tree_builder {
    c_numbers *nodes;
    c_tree_shape shape;
    const c_candidate *candidates;
    size_t longest; /* in bytes */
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

/* Which of the bits a pattern fixes. It leaves those past its end open. */
static uint64_t fixed_bits(const target_pattern *pattern, window bits)
{
    return bits.bit < pattern->encoding->size * 8 ? read_window(pattern->mask, bits) : 0;
}

static uint64_t open_bits(const target_pattern *pattern, window bits)
{
    return ((1U << bits.width) - 1) & ~fixed_bits(pattern, bits);
}

static const target_pattern *pattern_at(const tree_builder *builder, const index_list *patterns,
                                        size_t rank)
{
    return builder->candidates[patterns->items[rank]].pattern;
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
    for (size_t i = 0; i < patterns->count; i++)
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
static window best_open_bit(const tree_builder *builder, const index_list *patterns)
{
    window best = { 0, 0 };
    size_t fewest = builder->copies_left + 1;
    for (window bit = { 0, 1 }; bit.bit < builder->longest * 8; bit.bit++) {
        size_t fixed_as[2] = { 0, 0 };
        for (size_t i = 0; i < patterns->count; i++) {
            const target_pattern *pattern = pattern_at(builder, patterns, i);
            if (fixed_bits(pattern, bit))
                fixed_as[read_window(pattern->encoding->bits, bit)]++;
        }
        size_t open = patterns->count - fixed_as[0] - fixed_as[1];
        if (fixed_as[0] && fixed_as[1] && open < fewest) {
            fewest = open;
            best = bit;
        }
    }
    return best;
}

/* How many more places the patterns take in the children than they do in the node. */
static size_t copies_for(const tree_builder *builder, const index_list *patterns, window bits)
{
    size_t copies = 0;
    for (size_t i = 0; i < patterns->count; i++)
        copies +=
            (1U << __builtin_popcountll(open_bits(pattern_at(builder, patterns, i), bits))) - 1;
    return copies;
}

/* Takes in the next bits that most patterns fix, which saves those a level. */
static window widened(tree_builder *builder, const index_list *patterns, window bits)
{
    size_t copies = copies_for(builder, patterns, bits);
    while (builder->shape == C_TREE_SHALLOW && bits.width < widest_for(patterns->count) &&
           (bits.bit + bits.width) % 64) {
        window next = { bits.bit + bits.width, 1 }, wider = { bits.bit, bits.width + 1 };
        size_t more = copies_for(builder, patterns, wider);
        if (copies_for(builder, patterns, next) * SELDOM > patterns->count ||
            more > TD_MIN(builder->copies_left, patterns->count * COPIES_PER_NODE))
            break;
        bits = wider;
        copies = more;
    }
    builder->copies_left -= copies;
    return bits;
}

/* ---- Nodes ---- */

static size_t add_leaf(const tree_builder *builder, const index_list *patterns)
{
    uint64_t *leaf = POOL_ARRAY(builder->nodes->memory, uint64_t, patterns->count + 2);
    for (size_t i = 0; i < patterns->count; i++)
        leaf[i + 1] = builder->candidates[patterns->items[i]].number;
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
        uint64_t open = open_bits(pattern, bits), fixed = fixed_bits(pattern, bits);
        uint64_t value = fixed ? read_window(pattern->encoding->bits, bits) & fixed : 0;
        uint64_t some = 0; /* goes through each subset of the open bits */
        do {
            ARRAY_PUSH(memory, &children[value | some], patterns->items[i]);
            some = (some - open) & open;
        } while (some);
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
    return bits.width ? add_branch(builder, patterns, widened(builder, patterns, bits))
                      : add_leaf(builder, patterns);
}

int c_compare_candidates(const void *left, const void *right, const void *context)
{
    (void)context;
    const c_candidate *a = left, *b = right;
    if (a->rank != b->rank)
        return COMPARE_NUMBERS(a->rank, b->rank);
    int order = COMPARE_NUMBERS(b->pattern->fixed_bit_count, a->pattern->fixed_bit_count);
    return order ? order : COMPARE_NUMBERS(b->pattern->encoding->size, a->pattern->encoding->size);
}

static int compare_claims(const void *left, const void *right, const void *context)
{
    const c_candidate *all = context;
    return c_compare_candidates(&all[*(const size_t *)left], &all[*(const size_t *)right], NULL);
}

size_t c_add_decision_tree(c_numbers *nodes, const c_candidate_list *candidates, c_tree_shape shape)
{
    tree_builder builder = { .nodes = nodes,
                             .shape = shape,
                             .candidates = candidates->items,
                             .copies_left = candidates->count * COPIES_PER_PATTERN };
    index_list all = { 0 };
    for (size_t i = 0; i < candidates->count; i++) {
        ARRAY_PUSH(nodes->memory, &all, i);
        builder.longest = TD_MAX(builder.longest, candidates->items[i].pattern->encoding->size);
    }
    ARRAY_SORT(&all, compare_claims, candidates->items);
    return add_subtree(&builder, &all);
}
