#include "model/catalog.h"

#include "model/model.h"
#include "model/sequence.h"

#include <stdlib.h>

static const td_value *next_anonymous_string(td_model *m)
{
    const td_value *string = td_anonymous_string(m, m->catalog.anonymous_count);
    m->catalog.anonymous_count++;
    return string;
}

const td_value *td_next_anonymous_name(td_model *m)
{
    return td_anonymous_name(next_anonymous_string(m));
}

const td_value *td_unused_anonymous_name(td_model *m)
{
    const td_value *name;
    do
        name = next_anonymous_string(m);
    while (name->named_def);
    return name;
}

const td_record *td_def_named(const td_value *string)
{
    return td_plain_string(string)->named_def;
}

void td_catalog_add_def(td_model *m, td_record *def)
{
    def->name = td_plain_string(def->name);
    def->serial = (uint32_t)m->catalog.defs.count;
    td_c_string(def->name);
    TD_PUSH(&m->arena, m->catalog.defs, def);
    td_notes(def->name)->named_def = def;
}

/* Names share long prefixes, so they are sorted eight bytes at a time, on keys held beside them. */
typedef struct sort_entry {
    uint64_t key;
    const td_value *name;
    const td_record *record;
} sort_entry;

static uint64_t key_at(const td_value *name, size_t offset)
{
    uint64_t key = 0;
    for (size_t i = offset; i < offset + sizeof key; i++)
        key = key << 8 | (i < name->count ? (unsigned char)name->text[i] : 0);
    return key;
}

static void merge_sort(sort_entry *entries, sort_entry *spare, size_t count)
{
    if (count < 2)
        return;
    size_t half = count / 2;
    merge_sort(entries, spare, half);
    merge_sort(entries + half, spare, count - half);
    if (entries[half - 1].key <= entries[half].key)
        return;
    memcpy(spare, entries, half * sizeof *entries);
    size_t left = 0, right = half;
    for (size_t next = 0; left < half; next++) {
        if (right < count && entries[right].key < spare[left].key)
            entries[next] = entries[right++];
        else
            entries[next] = spare[left++];
    }
}

static int compare_whole_names(const void *a, const void *b)
{
    const td_value *x = ((const sort_entry *)a)->name;
    const td_value *y = ((const sort_entry *)b)->name;
    int order = memcmp(x->text, y->text, TD_MIN(x->count, y->count));
    return order ? order : (x->count > y->count) - (x->count < y->count);
}

/* All the names agree before `offset`. */
static void sort_names(sort_entry *entries, sort_entry *spare, size_t count, size_t offset)
{
    enum { DEEPEST_KEY = 128 };
    if (offset == DEEPEST_KEY) {
        qsort(entries, count, sizeof *entries, compare_whole_names);
        return;
    }
    for (size_t i = 0; i < count; i++)
        entries[i].key = key_at(entries[i].name, offset);
    merge_sort(entries, spare, count);
    for (size_t first = 0, past = 1; first < count; first = past++) {
        while (past < count && entries[past].key == entries[first].key)
            past++;
        if (past - first > 1)
            sort_names(entries + first, spare, past - first, offset + sizeof entries->key);
    }
}

static td_record_span sorted_copy(td_model *m, const td_record_list *records)
{
    size_t count = records->count;
    td_arena_mark mark = td_arena_save(&m->scratch);
    sort_entry *entries = TD_ALLOC(&m->scratch, sort_entry, count + count / 2);
    for (size_t i = 0; i < count; i++)
        entries[i] = (sort_entry){ 0, records->items[i]->name, records->items[i] };
    sort_names(entries, entries + count, count, 0);

    const td_record **items = TD_ALLOC(&m->arena, const td_record *, count);
    for (size_t i = 0; i < count; i++)
        items[i] = entries[i].record;
    td_arena_release(&m->scratch, mark);
    return (td_record_span){ items, count };
}

td_record_span td_sorted_classes(td_model *m)
{
    if (m->catalog.sorted_classes.count != m->catalog.classes.count)
        m->catalog.sorted_classes = sorted_copy(m, &m->catalog.classes);
    return m->catalog.sorted_classes;
}

td_record_span td_sorted_defs(td_model *m)
{
    if (m->catalog.sorted_defs.count != m->catalog.defs.count)
        m->catalog.sorted_defs = sorted_copy(m, &m->catalog.defs);
    return m->catalog.sorted_defs;
}

/* For the descendants from `first` on. They lie far apart, so each is fetched some steps ahead. */
static void copy_name_starts(td_descendant_list *list, size_t first)
{
    enum { AHEAD = 8 };
    td_descendant *items = list->items;
    for (size_t i = first; i < list->count; i++) {
        if (i + 2 * AHEAD < list->count) {
            __builtin_prefetch(items[i + 2 * AHEAD].def);
            __builtin_prefetch(&items[i + AHEAD].def->name->text);
            __builtin_prefetch(items[i + AHEAD].def->name->operands);
        }
        const td_value *name = items[i].def->name;
        memcpy(items[i].name_start, name->text, TD_MIN(name->count, sizeof items->name_start));
    }
}

void td_update_descendants(td_model *m, const td_record *class)
{
    td_class *known = class->class;
    if (known->epoch_seen != m->catalog.lineages.epoch) {
        known->epoch_seen = m->catalog.lineages.epoch;
        known->descendants.count = 0;
        known->defs_seen = 0;
        known->sorted_descendants = (td_record_span){ 0 };
    }
    uint64_t search = ++m->catalog.lineages.searches;
    const td_record_list *defs = &m->catalog.defs;
    td_spend(m, defs->count - known->defs_seen);
    while (m->catalog.def_lineages.count < defs->count)
        TD_PUSH(&m->arena, m->catalog.def_lineages,
                defs->items[m->catalog.def_lineages.count]->lineage);

    td_lineage *const *lineages = m->catalog.def_lineages.items;
    td_descendant_list found = known->descendants; /* which stays whole if memory runs out */
    for (size_t i = known->defs_seen, count = defs->count; i < count; i++) {
        td_lineage *lineage = lineages[i];
        if (lineage->asked_by != search) {
            lineage->is_descendant = td_span_holds(td_lineage_ancestors(m, lineage), class);
            lineage->asked_by = search;
        }
        if (lineage->is_descendant)
            TD_PUSH(&m->arena, found, (td_descendant){ .def = defs->items[i] });
    }
    copy_name_starts(&found, known->descendants.count);
    known->descendants = found;
    known->defs_seen = defs->count;
}

td_record_span td_sorted_descendants(td_model *m, const td_record *class)
{
    td_class *known = class->class;
    td_update_descendants(m, class);
    if (known->sorted_descendants.count != known->descendants.count) {
        td_record_list defs = { 0 };
        for (size_t i = 0; i < known->descendants.count; i++)
            TD_PUSH(&m->scratch, defs, known->descendants.items[i].def);
        known->sorted_descendants = sorted_copy(m, &defs);
    }
    return known->sorted_descendants;
}

size_t td_first_to_suggest(td_model *m, size_t count)
{
    enum { WHOLE_SEARCHES = 100, NEWEST = 100 };
    td_catalog *catalog = &m->catalog;
    uint64_t all = catalog->defs.count + catalog->classes.count + catalog->multiclasses.count +
                   catalog->globals.count + catalog->aliases.count;
    if (count <= NEWEST)
        return 0;
    if (catalog->names_offered + count > WHOLE_SEARCHES * all)
        return count - NEWEST;
    catalog->names_offered += count;
    return 0;
}
