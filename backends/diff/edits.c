/* Walks two records side by side, down to the smallest parts that differ. Equal digests end the
 * walk at once, so its cost follows the size of the difference. */
#include "backends/diff/comparison.h"

/* Deeper than this, a part is reported whole. */
enum { MAX_DEPTH = 100 };

/* A value may hold one part in many places: `(op d, d)`, nested 16 deep, holds it 65,536 times. A
 * part that has more edits than this has them listed only where it first occurs in a field. */
enum { MAX_REPEATED_EDITS = 16 };

/* How the fields of an old layout correspond to those of a new one. */
typedef struct field_plan {
    matching pairs;
    bool *retyped; /* by old position */
} field_plan;

typedef struct edit_cache {
    key_index layout_pairs;
    ARRAY(field_plan) plans;
    key_index field_changes; /* many records have the same change to the same field */
    ARRAY(edit_list) edits;
    key_index visits; /* the pairs of nameless defs that each walk has entered */
    size_t walks;
    key_index long_changes; /* the pairs of values that gave each walk many edits... */
    string_list long_paths; /* ...and where */
    key_index described;    /* values, by side and number... */
    string_list texts;      /* ...and their texts */
} edit_cache;

/* Where a walk stands. */
typedef struct place {
    comparer *c;
    edit_list *edits;
    size_t walk;
    size_t depth;
    const char *field, *path; /* NULL at the record itself */
    const char *subject;      /* the path of the outermost list or dag; NULL outside any */
} place;

static void walk_values(place at, const td_value *const values[SIDES]);
static void walk_defs(place at, const td_record *const defs[SIDES]);

static void add_edit(place at, edit_kind kind, const char *old_text, const char *new_text)
{
    const char *subject = at.subject ? at.subject : at.path;
    edit made = { kind, at.field, at.path, subject, { old_text, new_text } };
    ARRAY_PUSH(at.c->memory, at.edits, made);
}

/* `name` is a dag argument's, or NULL. */
static const char *text_of(place at, side_id side, const td_value *value, const char *name)
{
    edit_cache *cache = at.c->cache;
    pool *memory = at.c->memory;
    size_t key[] = { side, td_value_number(value) };
    size_t number = key_index_add(memory, &cache->described, key, sizeof key);
    if (number == cache->texts.count) {
        buffer text = { 0 };
        buffer_described_value(&text, at.c->contents[side], value);
        ARRAY_PUSH(memory, &cache->texts, buffer_finish(&text, memory));
    }
    const char *text = cache->texts.items[number];
    return name ? pool_printf(memory, "%s:$%s", text, name) : text;
}

static void replace_whole(place at, const td_value *const values[SIDES])
{
    add_edit(at, EDIT_VALUE, text_of(at, OLD, values[OLD], NULL),
             text_of(at, NEW, values[NEW], NULL));
}

static digest digest_at(place at, side_id side, const td_value *value)
{
    return digest_of_value(at.c->contents[side], value);
}

/* ---- Bits ---- */

static const char *range_path(pool *memory, const char *path, size_t low, size_t width)
{
    buffer text = { 0 };
    buffer_printf(&text, "%s{", path);
    buffer_bit_range(&text, low, width);
    buffer_char(&text, '}');
    return buffer_finish(&text, memory);
}

static edit range_edit(pool *memory, const char *path, const bit_labels words[SIDES], size_t low,
                       size_t width)
{
    edit made = { .kind = EDIT_VALUE, .path = range_path(memory, path, low, width) };
    made.subject = width == 2 /* neighbouring flags are likelier than a field */
                       ? pool_printf(memory, "%s{%zu} and %s{%zu}", path, low, path, low + 1)
                       : made.path;
    for (side_id s = OLD; s < SIDES; s++) {
        buffer text = { 0 };
        buffer_bit_labels(&text, bit_labels_slice(words[s], low, width));
        made.text[s] = buffer_finish(&text, memory);
    }
    return made;
}

