/* The symbol table: one entry for each distinct spelling of a name or a string in the sources.
 * Only the parser's task adds to it. */
#ifndef TD_SYMBOL_H
#define TD_SYMBOL_H

#include "base/task.h"

typedef struct td_symbol {
    const td_value *string;  /* the evaluator's: the same text as a value, once needed */
    struct td_symbol *newer; /* the next to be added */
    uint32_t length, hash;
    uint16_t keyword;                /* its token, or 0 */
    bool is_macro, is_included_path; /* the parser's */
    char text[];                     /* with a NUL after it */
} td_symbol;

typedef struct td_symbol_slot td_symbol_slot;

typedef struct td_symbol_table {
    td_symbol_slot *slots; /* open-addressed */
    size_t capacity, count;
    td_symbol *newest;
} td_symbol_table;

/* Starts it with the keywords. */
void td_symbols_init(td_context *td);
void td_symbols_free(td_context *td);

td_symbol *td_symbol_of(td_context *td, const char *text, size_t length);

#endif
