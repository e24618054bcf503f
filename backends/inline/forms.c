#include "backends/inline/forms.h"

#include "backends/inline/settled_rules.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"
#include "backends/target/storage.h"

/* ---- Places ---- */

/* The engine knows the order of bytes, words and fields, so it is shown one bit at a time. */
static const size_t *places_of(form_maker *maker, size_t size)
{
    if (maker->places[size])
        return maker->places[size];
    size_t *places = POOL_ARRAY(maker->maps.memory, size_t, size * 8);
    for (size_t place = 0; place < size * 8; place++) {
        uint8_t bytes[TARGET_MAX_SIZE] = { 0 };
        uint64_t words[TARGET_MAX_WORDS];
        bytes[place / 8] = (uint8_t)(1U << place % 8);
        engine_load_bits(&maker->maps.cpu->config, bytes, size, words);
        for (size_t i = 0; i * 8 < size; i++)
            if (words[i])
                places[i * 64 + (size_t)__builtin_ctzll(words[i])] = place;
    }
    return maker->places[size] = places;
}

void place_bits(form_maker *maker, const uint64_t *words, size_t size, uint8_t *bytes)
{
    const size_t *places = places_of(maker, size);
    for (size_t bit = 0; bit < size * 8; bit++)
        if (words[bit / 64] >> bit % 64 & 1)
            bytes[places[bit] / 8] |= (uint8_t)(1U << places[bit] % 8);
}

static void add_bit(pool *memory, form_operand *operand, size_t place, size_t code_bit)
{
    stored_bit bit = { place, code_bit, place };
    for (size_t i = 0; i < operand->bits.count; i++)
        if (operand->bits.items[i].code_bit == code_bit)
            bit.first_place = operand->bits.items[i].first_place;
    ARRAY_PUSH(memory, &operand->bits, bit);
}

/* Gives an operand those bits of a field's value that are in the mask. */
static void add_field_bits(form_maker *maker, const form *made, const target_field *field,
                           uint64_t mask, form_operand *operand)
{
    const size_t *places = places_of(maker, made->encoding->size);
    for (size_t i = 0; i < field->slice_count; i++) {
        const target_slice *slice = &field->slices[i];
        for (size_t j = 0; j < slice->width; j++) {
            size_t bit = slice->value_bit + j;
            if (mask >> bit & 1)
                add_bit(maker->maps.memory, operand, places[slice->inst_bit + j],
                        (size_t)__builtin_popcountll(field->mask & mask & ones_below(bit)));
        }
    }
}

/* ---- Fields ---- */

static void blame(form *made, const char *operand, const char *fault)
{
    if (!made->fault) {
        made->fault = fault;
        made->faulty_operand = operand;
    }
}

static form_operand *give_map(form_maker *maker, form *made, size_t position, map_source source)
{
    form_operand *operand = &made->operands[position];
    if (operand->map)
        blame(made, operand->name, "is stored in two fields");
    const td_record *type = made->encoding->instr->operands->items[position].type->record;
    operand->map = map_of(&maker->maps, source, type);
    if (operand->map->fault)
        blame(made, operand->name, operand->map->fault);
    return operand;
}

static void add_plain_field(form_maker *maker, form *made, const target_field *field)
{
    const target_operand *described = &made->encoding->instr->operands->items[field->operand.first];
    uint64_t implied = target_implied_bits(made->encoding, field);
    map_source source = { .reg_class = described->type->reg_class,
                          .mask = field->mask,
                          .constant = field->constant | implied,
                          .known = field->mask | field->constant_mask | implied };
    add_field_bits(maker, made, field, UINT64_MAX,
                   give_map(maker, made, field->operand.first, source));
}

/* False unless the rule is a group that shares all the field out among its operands. */
static bool add_shared_field(form_maker *maker, form *made, const target_field *field,
                             const target_rule *group)
{
    rule_list parts = coding_parts(maker->maps.cpu, maker->maps.memory, group);
    uint64_t covered = 0;
    for (size_t i = 0; i < parts.count; i++) {
        const target_rule *part = parts.items[i];
        if (part->kind != RULE_PART || ~part->flags & (RULE_DECODES | RULE_ENCODES) ||
            (size_t)part->distance >= field->operand.count || covered & part->mask)
            return false;
        covered |= part->mask;
        map_source source = { .rule = part,
                              .mask = gather_bits(field->mask, part->mask),
                              .constant = gather_bits(field->constant, part->mask) };
        size_t position = field->operand.first + (size_t)part->distance;
        add_field_bits(maker, made, field, part->mask, give_map(maker, made, position, source));
    }
    return !((field->mask | field->constant) & ~covered);
}