void add_bit_edits(pool *memory, edit_list *edits, const char *field, const char *path,
                   const bit_labels words[SIDES])
{
    for (size_t low = 0, end = 0; low < words[OLD].count; low = ++end) {
        while (end < words[OLD].count &&
               !bit_labels_equal(words[OLD].items[end], words[NEW].items[end]))
            end++;
        if (end > low) {
            edit made = range_edit(memory, path, words, low, end - low);
            made.field = field;
            ARRAY_PUSH(memory, edits, made);
        }
    }
}

static bool walk_bits(place at, const td_value *const values[SIDES])
{
    if (td_value_count(values[OLD]) != td_value_count(values[NEW]))
        return false;
    pool scratch = { 0 };
    size_t first = at.edits->count;
    bit_labels words[SIDES] = { bit_labels_of_value(&scratch, values[OLD]),
                                bit_labels_of_value(&scratch, values[NEW]) };
    add_bit_edits(at.c->memory, at.edits, at.field, at.path, words);
    for (size_t i = first; at.subject && i < at.edits->count; i++)
        at.edits->items[i].subject = at.subject;
    pool_free(&scratch);
    return at.edits->count > first;
}

/* ---- Lists and dags ---- */

static place inside(place at, const char *path)
{
    at.subject = at.subject ? at.subject : at.path;
    at.path = path;
    return at;
}

static digest name_digest(const char *name)
{
    return name ? digest_of_name(name) : 0;
}

static void walk_named(place at, const td_value *const values[SIDES],
                       const char *const names[SIDES])
{
    if (values[OLD] && values[NEW] && name_digest(names[OLD]) == name_digest(names[NEW])) {
        walk_values(at, values);
        return;
    }
    edit_kind kind = !values[OLD] ? EDIT_INSERT : !values[NEW] ? EDIT_DELETE : EDIT_VALUE;
    add_edit(at, kind, values[OLD] ? text_of(at, OLD, values[OLD], names[OLD]) : NULL,
             values[NEW] ? text_of(at, NEW, values[NEW], names[NEW]) : NULL);
}

static digest_list item_digests(pool *memory, contents *side, const td_value *value)
{
    digest_list digests = { 0 };
    for (size_t i = 0; i < td_value_count(value); i++) {
        digest item = digest_of_value(side, td_value_item(value, i));
        ARRAY_PUSH(memory, &digests, digest_add(item, name_digest(td_dag_argument_name(value, i))));
    }
    return digests;
}

static void walk_items(place at, const td_value *const values[SIDES])
{
    pool *memory = at.c->memory;
    digest_list digests[SIDES] = { item_digests(memory, at.c->contents[OLD], values[OLD]),
                                   item_digests(memory, at.c->contents[NEW], values[NEW]) };
    alignment steps = align(memory, digests);
    for (size_t i = 0; i < steps.count; i++) {
        const size_t *position = steps.items[i].position;
        const td_value *items[SIDES];
        const char *names[SIDES];
        for (side_id s = OLD; s < SIDES; s++) {
            items[s] = td_value_item(values[s], position[s]);
            names[s] = td_dag_argument_name(values[s], position[s]);
        }
        size_t shown = position[items[NEW] ? NEW : OLD];
        walk_named(inside(at, pool_printf(memory, "%s[%zu]", at.path, shown)), items, names);
    }
}

/* Reports a dag on the `outer` side whose only argument is the other side's value. */
static bool walk_wrapper(place at, const td_value *const values[SIDES], side_id outer)
{
    const td_value *dag = values[outer];
    if (!td_dag_operator(dag) || td_value_count(dag) != 1 ||
        digest_at(at, outer, td_value_item(dag, 0)) != digest_at(at, !outer, values[!outer]))
        return false;
    const char *texts[SIDES] = { NULL, NULL };
    texts[outer] = pool_printf(at.c->memory, "(%s ...)",
                               text_of(at, outer, td_dag_operator(dag), td_dag_operator_name(dag)));
    add_edit(at, outer == OLD ? EDIT_UNWRAP : EDIT_WRAP, texts[OLD], texts[NEW]);
    return true;
}

