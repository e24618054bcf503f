#include "backends/support/utf8.h"

#include "backends/support/buffer.h"

typedef struct code_range {
    uint32_t first, last;
} code_range;

/* The main blocks of combining marks, joiners and variation selectors. */
static const code_range zero_width[] = {
    { 0x0300, 0x036F }, { 0x0483, 0x0489 },   { 0x0591, 0x05BD }, { 0x0610, 0x061A },
    { 0x064B, 0x065F }, { 0x0E34, 0x0E3A },   { 0x0E47, 0x0E4E }, { 0x1160, 0x11FF },
    { 0x1AB0, 0x1AFF }, { 0x1DC0, 0x1DFF },   { 0x200B, 0x200D }, { 0x2060, 0x2064 },
    { 0x20D0, 0x20FF }, { 0x3099, 0x309A },   { 0xFE00, 0xFE0F }, { 0xFE20, 0xFE2F },
    { 0xFEFF, 0xFEFF }, { 0xE0100, 0xE01EF },
};

/* East Asian scripts, full-width forms and emoji. */
static const code_range double_width[] = {
    { 0x1100, 0x115F },   { 0x231A, 0x231B },   { 0x2614, 0x2615 },   { 0x26A1, 0x26A1 },
    { 0x2705, 0x2705 },   { 0x2728, 0x2728 },   { 0x274C, 0x274C },   { 0x2753, 0x2755 },
    { 0x2B50, 0x2B50 },   { 0x2E80, 0x303E },   { 0x3041, 0xA4CF },   { 0xA960, 0xA97F },
    { 0xAC00, 0xD7A3 },   { 0xF900, 0xFAFF },   { 0xFE30, 0xFE6F },   { 0xFF01, 0xFF60 },
    { 0xFFE0, 0xFFE6 },   { 0x1F300, 0x1F64F }, { 0x1F680, 0x1F6FF }, { 0x1F7E0, 0x1F7F0 },
    { 0x1F900, 0x1FAFF }, { 0x20000, 0x3FFFD },
};

/* The range that excludes overlong forms, surrogates and codes past U+10FFFF. */
static code_range second_byte_range(unsigned char lead)
{
    return (code_range){ .first = lead == 0xE0   ? 0xA0
                                  : lead == 0xF0 ? 0x90
                                                 : 0x80,
                         .last = lead == 0xED   ? 0x9F
                                 : lead == 0xF4 ? 0x8F
                                                : 0xBF };
}

utf8_character utf8_decode(const char *text, size_t length)
{
    unsigned char lead = (unsigned char)text[0];
    utf8_character c = { .valid = lead < 0x80, .code = lead, .length = 1 };
    if (lead < 0xC2 || lead > 0xF4)
        return c;

    size_t needed = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    code_range allowed = second_byte_range(lead);
    c.code = lead & (0x7FU >> needed);
    for (; c.length < needed && c.length < length; c.length++) {
        unsigned char next = (unsigned char)text[c.length];
        if (next < allowed.first || next > allowed.last)
            break;
        c.code = c.code << 6 | (next & 0x3FU);
        allowed = (code_range){ 0x80, 0xBF };
    }
    c.valid = c.length == needed;
    return c;
}

const char *utf8_repair(pool *memory, const char *text)
{
    buffer repaired = { 0 };
    size_t length = strlen(text), copied = 0;
    for (size_t i = 0; i < length;) {
        utf8_character c = utf8_decode(text + i, length - i);
        if (!c.valid) {
            buffer_bytes(&repaired, text + copied, i - copied);
            buffer_text(&repaired, UTF8_REPLACEMENT);
            copied = i + c.length;
        }
        i += c.length;
    }
    if (copied == 0)
        return text;
    buffer_text(&repaired, text + copied);
    return buffer_finish(&repaired, memory);
}

static bool in_ranges(uint32_t code, const code_range *ranges, size_t count)
{
    for (size_t i = 0; i < count && ranges[i].first <= code; i++)
        if (code <= ranges[i].last)
            return true;
    return false;
}

size_t utf8_columns(uint32_t code)
{
    if (in_ranges(code, zero_width, COUNT_OF(zero_width)))
        return 0;
    return in_ranges(code, double_width, COUNT_OF(double_width)) ? 2 : 1;
}
