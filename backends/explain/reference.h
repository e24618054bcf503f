/* The operators' reference. It is docs/operators.md itself, built into the program. */
#ifndef BACKENDS_EXPLAIN_REFERENCE_H
#define BACKENDS_EXPLAIN_REFERENCE_H

#include "backends/support/array.h"
#include "backends/support/buffer.h"

/* The page's lines, and then NULL. */
extern const char *const reference_lines[];

/* Each with its `!`, in the page's order. */
string_list reference_operators(pool *memory);

/* Appends an operator's section as plain text; false if it has none. */
bool write_operator_reference(buffer *out, const char *name);

#endif
