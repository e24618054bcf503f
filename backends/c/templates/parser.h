// prefix_parser.h: finding the forms that a text could be, and trying them. parser_words.h and
// rule_parsing.h read the pieces, and parser_messages.h explains a refusal. The writer adds
// PREFIX_NUM_KEYS, PREFIX_KEY_SLOTS, PREFIX_REG_NAME_SLOTS, PREFIX_LONGEST_REG_NAME,
// PREFIX_HAS_OPEN_KEYS, PREFIX_HEEDS_CASE and PREFIX_HAS_OPTIONAL_COMMAS.

//@ declarations
/* Reads one instruction, which is to lie at `address`. Returns 0, or an error and, unless `column`
 * is NULL, its place in bytes from 1. The hook find_symbol gives names their values. */
int prefix_parse(const prefix_config *config, const char *text, uint64_t address, prefix_inst *inst,
                 size_t *column);

/* Says why prefix_parse() refuses a text, or stores "" if it does not. It returns and stores as
 * snprintf does. */
int prefix_explain_parse(const prefix_config *config, const char *text, uint64_t address,
                         char *message, size_t capacity);

//@ types
/* Reads an operand that has `count` parts, then a text. A count of 0 means the variadic ones. */
typedef struct prefix_parse_step {
    uint32_t rule;        /* in prefix_rules, or 0 */
    uint32_t text;        /* in prefix_parse_texts */
    uint32_t needed_call; /* without a rule, the method that needs one, or 0 */
    uint16_t operand, count;
    bool is_unruled;   /* it has no rule, and is not plain */
    bool has_own_text; /* it has a PrintMethod or a modifier, so it cannot be read plainly */
} prefix_parse_step;

/* What ways of writing instructions share that differ only in their mnemonics. */
typedef struct prefix_syntax {
    uint32_t head;  /* in prefix_parse_texts: the text between its key and its first operand */
    uint32_t steps; /* in prefix_parse_runs */
    uint32_t tests; /* in prefix_parse_tests: what an alias says of the operands */
    uint32_t first_test, test_count; /* in prefix_parser_features: what an alias needs */
} prefix_syntax;

/* One way to write an instruction. */
typedef struct prefix_parse_form {
    prefix_opcode opcode;
    uint32_t syntax;
} prefix_parse_form;

/* What the forms from `first_form` up to the next key's begin with. That is a word; or, marked by
 * a space, a punctuation mark; or, marked by $, the character after a register; or nothing. */
typedef struct prefix_parse_key {
    uint32_t text, first_form;
} prefix_parse_key;

typedef struct prefix_reg_name_row {
    uint32_t text;
    prefix_reg reg;
    uint32_t first_test, test_count; /* in prefix_parser_features */
} prefix_reg_name_row;

/* An entry of prefix_reg_name_chars is a character as names have it, or 0 if none does; with this
 * bit if it is one that words are made of. */
enum { PREFIX_NAME_CHAR_IS_WORDY = 256 };

//@ hashes
/* Keys and the names of registers are found by their hashes, which start from 0. A table has one
 * more than the position of each, in the first free slot from this one on. Its last is free. */
static inline size_t prefix_first_slot(uint32_t hash, size_t slots)
{
    return (size_t)((uint64_t)hash * slots >> 32);
}

/* A letter has the same hash in either case. */
static inline uint32_t prefix_hash_char(uint32_t hash, char c)
{
    return (hash + ((unsigned char)c & ~0x20U)) * 0x9E3779B1U;
}

//@ state
/* Something that the text has said of an operand, or of a piece of one. */
typedef struct prefix_fact {
    prefix_operand value;
    uint64_t mask; /* the bits of an immediate that it gives; 0 if it gives only the mark */
    size_t slot;   /* the operand's position; those of pieces come after all positions */
    size_t place;  /* in the text */
} prefix_fact;

/* Why a form does not fit. Of all such, the one that got furthest is reported. */
typedef struct prefix_refusal {
    int error;
    size_t rank;
    size_t place, end; /* the text at fault */
    const char
        *expected; /* a phrase, or with `is_syntax` a text of which the first word is meant */
    bool is_syntax;
    const prefix_number_rule *number; /* that `value` does not fit */
    int64_t value;
    prefix_regclass regclass;
    const prefix_parse_form *form;
    size_t position; /* of the operand */
} prefix_refusal;

enum { PREFIX_MAX_FACTS = 4 * PREFIX_MAX_OPERANDS + 64, PREFIX_MAX_NESTING = 64 };

