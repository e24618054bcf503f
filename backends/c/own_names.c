#include "backends/c/own_names.h"

#include "backends/c/templates.h"
#include "backends/target/fields.h"

/* What the tables of a description may be called after the prefix. The records tell that at a
 * fraction of the cost of reading the tables, which most headers do not need. */
typedef struct wanted_names {
    c_unit *unit;
    key_index names;
} wanted_names;

static void want(wanted_names *wanted, const char *name)
{
    pool *memory = wanted->unit->memory;
    if (*name)
        key_index_add_name(memory, &wanted->names,
                           c_identifier(memory, pool_printf(memory, "prefix_%s", name)));
}

static void want_defs(wanted_names *wanted, const char *class_name)
{
    static const char *const fields[] = { "PrimaryKeyName", "CppTypeName", "FilterClass" };
    td_record_span defs = target_defs_of_class(wanted->unit->model, class_name);
    for (size_t i = 0; i < defs.count; i++) {
        want(wanted, td_record_name(defs.items[i]));
        for (size_t j = 0; j < COUNT_OF(fields) && td_record_is_a(defs.items[i], "GenericTable");
             j++)
            want(wanted, text_or_empty(td_record_get(defs.items[i], fields[j])));
    }
}

/* Whether a table's count, or an entry of an enum, may have this name after `PREFIX_`. */
static bool is_constant_wanted(const c_unit *unit, const char *name)
{
    for (const char *gap = name; (gap = strchr(gap, '_')); gap++) {
        const td_record *owner =
            td_find_def(unit->td, pool_bytes(unit->memory, name, (size_t)(gap - name)));
        if (owner && td_record_is_a(owner, "GenericTable") && strcmp(gap, "_COUNT") == 0)
            return true;
        if (owner && td_record_is_a(owner, "GenericEnum") &&
            (td_find_def(unit->td, gap + 1) || *text_or_empty(td_record_get(owner, "NameField"))))
            return true;
    }
    return false;
}

/* --formats makes gpu_is_NAME, and is given for one header only. */
static bool is_wanted(const wanted_names *wanted, const char *name)
{
    const char *rest = name + strlen("prefix_");
    if (*name == 'P')
        return is_constant_wanted(wanted->unit, rest);
    const td_record *class = td_find_class(wanted->unit->td, rest);
    return strncmp(rest, "is_", strlen("is_")) == 0 ||
           (class && td_record_is_a(class, "SearchableTable")) ||
           key_index_find_name(&wanted->names, name) != KEY_ABSENT;
}

static void add_names_of(const c_unit *unit, const c_template_file *file, key_index *known,
                         string_list *names)
{
    for (const char *const *line = file->lines; *line; line++) {
        for (const char *at = *line; (at = c_find_placeholder(at)); at += c_name_length(at))
            if (key_index_add(unit->memory, known, at, c_name_length(at)) == names->count)
                ARRAY_PUSH(unit->memory, names, pool_bytes(unit->memory, at, c_name_length(at)));
    }
}

/* Without a target there are no instruction headers, so their names stay free. */
void c_reserve_own_names(c_unit *unit)
{
    static const char *const classes[] = { "GenericTable", "SearchIndex", "GenericEnum",
                                           "InstrMapping" };
    bool has_target = target_record(unit->model) != NULL;
    key_index known = { 0 };
    string_list names = { 0 };
    for (const c_template_file *file = c_template_files; file->name; file++)
        if (strcmp(file->name, has_target ? "released" : "tables") == 0)
            add_names_of(unit, file, &known, &names);
    size_t fixed_count = names.count;

    wanted_names wanted = { .unit = unit };
    for (size_t i = 0; has_target && i < COUNT_OF(classes); i++)
        want_defs(&wanted, classes[i]);
    for (const c_template_file *file = c_template_files; has_target && file->name; file++)
        add_names_of(unit, file, &known, &names);

    for (size_t i = 0; i < names.count; i++) {
        if (i >= fixed_count && is_wanted(&wanted, names.items[i]))
            key_index_add_name(unit->memory, &unit->yielding, names.items[i]);
        const char *name = c_expand(unit, names.items[i]);
        c_reserve(&unit->names, name, strlen(name));
    }
}
