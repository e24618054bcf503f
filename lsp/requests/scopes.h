/* Which records a place in a text has the fields of. The text may be newer than any evaluation, so
 * this is worked out from its tokens, and only the records come from an evaluation. */
#ifndef LSP_REQUESTS_SCOPES_H
#define LSP_REQUESTS_SCOPES_H

#include "lsp/requests/symbols.h"

/* The classes that an item names after its colon. */
record_list parent_classes(const request *r, const item *child);

/* The arguments, fields, defvars and iterators that are declared before the token, and can be
 * named there. The innermost come last. */
typedef ARRAY(const item *) item_list;
item_list locals_at(const request *r, size_t index);

/* The def that the expression which ends with the token is, or else the classes of its type. */
record_list records_of_expression(const request *r, size_t last);

#endif
