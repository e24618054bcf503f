/* The reference. It is docs/operators.md and docs/language.md themselves, built into the program.
 */
#ifndef BACKENDS_EXPLAIN_REFERENCE_H
#define BACKENDS_EXPLAIN_REFERENCE_H

#include "backends/support/array.h"
#include "backends/support/buffer.h"

/* The pages' lines, and then NULL. */
extern const char *const reference_lines[];

/* Each with its `!`, in the page's order. */
string_list reference_operators(pool *memory);

/* Appends an operator's section as plain text; false if it has none. */
bool write_operator_reference(buffer *out, const char *name);

/* Likewise for the statement that starts with the keyword. */
bool write_statement_reference(buffer *out, const char *keyword);

#endif
