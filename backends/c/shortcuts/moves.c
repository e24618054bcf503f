#include "backends/c/shortcuts/moves.h"

#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

/* Past these the walk is quicker, or the moves would be too many. */
enum { MAX_ALTERNATIVES = 32, MAX_WEIGHT = 2000, MAX_MOVES = 2000 };

/* Fewer registers in a row get no move of their own, and a rule gets no more such moves. */
enum { LEAST_IN_RANGE = 8, MAX_RANGES = 4 };

/* Where a rule stands. Moves are made from last to first, so those that it leads to exist. */
typedef struct place {
    size_t next, otherwise; /* where to go if the rule fits, and if it does not */
    ptrdiff_t distance;     /* to its operand */
    uint64_t selected;      /* the bits of that which it is about; all of them, unless under BITS */
} place;

/* ---- What a rule's tree shows ---- */

static bool prints(const target_rule *rule)
{
    return rule->flags & RULE_PRINTS;
}

static bool always_prints(const target_rule *rule)
{
    return prints(rule) && !rule->condition->count && !(rule->flags & RULE_IS_ALIAS);
}

static bool may_give_text(const target_rule *rule)
{
    if (!prints(rule))
        return false;
    for (size_t i = 0; i < rule->part_count; i++)
        if (may_give_text(rule->parts[i]))
            return true;
    return *rule->text || rule->kind == RULE_REGISTER || rule->kind == RULE_SYMBOL ||
           rule->kind == RULE_REG_ROW || (rule->kind == RULE_NUMBER && rule->number->radix);
}

/* The bits of its operand that a rule is sure to have accounted for, if it fits. */
static uint64_t sure_to_cover(const target_rule *rule)
{
    uint64_t covered = rule->kind == RULE_CHOICE ? UINT64_MAX : 0;
    switch (rule->kind) {
    case RULE_CHOICE:
        for (size_t i = 0; i < rule->part_count; i++)
            covered &= prints(rule->parts[i]) ? sure_to_cover(rule->parts[i]) : UINT64_MAX;
        return covered;
    case RULE_GROUP:
        for (size_t i = 0; i < target_item_count(rule); i++)
            covered |= always_prints(rule->parts[i]) ? sure_to_cover(rule->parts[i]) : 0;
        return covered;
    case RULE_BITS:
        return rule->flags & (RULE_OF_MARK | RULE_OF_VIRTUAL) ? 0 : rule->mask;
    case RULE_PART:
        return rule->distance && !rule->mask ? 0 : UINT64_MAX;
    case RULE_TEXT:
    case RULE_GIVEN:
    case RULE_REST:
        return 0;
    default:
        return UINT64_MAX;
    }
}

/* Whether a rule decodes each code that it prints, and as that same number. The walk of a BITS rule
 * decodes the bits and prints the result; with such a rule inside, the bits can be printed. */
static bool prints_its_codes(const target_rule *rule)
{
    if (!(rule->flags & RULE_DECODES) || !prints(rule))
        return !(rule->flags & RULE_DECODES) && !prints(rule);
    bool is_group = rule->kind == RULE_GROUP;
    size_t subjects = 0;
    for (size_t i = 0; i < rule->part_count; i++) {
        const target_rule *part = rule->parts[i];
        if (!prints_its_codes(part) || (is_group && prints(part) && !always_prints(part)))
            return false;
        subjects += prints(part) && part->has_subject;
        if (!is_group && prints(part) && part->has_subject != rule->has_subject)
            return false;
    }
    if (rule->kind == RULE_NUMBER)
        return rule->number->scale == 1 && !rule->number->bias && !rule->number->is_signed;
    if (rule->kind == RULE_ROW)
        return rule->code == (uint64_t)rule->value;
    return rule->kind == RULE_TEXT || rule->kind == RULE_CHOICE ||
           (is_group && subjects == rule->has_subject);
}

/* ---- Moves ---- */

/* A move that any operand of the kind passes. */
static c_move move_at(place at, prefix_operand_kind kind)
{
    return (c_move){ .kind = kind,
                     .text = "",
                     .next = at.next,
                     .otherwise = at.otherwise,
                     .distance = at.distance };
}

static c_move range_at(place at, prefix_operand_kind kind, uint64_t low, uint64_t high)
{
    c_move move = move_at(at, kind);
    move.mask = at.selected;
    move.low = low;
    move.span = high - low;
    return move;
}

