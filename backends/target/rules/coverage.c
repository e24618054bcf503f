#include "backends/target/rules/coverage.h"

#include "backends/target/rules/machine.h"
#include "backends/target/rules/reader.h"

/* Something that has no rule, and the instructions that wait for one. */
typedef struct gap {
    const char *what;    /* "DecoderMethod decodeSImm<12>" */
    const char *example; /* "$imm (simm12) of ADDI" */
    const target_instr *latest;
    size_t instr_count;
} gap;

typedef struct survey {
    target_model *model;
    MEMO(gap) gaps;
    size_t instr_count, held_count;
    const target_instr *latest_held;
} survey;

static const char *method_text(pool *memory, const target_call *call)
{
    static const char *const fields[TARGET_HOOK_KINDS] = {
        [TARGET_HOOK_PRINT] = "PrintMethod",    [TARGET_HOOK_ALIAS] = "MCOperandPredicate",
        [TARGET_HOOK_ENCODE] = "EncoderMethod", [TARGET_HOOK_POST_ENCODE] = "PostEncoderMethod",
        [TARGET_HOOK_DECODE] = "DecoderMethod",
    };
    return pool_printf(memory, "%s %s", fields[call->hook->kind], method_key(memory, call->text));
}

static void add_gap(survey *found, const target_instr *instr, const char *what, const char *example)
{
    pool *memory = found->model->memory;
    size_t number = key_index_add_name(memory, &found->gaps.keys, what);
    if (number == found->gaps.count)
        ARRAY_PUSH(memory, &found->gaps, (gap){ .what = what, .example = example });
    gap *each = &found->gaps.items[number];
    each->instr_count += each->latest != instr;
    found->held_count += found->latest_held != instr;
    each->latest = found->latest_held = instr;
}

static void survey_operand(survey *found, const target_instr *instr, target_operand_ref operand,
                           const char *modifier, operand_rule rule)
{
    if (rule.rule || rule.is_plain)
        return;
    pool *memory = found->model->memory;
    const char *name = operand_name(instr, operand), *type = td_record_name(operand.type->record);
    const char *what = rule.missing ? method_text(memory, rule.missing)
                       : *modifier  ? pool_printf(memory, "modifier %s", modifier)
                                    : pool_printf(memory, "operand %s", type);
    add_gap(found, instr, what, pool_printf(memory, "$%s (%s) of %s", name, type, instr->name));
}

static void survey_encoding(survey *found, const target_encoding *encoding)
{
    target_model *model = found->model;
    const target_instr *instr = encoding->instr;
    const target_call *whole[] = { encoding->decode, encoding->post_encode };
    for (size_t i = 0; i < COUNT_OF(whole); i++)
        if (whole[i] && !target_is_by_fields(model, whole[i]))
            add_gap(found, instr, method_text(model->memory, whole[i]), instr->name);
    for (size_t i = 0; i < encoding->layout->count; i++) {
        const target_field *field = &encoding->layout->fields[i];
        survey_operand(found, instr, field->operand, "", target_field_rule(model, encoding, field));
    }
}

static bool survey_instr(survey *found, const target_instr *instr, size_t variant,
                         asm_format *format)
{
    target_model *model = found->model;
    if (!asm_format_of(model, instr, variant, format))
        return false;
    for (size_t mode = 0; mode < model->encodings.mode_count; mode++)
        if (target_encoding_of(&model->encodings, instr, mode))
            survey_encoding(found, target_encoding_of(&model->encodings, instr, mode));
    for (size_t i = 0; i < format->pieces.count; i++) {
        const asm_piece *piece = &format->pieces.items[i];
        if (piece->operand.count)
            survey_operand(found, instr, piece->operand, piece->modifier,
                           target_text_rule(model, instr, piece->operand, piece->modifier));
    }
    found->instr_count++;
    return true;
}

static int compare_gaps(const void *left, const void *right, const void *context)
{
    (void)context;
    const gap *a = left, *b = right;
    return a->instr_count != b->instr_count ? COMPARE_NUMBERS(b->instr_count, a->instr_count)
                                            : strcmp(a->what, b->what);
}

static void print_gaps(buffer *out, survey *found)
{
    ARRAY_SORT(&found->gaps, compare_gaps, NULL);
    buffer_printf(out, "%zu of %zu instructions have all the rules that they need.\n",
                  found->instr_count - found->held_count, found->instr_count);
    if (found->gaps.count)
        buffer_text(out, "\nHolds up  Has no rule\n");
    for (size_t i = 0; i < found->gaps.count; i++) {
        const gap *each = &found->gaps.items[i];
        buffer_printf(out, "%8zu  %-48s as for %s\n", each->instr_count, each->what, each->example);
    }
}

static bool is_surveyed(const target_instr *instr, const string_list *only)
{
    bool is_chosen = !only->count;
    for (size_t i = 0; i < only->count; i++)
        is_chosen |= td_record_is_a(instr->record, only->items[i]);
    return is_chosen && !instr->is_generic && !target_instr_is(instr, TARGET_FLAG_PSEUDO) &&
           !target_instr_is(instr, TARGET_FLAG_CODEGEN_ONLY);
}

bool print_coverage(const backend_job *job)
{
    survey found = { .model = target_new(job->td, job->report, job->memory) };
    target_model *model = found.model;
    size_t variant;
    if (!target_record(model))
        return report_error(job->report, "--print-coverage needs a def of class 'Target' in '%s'",
                            job->options.input);
    if (!target_encodings_of(model) || !target_rules_of(model) ||
        !asm_writer_variant(model, job->options.asm_writer, &variant))
        return false;

    asm_format format = { 0 };
    for (size_t i = 0; i < model->instrs.count; i++)
        if (is_surveyed(&model->instrs.items[i], &job->options.only) &&
            !survey_instr(&found, &model->instrs.items[i], variant, &format))
            return false;
    print_gaps(job->out, &found);
    return true;
}
