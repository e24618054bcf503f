/* Symbols: one for each distinct spelling of a name or a string in the sources. */
#ifndef TD_SYMBOL_H
#define TD_SYMBOL_H

#include "base/table.h"

typedef struct td_syntax td_syntax;

typedef struct td_symbol {
    uint32_t number; /* from 0, so that other layers can keep what they know of it in an array */
    uint32_t length;
    uint16_t keyword; /* its token, or 0 */
    bool is_macro, is_included_path;
    char text[]; /* with a NUL after it */
} td_symbol;

typedef struct td_symbols {
    td_table table;
    TD_VECTOR(td_symbol *) all;
} td_symbols;

td_symbol *td_symbol_of(td_syntax *syntax, const char *text, size_t length);

#endif
