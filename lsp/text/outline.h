/* What a text declares, and how that nests. It is read from the tokens alone, so it is there at
 * once after an edit, however broken the text is. In
 *
 *     multiclass M<int n> { def _a : A<n> { int X = n; } }
 *
 * the items are M, its argument n, its def _a, and that def's field X. */
#ifndef LSP_TEXT_OUTLINE_H
#define LSP_TEXT_OUTLINE_H

#include "lsp/text/tokens.h"

typedef enum item_kind {
    ITEM_CLASS,
    ITEM_MULTICLASS,
    ITEM_DEF,
    ITEM_DEFM,
    ITEM_DEFSET,
    ITEM_DEFTYPE,
    ITEM_DEFVAR,
    ITEM_FOREACH,
    ITEM_LET, /* outside a record's body */
    ITEM_FIELD,
    ITEM_ARGUMENT
} item_kind;

/* Its spans are of token indexes. */
typedef struct item {
    item_kind kind;
    span whole;
    span name;       /* empty if it has none */
    size_t colon;    /* before its parents, or NONE */
    size_t head_end; /* the token after all that comes before its body */
    const struct item *outer;
} item;

/* In source order, so the items inside one come straight after it. */
typedef struct outline_list {
    ARRAY(const item *) all;
} outline_list;

const outline_list *outline_of(file_text *in);

/* The innermost item that has the token, or NULL. */
const item *item_around(file_text *in, size_t index);

/* That item if the token is in its name, else NULL. */
const item *item_named_at(file_text *in, size_t index);

/* Whether it is a class or a def; false for NULL. */
bool item_is_record(const item *which);

/* The tokens that name its parents. */
index_list item_parents(pool *memory, file_text *in, const item *child);

/* Its head, with the comment lines just above it. */
span item_heading(file_text *in, const item *which);

#endif
