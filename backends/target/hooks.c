/* Gathers the hooks, numbers them, and gives their arguments values. */
#include "backends/target/model.h"
#include "backends/target/tables.h"

#include <errno.h>
#include <stdlib.h>

/* ---- Gathering. Operand types and calls make themselves known as they are read. ---- */

const target_call *target_alias_predicate(target_model *model, const td_record *operand)
{
    if (!*text_or_empty(td_record_get(operand, "MCOperandPredicate")))
        return NULL;
    return call_of_record(model, TARGET_HOOK_ALIAS, operand);
}

static void gather_from_alias(target_model *model, const td_value *result, size_t depth)
{
    const td_record *operand = td_value_def(result);
    budget_spend(1);
    if (operand && td_record_is_a(operand, "DAGOperand")) {
        target_operand_type_of(model, operand);
        target_alias_predicate(model, operand);
    }
    if (!value_if(result, TD_VALUE_DAG) || depth == TARGET_MAX_DEPTH)
        return;
    gather_from_alias(model, td_dag_operator(result), depth + 1);
    for (size_t i = 0; i < td_value_count(result); i++)
        gather_from_alias(model, td_value_item(result, i), depth + 1);
}

static void gather_from_inst(target_model *model, const td_record *owner, const td_value *dag,
                             size_t depth)
{
    budget_spend(1);
    if (!value_if(dag, TD_VALUE_DAG) || depth > TARGET_MAX_DEPTH)
        return;
    const char *method = text_or_empty(td_value_item(dag, 0));
    if (strcmp(operator_name(dag), "encoder") == 0)
        call_of_method(model, TARGET_HOOK_ENCODE, method, owner);
    if (strcmp(operator_name(dag), "decoder") == 0)
        call_of_method(model, TARGET_HOOK_DECODE, method, owner);
    for (size_t i = 0; i < td_value_count(dag); i++)
        gather_from_inst(model, owner, td_value_item(dag, i), depth + 1);
}

/* Does not read the encodings, so that a fault in one troubles only those who need it. */
static void gather_from_encodings(target_model *model, td_record_span records)
{
    static const char *const names[] = { "Inst", "PostEncoderMethod", "DecoderMethod" };
    field_reader fields = { .names = names, .count = COUNT_OF(names) };
    for (size_t i = 0; i < records.count; i++) {
        const td_value *values[COUNT_OF(names)];
        td_fetch_records(records, i);
        budget_focus(records.items[i]);
        read_fields(model->memory, &fields, records.items[i], values);
        gather_from_inst(model, records.items[i], values[0], 0);
        call_of_method(model, TARGET_HOOK_POST_ENCODE, text_or_empty(values[1]), records.items[i]);
        call_of_method(model, TARGET_HOOK_DECODE, text_or_empty(values[2]), records.items[i]);
    }
}

static void gather(target_model *model)
{
    const td_record *instr = td_find_class(model->td, "Instruction");
    if (instr && !td_record_is_a(instr, "InstructionEncoding"))
        gather_from_encodings(model, td_defs_derived_from(model->td, "Instruction"));
    gather_from_encodings(model, td_defs_derived_from(model->td, "InstructionEncoding"));

    td_record_span aliases = td_defs_derived_from(model->td, "InstAlias");
    for (size_t i = 0; i < aliases.count; i++) {
        budget_focus(aliases.items[i]);
        gather_from_alias(model, td_record_get(aliases.items[i], "ResultInst"), 0);
    }
}

/* ---- The values of arguments ---- */

/* A C++ integer, character or truth value. */
static bool read_literal(const char *text, int64_t *value)
{
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
        *value = *text == 't';
        return true;
    }
    if (strlen(text) == 3 && text[0] == '\'' && text[2] == '\'') {
        *value = (unsigned char)text[1];
        return true;
    }
    bool is_binary = text[0] == '0' && (text[1] == 'b' || text[1] == 'B');
    const char *digits = is_binary ? text + 2 : text;
    char *end;
    errno = 0;
    *value = (int64_t)strtoull(digits, &end, is_binary ? 2 : 0);
    return end != digits && !errno && !end[strspn(end, "uUlL")];
}

/* A register, or a register class with "RegClassID" after its name. */
static bool read_register_name(target_model *model, const char *name, int64_t *value)
{
    const char *suffix = strstr(name, "RegClassID");
    const char *stem = suffix ? pool_bytes(model->memory, name, (size_t)(suffix - name)) : name;
    const td_record *record = td_find_def(model->td, stem);
    const target_class *reg_class = suffix ? target_find_class(model, record) : NULL;
    const target_register *reg = suffix ? NULL : target_find_register(model, record);
    if (reg_class || reg)
        *value = (int64_t)(reg ? reg->number : reg_class->number);
    return reg_class || reg;
}

