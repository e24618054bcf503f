/* Reads a rule's record for a site: chooses the reader of its kind, and applies its limits. */
#include "backends/target/rules/reader.h"
#include "backends/target/rules/machine.h"

static const struct {
    const char *class_name;
    kind_reader *read;
} kinds[] = {
    { "RuleChoice", read_choice },     { "RuleRow", read_row },
    { "RuleNumber", read_number },     { "RuleGroup", read_group },
    { "RuleRegister", read_register }, { "RuleRegisterRow", read_register_row },
    { "RuleRange", read_range },       { "RuleMask", read_mask },
    { "RuleText", read_text },         { "RulePart", read_part_rule },
    { "RuleGiven", read_given },       { "RuleLiteral", read_literal },
    { "RuleBranch", read_branch },     { "RuleSymbol", read_symbol },
    { "RuleRest", read_rest },
};

/* ---- For the readers of the kinds ---- */

const target_rule *report_misfit(rule_reader *in, const td_record *record, const rule_site *site,
                                 const char *format, ...)
{
    target_model *model = in->model;
    size_t known = in->faulty.count;
    if (key_index_add(model->memory, &in->faulty, &record, sizeof(const td_record *)) != known)
        return NULL;

    va_list arguments;
    va_start(arguments, format);
    const char *text = pool_vprintf(model->memory, format, arguments);
    va_end(arguments);
    report_record_error(model->report, record, "%s", text);
    if (site)
        report_record_note(model->report, site->instr->record, "in the rule for '$%s' of '%s'",
                           operand_name(site->instr, site->operand), site->instr->name);
    return NULL;
}

const td_record *rule_field(const td_record *record, const char *name)
{
    const td_record *rule = td_value_def(td_record_get(record, name));
    return rule && strcmp(td_record_name(rule), "RuleDefault") != 0 ? rule : NULL;
}

rule_site narrowed_site(rule_site site, uint64_t last_code)
{
    site.last_code = last_code;
    site.has_field = true;
    site.is_in_group = false;
    return site;
}

const char *operand_name(const target_instr *instr, target_operand_ref operand)
{
    const target_operand *first = &instr->operands->items[operand.first];
    return operand.count > 1 ? instr->operands->groups[first->group].name : first->name;
}

const target_condition *read_predicates(target_model *model, const td_record *record,
                                        const char *field)
{
    const td_value *list = td_record_get(record, field);
    for (size_t i = 0; i < list_count(list); i++) {
        const td_record *predicate = list_def(list, i);
        if (predicate && int_or(td_record_get(predicate, "AssemblerMatcherPredicate"), 0))
            continue;
        report_record_error(model->report, record,
                            "%s is no AssemblerPredicate, so it cannot be tested on a CPU's "
                            "features; RuleFeatures makes one",
                            shown_value(model, td_value_item(list, i)));
        return NULL;
    }
    return target_condition_of_list(model, list);
}

static int compare_serials(const void *left, const void *right, const void *context)
{
    (void)context;
    const td_record *const *a = left, *const *b = right;
    return COMPARE_NUMBERS(td_record_serial(*a), td_record_serial(*b));
}

record_list rule_defs(target_model *model, const char *class_name)
{
    record_list defs = { 0 };
    if (!target_has_rules(model))
        return defs;
    td_record_span records = td_defs_derived_from(model->td, class_name);
    for (size_t i = 0; i < records.count; i++)
        ARRAY_PUSH(model->memory, &defs, records.items[i]);
    ARRAY_SORT(&defs, compare_serials, NULL);
    return defs;
}

/* ---- Limits ---- */

/* What a rule's record says for every site. One record may be read for thousands. */
typedef struct rule_traits {
    const bool *members; /* of its RuleInstructions, if it has any */
    const char *needed_operand;
    unsigned uses, alias_flag;
    /* These two can be at fault, so they are NULL until the rule is found to suit a site. */
    kind_reader *read;
    const target_condition *condition;
} rule_traits;

static unsigned flag_if(const td_record *record, const char *field, rule_flag flag)
{
    return int_or(td_record_get(record, field), 0) ? flag : 0;
}

