/* Patterns that a user gave for records, classes and fields, held against the names there are. */
#ifndef BACKENDS_SUPPORT_NAME_CHECKS_H
#define BACKENDS_SUPPORT_NAME_CHECKS_H

#include "backends/support/array.h"
#include "backends/support/report.h"

void add_record_names(pool *memory, string_list *names, td_record_span records);

/* The fields of all the records; a name may be added more than once. */
void add_field_names(pool *memory, string_list *names, td_record_span records);

/* Reports each pattern that matches none of the names, with the nearest names. `noun` says what
 * they are names of. True if there was nothing to report. */
bool check_patterns(reporter *report, const char *noun, const string_list *patterns,
                    const string_list *names);

/* Whether one of the record's superclasses matches one of the patterns, or there are none. */
bool classes_admit(const string_list *patterns, const td_record *record);

/* Likewise for the record's fields. */
bool fields_admit(const string_list *patterns, const td_record *record);

#endif
