#include "backends/target/rules/machine.h"

#include "backends/support/pattern.h"
#include "backends/target/rules/reader.h"

bool target_has_rules(const target_model *model)
{
    return model->has_rules;
}

static string_list strings_of(pool *memory, const td_record *record, const char *field)
{
    const td_value *list = td_record_get(record, field);
    string_list strings = { 0 };
    for (size_t i = 0; i < list_count(list); i++)
        ARRAY_PUSH(memory, &strings, text_or_empty(td_value_item(list, i)));
    return strings;
}

/* Reads a RuleSpan, which must lie within `limit` bits. */
static bool read_bit_range(target_model *model, const td_record *record, int64_t limit,
                           target_slice *slice)
{
    int64_t high = int_or(td_record_get(record, "High"), -1);
    int64_t low = int_or(td_record_get(record, "Low"), -1);
    if (low < 0 || high < low || high >= limit || high - low >= 64)
        return report_record_error(model->report, record,
                                   "these bits must run from high to low, below bit %d, and be at "
                                   "most 64",
                                   (int)limit);
    *slice = (target_slice){ .inst_bit = (unsigned)low, .width = (unsigned)(high - low + 1) };
    return true;
}

/* ---- RuleMachine ---- */

static bool read_memory_order(target_model *model, target_machine *machine)
{
    const td_value *fields = td_record_get(machine->record, "MemoryOrder");
    uint64_t seen = 0;
    size_t width = 0;
    for (size_t i = 0; i < list_count(fields); i++) {
        const td_record *field = list_def(fields, i);
        target_slice slice = { 0 };
        if (!field || !read_bit_range(model, field, 64, &slice))
            return field ? false
                         : report_record_error(model->report, machine->record,
                                               "MemoryOrder has an unset field");
        slice.value_bit = (unsigned)width;
        seen |= low_bits(slice.width) << slice.inst_bit;
        width += slice.width;
        ARRAY_PUSH(model->memory, &machine->memory_order, slice);
    }
    machine->memory_size = width / 8;
    if (width <= 64 && width % 8 == 0 && seen == low_bits(width))
        return true;
    return report_record_error(model->report, machine->record,
                               "MemoryOrder must give each bit of some whole bytes exactly once");
}

static bool read_settings(target_model *model, target_machine *machine)
{
    record_list defs = rule_defs(model, "RuleMachine");
    if (defs.count > 1) {
        report_record_error(model->report, defs.items[1], "there may be only one RuleMachine");
        report_record_note(model->report, defs.items[0], "the first is here");
        return false;
    }
    if (!defs.count)
        return true;

    const td_record *record = machine->record = defs.items[0];
    int64_t word_size = int_or(td_record_get(record, "WordSize"), 0);
    if (word_size < 0 || word_size > 256)
        return report_record_error(model->report, record, "WordSize must be from 0 to 256");
    machine->word_size = (size_t)word_size;
    machine->is_big_endian = int_or(td_record_get(record, "BigEndian"), 0);
    machine->hides_aliases = !int_or(td_record_get(record, "PrintsAliases"), 1);
    machine->compresses = int_or(td_record_get(record, "Compresses"), 0);
    machine->has_optional_commas = int_or(td_record_get(record, "OptionalCommas"), 0);
    machine->register_prefix = text_or_empty(td_record_get(record, "RegisterPrefix"));
    machine->comments = strings_of(model->memory, record, "Comments");
    for (size_t i = 0; i < machine->comments.count; i++)
        if (!*machine->comments.items[i])
            return report_record_error(model->report, record, "a comment's mark may not be empty");

    const td_record *names = td_value_def(td_record_get(record, "RegisterNames"));
    for (size_t i = 0; i < model->registers.alt_names.count; i++)
        if (model->registers.alt_names.items[i] == names)
            machine->alt_names = i + 1;
    return read_memory_order(model, machine);
}

/* ---- What depends on the CPU ---- */

static bool read_namespace_orders(target_model *model, target_machine *machine)
{
    record_list defs = rule_defs(model, "RuleNamespaces");
    for (size_t i = 0; i < defs.count; i++) {
        namespace_order order = { defs.items[i],
                                  read_predicates(model, defs.items[i], "Predicates"),
                                  strings_of(model->memory, defs.items[i], "Names") };
        if (!order.condition)
            return false;
        if (!order.names.count)
            return report_record_error(model->report, order.record, "this names no namespace");
        ARRAY_PUSH(model->memory, &machine->namespace_orders, order);
    }
    return true;
}

static bool read_default_features(target_model *model, target_machine *machine)
{
    record_list defs = rule_defs(model, "RuleDefaultFeature");
    for (size_t i = 0; i < defs.count; i++) {
        default_feature each = {
            find_feature(model, td_value_def(td_record_get(defs.items[i], "Feature"))),
            read_predicates(model, defs.items[i], "Predicates"),
        };
        if (!each.condition)
            return false;
        if (!each.feature)
            return report_record_error(model->report, defs.items[i], "this names no feature");
        ARRAY_PUSH(model->memory, &machine->default_features, each);
    }
    return true;
}