static bool walk_dags(place at, const td_value *const dags[SIDES])
{
    const td_value *operators[SIDES] = { td_dag_operator(dags[OLD]), td_dag_operator(dags[NEW]) };
    const char *names[SIDES] = { td_dag_operator_name(dags[OLD]), td_dag_operator_name(dags[NEW]) };
    if (digest_at(at, OLD, operators[OLD]) != digest_at(at, NEW, operators[NEW]) &&
        td_value_count(dags[OLD]) != td_value_count(dags[NEW]))
        return false;
    walk_named(inside(at, pool_printf(at.c->memory, "%s[operator]", at.path)), operators, names);
    walk_items(at, dags);
    return true;
}

/* ---- References ---- */

/* False if the walk has been here: it is in a cycle, or has reported this pair already. */
static bool enter(place at, const td_record *const defs[SIDES])
{
    key_index *visits = &at.c->cache->visits;
    size_t key[] = { at.walk, td_record_serial(defs[OLD]), td_record_serial(defs[NEW]) };
    size_t known = visits->count;
    return key_index_add(at.c->memory, visits, key, sizeof key) == known;
}

/* Nameless defs of the same class are compared field by field. Any others are different values. */
static bool can_enter(place at, const td_record *const defs[SIDES])
{
    return is_nameless(at.c->contents[OLD], defs[OLD]) &&
           is_nameless(at.c->contents[NEW], defs[NEW]) &&
           digest_of_stem(defs[OLD]) == digest_of_stem(defs[NEW]) &&
           (partner_of(at.c, OLD, defs[OLD]) == defs[NEW] ||
            digest_of_classes(td_record_parents(defs[OLD])) ==
                digest_of_classes(td_record_parents(defs[NEW])));
}

static bool walk_references(place at, const td_record *const defs[SIDES])
{
    if (!can_enter(at, defs))
        return false;
    if (enter(at, defs))
        walk_defs(at, defs);
    return true;
}

/* Strings that differ only in the nameless defs that they name are compared by those defs. */
static bool walk_strings(place at, const td_value *const strings[SIDES])
{
    text_cursor texts[SIDES];
    for (side_id s = OLD; s < SIDES; s++) {
        const char *bytes = td_value_string(strings[s]);
        texts[s] = (text_cursor){ bytes, bytes + td_value_count(strings[s]) };
    }
    while (texts[OLD].next && texts[NEW].next) {
        text_piece old = text_take_piece(at.c->contents[OLD], &texts[OLD]);
        text_piece new = text_take_piece(at.c->contents[NEW], &texts[NEW]);
        if (old.length != new.length || memcmp(old.bytes, new.bytes, old.length) != 0 ||
            !old.def != !new.def)
            return false;
        if (old.def && !walk_references(at, (const td_record *[]){ old.def, new.def }))
            return false;
    }
    return texts[OLD].next == texts[NEW].next &&
           td_value_is_code(strings[OLD]) == td_value_is_code(strings[NEW]);
}

/* ---- Values ---- */

/* For values of one kind. False if they have no parts worth comparing. */
static bool walk_parts(place at, const td_value *const values[SIDES])
{
    switch (td_value_kind_of(values[OLD])) {
    case TD_VALUE_BITS:
        return walk_bits(at, values);
    case TD_VALUE_STRING:
        return walk_strings(at, values);
    case TD_VALUE_LIST:
        walk_items(at, values);
        return true;
    case TD_VALUE_DAG:
        return walk_dags(at, values);
    case TD_VALUE_DEF:
        return walk_references(
            at, (const td_record *[]){ td_value_def(values[OLD]), td_value_def(values[NEW]) });
    case TD_VALUE_UNSET:
    case TD_VALUE_BIT:
    case TD_VALUE_INT:
    case TD_VALUE_VARIABLE:
    case TD_VALUE_VARIABLE_BIT:
    case TD_VALUE_EXPRESSION:
        break;
    }
    return false;
}

