#include "backends/c/unit.h"

#include "backends/c/own_names.h"

#include <ctype.h>

enum { PLACEHOLDER_LENGTH = sizeof "prefix" - 1 };

const char *c_find_placeholder(const char *text)
{
    for (; (text = strpbrk(text, "pP")); text++)
        if (!strncmp(text, *text == 'p' ? "prefix_" : "PREFIX_", PLACEHOLDER_LENGTH + 1))
            return text;
    return NULL;
}

size_t c_name_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length;
}

void c_expand_into(buffer *out, const c_unit *unit, const char *text)
{
    for (const char *found; (found = c_find_placeholder(text));) {
        size_t length = c_name_length(found);
        buffer_bytes(out, text, (size_t)(found - text));
        buffer_text(out, *found == 'p' ? unit->prefix : unit->upper_prefix);
        buffer_bytes(out, found + PLACEHOLDER_LENGTH, length - PLACEHOLDER_LENGTH);
        text = found + length;
        if (strncmp(text, ".h", 2) != 0 &&
            key_index_find(&unit->yielding, found, length) != KEY_ABSENT)
            buffer_char(out, '_');
    }
    buffer_text(out, text);
}

const char *c_expand(const c_unit *unit, const char *text)
{
    buffer expanded = { 0 };
    c_expand_into(&expanded, unit, text);
    return buffer_finish(&expanded, unit->memory);
}

/* ---- The prefix ---- */

static char *change_case(pool *memory, const char *text, int (*change)(int))
{
    char *changed = pool_string(memory, text);
    for (char *c = changed; *c; c++)
        *c = (char)change((unsigned char)*c);
    return changed;
}

static const char *file_stem(pool *memory, const char *path)
{
    if (!strcmp(path, "-"))
        return "stdin";
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? pool_bytes(memory, name, (size_t)(dot - name)) : name;
}

static const char *choose_prefix(const c_unit *unit)
{
    if (unit->options->prefix)
        return unit->options->prefix;
    const td_record *target = target_record(unit->model);
    const char *name =
        target ? td_record_name(target) : file_stem(unit->memory, unit->options->input);

    /* With an underscore after it, as it always has, no prefix is a keyword. */
    char *prefix = c_identifier(unit->memory, pool_printf(unit->memory, "%s_", name));
    prefix[strlen(prefix) - 1] = '\0';
    return change_case(unit->memory, prefix, tolower);
}

/* ---- Names ---- */

/* Constants that are being named, all with one stem. */
typedef struct name_family {
    c_unit *unit;
    string_list *names;
    const char *stem;
} name_family;

/* `none` names the constant 0, unless it is NULL. */
static name_family start_family(c_unit *unit, string_list *names, const char *stem,
                                const char *none)
{
    name_family family = { unit, names, c_expand(unit, stem) };
    if (none) {
        const char *name = pool_printf(unit->memory, "%s%s", family.stem, none);
        c_reserve(&unit->names, name, strlen(name));
        ARRAY_PUSH(unit->memory, names, name);
    }
    return family;
}

static void add_named(const name_family *family, const td_record *record, const char *name)
{
    c_unit *unit = family->unit;
    ARRAY_PUSH(unit->memory, family->names, c_claim(&unit->names, record, family->stem, name));
}

static void add_record(const name_family *family, const td_record *record)
{
    add_named(family, record, td_record_name(record));
}

static void name_registers(c_unit *unit, c_target_names *names)
{
    const target_registers *registers = target_registers_of(unit->model);
    name_family family = start_family(unit, &names->registers, "PREFIX_REG_", "NoRegister");
    for (size_t i = 0; i < registers->count; i++)
        add_named(&family, registers->items[i].record, registers->items[i].name);
    family = start_family(unit, &names->classes, "PREFIX_REGCLASS_", "NoClass");
    for (size_t i = 0; i < registers->class_count; i++)
        add_record(&family, registers->classes[i].record);
    family = start_family(unit, &names->alt_names, "PREFIX_ALTNAME_", "NoRegAltName");
    for (size_t i = 0; i < registers->alt_names.count; i++)
        add_record(&family, registers->alt_names.items[i]);
}

static void name_features(c_unit *unit, c_target_names *names)
{
    const target_features *features = target_features_of(unit->model);
    name_family family = start_family(unit, &names->features, "PREFIX_FEATURE_", NULL);
    for (size_t i = 0; i < features->count; i++)
        add_record(&family, features->items[i].record);
    family = start_family(unit, &names->modes, "PREFIX_HWMODE_", "DefaultMode");
    for (size_t i = 1; i < features->mode_count; i++)
        add_record(&family, features->modes[i]);
}

const c_target_names *c_target_names_of(c_unit *unit)
{
    const target_instrs *instrs = target_instrs_of(unit->model);
    if (!instrs || unit->target_names)
        return unit->target_names;

    c_target_names *names = POOL_NEW(unit->memory, c_target_names);
    name_family family = start_family(unit, &names->opcodes, "PREFIX_OP_", NULL);
    for (size_t i = 0; i < instrs->count; i++)
        add_named(&family, instrs->items[i].record, instrs->items[i].name);
    name_registers(unit, names);
    name_features(unit, names);
    unit->target_names = names;
    return names;
}

c_scope c_inner_scope(const c_unit *unit)
{
    return (c_scope){ .memory = unit->memory, .report = unit->report, .outer = &unit->names };
}

/* ---- The unit ---- */

void c_unit_start(c_unit *unit, const backend_job *job)
{
    *unit = (c_unit){
        .td = job->td,
        .report = job->report,
        .memory = job->memory,
        .options = &job->options,
        .model = target_new(job->td, job->report, job->memory),
        .names = { .memory = job->memory, .report = job->report },
    };
    unit->prefix = choose_prefix(unit);
    unit->upper_prefix = change_case(unit->memory, unit->prefix, toupper);
    c_reserve_own_names(unit);
}

bool c_is_selected(const c_unit *unit, const target_instr *instr)
{
    const string_list *only = &unit->options->only;
    for (size_t i = 0; i < only->count; i++)
        if (td_record_is_a(instr->record, only->items[i]))
            return true;
    return !only->count;
}

const bool *c_selected_opcodes(const c_unit *unit)
{
    const target_instrs *instrs = target_instrs_of(unit->model);
    bool *is_selected = POOL_ARRAY(unit->memory, bool, instrs->count);
    for (size_t i = 0; i < instrs->count; i++)
        is_selected[i] = c_is_selected(unit, &instrs->items[i]);
    return is_selected;
}
