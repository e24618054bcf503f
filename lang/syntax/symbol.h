/* The symbol table: one entry for each distinct spelling of a name or a string in the sources.
 * Only the parser's task adds to it. */
#ifndef TD_SYMBOL_H
#define TD_SYMBOL_H

#include "base/handle.h"
#include "base/table.h"

typedef struct td_symbol {
    td_handle string; /* the evaluator's: the same text as a value, once needed */
    td_handle def;    /* the evaluator's: the def of that name, while it can mean nothing else */
    struct td_symbol *newer; /* the next to be added */
    uint32_t length, hash;
    uint16_t keyword;                /* its token, or 0 */
    bool is_macro, is_included_path; /* the parser's */
    char text[];                     /* with NULs after it, up to whole lanes */
} td_symbol;

typedef struct td_symbol_table {
    td_table table;
    td_symbol *newest;
} td_symbol_table;

/* Starts it with the keywords. */
void td_symbols_init(td_context *td);

td_symbol *td_symbol_of(td_context *td, const char *text, size_t length);

/* The same but faster, for text in a source, whose padding lets it read past the end. */
td_symbol *td_symbol_in_source(td_context *td, const char *text, size_t length);

#endif
