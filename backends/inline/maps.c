#include "backends/inline/maps.h"

#include "backends/inline/settled_rules.h"
#include "backends/target/rules/machine.h"

static const char *const IS_INTRICATE = "has a rule that does not reduce to a few ranges";

uint64_t gather_bits(uint64_t value, uint64_t mask)
{
    uint64_t gathered = 0;
    for (uint64_t bit = 1; mask; mask &= mask - 1, bit <<= 1)
        if (value & mask & (0 - mask))
            gathered |= bit;
    return gathered;
}

/* ---- Numbers ---- */

static uint64_t signed_code(const operand_map *map, uint64_t code)
{
    uint64_t sign = (uint64_t)map->is_signed << (map->width - 1);
    return (code ^ sign) - sign;
}

/* The line through all the codes. False unless the stored bits are a run that has any sign. */
static bool find_line(const operand_map *map, map_source source, const rule_number *number,
                      piece *line)
{
    size_t shift = (size_t)__builtin_ctzll(source.mask);
    if (source.mask >> shift != ones_below(map->width) ||
        (number->is_signed && number->width != shift + map->width) ||
        __builtin_mul_overflow(number->scale, (uint64_t)1 << shift, &line->scale))
        return false;
    line->span = ones_below(map->width);
    line->code = number->is_signed ? ~(line->span >> 1) : 0;
    line->value =
        (line->code << shift | source.constant) * (uint64_t)number->scale + (uint64_t)number->bias;
    return true;
}

/* Cuts a line to the number's limits. False if nothing is left. */
static bool cut_to_limits(piece *line, const rule_number *number)
{
    /* With this bit flipped, values are in order as unsigned numbers. */
    uint64_t flip = number->max < number->min || (number->width == 64 && !number->is_signed)
                        ? 0
                        : (uint64_t)1 << 63;
    uint64_t near = (uint64_t)number->min, far = (uint64_t)number->max;
    if (line->scale < 0) {
        flip = ~flip;
        near = (uint64_t)number->max;
        far = (uint64_t)number->min;
    }
    if ((far ^ flip) < (line->value ^ flip))
        return false;
    uint64_t first = 0, last = piece_distance(line, far) / piece_step(line);
    if ((near ^ flip) > (line->value ^ flip))
        first = (piece_distance(line, near) - 1) / piece_step(line) + 1;
    last = last < line->span ? last : line->span;
    *line = (piece){ line->code + first, last - first, line->value + first * (uint64_t)line->scale,
                     line->scale };
    return first <= last;
}

/* Whether each row only gives a text to what the pieces say. */
static bool agree_with_rows(const operand_map *map, map_source source, const rule_list *rows)
{
    for (size_t i = 0; i < rows->count; i++) {
        const target_rule *row = rows->items[i];
        uint64_t code = signed_code(map, gather_bits(row->code, source.mask)), value;
        if ((row->code & ~source.mask) != source.constant ||
            !pieces_find_value(&map->reads[VALUE_IMM], code, &value) ||
            value != (uint64_t)row->value)
            return false;
    }
    return true;
}

static bool map_ruled_number(map_maker *maker, operand_map *map, map_source source)
{
    rule_list rows = { 0 };
    const target_rule *rule = settle_inner_rule(maker->cpu, maker->memory, source.rule, &rows);
    piece line;
    if (!rule || rule->kind != RULE_NUMBER || td_value_count(rule->number->excluded) > MAX_PIECES ||
        !find_line(map, source, rule->number, &line))
        return false;

    piece_list *pieces = &map->reads[VALUE_IMM];
    map->is_signed = rule->number->is_signed;
    if (cut_to_limits(&line, rule->number))
        ARRAY_PUSH(maker->memory, pieces, line);
    for (size_t i = 0; i < td_value_count(rule->number->excluded); i++) {
        int64_t value;
        if (td_value_int(td_value_item(rule->number->excluded, i), &value))
            pieces_exclude(maker->memory, pieces, (uint64_t)value);
    }
    map->writes[VALUE_IMM] = *pieces;
    return agree_with_rows(map, source, &rows);
}

/* It is read as unsigned, and may be given with either sign. */
static bool map_plain_number(map_maker *maker, operand_map *map, map_source source)
{
    piece line;
    if (source.reg_class || !find_line(map, source, &(rule_number){ .scale = 1 }, &line))
        return false;
    ARRAY_PUSH(maker->memory, &map->reads[VALUE_IMM], line);

    size_t width = 64 - (size_t)__builtin_clzll(source.mask);
    rule_number with_sign = { .scale = 1, .width = width, .is_signed = true };
    piece negative;
    if (width < 64 && !(source.known >> width) && find_line(map, source, &with_sign, &negative)) {
        negative.span /= 2;
        ARRAY_PUSH(maker->memory, &map->writes[VALUE_IMM], negative);
    }
    ARRAY_PUSH(maker->memory, &map->writes[VALUE_IMM], line);
    return true;
}

/* ---- Trying each code ---- */

static int decode_code(const map_maker *maker, map_source source, uint64_t code,
                       prefix_operand *operand)
{
    const prefix_config *config = &maker->cpu->config;
    *operand = prefix_imm_operand((int64_t)code);
    if (source.rule)
        return engine_decode_code(config, source.rule, code, operand);
    if (!source.reg_class)
        return 0;
    prefix_regclass regclass = (prefix_regclass)source.reg_class->number;
    *operand = prefix_reg_operand(prefix_regclass_find(config, regclass, code, source.known));
    return operand->reg && !source.reg_class->is_unnumbered ? 0 : PREFIX_ERROR_INVALID;
}

