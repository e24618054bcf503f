/* A field's default is the value that it has in the record's own class (of several, the last that
 * has the field), with that class's arguments at their defaults. */
#ifndef BACKENDS_SHOW_DEFAULTS_H
#define BACKENDS_SHOW_DEFAULTS_H

#include "tdgen-tools.h"

/* False too where there is no default: no class has the field, or the class computes it. */
bool has_default_value(const td_record *record, size_t index);

#endif
