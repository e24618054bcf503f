/* The dependency file of -d: one rule that make and ninja both read. */
#ifndef CLI_DEPFILE_H
#define CLI_DEPFILE_H

#include "backends/support/array.h"
#include "backends/support/report.h"

/* The prerequisites are the includes, or without any, the `input` file: CMake cannot read a rule
 * that has none. With `phony`, each include also gets an empty rule, so that make carries on when
 * the file is gone. False after reporting a name that a rule cannot hold. */
bool write_depfile(buffer *out, reporter *report, const string_list *targets, const char *input,
                   const string_list *includes, bool phony);

#endif
