/* Hover: what the thing under the cursor evaluates to. */
#include "backends/dump/notation.h"
#include "backends/explain/reference.h"
#include "backends/show/defaults.h"
#include "backends/show/diagram.h"
#include "backends/show/value.h"
#include "backends/support/terminal.h"
#include "lsp/requests/symbols.h"

enum {
    MAX_LISTED = 100, /* records */
    MAX_FIELDS = 500,
    MAX_VALUES = 20,  /* of one field... */
    MAX_SETTERS = 5,  /* ...the places shown for each... */
    MAX_SAMPLES = 60, /* ...and the defs that are asked for those places */
    MAX_VALUE_BYTES = 400,
    MAX_SOURCE_BYTES = 4000,
    MAX_DIAGRAM_BITS = 512
};

typedef struct hover {
    request *r;
    snapshot *view;
    markup page;
    buffer quote; /* on its way to the markup */
} hover;

static void flush_quote(hover *h, const char *language)
{
    markup_quote(&h->page, language, buffer_string(&h->quote));
    h->quote.length = 0;
}

static void cut_quote(hover *h, size_t start, size_t most)
{
    if (h->quote.length - start <= most)
        return;
    h->quote.length = start + most;
    while (h->quote.length > start && (h->quote.bytes[h->quote.length] & 0xC0) == 0x80)
        h->quote.length--;
    buffer_text(&h->quote, " ...");
}

static void write_brief_value(hover *h, const td_value *value)
{
    buffer whole = { 0 };
    size_t start = h->quote.length;
    show_value(&whole, h->r->memory, value);
    terminal_bytes(&h->quote, whole.bytes, TD_MIN(whole.length, 2 * MAX_VALUE_BYTES));
    buffer_free(&whole);
    cut_quote(h, start, MAX_VALUE_BYTES);
}

