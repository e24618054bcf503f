/* What to add to a syntax error that comes from the habits of other languages. Each function gives
 * a clause that starts with "; ", or else "". */
#ifndef TD_ADVICE_H
#define TD_ADVICE_H

#include "syntax/parser.h"

/* For a sign such as `+` or `==` at that place: the operator that does its work. */
const char *td_advise_on_sign(td_parser *p, td_loc loc);

/* For a token at that place where a name was expected: a keyword, or the `=` in `{ x = 1; }`. */
const char *td_advise_on_name(td_parser *p, td_loc loc);

#endif
