/* Going on after a syntax error, for grammar.y. */
#ifndef TD_RECOVERY_H
#define TD_RECOVERY_H

#include "syntax/tokens.h"

typedef enum td_surroundings { TD_AT_TOP_LEVEL, TD_IN_BLOCK, TD_IN_BODY } td_surroundings;

/* Skips what is left of the broken statement that starts at `begin`. The last three are the
 * grammar's look-ahead, and become the token to go on with. NULL at the end of the text. */
td_statement *td_recover(td_parser *p, td_surroundings where, uint32_t begin, int *token,
                         TD_YYSTYPE *value, td_loc *loc);

/* Whether the token is the first on its line, and a keyword that starts a statement or an item. */
bool td_starts_afresh(const td_parser *p, int token, td_loc loc);

#endif
