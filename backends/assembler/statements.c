/* Cutting the source into statements, and finding their places in it again. */
#include "backends/assembler/program.h"
#include "backends/assembler/syntax.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* ---- Places ---- */

/* Makes each CR that no LF follows an LF, since it ends a line too. */
static void mend_line_ends(char *text, size_t length)
{
    for (char *at = text; (at = memchr(at, '\r', (size_t)(text + length - at))); at++)
        if (at[1] != '\n')
            *at = '\n';
}

static void find_lines(program *p)
{
    const char *text = p->code, *end = text + p->input->length;
    ARRAY_PUSH(p->memory, &p->line_starts, 0);
    for (const char *at = text; at < end && (at = memchr(at, '\n', (size_t)(end - at))); at++)
        ARRAY_PUSH(p->memory, &p->line_starts, (size_t)(at + 1 - text));
    ARRAY_PUSH(p->memory, &p->line_starts, p->input->length + 1);
}

td_location location_of(const program *p, const char *place)
{
    const size_t *starts = p->line_starts.items;
    size_t offset = (size_t)(place - p->code), line = 0;
    for (size_t end = p->line_starts.count - 1; end - line > 1;) {
        size_t middle = line + (end - line) / 2;
        if (starts[middle] <= offset)
            line = middle;
        else
            end = middle;
    }
    const char *text = p->input->text + starts[line];
    size_t length = starts[line + 1] - 1 - starts[line];
    return (td_location){ .file = p->input->name,
                          .line = (unsigned)line + 1,
                          .column = (unsigned)(offset - starts[line]) + 1,
                          .line_text = text,
                          .line_length = length - (length && text[length - 1] == '\r') };
}

bool fail_at(program *p, const char *place, const char *format, ...)
{
    if (!p->is_reporting)
        return false;
    va_list arguments;
    va_start(arguments, format);
    report_at(p->report, TD_ERROR, location_of(p, place), "%s",
              pool_vprintf(p->memory, format, arguments));
    va_end(arguments);
    return false;
}

/* ---- Statements ---- */

void add_statement(program *p, statement added)
{
    ARRAY_PUSH(p->memory, &p->statements, added);
}

void add_fault(program *p, const char *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_statement(p, (statement){ .kind = STATEMENT_FAULT,
                                  .has_failed = true,
                                  .text = place,
                                  .fault = pool_vprintf(p->memory, format, arguments) });
    va_end(arguments);
}

static void read_statement(program *p, const char *text)
{
    while (*(text = skip_blanks(text))) {
        switch (opening_of(text)) {
        case OPENS_LABEL:
            define_label(p, text, name_length(text));
            text = strchr(text, ':') + 1;
            break;
        case OPENS_ASSIGNMENT:
            define_constant(p, text, name_length(text), strchr(text, '=') + 1);
            return;
        case OPENS_DIRECTIVE:
            add_directive(p, text, name_length(text));
            return;
        case OPENS_INSTRUCTION:
            add_statement(p, (statement){ .kind = STATEMENT_INSTRUCTION, .text = text });
            return;
        }
    }
}

void read_statements(program *p)
{
    p->code = pool_bytes(p->memory, p->input->text, p->input->length);
    mend_line_ends(p->code, p->input->length);
    find_lines(p);
    if (strlen(p->code) < p->input->length) {
        add_fault(p, p->code + strlen(p->code), "this is not text: it holds a NUL byte");
        return;
    }

    ARRAY_RESERVE(p->memory, &p->statements, p->line_starts.count);
    char *text = p->code;
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    for (char ending = '\n'; ending == '\n' || ending == ';';) {
        char *end = cut_statement(p->cpu, text), *last = end;
        ending = *end;
        while (last > text && is_blank(last[-1]))
            last--;
        *last = '\0';
        read_statement(p, text);
        if (ending == '/')
            add_fault(p, end, "this comment has no end");
        text = end + 1;
    }
}
