/* A field's default is the value that it has in the record's own class (of several, the last that
 * has the field), with that class's arguments at their defaults. */
#ifndef BACKENDS_SHOW_DEFAULTS_H
#define BACKENDS_SHOW_DEFAULTS_H

#include "backends/support/array.h"
#include "backends/support/report.h"

typedef struct class_defaults class_defaults;

/* For the parents of these records. To learn what a class computes, it adds a nameless def of that
 * class to the context, if the class needs no arguments. `report` is the context's reporter. */
const class_defaults *read_class_defaults(td_context *td, reporter *report, pool *memory,
                                          const record_list *records);

/* False too where there is no default: no class has the field, or the class needs an argument and
 * computes the field. */
bool has_default_value(const class_defaults *defaults, const td_record *record, size_t index);

#endif
