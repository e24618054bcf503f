#include "backends/explain/definitions.h"

#include "backends/explain/explain.h"
#include "backends/show/records.h"
#include "backends/support/terminal.h"

enum { MOST_IN_FULL = 8, MOST_BY_NAME = 64 };

static const struct {
    const char *keyword, *plural;
} kinds[TD_DEFINITION_KINDS] = {
    [TD_NEW_TYPE] = { "deftype", "types" },
    [TD_NEW_CLASS] = { "class", "classes" },
    [TD_FILLED_CLASS] = { "class", "classes declared earlier" },
    [TD_NEW_MULTICLASS] = { "multiclass", "multiclasses" },
    [TD_NEW_DEF] = { "def", "defs" },
    [TD_NEW_VARIABLE] = { "defvar", "variables" },
};

typedef ARRAY(td_definition) definition_list;

static bool is_new_class(const td_context *td, const td_checkpoint *since, const td_record *class)
{
    const td_record *other;
    size_t i = since->definitions[TD_NEW_CLASS];
    while ((other = td_definition_at(td, TD_NEW_CLASS, i++).record) && other != class)
        ;
    return other;
}

static definition_list list_since(pool *memory, const td_context *td, const td_checkpoint *since,
                                  td_definition_kind kind)
{
    definition_list list = { 0 };
    td_definition next;
    for (size_t i = since->definitions[kind]; (next = td_definition_at(td, kind, i)).name; i++) {
        bool is_listed = kind == TD_FILLED_CLASS
                             ? !is_new_class(td, since, next.record)
                             : !next.record || !td_record_is_helper(next.record);
        if (is_listed)
            ARRAY_PUSH(memory, &list, next);
    }
    return list;
}

static void write_definition(buffer *out, bool color, td_definition_kind kind,
                             const td_definition *definition, bool in_full)
{
    if (in_full && definition->record) {
        show_record(out, color, &(show_query){ 0 }, definition->record);
        return;
    }
    buffer_printf(out, "%s ", kinds[kind].keyword);
    terminal_styled(out, color, STYLE_BOLD, definition->name);
    if (definition->type)
        buffer_printf(out, " = %s", td_type_name(definition->type));
    if (in_full && definition->value) {
        buffer_text(out, " = ");
        write_value(out, definition->value);
    } else {
        buffer_char(out, '\n');
    }
}

void write_definitions(buffer *out, bool color, const td_context *td, const td_checkpoint *since)
{
    pool memory = { 0 };
    definition_list lists[TD_DEFINITION_KINDS];
    size_t total = 0;
    for (td_definition_kind kind = 0; kind <= TD_NEW_VARIABLE; kind++) {
        lists[kind] = list_since(&memory, td, since, kind);
        total += lists[kind].count;
    }
    for (td_definition_kind kind = 0; kind <= TD_NEW_VARIABLE; kind++) {
        const definition_list *list = &lists[kind];
        if (total > MOST_BY_NAME && list->count > MOST_IN_FULL) {
            buffer_printf(out, "%zu %s, from ", list->count, kinds[kind].plural);
            terminal_styled(out, color, STYLE_BOLD, list->items[0].name);
            buffer_text(out, " to ");
            terminal_styled(out, color, STYLE_BOLD, list->items[list->count - 1].name);
            buffer_char(out, '\n');
            continue;
        }
        for (size_t i = 0; i < list->count; i++)
            write_definition(out, color, kind, &list->items[i], total <= MOST_IN_FULL);
    }
    pool_free(&memory);
}

void json_definitions(json_writer *json, const td_context *td, const td_checkpoint *since)
{
    pool memory = { 0 };
    json_begin_array(json);
    for (td_definition_kind kind = 0; kind <= TD_NEW_VARIABLE; kind++) {
        definition_list list = list_since(&memory, td, since, kind);
        for (size_t i = 0; i < list.count; i++) {
            json_begin_object(json);
            json_text(json_key(json, "kind"), kinds[kind].keyword);
            json_text(json_key(json, "name"), list.items[i].name);
            json_end_object(json);
        }
    }
    json_end_array(json);
    pool_free(&memory);
}
