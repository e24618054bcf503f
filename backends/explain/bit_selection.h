/* Narrows the history of a field to some of its bits, as in `X.TSFlags{17}`. */
#ifndef BACKENDS_EXPLAIN_BIT_SELECTION_H
#define BACKENDS_EXPLAIN_BIT_SELECTION_H

#include "backends/support/report.h"
#include "tdgen-inspect.h"

/* Reads "{7}", "{7-4}" or "{7...4, 1}" for the field. False after reporting a mistake. */
bool read_bit_selection(pool *memory, reporter *report, const char *text, const td_field *field,
                        td_bit_spans *bits);

/* Copies of the changes that touch those bits, each with what becomes of it there. */
const td_change *changes_to_bits(pool *memory, const td_change *first, td_bit_spans bits,
                                 size_t width);

#endif