static size_t add_move(c_moves *moves, c_move move, const char *text)
{
    move.text = text;
    return c_add_move(&moves->graph, move);
}

/* Leads to `at.next` for an immediate that has `code` in the bits of `mask`. */
static size_t add_test(c_moves *moves, place at, uint64_t mask, uint64_t code, const char *text)
{
    at.selected = mask;
    return code & ~mask ? at.otherwise
                        : add_move(moves, range_at(at, PREFIX_OPERAND_IMM, code, code), text);
}

/* The same for one whose selected bits, closed up, are the value. */
static size_t add_value(c_moves *moves, place at, uint64_t value, const char *text)
{
    uint64_t code = prefix_spread_bits(value, at.selected);
    if (prefix_gather_bits(code, at.selected) != value)
        return at.otherwise;
    return add_test(moves, at, at.selected, code, text);
}

static place leading_to(place at, size_t next, size_t otherwise)
{
    at.next = next;
    at.otherwise = otherwise;
    return at;
}

/* Leads to `at.next` only if the condition holds, and for an alias only if aliases are on. */
static size_t add_condition(c_moves *moves, const target_condition *condition, bool is_alias,
                            place at)
{
    size_t number = c_condition_number(&moves->conditions, condition);
    if (number == PREFIX_CONDITION_ALWAYS && !is_alias)
        return at.next;
    if (number == PREFIX_CONDITION_UNLISTED)
        return PREFIX_MOVES_WALK;

    c_move move = moves->graph.moves.items[at.next];
    bool has_room =
        at.next > PREFIX_MOVES_DONE && !move.condition && !(is_alias && move.asks) &&
        (move.otherwise == at.otherwise || (move.kind == PREFIX_OPERAND_NONE && !move.asks));
    if (!has_room)
        move = move_at(at, PREFIX_OPERAND_NONE);
    move.condition = number;
    move.asks = is_alias ? PREFIX_ASKS_ALIASES : move.asks;
    move.otherwise = at.otherwise;
    return c_add_move(&moves->graph, move);
}

/* ---- Numbers ---- */

/* Whether it is written as printf() writes an int64_t. */
static bool is_plain_decimal(const rule_number *number)
{
    return number->radix == 10 && number->digits <= 1 && number->min <= number->max &&
           !*number->plus && strcmp(number->minus, "-") == 0;
}

/* Selected bits are unsigned, and keep their order when they are spread out. */
static size_t add_range(c_moves *moves, const target_rule *rule, place at)
{
    uint64_t low = (uint64_t)rule->number->min, high = (uint64_t)rule->number->max;
    uint64_t highest = prefix_gather_bits(UINT64_MAX, at.selected);
    if (highest != UINT64_MAX) {
        if (low > highest || low > high)
            return PREFIX_MOVES_WALK;
        low = prefix_spread_bits(low, at.selected);
        high = prefix_spread_bits(high < highest ? high : highest, at.selected);
    }
    if (!rule->number->radix && !low && high == at.selected)
        return add_test(moves, at, 0, 0, "");
    c_move move = range_at(at, PREFIX_OPERAND_IMM, low, high);
    if (is_plain_decimal(rule->number) && !(at.selected & (at.selected + 1))) {
        move.shows = PREFIX_SHOWS_DECIMAL;
    } else if (rule->number->radix) {
        move.shows = PREFIX_SHOWS_NUMBER;
        move.rule = rule->serial;
    }
    return add_move(moves, move, "");
}

static size_t add_number(c_moves *moves, const target_rule *rule, place at)
{
    const rule_number *number = rule->number;
    uint64_t below_scale =
        (number->scale < 0 ? 0 - (uint64_t)number->scale : (uint64_t)number->scale) - 1;
    if (strlen(number->plus) > PREFIX_PIECE || strlen(number->minus) > PREFIX_PIECE ||
        below_scale & (below_scale + 1) || td_value_count(number->excluded) > MAX_ALTERNATIVES)
        return PREFIX_MOVES_WALK;

    at.next = add_range(moves, rule, at);
    if (below_scale)
        at.next = add_test(moves, at, below_scale, (uint64_t)number->bias & below_scale, "");
    for (size_t i = 0; i < td_value_count(number->excluded); i++) {
        int64_t value;
        if (td_value_int(td_value_item(number->excluded, i), &value))
            at.next = add_value(moves, leading_to(at, at.otherwise, at.next), (uint64_t)value, "");
    }
    return at.next;
}