typedef struct prefix_parser {
    const prefix_config *config;
    const char *text;
    size_t at, end; /* `end` is moved back to `at` while a rule may match only nothing */
    uint64_t address;
    size_t least_size;     /* forms that are shorter are passed over */
    bool takes_any_name;   /* a symbol may have the name of a register */
    bool heeds_radix;      /* a number must be written as its rule prints it */
    bool leaves_operators; /* outside parentheses, they are part of the syntax */
    bool is_padded; /* the number in hand is printed with leading zeros, so it is not octal */

    const prefix_parse_form *form; /* being tried */
    prefix_inst *inst;
    size_t position; /* of the operand being read */
    size_t choices;  /* how many are open */

    /* Facts fill the array from the front. A choice keeps its best so far at the back. */
    size_t fact_count, kept_count;
    prefix_fact facts[PREFIX_MAX_FACTS];
    prefix_refusal refusal;
} prefix_parser;

static const char *prefix_parse_text(size_t offset)
{
    return (const char *)&prefix_parse_texts + offset;
}

static inline bool prefix_passes_parser_tests(const prefix_config *config, size_t first,
                                              size_t count)
{
    return !count || prefix_passes_tests(config, &prefix_parser_features[first], count);
}

/* How far a refusal got. Any other error says more than a syntax error does. */
static inline size_t prefix_rank_of(int error, size_t end)
{
    return 2 * end + (error != PREFIX_ERROR_SYNTAX) + 1;
}

/* Notes a refusal of the text from `place` to `end`. Returns it for its details, or NULL if an
 * earlier one got further. */
static prefix_refusal *prefix_refuse(prefix_parser *parser, int error, size_t place, size_t end)
{
    size_t rank = prefix_rank_of(error, end);
    prefix_refusal *refusal = &parser->refusal;
    if (rank < refusal->rank || (rank == refusal->rank && error == PREFIX_ERROR_SYNTAX))
        return NULL;
    prefix_refusal fresh = { error, rank, place, end, NULL, false, NULL, 0, 0, parser->form, 0 };
    fresh.position = parser->position;
    *refusal = fresh;
    return refusal;
}

//@ functions
/* ---- One form ---- */

/* An operand without a rule is a register's name or a number. */
static bool prefix_read_plain(prefix_parser *parser, size_t position)
{
    const prefix_traits *traits = prefix_traits_of(parser->form->opcode);
    prefix_operand_desc desc = { NULL, NULL, 0, -1, 0 };
    desc.flags = PREFIX_OPERAND_TAKES_REG | PREFIX_OPERAND_TAKES_IMM;
    if (position < traits->operand_count)
        desc = prefix_operand_descs[traits->first_operand + position];

    prefix_rule rule = PREFIX_ALL_ZERO;
    rule.code = UINT64_MAX;
    rule.regclass = desc.regclass;
    prefix_number_rule number = PREFIX_ALL_ZERO;
    number.min = INT64_MIN;
    number.max = INT64_MAX;
    number.scale = 1;
    number.radix = 10;
    parser->position = position;
    return (desc.flags & PREFIX_OPERAND_TAKES_REG &&
            prefix_read_register(parser, &rule, position)) ||
           (desc.flags & PREFIX_OPERAND_TAKES_IMM && prefix_read_number(parser, &number, position));
}

static bool prefix_read_variadic(prefix_parser *parser, size_t position, bool is_first)
{
    for (; position < PREFIX_MAX_OPERANDS; position++, is_first = false) {
        size_t at = parser->at;
        if (!prefix_read_text(parser, is_first ? " " : ", ") ||
            !prefix_read_plain(parser, position)) {
            parser->at = at;
            break;
        }
    }
    return true;
}

static bool prefix_read_step(prefix_parser *parser, const prefix_parse_step *step, bool is_first)
{
    const prefix_config *config = parser->config;
    parser->position = step->operand;
    if (!step->count)
        return step->rule || prefix_read_variadic(parser, step->operand, is_first);
    const prefix_rule *rule = &prefix_rules[step->rule];
    if (step->rule && rule->kind == PREFIX_RULE_REGISTER && prefix_is_simple(rule))
        return prefix_read_register(parser, rule, step->operand);
    if (step->rule)
        return prefix_parse_rule(parser, rule, step->operand);

    bool is_hooked = step->needed_call && prefix_has_hook(config, step->needed_call);
    if (!step->is_unruled ||
        (!step->has_own_text && (is_hooked || !(config->flags & PREFIX_STRICT))))
        return prefix_read_plain(parser, step->operand);
    prefix_refuse(parser, prefix_missing_rule(parser->form->opcode, step->operand), parser->at,
                  parser->end);
    return false;
}

