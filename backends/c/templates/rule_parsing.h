// The part of prefix_parser.h that runs rules from text to operands. A rule adds facts about a
// slot, and a choice takes back those of the alternatives that it does not keep.

//@ functions
/* ---- Facts ---- */

static bool prefix_facts_clash(const prefix_fact *a, const prefix_fact *b)
{
    if (!a->mask || !b->mask)
        return !a->mask && !b->mask && a->value.imm != b->value.imm;
    if (a->value.kind != b->value.kind || a->value.reg != b->value.reg)
        return true;
    return (((uint64_t)a->value.imm ^ (uint64_t)b->value.imm) & a->mask & b->mask) != 0;
}

/* False if the text has already said otherwise. */
static bool prefix_add_fact(prefix_parser *parser, size_t slot, prefix_operand value, uint64_t mask,
                            size_t place)
{
    prefix_fact fact = { value, mask, slot, prefix_skip_spaces_from(parser, place) };
    for (size_t i = 0; i < parser->fact_count; i++) {
        if (parser->facts[i].slot == slot && prefix_facts_clash(&parser->facts[i], &fact)) {
            if (parser->at > place)
                prefix_refuse(parser, PREFIX_ERROR_TIE, fact.place, parser->at);
            return false;
        }
    }
    if (parser->fact_count + parser->kept_count == PREFIX_MAX_FACTS) {
        prefix_refuse(parser, PREFIX_ERROR_OPERAND_COUNT, fact.place, parser->at);
        return false;
    }
    parser->facts[parser->fact_count++] = fact;
    return true;
}

/* Joins what the facts from `first` on say of a slot. Its kind is NONE if they say nothing. */
static prefix_operand prefix_gather_slot(const prefix_parser *parser, size_t first, size_t slot)
{
    prefix_operand operand = PREFIX_ALL_ZERO;
    uint32_t mark = 0;
    for (const prefix_fact *fact = &parser->facts[first]; fact < &parser->facts[parser->fact_count];
         fact++) {
        if (fact->slot == slot && !fact->mask) {
            mark = (uint32_t)fact->value.imm;
        } else if (fact->slot == slot) {
            operand.kind = fact->value.kind;
            operand.reg = fact->value.reg;
            operand.imm |= fact->value.imm;
        }
    }
    return mark ? prefix_marked(operand, mark) : operand;
}

/* Makes the instruction what the facts say so far. */
static void prefix_gather_inst(const prefix_parser *parser)
{
    prefix_inst *inst = parser->inst;
    size_t count = prefix_traits_of(parser->form->opcode)->operand_count;
    for (size_t i = 0; i < parser->fact_count; i++)
        if (parser->facts[i].slot < PREFIX_MAX_OPERANDS && parser->facts[i].slot >= count)
            count = parser->facts[i].slot + 1;
    inst->opcode = parser->form->opcode;
    inst->operand_count = (unsigned)count;
    inst->address = parser->address;
    inst->soft_fail = false;
    prefix_operand none = PREFIX_ALL_ZERO;
    for (size_t i = 0; i < count; i++)
        inst->operands[i] = none;
    for (size_t i = 0; i < parser->fact_count; i++) {
        const prefix_fact *fact = &parser->facts[i];
        if (fact->slot >= count)
            continue;
        bool is_first = fact->mask && inst->operands[fact->slot].kind == PREFIX_OPERAND_NONE;
        inst->operands[fact->slot] =
            is_first ? fact->value : prefix_gather_slot(parser, 0, fact->slot);
    }
}

/* ---- Registers, numbers and symbols ---- */

/* The register of the name just found that the rule takes, or 0. */
static prefix_reg prefix_choose_reg(const prefix_config *config, const prefix_rule *rule,
                                    const prefix_name_search *search)
{
    for (const prefix_reg_name_row *row = search->row; row->text == search->row->text; row++) {
        prefix_operand operand = prefix_reg_operand(prefix_reg_on_cpu(config, row->reg));
        uint64_t code = 0;
        if (!prefix_passes_parser_tests(config, row->first_test, row->test_count))
            continue;
        if (rule->kind == PREFIX_RULE_REG_ROW ? prefix_is_row(rule, &operand)
                                              : prefix_encode_reg(config, rule, &operand, &code))
            return operand.reg;
    }
    return 0;
}

