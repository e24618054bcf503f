/* --print-detailed-records: globals, classes and defs, with the place of each part. */
#include "backends/dump/dump.h"
#include "backends/dump/notation.h"

static void write_section_title(buffer *out, const char *title, size_t count)
{
    buffer_printf(out, "\n-------------------- %s (%zu) --------------------\n", title, count);
}

static void write_barred_place(buffer *out, td_location location)
{
    buffer_text(out, " |");
    write_place(out, location);
    buffer_char(out, '|');
}

static void end_line_with_place(buffer *out, td_location location)
{
    buffer_char(out, ' ');
    write_barred_place(out, location);
    buffer_char(out, '\n');
}

static int compare_globals(const void *left, const void *right, const void *td)
{
    return strcmp(td_global_name(td, *(const size_t *)left),
                  td_global_name(td, *(const size_t *)right));
}

static void write_globals(const backend_job *job)
{
    index_list order = { 0 };
    for (size_t i = 0; td_global_name(job->td, i); i++)
        ARRAY_PUSH(job->memory, &order, i);
    ARRAY_SORT(&order, compare_globals, job->td);

    write_section_title(job->out, "Global Variables", order.count);
    buffer_char(job->out, '\n');
    for (size_t i = 0; i < order.count; i++) {
        buffer_printf(job->out, "%s = ", td_global_name(job->td, order.items[i]));
        buffer_value(job->out, td_global_value(job->td, order.items[i]));
        buffer_char(job->out, '\n');
    }
}

static void write_member(buffer *out, const td_field *field, const td_value *value,
                         td_location location)
{
    buffer_text(out, "    ");
    write_declaration(out, field, value);
    end_line_with_place(out, location);
}

static void write_template_arguments(buffer *out, const td_record *record)
{
    size_t count = td_class_argument_count(record);
    buffer_text(out, count ? "  Template args:\n" : "  Template args: (none)\n");
    for (size_t i = 0; i < count; i++)
        write_member(out, td_class_argument(record, i), td_class_argument_value(record, i),
                     td_class_argument_location(record, i));
}

/* Outermost first. */
static void write_defm_sequence(buffer *out, const td_record *record)
{
    size_t count = 0;
    while (td_record_location(record, count).file)
        count++;
    if (count < 2)
        return;
    buffer_text(out, "  Defm sequence:");
    while (count--)
        write_barred_place(out, td_record_location(record, count));
    buffer_char(out, '\n');
}

static bool is_among(const td_record *record, td_record_span records)
{
    for (size_t i = 0; i < records.count; i++)
        if (records.items[i] == record)
            return true;
    return false;
}

/* Those that it does not name itself are in brackets. */
static void write_superclasses(buffer *out, const td_record *record)
{
    td_record_span superclasses = td_record_superclasses(record),
                   parents = td_record_parents(record);
    buffer_text(out, superclasses.count ? "  Superclasses:" : "  Superclasses: (none)");
    for (size_t i = 0; i < superclasses.count; i++) {
        const char *name = td_record_name(superclasses.items[i]);
        buffer_printf(out, is_among(superclasses.items[i], parents) ? " %s" : " (%s)", name);
    }
    buffer_char(out, '\n');
}

static void write_fields(buffer *out, const td_record *record)
{
    size_t count = td_record_field_count(record);
    bool has_arguments = td_record_is_class(record) && td_class_argument_count(record);
    buffer_text(out, count || has_arguments ? "  Fields:\n" : "  Fields: (none)\n");
    for (size_t i = 0; i < count; i++)
        write_member(out, td_record_field(record, i), td_record_value(record, i),
                     td_record_field_location(record, i));
}

static void write_records(buffer *out, const char *title, td_record_span records)
{
    write_section_title(out, title, records.count);
    for (size_t i = 0; i < records.count && !out->error; i++) {
        const td_record *record = records.items[i];
        const char *name = td_record_name(record);
        buffer_printf(out, "\n%s", *name ? name : "\"\"");
        end_line_with_place(out, td_record_location(record, 0));
        if (td_record_is_class(record))
            write_template_arguments(out, record);
        else
            write_defm_sequence(out, record);
        write_superclasses(out, record);
        write_fields(out, record);
    }
}

bool print_detailed_records(const backend_job *job)
{
    buffer_printf(job->out, "DETAILED RECORDS for file %s\n", job->options.input);
    write_globals(job);
    write_records(job->out, "Classes", td_classes(job->td));
    write_records(job->out, "Records", td_defs(job->td));
    return true;
}
