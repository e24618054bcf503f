/* What the names in a document mean, and where else those things are named. */
#ifndef LSP_REQUESTS_SYMBOLS_H
#define LSP_REQUESTS_SYMBOLS_H

#include "lsp/evaluation/markers.h"
#include "lsp/requests/request.h"

/* A thing that has a name, as one evaluation knows it. */
typedef struct symbol {
    snapshot *view; /* NULL for no symbol */
    td_reference_kind kind;
    const char *name;
    place definition; /* nowhere for the field of a `let` that reaches no record */
} symbol;

typedef ARRAY(symbol) symbol_list;

/* Where a token of the request's text was in the text that an evaluation read. */
place token_in_view(const request *r, const snapshot *view, size_t index);

/* What a token of the request's text means. That is several defs for the name of a `defm`, of a
 * `def` in a multiclass or a loop, or in a !cast. */
symbol_list symbols_at(const request *r, size_t index);

/* The one that the evaluator met at that very token, with no search by name. */
symbol symbol_mentioned_at(const request *r, size_t index);

/* The last that was defined with that name. */
symbol symbol_named(const request *r, td_reference_kind kind, const char *name);

symbol symbol_of_def(snapshot *view, const td_record *def);

/* The same thing as another evaluation knows it. */
symbol symbol_in_view(symbol known, snapshot *view);

/* The outline's item for a place; NULL for nowhere. */
const item *item_at_place(place where);

/* The defs that an item of a file makes, or for a class, that derive from it. */
record_list defs_of_item(pool *memory, snapshot *view, source *file, const item *maker);

/* A place that names a symbol. For a look-up by string it is the string, if that is written out. */
typedef struct use {
    place where;
    const char *name;
    td_reference_role role;
} use;

typedef ARRAY(use) use_list;

/* The definitions and uses of symbols that are all of one kind and one evaluation. */
use_list uses_of(pool *memory, const symbol_list *wanted);

/* Remembers the answer for the last list of superclasses, which neighbours mostly share. */
typedef struct class_test {
    const char *name;
    const void *last_classes;
    bool last_answer;
} class_test;

bool passes_class_test(class_test *test, const td_record *record);

#endif
