/* The section on records: each def against its partner, and the order of the nameless ones. */
#include "backends/diff/comparison.h"
#include "backends/support/budget.h"
#include "backends/support/origin.h"

/* A nameless def's number means nothing to its author, so its class stands in for it. */
static const char *title_of(comparer *c, side_id side, const td_record *def)
{
    if (!td_record_is_anonymous(def) || !is_nameless(c->contents[side], def))
        return td_record_name(def);
    buffer text = { 0 };
    buffer_text(&text, td_record_parents(def).count > 0 ? "nameless " : "nameless def");
    buffer_parents(&text, def);
    return buffer_finish(&text, c->memory);
}

static const char *class_scope(pool *memory, const td_record *def)
{
    td_record_span parents = td_record_parents(def);
    return parents.count > 0 ? pool_printf(memory, "class %s", td_record_name(parents.items[0]))
                             : NULL;
}

static finding compare_def(comparer *c, side_id side, const td_record *def)
{
    finding found = { .noun = "record", .name = td_record_name(def) };
    budget_focus(def);
    found.record[side] = def;
    found.record[!side] = partner_of(c, side, def);
    if (!found.record[!side])
        found.scope = class_scope(c->memory, def);
    else if (!surely_same(c->contents, found.record[OLD], found.record[NEW]))
        found.edits = def_edits(c, found.record[OLD], found.record[NEW]);
    if (!found.record[!side] || found.edits.count > 0)
        found.name = title_of(c, side, def);
    return found;
}

/* ---- Order ---- */

/* `kept` has the new side's nameless defs that the old holds with the same values, in order. */
static void add_reordered(comparer *c, section *to, const record_list *kept)
{
    size_t old_count = td_defs_by_serial(c->side[OLD]->td).count;
    size_t *ranks = POOL_ARRAY(c->memory, size_t, old_count); /* in `kept`, from 1, by old serial */
    for (size_t i = 0; i < kept->count; i++)
        ranks[td_record_serial(partner_of(c, NEW, kept->items[i]))] = i + 1;
    matching pairs = matching_new(c->memory, kept->count, kept->count);
    for (size_t serial = 0, paired = 0; serial < old_count; serial++)
        if (ranks[serial])
            matching_pair(&pairs, paired++, ranks[serial] - 1);

    /* Of two that changed places, each side takes another for the one that stayed. */
    const bool *stays_in_old = matching_in_order(c->memory, &pairs, OLD);
    const bool *stays_in_new = matching_in_order(c->memory, &pairs, NEW);
    for (size_t i = 0; i < kept->count; i++) {
        if (stays_in_new[i] && stays_in_old[pairs.partner[NEW][i]])
            continue;
        const td_record *def = kept->items[i];
        finding moved = { .noun = "record",
                          .name = title_of(c, NEW, def),
                          .record = { [OLD] = partner_of(c, NEW, def), [NEW] = def } };
        section_add_reordered(c->memory, to, c->filter, moved);
    }
}

section compare_records(comparer *c)
{
    section result = { .key = "records", .noun = "record" };
    record_list kept = { 0 };
    for (side_id s = OLD; s < SIDES; s++) {
        td_record_span defs = td_defs_by_serial(c->side[s]->td);
        for (size_t i = 0; i < defs.count; i++) {
            const td_record *def = defs.items[i], *partner = c->partners[s][i];
            if (s == OLD && partner)
                continue;
            td_fetch_names(defs, i);
            if (td_record_is_helper(def))
                continue;
            if (partner)
                td_fetch_names(td_defs_by_serial(c->side[OLD]->td), td_record_serial(partner));
            bool differs = section_add(c->memory, &result, c->filter, compare_def(c, s, def));
            if (!differs && partner && is_nameless(c->contents[s], def))
                ARRAY_PUSH(c->memory, &kept, def);
        }
    }
    budget_focus(NULL);
    add_reordered(c, &result, &kept);
    return result;
}
