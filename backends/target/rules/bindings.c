/* Finds an operand's rule among the RuleFor defs, its own record and the machine's defaults. */
#include "backends/target/rules/machine.h"
#include "backends/target/rules/reader.h"

/* ---- The RuleFor defs ---- */

const char *method_key(pool *memory, const char *text)
{
    char *key = pool_string(memory, text), *end = key;
    for (; *text; text++)
        if (!strchr(" \t\r\n", *text))
            *end++ = *text;
    *end = '\0';
    return key;
}

static void bind(rule_reader *in, rule_origin origin, const char *key, const td_record *binding)
{
    pool *memory = in->model->memory;
    binding_memo *memo = &in->bindings[origin];
    size_t number = key_index_add_name(memory, &memo->keys, key);
    if (number == memo->count)
        ARRAY_PUSH(memory, memo, (record_list){ 0 });
    record_list *bindings = &memo->items[number];
    if (!bindings->count || bindings->items[bindings->count - 1] != binding)
        ARRAY_PUSH(memory, bindings, binding);
}

static void bind_list(rule_reader *in, const td_record *binding, const char *field,
                      rule_origin origin)
{
    target_model *model = in->model;
    const td_value *list = td_record_get(binding, field);
    for (size_t i = 0; i < list_count(list); i++) {
        const td_record *operand = list_def(list, i);
        const char *key = operand ? td_record_name(operand) : text_or_empty(td_value_item(list, i));
        if (origin == FROM_CLASS && !td_find_class(model->td, key))
            report_misfit(in, binding, NULL, "there is no class '%s'%s", key,
                          did_you_mean_class(model->memory, model->td, key));
        bind(in, origin, origin == FROM_CODE_METHOD ? method_key(model->memory, key) : key,
             binding);
    }
}

/* A name that no instruction has can only be a slip. */
static void check_names(rule_reader *in)
{
    target_model *model = in->model;
    const binding_memo *memo = &in->bindings[FROM_NAME];
    bool *is_used = POOL_ARRAY(model->memory, bool, memo->count + 1);
    for (size_t i = 0; memo->count && i < model->operand_lists.count; i++) {
        const target_operands *operands = model->operand_lists.items[i];
        for (size_t j = 0; j < operands->count; j++) {
            const target_operand *operand = &operands->items[j];
            is_used[key_index_find_name(&memo->keys, operand->name) + 1] = true;
            is_used[key_index_find_name(&memo->keys, operands->groups[operand->group].name) + 1] =
                true;
        }
    }
    record_list bindings = rule_defs(model, "RuleFor");
    for (size_t i = 0; i < bindings.count; i++) {
        const td_value *names = td_record_get(bindings.items[i], "Names");
        for (size_t j = 0; j < list_count(names); j++) {
            const char *name = text_or_empty(td_value_item(names, j));
            if (!is_used[key_index_find_name(&memo->keys, name) + 1])
                report_misfit(in, bindings.items[i], NULL, "no instruction has an operand '$%s'",
                              name);
        }
    }
}

void read_bindings(rule_reader *in)
{
    record_list bindings = rule_defs(in->model, "RuleFor");
    for (size_t i = 0; i < bindings.count; i++) {
        bind_list(in, bindings.items[i], "Modifiers", FROM_MODIFIER);
        bind_list(in, bindings.items[i], "Names", FROM_NAME);
        bind_list(in, bindings.items[i], "Operands", FROM_OPERAND);
        bind_list(in, bindings.items[i], "Classes", FROM_CLASS);
        bind_list(in, bindings.items[i], "Methods", FROM_CODE_METHOD);
    }
    check_names(in);
}

/* ---- Sites ---- */

const target_field *field_of(const target_encoding *encoding, target_operand_ref operand)
{
    for (size_t i = 0; encoding && i < encoding->layout->count; i++) {
        const target_field *field = &encoding->layout->fields[i];
        if (field->operand.first == operand.first && field->operand.count == operand.count)
            return field;
    }
    return NULL;
}

rule_site site_of(const target_instr *instr, const target_encoding *encoding,
                  target_operand_ref operand, const target_field *field)
{
    bool is_own = field && field->operand.type == operand.type;
    const target_call *decode = is_own ? field->decode : operand.type->decode;
    const target_call *encode = is_own ? field->encode : operand.type->encode;
    uint64_t known = is_own ? field->mask | field->constant_mask : 0;
    return (rule_site){
        .instr = instr,
        .encoding = encoding,
        .operand = operand,
        .modifier = "",
        .code_method = decode ? decode : encode,
        .last_code = known ? low_bits(width_of(known)) : UINT64_MAX,
        .has_field = known != 0,
    };
}

/* ---- Looking ---- */

/* A rule may be for other instructions, and then the search goes on. One that gives nothing
 * without asking about the instruction fits no code, and is as good as RuleUnknown. */
static const target_rule *read_for_site(rule_reader *in, const td_record *record, rule_site site)
{
    if (!record)
        return NULL;
    size_t asked = in->asked.count;
    bool was_unknown = in->is_unknown; /* the rule may start a search of its own */
    in->is_unknown = false;
    const target_rule *rule =
        strcmp(td_record_name(record), "RuleUnknown") != 0 ? read_rule(in, record, site) : NULL;
    in->is_unknown = was_unknown || (!rule && in->asked.count == asked);
    if (rule && site.is_for_text)
        return rule->flags & (RULE_PRINTS | RULE_PARSES) ? rule : NULL;
    return rule && rule->has_subject && rule->flags & (RULE_DECODES | RULE_ENCODES) ? rule : NULL;
}