/* Takes the longest name that the rule, a REGISTER or a REG_ROW, has a register for. */
static bool prefix_read_register(prefix_parser *parser, const prefix_rule *rule, size_t slot)
{
    size_t start = parser->at;
    if (!prefix_begin_word(parser))
        return prefix_expect(parser, start, "a register");
    size_t place = parser->at, longest = place;
    prefix_reg reg = 0;
    for (prefix_name_search search = prefix_begin_search(place);
         prefix_next_reg_name(parser, &search);) {
        prefix_reg found = prefix_choose_reg(parser->config, rule, &search);
        longest = search.at;
        if (found) {
            reg = found;
            parser->at = search.at;
        }
    }
    if (reg)
        return prefix_add_fact(parser, slot, prefix_reg_operand(reg), UINT64_MAX, place);

    parser->at = start;
    if (longest == place)
        return prefix_expect(parser, place, "a register");
    prefix_refusal *refusal = prefix_refuse(parser, PREFIX_ERROR_REGISTER, place, longest);
    if (refusal)
        refusal->regclass = rule->regclass;
    return false;
}

/* The text's only character but for spaces; else a NUL. */
static char prefix_only_char(const char *text)
{
    char found = '\0';
    for (; *text; text++) {
        if (!prefix_is_space(*text) && found)
            return '\0';
        if (!prefix_is_space(*text))
            found = *text;
    }
    return found;
}

static bool prefix_read_expression(prefix_parser *parser, prefix_term *term)
{
    return parser->leaves_operators ? prefix_read_factor(parser, 0, term)
                                    : prefix_read_sum(parser, 1, 0, term);
}

static bool prefix_read_bare(prefix_parser *parser, const prefix_number_rule *number,
                             prefix_term *term)
{
    const char *minus = prefix_rule_text(number->minus);
    size_t start = parser->at;
    uint64_t digits;
    parser->choices++;
    bool is_negative = *minus && prefix_read_text(parser, minus);
    parser->choices--;
    if (!is_negative) {
        parser->at = start;
        if (!prefix_read_text(parser, prefix_rule_text(number->plus)))
            return false;
    }
    if (!prefix_begin_word(parser))
        return prefix_expect(parser, start, "a number");
    if (!prefix_read_digits(parser, parser->at, number->radix, &digits))
        return false;
    term->value = prefix_imm_operand((int64_t)(is_negative ? 0 - digits : digits));
    return true;
}

/* A number that continues a word is digits alone. Any other may be an expression. */
static bool prefix_read_signed(prefix_parser *parser, const prefix_number_rule *number,
                               prefix_term *term)
{
    const char *plus = prefix_rule_text(number->plus), *minus = prefix_rule_text(number->minus);
    size_t start = parser->at;
    if (*minus && prefix_only_char(minus) != '-' && prefix_read_text(parser, minus)) {
        if (!prefix_read_factor(parser, 0, term) || term->value.kind != PREFIX_OPERAND_IMM)
            return false;
        term->value.imm = (int64_t)(0 - (uint64_t)term->value.imm);
        return true;
    }
    parser->at = start;
    if (!prefix_read_text(parser, plus)) {
        parser->at = start = prefix_skip_spaces_from(parser, start);
        if (prefix_char_at(parser, start) != '-' && !number->branch)
            return false;
    }

    uint64_t digits;
    if (!prefix_is_word_char(prefix_char_before(parser, parser->at)) ||
        !prefix_is_word_char(prefix_char_at(parser, parser->at)))
        return prefix_begin_word(parser) ? prefix_read_expression(parser, term)
                                         : prefix_expect(parser, start, NULL);
    if (!prefix_read_integer(parser, false, &digits))
        return false;
    term->value = prefix_imm_operand((int64_t)digits);
    term->addresses = 0;
    return true;
}

/* Gives the operand that has the same bits as a number written with the other sign. */
static void prefix_wrap_number(const prefix_number_rule *number, prefix_operand *operand)
{
    uint64_t value = (uint64_t)operand->imm, bits = value & prefix_low_bits(number->width);
    prefix_operand wrapped;
    if (number->scale == 1 && !number->bias &&
        (value == bits || value == prefix_extend_sign(bits, number->width)) &&
        prefix_decode_number(number, bits, &wrapped))
        *operand = wrapped;
}