static void write_source(hover *h, place where)
{
    const item *declared = item_at_place(where);
    if (!declared)
        return;
    file_text *in = where.file->text;
    span heading = item_heading(in, declared);
    terminal_lines(&h->quote, in->bytes + heading.begin, heading.end - heading.begin);
    cut_quote(h, 0, MAX_SOURCE_BYTES);
    flush_quote(h, "tablegen");
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* ---- Defs ---- */

/* Finding the defaults evaluates a def, which is taken back. */
static const bool *changed_fields(hover *h, const td_record *def)
{
    td_context *td = h->view->td;
    pool *memory = h->r->memory;
    record_list alone = { 0 };
    ARRAY_PUSH(memory, &alone, def);
    td_checkpoint before = td_save_checkpoint(td);
    const class_defaults *defaults = read_class_defaults(td, &(reporter){ 0 }, memory, &alone);
    td_set_diagnostic_handler(td, NULL, NULL);
    td_roll_back(td, &before);

    bool *is_changed = POOL_ARRAY(memory, bool, td_record_field_count(def) + 1);
    for (size_t i = 0; i < td_record_field_count(def); i++)
        is_changed[i] = !has_default_value(defaults, def, i);
    return is_changed;
}

static void write_fields(hover *h, const td_record *def, const bool *is_changed, bool wanted)
{
    size_t shown = 0;
    for (size_t i = 0; i < td_record_field_count(def); i++) {
        if (is_changed[i] != wanted || shown++ >= MAX_FIELDS)
            continue;
        write_declarator(&h->quote, td_record_field(def, i), false);
        write_brief_value(h, td_record_value(def, i));
        buffer_text(&h->quote, ";\n");
    }
    if (shown > MAX_FIELDS)
        buffer_printf(&h->quote, "// and %zu more\n", shown - MAX_FIELDS);
    if (shown > 0)
        markup_say(&h->page, wanted ? "Fields that it changes:" : "Fields as its class has them:");
    flush_quote(h, "tablegen");
}

static void describe_def(hover *h, const td_record *def)
{
    td_record_span parents = td_record_parents(def);
    buffer_printf(&h->quote, "def %s", td_record_name(def));
    for (size_t i = 0; i < parents.count; i++)
        buffer_printf(&h->quote, "%s %s", i == 0 ? " :" : ",", td_record_name(parents.items[i]));
    buffer_text(&h->quote, " // ");
    write_place(&h->quote, td_record_location(def, 0));
    flush_quote(h, "tablegen");

    diagram_list diagrams = { 0 };
    if (td_value_count(td_record_get(def, "Inst")) <= MAX_DIAGRAM_BITS)
        add_inst_diagram(h->r->memory, def, &diagrams);
    name_constants(h->view->td, h->r->memory, &diagrams);
    draw_diagrams_text(&h->quote, false, &diagrams);
    flush_quote(h, "text");

    const bool *is_changed = changed_fields(h, def);
    write_fields(h, def, is_changed, true);
    write_fields(h, def, is_changed, false);
}

static void describe_defs(hover *h, const symbol_list *defs, bool is_defm)
{
    const td_record *first = td_find_def(h->view->td, defs->items[0].name);
    if (is_defm || defs->count > 1) {
        markup_say(&h->page, "%zu record%s:", defs->count, plural(defs->count));
        for (size_t i = 0; i < defs->count && i < MAX_LISTED; i++)
            buffer_printf(&h->quote, "%s\n", defs->items[i].name);
        if (defs->count > MAX_LISTED)
            buffer_printf(&h->quote, "// and %zu more\n", defs->count - MAX_LISTED);
        flush_quote(h, "tablegen");
    }
    if (first && defs->count == 1)
        describe_def(h, first);
}

/* ---- Fields ---- */

/* The defs in which a field has one value. */
typedef struct value_group {
    const td_value *value;
    record_list defs;
} value_group;

typedef ARRAY(value_group) value_groups;

static int compare_sizes(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(((const value_group *)right)->defs.count,
                           ((const value_group *)left)->defs.count);
}

/* The commonest first. */
static value_groups group_by_value(pool *memory, const record_list *defs, const char *field)
{
    value_groups groups = { 0 };
    key_index values = { 0 };
    for (size_t i = 0; i < defs->count; i++) {
        const td_value *value = td_record_get(defs->items[i], field);
        if (!value)
            continue;
        size_t number = key_index_add(memory, &values, &value, sizeof value);
        if (number >= groups.count)
            ARRAY_PUSH(memory, &groups, (value_group){ .value = value });
        ARRAY_PUSH(memory, &groups.items[number].defs, defs->items[i]);
    }
    ARRAY_SORT(&groups, compare_sizes, NULL);
    return groups;
}

static td_location setter_of(const td_record *def, const char *field)
{
    size_t index = 0;
    while (strcmp(td_field_name(td_record_field(def, index)), field) != 0)
        index++;
    return td_record_field_location(def, index);
}

/* Asking a def takes a walk through its history, so of many defs only a sample is asked. */
static void write_setters(hover *h, const record_list *defs, const char *field)
{
    key_index lines = { 0 };
    size_t asked = TD_MIN(defs->count, MAX_SAMPLES);
    for (size_t i = 0; i < asked; i++) {
        td_location at = setter_of(defs->items[i * defs->count / asked], field);
        size_t known = lines.count;
        if (!at.file ||
            key_index_add(h->r->memory, &lines, &at.line_text, sizeof at.line_text) != known ||
            known >= MAX_SETTERS)
            continue;
        buffer_text(&h->quote, known == 0 ? ", set at " : ", ");
        write_place(&h->quote, at);
    }
    if (lines.count > MAX_SETTERS)
        buffer_text(&h->quote, " and elsewhere");
    else if (asked < defs->count)
        buffer_printf(&h->quote, " in the %zu looked at", asked);
}

/* The defs that a statement makes, and those that derive from the classes in it. */
static record_list defs_under(hover *h, source *file, const item *scope)
{
    pool *memory = h->r->memory;
    record_list all = defs_of_item(memory, h->view, file, scope);
    if (scope->kind != ITEM_LET)
        return all;
    bool *is_listed = POOL_ARRAY(memory, bool, td_defs_by_serial(h->view->td).count + 1);
    for (size_t i = 0; i < all.count; i++)
        is_listed[td_record_serial(all.items[i])] = true;
    for (size_t i = scope->head_end; i < scope->whole.end; i++) {
        if (!token_is(file->text, i, "class"))
            continue;
        record_list derived = defs_of_item(memory, h->view, file, item_around(file->text, i));
        for (size_t j = 0; j < derived.count; j++) {
            if (!is_listed[td_record_serial(derived.items[j])])
                ARRAY_PUSH(memory, &all, derived.items[j]);
            is_listed[td_record_serial(derived.items[j])] = true;
        }
    }
    return all;
}

/* The values are those in the defs that the statement under the cursor reaches. After a dot, they
 * are those in all defs that have the field. */
static void describe_field(hover *h, symbol field, size_t index)
{
    place where = token_in_view(h->r, h->view, index);
    if (!where.file || token_is(h->r->text, index - 1, "."))
        where = field.definition;
    const item *scope = item_at_place(where);
    while (scope && !item_is_record(scope) && scope->kind != ITEM_LET)
        scope = scope->outer;
    write_source(h, field.definition);
    if (!scope)
        return;

    record_list defs = defs_under(h, where.file, scope);
    value_groups groups = group_by_value(h->r->memory, &defs, field.name);
    if (groups.count == 0)
        markup_say(&h->page, "It reaches no def.");
    else
        markup_say(&h->page, "It takes %zu value%s:", groups.count, plural(groups.count));
    for (size_t i = 0; i < groups.count && i < MAX_VALUES; i++) {
        const record_list *holders = &groups.items[i].defs;
        write_brief_value(h, groups.items[i].value);
        buffer_printf(&h->quote, " // in %s", td_record_name(holders->items[0]));
        if (holders->count > 1)
            buffer_printf(&h->quote, " and %zu more", holders->count - 1);
        write_setters(h, holders, field.name);
        buffer_char(&h->quote, '\n');
    }
    if (groups.count > MAX_VALUES)
        buffer_printf(&h->quote, "// and %zu more\n", groups.count - MAX_VALUES);
    flush_quote(h, "tablegen");
}

/* ---- Other things ---- */

static void describe_variable(hover *h, symbol variable)
{
    write_source(h, variable.definition);
    const item *declared = item_at_place(variable.definition);
    bool is_local = !declared || (declared->outer && variable.kind == TD_NAMES_DEFVAR);
    for (size_t i = 0; !is_local && td_global_name(h->view->td, i); i++) {
        if (strcmp(td_global_name(h->view->td, i), variable.name) == 0) {
            markup_say(&h->page, "Its value:");
            write_brief_value(h, td_global_value(h->view->td, i));
            flush_quote(h, "tablegen");
        }
    }
}

static void describe(hover *h, const symbol_list *meant, size_t index)
{
    symbol first = meant->items[0];
    const item *around = item_around(h->r->text, index);
    h->view = first.view;
    if (h->view != h->r->views[0])
        markup_say(&h->page, "From the last evaluation without errors.");
    switch (first.kind) {
    case TD_NAMES_DEF:
        describe_defs(h, meant, around && around->kind == ITEM_DEFM && index < around->name.end);
        break;
    case TD_NAMES_FIELD:
        describe_field(h, first, index);
        break;
    case TD_NAMES_DEFVAR:
    case TD_NAMES_DEFSET:
        describe_variable(h, first);
        break;
    case TD_NAMES_FILE:
        markup_quote(&h->page, "text", first.name);
        break;
    case TD_NAMES_CLASS:
    case TD_NAMES_MULTICLASS:
    case TD_NAMES_ARGUMENT:
    case TD_NAMES_ITERATOR:
    case TD_NAMES_TYPE:
        write_source(h, first.definition);
        break;
    }
}

/* Errors may have cost the latest evaluation the defs that a field's values come from. */
static void prefer_good_view(const request *r, symbol_list *meant)
{
    symbol *first = &meant->items[0];
    if (r->view_count < 2 || first->kind != TD_NAMES_FIELD)
        return;
    symbol earlier = symbol_in_view(*first, r->views[1]);
    if (earlier.view &&
        td_defs_by_serial(first->view->td).count < td_defs_by_serial(earlier.view->td).count)
        *first = earlier;
}

json_t *answer_hover(request *r)
{
    hover h = { .r = r, .page.is_markdown = r->peer->reads_markdown };
    size_t index = token_at(r->text, r->offset);
    if (token_is(r->text, index, "let"))
        index++;
    token under = token_of(r->text, index);
    if (under.kind == TD_TOKEN_OPERATOR) {
        write_operator_reference(&h.quote, text_copy(r->memory, r->text, under.at));
        flush_quote(&h, "text");
    } else {
        symbol_list meant = symbols_at(r, index);
        if (meant.count > 0) {
            prefer_good_view(r, &meant);
            describe(&h, &meant, index);
        }
    }
    buffer_free(&h.quote);
    json_t *contents = markup_finish(&h.page, r->memory);
    return contents ? json_pack("{s:o, s:o}", "contents", contents, "range",
                                range_json(r->text, under.at, r->peer->unit))
                    : NULL;
}