static bool prefix_read_syntax(prefix_parser *parser, const prefix_syntax *syntax)
{
    if (!prefix_read_text(parser, prefix_parse_text(syntax->head)))
        return false;
    for (size_t i = syntax->steps; prefix_parse_runs[i]; i++) {
        const prefix_parse_step *step = &prefix_parse_steps[prefix_parse_runs[i]];
        if (!prefix_read_step(parser, step, i == syntax->steps) ||
            !prefix_read_text(parser, prefix_parse_text(step->text)))
            return false;
    }
    return prefix_read_end(parser);
}

/* Gives the operands that the text left out: from the alias, by a tie, or by default. */
static void prefix_complete_inst(prefix_parser *parser, const prefix_operand_test *tests)
{
    prefix_inst *inst = parser->inst;
    const prefix_traits *traits = prefix_traits_of(inst->opcode);
    for (; tests->kind != PREFIX_TEST_END; tests++)
        if (tests->kind == PREFIX_TEST_REG || tests->kind == PREFIX_TEST_IMM ||
            tests->kind == PREFIX_TEST_SAME)
            inst->operands[tests->operand] = prefix_demanded_operand(inst, tests);
    for (unsigned i = 0; i < traits->operand_count; i++) {
        int tie = prefix_operand_descs[traits->first_operand + i].tie;
        if (inst->operands[i].kind != PREFIX_OPERAND_NONE)
            continue;
        if (tie >= 0 && inst->operands[tie].kind != PREFIX_OPERAND_NONE)
            inst->operands[i] = inst->operands[tie];
        else
            inst->operands[i] = prefix_default_operand(parser->config, inst->opcode, i);
    }
}

/* Where the text gave an operand, or else where it starts. */
static size_t prefix_place_of(const prefix_parser *parser, size_t position)
{
    for (size_t i = parser->fact_count; i-- > 0;)
        if (parser->facts[i].slot == position && parser->facts[i].mask == UINT64_MAX)
            return parser->facts[i].place;
    for (size_t i = 0; i < parser->fact_count; i++)
        if (parser->facts[i].slot == position)
            return parser->facts[i].place;
    return prefix_skip_spaces_from(parser, 0);
}

/* A symbol in place of a branch's number is checked as 0. */
static int prefix_check_parsed(const prefix_config *config, prefix_inst *inst, unsigned *position)
{
    const prefix_number_rule *branch = prefix_number_rules;
    bool has_symbol = false;
    for (unsigned i = 0; i < inst->operand_count; i++)
        has_symbol = has_symbol || inst->operands[i].kind == PREFIX_OPERAND_SYMBOL;
    int found = has_symbol ? prefix_find_branch(inst, &branch) : -1;
    if (found < 0 || inst->operands[found].kind != PREFIX_OPERAND_SYMBOL)
        return prefix_check(config, inst, position);
    prefix_operand symbol = inst->operands[found];
    inst->operands[found] = prefix_imm_operand(0);
    int error = prefix_check(config, inst, position);
    inst->operands[found] = symbol;
    return error;
}

/* Of an instruction without bytes, the rules have checked all but the ties. */
static int prefix_check_ties(const prefix_config *config, const prefix_inst *inst,
                             unsigned *position)
{
    prefix_desc desc = prefix_describe(inst->opcode);
    for (*position = 0; *position < desc.operand_count; ++*position) {
        int tie = desc.operands[*position].tie;
        if (tie >= 0 && !prefix_are_alike(config, &inst->operands[*position], &inst->operands[tie]))
            return PREFIX_ERROR_TIE;
    }
    return 0;
}

static bool prefix_is_valid(prefix_parser *parser, const prefix_operand_test *test)
{
    const prefix_config *config = parser->config;
    prefix_inst *inst = parser->inst;
    unsigned position = 0;
    int error = 0;
    for (; !error && test->kind != PREFIX_TEST_END; test++) {
        position = test->operand;
        if (!prefix_passes_operand_test(config, inst, test))
            error = prefix_misfit(&inst->operands[position]);
    }
    if (!error && prefix_find_encoding(config, inst) == PREFIX_ERROR_NO_ENCODING)
        error = prefix_check_ties(config, inst, &position);
    else if (!error)
        error = prefix_check_parsed(config, inst, &position);
    if (!error)
        return true;

    parser->position = position;
    prefix_refusal *refusal =
        prefix_refuse(parser, error, prefix_place_of(parser, position), parser->end + 1);
    if (refusal)
        refusal->value = inst->operands[position].imm;
    return false;
}

