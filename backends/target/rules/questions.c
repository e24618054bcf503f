/* What reading a rule may learn of an instruction, beyond the operand in hand. It learns it only by
 * the questions here, so a search that would get the same answers need not be made again. Thousands
 * of instructions have a `$src0` of one type, whose rule asks only whether there is an `$imm`. */
#include "backends/target/rules/reader.h"

/* ---- Asking ---- */

static size_t size_at(const rule_site *site)
{
    return site->encoding ? site->encoding->size : site->instr->size;
}

static target_operand_ref operand_at(const rule_site *site, size_t position)
{
    const target_operands *operands = site->instr->operands;
    bool is_fixed = position < operands->count;
    return (target_operand_ref){ position, 1, is_fixed ? operands->items[position].type : NULL };
}

bool ask_is_member(rule_reader *in, const rule_site *site, const bool *members)
{
    ARRAY_PUSH(in->model->memory, &in->asked, (question){ ASKS_MEMBERSHIP, .members = members });
    return members[site->instr->opcode];
}

bool ask_operand_named(rule_reader *in, const rule_site *site, const char *name,
                       target_operand_ref *found)
{
    ARRAY_PUSH(in->model->memory, &in->asked, (question){ ASKS_NAME, .name = name });
    return target_find_operand(site->instr->operands, name, strlen(name), found);
}

target_operand_ref ask_operand_at(rule_reader *in, const rule_site *site, size_t position)
{
    ARRAY_PUSH(in->model->memory, &in->asked,
               (question){ ASKS_POSITION, .distance = position - in->searched_position });
    return operand_at(site, position);
}

size_t ask_size(rule_reader *in, const rule_site *site)
{
    ARRAY_PUSH(in->model->memory, &in->asked, (question){ .kind = ASKS_SIZE });
    return size_at(site);
}

/* ---- Answers, as a key ---- */

static void add_fact(rule_reader *in, uint64_t fact)
{
    ARRAY_PUSH(in->model->memory, &in->facts, fact);
}

/* All that find_rule() sees of an operand without asking. */
static void add_facts_of_operand(rule_reader *in, const rule_site *site)
{
    const target_operands *operands = site->instr->operands;
    const target_operand *part = &operands->items[site->operand.first];
    const char *name = operand_name(site->instr, site->operand);
    add_fact(in, key_index_find_name(&in->bindings[FROM_NAME].keys, name));
    add_fact(in, (uintptr_t)site->operand.type);
    add_fact(in, (uintptr_t)part->type);
    add_fact(in, (uintptr_t)site->code_method);
    add_fact(in, site->last_code);
    add_fact(in, site->operand.count << 2 | (size_t)site->has_field << 1 |
                     (operands->groups[part->group].type == site->operand.type));
}

/* A rule may go on to that operand's own. It has no type if the instruction lacks it. */
static void add_facts_of_other(rule_reader *in, const rule_site *site, target_operand_ref other)
{
    add_fact(in, other.type != NULL);
    if (!other.type)
        return;
    rule_site there = site_of(site->instr, site->encoding, other, field_of(site->encoding, other));
    add_fact(in, other.first - site->operand.first);
    add_facts_of_operand(in, &there);
}

static void add_answer(rule_reader *in, const rule_site *site, const question *asked)
{
    target_operand_ref other = { 0 };
    switch (asked->kind) {
    case ASKS_MEMBERSHIP:
        add_fact(in, asked->members[site->instr->opcode]);
        break;
    case ASKS_NAME:
        target_find_operand(site->instr->operands, asked->name, strlen(asked->name), &other);
        add_facts_of_other(in, site, other);
        break;
    case ASKS_POSITION:
        other = operand_at(site, site->operand.first + asked->distance);
        add_fact(in, (ptrdiff_t)other.first < 0);
        add_facts_of_other(in, site, other);
        break;
    case ASKS_SIZE:
        add_fact(in, size_at(site));
        break;
    }
}

/* ---- Searching ---- */

/* Sites with the same number start alike. Its questions are all that their searches have asked. */
static size_t kind_of_site(rule_reader *in, const rule_site *site)
{
    pool *memory = in->model->memory;
    in->facts.count = 0;
    add_facts_of_operand(in, site);
    add_fact(in, site->is_for_text);
    add_fact(in,
             *site->modifier ? key_index_add_name(memory, &in->modifiers, site->modifier) + 1 : 0);
    size_t kind = key_index_add(memory, &in->questions.keys, in->facts.items,
                                in->facts.count * sizeof *in->facts.items);
    ARRAY_RESERVE(memory, &in->questions, kind + 1);
    return kind;
}

/* Leaves the key in `facts`, and returns its length. */
static size_t answer_all(rule_reader *in, const rule_site *site, size_t kind)
{
    const question_list *questions = &in->questions.items[kind];
    in->facts.count = 0;
    add_fact(in, kind);
    add_fact(in, questions->count);
    for (size_t i = 0; i < questions->count; i++)
        add_answer(in, site, &questions->items[i]);
    return in->facts.count * sizeof *in->facts.items;
}

static void add_question(pool *memory, question_list *known, question asked)
{
    budget_spend(known->count / 8);
    for (size_t i = 0; i < known->count; i++) {
        const question *each = &known->items[i];
        if (each->kind == asked.kind && each->members == asked.members &&
            each->name == asked.name && each->distance == asked.distance)
            return;
    }
    ARRAY_PUSH(memory, known, asked);
}

operand_rule recall_rule(rule_reader *in, rule_site site)
{
    pool *memory = in->model->memory;
    size_t kind = kind_of_site(in, &site);
    size_t length = answer_all(in, &site, kind);
    size_t number = MEMO_FIND(&in->found, in->facts.items, length);
    if (number != KEY_ABSENT)
        return in->found.items[number];

    in->asked.count = 0;
    in->searched_position = site.operand.first;
    operand_rule found = find_rule(in, site);
    for (size_t i = 0; i < in->asked.count; i++)
        add_question(memory, &in->questions.items[kind], in->asked.items[i]);
    length = answer_all(in, &site, kind);
    MEMO_ADD(memory, &in->found, in->facts.items, length, found);
    return found;
}
