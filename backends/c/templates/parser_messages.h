// The part of prefix_parser.h that puts a refusal into words.

//@ functions
/* The text from `place` to `end` in quotes; if that is empty, the word or character there. */
static void prefix_put_excerpt(prefix_text *out, const prefix_parser *parser, size_t place,
                               size_t end)
{
    enum { LONGEST = 40 };
    if (end <= place || end > parser->end)
        end = prefix_end_of_mnemonic(parser, place);
    if (end == place)
        for (end++;
             (prefix_char_at(parser, end) & 0xC0) == 0x80;) /* the rest of a UTF-8 character */
            end++;
    prefix_put_char(out, '\'');
    for (size_t i = place; i < end && i < parser->end && i < place + LONGEST; i++)
        prefix_put_char(out, parser->text[i]);
    prefix_put_text(out, end - place > LONGEST ? "...'" : "'");
}

/* ---- Mnemonics ---- */

enum { PREFIX_LONGEST_GUESS = 48 };

/* The edits, with swaps of neighbours among them, that turn a word into a key. */
static size_t prefix_distance_to_key(const char *word, size_t length, const char *key)
{
    size_t rows[3][PREFIX_LONGEST_GUESS + 1], i = 0;
    for (size_t j = 0; j <= length; j++)
        rows[0][j] = j;
    for (; key[i]; i++) {
        const size_t *above = rows[i % 3], *higher = rows[(i + 2) % 3];
        size_t *row = rows[(i + 1) % 3];
        row[0] = i + 1;
        for (size_t j = 0; j < length; j++) {
            char c = prefix_fold_case(word[j]);
            size_t best = above[j] + (c != key[i]);
            best = above[j + 1] + 1 < best ? above[j + 1] + 1 : best;
            best = row[j] + 1 < best ? row[j] + 1 : best;
            if (i && j && c == key[i - 1] && prefix_fold_case(word[j - 1]) == key[i] &&
                higher[j - 1] + 1 < best)
                best = higher[j - 1] + 1;
            row[j + 1] = best;
        }
    }
    return rows[i % 3][length];
}

static bool prefix_key_suits_cpu(const prefix_config *config, const prefix_parse_key *key)
{
    for (size_t i = key->first_form; i < key[1].first_form; i++)
        if (prefix_suits_cpu(config, &prefix_parse_forms[i]))
            return true;
    return false;
}

/* The CPU's mnemonic that is nearest to a word, or NULL if none is near. */
static const char *prefix_guess_mnemonic(const prefix_config *config, const char *word,
                                         size_t length)
{
    const char *best = NULL;
    size_t limit = length / 4 + 2;
    for (size_t i = 0; length <= PREFIX_LONGEST_GUESS && i + 1 <= PREFIX_NUM_KEYS; i++) {
        const char *key = prefix_parse_text(prefix_parse_keys[i].text);
        size_t distance = prefix_distance_to_key(word, length, key);
        if (distance && distance < limit && distance < length && *key != ' ' && *key != '$' &&
            prefix_key_suits_cpu(config, &prefix_parse_keys[i])) {
            best = key;
            limit = distance;
        }
    }
    return best;
}

static void prefix_explain_mnemonic(prefix_text *out, const prefix_parser *parser)
{
    const prefix_refusal *refusal = &parser->refusal;
    if (refusal->place == parser->end || prefix_starts_comment(parser, refusal->place)) {
        prefix_put_text(out, "expected an instruction");
        return;
    }
    prefix_put_text(out, "unknown instruction ");
    prefix_put_excerpt(out, parser, refusal->place, refusal->end);
    const char *guess = prefix_guess_mnemonic(parser->config, parser->text + refusal->place,
                                              refusal->end - refusal->place);
    if (guess) {
        prefix_put_text(out, "; did you mean '");
        prefix_put_text(out, guess);
        prefix_put_text(out, "'?");
    }
}

/* ---- Features ---- */