static void walk_values(place at, const td_value *const values[SIDES])
{
    if (digest_at(at, OLD, values[OLD]) == digest_at(at, NEW, values[NEW]) ||
        walk_wrapper(at, values, OLD) || walk_wrapper(at, values, NEW))
        return;
    edit_cache *cache = at.c->cache;
    size_t key[] = { at.walk, td_value_number(values[OLD]), td_value_number(values[NEW]) };
    size_t earlier = key_index_find(&cache->long_changes, key, sizeof key);
    if (earlier != KEY_ABSENT) {
        add_edit(at, EDIT_REPEAT, NULL, cache->long_paths.items[earlier]);
        return;
    }

    size_t edits_before = at.edits->count;
    if (at.depth++ == MAX_DEPTH || td_value_kind_of(values[OLD]) != td_value_kind_of(values[NEW]) ||
        !walk_parts(at, values))
        replace_whole(at, values);
    if (at.edits->count - edits_before > MAX_REPEATED_EDITS &&
        key_index_add(at.c->memory, &cache->long_changes, key, sizeof key) ==
            cache->long_paths.count)
        ARRAY_PUSH(at.c->memory, &cache->long_paths, at.path);
}

/* ---- Records ---- */

static bool same_names(td_record_span old, td_record_span new)
{
    for (size_t i = 0; i < old.count && old.count == new.count; i++)
        if (strcmp(td_record_name(old.items[i]), td_record_name(new.items[i])) != 0)
            return false;
    return old.count == new.count;
}

static void walk_classes(place at, const td_record *const defs[SIDES])
{
    td_record_span old = td_record_superclasses(defs[OLD]), new = td_record_superclasses(defs[NEW]);
    if (same_names(old, new))
        return;
    for (size_t i = 0; i < new.count; i++)
        if (!td_record_is_a(defs[OLD], td_record_name(new.items[i])))
            add_edit(at, EDIT_GAIN_CLASS, NULL, td_record_name(new.items[i]));
    for (size_t i = 0; i < old.count; i++)
        if (!td_record_is_a(defs[NEW], td_record_name(old.items[i])))
            add_edit(at, EDIT_LOSE_CLASS, td_record_name(old.items[i]), NULL);
}

static const char *name_at(const td_record *def, size_t index)
{
    return td_field_name(td_record_field(def, index));
}

static const char *type_at(const td_record *def, size_t index)
{
    return td_type_name(td_field_type(td_record_field(def, index)));
}

static field_plan make_plan(pool *memory, const td_record *const defs[SIDES])
{
    digest_list names[SIDES] = { 0 };
    for (side_id s = OLD; s < SIDES; s++)
        for (size_t i = 0; i < td_record_field_count(defs[s]); i++)
            ARRAY_PUSH(memory, &names[s], digest_of_name(name_at(defs[s], i)));
    field_plan plan = { matching_new(memory, names[OLD].count, names[NEW].count),
                        POOL_ARRAY(memory, bool, names[OLD].count) };
    matching_pair_equals(&plan.pairs, names);
    for (size_t i = 0; i < names[OLD].count; i++) {
        size_t j = plan.pairs.partner[OLD][i];
        plan.retyped[i] =
            j != UNMATCHED && strcmp(type_at(defs[OLD], i), type_at(defs[NEW], j)) != 0;
    }
    return plan;
}

static field_plan plan_for(comparer *c, const td_record *const defs[SIDES])
{
    size_t key[SIDES] = { td_record_layout(defs[OLD]), td_record_layout(defs[NEW]) };
    size_t number = key_index_add(c->memory, &c->cache->layout_pairs, key, sizeof key);
    if (number == c->cache->plans.count)
        ARRAY_PUSH(c->memory, &c->cache->plans, make_plan(c->memory, defs));
    return c->cache->plans.items[number];
}

