#include "backends/c/writer.h"

#include "backends/c/templates.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>

enum { INDENT = 4, FULL_LINE = 88, MAX_COMMENT_TEXT = 200 };

/* ---- Code ---- */

void c_printf(c_writer *w, const char *format, ...)
{
    w->format.length = 0;
    c_expand_into(&w->format, w->unit, format);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&w->out, buffer_string(&w->format), arguments);
    va_end(arguments);
}

static bool starts_section(const char *line)
{
    return !strncmp(line, "//@ ", 4);
}

/* The line after the section's mark. */
static const char *const *find_section(const char *section)
{
    for (const c_template_file *file = c_template_files; file->name; file++) {
        size_t length = strlen(file->name);
        if (strncmp(section, file->name, length) != 0 || section[length] != '.')
            continue;
        for (const char *const *line = file->lines; *line; line++)
            if (starts_section(*line) && !strcmp(*line + 4, section + length + 1))
                return line + 1;
    }
    return NULL;
}

void c_template(c_writer *w, const char *section)
{
    if (w->kept)
        return;
    const char *const *line = find_section(section);
    assert(line);
    for (bool blank_is_due = true; *line && !starts_section(*line); line++) {
        if (!**line) {
            blank_is_due = true;
        } else if (strncmp(*line, "//", 2) != 0) {
            buffer_repeat(&w->out, '\n', blank_is_due);
            c_expand_into(&w->out, w->unit, *line);
            buffer_char(&w->out, '\n');
            blank_is_due = false;
        }
    }
}

void c_begin_definition(c_writer *w, const char *comment)
{
    buffer_char(&w->out, '\n');
    if (comment)
        c_printf(w, "/* %s */\n", c_expand(w->unit, comment));
}

void c_keep_table(c_writer *w, const char *name, const void *items, size_t item_size, size_t count)
{
    ARRAY_PUSH(w->unit->memory, w->kept, (c_kept_table){ name, items, item_size, count });
}

void c_define_constants(c_writer *w, const c_constant *constants)
{
    c_printf(w, "\nenum {\n");
    for (const c_constant *each = constants; each->name; each++) {
        if (w->kept)
            c_keep_table(w, each->name, NULL, 0, each->value);
        c_printf(w, "    %s = %zu%s", c_expand(w->unit, each->name), each->value,
                 each[1].name ? "," : "");
        if (each->comment)
            c_printf(w, " /* %s */", each->comment);
        c_printf(w, "\n");
    }
    c_printf(w, "};\n");
}

void c_signed(c_writer *w, int64_t number)
{
    if (number == INT64_MIN)
        buffer_text(&w->out, "INT64_MIN");
    else
        buffer_int(&w->out, number);
}

void c_unsigned(c_writer *w, uint64_t number)
{
    if (number > INT64_MAX)
        buffer_printf(&w->out, "%" PRIu64 "u", number);
    else
        buffer_int(&w->out, (int64_t)number);
}

void c_hex(c_writer *w, uint64_t number)
{
    char digits[16];
    size_t first = sizeof digits;
    do
        digits[--first] = "0123456789ABCDEF"[number % 16];
    while (number /= 16);
    buffer_text(&w->out, "0x");
    buffer_bytes(&w->out, digits + first, sizeof digits - first);
}

const char *c_unsigned_type(uint64_t highest)
{
    if (highest <= UINT16_MAX)
        return highest <= UINT8_MAX ? "uint8_t" : "uint16_t";
    return highest <= UINT32_MAX ? "uint32_t" : "uint64_t";
}

void c_item(c_writer *w)
{
    bool is_first = w->out.bytes[w->out.length - 1] == '{';
    if (!is_first && w->out.length - w->line_start < FULL_LINE) {
        buffer_text(&w->out, ", ");
        return;
    }
    buffer_text(&w->out, is_first ? "\n" : ",\n");
    w->line_start = w->out.length;
    buffer_repeat(&w->out, ' ', INDENT * (w->depth + 1));
}

void c_end_items(c_writer *w)
{
    buffer_char(&w->out, '\n');
    buffer_repeat(&w->out, ' ', INDENT * w->depth);
    buffer_text(&w->out, "};\n");
}

/* ---- Text ---- */

static bool is_printable(char c)
{
    return c >= ' ' && c <= '~';
}

