#include "backends/c/parser_forms.h"

#include "backends/support/budget.h"
#include "backends/target/encodings.h"
#include "backends/target/fields.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

#define SPACES " \t\n\r"
#define MNEMONIC_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_."

typedef struct form_reader {
    const c_unit *unit;
    const target_encodings *encodings;
    const td_value *variants; /* the target's AssemblyParserVariants */
    size_t printed_variant;
    key_index variant_names;
    ARRAY(index_list) variant_lists; /* by the number in variant_names */
    parser_form_list *forms;
} form_reader;

/* ---- Keys ---- */

static bool starts_with_register(const form_reader *in, const parser_form *form)
{
    const asm_piece *first = form->format.pieces.items;
    if (!first->operand.count)
        return false;
    operand_rule found =
        target_text_rule(in->unit->model, form->instr, first->operand, first->modifier);
    return found.rule ? found.rule->kind == RULE_REGISTER
                      : first->operand.type->kind == TARGET_OPERAND_REGISTER;
}

/* False if the form has no text. */
static bool find_key(const form_reader *in, parser_form *form)
{
    pool *memory = in->unit->memory;
    const char *head = form->format.head + strspn(form->format.head, SPACES);
    size_t length = strspn(head, MNEMONIC_CHARACTERS);
    form->format.head = head + length;
    if (length || *head) {
        form->key = length ? pool_bytes(memory, head, length) : pool_printf(memory, " %c", *head);
        return true;
    }
    if (!form->format.pieces.count)
        return false;
    const char *text = form->format.pieces.items[0].text;
    text += strspn(text, SPACES);
    form->key = *text && starts_with_register(in, form) ? pool_printf(memory, "$%c", *text) : "";
    return true;
}

/* ---- Instructions and their aliases ---- */

/* In a description that has encodings, an instruction without one is of use only to a compiler. */
static bool can_be_assembled(const form_reader *in, const target_instr *instr)
{
    if (instr->is_generic || !c_is_selected(in->unit, instr) ||
        target_machine_of(in->unit->model)->is_not_parsed[instr->opcode])
        return false;
    for (size_t mode = 0; mode < in->encodings->mode_count; mode++) {
        const target_encoding *encoding = target_encoding_of(in->encodings, instr, mode);
        if (encoding && target_can_encode(encoding))
            return true;
    }
    return !in->encodings->max_size;
}

static bool is_known_text(const string_list *texts, const char *text)
{
    for (size_t i = 0; i < texts->count; i++)
        if (strcmp(texts->items[i], text) == 0)
            return true;
    return false;
}

/* The parser's variants that AsmVariantName allows, and if there are any, the printer's too. */
static index_list find_variants(const form_reader *in, const char *wanted)
{
    pool *memory = in->unit->memory;
    index_list variants = { 0 };
    for (size_t i = 0; i < list_count(in->variants); i++) {
        const td_record *each = list_def(in->variants, i);
        if (each && (!*wanted || strcmp(wanted, text_or_empty(td_record_get(each, "Name"))) == 0))
            ARRAY_PUSH(memory, &variants, (size_t)int_or(td_record_get(each, "Variant"), 0));
    }
    if (variants.count || !*wanted)
        ARRAY_PUSH(memory, &variants, in->printed_variant);
    return variants;
}

static index_list variants_named(form_reader *in, const char *wanted)
{
    pool *memory = in->unit->memory;
    size_t number = key_index_add_name(memory, &in->variant_names, wanted);
    if (number == in->variant_lists.count)
        ARRAY_PUSH(memory, &in->variant_lists, find_variants(in, wanted));
    return in->variant_lists.items[number];
}

/* An instruction need not state its Size. */
static size_t size_of(const target_encodings *encodings, const target_instr *instr)
{
    for (size_t mode = 0; mode < encodings->mode_count; mode++)
        if (target_encoding_of(encodings, instr, mode))
            return target_encoding_of(encodings, instr, mode)->size;
    return instr->size;
}

static bool add_form(const form_reader *in, parser_form form, size_t variant)
{
    if (!(form.alias ? target_alias_format(in->unit->model, form.alias, variant, &form.format)
                     : asm_format_of(in->unit->model, form.instr, variant, &form.format)))
        return false;
    form.size = (uint32_t)size_of(in->encodings, form.instr);
    form.test_count = (uint32_t)form.instr->condition->count;
    if (find_key(in, &form))
        ARRAY_PUSH(in->unit->memory, in->forms, form);
    return true;
}