/* ---- Registers ---- */

static size_t add_names(c_moves *moves, place at, c_register_range range)
{
    c_move move = range_at(at, PREFIX_OPERAND_REG, range.first, range.last);
    move.shows = PREFIX_SHOWS_NAME;
    at.next = add_move(moves, move, "");
    return add_condition(moves, range.condition, false, at);
}

/* A register that needs a code is asked for one only outside the ranges sure to have it. */
static size_t add_register(c_moves *moves, const target_rule *rule, place at)
{
    target_model *model = moves->unit->model;
    c_register_range all = { 1, target_registers_of(model)->count, NULL };
    if (!(rule->flags & RULE_NEEDS_CODE))
        return all.last ? add_names(moves, at, all) : at.otherwise;

    c_register_range_list ranges = c_coded_ranges(moves->unit, rule, &all);
    if (ranges.count != 1 || ranges.items[0].last - ranges.items[0].first < all.last - all.first ||
        ranges.items[0].last - ranges.items[0].first + 1 < LEAST_IN_RANGE) {
        c_move move = range_at(at, PREFIX_OPERAND_REG, all.first, all.last);
        move.asks = PREFIX_ASKS_CODE;
        move.shows = PREFIX_SHOWS_NAME;
        move.rule = rule->serial;
        at.otherwise = add_move(moves, move, "");
    }
    for (size_t i = ranges.count < MAX_RANGES ? ranges.count : MAX_RANGES; i-- > 0;)
        if (ranges.items[i].last - ranges.items[i].first + 1 >= LEAST_IN_RANGE)
            at.otherwise = add_names(moves, at, ranges.items[i]);
    return at.otherwise;
}

/* The register that classes list fits the row too, but is printed as the row's own. */
static size_t add_register_row(c_moves *moves, const target_rule *row, place at)
{
    size_t number = (size_t)row->value;
    const target_register *listed =
        target_machine_of(moves->unit->model)->register_notes[number].listed;
    if (listed) {
        place walk = leading_to(at, PREFIX_MOVES_WALK, at.otherwise);
        at.otherwise =
            add_move(moves, range_at(walk, PREFIX_OPERAND_REG, listed->number, listed->number), "");
    }
    c_move move = range_at(at, PREFIX_OPERAND_REG, number, number);
    move.shows = row->flags & RULE_IS_NAMED ? PREFIX_SHOWS_NAME : PREFIX_SHOWS_NOTHING;
    return add_move(moves, move, "");
}

/* ---- Rules ---- */

static size_t add_rule(c_moves *moves, const target_rule *rule, place at, size_t if_not_used);

static size_t add_given(c_moves *moves, const target_rule *given, place at)
{
    at.distance += given->distance;
    c_move move = move_at(at, PREFIX_OPERAND_NONE);
    move.asks = PREFIX_ASKS_GIVEN;
    move.rule = given->serial;
    return add_move(moves, move, "");
}

static size_t add_choice(c_moves *moves, const target_rule *choice, place at)
{
    if (choice->part_count > MAX_ALTERNATIVES)
        return PREFIX_MOVES_WALK;
    for (size_t i = choice->part_count; i-- > 0;)
        at.otherwise = add_rule(moves, choice->parts[i], at, at.otherwise);
    return at.otherwise;
}

static size_t add_group(c_moves *moves, const target_rule *group, place at)
{
    if (group->flags & (RULE_IS_SEPARATED | RULE_NEEDS_TEXT))
        return PREFIX_MOVES_WALK;
    size_t first_text = 0, otherwise = at.otherwise;
    while (first_text < group->part_count && !may_give_text(group->parts[first_text]))
        first_text++;

    at.otherwise = PREFIX_MOVES_WALK;
    uint64_t left_out = group->flags & RULE_IS_WHOLE ? ~sure_to_cover(group) : 0;
    if (left_out)
        at.next = add_test(moves, at, left_out, 0, "");
    for (size_t i = group->part_count; i-- > 0;) {
        at.otherwise = i > first_text ? PREFIX_MOVES_WALK : otherwise;
        at.next = add_rule(moves, group->parts[i], at, at.next);
    }
    return at.next;
}

