#include "backends/target/aliases.h"

#include "backends/target/model.h"

static target_operands names_of(const target_alias *alias)
{
    return (target_operands){ .groups = alias->pattern.named.items,
                              .group_count = alias->pattern.named.count };
}

bool target_alias_format(target_model *model, const target_alias *alias, size_t variant,
                         asm_format *format)
{
    const target_operands names = names_of(alias);
    return asm_read_format(model, alias->record, alias->asm_string, &names, variant, format);
}

/* The spaces and tabs in a variant of an assembly string. */
static size_t count_gaps(pool *memory, const char *asm_string, size_t variant)
{
    size_t gaps = 0;
    for (const char *c = asm_choose_variant(memory, asm_string, variant); c && *c; c++)
        gaps += *c == ' ' || *c == '\t';
    return gaps;
}

bool target_may_print_alias(target_model *model, const target_alias *alias, size_t variant)
{
    return alias->priority >= 1 &&
           count_gaps(model->memory, alias->asm_string, variant) <=
               count_gaps(model->memory, alias->pattern.instr->asm_string, variant);
}

/* Whether every variant of its text can be read. Any fault is reported as a warning. */
static bool has_sound_text(target_model *model, const target_alias *alias)
{
    buffer dropped = { 0 };
    reporter quiet = { .capture = &dropped }, *report = model->report;
    asm_format format = { 0 };
    index_list variants = asm_variants(model);
    model->report = &quiet;
    for (size_t i = 0; i < (asm_has_variants(alias->asm_string) ? variants.count : 1); i++)
        target_alias_format(model, alias, variants.items[i], &format);
    model->report = report;
    buffer_free(&dropped);
    if (quiet.errors)
        report_record_warning(report, alias->record,
                              "the alias's AsmString is ill-formed or names an operand that its "
                              "result lacks, so it is left out");
    return !quiet.errors;
}

/* One that holds a RegisterByHwMode becomes an alias for each mode. */
static bool read_alias(target_model *model, const td_record *record)
{
    target_alias alias = { .record = record,
                           .asm_string = text_or_empty(td_record_get(record, "AsmString")),
                           .priority = int_or(td_record_get(record, "EmitPriority"), 1) };
    pattern_source source = { .record = record,
                              .dag = value_if(td_record_get(record, "ResultInst"), TD_VALUE_DAG),
                              .subject = "the alias's result",
                              .warns_of_misfits = alias.priority >= 1,
                              .is_optional = alias.priority < 1 };
    if (!source.dag)
        return source.is_optional ||
               report_record_error(model->report, record, "the alias has no ResultInst");

    budget_focus(record);
    alias.condition = target_condition_of(model, record);
    if (!alias.condition)
        return false;
    for (; source.mode < model->features.mode_count; source.mode++) {
        if (!read_instr_pattern(model, &source, &alias.pattern))
            return source.is_optional;
        if (target_may_print_alias(model, &alias, 0) &&
            !target_alias_format(model, &alias, 0, &(asm_format){ 0 }))
            return false;
        if (!has_sound_text(model, &alias))
            return true;
        if (!alias.pattern.lacks_mode)
            ARRAY_PUSH(model->memory, model->aliases, alias);
        if (!alias.pattern.varies_by_mode)
            break;
    }
    return true;
}

static int compare_aliases(const void *left, const void *right, const void *context)
{
    (void)context;
    const target_alias *a = left, *b = right;
    if (a->pattern.instr != b->pattern.instr)
        return COMPARE_NUMBERS(a->pattern.instr->opcode, b->pattern.instr->opcode);
    if (a->priority != b->priority)
        return COMPARE_NUMBERS(b->priority, a->priority);
    return COMPARE_NUMBERS(td_record_serial(a->record), td_record_serial(b->record));
}

static bool read_aliases(target_model *model)
{
    td_record_span records = td_defs_derived_from(model->td, "InstAlias");
    model->aliases = POOL_NEW(model->memory, target_alias_list);
    bool is_sound = true;
    for (size_t i = 0; i < records.count; i++)
        is_sound &= read_alias(model, records.items[i]);
    ARRAY_SORT(model->aliases, compare_aliases, NULL);
    return is_sound;
}

const target_alias_list *target_aliases_of(target_model *model)
{
    return read_part(model, &model->aliases_state, read_aliases) ? model->aliases : NULL;
}