/* Whether the number just read, from `place`, has the radix and the digits that the rule prints. */
static bool prefix_is_as_printed(const prefix_parser *parser, const prefix_number_rule *number,
                                 size_t place)
{
    while (place < parser->at && !prefix_is_digit(parser->text[place]))
        place++;
    unsigned radix = prefix_marked_radix(parser, place);
    if (number->is_bare || !radix)
        return number->is_bare || number->radix == 10;
    return radix == number->radix && (!number->digits || parser->at - place - 2 == number->digits);
}

static bool prefix_refuse_number(prefix_parser *parser, int error, const prefix_number_rule *number,
                                 int64_t value, size_t place)
{
    prefix_refusal *refusal = prefix_refuse(parser, error, place, parser->at);
    if (refusal) {
        refusal->number = number;
        refusal->value = value;
    }
    return false;
}

/* Whether the operand being read says where to jump, whatever the rule for its text may be. */
static bool prefix_is_at_target(const prefix_parser *parser)
{
    const prefix_traits *traits = prefix_traits_of(parser->form->opcode);
    return prefix_branch_at(parser->form->opcode, parser->position) ||
           (parser->position < traits->operand_count &&
            prefix_operand_descs[traits->first_operand + parser->position].flags &
                PREFIX_OPERAND_PC_RELATIVE);
}

/* Gives a slot the number that leads to the address just read, from `place`. As for
 * prefix_branch_target(), the rule of the operand's code goes before that of its text. */
static bool prefix_take_target(prefix_parser *parser, const prefix_number_rule *number,
                               uint64_t target, size_t slot, size_t place)
{
    const prefix_number_rule *own = prefix_branch_at(parser->form->opcode, slot);
    const prefix_number_rule *branch = own ? own : number;
    if (!branch->branch || number->refuses_addresses)
        return prefix_refuse_number(parser, PREFIX_ERROR_NO_TARGET, number, 0, place);
    prefix_operand operand = prefix_imm_operand(0);
    uint64_t code = 0;
    if (prefix_branch_operand(branch, parser->address, target, &operand.imm) &&
        prefix_encode_number(number, &operand, &code))
        return prefix_add_fact(parser, slot, operand, UINT64_MAX, place);
    return prefix_refuse_number(parser, PREFIX_ERROR_REACH, branch, operand.imm, place);
}

static bool prefix_read_number(prefix_parser *parser, const prefix_number_rule *number, size_t slot)
{
    size_t start = parser->at, place = prefix_skip_spaces_from(parser, start);
    prefix_term term = PREFIX_ALL_ZERO;
    if (!number->radix)
        return true;
    parser->is_padded = number->radix == 10 && number->digits > 1;
    if (!(number->is_bare ? prefix_read_bare : prefix_read_signed)(parser, number, &term))
        return false;
    if (parser->heeds_radix && !prefix_is_as_printed(parser, number, place))
        return false;
    if (term.value.kind != PREFIX_OPERAND_IMM) {
        if (number->branch && term.value.kind == PREFIX_OPERAND_SYMBOL)
            return prefix_add_fact(parser, slot, term.value, UINT64_MAX, start);
        prefix_refuse(parser, PREFIX_ERROR_OPERAND_KIND, place, parser->at);
        return false;
    }

    if (term.addresses == 1 &&
        (number->branch || number->refuses_addresses || prefix_is_at_target(parser)))
        return prefix_take_target(parser, number, (uint64_t)term.value.imm, slot, place);

    uint64_t code = 0;
    if (number->wraps)
        prefix_wrap_number(number, &term.value);
    if (prefix_encode_number(number, &term.value, &code))
        return prefix_add_fact(parser, slot, term.value, UINT64_MAX, start);
    return prefix_refuse_number(parser, PREFIX_ERROR_IMMEDIATE, number, term.value.imm, place);
}

