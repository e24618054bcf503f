/* Names: what an identifier, or a template argument such as "Class:x", stands for at present.
 * A name hangs off its interned string, so that looking one up is following a pointer. */
#ifndef TD_NAME_H
#define TD_NAME_H

#include "model/value.h"
#include "syntax/symbol.h"

typedef struct td_template td_template;

struct td_name {
    const td_value *string;
    td_depends mark; /* of any variable of this name */

    /* As a field. */
    bool is_field;        /* of any record at all */
    uint32_t likely_slot; /* where it was last found */
    const td_field *likely_field;
    uint32_t resolving_pass; /* the pass that is in the middle of resolving it */
    const struct td_declaration *declaration;

    /* As a template argument. */
    uint32_t position;
    const td_template *template;

    td_record *class;
    struct td_multiclass *multiclass;
    const td_type *alias;
    const td_value *global;
    td_loc global_source;         /* the defvar's expression, or the defset's name */
    const struct td_local *local; /* the innermost in scope */

    const td_operator *op;
    const td_value *first_variable;
};

td_name *td_name_of(const td_value *plain_string);

const td_value *td_intern_symbol(td_context *td, td_symbol *symbol);

/* The same for a run of new symbols, which lets their cache misses overlap. */
void td_intern_symbols(td_context *td, td_symbol *after, const td_symbol *last);

static inline const td_value *td_symbol_string(td_context *td, td_symbol *symbol)
{
    return symbol->string.words ? td_value_at(td, symbol->string) : td_intern_symbol(td, symbol);
}

/* All that declares a name comes this way, after which a def of that name may be hidden. */
static inline td_name *td_symbol_name(td_context *td, td_symbol *symbol)
{
    const td_value *string = td_symbol_string(td, symbol);
    if (TD_UNLIKELY(symbol->def.words))
        symbol->def = (td_handle){ 0 };
    return string->as_name ? string->as_name : td_name_of(string);
}

/* NULL if nothing has that name. Never fails. */
td_name *td_find_name(const td_context *td, const char *text);

static inline const char *td_name_text(const td_name *name)
{
    return name->string->text;
}

#endif