static bool encodes_as(const map_maker *maker, map_source source, prefix_operand operand,
                       uint64_t code)
{
    uint64_t encoded;
    return !source.rule ||
           (engine_encode_code(&maker->cpu->config, source.rule, operand, &encoded) &&
            encoded == code);
}

/* The registers that a map takes, while it is being made. */
typedef struct register_set {
    index_list numbers;
    key_index values;
} register_set;

/* A form of a register stands for the one that classes list, too. */
static void add_register(map_maker *maker, operand_map *map, register_set *taken, prefix_reg reg)
{
    size_t known = taken->values.count;
    const uint32_t *value = &maker->hw_numbers[reg];
    if (key_index_add(maker->memory, &taken->values, value, sizeof *value) < known ||
        (reg && prefix_reg_encoding(reg) >= NO_HW_REG))
        map->fault = "has registers that no HWEncoding of 32 bits tells apart";
    const target_register *listed =
        target_machine_of(maker->cpu->model)->register_notes[reg].listed;
    maker->is_used[reg] = true;
    ARRAY_PUSH(maker->memory, &taken->numbers, reg);
    if (listed) {
        maker->is_used[listed->number] = true;
        maker->hw_numbers[listed->number] = *value;
        ARRAY_PUSH(maker->memory, &taken->numbers, listed->number);
    }
}

static value_kind kind_of(prefix_operand operand)
{
    return operand.kind == PREFIX_OPERAND_REG ? VALUE_REG : VALUE_IMM;
}

static uint64_t value_of(const map_maker *maker, prefix_operand operand)
{
    return kind_of(operand) == VALUE_REG ? maker->hw_numbers[operand.reg] : (uint64_t)operand.imm;
}

static int compare_indexes(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(*(const size_t *)left, *(const size_t *)right);
}

static void try_each_code(map_maker *maker, operand_map *map, map_source source)
{
    pool *memory = maker->memory;
    register_set taken = { 0 };
    uint64_t stored = 0;
    for (uint64_t code = 0; !(code >> map->width); code++) {
        budget_spend(source.rule ? source.rule->weight / BYTES_PER_STEP + 1 : 1);
        prefix_operand operand;
        int error = decode_code(maker, source, stored | source.constant, &operand);
        if (error == PREFIX_ERROR_TRUNCATED)
            pieces_add_point(memory, &map->literal_marks, code, code);
        if (!error)
            pieces_add_point(memory, &map->reads[kind_of(operand)], code, value_of(maker, operand));
        if (!error && encodes_as(maker, source, operand, stored | source.constant)) {
            pieces_add_point(memory, &map->writes[kind_of(operand)], code,
                             value_of(maker, operand));
            if (kind_of(operand) == VALUE_REG)
                add_register(maker, map, &taken, operand.reg);
        }
        stored = (stored - source.mask) & source.mask;
    }
    ARRAY_SORT(&taken.numbers, compare_indexes, NULL);
    for (size_t i = 0; i < taken.numbers.count; i++)
        pieces_add_point(memory, &map->registers, i, taken.numbers.items[i]);
}

/* ---- Maps ---- */

static size_t count_pieces(const piece_list lists[VALUE_KINDS])
{
    return lists[VALUE_REG].count + lists[VALUE_IMM].count;
}

static void fill_map(map_maker *maker, operand_map *map, map_source source)
{
    operand_map number = *map;
    if (source.mask && (source.rule ? map_ruled_number : map_plain_number)(maker, &number, source))
        *map = number;
    else if (source.rule && involves_others(maker->cpu, source.rule))
        map->fault = "has a code that depends on another operand";
    else if (map->width > MAX_TRIED_WIDTH || (source.rule && source.rule->kind == RULE_LITERAL))
        map->fault = IS_INTRICATE;
    else
        try_each_code(maker, map, source);

    if (count_pieces(map->reads) + map->literal_marks.count > MAX_PIECES ||
        count_pieces(map->writes) > MAX_PIECES)
        map->fault = IS_INTRICATE;
    if (!map->fault && !count_pieces(map->writes))
        map->fault = map->literal_marks.count ? IS_INTRICATE : "has no value on this CPU";
}

/* The map that has this key. It is new if it has no type yet. */
static operand_map *find_map(map_maker *maker, const void *key, size_t length)
{
    size_t number = key_index_add(maker->memory, &maker->keys, key, length);
    if (number == maker->maps.count)
        ARRAY_PUSH(maker->memory, &maker->maps, POOL_NEW(maker->memory, operand_map));
    return maker->maps.items[number];
}

operand_map *map_of(map_maker *maker, map_source source, const td_record *type)
{
    operand_map *map = find_map(maker, &source, sizeof source);
    if (!map->type) {
        map->type = type;
        map->width = (size_t)__builtin_popcountll(source.mask);
        fill_map(maker, map, source);
    }
    return map;
}

operand_map *map_of_constant(map_maker *maker, prefix_operand operand, const td_record *type)
{
    const uint64_t key[] = { kind_of(operand), value_of(maker, operand) };
    operand_map *map = find_map(maker, key, sizeof key);
    if (!map->type) {
        map->type = type;
        pieces_add_point(maker->memory, &map->reads[kind_of(operand)], 0, value_of(maker, operand));
    }
    return map;
}

map_maker new_map_maker(const machine *cpu, pool *memory)
{
    size_t count = target_registers_of(cpu->model)->count + 1;
    map_maker maker = { .cpu = cpu,
                        .memory = memory,
                        .hw_numbers = POOL_ARRAY(memory, uint32_t, count),
                        .is_used = POOL_ARRAY(memory, bool, count) };
    maker.hw_numbers[0] = NO_HW_REG;
    for (prefix_reg reg = 1; reg < count; reg++)
        maker.hw_numbers[reg] = (uint32_t)prefix_reg_encoding(reg);
    return maker;
}