/* The field has the low bits of a number, and the bytes after the instruction have the rest. */
static void add_literal_field(form_maker *maker, form *made, const target_field *field,
                              const target_rule *literal)
{
    size_t low = (size_t)__builtin_popcountll(literal->mask);
    map_source source = { .rule = literal, .mask = ones_below(low + literal->size * 8) };
    form_operand *operand = give_map(maker, made, field->operand.first, source);
    if (made->size > made->encoding->size)
        blame(made, operand->name, "shares a literal with another");
    add_field_bits(maker, made, field, UINT64_MAX, operand);

    made->zeros = (size_t)literal->value;
    made->size = made->encoding->size + made->zeros + literal->size;
    for (size_t bit = 0; bit < literal->size * 8; bit++) {
        size_t byte = engine_byte_position(&maker->maps.cpu->config, bit / 8, literal->size);
        add_bit(maker->maps.memory, operand, (made->size - literal->size + byte) * 8 + bit % 8,
                low + bit);
    }
}

static void add_ruled_field(form_maker *maker, form *made, const target_field *field,
                            const target_rule *rule)
{
    rule_list rows = { 0 };
    const target_rule *inner = settle_inner_rule(maker->maps.cpu, maker->maps.memory, rule, &rows);
    if (rows.count)
        inner = NULL;
    if (field->operand.count > 1) {
        if (!inner || inner->kind != RULE_GROUP || !add_shared_field(maker, made, field, inner))
            blame(made, field->name, "has parts that do not each have bits of their own");
    } else if (inner && inner->kind == RULE_LITERAL && !inner->distance && inner->mask &&
               inner->mask == field->mask) {
        add_literal_field(maker, made, field, inner);
    } else {
        map_source source = { .rule = rule, .mask = field->mask, .constant = field->constant };
        add_field_bits(maker, made, field, UINT64_MAX,
                       give_map(maker, made, field->operand.first, source));
    }
}

static void add_field(form_maker *maker, form *made, const target_field *field)
{
    operand_rule found = target_field_rule(maker->maps.cpu->model, made->encoding, field);
    if (found.rule && found.rule->kind == RULE_FIELD)
        add_ruled_field(maker, made, field, found.rule);
    else if (found.rule) /* it has no bits */
        return;
    else if (!found.is_plain || field->encode || field->decode || field->operand.count > 1)
        blame(made, field->name, "has no rule");
    else
        add_plain_field(maker, made, field);
}

/* ---- Operands without bits ---- */

static void imply_operands(form_maker *maker, form *made)
{
    const target_instr *instr = made->encoding->instr;
    for (size_t i = 0; i < made->operand_count; i++) {
        form_operand *operand = &made->operands[i];
        const target_operand *described = &instr->operands->items[i];
        const form_operand *tied = described->tie < 0 ? NULL : &made->operands[described->tie];
        if (operand->map && tied && is_parameter(tied))
            blame(made, operand->name, "is tied to another that has bits too");
        if (operand->map)
            continue;
        if (tied && tied->map)
            *operand = (form_operand){ operand->name, tied->map, tied->bits, .is_copy = true };
        else
            operand->map = map_of_constant(
                &maker->maps, engine_default_operand(&maker->maps.cpu->config, instr, i),
                described->type->record);
    }
}

/* ---- Forms ---- */

static bool needs_hook(target_model *model, const target_call *call)
{
    return call && !target_is_by_fields(model, call);
}

form *make_form(form_maker *maker, const target_encoding *encoding)
{
    pool *memory = maker->maps.memory;
    target_model *model = maker->maps.cpu->model;
    const target_operands *operands = encoding->instr->operands;
    form *made = POOL_NEW(memory, form);
    *made = (form){ .encoding = encoding,
                    .size = encoding->size,
                    .operands = POOL_ARRAY(memory, form_operand, operands->count),
                    .operand_count = operands->count };
    for (size_t i = 0; i < operands->count; i++)
        made->operands[i].name = operands->items[i].name;

    if (needs_hook(model, encoding->decode) || needs_hook(model, encoding->post_encode) ||
        !target_can_encode(encoding))
        blame(made, NULL, "needs a hook of its own");
    if (operands->is_variadic)
        blame(made, NULL, "has variadic operands");
    if (target_is_bare_number(encoding) && operands->count)
        blame(made, NULL, "has no bits for its operands");
    for (size_t i = 0; i < encoding->layout->count && !made->fault; i++)
        add_field(maker, made, &encoding->layout->fields[i]);
    if (made->fault)
        return made;
    imply_operands(maker, made);

    uint64_t words[TARGET_MAX_WORDS];
    target_starting_bits(model, encoding, words);
    made->bytes = POOL_ARRAY(memory, uint8_t, made->size);
    place_bits(maker, words, encoding->size, made->bytes);
    return made;
}