/* An octal escape always has three digits, so that no digit after it can join it. */
static void put_escaped(buffer *out, char c, char quote)
{
    if (c == '\n' || c == '\t')
        buffer_text(out, c == '\n' ? "\\n" : "\\t");
    else if (c == quote || c == '\\')
        buffer_bytes(out, (const char[]){ '\\', c }, 2);
    else if (is_printable(c))
        buffer_char(out, c);
    else
        buffer_printf(out, "\\%03o", (unsigned char)c);
}

/* How many of the first bytes stand for themselves in a literal. */
static size_t count_plain(const char *bytes, size_t length)
{
    size_t count = 0;
    while (count < length && is_printable(bytes[count]) && bytes[count] != '"' &&
           bytes[count] != '\\' && bytes[count] != '?')
        count++;
    return count;
}

void c_string(c_writer *w, const char *bytes, size_t length)
{
    assert(length <= C_MAX_LITERAL);
    buffer_char(&w->out, '"');
    for (size_t i = 0; i < length; i++) {
        size_t plain = count_plain(bytes + i, length - i);
        buffer_bytes(&w->out, bytes + i, plain);
        i += plain;
        if (i == length)
            break;
        if (bytes[i] == '?' && i && bytes[i - 1] == '?')
            buffer_text(&w->out, "\\?"); /* or it might start a trigraph */
        else if (!bytes[i] && i + 1 == length)
            buffer_text(&w->out, "\\0");
        else
            put_escaped(&w->out, bytes[i], '"');
    }
    buffer_char(&w->out, '"');
}

void c_char_list(c_writer *w, const char *bytes, size_t length)
{
    buffer_char(&w->out, '{');
    for (size_t i = 0; i < length; i++) {
        c_item(w);
        buffer_char(&w->out, '\'');
        put_escaped(&w->out, bytes[i], '\'');
        buffer_char(&w->out, '\'');
    }
    c_item(w);
    buffer_text(&w->out, "0 }");
}

/* Whether two characters would end a comment, start one, or start a trigraph. */
static bool must_stay_apart(char first, char second)
{
    return (first == '*' && second == '/') || (first == '/' && second == '*') ||
           (first == '?' && second == '?');
}

void c_comment_text(c_writer *w, const char *text)
{
    size_t i = 0;
    for (; text[i] && i < MAX_COMMENT_TEXT; i++) {
        if (i && must_stay_apart(text[i - 1], text[i]))
            buffer_char(&w->out, ' ');
        put_escaped(&w->out, text[i], '\\');
    }
    if (text[i])
        buffer_text(&w->out, "...");
}

/* ---- The frame ---- */

static const char *upper_part(const c_writer *w)
{
    char *upper = pool_string(w->unit->memory, w->part);
    for (char *c = upper; *c; c++)
        *c = (char)toupper((unsigned char)*c);
    return upper;
}

void c_begin_header(c_writer *w, const char *summary, c_dependency dependency)
{
    c_printf(w, "/* prefix_%s.h %s.\n *\n", w->part, summary);
    c_printf(w, " * Generated by tdgen: edit the description, not this file. In one file of a\n"
                " * program, define PREFIX_IMPLEMENTATION before including it. */\n\n");
    /* Outside the guard, so that a later inclusion can bring its implementation too. */
    if (dependency == C_NEEDS_INSTRS)
        c_printf(w, "#include \"prefix_instrs.h\"\n\n");
    if (dependency == C_NEEDS_ENCODER_AND_PRINTER)
        c_printf(w, "#include \"prefix_encoder.h\"\n#include \"prefix_printer.h\"\n\n");
    c_printf(w, "#ifndef PREFIX_%s_H\n#define PREFIX_%s_H\n", upper_part(w), upper_part(w));
    c_template(w, "frame.begin");
}

void c_begin_implementation(c_writer *w)
{
    const char *part = upper_part(w);
    c_template(w, "frame.end");
    c_printf(w, "\n#endif /* PREFIX_%s_H */\n\n", part);
    c_printf(w, "#if defined(PREFIX_IMPLEMENTATION) && !defined(PREFIX_%s_IMPLEMENTED)\n", part);
    c_printf(w, "#define PREFIX_%s_IMPLEMENTED\n", part);
}

void c_end_header(c_writer *w)
{
    c_printf(w, "\n#endif /* PREFIX_IMPLEMENTATION */\n");
}
