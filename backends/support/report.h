/* Diagnostics, from the evaluator and the back ends alike, as `file:line:col: error: text` with the
 * source line and a caret. Messages may quote any bytes: they are made harmless here. */
#ifndef BACKENDS_SUPPORT_REPORT_H
#define BACKENDS_SUPPORT_REPORT_H

#include "backends/support/buffer.h"
#include "tdgen-tools.h"

/* All zeros reports to standard error, without colour. */
typedef struct reporter {
    const td_context *td; /* gives records' include chains; may be NULL */
    buffer *capture;      /* if set, takes the text in place of standard error */
    bool color;
    size_t errors, warnings;
} reporter;

/* Sends the context's diagnostics to the reporter, which must outlive it. */
void reporter_attach(reporter *report, td_context *td);

/* The handler that this installs. Its `user` is the reporter. */
td_diagnostic_handler report_diagnostic;

/* Reports at the record's `def`, with a note for each `defm` that made it and each include on the
 * way there. report_record_error() returns false, for `return report_record_error(...)`. */
bool report_record_error(reporter *report, const td_record *record, const char *format, ...)
    PRINTF_LIKE(3, 4);
void report_record_warning(reporter *report, const td_record *record, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Points at a second record, after an error or a warning. */
void report_record_note(reporter *report, const td_record *record, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* An error that has no place in a source: `tdgen: error: text`. Returns false. */
bool report_error(reporter *report, const char *format, ...) PRINTF_LIKE(2, 3);

/* One diagnostic, with no notes added. The location's file may be NULL. */
void report_at(reporter *report, td_severity severity, td_location location, const char *format,
               ...) PRINTF_LIKE(4, 5);

/* "; did you mean 'a' or 'b'?" for the end of a message, or "" if nothing is near. */
NEVER_NULL const char *did_you_mean(pool *memory, const td_suggestions *suggestions);

/* The same for a name that should have been a class's. */
NEVER_NULL const char *did_you_mean_class(pool *memory, td_context *td, const char *name);

#endif
