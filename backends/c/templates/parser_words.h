// The part of prefix_parser.h that reads fixed text, names and expressions. A function that returns
// false may have moved the parser on; whoever tries something else moves it back.

//@ functions
/* ---- Characters ---- */

static inline char prefix_char_at(const prefix_parser *parser, size_t at)
{
    return (char)(at < parser->end ? parser->text[at] : '\0');
}

static inline char prefix_char_before(const prefix_parser *parser, size_t at)
{
    return (char)(at ? parser->text[at - 1] : '\0');
}

static inline bool prefix_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool prefix_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool prefix_is_word_char(char c)
{
    return (prefix_reg_name_chars[(unsigned char)c] & PREFIX_NAME_CHAR_IS_WORDY) != 0;
}

static inline char prefix_lower_case(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Case counts only where the description has names that differ in nothing else. */
static inline char prefix_fold_case(char c)
{
    return (char)(PREFIX_HEEDS_CASE != 0 ? c : prefix_lower_case(c));
}

static inline bool prefix_is_same_char(char a, char b)
{
    return a == b || prefix_fold_case(a) == prefix_fold_case(b);
}

static inline size_t prefix_skip_spaces_from(const prefix_parser *parser, size_t at)
{
    while (prefix_is_space(prefix_char_at(parser, at)))
        at++;
    return at;
}

static bool prefix_starts_with(const prefix_parser *parser, size_t at, const char *text)
{
    for (; *text; text++, at++)
        if (prefix_char_at(parser, at) != *text)
            return false;
    return true;
}

/* Skips spaces before a word or a number, unless they would split what is written as one word. */
static inline bool prefix_begin_word(prefix_parser *parser)
{
    size_t at = prefix_skip_spaces_from(parser, parser->at);
    if (at > parser->at && prefix_is_word_char(prefix_char_before(parser, parser->at)) &&
        prefix_is_word_char(prefix_char_at(parser, at)))
        return false;
    parser->at = at;
    return true;
}

/* Notes that the next word is not what was expected. Inside a choice, other things would do too. */
static bool prefix_expect(prefix_parser *parser, size_t at, const char *expected)
{
    at = prefix_skip_spaces_from(parser, at);
    prefix_refusal *refusal = prefix_refuse(parser, PREFIX_ERROR_SYNTAX, at, at);
    if (refusal && !parser->choices)
        refusal->expected = expected;
    return false;
}

/* ---- Fixed text ---- */

static bool prefix_follows_comma(const prefix_parser *parser, size_t at)
{
    while (prefix_is_space(prefix_char_before(parser, at)))
        at--;
    return prefix_char_before(parser, at) == ',';
}

/* Whether a comma and a space may stand for each other here. */
static bool prefix_is_loose_gap(const prefix_parser *parser)
{
    size_t depth = 0;
    for (size_t i = 0; PREFIX_HAS_OPTIONAL_COMMAS != 0 && i < parser->at; i++) {
        if (parser->text[i] == '(' || parser->text[i] == '[')
            depth++;
        else if ((parser->text[i] == ')' || parser->text[i] == ']') && depth)
            depth--;
    }
    return PREFIX_HAS_OPTIONAL_COMMAS != 0 && !depth;
}

/* A space in the syntax needs none in the text, so long as it does not join two words. */
static bool prefix_read_space(prefix_parser *parser)
{
    if (prefix_is_word_char(prefix_char_before(parser, parser->at)) &&
        prefix_is_word_char(prefix_char_at(parser, parser->at)))
        return false;
    parser->at = prefix_skip_spaces_from(parser, parser->at);
    if (PREFIX_HAS_OPTIONAL_COMMAS != 0 && prefix_char_at(parser, parser->at) == ',' &&
        !prefix_follows_comma(parser, parser->at) && prefix_is_loose_gap(parser))
        parser->at = prefix_skip_spaces_from(parser, parser->at + 1);
    return true;
}

static bool prefix_read_comma(prefix_parser *parser)
{
    parser->at = prefix_skip_spaces_from(parser, parser->at);
    bool is_loose = PREFIX_HAS_OPTIONAL_COMMAS != 0 && prefix_is_loose_gap(parser);
    if (is_loose && prefix_follows_comma(parser, parser->at))
        return true;
    if (prefix_char_at(parser, parser->at) != ',')
        return is_loose && prefix_is_space(prefix_char_before(parser, parser->at));
    parser->at++;
    return true;
}

/* Reads a word of the text, or one other character. Returns what is left of the text, or NULL. */
static inline const char *prefix_read_token(prefix_parser *parser, const char *text)
{
    if (*text == ',')
        return prefix_read_comma(parser) ? text + 1 : NULL;
    if (prefix_is_space(*text))
        return prefix_read_space(parser) ? text + 1 : NULL;
    do {
        if (!prefix_begin_word(parser) ||
            !prefix_is_same_char(prefix_char_at(parser, parser->at++), *text))
            return NULL;
        text++;
    } while (prefix_is_word_char(*text) && prefix_is_word_char(text[-1]));
    return text;
}

static bool prefix_read_tokens(prefix_parser *parser, const char *text)
{
    for (const char *rest; *text; text = rest) {
        size_t start = parser->at;
        rest = prefix_read_token(parser, text);
        if (!rest) {
            prefix_expect(parser, start, text);
            parser->refusal.is_syntax =
                parser->refusal.is_syntax || parser->refusal.expected == text;
            return false;
        }
    }
    return true;
}

/* Spacing and letter case are free. */
static inline bool prefix_read_text(prefix_parser *parser, const char *text)
{
    if (!*text)
        return true;
    /* Most texts are a space or a comma and a space, and are written just so. */
    size_t at = parser->at, length = text[0] == ',' ? 2 : 1;
    if (PREFIX_HAS_OPTIONAL_COMMAS != 0 || text[length - 1] != ' ' || text[length] ||
        prefix_char_at(parser, at) != text[0] ||
        !prefix_is_space(prefix_char_at(parser, at + length - 1)))
        return prefix_read_tokens(parser, text);
    parser->at = prefix_skip_spaces_from(parser, at + length);
    return true;
}

static bool prefix_starts_comment(const prefix_parser *parser, size_t at)
{
    for (size_t i = 0; prefix_comment_marks[i]; i++)
        if (prefix_starts_with(parser, at, prefix_parse_text(prefix_comment_marks[i])))
            return true;
    return false;
}

static bool prefix_read_end(prefix_parser *parser)
{
    size_t at = prefix_skip_spaces_from(parser, parser->at);
    return at == parser->end || prefix_starts_comment(parser, at) ||
           prefix_expect(parser, at, NULL);
}

/* ---- The names of registers ---- */

/* A reading of the text from `start`, which has got as far as `at`. */
typedef struct prefix_name_search {
    size_t start, at, length;
    const prefix_reg_name_row *row; /* the first with the name that ends there */
    uint32_t hash;
    bool is_in_brackets; /* where spaces are no part of a name */
} prefix_name_search;

static inline prefix_name_search prefix_begin_search(size_t at)
{
    prefix_name_search search = { at, at, 0, NULL, 0, false };
    return search;
}

static inline unsigned prefix_name_char_at(const prefix_parser *parser, size_t at)
{
    return (unsigned)prefix_reg_name_chars[(unsigned char)prefix_char_at(parser, at)];
}

/* Gives an entry of prefix_reg_name_chars. */
static inline unsigned prefix_read_name_char(const prefix_parser *parser,
                                             prefix_name_search *search)
{
    if (!prefix_reg_name_chars[(unsigned char)'[']) /* which a compiler can tell */
        return prefix_name_char_at(parser, search->at++);
    if (search->is_in_brackets)
        search->at = prefix_skip_spaces_from(parser, search->at);
    unsigned entry = prefix_name_char_at(parser, search->at++);
    if (entry == '[' || entry == ']')
        search->is_in_brackets = entry == '[';
    return entry;
}

/* The first row with the name that has been read, or NULL. */
static inline const prefix_reg_name_row *prefix_find_reg_name(const prefix_parser *parser,
                                                              const prefix_name_search *search)
{
    for (size_t slot = prefix_first_slot(search->hash, PREFIX_REG_NAME_SLOTS);
         prefix_reg_name_slots[slot]; slot++) {
        const prefix_reg_name_row *row = &prefix_reg_name_rows[prefix_reg_name_slots[slot] - 1];
        const char *name = prefix_parse_text(row->text);
        prefix_name_search again = prefix_begin_search(search->start);
        while (*name && (char)prefix_read_name_char(parser, &again) == *name)
            name++;
        if (!*name && again.at == search->at)
            return row;
    }
    return NULL;
}

/* Reads on to the end of the next whole name. False if there is none. */
static inline bool prefix_next_reg_name(const prefix_parser *parser, prefix_name_search *search)
{
    while (search->length++ < PREFIX_LONGEST_REG_NAME) {
        unsigned entry = prefix_read_name_char(parser, search);
        if (!(char)entry)
            return false;
        search->hash = prefix_hash_char(search->hash, (char)entry);
        if (entry & prefix_name_char_at(parser, search->at) & PREFIX_NAME_CHAR_IS_WORDY)
            continue;
        search->row = prefix_find_reg_name(parser, search);
        if (search->row)
            return true;
    }
    return false;
}

/* The end of the longest name of a register at `at`, or `at` itself. */
static size_t prefix_end_of_register(const prefix_parser *parser, size_t at)
{
    for (prefix_name_search search = prefix_begin_search(at);
         prefix_next_reg_name(parser, &search);)
        at = search.at;
    return at;
}

/* ---- Expressions ---- */

typedef struct prefix_term {
    prefix_operand value; /* an immediate; or a symbol, which takes part in no arithmetic */
    int addresses;        /* how many are added up in it: 1 for label + 4, 0 for end - start */
    bool is_ended;        /* an operator follows it, but no operand follows that */
} prefix_term;

static unsigned prefix_digit_value(char c)
{
    c = prefix_lower_case(c);
    if (prefix_is_digit(c))
        return (unsigned)(c - '0');
    return c >= 'a' && c <= 'f' ? (unsigned)(c - 'a' + 10) : 16;
}

/* Reads the digits at parser->at, of a number that begins at `start`. */
static bool prefix_read_digits(prefix_parser *parser, size_t start, unsigned radix, uint64_t *value)
{
    size_t at = parser->at;
    if (prefix_digit_value(prefix_char_at(parser, at)) >= radix)
        return prefix_expect(parser, start, "a number");

    bool fits = true;
    *value = 0;
    for (unsigned digit; (digit = prefix_digit_value(prefix_char_at(parser, at))) < radix; at++) {
        fits = fits && *value <= (UINT64_MAX - digit) / radix;
        *value = *value * radix + digit;
    }
    parser->at = at;
    if (fits)
        return true;
    prefix_refusal *refusal = prefix_refuse(parser, PREFIX_ERROR_SYNTAX, start, at);
    if (refusal)
        refusal->expected = "a number of at most 64 bits";
    return false;
}

/* 16 for 0x, 2 for 0b, and else 0. */
static unsigned prefix_marked_radix(const prefix_parser *parser, size_t at)
{
    char mark = prefix_lower_case(prefix_char_at(parser, at + 1));
    if (prefix_char_at(parser, at) != '0' || (mark != 'x' && mark != 'b'))
        return 0;
    return mark == 'x' ? 16 : 2;
}

/* 12, 0xc, 0b1100 or, where `may_be_octal`, 014. */
static bool prefix_read_integer(prefix_parser *parser, bool may_be_octal, uint64_t *value)
{
    size_t start = parser->at;
    unsigned radix = prefix_marked_radix(parser, start);
    if (radix)
        parser->at += 2;
    else
        radix = may_be_octal && prefix_char_at(parser, start) == '0' ? 8 : 10;
    return prefix_read_digits(parser, start, radix, value);
}

static inline bool prefix_is_symbol_char(char c)
{
    return prefix_is_word_char(c) || c == '.' || c == '$';
}

/* The name from `start` to `end` is as the hook knows it. */
static bool prefix_look_up_symbol(prefix_parser *parser, const char *name, size_t length,
                                  size_t start, prefix_operand *value)
{
    const prefix_hooks *hooks = prefix_hooks_of(parser->config);
    if (hooks->find_symbol && hooks->find_symbol(parser->config, name, length, value))
        return true;
    prefix_refuse(parser, PREFIX_ERROR_SYMBOL, start, parser->at);
    return false;
}

/* A dot alone is the instruction's address. A register's name is no symbol. */
static bool prefix_read_name(prefix_parser *parser, prefix_term *term)
{
    size_t start = parser->at;
    while (prefix_is_symbol_char(prefix_char_at(parser, parser->at)))
        parser->at++;
    size_t length = parser->at - start;
    if (!length || (!parser->takes_any_name && prefix_end_of_register(parser, start) >= parser->at))
        return prefix_expect(parser, start, "a number");

    term->value = prefix_imm_operand((int64_t)parser->address);
    bool is_dot = length == 1 && parser->text[start] == '.';
    if (!is_dot && !prefix_hooks_of(parser->config)->find_symbol)
        return prefix_expect(parser, start, "a number");
    if (!is_dot &&
        !prefix_look_up_symbol(parser, parser->text + start, length, start, &term->value))
        return false;
    if (term->value.kind == PREFIX_OPERAND_IMM) {
        term->addresses = !prefix_mark_of(term->value);
        term->value = prefix_imm_operand(term->value.imm);
    }
    return true;
}

/* What a character stands for after a backslash, or -1. */
static int prefix_escaped_char(char c)
{
    static const char pairs[] = "0\0a\ab\bf\fn\nr\rt\tv\v\\\\''\"\"";
    for (size_t i = 0; i + 1 < sizeof pairs; i += 2)
        if (pairs[i] == c)
            return pairs[i + 1];
    return -1;
}

/* 1b and 1f name the nearest label 1 before and after. */
static bool prefix_is_local_label(const prefix_parser *parser, size_t at)
{
    while (prefix_is_digit(prefix_char_at(parser, at)))
        at++;
    char c = prefix_char_at(parser, at);
    return (c == 'b' || c == 'f') && !prefix_is_symbol_char(prefix_char_at(parser, at + 1));
}

static bool prefix_read_sum(prefix_parser *parser, int level, unsigned depth, prefix_term *term);

static bool prefix_read_factor(prefix_parser *parser, unsigned depth, prefix_term *term)
{
    size_t at = parser->at = prefix_skip_spaces_from(parser, parser->at);
    char c = prefix_char_at(parser, at);
    uint64_t bits = 0;
    term->value = prefix_imm_operand(0);
    term->addresses = 0;
    term->is_ended = false;
    if (depth >= PREFIX_MAX_NESTING)
        return prefix_expect(parser, at, "less nesting");

    if (c == '(') {
        parser->at++;
        return prefix_read_sum(parser, 1, depth + 1, term) && prefix_read_text(parser, ")");
    }
    if (c == '-' || c == '+' || c == '~' || c == '!') {
        parser->at++;
        if (!prefix_read_factor(parser, depth + 1, term) || term->value.kind != PREFIX_OPERAND_IMM)
            return false;
        bits = (uint64_t)term->value.imm;
        bits = c == '-' ? 0 - bits : c == '~' ? ~bits : c == '!' ? !bits : bits;
        term->addresses = c == '-' ? -term->addresses : c == '+' ? term->addresses : 0;
    } else if (prefix_starts_with(parser, at, "'\\") && prefix_char_at(parser, at + 3) == '\'' &&
               prefix_escaped_char(parser->text[at + 2]) >= 0) {
        bits = (uint64_t)prefix_escaped_char(parser->text[at + 2]);
        parser->at += 4;
    } else if (c == '\'' && prefix_char_at(parser, at + 2) == '\'') {
        bits = (unsigned char)parser->text[at + 1];
        parser->at += 3;
    } else if (!prefix_is_digit(c) || prefix_is_local_label(parser, at)) {
        return prefix_read_name(parser, term);
    } else if (!prefix_read_integer(parser, !parser->is_padded, &bits)) {
        return false;
    }
    term->value = prefix_imm_operand((int64_t)bits);
    return true;
}

/* How tightly the operator at `at` binds, as in GNU as and llvm-mc; 0 if there is none. */
static int prefix_operator_level(const prefix_parser *parser, size_t at)
{
    char c = prefix_char_at(parser, at);
    if (c == '+' || c == '-')
        return 1;
    if (c == '|' || c == '&' || c == '^')
        return 2;
    if (c == '<' || c == '>')
        return prefix_char_at(parser, at + 1) == c ? 3 : 0;
    return (c == '*' || c == '/' || c == '%') && !prefix_starts_comment(parser, at) ? 3 : 0;
}

/* False for a division by zero, or a shift by more than there are bits. */
static bool prefix_apply_operator(char sign, int64_t *left, int64_t right)
{
    uint64_t a = (uint64_t)*left, b = (uint64_t)right;
    if (((sign == '/' || sign == '%') && !b) || ((sign == '<' || sign == '>') && b > 63))
        return false;
    switch (sign) {
    case '+':
        a += b;
        break;
    case '-':
        a -= b;
        break;
    case '*':
        a *= b;
        break;
    case '/':
        a = right == -1 ? 0 - a : (uint64_t)(*left / right);
        break;
    case '%':
        a = right == -1 ? 0 : (uint64_t)(*left % right);
        break;
    case '<':
        a <<= b;
        break;
    case '>':
        a >>= b;
        break;
    case '|':
        a |= b;
        break;
    case '&':
        a &= b;
        break;
    default:
        a ^= b;
        break;
    }
    *left = (int64_t)a;
    return true;
}

/* Reads operators of at least `level`. One that nothing follows belongs to the syntax, as in |5|.
 */
static bool prefix_read_sum(prefix_parser *parser, int level, unsigned depth, prefix_term *term)
{
    if (!prefix_read_factor(parser, depth, term))
        return false;
    while (term->value.kind == PREFIX_OPERAND_IMM && !term->is_ended) {
        size_t end = parser->at, at = prefix_skip_spaces_from(parser, end);
        int own = prefix_operator_level(parser, at);
        if (own < level)
            break;
        char sign = parser->text[at];
        prefix_term right;
        parser->at = at + (sign == '<' || sign == '>' ? 2 : 1);
        if (!prefix_read_sum(parser, own + 1, depth + 1, &right) ||
            right.value.kind != PREFIX_OPERAND_IMM) {
            parser->at = end;
            term->is_ended = true;
            break;
        }
        if (!prefix_apply_operator(sign, &term->value.imm, right.value.imm)) {
            prefix_refusal *refusal = prefix_refuse(parser, PREFIX_ERROR_SYNTAX, at, parser->at);
            if (refusal)
                refusal->expected =
                    sign == '/' || sign == '%' ? "a divisor other than 0" : "a shift of 0 to 63";
            return false;
        }
        term->is_ended = right.is_ended;
        term->addresses = own > 1 ? 0 : term->addresses + (sign == '+' ? 1 : -1) * right.addresses;
    }
    return true;
}
