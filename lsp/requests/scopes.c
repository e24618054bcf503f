#include "lsp/requests/scopes.h"

/* How many dots and defvars are followed. */
enum { MAX_DEPTH = 16 };

typedef const td_record *record_finder(const td_context *td, const char *name);

static const char *word_at(const request *r, size_t index)
{
    return text_copy(r->memory, r->text, token_of(r->text, index).at);
}

static void add_named(const request *r, record_finder *find, size_t index, record_list *to)
{
    const td_record *found = NULL;
    for (size_t i = 0; i < r->view_count && !found; i++)
        found = find(r->views[i]->td, word_at(r, index));
    if (found)
        ARRAY_PUSH(r->memory, to, found);
}

record_list parent_classes(const request *r, const item *child)
{
    record_list classes = { 0 };
    index_list parents = item_parents(r->memory, r->text, child);
    for (size_t i = 0; i < parents.count; i++)
        add_named(r, td_find_class, parents.items[i], &classes);
    return classes;
}

item_list locals_at(const request *r, size_t index)
{
    item_list found = { 0 };
    const outline_list *items = outline_of(r->text);
    for (size_t i = 0; i < items->all.count && items->all.items[i]->whole.begin < index; i++) {
        const item *each = items->all.items[i];
        const item *scope = each->kind == ITEM_FOREACH ? each : each->outer;
        bool is_variable = each->kind == ITEM_DEFVAR || each->kind == ITEM_FOREACH ||
                           each->kind == ITEM_FIELD || each->kind == ITEM_ARGUMENT;
        if (is_variable && each->name.begin < each->name.end && each->head_end < index &&
            (!scope || index < scope->whole.end))
            ARRAY_PUSH(r->memory, &found, each);
    }
    return found;
}

/* ---- Expressions. A list stands for its elements, so that `x[0].` needs nothing more. ---- */

static void add_classes_of_type(const request *r, const td_type *type, record_list *to)
{
    while (type && td_type_element(type))
        type = td_type_element(type);
    td_record_span classes = type ? td_type_classes(type) : (td_record_span){ 0 };
    for (size_t i = 0; i < classes.count; i++)
        ARRAY_PUSH(r->memory, to, classes.items[i]);
}

static record_list classes_of_field(const request *r, record_list owners, const char *name)
{
    record_list found = { 0 };
    for (size_t i = 0; i < owners.count && found.count == 0; i++)
        for (size_t j = 0; j < td_record_field_count(owners.items[i]); j++)
            if (strcmp(td_field_name(td_record_field(owners.items[i], j)), name) == 0)
                add_classes_of_type(r, td_field_type(td_record_field(owners.items[i], j)), &found);
    return found;
}

/* Of the type that ends with the token. */
static record_list classes_of_written_type(const request *r, size_t last)
{
    record_list found = { 0 };
    while (token_is(r->text, last, ">"))
        last--;
    add_named(r, td_find_class, last, &found);
    return found;
}

static record_list records_of(const request *r, size_t last, size_t depth);

static record_list records_of_name(const request *r, size_t index, size_t depth)
{
    const char *name = word_at(r, index);
    item_list locals = locals_at(r, index);
    for (size_t i = locals.count; i-- > 0;) {
        const item *local = locals.items[i];
        if (!token_is(r->text, local->name.begin, name))
            continue;
        bool has_type = local->kind == ITEM_FIELD || local->kind == ITEM_ARGUMENT;
        return has_type ? classes_of_written_type(r, local->name.begin - 1)
                        : records_of(r, local->head_end - 1, depth + 1);
    }
    record_list found = { 0 };
    for (const item *around = item_around(r->text, index); around; around = around->outer)
        if (item_is_record(around))
            found = classes_of_field(r, parent_classes(r, around), name);
    if (found.count == 0)
        add_named(r, td_find_def, index, &found);
    for (size_t i = 0; found.count == 0 && i < r->view_count; i++)
        for (size_t j = 0; td_global_name(r->views[i]->td, j); j++)
            if (strcmp(td_global_name(r->views[i]->td, j), name) == 0)
                add_classes_of_type(r, td_value_type(td_global_value(r->views[i]->td, j)), &found);
    return found;
}

static record_list records_of(const request *r, size_t last, size_t depth)
{
    file_text *in = r->text;
    size_t opener = token_of(in, last).opener;
    record_list found = { 0 };
    if (depth > MAX_DEPTH)
        return found;
    if (token_is(in, last, ">"))
        add_named(r, td_find_class, opener - 1, &found);
    else if (token_is(in, last, ")") && token_is(in, opener - 1, ">"))
        found = classes_of_written_type(r, opener - 1);
    else if (token_is(in, last, "]"))
        found = records_of(r, token_is(in, opener - 1, "=") ? last - 1 : opener - 1, depth + 1);
    else if (token_is(in, last - 1, "."))
        found = classes_of_field(r, records_of(r, last - 2, depth + 1), word_at(r, last));
    else if (token_of(in, last).kind == TD_TOKEN_NAME)
        found = records_of_name(r, last, depth);
    return found;
}

record_list records_of_expression(const request *r, size_t last)
{
    return records_of(r, last, 0);
}
