/* Names: what an identifier, or a template argument such as "Class:x", stands for at present.
 * A name hangs off its interned string, so that looking one up is following a pointer. */
#ifndef TD_NAME_H
#define TD_NAME_H

#include "base/log.h"
#include "model/value.h"

typedef struct td_template td_template;

/* What resolving reads comes first, so that it shares a line of the cache. */
struct td_name {
    /* As a template argument. */
    const td_template *template;
    uint32_t position;

    /* As a field. */
    uint32_t likely_slot; /* where it was last found */
    const td_field *likely_field;
    uint32_t resolving_pass; /* the pass that is in the middle of resolving it */
    bool is_field;           /* of any record at all */

    bool is_lost;                 /* a statement that failed would have defined it */
    const struct td_local *local; /* the innermost in scope */
    td_record *class;
    const td_value *string;
    const td_value *variable; /* the latest of this name, since most have only one type */
    td_depends mark;          /* of any variable of this name */
    const struct td_declaration *declaration; /* the latest, as a field */
    struct td_multiclass *multiclass;
    const td_type *alias;
    const td_value *global;
    td_loc global_source; /* the defvar's expression, or the defset's name */
    const td_operator *op;
};

td_name *td_name_of(const td_value *plain_string);

/* NULL if nothing has that name. Never fails. */
td_name *td_find_name(const td_model *m, const char *text);

static inline const char *td_name_text(const td_name *name)
{
    return name->string->text;
}

#endif