static rule_traits *traits_of(rule_reader *in, const td_record *record)
{
    target_model *model = in->model;
    if (!in->traits)
        in->traits = POOL_ARRAY(model->memory, rule_traits *, td_defs_by_serial(model->td).count);
    rule_traits **traits = &in->traits[td_record_serial(record)];
    if (*traits)
        return *traits;

    const td_value *list = value_if(td_record_get(record, "RuleInstructions"), TD_VALUE_LIST);
    *traits = POOL_NEW(model->memory, rule_traits);
    **traits = (rule_traits){
        .members = list ? members_of(in, list) : NULL,
        .needed_operand = text_or_empty(td_record_get(record, "RuleNeedsOperand")),
        .uses = flag_if(record, "RuleDecodes", RULE_DECODES) |
                flag_if(record, "RuleEncodes", RULE_ENCODES) |
                flag_if(record, "RulePrints", RULE_PRINTS) |
                flag_if(record, "RuleParses", RULE_PARSES),
        .alias_flag = flag_if(record, "RuleIsAlias", RULE_IS_ALIAS),
    };
    return *traits;
}

bool suits_instruction(rule_reader *in, const td_record *record, const rule_site *site)
{
    const rule_traits *traits = traits_of(in, record);
    target_operand_ref found;
    return (!traits->members || ask_is_member(in, site, traits->members)) &&
           (!*traits->needed_operand ||
            ask_operand_named(in, site, traits->needed_operand, &found));
}

static const target_rule *apply_limits(rule_reader *in, const td_record *record,
                                       const target_rule *rule)
{
    rule_traits *traits = traits_of(in, record);
    if (!traits->condition)
        traits->condition = read_predicates(in->model, record, "RulePredicates");
    if (!traits->condition) {
        key_index_add(in->model->memory, &in->faulty, &record, sizeof(const td_record *));
        return NULL;
    }
    target_rule limited = *rule;
    limited.condition = target_both_conditions(in->model, traits->condition, rule->condition);
    limited.flags &= traits->uses | ~(unsigned)RULE_ANY_USE;
    limited.flags |= traits->alias_flag;
    if (!(limited.flags & RULE_ANY_USE))
        return NULL;
    bool is_same = limited.condition == rule->condition && limited.flags == rule->flags;
    return is_same ? rule : intern_rule(in, record, limited);
}

/* ---- Reading ---- */

/* NULL after an error. */
static kind_reader *reader_of(rule_reader *in, const td_record *record, const rule_site *site)
{
    size_t found = COUNT_OF(kinds);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (!td_record_is_a(record, kinds[i].class_name))
            continue;
        if (found < i) {
            report_misfit(in, record, NULL, "this is both a %s and a %s; RuleGroup joins rules",
                          kinds[found].class_name, kinds[i].class_name);
            return NULL;
        }
        found = i;
    }
    if (found < COUNT_OF(kinds))
        return kinds[found].read;
    report_misfit(in, record, site, "'%s' is of none of the kinds of rule", td_record_name(record));
    return NULL;
}

static const target_rule *read_afresh(rule_reader *in, const td_record *record, rule_site site)
{
    if (!suits_instruction(in, record, &site))
        return NULL;
    rule_traits *traits = traits_of(in, record);
    site.lost_uses |= RULE_ANY_USE & ~traits->uses;
    if (!traits->read)
        traits->read = reader_of(in, record, &site);
    const target_rule *rule = traits->read ? traits->read(in, record, site) : NULL;
    return rule ? apply_limits(in, record, rule) : NULL;
}

const target_rule *read_rule(rule_reader *in, const td_record *record, rule_site site)
{
    if (!record || key_index_find(&in->faulty, &record, sizeof(const td_record *)) != KEY_ABSENT)
        return NULL;
    if (++site.depth > RULE_MAX_DEPTH)
        return report_misfit(in, record, &site, "rules are nested more than %d deep here",
                             RULE_MAX_DEPTH);

    const uint64_t key[] = { td_record_serial(record), site.operand.type->number, site.last_code,
                             site.depth,
                             site.lost_uses << 2 | (unsigned)site.has_field << 1 |
                                 site.is_in_group };
    size_t number = MEMO_FIND(&in->general, key, sizeof key);
    if (number != KEY_ABSENT)
        return in->general.items[number];

    size_t asked = in->asked.count;
    const target_rule *rule = read_afresh(in, record, site);
    if (in->asked.count == asked)
        MEMO_ADD(in->model->memory, &in->general, key, sizeof key, rule);
    return rule;
}