/* ---- Registers ---- */

static void add_demand(target_model *model, const target_condition **demands,
                       const target_condition *condition)
{
    *demands = *demands ? target_both_conditions(model, *demands, condition) : condition;
}

static bool read_register_form(target_model *model, const td_record *record, const key_index *names,
                               register_note *notes)
{
    const target_condition *condition = read_predicates(model, record, "Predicates");
    const char *suffix = text_or_empty(td_record_get(record, "Suffix"));
    size_t found = 0, suffix_length = strlen(suffix);
    budget_spend(model->registers.count);
    for (size_t i = 0; condition && *suffix && i < model->registers.count; i++) {
        const target_register *form = &model->registers.items[i];
        size_t length = strlen(form->name);
        if (length <= suffix_length || strcmp(form->name + length - suffix_length, suffix) != 0)
            continue;
        size_t listed = key_index_find(names, form->name, length - suffix_length);
        if (listed == KEY_ABSENT || notes[form->number].listed || notes[form->number].next_form ||
            notes[listed + 1].listed)
            continue;
        register_note *last = &notes[listed + 1];
        while (last->next_form)
            last = &notes[last->next_form->number];
        last->next_form = form;
        notes[form->number].listed = &model->registers.items[listed];
        add_demand(model, &notes[form->number].condition, condition);
        found++;
    }
    return condition && (found || report_record_error(model->report, record,
                                                      "no register is named as another is, with "
                                                      "'%s' after it",
                                                      suffix));
}

static bool read_register_need(target_model *model, const td_record *record, register_note *notes)
{
    const target_condition *condition = read_predicates(model, record, "Predicates");
    bool is_for_names = td_record_is_a(record, "RuleRegisterNamesNeed");
    string_list patterns = strings_of(model->memory, record, "Patterns");
    for (size_t i = 0; condition && i < patterns.count; i++) {
        size_t found = 0;
        budget_spend(model->registers.count);
        for (size_t j = 0; j < model->registers.count; j++) {
            if (pattern_matches(patterns.items[i], model->registers.items[j].name)) {
                register_note *note = &notes[j + 1];
                add_demand(model, is_for_names ? &note->name_condition : &note->condition,
                           condition);
                found++;
            }
        }
        if (!found)
            return report_record_error(model->report, record, "no register matches '%s'",
                                       patterns.items[i]);
    }
    return condition != NULL;
}

static bool read_other_names(target_model *model, register_note *notes)
{
    record_list defs = rule_defs(model, "RuleRegisterName");
    for (size_t i = 0; i < defs.count; i++) {
        const target_register *reg =
            target_find_register(model, td_value_def(td_record_get(defs.items[i], "Reg")));
        if (!reg)
            return report_record_error(model->report, defs.items[i], "this names no register");
        const char *name = text_or_empty(td_record_get(defs.items[i], "Name"));
        ARRAY_PUSH(model->memory, &notes[reg->number].other_names, name);
    }
    return true;
}

static bool read_register_notes(target_model *model, target_machine *machine)
{
    machine->register_notes = POOL_ARRAY(model->memory, register_note, model->registers.count + 1);
    record_list forms = rule_defs(model, "RuleRegisterForm");
    record_list needs = rule_defs(model, "RuleRegistersNeed");
    record_list name_needs = rule_defs(model, "RuleRegisterNamesNeed");
    key_index names = { 0 };
    for (size_t i = 0; forms.count && i < model->registers.count; i++)
        key_index_add_name(model->memory, &names, model->registers.items[i].name);

    bool is_sound = read_other_names(model, machine->register_notes);
    for (size_t i = 0; i < forms.count; i++)
        is_sound &= read_register_form(model, forms.items[i], &names, machine->register_notes);
    for (size_t i = 0; i < needs.count; i++)
        is_sound &= read_register_need(model, needs.items[i], machine->register_notes);
    for (size_t i = 0; i < name_needs.count; i++)
        is_sound &= read_register_need(model, name_needs.items[i], machine->register_notes);
    return is_sound;
}

/* ---- Whole instructions ---- */

static bool read_unset_bits(target_model *model, target_machine *machine)
{
    record_list defs = rule_defs(model, "RuleUnsetBits");
    if (defs.count)
        ARRAY_RESERVE(model->memory, &machine->unset_bits, model->instrs.count);
    machine->unset_bits.count = defs.count ? model->instrs.count : 0;
    for (size_t i = 0; i < defs.count; i++) {
        const td_record *record = defs.items[i];
        target_slice slice = { 0 };
        if (!read_bit_range(model, record, (int64_t)TARGET_MAX_SIZE * 8, &slice))
            return false;
        if (known_bits(td_record_get(record, "Value")) > low_bits(slice.width))
            return report_record_error(model->report, record, "this value does not fit %u bits",
                                       slice.width);
        const td_value *list = td_record_get(record, "Instructions");
        for (size_t j = 0; j < list_count(list); j++) {
            const target_instr *instr = target_find_instr(model, list_def(list, j));
            if (instr)
                ARRAY_PUSH(model->memory, &machine->unset_bits.items[instr->opcode], record);
        }
    }
    return true;
}