static place in_field(place at, const char *name)
{
    at.field = at.field ? at.field : name;
    at.path = at.path ? pool_printf(at.c->memory, "%s.%s", at.path, name) : name;
    return at;
}

static void add_field_edit(place at, side_id side, const char *name)
{
    at.field = at.field ? at.field : name;
    add_edit(at, side == NEW ? EDIT_GAIN_FIELD : EDIT_LOSE_FIELD, side == OLD ? name : NULL,
             side == NEW ? name : NULL);
}

/* Each field of the record itself has a walk of its own, so that all those that lead to a changed
 * helper report it. A reference back to the record says nothing new. */
static place begin_walk(place at, const td_record *const defs[SIDES])
{
    at.walk = ++at.c->cache->walks;
    enter(at, defs);
    return at;
}

/* No value leads back into a named def, so the edits depend on the field and its values alone. */
static void walk_field_of_named(place at, const td_value *const values[SIDES])
{
    edit_cache *cache = at.c->cache;
    pool *memory = at.c->memory;
    digest key[] = { digest_of_name(at.field), td_value_number(values[OLD]),
                     td_value_number(values[NEW]) };
    size_t number = key_index_add(memory, &cache->field_changes, key, sizeof key);
    if (number == cache->edits.count) {
        edit_list made = { 0 };
        place fresh = at;
        fresh.edits = &made;
        fresh.walk = ++cache->walks;
        walk_values(fresh, values);
        ARRAY_PUSH(memory, &cache->edits, made);
    }
    for (size_t i = 0; i < cache->edits.items[number].count; i++)
        ARRAY_PUSH(memory, at.edits, cache->edits.items[number].items[i]);
}

static void walk_field(place at, const td_record *const defs[SIDES], const char *name,
                       const td_value *const values[SIDES])
{
    if (at.path)
        walk_values(in_field(at, name), values);
    else if (is_nameless(at.c->contents[OLD], defs[OLD]))
        walk_values(in_field(begin_walk(at, defs), name), values);
    else
        walk_field_of_named(in_field(at, name), values);
}

static void walk_defs(place at, const td_record *const defs[SIDES])
{
    field_plan plan = plan_for(at.c, defs);
    for (size_t i = 0; i < plan.pairs.count[OLD]; i++) {
        size_t j = plan.pairs.partner[OLD][i];
        if (is_ignored_field(at.c->contents[OLD], defs[OLD], i))
            continue;
        if (j == UNMATCHED) {
            add_field_edit(at, OLD, name_at(defs[OLD], i));
            continue;
        }
        if (plan.retyped[i])
            add_edit(in_field(at, name_at(defs[OLD], i)), EDIT_TYPE, type_at(defs[OLD], i),
                     type_at(defs[NEW], j));
        const td_value *values[] = { td_record_value(defs[OLD], i), td_record_value(defs[NEW], j) };
        if (digest_at(at, OLD, values[OLD]) != digest_at(at, NEW, values[NEW]))
            walk_field(at, defs, name_at(defs[OLD], i), values);
    }
    for (size_t j = 0; j < plan.pairs.count[NEW]; j++)
        if (plan.pairs.partner[NEW][j] == UNMATCHED &&
            !is_ignored_field(at.c->contents[NEW], defs[NEW], j))
            add_field_edit(at, NEW, name_at(defs[NEW], j));
    walk_classes(at, defs);
}

edit_list def_edits(comparer *c, const td_record *old, const td_record *new)
{
    if (!c->cache)
        c->cache = POOL_NEW(c->memory, edit_cache);
    edit_list edits = { 0 };
    walk_defs((place){ .c = c, .edits = &edits }, (const td_record *[]){ old, new });
    return edits;
}
