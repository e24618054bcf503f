/* The arguments of a class or a multiclass, as its source spells them. */
#ifndef LSP_REQUESTS_SIGNATURES_H
#define LSP_REQUESTS_SIGNATURES_H

#include "lsp/requests/symbols.h"

typedef struct parameter {
    const char *name;
    const char *declaration; /* "int size = 4" */
} parameter;

typedef ARRAY(parameter) parameter_list;

/* Of what is named before a `<` in the request's text. Empty if that gives no arguments. */
parameter_list parameters_for(const request *r, size_t opener);

#endif
