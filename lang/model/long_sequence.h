/* Long strings, lists and dags. Joining a short one to a long one costs only the short one's
 * length, so that a !foldl that appends is linear. For model/string.c and model/sequence.c. */
#ifndef TD_LONG_SEQUENCE_H
#define TD_LONG_SEQUENCE_H

#include "model/string.h"

enum { TD_LONG_BYTES = 256, TD_LONG_ITEMS = TD_LONG_BYTES / sizeof(td_value *) };

const td_value *td_long_string(td_model *m, const char *text, size_t length, td_spelling spelling);
const td_value *td_find_long_string(const td_model *m, const char *text, size_t length);

const td_value *td_long_items(td_kind kind, const td_type *type, const td_value *const *items,
                              size_t count);

/* The result is long, though an operand need not be. */
const td_value *td_long_join(const td_value *a, const td_value *b);
const td_value *td_long_append(const td_value *a, const td_value *const *items, size_t count);

/* Ends the text of a string that `has_reserve` with a NUL. */
void td_end_long_string(const td_value *string);

#endif
