#include "backends/dump/notation.h"

#include "tdgen-tools.h"

static void append_to_buffer(const char *bytes, size_t length, void *out)
{
    buffer_bytes(out, bytes, length);
}

void write_record_opening(buffer *out, const td_record *record, bool shows_unset)
{
    size_t count = td_class_argument_count(record);
    for (size_t i = 0; i < count; i++) {
        const td_field *argument = td_class_argument(record, i);
        buffer_text(out, i == 0 ? "<" : ", ");
        if (shows_unset || td_class_argument_default(record, i))
            write_declaration(out, argument, td_class_argument_value(record, i));
        else
            buffer_printf(out, "%s %s", td_type_name(td_field_type(argument)),
                          td_field_name(argument));
    }
    buffer_text(out, count > 0 ? "> {" : " {");
}

void write_superclass_comment(buffer *out, const td_record *record, const char *gap)
{
    td_record_write_superclasses(record, gap, append_to_buffer, out);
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