/* Describes the first run of tests of which none passes. False if there is none. */
static bool prefix_explain_tests(prefix_text *out, const prefix_config *config,
                                 const prefix_feature_test *tests, size_t count)
{
    for (size_t first = 0, end; first < count; first = end) {
        for (end = first + 1; tests[end - 1].or_next;)
            end++;
        if (prefix_passes_tests(config, &tests[first], end - first))
            continue;
        for (size_t i = first; i < end; i++) {
            prefix_put_text(out, i == first ? "this instruction needs " : " or ");
            if (!tests[i].present)
                prefix_put_text(out, "a CPU without ");
            else if (i == first)
                prefix_put_text(out, "the feature ");
            prefix_put_text(out, prefix_feature_name(tests[i].feature));
        }
        return true;
    }
    return false;
}

static void prefix_explain_features(prefix_text *out, const prefix_parser *parser)
{
    const prefix_parse_form *form = parser->refusal.form;
    const prefix_syntax *syntax = &prefix_syntaxes[form->syntax];
    prefix_desc desc = prefix_describe(form->opcode);
    if (!prefix_explain_tests(out, parser->config, desc.feature_tests, desc.feature_test_count))
        prefix_explain_tests(out, parser->config, &prefix_parser_features[syntax->first_test],
                             syntax->test_count);
}

/* ---- Operands ---- */

/* The rule of the operand's field, if that is just a number. */
static const prefix_rule *prefix_numeric_field(const prefix_refusal *refusal)
{
    prefix_opcode opcode = refusal->form->opcode;
    if (refusal->position >= prefix_traits_of(opcode)->operand_count)
        return NULL;
    const prefix_rule *rule = prefix_operand_rule(opcode, (unsigned)refusal->position);
    bool is_numeric = rule && rule->kind == PREFIX_RULE_FIELD &&
                      prefix_part_of(rule, 0)->kind == PREFIX_RULE_NUMBER;
    return is_numeric ? rule : NULL;
}

/* A part that has only a number, as in addr.1, goes by the name of the whole. */
static void prefix_put_operand_name(prefix_text *out, const prefix_refusal *refusal)
{
    prefix_desc desc = prefix_describe(refusal->form->opcode);
    const char *name =
        refusal->position < desc.operand_count ? desc.operands[refusal->position].name : "operand";
    for (; *name && !(*name == '.' && prefix_is_digit(name[1])); name++)
        prefix_put_char(out, *name);
}

static bool prefix_is_within(const prefix_number_rule *number, int64_t value)
{
    return (uint64_t)value - (uint64_t)number->min <= (uint64_t)number->max - (uint64_t)number->min;
}

static void prefix_put_reach(prefix_text *out, const prefix_number_rule *number)
{
    prefix_put_int(out, number->min);
    prefix_put_text(out, "...");
    prefix_put_int(out, number->max);
}

/* A rule for text may allow more than the field holds, and then the field says it better. */
static void prefix_explain_number(prefix_text *out, const prefix_refusal *refusal)
{
    const prefix_rule *field = prefix_numeric_field(refusal);
    const prefix_number_rule *number = refusal->number;
    if (field) {
        const prefix_number_rule *stored = &prefix_number_rules[prefix_part_of(field, 0)->number];
        if (!number ||
            (number->width >= stored->width && !prefix_is_within(stored, refusal->value)))
            number = stored;
    }
    int64_t step = number && number->scale > 1 && !number->bias ? number->scale : 1;
    if (field && !field->code && field->mask &&
        number == &prefix_number_rules[prefix_part_of(field, 0)->number])
        step *= (int64_t)(field->mask & (0 - field->mask));

    prefix_put_operand_name(out, refusal);
    prefix_put_char(out, ' ');
    prefix_put_int(out, refusal->value);
    if (number && !prefix_is_within(number, refusal->value)) {
        prefix_put_text(out, " is not in ");
        prefix_put_reach(out, number);
    } else if (step > 1 && refusal->value % step != 0) {
        prefix_put_text(out, " is not a multiple of ");
        prefix_put_int(out, step);
    } else {
        prefix_put_text(out, number ? " is not allowed here" : " does not fit");
    }
}