/* The rule of the one def that gives `key` a rule that applies. */
static const target_rule *bound_rule(rule_reader *in, rule_origin table, const char *key,
                                     rule_site site)
{
    const binding_memo *memo = &in->bindings[table];
    size_t number = key_index_find_name(&memo->keys, key);
    const td_record *chosen = NULL;
    const target_rule *found = NULL;
    for (size_t i = 0; number != KEY_ABSENT && i < memo->items[number].count; i++) {
        const td_record *binding = memo->items[number].items[i];
        const target_rule *rule = read_for_site(in, rule_field(binding, "Bound"), site);
        if (rule && found && rule != found) {
            size_t known = in->faulty.count;
            report_misfit(in, binding, &site, "this gives '%s' a second rule", key);
            if (in->faulty.count > known)
                report_record_note(in->model->report, chosen, "the first is given here");
        } else if (rule) {
            chosen = binding;
            found = rule;
        }
    }
    return found;
}

static const target_rule *rule_of_itself(rule_reader *in, rule_site site)
{
    const td_record *record = site.operand.type->record;
    const target_rule *rule = read_for_site(in, record, site);
    if (in->is_unknown && !in->faulty.count)
        report_misfit(in, record, &site, "this rule gives no code a meaning");
    return rule;
}

/* The nearest class wins. */
static const target_rule *rule_of_classes(rule_reader *in, rule_site site)
{
    td_record_span classes = td_record_superclasses(site.operand.type->record);
    const target_rule *rule = NULL;
    for (size_t i = classes.count; !rule && i-- > 0;)
        rule = bound_rule(in, FROM_CLASS, td_record_name(classes.items[i]), site);
    return rule;
}

static const target_rule *rule_of_method(rule_reader *in, const target_call *call, rule_site site)
{
    const target_rule *rule =
        bound_rule(in, FROM_CODE_METHOD, method_key(in->model->memory, call->text), site);
    if (rule || strcmp(call->text, call->hook->name) == 0)
        return rule;
    return bound_rule(in, FROM_CODE_METHOD, call->hook->name, site);
}

static const target_rule *rule_of_machine(rule_reader *in, rule_site site)
{
    const td_record *machine = target_machine_of(in->model)->record;
    bool is_register = site.operand.type->reg_class;
    if (!machine || site.operand.count > 1)
        return NULL;
    return read_for_site(in, rule_field(machine, is_register ? "Registers" : "Immediates"), site);
}

static const target_rule *rule_from(rule_reader *in, rule_site site)
{
    const target_operand_type *type = site.operand.type;
    switch (site.origin) {
    case FROM_MODIFIER:
        return *site.modifier ? bound_rule(in, FROM_MODIFIER, site.modifier, site) : NULL;
    case FROM_NAME:
        return bound_rule(in, FROM_NAME, operand_name(site.instr, site.operand), site);
    case FROM_OPERAND:
        return bound_rule(in, FROM_OPERAND, td_record_name(type->record), site);
    case FROM_ITSELF:
        return td_record_is_a(type->record, "RuleBase") ? rule_of_itself(in, site) : NULL;
    case FROM_CLASS:
        return rule_of_classes(in, site);
    case FROM_PRINT_METHOD:
        return type->print && (site.is_for_text || !site.code_method)
                   ? rule_of_method(in, type->print, site)
                   : NULL;
    case FROM_CODE_METHOD:
        return site.code_method ? rule_of_method(in, site.code_method, site) : NULL;
    case FROM_MACHINE:
        break;
    }
    return rule_of_machine(in, site);
}

/* The method for which no later origin can stand in. */
static const target_call *method_of_origin(const rule_site *site)
{
    if (site->origin == FROM_PRINT_METHOD && site->is_for_text)
        return site->operand.type->print;
    return site->origin == FROM_CODE_METHOD ? site->code_method : NULL;
}

/* An operand of one part, with nothing to say for itself, goes by the rule of that part. */
static bool defers_to_part(const rule_site *site)
{
    const target_operands *operands = site->instr->operands;
    const target_operand *part = &operands->items[site->operand.first];
    return site->operand.count == 1 && part->type != site->operand.type &&
           operands->groups[part->group].type == site->operand.type;
}

operand_rule find_rule(rule_reader *in, rule_site site)
{
    for (; site.origin <= FROM_MACHINE; site.origin++) {
        if (site.origin == FROM_MACHINE && defers_to_part(&site)) {
            site.operand.type = site.instr->operands->items[site.operand.first].type;
            site.code_method = site_of(site.instr, NULL, site.operand, NULL).code_method;
            site.origin = FROM_OPERAND;
        }
        const target_rule *rule = in->has_library ? rule_from(in, site) : NULL;
        bool is_unknown = in->is_unknown;
        in->is_unknown = false;
        if (rule)
            return (operand_rule){ .rule = rule };
        if (is_unknown || method_of_origin(&site) ||
            (site.origin == FROM_MODIFIER && *site.modifier))
            return (operand_rule){ .missing = method_of_origin(&site) };
    }
    const target_rule *rule = in->has_library ? rule_for_varying_class(in, site) : NULL;
    return (operand_rule){ .rule = rule, .is_plain = !rule };
}
