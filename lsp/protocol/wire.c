#include "lsp/protocol/wire.h"

#include "backends/support/terminal.h"
#include "backends/support/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

json_t *member(const json_t *object, const char *path)
{
    size_t length = strcspn(path, ".");
    json_t *found = json_object_getn(object, path, length);
    return path[length] ? member(found, path + length + 1) : found;
}

bool has_string(const json_t *array, const char *wanted)
{
    for (size_t i = 0; i < json_array_size(array); i++) {
        const char *each = json_string_value(json_array_get(array, i));
        if (each && strcmp(each, wanted) == 0)
            return true;
    }
    return false;
}

json_t *string_json(pool *memory, const char *bytes)
{
    return json_string(utf8_repair(memory, bytes));
}

/* ---- Positions ---- */

bool read_offset(const json_t *json, file_text *in, encoding unit, size_t *offset)
{
    json_int_t line = 0, character = 0;
    if (json_unpack((json_t *)json, "{s:I, s:I}", "line", &line, "character", &character) != 0 ||
        line < 0 || character < 0)
        return false;
    *offset = text_offset(in, (position){ (size_t)line, (size_t)character }, unit);
    return true;
}

bool read_span(const json_t *json, file_text *in, encoding unit, span *part)
{
    return read_offset(member(json, "start"), in, unit, &part->begin) &&
           read_offset(member(json, "end"), in, unit, &part->end) && part->begin <= part->end;
}

json_t *position_json(file_text *in, size_t offset, encoding unit)
{
    position at = text_position(in, offset, unit);
    return json_pack("{s:I, s:I}", "line", (json_int_t)at.line, "character",
                     (json_int_t)at.character);
}

json_t *range_json(file_text *in, span part, encoding unit)
{
    return json_pack("{s:o, s:o}", "start", position_json(in, part.begin, unit), "end",
                     position_json(in, part.end, unit));
}

/* ---- URIs ---- */

const char *path_of_uri(pool *memory, const char *uri)
{
    static const char *const starts[] = { "file:///", "file://localhost/" };
    const char *rest = strncasecmp(uri, "file:/", 6) == 0 && uri[6] != '/' ? uri + 5 : NULL;
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strncasecmp(uri, starts[i], strlen(starts[i])) == 0)
            rest = uri + strlen(starts[i]) - 1;

    buffer path = { 0 };
    if (!rest) {
        buffer_char(&path, '<');
        for (; *uri; uri++)
            buffer_printf(&path, *uri == '/' ? "%%%02X" : "%c", *uri);
        buffer_char(&path, '>');
    }
    for (; rest && *rest; rest++) {
        if (*rest == '%' && isxdigit((unsigned char)rest[1]) && isxdigit((unsigned char)rest[2])) {
            buffer_char(&path, (char)strtol((const char[]){ rest[1], rest[2], '\0' }, NULL, 16));
            rest += 2;
        } else {
            buffer_char(&path, *rest);
        }
    }
    return buffer_finish(&path, memory);
}

const char *uri_of_path(pool *memory, const char *path)
{
    buffer uri = { 0 };
    buffer_text(&uri, "file://");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++)
        buffer_printf(&uri, isalnum(*at) || strchr("/-._~", *at) ? "%c" : "%%%02X", *at);
    return buffer_finish(&uri, memory);
}

/* ---- Markup ---- */

void markup_say(markup *to, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&to->out, format, arguments);
    va_end(arguments);
    buffer_text(&to->out, "\n\n");
}

/* A fence can be closed only by one that is as long. */
static size_t fence_length(const char *quoted)
{
    size_t length = 3;
    while ((quoted = strchr(quoted, '`'))) {
        size_t run = strspn(quoted, "`");
        length = TD_MAX(length, run + 1);
        quoted += run;
    }
    return length;
}

void markup_quote(markup *to, const char *language, const char *quoted)
{
    size_t length = strlen(quoted), fence = to->is_markdown ? fence_length(quoted) : 0;
    if (length == 0)
        return;
    buffer_repeat(&to->out, '`', fence);
    if (to->is_markdown)
        buffer_printf(&to->out, "%s\n", language);
    terminal_lines(&to->out, quoted, quoted[length - 1] == '\n' ? length - 1 : length);
    buffer_char(&to->out, '\n');
    buffer_repeat(&to->out, '`', fence);
    buffer_text(&to->out, to->is_markdown ? "\n\n" : "\n");
}

json_t *markup_finish(markup *to, pool *memory)
{
    if (to->out.length == 0)
        return NULL;
    to->out.length -= strlen("\n\n");
    return json_pack("{s:s, s:o}", "kind", to->is_markdown ? "markdown" : "plaintext", "value",
                     string_json(memory, buffer_finish(&to->out, memory)));
}