static void prefix_explain_register(prefix_text *out, const prefix_parser *parser)
{
    const prefix_refusal *refusal = &parser->refusal;
    size_t end = prefix_end_of_register(parser, refusal->place);
    prefix_put_operand_name(out, refusal);
    prefix_put_text(out, " cannot be ");
    prefix_put_excerpt(out, parser, refusal->place, end);
    if (refusal->regclass) {
        prefix_put_text(out, "; it takes this CPU's registers of the class ");
        prefix_put_text(out, prefix_regclass_name(refusal->regclass));
    }
}

static void prefix_explain_syntax(prefix_text *out, const prefix_parser *parser)
{
    const prefix_refusal *refusal = &parser->refusal;
    const char *expected = refusal->expected;
    bool is_at_end = refusal->place >= parser->end || prefix_starts_comment(parser, refusal->place);
    if (!expected || prefix_is_space(*expected)) {
        prefix_put_text(out, is_at_end ? "the instruction is incomplete" : "unexpected ");
        if (!is_at_end)
            prefix_put_excerpt(out, parser, refusal->place, refusal->place);
        return;
    }

    bool is_phrase = !refusal->is_syntax;
    prefix_put_text(out, is_phrase ? "expected " : "expected '");
    do
        prefix_put_char(out, *expected++);
    while (*expected &&
           (is_phrase || (prefix_is_word_char(expected[-1]) && prefix_is_word_char(*expected))));
    prefix_put_text(out, is_phrase ? "" : "'");
}

static void prefix_explain_refusal(prefix_text *out, const prefix_parser *parser)
{
    const prefix_refusal *refusal = &parser->refusal;
    switch (refusal->error) {
    case PREFIX_ERROR_MNEMONIC:
        prefix_explain_mnemonic(out, parser);
        break;
    case PREFIX_ERROR_FEATURE:
        prefix_explain_features(out, parser);
        break;
    case PREFIX_ERROR_SYNTAX:
        prefix_explain_syntax(out, parser);
        break;
    case PREFIX_ERROR_IMMEDIATE:
        prefix_explain_number(out, refusal);
        break;
    case PREFIX_ERROR_REGISTER:
        prefix_explain_register(out, parser);
        break;
    case PREFIX_ERROR_REACH:
        prefix_put_excerpt(out, parser, refusal->place, refusal->end);
        prefix_put_text(out, prefix_is_within(refusal->number, refusal->value)
                                 ? " is not a target that this instruction can name"
                                 : " is out of this instruction's reach");
        break;
    case PREFIX_ERROR_NO_TARGET:
        prefix_put_excerpt(out, parser, refusal->place, refusal->end);
        prefix_put_text(out, " is an address, and no RuleBranch says what number leads to it");
        break;
    case PREFIX_ERROR_SYMBOL:
        prefix_put_text(out, "unknown symbol ");
        prefix_put_excerpt(out, parser, refusal->place, refusal->end);
        break;
    case PREFIX_ERROR_TIE:
        prefix_put_excerpt(out, parser, refusal->place, refusal->end);
        prefix_put_text(out, " does not agree with the rest of the instruction");
        break;
    default:
        prefix_put_text(out, prefix_error_text(refusal->error));
        break;
    }
}

/* Stores the text as snprintf does. */
static int prefix_put_refusal(const prefix_parser *parser, char *message, size_t capacity)
{
    prefix_text out = { message, capacity, 0, 0 };
    prefix_explain_refusal(&out, parser);
    if (capacity)
        message[out.length < capacity ? out.length : capacity - 1] = '\0';
    return (int)out.length;
}

int prefix_explain_parse(const prefix_config *config, const char *text, uint64_t address,
                         char *message, size_t capacity)
{
    prefix_parser parser;
    prefix_inst inst;
    prefix_begin_parser(&parser, config, text, address, &inst);
    if (prefix_run_parser(&parser))
        return prefix_put_refusal(&parser, message, capacity);
    if (capacity)
        *message = '\0';
    return 0;
}
