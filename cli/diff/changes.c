#include "cli/diff/changes.h"

#include "backends/support/key_index.h"
#include "cli/diff/git_tree.h"
#include "roots/paths.h"

#include <stdlib.h>

typedef struct survey {
    pool *memory;
    const source_tree *trees;
    root_finder *const *finders;
    key_index files;
    ARRAY(bool) is_changed; /* by file */
    changes found;
} survey;

/* ---- Files ---- */

/* From malloc(); NULL if the side has no file of its own at that real path. */
static char *read_on(const survey *s, side_id side, const char *path, size_t *length)
{
    const source_tree *tree = &s->trees[side];
    const char *real = tree->locate(s->memory, path, tree->user);
    return real && strcmp(real, path) == 0 ? tree->read(path, length, tree->user) : NULL;
}

static bool texts_differ(const survey *s, const char *path)
{
    if (git_tree_is_as_on_disk(&s->trees[OLD], path) &&
        git_tree_is_as_on_disk(&s->trees[NEW], path))
        return false;
    size_t lengths[SIDES] = { 0 };
    char *old = read_on(s, OLD, path, &lengths[OLD]), *new = read_on(s, NEW, path, &lengths[NEW]);
    bool differ = old && new ? lengths[OLD] != lengths[NEW] || memcmp(old, new, lengths[OLD]) != 0
                             : old != new;
    free(old);
    free(new);
    return differ;
}

static bool is_changed(survey *s, const char *path)
{
    size_t number = key_index_add_name(s->memory, &s->files, path);
    if (number == s->is_changed.count) {
        ARRAY_PUSH(s->memory, &s->is_changed, texts_differ(s, path));
        if (s->is_changed.items[number])
            ARRAY_PUSH(s->memory, &s->found.files, path);
    }
    return s->is_changed.items[number];
}

/* ---- Roots ---- */

/* A link that points elsewhere changes what a root reads, though no text changes. */
static bool is_touched(survey *s, const root_pair *pair)
{
    const root *old = pair->on[OLD], *new = pair->on[NEW];
    bool touched = !old || !new || old->files.count != new->files.count;
    for (size_t i = 0; !touched && i < old->files.count; i++)
        touched = strcmp(old->files.items[i], new->files.items[i]) != 0;
    for (side_id side = OLD; side < SIDES; side++)
        for (size_t i = 0; pair->on[side] && i < pair->on[side]->files.count; i++)
            touched |= is_changed(s, pair->on[side]->files.items[i]);
    return touched;
}

static digest_list line_set(const survey *s, side_id side, const char *path)
{
    digest_list lines = { 0 };
    size_t length = 0;
    char *text = read_on(s, side, path, &length);
    for (const char *line = text; line && *(line += strspn(line, " \t\r\n")); line += length) {
        length = strcspn(line, "\r\n");
        ARRAY_PUSH(s->memory, &lines, digest_add_bytes(0, line, length));
    }
    free(text);
    digest_list_make_set(&lines);
    return lines;
}

/* A root that went is one that came if they share half their lines; one name counts for as much. */
static void pair_moved_roots(survey *s, const root_list lone[SIDES])
{
    digest_list *new_lines = POOL_ARRAY(s->memory, digest_list, lone[NEW].count);
    bool *is_taken = POOL_ARRAY(s->memory, bool, lone[NEW].count);
    for (size_t j = 0; j < lone[NEW].count && lone[OLD].count > 0; j++)
        new_lines[j] = line_set(s, NEW, lone[NEW].items[j]->path);
    for (size_t i = 0; i < lone[OLD].count; i++) {
        const root *old = lone[OLD].items[i];
        digest_list lines = line_set(s, OLD, old->path);
        size_t best = UNMATCHED;
        double best_score = 0;
        for (size_t j = 0; j < lone[NEW].count; j++) {
            bool keeps_name =
                strcmp(path_name(old->path), path_name(lone[NEW].items[j]->path)) == 0;
            double score = digest_sets_overlap(&lines, &new_lines[j]) + (keeps_name ? 0.5 : 0);
            if (!is_taken[j] && score >= 0.5 && score > best_score) {
                best = j;
                best_score = score;
            }
        }
        if (best != UNMATCHED)
            is_taken[best] = true;
        root_pair pair = { { old, best == UNMATCHED ? NULL : lone[NEW].items[best] },
                           { true, true } };
        ARRAY_PUSH(s->memory, &s->found.roots, pair);
    }
    for (size_t j = 0; j < lone[NEW].count; j++)
        if (!is_taken[j])
            ARRAY_PUSH(s->memory, &s->found.roots,
                       (root_pair){ { NULL, lone[NEW].items[j] }, { true, true } });
}

static void pair_roots(survey *s)
{
    key_index paths[SIDES] = { 0 };
    root_list all[SIDES], lone[SIDES] = { 0 };
    for (side_id side = OLD; side < SIDES; side++) {
        all[side] = roots_all(s->finders[side]);
        for (size_t i = 0; i < all[side].count; i++)
            key_index_add_name(s->memory, &paths[side], all[side].items[i]->path);
    }
    for (side_id side = OLD; side < SIDES; side++) {
        for (size_t i = 0; i < all[side].count; i++) {
            root_pair pair = { 0 };
            pair.on[side] = all[side].items[i];
            pair.on[!side] = root_at(s->finders[!side], pair.on[side]->path);
            pair.is_root[side] = true;
            pair.is_root[!side] =
                key_index_find_name(&paths[!side], pair.on[side]->path) != KEY_ABSENT;
            if ((side == OLD && pair.is_root[NEW]) || !is_touched(s, &pair))
                continue;
            if (pair.on[!side])
                ARRAY_PUSH(s->memory, &s->found.roots, pair);
            else
                ARRAY_PUSH(s->memory, &lone[side], pair.on[side]);
        }
    }
    pair_moved_roots(s, lone);
}

/* ---- Order ---- */

static const root *latest_root(const root_pair *pair)
{
    return pair->on[pair->on[NEW] ? NEW : OLD];
}

static bool wraps_a_change(const root *outer, const string_list *changed)
{
    for (size_t i = 0; i < changed->count; i++)
        if (root_only_wraps(outer, changed->items[i]))
            return true;
    return false;
}

static int compare_pairs(const void *left, const void *right, const void *changed)
{
    const root *a = latest_root(left), *b = latest_root(right);
    int order = COMPARE_NUMBERS(wraps_a_change(a, changed), wraps_a_change(b, changed));
    return order ? order : strcmp(a->path, b->path);
}

changes find_changes(pool *memory, const source_tree trees[SIDES],
                     root_finder *const finders[SIDES])
{
    survey s = { .memory = memory, .trees = trees, .finders = finders };
    pair_roots(&s);
    ARRAY_SORT(&s.found.files, compare_strings, NULL);
    ARRAY_SORT(&s.found.roots, compare_pairs, &s.found.files);
    return s.found;
}