/* Reads what prefix_put_quoted() writes. Returns the name's length, or 0. */
static size_t prefix_read_quoted(prefix_parser *parser, char *name, size_t capacity)
{
    size_t length = 0;
    for (parser->at++; length < capacity && prefix_char_at(parser, parser->at); parser->at++) {
        char c = parser->text[parser->at], next = prefix_char_at(parser, parser->at + 1);
        unsigned high = prefix_digit_value(next);
        unsigned low = prefix_digit_value(prefix_char_at(parser, parser->at + 2));
        if (c == '"') {
            parser->at++;
            return length;
        }
        if (c == '\\' && (next == 'n' || next == '"')) {
            c = next == 'n' ? '\n' : '"';
            parser->at++;
        } else if (c == '\\' && high < 16 && low < 16) {
            c = (char)(high << 4 | low);
            parser->at += 2;
        }
        name[length++] = c;
    }
    return 0;
}

static bool prefix_read_symbol(prefix_parser *parser, const char *bare, size_t slot)
{
    char unquoted[256];
    size_t start = parser->at;
    if (!prefix_begin_word(parser))
        return prefix_expect(parser, start, "a name");
    size_t place = parser->at, length = 0;
    const char *name = parser->text + place;
    if (*bare && prefix_char_at(parser, place) == '"') {
        length = prefix_read_quoted(parser, unquoted, sizeof unquoted);
        name = unquoted;
    } else if (!prefix_is_digit(prefix_char_at(parser, place))) {
        for (char c; (c = prefix_char_at(parser, parser->at)) != '\0' &&
                     (prefix_is_symbol_char(c) || prefix_is_among(c, bare));)
            parser->at++;
        length = parser->at - place;
    }

    prefix_operand value = PREFIX_ALL_ZERO;
    if (!length)
        return prefix_expect(parser, place, "a name");
    if (!prefix_look_up_symbol(parser, name, length, place, &value))
        return false;
    if (value.kind == PREFIX_OPERAND_SYMBOL)
        return prefix_add_fact(parser, slot, prefix_symbol_operand(value.imm), UINT64_MAX, start);
    prefix_refuse(parser, PREFIX_ERROR_OPERAND_KIND, place, parser->at);
    return false;
}

/* ---- Rules that hold others ---- */

static bool prefix_parse_rule(prefix_parser *parser, const prefix_rule *rule, size_t slot);

/* Passes over alternatives that are sure to fail and to add nothing to the refusal. They are rows
 * whose text is a word that does not begin as the text at `start` does. */
static size_t prefix_skip_rows(const prefix_parser *parser, const prefix_rule *choice, size_t start,
                               size_t index)
{
    size_t at = prefix_skip_spaces_from(parser, start);
    char next = prefix_fold_case(prefix_char_at(parser, at));
    if (parser->refusal.rank < prefix_rank_of(PREFIX_ERROR_SYNTAX, at))
        return index;
    for (; index < choice->count && prefix_part_of(choice, index)->kind == PREFIX_RULE_ROW;
         index++) {
        char first = *prefix_rule_text(prefix_part_of(choice, index)->text);
        if (!prefix_is_word_char(first) || prefix_fold_case(first) == next)
            break;
    }
    return index;
}

/* Keeps the alternative that reads the most, or of several such the first. */
static bool prefix_parse_choice(prefix_parser *parser, const prefix_rule *choice, size_t slot)
{
    size_t start = parser->at, first = parser->fact_count, kept = parser->kept_count, best = 0;
    prefix_fact *back = &parser->facts[PREFIX_MAX_FACTS - 1 - kept];
    bool is_found = false;
    parser->choices++;
    for (size_t i = 0; i < choice->count; i = prefix_skip_rows(parser, choice, start, i + 1)) {
        parser->at = start;
        parser->fact_count = first;
        if (!prefix_parse_rule(parser, prefix_part_of(choice, i), slot) ||
            (is_found && parser->at <= best))
            continue;
        size_t count = parser->fact_count - first;
        if (parser->fact_count + kept + count > PREFIX_MAX_FACTS)
            continue;
        for (size_t j = 0; j < count; j++)
            *(back - j) = parser->facts[first + j];
        parser->kept_count = kept + count;
        best = parser->at;
        is_found = true;
    }
    parser->choices--;

    for (parser->fact_count = first; parser->kept_count > kept; parser->kept_count--)
        parser->facts[parser->fact_count++] = *back--;
    parser->at = is_found ? best : start;
    return is_found;
}

