#include "backends/show/uses.h"

#include "backends/support/json.h"
#include "backends/support/key_index.h"
#include "backends/support/name_checks.h"
#include "backends/support/pattern.h"
#include "backends/support/terminal.h"

enum { LONGEST_LINE = 120 };

/* NULL for what is too local to ask about. */
static const char *kind_name(td_reference_kind kind)
{
    static const char *const names[TD_NAMES_FILE + 1] = {
        [TD_NAMES_CLASS] = "class",   [TD_NAMES_MULTICLASS] = "multiclass",
        [TD_NAMES_DEF] = "def",       [TD_NAMES_FIELD] = "field",
        [TD_NAMES_DEFVAR] = "defvar", [TD_NAMES_DEFSET] = "defset",
        [TD_NAMES_TYPE] = "deftype",
    };
    return names[kind];
}

static const char *role_name(td_reference_role role)
{
    static const char *const names[] = {
        [TD_DEFINES] = "declaration", [TD_AS_PARENT] = "parent", [TD_AS_INSTANCE] = "instance",
        [TD_AS_TYPE] = "type",        [TD_AS_VALUE] = "value",   [TD_AS_LET_TARGET] = "let",
        [TD_AS_KEYWORD] = "argument", [TD_BY_STRING] = "string",
    };
    return names[role];
}

/* ---- Finding ---- */

static bool is_same_place(td_location a, td_location b)
{
    return a.line_text == b.line_text && a.column == b.column;
}

/* A class may be declared ahead and a def found before it is defined, so those go by name alone. */
static used_name *thing_meant(pool *memory, key_index *things, used_names *found,
                              const td_reference *met)
{
    bool is_global = met->kind == TD_NAMES_CLASS || met->kind == TD_NAMES_DEF;
    const char *key = pool_printf(memory, "%d %p %s", met->kind,
                                  is_global ? NULL : (const void *)met->definition.text, met->name);
    size_t number = key_index_add_name(memory, things, key);
    if (number == found->count)
        ARRAY_PUSH(memory, found,
                   (used_name){ met->kind, met->name, met->definition.location, { 0 } });
    return &found->items[number];
}

bool find_uses(td_context *td, const string_list *patterns, const char *own_file, reporter *report,
               pool *memory, used_names *found)
{
    string_list names = { 0 };
    key_index things = { 0 };
    *found = (used_names){ 0 };
    for (size_t i = 0; i < td_reference_count(td); i++) {
        td_reference met = td_reference_at(td, i);
        if (!kind_name(met.kind) || !met.place.location.file)
            continue;
        if (met.role == TD_DEFINES)
            ARRAY_PUSH(memory, &names, met.name);
        if (!patterns_admit(patterns, met.name))
            continue;
        used_name *thing = thing_meant(memory, &things, found, &met);
        if (met.role == TD_DEFINES && met.kind != TD_NAMES_FIELD)
            thing->definition = met.place.location;
        else if (!is_same_place(met.place.location, thing->definition) || met.role != TD_DEFINES)
            if (!own_file || strcmp(met.place.location.file, own_file) == 0)
                ARRAY_PUSH(memory, &thing->uses, met);
    }
    return check_patterns(report, "class, multiclass, def, field or variable", patterns, &names);
}

/* ---- Writing ---- */

static void write_place(buffer *out, td_location place)
{
    terminal_text(out, place.file);
    buffer_printf(out, ":%u:%u", place.line, place.column);
}

/* Without its indent; of a long line, the part around the column. */
static void write_line(buffer *out, td_location place)
{
    size_t start = 0, end = place.line_length;
    while (start < end && (place.line_text[start] == ' ' || place.line_text[start] == '\t'))
        start++;
    bool cuts_start = place.column > start + LONGEST_LINE - LONGEST_LINE / 4;
    if (cuts_start)
        start = place.column - LONGEST_LINE / 2;
    bool cuts_end = end - start > LONGEST_LINE;
    buffer_text(out, cuts_start ? "..." : "");
    terminal_bytes(out, place.line_text + start, cuts_end ? LONGEST_LINE : end - start);
    buffer_text(out, cuts_end ? "...\n" : "\n");
}

void show_uses(buffer *out, bool color, const used_names *found)
{
    for (const used_name *thing = found->items; thing < TD_END(*found); thing++) {
        buffer_printf(out, "%s%s ", thing > found->items ? "\n" : "", kind_name(thing->kind));
        terminal_styled(out, color, STYLE_BOLD, thing->name);
        if (thing->definition.file) {
            buffer_text(out, ", defined at ");
            write_place(out, thing->definition);
        }
        buffer_printf(out, ": %zu use%s\n", thing->uses.count, thing->uses.count == 1 ? "" : "s");
        for (size_t i = 0; i < thing->uses.count; i++) {
            const td_reference *use = &thing->uses.items[i];
            write_place(out, use->place.location);
            buffer_text(out, ": ");
            terminal_styled(out, color, STYLE_YELLOW, role_name(use->role));
            buffer_text(out, ": ");
            write_line(out, use->place.location);
        }
    }
}

static void json_use(json_writer *json, const td_reference *use)
{
    td_location place = use->place.location;
    json_begin_object(json);
    json_text(json_key(json, "role"), role_name(use->role));
    json_location(json_key(json, "location"), place);
    json_end_object(json);
}

void show_uses_json(buffer *out, const used_names *found)
{
    json_writer json = { .out = out };
    json_begin_object(&json);
    json_begin_array(json_key(&json, "names"));
    for (const used_name *thing = found->items; thing < TD_END(*found); thing++) {
        json_begin_object(&json);
        json_text(json_key(&json, "name"), thing->name);
        json_text(json_key(&json, "kind"), kind_name(thing->kind));
        json_location(json_key(&json, "location"), thing->definition);
        json_begin_array(json_key(&json, "uses"));
        for (size_t i = 0; i < thing->uses.count; i++)
            json_use(&json, &thing->uses.items[i]);
        json_end_array(&json);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
    buffer_char(out, '\n');
}
