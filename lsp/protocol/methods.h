/* The requests that the server answers. To add one, write its handler, and give it a row and a
 * capability in methods.c. */
#ifndef LSP_PROTOCOL_METHODS_H
#define LSP_PROTOCOL_METHODS_H

#include "lsp/requests/request.h"

/* What its parameters must name. */
typedef enum subject { ABOUT_WORKSPACE, ABOUT_DOCUMENT, ABOUT_POSITION, ABOUT_RANGE } subject;

/* What it waits for. */
typedef enum need {
    NEEDS_TEXT,
    NEEDS_ANY_EVALUATION, /* it comes between keys, and waits for a fresh one only if that is quick
                           */
    NEEDS_FRESH_EVALUATION
} need;

typedef struct method {
    const char *name;
    request_handler *answer;
    subject subject;
    need need;
} method;

/* NULL if there is none. */
const method *find_method(const char *name);

/* The result of `initialize`. */
json_t *describe_server(const client *peer);

#endif
