/* Compares the rules that the operands of two instructions have. */
#include "backends/target/rules/rules.h"
#include "backends/diff/comparison.h"
#include "backends/support/budget.h"
#include "backends/target/rules/machine.h"

/* One use of an operand: as a code, or as a piece of the assembly string. */
typedef struct rule_use {
    const char *name;
    const char *modifier; /* NULL for the code */
    const target_rule *rule;
} rule_use;

typedef ARRAY(rule_use) rule_use_list;

static rule_use_list uses_of(pool *scratch, target_model *model, const target_instr *instr)
{
    rule_use_list uses = { 0 };
    if (!target_has_rules(model))
        return uses;
    const target_operand *operands = instr->operands->items;
    for (size_t i = 0; i < instr->operands->count; i++)
        ARRAY_PUSH(scratch, &uses,
                   (rule_use){ operands[i].name, NULL, target_operand_rule(model, instr, i) });

    asm_format format = { 0 };
    bool has_format = asm_format_of(model, instr, 0, &format);
    for (size_t i = 0; has_format && i < format.pieces.count; i++) {
        const asm_piece *piece = &format.pieces.items[i];
        if (piece->operand.count)
            ARRAY_PUSH(scratch, &uses,
                       (rule_use){ operands[piece->operand.first].name, piece->modifier,
                                   target_piece_rule(model, instr, &format, i).rule });
    }
    return uses;
}

static const rule_use *find_use(const rule_use_list *uses, const rule_use *like)
{
    budget_spend(uses->count);
    for (const rule_use *use = uses->items; use < TD_END(*uses); use++)
        if (strcmp(use->name, like->name) == 0 && !use->modifier == !like->modifier &&
            (!use->modifier || strcmp(use->modifier, like->modifier) == 0))
            return use;
    return NULL;
}

/* Texts may be long, and many instructions share them. */
static digest rule_digest(comparer *c, side_id side, const target_rule *rule)
{
    if (!rule)
        return 0;
    digest_list *known = &c->rule_digests[side];
    ARRAY_RESERVE(c->memory, known, rule->serial + 1);
    if (!known->items[rule->serial])
        known->items[rule->serial] = digest_of_name(target_rule_text(c->side[side]->model, rule));
    return known->items[rule->serial];
}

static edit rule_edit(comparer *c, const rule_use *use, const target_rule *const rules[SIDES])
{
    const char *texts[SIDES];
    for (side_id s = OLD; s < SIDES; s++)
        texts[s] = rules[s] ? target_rule_text(c->side[s]->model, rules[s]) : NULL;
    const char *aspect = !use->modifier ? "code" : *use->modifier ? use->modifier : "text";
    return make_edit(RULES_FIELD, pool_printf(c->memory, RULES_FIELD ".%s.%s", use->name, aspect),
                     texts[OLD], texts[NEW]);
}

void add_rule_edits(comparer *c, pool *scratch, edit_list *edits,
                    const target_instr *const instrs[SIDES])
{
    rule_use_list uses[SIDES];
    for (side_id s = OLD; s < SIDES; s++)
        uses[s] = uses_of(scratch, c->side[s]->model, instrs[s]);

    for (side_id s = OLD; s < SIDES; s++) {
        for (const rule_use *use = uses[s].items; use < TD_END(uses[s]); use++) {
            const rule_use *other = find_use(&uses[!s], use);
            if (find_use(&uses[s], use) != use || (s == NEW && other))
                continue;
            const target_rule *rules[SIDES];
            rules[s] = use->rule;
            rules[!s] = other ? other->rule : NULL;
            if (rule_digest(c, OLD, rules[OLD]) != rule_digest(c, NEW, rules[NEW]))
                ARRAY_PUSH(c->memory, edits, rule_edit(c, use, rules));
        }
    }
}
