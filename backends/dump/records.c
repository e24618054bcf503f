/* --print-records: each class and def, much as a source would spell it. */
#include "backends/dump/dump.h"
#include "backends/dump/field_printer.h"
#include "backends/dump/notation.h"

static int marked_first(const td_field *left, const td_field *right)
{
    return td_field_is_marked(right) - td_field_is_marked(left);
}

static void write_label(buffer *out, const td_field *field, bool holds_code)
{
    buffer_text(out, "  ");
    write_declarator(out, field, holds_code);
}

static void write_value(buffer *out, const td_value *value)
{
    buffer_value(out, value);
    buffer_text(out, ";\n");
}

static const field_syntax syntax = { marked_first, write_label, write_value };

static void write_heading(buffer *out, const td_record *record)
{
    buffer_text(out, td_record_is_class(record) ? "class " : "def ");
    buffer_text(out, td_record_name(record));
    write_record_opening(out, record, true);
    write_superclass_comment(out, record, "\t");
    buffer_char(out, '\n');
}

static void write_records(field_printer *printer, buffer *out, td_record_span records)
{
    for (size_t i = 0; i < records.count && !out->error; i++) {
        write_heading(out, records.items[i]);
        if (td_record_is_class(records.items[i]))
            print_fields_once(printer, out, records.items[i]);
        else
            print_fields(printer, out, records.items[i]);
        buffer_text(out, "}\n");
    }
}

bool print_records(const backend_job *job)
{
    field_printer printer = { .syntax = &syntax };
    buffer_text(job->out, "------------- Classes -----------------\n");
    write_records(&printer, job->out, td_classes(job->td));
    buffer_text(job->out, "------------- Defs -----------------\n");
    write_records(&printer, job->out, td_defs(job->td));
    field_printer_free(&printer);
    return true;
}
