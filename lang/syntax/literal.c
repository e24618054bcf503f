/* The values of number and string tokens. */
#include "syntax/parser.h"

static unsigned digit_value(char digit)
{
    if (digit <= '9')
        return (unsigned)(digit - '0');
    return (unsigned)(digit - (digit >= 'a' ? 'a' : 'A') + 10);
}

bool td_read_number(td_parser *p, unsigned radix, int64_t *number)
{
    const char *text = p->file->scanner.begin;
    bool is_negative = *text == '-';
    if (radix != 10)
        text += strlen("0x");
    else if (*text == '-' || *text == '+')
        text++;
    uint64_t magnitude = 0;
    bool overflows = false;
    for (; text < p->file->scanner.end; text++) {
        overflows |= __builtin_mul_overflow(magnitude, radix, &magnitude);
        overflows |= __builtin_add_overflow(magnitude, digit_value(*text), &magnitude);
    }
    if (overflows || (is_negative && magnitude > (uint64_t)INT64_MAX + 1)) {
        td_syntax_error(p, td_lexeme_loc(p->file), "this number does not fit in 64 bits");
        return false;
    }
    *number = (int64_t)(is_negative ? 0 - magnitude : magnitude);
    return true;
}

/* 0 if there is no such escape. */
static char escaped_by(char letter)
{
    if (letter == 'n')
        return '\n';
    if (letter == 't')
        return '\t';
    if (letter == '\\' || letter == '\'' || letter == '"')
        return letter;
    return 0;
}

td_symbol *td_read_string(td_parser *p)
{
    const char *text = p->file->scanner.begin;
    td_loc loc = td_lexeme_loc(p->file);
    uint32_t length = loc.end - loc.begin;
    char *plain = td_arena_alloc(p->receiver->arena, length);
    size_t count = 0;
    for (uint32_t i = 1; i + 1 < length; i++) {
        char character = text[i];
        if (character == '\\') {
            character = escaped_by(text[++i]);
            if (!character) {
                td_syntax_error(p, (td_loc){ loc.begin + i - 1, loc.begin + i + 1 },
                                "unknown escape; a string may use \\\\, \\', \\\", \\t and \\n");
                return NULL;
            }
        }
        plain[count++] = character;
    }
    return td_symbol_of(p->syntax, plain, count);
}