static bool prefix_try_form(prefix_parser *parser, const prefix_parse_form *form, size_t start)
{
    const prefix_syntax *syntax = &prefix_syntaxes[form->syntax];
    parser->form = form;
    parser->at = start;
    parser->fact_count = 0;
    if (!prefix_read_syntax(parser, syntax))
        return false;
    prefix_gather_inst(parser);
    prefix_complete_inst(parser, &prefix_parse_tests[syntax->tests]);
    return prefix_is_valid(parser, &prefix_parse_tests[syntax->tests]);
}

/* ---- The forms of a key ---- */

static bool prefix_is_long_enough(const prefix_parser *parser, prefix_opcode opcode)
{
    return !parser->least_size ||
           prefix_encoder_forms[prefix_opcode_forms[prefix_slot_of(parser->config, opcode)]].size >=
               parser->least_size;
}

static bool prefix_suits_cpu(const prefix_config *config, const prefix_parse_form *form)
{
    const prefix_syntax *syntax = &prefix_syntaxes[form->syntax];
    const prefix_traits *traits = prefix_traits_of(form->opcode);
    return prefix_passes_tests(config, &prefix_required_features[traits->first_test],
                               traits->test_count) &&
           prefix_passes_parser_tests(config, syntax->first_test, syntax->test_count);
}

/* A key is `mark`, unless that is a NUL, and then `length` characters. */
static inline bool prefix_is_key(const char *key, char mark, const char *text, size_t length)
{
    if (mark && *key++ != mark)
        return false;
    for (size_t i = 0; i < length; i++, key++)
        if (!*key || !prefix_is_same_char(*key, text[i]))
            return false;
    return !*key;
}

static const prefix_parse_key *prefix_find_key(char mark, const char *text, size_t length)
{
    uint32_t hash = prefix_hash_char(0, mark);
    for (size_t i = 0; i < length; i++)
        hash = prefix_hash_char(hash, text[i]);
    for (size_t slot = prefix_first_slot(hash, PREFIX_KEY_SLOTS); prefix_key_slots[slot]; slot++) {
        const prefix_parse_key *key = &prefix_parse_keys[prefix_key_slots[slot] - 1];
        if (prefix_is_key(prefix_parse_text(key->text), mark, text, length))
            return key;
    }
    return NULL;
}

/* Tries the forms that suit the CPU, or else the others, from `start` on. */
static bool prefix_try_key(prefix_parser *parser, const prefix_parse_key *key, size_t start,
                           bool suit_cpu)
{
    for (size_t i = key ? key->first_form : 0; key && i < key[1].first_form; i++) {
        const prefix_parse_form *form = &prefix_parse_forms[i];
        if (prefix_is_long_enough(parser, form->opcode) &&
            prefix_suits_cpu(parser->config, form) == suit_cpu &&
            prefix_try_form(parser, form, start))
            return true;
    }
    return false;
}

static size_t prefix_end_of_mnemonic(const prefix_parser *parser, size_t at)
{
    while (prefix_is_word_char(prefix_char_at(parser, at)) || prefix_char_at(parser, at) == '.')
        at++;
    return at;
}

/* An operand may follow a mnemonic with no space between, so its key may be any start of the word.
 */
static bool prefix_try_keys(prefix_parser *parser, bool suit_cpu)
{
    enum { LONGEST_KEY = 256 };
    size_t start = prefix_skip_spaces_from(parser, 0), end = prefix_end_of_mnemonic(parser, start);
    const char *word = parser->text + start;
    for (size_t length = end - start < LONGEST_KEY ? end - start : (size_t)LONGEST_KEY; length > 0;
         length = PREFIX_HAS_OPEN_KEYS != 0 ? length - 1 : 0)
        if (prefix_try_key(parser, prefix_find_key('\0', word, length), start + length, suit_cpu))
            return true;
    if (end == start && *word &&
        prefix_try_key(parser, prefix_find_key(' ', word, 1), start, suit_cpu))
        return true;

    size_t next = prefix_skip_spaces_from(parser, prefix_end_of_register(parser, start));
    return (prefix_char_at(parser, next) && next > start &&
            prefix_try_key(parser, prefix_find_key('$', parser->text + next, 1), start,
                           suit_cpu)) ||
           prefix_try_key(parser, prefix_find_key('\0', "", 0), start, suit_cpu);
}