static size_t add_bits(c_moves *moves, const target_rule *bits, place at)
{
    const target_rule *inner = bits->parts[0];
    if (bits->flags & (RULE_OF_MARK | RULE_OF_VIRTUAL) || !inner->has_subject ||
        !prints_its_codes(inner))
        return PREFIX_MOVES_WALK;
    at.selected = bits->mask;
    return add_rule(moves, inner, at, at.otherwise);
}

static size_t add_used_rule(c_moves *moves, const target_rule *rule, place at)
{
    switch (rule->kind) {
    case RULE_TEXT:
        return *rule->text ? add_move(moves, move_at(at, PREFIX_OPERAND_NONE), rule->text)
                           : at.next;
    case RULE_ROW:
        return add_value(moves, at, (uint64_t)rule->value, rule->text);
    case RULE_NUMBER:
        return add_number(moves, rule, at);
    case RULE_REGISTER:
        return add_register(moves, rule, at);
    case RULE_REG_ROW:
        return add_register_row(moves, rule, at);
    case RULE_GIVEN:
        return add_given(moves, rule, at);
    case RULE_CHOICE:
        return add_choice(moves, rule, at);
    case RULE_GROUP:
        return add_group(moves, rule, at);
    case RULE_BITS:
        return add_bits(moves, rule, at);
    case RULE_PART:
        if (rule->flags & RULE_IS_VARIADIC || !rule->parts[0]->has_subject)
            return PREFIX_MOVES_WALK;
        at.distance += rule->distance;
        return add_rule(moves, rule->parts[0], at, at.otherwise);
    case RULE_FIELD:
    case RULE_RANGE:
    case RULE_LITERAL:
        return add_rule(moves, rule->parts[0], at, at.otherwise);
    case RULE_SYMBOL:
    case RULE_REST:
        break;
    }
    return PREFIX_MOVES_WALK;
}

/* Returns the first move. A group goes on past a rule that is not used, and a choice tries the
 * next. */
static size_t add_rule(c_moves *moves, const target_rule *rule, place at, size_t if_not_used)
{
    if (!prints(rule))
        return if_not_used;
    if (moves->graph.moves.count > MAX_MOVES)
        return PREFIX_MOVES_WALK;
    size_t first = add_used_rule(moves, rule, at);
    return add_condition(moves, rule->condition, rule->flags & RULE_IS_ALIAS,
                         leading_to(at, first, if_not_used));
}

c_moves c_start_moves(c_unit *unit, c_strings *texts)
{
    size_t serials = target_rules_of(unit->model)->count + 1;
    c_moves moves = {
        .unit = unit,
        .conditions = c_list_conditions(unit),
        .graph = { .memory = unit->memory,
                   .forks = C_ROWS(unit, prefix_fork),
                   .rows = C_ROWS(unit, prefix_move),
                   .texts = texts },
        .summaries = POOL_ARRAY(unit->memory, const c_move_summary *, serials),
    };
    c_strings_add_bytes(texts, "", 1); /* follows the size at 0 */
    while (moves.graph.forks.count <= PREFIX_MOVES_DONE)
        C_APPEND(&moves.graph.forks, prefix_fork, 0);
    return moves;
}

c_move_summary c_moves_for(c_moves *moves, const target_rule *rule)
{
    if (!rule || rule->weight > MAX_WEIGHT)
        return (c_move_summary){ .lead = "", .after_name = "", .first = PREFIX_MOVES_WALK };
    if (!moves->summaries[rule->serial]) {
        budget_spend(rule->weight);
        c_clear_moves(&moves->graph);
        place whole = { PREFIX_MOVES_DONE, PREFIX_MOVES_WALK, 0, UINT64_MAX };
        size_t first = add_rule(moves, rule, whole, PREFIX_MOVES_WALK);
        c_move_summary *summary = POOL_NEW(moves->unit->memory, c_move_summary);
        *summary = c_store_moves(&moves->graph, first);
        moves->summaries[rule->serial] = summary;
    }
    return *moves->summaries[rule->serial];
}

/* Whole pieces are read from the start of any text, the last one too. */
void c_finish_moves(c_moves *moves)
{
    static const char padding[2 * PREFIX_PIECE];
    c_strings_add_bytes(moves->graph.texts, padding, sizeof padding);
    C_APPEND(&moves->graph.forks, prefix_fork, 0); /* keeps dead code in bounds, for compilers */
}
