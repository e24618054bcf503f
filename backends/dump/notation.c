#include "backends/dump/notation.h"

#include "tdgen-tools.h"

static void append_to_buffer(const char *bytes, size_t length, void *out)
{
    buffer_bytes(out, bytes, length);
}

void write_record_heading(buffer *out, const td_record *record)
{
    buffer_text(out, td_record_is_class(record) ? "class " : "def ");
    td_record_write_heading(record, append_to_buffer, out);
}

void write_declarator(buffer *out, const td_field *field, bool holds_code)
{
    td_field_write_declarator(field, holds_code, append_to_buffer, out);
}

void write_declaration(buffer *out, const td_field *field, const td_value *value)
{
    write_declarator(out, field, td_value_is_code(value));
    buffer_value(out, value);
}

void write_place(buffer *out, td_location location)
{
    const char *path = location.file ? location.file : "", *slash = strrchr(path, '/');
    buffer_text(out, slash ? slash + 1 : path);
    buffer_char(out, ':');
    buffer_int(out, location.line);
}