/* ---- The whole text ---- */

static void prefix_compress(const prefix_parser *parser)
{
    prefix_inst *inst = parser->inst, compressed;
    for (const prefix_rewrite *rewrite = prefix_first_compression(inst->opcode);
         rewrite->from == inst->opcode; rewrite++) {
        if (prefix_is_long_enough(parser, rewrite->to) &&
            prefix_apply_rewrite(parser->config, rewrite, inst, &compressed) &&
            prefix_check(parser->config, &compressed, NULL) == 0) {
            prefix_copy_inst(inst, &compressed);
            return;
        }
    }
}

static void prefix_begin_parser(prefix_parser *parser, const prefix_config *config,
                                const char *text, uint64_t address, prefix_inst *inst)
{
    prefix_refusal none = PREFIX_ALL_ZERO;
    parser->config = prefix_config_or_default(config);
    parser->text = text;
    for (parser->end = 0; text[parser->end];)
        parser->end++;
    parser->address = address;
    parser->form = NULL;
    parser->inst = inst;
    parser->at = parser->least_size = parser->position = parser->choices = 0;
    parser->fact_count = parser->kept_count = 0;
    parser->takes_any_name = parser->heeds_radix = false;
    parser->leaves_operators = parser->is_padded = false;
    parser->refusal = none;
}

/* A refusal that lies within the first word means that no form has that mnemonic. */
static bool prefix_knows_mnemonic(const prefix_parser *parser)
{
    size_t start = prefix_skip_spaces_from(parser, 0);
    return parser->refusal.error && parser->refusal.place > start &&
           parser->refusal.end >= prefix_end_of_mnemonic(parser, start);
}

/* Finds what best explains that no form fits: a missing feature, an operand, or the mnemonic. */
static void prefix_find_reason(prefix_parser *parser)
{
    size_t start = prefix_skip_spaces_from(parser, 0), end = prefix_end_of_mnemonic(parser, start);
    bool is_known = prefix_knows_mnemonic(parser) || parser->refusal.end > parser->end;
    prefix_refusal on_cpu = parser->refusal, none = PREFIX_ALL_ZERO;
    parser->refusal = none;
    bool fits_other_cpu = prefix_try_keys(parser, false);
    bool is_known_elsewhere = prefix_knows_mnemonic(parser) || parser->refusal.end > parser->end;
    if (!fits_other_cpu)
        parser->form = parser->refusal.form;

    parser->refusal = none;
    if (fits_other_cpu || (!is_known && is_known_elsewhere))
        prefix_refuse(parser, PREFIX_ERROR_FEATURE, start, end);
    else if (is_known)
        parser->refusal = on_cpu;
    else
        prefix_refuse(parser, PREFIX_ERROR_MNEMONIC, start, end);
}

/* Instructions without bytes may differ in nothing but how they write a number, as 1 and 0x0001 do.
 * One that is written as the text is goes before the one that was found. */
static void prefix_prefer_same_radix(prefix_parser *parser)
{
    parser->heeds_radix = true;
    bool is_found = prefix_try_keys(parser, true);
    parser->heeds_radix = false;
    if (!is_found)
        prefix_try_keys(parser, true);
}

/* In "$a+$b", an expression for the first number would take the second with it. The refusal that is
 * kept is that of the usual reading. */
static bool prefix_try_without_operators(prefix_parser *parser)
{
    prefix_refusal usual = parser->refusal;
    parser->leaves_operators = true;
    if (prefix_try_keys(parser, true))
        return true;
    parser->leaves_operators = false;
    parser->refusal = usual;
    return false;
}

static int prefix_run_parser(prefix_parser *parser)
{
    if (parser->config->hw_mode >= PREFIX_NUM_HWMODES)
        return parser->refusal.error = PREFIX_ERROR_CONFIG;
    if (prefix_try_keys(parser, true) || prefix_try_without_operators(parser)) {
        if (prefix_find_encoding(parser->config, parser->inst) == PREFIX_ERROR_NO_ENCODING)
            prefix_prefer_same_radix(parser);
        prefix_compress(parser);
        return 0;
    }
    prefix_find_reason(parser);
    return parser->refusal.error;
}

int prefix_parse(const prefix_config *config, const char *text, uint64_t address, prefix_inst *inst,
                 size_t *column)
{
    prefix_parser parser;
    prefix_begin_parser(&parser, config, text, address, inst);
    int error = prefix_run_parser(&parser);
    if (error && column)
        *column = parser.refusal.place + 1;
    return error;
}
