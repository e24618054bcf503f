#include "backends/c/decoder_trees.h"

#include "backends/c/decision_tree.h"
#include "backends/c/rows.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

typedef struct forest {
    pool *memory;
    const target_patterns *patterns;
    size_t mode_count;
    size_t *first_numbers; /* by group: the number of its first pattern */
    size_t *roots;         /* by group: that of a tree that has its patterns, or 0 */
    c_numbers nodes, shared_roots, starts;
    c_rows rows;
    size_t most_sizes;
} forest;

static void add_candidates(const forest *trees, size_t group, size_t rank, c_candidate_list *list)
{
    const target_pattern_group *own = &trees->patterns->groups.items[group];
    budget_spend(own->count);
    for (size_t i = 0; i < own->count; i++)
        ARRAY_PUSH(trees->memory, list,
                   (c_candidate){ &own->patterns[i], trees->first_numbers[group] + i, rank });
}

/* ---- Trees for whole lists of namespaces ---- */

/* Where the first byte is the least significant, instructions of all sizes begin with the same
 * bits, and so can share a tree. Only rules say what the byte order is. */
static bool sizes_begin_alike(target_model *model)
{
    const target_machine *machine = target_machine_of(model);
    return target_has_rules(model) && !machine->is_big_endian && !machine->word_size &&
           !machine->memory_size;
}

/* Adds a tree for each hardware mode, with all the patterns of these namespaces in their order. */
static void add_shared_trees(forest *trees, const string_list *names)
{
    const target_patterns *patterns = trees->patterns;
    key_index ranks = { 0 };
    for (size_t i = 0; i < names->count; i++)
        key_index_add_name(trees->memory, &ranks, names->items[i]);

    for (size_t mode = 0; mode < trees->mode_count; mode++) {
        c_candidate_list candidates = { 0 };
        index_list groups = { 0 };
        budget_spend(patterns->groups.count);
        for (size_t i = 0; i < patterns->groups.count; i++) {
            const target_pattern_group *group = &patterns->groups.items[i];
            size_t rank = key_index_find_name(&ranks, patterns->namespaces.items[group->space]);
            if (group->mode != mode || rank == KEY_ABSENT)
                continue;
            add_candidates(trees, i, rank, &candidates);
            ARRAY_PUSH(trees->memory, &groups, i);
        }
        size_t root = c_add_decision_tree(&trees->nodes, &candidates, C_TREE_SHALLOW);
        c_numbers_add(&trees->shared_roots, root);
        for (size_t i = 0; i < groups.count; i++)
            trees->roots[groups.items[i]] = root;
    }
}

/* The last row of prefix_namespace_rules stands for all namespaces. That tree is left empty if the
 * machine has lists of its own, as it would be the largest and seldom of use. */
static void share_trees(forest *trees, const target_machine *machine)
{
    for (size_t i = 0; i < machine->namespace_orders.count; i++)
        add_shared_trees(trees, &machine->namespace_orders.items[i].names);
    const string_list none = { 0 };
    add_shared_trees(trees, machine->namespace_orders.count ? &none : &trees->patterns->namespaces);
}

/* ---- A row for each group ---- */

/* A group that no shared tree has gets one of its own. */
static void add_row(forest *trees, size_t group)
{
    if (!trees->roots[group]) {
        c_candidate_list candidates = { 0 };
        add_candidates(trees, group, 0, &candidates);
        trees->roots[group] = c_add_decision_tree(&trees->nodes, &candidates, C_TREE_SHALLOW);
    }
    const target_pattern_group *own = &trees->patterns->groups.items[group];
    C_APPEND(&trees->rows, prefix_tree, .size = own->size, .root = trees->roots[group],
             .first_pattern = trees->first_numbers[group], .pattern_count = own->count);
}

static void add_rows(forest *trees)
{
    const target_pattern_group *groups = trees->patterns->groups.items;
    size_t next = 0;
    c_numbers_add(&trees->starts, 0);
    for (size_t slot = 0; slot < trees->patterns->namespaces.count * trees->mode_count; slot++) {
        size_t first = next;
        while (next < trees->patterns->groups.count &&
               groups[next].space * trees->mode_count + groups[next].mode == slot)
            add_row(trees, next++);
        c_numbers_add(&trees->starts, next);
        trees->most_sizes = TD_MAX(next - first, trees->most_sizes);
    }
}

void c_define_trees(c_writer *w, const target_patterns *patterns)
{
    c_unit *unit = w->unit;
    c_numbers empty = { .memory = unit->memory };
    forest trees = {
        .memory = unit->memory,
        .patterns = patterns,
        .mode_count = target_encodings_of(unit->model)->mode_count,
        .first_numbers = POOL_ARRAY(unit->memory, size_t, patterns->groups.count),
        .roots = POOL_ARRAY(unit->memory, size_t, patterns->groups.count),
        .nodes = empty,
        .shared_roots = empty,
        .starts = empty,
        .rows = C_ROWS(unit, prefix_tree),
        .most_sizes = 1,
    };
    for (size_t i = 0, number = 1; i < patterns->groups.count; i++) {
        trees.first_numbers[i] = number;
        number += patterns->groups.items[i].count;
    }
    c_numbers_add_run(&trees.nodes, (uint64_t[2]){ 0 }, 2); /* the root 0 is an empty leaf */
    if (sizes_begin_alike(unit->model))
        share_trees(&trees, target_machine_of(unit->model));
    add_rows(&trees);

    C_DEFINE_CONSTANTS(w, { .name = "PREFIX_DECODER_MODES", .value = trees.mode_count },
                       { .name = "PREFIX_DECODER_SHARES_TREES",
                         .value = sizes_begin_alike(unit->model),
                         .comment = "all sizes, and a list of namespaces, have one tree" },
                       { .name = "PREFIX_DECODER_SIZES",
                         .value = trees.most_sizes,
                         .comment = "the most trees in one namespace and mode" });
    c_define_numbers(w, "prefix_decoder_nodes", &trees.nodes, NULL);
    c_define_rows(w, "prefix_trees", &trees.rows, NULL);
    c_define_numbers(w, "prefix_tree_starts", &trees.starts,
                     "In prefix_trees, by namespace and then by hardware mode.");
    c_define_numbers(w, "prefix_shared_roots", &trees.shared_roots,
                     "In prefix_decoder_nodes, by row of prefix_namespace_rules and then by mode.");
}