/* Reads a part of a group that has some text, after the separator unless that is NULL. */
static bool prefix_parse_present(prefix_parser *parser, const prefix_rule *part,
                                 const prefix_rule *separator, size_t slot)
{
    size_t start = parser->at, facts = parser->fact_count;
    parser->choices++;
    bool is_present = !separator || prefix_parse_rule(parser, separator, slot);
    size_t before = prefix_skip_spaces_from(parser, parser->at);
    is_present = is_present && prefix_parse_rule(parser, part, slot) && parser->at > before;
    parser->choices--;
    if (!is_present) {
        parser->at = start;
        parser->fact_count = facts;
    }
    return is_present;
}

/* Gives a part the value that it has when it is left out. */
static bool prefix_parse_absent(prefix_parser *parser, const prefix_rule *part, size_t slot)
{
    size_t end = parser->end;
    parser->end = parser->at;
    bool fits = prefix_parse_rule(parser, part, slot);
    parser->end = end;
    return fits;
}

static bool prefix_parse_any_order(prefix_parser *parser, const prefix_rule *group,
                                   const prefix_rule *separator, size_t slot)
{
    size_t count = prefix_item_count(group), start = parser->at;
    uint64_t done = 0;
    for (size_t i = 0; i < count; i++)
        if (!prefix_rule_applies(parser->config, prefix_part_of(group, i), PREFIX_RULE_PARSES))
            done |= (uint64_t)1 << i;

    for (size_t i = 0; i < count;) {
        bool is_present =
            !(done >> i & 1) && prefix_parse_present(parser, prefix_part_of(group, i),
                                                     parser->at > start ? separator : NULL, slot);
        done |= (uint64_t)is_present << i;
        i = is_present ? 0 : i + 1;
    }
    for (size_t i = 0; i < count; i++)
        if (!(done >> i & 1) && !prefix_parse_absent(parser, prefix_part_of(group, i), slot))
            return false;
    return true;
}

static bool prefix_parse_in_order(prefix_parser *parser, const prefix_rule *group,
                                  const prefix_rule *separator, size_t slot)
{
    size_t start = parser->at;
    for (size_t i = 0; i < prefix_item_count(group); i++) {
        const prefix_rule *part = prefix_part_of(group, i);
        if (!prefix_rule_applies(parser->config, part, PREFIX_RULE_PARSES))
            continue;
        bool fits = !separator || parser->at == start
                        ? prefix_parse_rule(parser, part, slot)
                        : prefix_parse_present(parser, part, separator, slot) ||
                              prefix_parse_absent(parser, part, slot);
        if (!fits)
            return false;
    }
    return true;
}

static bool prefix_parse_group(prefix_parser *parser, const prefix_rule *group, size_t slot)
{
    size_t start = parser->at, count = prefix_item_count(group);
    const prefix_rule *separator = count < group->count ? prefix_part_of(group, count) : NULL;
    bool fits = group->flags & PREFIX_RULE_ANY_ORDER
                    ? prefix_parse_any_order(parser, group, separator, slot)
                    : prefix_parse_in_order(parser, group, separator, slot);
    if (fits && group->flags & PREFIX_RULE_NEEDS_TEXT && parser->at == start)
        return prefix_expect(parser, start, NULL);
    return fits;
}

/* Reads the inner rule into a slot of its own, and stores the code of that as bits of `slot`. */
static bool prefix_parse_bits(prefix_parser *parser, const prefix_rule *bits, size_t slot)
{
    size_t start = parser->at, first = parser->fact_count;
    size_t piece = (slot < PREFIX_MAX_OPERANDS ? (size_t)PREFIX_MAX_OPERANDS : slot + 1);
    if (!prefix_parse_rule(parser, prefix_part_of(bits, 0), piece))
        return false;
    prefix_operand selected = prefix_gather_slot(parser, first, piece);
    size_t count = first;
    for (size_t i = first; i < parser->fact_count; i++)
        if (parser->facts[i].slot != piece)
            parser->facts[count++] = parser->facts[i];
    parser->fact_count = count;
    if (selected.kind == PREFIX_OPERAND_NONE)
        return true;

    uint64_t code;
    if (bits->flags & PREFIX_RULE_READS_OTHERS)
        prefix_gather_inst(parser);
    prefix_coding coding =
        prefix_begin_coding(parser->config, parser->inst, (unsigned)parser->position);
    if (!prefix_encode_inner(&coding, bits, &selected, &code))
        return prefix_expect(parser, start, NULL);
    if (bits->flags & PREFIX_RULE_OF_VIRTUAL)
        return prefix_add_fact(parser, slot,
                               prefix_reg_operand(PREFIX_VIRTUAL_REG | (uint32_t)code), UINT64_MAX,
                               start);
    if (bits->flags & PREFIX_RULE_OF_MARK)
        return prefix_add_fact(parser, slot, prefix_imm_operand((int64_t)code), 0, start);
    code = prefix_spread_bits(code, bits->mask);
    return prefix_add_fact(parser, slot, prefix_imm_operand((int64_t)code), bits->mask, start);
}

