/* Decides which def of the new side is which of the old. */
#include "backends/diff/comparison.h"
#include "backends/diff/likeness.h"
#include "backends/support/origin.h"

void set_partners(comparer *c, const td_record *old, const td_record *new)
{
    c->partners[OLD][td_record_serial(old)] = new;
    c->partners[NEW][td_record_serial(new)] = old;
}

void match_named_defs(comparer *c)
{
    for (side_id s = OLD; s < SIDES; s++)
        c->partners[s] =
            POOL_ARRAY(c->memory, const td_record *, td_defs_by_serial(c->side[s]->td).count);
    td_record_span defs = td_defs_by_serial(c->side[OLD]->td);
    td_record_span others = td_defs_by_serial(c->side[NEW]->td);
    /* Most defs follow the same def on both sides, which spares them a search. */
    for (size_t i = 0, next = 0; i < defs.count; i++, next++) {
        td_fetch_names(defs, i);
        td_fetch_names(others, next);
        if (is_nameless(c->contents[OLD], defs.items[i]))
            continue;
        const char *name = td_record_name(defs.items[i]);
        const td_record *new = next < others.count ? others.items[next] : NULL;
        if (!new || strcmp(td_record_name(new), name) != 0)
            new = td_find_def(c->side[NEW]->td, name);
        if (new) {
            set_partners(c, defs.items[i], new);
            next = td_record_serial(new);
        }
    }
}

/* ---- Files ---- */

/* Each side's files, by name without the folder, since the two trees may lie anywhere. */
typedef struct file_names {
    comparer *c;
    key_index of_side[SIDES];
    const char **of_def[SIDES]; /* by serial */
    const char *main[SIDES];    /* NULL if it makes no def */
    string_list new_names;      /* by old file: what it is called on the new side */
} file_names;

static const char *file_of(const file_names *files, side_id side, const td_record *def)
{
    return files->of_def[side][td_record_serial(def)];
}

static bool side_has_file(const file_names *files, side_id side, const char *name)
{
    return key_index_find_name(&files->of_side[side], name) != KEY_ABSENT;
}

static void list_files(file_names *files, side_id side)
{
    pool *memory = files->c->memory;
    const td_context *td = files->c->side[side]->td;
    td_record_span defs = td_defs_by_serial(td);
    files->of_def[side] = POOL_ARRAY(memory, const char *, defs.count);
    const char *last = NULL;
    for (size_t i = 0; i < defs.count; i++) {
        const char *name = files->of_def[side][i] = file_name_of(defs.items[i]);
        if (name == last)
            continue;
        last = name;
        size_t known = files->of_side[side].count;
        if (key_index_add_name(memory, &files->of_side[side], name) < known)
            continue;
        if (side == OLD)
            ARRAY_PUSH(memory, &files->new_names, name);
        if (!td_include_location(td, outermost_location(defs.items[i])).file)
            files->main[side] = name;
    }
}

static const char **new_name_of(const file_names *files, const char *old_name)
{
    return &files->new_names.items[key_index_find_name(&files->of_side[OLD], old_name)];
}

/* The two main files are one. So are a file that went and one that came, if they share a def. */
static file_names read_file_names(comparer *c)
{
    file_names files = { .c = c };
    list_files(&files, OLD);
    list_files(&files, NEW);
    td_record_span defs = td_defs_by_serial(c->side[OLD]->td);
    for (size_t i = 0; i < defs.count; i++) {
        const td_record *new = partner_of(c, OLD, defs.items[i]);
        const char *old_name = files.of_def[OLD][i];
        if (new && !side_has_file(&files, NEW, old_name) &&
            !side_has_file(&files, OLD, file_of(&files, NEW, new)))
            *new_name_of(&files, old_name) = file_of(&files, NEW, new);
    }
    if (files.main[OLD] && files.main[NEW] && !side_has_file(&files, NEW, files.main[OLD]))
        *new_name_of(&files, files.main[OLD]) = files.main[NEW];
    return files;
}

/* ---- Nameless defs ---- */

static digest digest_of_file(void *user, side_id side, const td_record *def)
{
    const char *name = file_of(user, side, def);
    return digest_of_name(side == OLD ? *new_name_of(user, name) : name);
}

/* Descriptions are full of near twins, such as the WriteRes defs of two processors. So a def that
 * moved to another file must keep its values, or all but one if both sides have both files. */
static bool may_have_moved(void *user, const td_record *old, const td_record *new)
{
    const file_names *files = user;
    bool files_stay = side_has_file(files, NEW, file_of(files, OLD, old)) &&
                      side_has_file(files, OLD, file_of(files, NEW, new));
    return resemblance_of(files->c->contents, old, new).changed <= (files_stay ? 1 : 0);
}

static void adopt_pairs(comparer *c, const record_list defs[SIDES], const matching *pairs)
{
    for (size_t i = 0; i < defs[OLD].count; i++)
        if (pairs->partner[OLD][i] != UNMATCHED)
            set_partners(c, defs[OLD].items[i], defs[NEW].items[pairs->partner[OLD][i]]);
}

matching match_equal_nameless(pool *memory, contents *const sides[SIDES])
{
    digest_list digests[SIDES] = { 0 };
    for (side_id s = OLD; s < SIDES; s++) {
        const record_list *defs = nameless_defs(sides[s]);
        for (size_t i = 0; i < defs->count; i++)
            ARRAY_PUSH(memory, &digests[s], digest_of_def(sides[s], defs->items[i]));
    }
    return match_sequences(memory, digests);
}

void match_nameless_defs(comparer *c)
{
    const record_list defs[SIDES] = { *nameless_defs(c->contents[OLD]),
                                      *nameless_defs(c->contents[NEW]) };
    matching pairs = match_equal_nameless(c->memory, c->contents);
    adopt_pairs(c, defs, &pairs);
    if (matching_is_full(&pairs))
        return;

    file_names files = read_file_names(c);
    pair_by_likeness(c->contents, defs, &pairs,
                     &(likeness_rules){ .user = &files, .family = digest_of_file });
    pair_by_likeness(c->contents, defs, &pairs,
                     &(likeness_rules){ .user = &files, .allows = may_have_moved });
    adopt_pairs(c, defs, &pairs);
}
