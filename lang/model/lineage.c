/* Readers call these on their own stacks, so the walks keep theirs in scratch memory. */
#include "model/lineage.h"

#include "model/model.h"

td_lineage *td_lineage_add(td_model *m, td_lineage *lineage, const td_record *parent)
{
    if (!lineage->parents.count)
        return &parent->class->alone;
    td_pair_map *known = &m->catalog.lineages.with_parent;
    td_lineage *longer = td_pair_find(known, lineage, parent);
    if (longer || td_any_derives_from(m, lineage->parents, parent))
        return longer;

    size_t count = lineage->parents.count;
    const td_record **parents = TD_ALLOC(&m->arena, const td_record *, count + 1);
    for (size_t i = 0; i < count; i++)
        parents[i] = lineage->parents.items[i];
    parents[count] = parent;
    longer = TD_NEW(&m->arena, td_lineage, .parents = { parents, count + 1 });
    return td_pair_add(&m->arena, known, lineage, parent, longer);
}

const td_type *td_lineage_type(td_model *m, td_lineage *lineage)
{
    if (!lineage->type)
        lineage->type = td_record_type(m, lineage->parents);
    return lineage->type;
}

static void push_all(td_model *m, td_record_list *list, td_record_span classes)
{
    for (size_t i = 0; i < classes.count; i++)
        TD_PUSH(&m->scratch, *list, classes.items[i]);
}

/* Walks from the last parent, each class before its ancestors, and then reverses the order. */
static td_record_span list_ancestors(td_model *m, td_record_span parents)
{
    td_arena_mark mark = td_arena_save(&m->scratch);
    td_record_list waiting = { 0 }, reversed = { 0 };
    push_all(m, &waiting, parents);
    while (waiting.count) {
        const td_record *class = waiting.items[--waiting.count];
        TD_PUSH(&m->scratch, reversed, class);
        push_all(m, &waiting, class->lineage->parents);
    }
    const td_record **ancestors = TD_ALLOC(&m->arena, const td_record *, reversed.count);
    for (size_t i = 0; i < reversed.count; i++)
        ancestors[i] = reversed.items[reversed.count - 1 - i];
    td_arena_release(&m->scratch, mark);
    return (td_record_span){ ancestors, reversed.count };
}

td_record_span td_lineage_ancestors(td_model *m, td_lineage *lineage)
{
    if (!td_lineage_knows_ancestors(&m->catalog.lineages, lineage)) {
        lineage->ancestors = list_ancestors(m, lineage->parents);
        lineage->ancestors_epoch = m->catalog.lineages.epoch;
    }
    return lineage->ancestors;
}

bool td_any_derives_from(td_model *m, td_record_span classes, const td_record *ancestor)
{
    uint64_t search = ++m->catalog.lineages.searches;
    td_arena_mark mark = td_arena_save(&m->scratch);
    td_record_list waiting = { 0 };
    push_all(m, &waiting, classes);
    bool found = false;
    while (waiting.count && !found) {
        const td_record *class = waiting.items[--waiting.count];
        td_spend(m, 1);
        found = class == ancestor;
        if (class->class->seen_by != search)
            push_all(m, &waiting, class->lineage->parents);
        class->class->seen_by = search;
    }
    td_arena_release(&m->scratch, mark);
    return found;
}
