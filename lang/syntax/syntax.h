/* All that this layer keeps from one main file to the next. */
#ifndef TD_SYNTAX_H
#define TD_SYNTAX_H

#include "syntax/source.h"
#include "syntax/symbol.h"

struct td_syntax {
    td_task task;
    td_arena arena; /* for all that outlives a statement */
    td_sources sources;
    td_symbols symbols;
    TD_VECTOR(td_symbol *) macros; /* that #define has made, in order */
};

/* The first cannot fail; the second runs in the syntax's task. */
void td_syntax_init(td_syntax *syntax, td_budget *budget);
void td_syntax_populate(td_syntax *syntax);
void td_syntax_free(td_syntax *syntax);

#endif
