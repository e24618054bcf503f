/* The observer: how the evaluator tells whoever is watching what it does. A build has none, and
 * pays one test for each event. origin/ has the one that explain, lint and the REPL use. */
#ifndef TD_OBSERVER_H
#define TD_OBSERVER_H

#include "eval/expand.h"
#include "tdgen-inspect.h"

/* A place where the source defines or uses a name. */
typedef struct td_mention {
    td_reference_kind kind;
    td_reference_role role;
    td_name *name;
    td_loc loc;

    /* Which thing of that name is meant: the record that has a field, the td_parameter of an
     * argument, the td_local of a local variable, or a def. NULL for any other. */
    const void *thing;

    const td_bit_range *bits; /* that a `let` sets, or NULL */
} td_mention;

typedef struct td_observer {
    /* An expression has been elaborated, after its parts. A bare name is told only this way. */
    void (*expression)(const td_elaborator *e, const td_expr *expr, const td_value *value);
    void (*mention)(td_model *m, const td_mention *mention);

    /* A record is about to gain a field, or has had one set. */
    void (*declare)(td_model *m, td_record *record, td_name *field, td_loc loc);
    void (*assign)(td_model *m, td_record *record, const td_assignment *assignment);

    /* A record is about to take a parent's arguments, with `name`, which may be NULL, for NAME. */
    void (*inherit)(td_model *m, td_record *record, const td_parent *parent, const td_value *name);

    /* A prototype has been copied for a multiclass (or NULL) and for the rounds of loops. */
    void (*expand)(td_model *m, td_record *def, td_multiclass_use *use,
                   const td_binding *iterators);

    void (*instantiate)(td_model *m, const td_value *instance);
    void (*complete)(td_model *m, const td_record *def);

    /* A class that was declared ahead is about to be defined. */
    void (*fill_class)(td_model *m, td_record *class);
} td_observer;

#define TD_OBSERVE(m, event, ...)                                                                  \
    do {                                                                                           \
        if (TD_UNLIKELY(td_evaluator_of(m)->observer))                                             \
            td_evaluator_of(m)->observer->event(m, __VA_ARGS__);                                   \
    } while (0)

/* The arguments after `m` are a td_mention's members, in order. */
#define TD_MENTION(m, kind, role, ...)                                                             \
    TD_OBSERVE(m, mention, &(td_mention){ kind, role, .name = __VA_ARGS__ })

#endif
