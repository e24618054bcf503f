#include "backends/c/headers.h"

#include "backends/target/tables.h"

typedef struct header {
    const char *part;
    c_header_writer *write;
    bool needs_target;
} header;

static const header headers[] = {
    { "instrs", c_write_instrs, true },   { "encoder", c_write_encoder, true },
    { "printer", c_write_printer, true }, { "decoder", c_write_decoder, true },
    { "parser", c_write_parser, true },   { "tables", c_write_tables, false },
};

static bool check_class_exists(const c_unit *unit, const char *name)
{
    return td_find_class(unit->td, name) ||
           report_error(unit->report, "--only names '%s', which is not a class%s", name,
                        did_you_mean_class(unit->memory, unit->td, name));
}

static bool read_target(c_unit *unit, const header *wanted)
{
    if (!target_record(unit->model))
        return report_error(unit->report, "--gen-c-%s needs a def of class 'Target' in '%s'",
                            wanted->part, unit->options->input);
    for (size_t i = 0; i < unit->options->only.count; i++)
        if (!check_class_exists(unit, unit->options->only.items[i]))
            return false;
    return c_target_names_of(unit) != NULL;
}

/* Nothing reaches `out` unless the whole header was made. */
static bool write_header(c_unit *unit, const header *wanted, buffer *out)
{
    if (wanted->needs_target && !read_target(unit, wanted))
        return false;
    pool *lasting = unit->memory;
    unit->memory = &unit->header_memory;
    c_writer w = { .unit = unit, .part = wanted->part };
    budget_focus(target_record(unit->model));
    bool made = wanted->write(&w) && !unit->report->errors;
    if (made)
        buffer_move(out, &w.out);
    td_arena_clear(unit->memory);
    unit->memory = lasting;
    buffer_free(&w.out);
    buffer_free(&w.format);
    budget_focus(NULL);
    return made;
}

bool c_make_tables(c_unit *unit, c_header_writer *writer, c_kept_list *tables)
{
    static const c_target_names none = { 0 };
    unit->target_names = &none;
    unit->names.report = NULL;
    c_writer w = { .unit = unit, .part = "", .kept = tables };
    budget_focus(target_record(unit->model));
    bool made = target_instrs_of(unit->model) && writer(&w) && !unit->report->errors;
    buffer_free(&w.out);
    buffer_free(&w.format);
    budget_focus(NULL);
    return made;
}

static bool write_alone(const backend_job *job, const header *wanted)
{
    c_unit unit;
    c_unit_start(&unit, job);
    bool made = write_header(&unit, wanted, job->out);
    pool_free(&unit.header_memory);
    return made;
}

static bool write_one(const backend_job *job, c_header_writer *writer)
{
    const header *wanted = headers;
    while (wanted->write != writer)
        wanted++;
    return write_alone(job, wanted);
}

bool gen_c_header(const backend_job *job, const char *part, c_header_writer *writer)
{
    return write_alone(job, &(header){ part, writer, true });
}

bool gen_c_tables(const backend_job *job)
{
    return write_one(job, c_write_tables);
}

bool gen_c_instrs(const backend_job *job)
{
    return write_one(job, c_write_instrs);
}

bool gen_c_encoder(const backend_job *job)
{
    return write_one(job, c_write_encoder);
}

bool gen_c_decoder(const backend_job *job)
{
    return write_one(job, c_write_decoder);
}

bool gen_c_printer(const backend_job *job)
{
    return write_one(job, c_write_printer);
}

bool gen_c_parser(const backend_job *job)
{
    return write_one(job, c_write_parser);
}

static bool write_supported(c_unit *unit, const backend_job *job)
{
    bool has_target = target_record(unit->model), has_tables = tables_are_defined(unit->td);
    if (!has_target && !has_tables)
        return report_error(unit->report, "'%s' defines no Target, table or enum to write C for",
                            job->options.input);
    for (const header *each = headers; each < headers + COUNT_OF(headers); each++) {
        if (!(each->needs_target ? has_target : has_tables))
            continue;
        const char *name = pool_printf(unit->memory, "%s_%s.h", unit->prefix, each->part);
        buffer *out = job->open_file(job, name);
        if (!out || !write_header(unit, each, out))
            return false;
    }
    return true;
}

bool gen_c_folder(const backend_job *job)
{
    c_unit unit;
    c_unit_start(&unit, job);
    bool made = write_supported(&unit, job);
    pool_free(&unit.header_memory);
    return made;
}
