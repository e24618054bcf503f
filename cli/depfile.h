/* The dependency file of -d: one rule that make and ninja both read. */
#ifndef CLI_DEPFILE_H
#define CLI_DEPFILE_H

#include "backends/support/array.h"
#include "backends/support/report.h"

/* With `phony`, each prerequisite also gets an empty rule, so that make carries on when the file is
 * gone. False after reporting a name that a rule cannot hold. */
bool write_depfile(buffer *out, reporter *report, const string_list *targets,
                   const string_list *prerequisites, bool phony);

#endif