/* Adds a form for each text that the variants give. */
static bool add_variants(form_reader *in, const char *variant_name, const char *asm_string,
                         parser_form form)
{
    pool *memory = in->unit->memory;
    index_list variants = variants_named(in, variant_name);
    budget_focus(form.alias ? form.alias->record : form.instr->record);
    if (!asm_has_variants(asm_string))
        return !variants.count || add_form(in, form, 0);

    string_list texts = { 0 };
    for (size_t i = 0; i < variants.count; i++) {
        const char *text = asm_choose_variant(memory, asm_string, variants.items[i]);
        if (text && is_known_text(&texts, text))
            continue;
        ARRAY_PUSH(memory, &texts, text ? text : "");
        if (!add_form(in, form, variants.items[i]))
            return false;
    }
    return true;
}

static bool add_instructions(form_reader *in)
{
    target_model *model = in->unit->model;
    const target_instrs *instrs = target_instrs_of(model);
    const target_alias_list *aliases = target_aliases_of(model);
    ARRAY_RESERVE(in->unit->memory, in->forms, instrs->count);
    bool is_sound = aliases != NULL;
    for (size_t i = 0; is_sound && i < instrs->count; i++) {
        const target_instr *instr = &instrs->items[i];
        parser_form form = { .instr = instr, .condition = target_no_condition(model) };
        if (can_be_assembled(in, instr) && !target_instr_is(instr, TARGET_FLAG_CODEGEN_ONLY))
            is_sound = add_variants(in, instr->asm_variant_name, instr->asm_string, form);
    }
    for (size_t i = 0; is_sound && i < aliases->count; i++) {
        const target_alias *alias = &aliases->items[i];
        parser_form form = { .instr = alias->pattern.instr,
                             .alias = alias,
                             .condition = alias->condition };
        const char *variant_name = text_or_empty(td_record_get(alias->record, "AsmVariantName"));
        if (can_be_assembled(in, form.instr))
            is_sound = add_variants(in, variant_name, alias->asm_string, form);
    }
    return is_sound;
}

/* ---- MnemonicAlias ---- */

/* Each form of the mnemonic that an alias leads to is given again under the alias's. */
static bool add_mnemonic_aliases(const form_reader *in)
{
    pool *memory = in->unit->memory;
    key_index keys = { 0 };
    index_list *by_key = POOL_ARRAY(memory, index_list, in->forms->count);
    for (size_t i = 0; i < in->forms->count; i++) {
        size_t number = key_index_add_name(memory, &keys, in->forms->items[i].key);
        ARRAY_PUSH(memory, &by_key[number], i);
    }

    record_list records = target_mnemonic_aliases(in->unit->model);
    for (size_t i = 0; i < records.count; i++) {
        const td_record *record = records.items[i];
        const char *from = text_or_empty(td_record_get(record, "FromMnemonic"));
        size_t to = key_index_find_name(&keys, text_or_empty(td_record_get(record, "ToMnemonic")));
        const target_condition *condition = target_condition_of(in->unit->model, record);
        if (!condition)
            return false;
        if (to == KEY_ABSENT || !*from || from[strspn(from, MNEMONIC_CHARACTERS)])
            continue;
        budget_focus(record);
        for (size_t j = 0; j < by_key[to].count; j++) {
            parser_form form = in->forms->items[by_key[to].items[j]];
            form.key = from;
            form.condition = target_both_conditions(in->unit->model, condition, form.condition);
            ARRAY_PUSH(memory, in->forms, form);
        }
    }
    return true;
}

/* ---- Order ---- */

/* The shortest comes first. Of those, it is the one that leaves the fewest operands unsaid, and
 * then the one that is for the fewest CPUs. */
static int compare_forms(const void *left, const void *right, const void *context)
{
    (void)context;
    const parser_form *a = left, *b = right;
    int order = COMPARE_NUMBERS(a->size, b->size);
    order = order ? order : COMPARE_NUMBERS(a->format.pieces.count, b->format.pieces.count);
    return order ? order : COMPARE_NUMBERS(b->test_count, a->test_count);
}

bool c_read_parser_forms(const c_unit *unit, parser_form_list *forms)
{
    form_reader in = {
        .unit = unit,
        .encodings = target_encodings_of(unit->model),
        .variants = td_record_get(target_record(unit->model), "AssemblyParserVariants"),
        .forms = forms,
    };
    if (!asm_writer_variant(unit->model, unit->options->asm_writer, &in.printed_variant) ||
        !add_instructions(&in) || !add_mnemonic_aliases(&in))
        return false;
    ARRAY_SORT(forms, compare_forms, NULL);
    return true;
}
