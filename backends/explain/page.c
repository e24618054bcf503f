#include "backends/explain/page.h"

#include "backends/explain/source_text.h"
#include "backends/support/bit_labels.h"

enum { LONGEST_TEXT = 160, INDENT = 2 };

static const char *last_component(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Of files that share a name, all but the first keep their paths. */
static const char *file_label(page *p, const char *path)
{
    const char *label = last_component(path);
    for (size_t i = 0; i < p->files.count; i++)
        if (strcmp(last_component(p->files.items[i]), label) == 0)
            return strcmp(p->files.items[i], path) == 0 ? label : path;
    ARRAY_PUSH(&p->memory, &p->files, path);
    return label;
}

const char *page_place(page *p, td_location location)
{
    if (!location.file)
        return "";
    return pool_printf(&p->memory, "%s:%u", file_label(p, location.file), location.line);
}

/* Frees the buffer. */
static const char *keep(page *p, buffer *text, size_t longest)
{
    size_t length = text->length;
    if (length > longest)
        for (length = longest; length > 0 && (text->bytes[length] & 0xC0) == 0x80;)
            length--;
    buffer harmless = { 0 };
    terminal_bytes(&harmless, text->bytes, length);
    buffer_text(&harmless, length < text->length ? " ..." : "");
    buffer_free(text);
    return buffer_finish(&harmless, &p->memory);
}

const char *page_quote(page *p, const char *source, size_t length)
{
    buffer text = { 0 };
    buffer_source_line(&text, source, length);
    return keep(p, &text, LONGEST_TEXT);
}

static const char *value_text(page *p, const td_value *value, size_t longest)
{
    buffer text = { 0 };
    pool labels = { 0 };
    if (!value)
        buffer_text(&text, "(an error, had it been needed)");
    else if (td_value_kind_of(value) == TD_VALUE_BITS)
        buffer_bit_labels(&text, bit_labels_of_value(&labels, value));
    else
        buffer_value(&text, value);
    pool_free(&labels);
    return keep(p, &text, longest);
}

const char *page_value(page *p, const td_value *value)
{
    return value_text(p, value, LONGEST_TEXT);
}

const char *page_whole_value(page *p, const td_value *value)
{
    return value_text(p, value, SIZE_MAX);
}

void page_put(page *p, terminal_style style, const char *text)
{
    terminal_styled(p->out, p->color && style != STYLE_PLAIN && *text, style, text);
}

size_t page_indent(page *p, size_t level)
{
    buffer_repeat(p->out, ' ', INDENT * level);
    return INDENT * level;
}

void page_heading(page *p, const char *title)
{
    buffer_char(p->out, '\n');
    page_put(p, STYLE_BOLD, title);
    buffer_char(p->out, '\n');
}

void page_finish(page *p)
{
    bool has_heading = false;
    for (size_t i = 0; i < p->files.count; i++) {
        if (!strchr(p->files.items[i], '/'))
            continue;
        if (!has_heading)
            page_heading(p, "Files");
        has_heading = true;
        page_indent(p, 1);
        page_put(p, STYLE_PLAIN, p->files.items[i]);
        buffer_char(p->out, '\n');
    }
    pool_free(&p->memory);
}
