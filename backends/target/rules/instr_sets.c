/* The lists of instructions that rules are limited to. A description has a few of them and many
 * instructions, so rules are read once for each kind of instruction that the lists tell apart. */
#include "backends/target/rules/reader.h"

const bool *members_of(rule_reader *in, const td_value *list)
{
    target_model *model = in->model;
    size_t number = MEMO_FIND(&in->instr_sets, &list, sizeof(const td_value *));
    if (number != KEY_ABSENT)
        return in->instr_sets.items[number];

    bool *is_member = POOL_ARRAY(model->memory, bool, model->instrs.count);
    budget_spend(list_count(list));
    for (size_t i = 0; i < list_count(list); i++) {
        const target_instr *instr = target_find_instr(model, list_def(list, i));
        if (instr)
            is_member[instr->opcode] = true;
    }
    MEMO_ADD(model->memory, &in->instr_sets, &list, sizeof(const td_value *), is_member);
    return is_member;
}

/* The members of each kind that are in the list become a new kind. */
static void split_kinds(rule_reader *in, const bool *is_member, size_t *kind_count)
{
    size_t old_count = *kind_count;
    pool scratch = { 0 };
    size_t *new_kinds = POOL_ARRAY(&scratch, size_t, old_count);
    budget_spend(in->model->instrs.count / 8);
    for (size_t opcode = 0; opcode < in->model->instrs.count; opcode++) {
        size_t *kind = &in->instr_kinds[opcode];
        if (!is_member[opcode])
            continue;
        if (!new_kinds[*kind])
            new_kinds[*kind] = (*kind_count)++;
        *kind = new_kinds[*kind];
    }
    pool_free(&scratch);
}

void read_instr_sets(rule_reader *in)
{
    target_model *model = in->model;
    in->instr_kinds = POOL_ARRAY(model->memory, size_t, model->instrs.count);
    record_list rules = rule_defs(model, "RuleBase");
    size_t kind_count = 1;
    for (size_t i = 0; i < rules.count; i++) {
        const td_value *list =
            value_if(td_record_get(rules.items[i], "RuleInstructions"), TD_VALUE_LIST);
        size_t known = in->instr_sets.count;
        const bool *is_member = list ? members_of(in, list) : NULL;
        if (in->instr_sets.count > known)
            split_kinds(in, is_member, &kind_count);
    }
}
