#include "backends/dump/notation.h"

void write_declarator(buffer *out, const td_field *field, bool holds_code)
{
    if (td_field_is_marked(field))
        buffer_text(out, "field ");
    buffer_text(out, holds_code ? "code" : td_type_name(td_field_type(field)));
    buffer_char(out, ' ');
    buffer_text(out, td_field_name(field));
    buffer_text(out, " = ");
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
