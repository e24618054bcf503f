/* Short cuts for the decoder: what each code of a field means, looked up rather than found by a
 * walk of its rule. Whatever is not plain to see here is left to that walk. */
#ifndef BACKENDS_C_SHORTCUTS_MEANINGS_H
#define BACKENDS_C_SHORTCUTS_MEANINGS_H

#include "backends/c/shortcuts/conditions.h"
#include "backends/target/rules/rule.h"

/* What a row of prefix_decoder_fields was made from. The rule may be NULL. */
typedef struct c_ruled_field {
    target_field field;
    const target_rule *rule;
} c_ruled_field;

/* Defines prefix_field_shortcuts, with a row for each of the fields, and the tables behind it. */
void c_define_meanings(c_writer *w, const c_conditions *conditions, const c_ruled_field *fields,
                       size_t count);

#endif
