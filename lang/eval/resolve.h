/* Resolving: rewriting a value with some of its variables replaced, folding what then can be.
 *
 *     class C<int n> { int Next = !add(n, 1); }
 *     def D : C<4>;     // resolves !add(C:n, 1) with C:n bound to 4, which gives 5
 *
 * The order in which parts are visited shows in the numbers of helper records, so it is LLVM's.
 * Each resolver is one pass, and a value remembers what the latest pass to reach it made of it,
 * so that a part shared by many fields or prototypes is resolved once. A result that might come
 * out otherwise later in the pass (a def not yet known, a cycle cut short) is not remembered:
 * whoever makes one adds to the evaluator's `unrepeatables`. */
#ifndef TD_RESOLVE_H
#define TD_RESOLVE_H

#include "eval/evaluator.h"
#include "model/operator.h"

typedef struct td_binding {
    const td_value *value; /* NULL if a template argument is left unbound */
    bool is_busy;          /* its value is being resolved */
    /* Only for an iterator: */
    const td_name *name;
    td_loc loc; /* the head of its `foreach` */
    struct td_binding *outer;
} td_binding;

typedef enum td_resolver_kind {
    TD_SUBSTITUTION, /* of template arguments and iterators */
    TD_FIELDS,       /* of a record, by one another */
    TD_NESTED        /* another resolver, with some names hidden or some powers withheld */
} td_resolver_kind;

struct td_resolver {
    td_depends reach; /* what a value must depend on for this pass to change it */
    uint32_t pass;
    td_model *model;
    td_record *record; /* that the values belong to, or NULL */
    td_resolver_kind kind;
    bool is_final; /* look-ups by name must be settled now */
    union {
        struct {
            const td_template *template;
            td_binding *arguments; /* by position */
            td_binding *iterators; /* innermost first */
            size_t idle_count;     /* bindings that are not busy */
        };
        struct {
            const td_value *old_name, *new_name;
            bool shows_unset; /* an unset field becomes `?`, rather than staying a variable */
        };
        struct {
            struct td_resolver *outer;
            const td_name *hidden[2];
        };
    };
};

/* Each td_start_ function sets up a resolver in place: to copy one is a measurable cost. */

/* A substitution that binds nothing yet. */
void td_start_substitution(td_resolver *r, td_model *m, td_record *record);

/* Template arguments as given, typed and checked. */
typedef struct td_argument {
    uint32_t position;
    bool is_named;
    const td_value *value;
} td_argument;

typedef struct td_arguments {
    const td_argument *items;
    size_t count;
} td_arguments;

/* A substitution of the arguments, of defaults for those not given, and of `name`, which may be
 * NULL, for NAME. Its bindings are in scratch memory. */
void td_start_arguments(td_resolver *r, td_model *m, const td_template *template,
                        td_arguments arguments, const td_value *name);

/* The last pass over a def: fields are replaced by their values and look-ups are settled. A
 * nameless def that must be renumbered takes `new_name`; for any other it is NULL. */
void td_start_fields(td_resolver *r, td_model *m, td_record *def, const td_value *new_name);

/* A pass that defers to `outer`, but changes only what depends on `reach`. */
void td_start_nested(td_resolver *r, td_resolver *outer, td_depends reach, bool is_final);

/* Binds an iterator too, which starts a new pass. `binding` must outlive the resolver. */
void td_bind_iterator(td_resolver *r, td_binding *binding);

/* A new pass of the same substitution, with the final look-ups. */
td_resolver td_made_final(const td_resolver *r);

static inline const td_value *td_resolve(td_resolver *r, const td_value *value)
{
    if (!(value->depends & r->reach))
        return value;
    if (value->pass == r->pass)
        return td_value_numbered(&r->model->values, value->result);
    return value->rewrite(r, value);
}

td_check td_resolve_check(td_resolver *r, td_check check);

/* Resolves a record's name, fields and checks in place, and becomes that record's resolver. */
void td_resolve_record(td_resolver *r, td_record *record);

/* Settles the look-ups of a value that belongs to no record. */
const td_value *td_resolve_finally(td_model *m, const td_value *value);

#endif
