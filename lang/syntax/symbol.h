/* The symbol table: one entry for each distinct spelling of a name or a string in the sources.
 * Only the parser's task adds to it. */
#ifndef TD_SYMBOL_H
#define TD_SYMBOL_H

#include "base/task.h"

typedef struct td_symbol {
    const char *text; /* with a NUL after it */
    uint32_t length;
    bool is_macro, is_included_path; /* the parser's */
    const td_value *string;          /* the evaluator's: the same text as a value, once needed */
} td_symbol;

typedef struct td_symbol_table {
    struct td_symbol_entry *entries;
    td_symbol *unused; /* the rest of the latest run of symbols */
    size_t unused_count;
} td_symbol_table;

td_symbol *td_symbol_of(td_context *td, const char *text, size_t length);

#endif