static bool prefix_parse_at(prefix_parser *parser, const prefix_rule *rule, size_t position)
{
    size_t own = parser->position;
    parser->position = position;
    bool fits = position < PREFIX_MAX_OPERANDS &&
                prefix_parse_rule(parser, prefix_part_of(rule, 0), position);
    parser->position = own;
    return fits;
}

static bool prefix_parse_rest(prefix_parser *parser, const prefix_rule *rest)
{
    parser->choices++;
    for (size_t first = parser->position + 1, position = first;; position++) {
        size_t at = parser->at, facts = parser->fact_count;
        if ((position > first && !prefix_read_text(parser, prefix_rule_text(rest->text))) ||
            !prefix_parse_at(parser, rest, position)) {
            parser->at = at;
            parser->fact_count = facts;
            break;
        }
    }
    parser->choices--;
    return true;
}

/* The bits of an immediate are set. Those of a register are left for prefix_check() to test. */
static bool prefix_parse_given(prefix_parser *parser, const prefix_rule *given)
{
    const prefix_traits *traits = prefix_traits_of(parser->form->opcode);
    size_t position = parser->position + (size_t)given->distance;
    if (position >= traits->operand_count || !given->mask ||
        prefix_operand_descs[traits->first_operand + position].flags & PREFIX_OPERAND_TAKES_REG)
        return true;
    return prefix_add_fact(parser, position, prefix_imm_operand((int64_t)given->code), given->mask,
                           parser->at);
}

static bool prefix_parse_rule(prefix_parser *parser, const prefix_rule *rule, size_t slot)
{
    size_t start = parser->at;
    if (!prefix_rule_applies(parser->config, rule, PREFIX_RULE_PARSES))
        return prefix_expect(parser, start, NULL);
    switch (rule->kind) {
    case PREFIX_RULE_NUMBER:
        return prefix_read_number(parser, &prefix_number_rules[rule->number], slot);
    case PREFIX_RULE_REGISTER:
        return prefix_read_register(parser, rule, slot);
    case PREFIX_RULE_SYMBOL:
        return prefix_read_symbol(parser, prefix_rule_text(rule->text), slot);
    case PREFIX_RULE_REG_ROW:
        if (rule->flags & PREFIX_RULE_IS_NAMED)
            return prefix_read_register(parser, rule, slot);
        return prefix_add_fact(parser, slot, prefix_row_operand(rule), UINT64_MAX, start);
    case PREFIX_RULE_ROW:
        return prefix_read_text(parser, prefix_rule_text(rule->text)) &&
               prefix_add_fact(parser, slot, prefix_row_operand(rule), UINT64_MAX, start);
    case PREFIX_RULE_TEXT:
        return prefix_read_text(parser, prefix_rule_text(rule->text));
    case PREFIX_RULE_GIVEN:
        return prefix_parse_given(parser, rule);
    case PREFIX_RULE_CHOICE:
        return prefix_parse_choice(parser, rule, slot);
    case PREFIX_RULE_GROUP:
        return prefix_parse_group(parser, rule, slot);
    case PREFIX_RULE_BITS:
        return prefix_parse_bits(parser, rule, slot);
    case PREFIX_RULE_PART:
        return prefix_parse_at(parser, rule, parser->position + (size_t)rule->distance);
    case PREFIX_RULE_REST:
        return prefix_parse_rest(parser, rule);
    default: /* the inner rule has the text */
        return prefix_parse_rule(parser, prefix_part_of(rule, 0), slot);
    }
}