/* The GenericEnums' entries, as "entry" and as "Enum::entry". NULL stands for a name that has
 * several values. */
typedef MEMO(const table_entry *) entry_memo;

static void add_entry(pool *memory, entry_memo *entries, const char *name, const table_entry *entry)
{
    size_t number = key_index_add_name(memory, &entries->keys, name);
    if (number == entries->count)
        ARRAY_PUSH(memory, entries, entry);
    else if (entries->items[number] && entries->items[number]->value != entry->value)
        entries->items[number] = NULL;
}

/* An ill-formed enum is left out: it is for the writer of tables to report. */
static entry_memo read_entries(target_model *model)
{
    buffer dropped = { 0 };
    table_enum_list enums = { 0 };
    table_enums_read(model->td, model, &(reporter){ .capture = &dropped }, model->memory, &enums);
    buffer_free(&dropped);

    entry_memo entries = { 0 };
    for (size_t i = 0; i < enums.count; i++) {
        const table_enum *each = enums.items[i];
        for (size_t j = 0; j < each->entries.count; j++) {
            const table_entry *entry = &each->entries.items[j];
            add_entry(model->memory, &entries, entry->name, entry);
            add_entry(model->memory, &entries,
                      pool_printf(model->memory, "%s::%s", each->name, entry->name), entry);
        }
    }
    return entries;
}

/* "b::c" for "a::b::c", and NULL for "c". */
static const char *without_qualifier(const char *name)
{
    const char *colons = strstr(name, "::");
    return colons ? colons + 2 : NULL;
}

static bool read_name(target_model *model, const entry_memo *entries, const char *name,
                      int64_t *value)
{
    for (; name; name = without_qualifier(name)) {
        size_t number = key_index_find_name(&entries->keys, name);
        if (number < entries->count && entries->items[number]) {
            *value = entries->items[number]->value;
            return true;
        }
        if (read_register_name(model, name, value))
            return true;
    }
    return false;
}

static void give_values(target_model *model)
{
    entry_memo entries = read_entries(model);
    for (size_t i = 0; i < model->hooks.call_count; i++) {
        const target_call *call = model->hooks.calls[i];
        for (size_t j = 0; j < call->argument_count; j++) {
            target_hook_argument *argument = &call->arguments[j];
            int64_t value = 0;
            argument->has_value =
                !argument->is_string && (read_literal(argument->text, &value) ||
                                         read_name(model, &entries, argument->text, &value));
            argument->value = argument->has_value ? value : 0;
        }
    }
}

/* ---- Numbering ---- */

static int compare_hooks(const void *left, const void *right, const void *context)
{
    (void)context;
    target_hook *const *a = left, *const *b = right;
    return (*a)->kind != (*b)->kind ? COMPARE_NUMBERS((*a)->kind, (*b)->kind)
                                    : strcmp((*a)->name, (*b)->name);
}

static int compare_calls(const void *left, const void *right, const void *context)
{
    (void)context;
    target_call *const *a = left, *const *b = right;
    return (*a)->hook != (*b)->hook ? COMPARE_NUMBERS((*a)->hook->number, (*b)->hook->number)
                                    : strcmp((*a)->text, (*b)->text);
}

static void number_hooks(target_model *model)
{
    ARRAY(target_hook *) hooks = { 0 };
    for (size_t kind = 0; kind < TARGET_HOOK_KINDS; kind++)
        for (size_t i = 0; i < model->hooks_by_name[kind].count; i++)
            ARRAY_PUSH(model->memory, &hooks, model->hooks_by_name[kind].items[i]);
    ARRAY_SORT(&hooks, compare_hooks, NULL);
    for (size_t i = 0; i < hooks.count; i++)
        hooks.items[i]->number = i;
    model->hooks.items = (const target_hook *const *)hooks.items;
    model->hooks.count = hooks.count;
}

static void number_calls(target_model *model)
{
    ARRAY(target_call *) calls = { 0 };
    for (size_t kind = 0; kind < TARGET_HOOK_KINDS; kind++)
        for (size_t i = 0; i < model->calls_by_text[kind].count; i++)
            ARRAY_PUSH(model->memory, &calls, model->calls_by_text[kind].items[i]);
    ARRAY_SORT(&calls, compare_calls, NULL);
    for (size_t i = 0; i < calls.count; i++)
        calls.items[i]->number = i + 1;
    model->hooks.calls = (const target_call *const *)calls.items;
    model->hooks.call_count = calls.count;
}

static bool read_hooks(target_model *model)
{
    if (!target_instrs_of(model))
        return false;
    gather(model);
    number_hooks(model);
    number_calls(model);
    give_values(model);
    return true;
}

const target_hooks *target_hooks_of(target_model *model)
{
    return read_part(model, &model->hooks_state, read_hooks) ? &model->hooks : NULL;
}
