/* The elaborator walks each syntax tree once, in source order. It looks names up, types and folds
 * each expression as it meets it, and builds records. The bodies of multiclasses and loops become
 * prototypes, which eval/expand.h substitutes into later. */
#ifndef TD_ELABORATOR_H
#define TD_ELABORATOR_H

#include "eval/evaluator.h"
#include "syntax/tree.h"

typedef struct td_assignment td_assignment;

/* A defvar or an iterator. While it is in scope, its name points to it. */
typedef struct td_local {
    td_name *name;
    const td_value *value;
    td_loc source;             /* the defvar's expression, or the loop's list */
    uint32_t depth;            /* of its scope */
    bool is_operator_variable; /* it is bound by an operator such as !foreach */
    const struct td_local *shadowed;
    struct td_local *earlier;
} td_local;

typedef struct td_scope {
    const struct td_scope *outer;
    const struct td_scope *owner; /* the nearest, from this one out, with a record or template */
    td_record *record;
    td_template *template;
    uint32_t depth;
} td_scope;

typedef struct td_defset {
    struct td_defset *outer;
    const td_type *element;
    td_loc loc;
    TD_VECTOR(const td_value *) defs;
} td_defset;

typedef struct td_elaborator {
    td_model *model;
    const td_scope *scope; /* NULL at the top level */
    td_local *locals;      /* latest first */
    uint64_t nesting;

    td_record *record;  /* whose body or parents are being read; or the stand-in, or NULL */
    td_record stand_in; /* for where the language acts as if inside a record */
    struct td_multiclass *multiclass;
    struct td_loop *loop;
    td_defset *defset;
    TD_VECTOR(const td_assignment *) lets; /* outermost first */
    const struct td_demand *demand;        /* what the expected type is for, or NULL */
    bool in_dead_arm;
    const td_complaint **complaints; /* the parser's next that has not been reported */
    struct td_question *question;    /* that a query asks, or NULL */
} td_elaborator;

/* ---- scope.c ---- */

void td_elaborator_init(td_elaborator *e, td_model *m);

/* Goes back to an earlier state, after work that was given up. */
void td_elaborator_restore(td_elaborator *e, const td_elaborator *before);

/* `scope` is the caller's storage. `record` and `template` may be NULL. */
void td_enter_scope(td_elaborator *e, td_scope *scope, td_record *record, td_template *template);
void td_leave_scope(td_elaborator *e);

td_local *td_add_local(td_elaborator *e, td_name *name, const td_value *value);
bool td_is_local_here(const td_elaborator *e, const td_name *name);

/* A local, a field or a template argument; NULL if the name is none of these. */
const td_value *td_find_in_scope(td_elaborator *e, td_name *name);

/* A def or a global variable, or NULL. */
const td_value *td_find_global(const td_value *string);

/* Counts one more level of nested values or statements; the caller takes it off again. */
void td_nest(td_elaborator *e, td_loc loc);

/* ---- statement.c ---- */

/* Takes one statement from the parser. False when evaluation must stop. */
bool td_elaborate_parsed(td_elaborator *e, const td_parsed *parsed);

/* Each that fails is reported and left out. False if there was one, here or further in. */
bool td_elaborate_statements(td_elaborator *e, const td_statement *statements);

/* Ends the evaluation if it has had more errors than will be shown. */
void td_check_error_count(td_model *m);

/* ---- definition.c ---- */

void td_elaborate_class(td_elaborator *e, const td_statement *statement);
void td_elaborate_def(td_elaborator *e, const td_statement *statement);
void td_elaborate_multiclass(td_elaborator *e, const td_statement *statement);
void td_elaborate_defm(td_elaborator *e, const td_statement *statement);

/* These two stand only in the body of e->record. */
void td_elaborate_field(td_elaborator *e, const td_statement *statement);
void td_elaborate_body_let(td_elaborator *e, const td_statement *statement);

/* One item of a `let ... in`, in scratch memory. */
const td_assignment *td_elaborate_outer_let(td_elaborator *e, const td_statement *item);

/* ---- expression.c ---- */

const td_type *td_elaborate_type(td_elaborator *e, const td_type_syntax *syntax);

/* `expected` may be NULL. It guides lists and some operators, and is not otherwise enforced. */
const td_value *td_elaborate(td_elaborator *e, const td_expr *expr, const td_type *expected);

/* The same, but a name that is not local stands for its own spelling, as in a def's name. */
const td_value *td_elaborate_word(td_elaborator *e, const td_expr *expr, const td_type *expected);

#endif
