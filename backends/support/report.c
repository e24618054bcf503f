#include "backends/support/report.h"

#include "backends/support/budget.h"
#include "backends/support/terminal.h"
#include "base/suggest.h"

#include <stdio.h>

static const struct {
    const char *label;
    terminal_style style;
} severities[] = {
    [TD_ERROR] = { "error: ", STYLE_RED },
    [TD_WARNING] = { "warning: ", STYLE_MAGENTA },
    [TD_NOTE] = { "note: ", STYLE_CYAN },
};

static void render(buffer *out, bool color, const td_diagnostic *diagnostic)
{
    td_location location = diagnostic->location;
    terminal_set_style(out, color, STYLE_BOLD);
    terminal_text(out, location.file ? location.file : "tdgen");
    if (location.file && location.line)
        buffer_printf(out, ":%u:%u", location.line, location.column);
    buffer_text(out, ": ");
    terminal_set_style(out, color, severities[diagnostic->severity].style);
    buffer_text(out, severities[diagnostic->severity].label);
    terminal_set_style(out, color, diagnostic->severity == TD_NOTE ? STYLE_PLAIN : STYLE_BOLD);
    terminal_lines(out, diagnostic->message, strlen(diagnostic->message));
    terminal_set_style(out, color, STYLE_PLAIN);
    buffer_char(out, '\n');
    if (location.file)
        terminal_excerpt(out, color, location);
}

typedef struct delivery {
    reporter *report;
    const td_diagnostic *diagnostic;
} delivery;

static void deliver(void *argument)
{
    const delivery *job = argument;
    reporter *report = job->report;
    if (report->capture) {
        render(report->capture, report->color, job->diagnostic);
        return;
    }
    /* One write, so that the diagnostics of parallel runs do not mingle. */
    buffer text = { 0 };
    render(&text, report->color, job->diagnostic);
    fwrite(text.bytes, 1, text.length, stderr);
    buffer_free(&text);
}

/* It must return, since the evaluator may be its caller, and needs no memory to say something. */
void report_diagnostic(const td_diagnostic *diagnostic, void *user)
{
    reporter *report = user;
    report->errors += diagnostic->severity == TD_ERROR;
    report->warnings += diagnostic->severity == TD_WARNING;
    budget_run(deliver, &(delivery){ report, diagnostic });
}

void reporter_attach(reporter *report, td_context *td)
{
    report->td = td;
    td_set_diagnostic_handler(td, report_diagnostic, report);
}

PRINTF_LIKE(4, 0)
static void report_formatted(reporter *report, td_severity severity, td_location location,
                             const char *format, va_list arguments)
{
    buffer message = { 0 };
    buffer_vprintf(&message, format, arguments);
    report_diagnostic(&(td_diagnostic){ severity, location, buffer_string(&message), location },
                      report);
    buffer_free(&message);
}

void report_at(reporter *report, td_severity severity, td_location location, const char *format,
               ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_formatted(report, severity, location, format, arguments);
    va_end(arguments);
}

bool report_error(reporter *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_formatted(report, TD_ERROR, (td_location){ 0 }, format, arguments);
    va_end(arguments);
    return false;
}

static void note_origin(reporter *report, const td_record *record)
{
    td_location outermost = td_record_location(record, 0);
    for (size_t i = 1; td_record_location(record, i).file; i++) {
        outermost = td_record_location(record, i);
        report_at(report, TD_NOTE, outermost, "instantiated from here");
    }
    while (report->td && outermost.file) {
        outermost = td_include_location(report->td, outermost);
        if (outermost.file)
            report_at(report, TD_NOTE, outermost, "included from here");
    }
}

bool report_record_error(reporter *report, const td_record *record, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_formatted(report, TD_ERROR, td_record_location(record, 0), format, arguments);
    va_end(arguments);
    note_origin(report, record);
    return false;
}

void report_record_warning(reporter *report, const td_record *record, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_formatted(report, TD_WARNING, td_record_location(record, 0), format, arguments);
    va_end(arguments);
    note_origin(report, record);
}

void report_record_note(reporter *report, const td_record *record, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_formatted(report, TD_NOTE, td_record_location(record, 0), format, arguments);
    va_end(arguments);
}

const char *did_you_mean(pool *memory, const td_suggestions *suggestions)
{
    return td_did_you_mean(pool_arena(memory), suggestions);
}

const char *did_you_mean_class(pool *memory, td_context *td, const char *name)
{
    td_suggestions near = { .wanted = name };
    td_record_span classes = td_classes(td);
    for (size_t i = 0; i < classes.count; i++)
        td_suggest(&near, td_record_name(classes.items[i]));
    return did_you_mean(memory, &near);
}