static bool is_unset(const target_encoding *encoding, size_t bit)
{
    if (bit >= encoding->size * 8 || encoding->fixed[bit / 64] >> bit % 64 & 1)
        return false;
    for (size_t i = 0; i < encoding->layout->count; i++) {
        const target_field *field = &encoding->layout->fields[i];
        for (size_t j = 0; j < field->slice_count; j++)
            if (bit - field->slices[j].inst_bit < field->slices[j].width)
                return false;
    }
    return true;
}

void target_starting_bits(target_model *model, const target_encoding *encoding, uint64_t *words)
{
    memcpy(words, encoding->bits, target_encoding_words(encoding) * sizeof *words);
    if (!model->machine->unset_bits.count)
        return;
    const record_list *defs = &model->machine->unset_bits.items[encoding->instr->opcode];
    for (size_t i = 0; i < defs->count; i++) {
        uint64_t value = known_bits(td_record_get(defs->items[i], "Value"));
        for (size_t bit = known_bits(td_record_get(defs->items[i], "Low")); value;
             bit++, value >>= 1)
            if (value & 1 && is_unset(encoding, bit))
                words[bit / 64] |= (uint64_t)1 << bit % 64;
    }
}

static void read_not_parsed(target_model *model, target_machine *machine)
{
    machine->is_not_parsed = POOL_ARRAY(model->memory, bool, model->instrs.count);
    record_list defs = rule_defs(model, "RuleNotParsed");
    for (size_t i = 0; i < defs.count; i++) {
        const td_value *list = td_record_get(defs.items[i], "Instructions");
        budget_spend(list_count(list));
        for (size_t j = 0; j < list_count(list); j++) {
            const target_instr *instr = target_find_instr(model, list_def(list, j));
            if (instr)
                machine->is_not_parsed[instr->opcode] = true;
        }
    }
}

static bool is_ignored_mnemonic(const record_list *ignoring, const char *mnemonic)
{
    for (size_t i = 0; i < ignoring->count; i++) {
        const td_value *patterns = td_record_get(ignoring->items[i], "Patterns");
        for (size_t j = 0; j < list_count(patterns); j++)
            if (pattern_matches(text_or_empty(td_value_item(patterns, j)), mnemonic))
                return true;
    }
    return false;
}

record_list target_mnemonic_aliases(target_model *model)
{
    record_list defs = rule_defs(model, "RuleMnemonic");
    record_list ignoring = rule_defs(model, "RuleIgnoredMnemonics");
    td_record_span others = td_defs_derived_from(model->td, "MnemonicAlias");
    for (size_t i = 0; i < others.count; i++)
        if (!is_ignored_mnemonic(&ignoring,
                                 text_or_empty(td_record_get(others.items[i], "FromMnemonic"))))
            ARRAY_PUSH(model->memory, &defs, others.items[i]);
    return defs;
}

static void read_methods_by_fields(target_model *model, target_machine *machine)
{
    record_list defs = rule_defs(model, "RuleByFields");
    for (size_t i = 0; i < defs.count; i++) {
        string_list methods = strings_of(model->memory, defs.items[i], "Methods");
        for (size_t j = 0; j < methods.count; j++)
            key_index_add_name(model->memory, &machine->methods_by_fields,
                               method_key(model->memory, methods.items[j]));
    }
}

bool target_is_by_fields(target_model *model, const target_call *call)
{
    const key_index *methods = &model->machine->methods_by_fields;
    return call && methods->count &&
           (key_index_find_name(methods, call->hook->name) != KEY_ABSENT ||
            key_index_find_name(methods, method_key(model->memory, call->text)) != KEY_ABSENT);
}

/* ---- The machine ---- */

static bool read_machine(target_model *model)
{
    if (!target_instrs_of(model))
        return false;
    target_machine *machine = model->machine = POOL_NEW(model->memory, target_machine);
    machine->register_prefix = "";
    static const char *const comments[] = { "#", ";", "//" };
    for (size_t i = 0; i < COUNT_OF(comments); i++)
        ARRAY_PUSH(model->memory, &machine->comments, comments[i]);

    machine->mode_conditions =
        POOL_ARRAY(model->memory, const target_condition *, model->features.mode_count);
    for (size_t mode = 1; mode < model->features.mode_count; mode++)
        machine->mode_conditions[mode] = condition_of_mode(model, model->features.modes[mode]);
    read_methods_by_fields(model, machine);
    read_not_parsed(model, machine);
    return read_settings(model, machine) && read_namespace_orders(model, machine) &&
           read_default_features(model, machine) && read_register_notes(model, machine) &&
           read_unset_bits(model, machine);
}

const target_machine *target_machine_of(target_model *model)
{
    return read_part(model, &model->machine_state, read_machine) ? model->machine : NULL;
}
