#include "backends/diff/comparison.h"
#include "backends/diff/likeness.h"
#include "backends/support/budget.h"

static void set_partners(comparer *c, const td_record *old, const td_record *new)
{
    c->partners[OLD][td_record_serial(old)] = new;
    c->partners[NEW][td_record_serial(new)] = old;
}

static void match_named(comparer *c)
{
    td_record_span defs = td_defs_by_serial(c->side[OLD]->td);
    for (size_t i = 0; i < defs.count; i++) {
        if (is_nameless(c->contents[OLD], defs.items[i]))
            continue;
        const td_record *new = td_find_def(c->side[NEW]->td, td_record_name(defs.items[i]));
        if (new)
            set_partners(c, defs.items[i], new);
    }
}

static void match_nameless(comparer *c)
{
    const record_list *defs[SIDES];
    digest_list digests[SIDES] = { 0 };
    for (side_id s = OLD; s < SIDES; s++) {
        defs[s] = nameless_defs(c->contents[s]);
        for (size_t i = 0; i < defs[s]->count; i++) {
            const td_record *def = defs[s]->items[i];
            digest content = digest_of_def(c->contents[s], def);
            ARRAY_PUSH(c->memory, &digests[s], digest_add(content, td_record_is_helper(def)));
        }
    }
    matching pairs = matching_new(c->memory, defs[OLD]->count, defs[NEW]->count);
    matching_pair_equals(&pairs, digests);
    pair_by_likeness(c->contents, &pairs);
    for (size_t i = 0; i < defs[OLD]->count; i++)
        if (pairs.partner[OLD][i] != UNMATCHED)
            set_partners(c, defs[OLD]->items[i], defs[NEW]->items[pairs.partner[OLD][i]]);
}

void match_defs(comparer *c)
{
    for (side_id s = OLD; s < SIDES; s++)
        c->partners[s] =
            POOL_ARRAY(c->memory, const td_record *, td_defs_by_serial(c->side[s]->td).count);
    match_named(c);
    match_nameless(c);
}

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

section compare_records(comparer *c)
{
    section result = { .key = "records", .noun = "record" };
    for (side_id s = OLD; s < SIDES; s++) {
        td_record_span defs = td_defs_by_serial(c->side[s]->td);
        for (size_t i = 0; i < defs.count; i++) {
            const td_record *def = defs.items[i];
            if (!td_record_is_helper(def) && (s == NEW || !partner_of(c, OLD, def)))
                section_add(c->memory, &result, c->filter, compare_def(c, s, def));
        }
    }
    budget_focus(NULL);
    return result;
}
