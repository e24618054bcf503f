/* What `explain`, `eval` and the REPL need from the language: evaluating a bare value, taking an
 * evaluation back, and tracing where a record or a value came from. Like tdgen-tools.h, it is
 * neither installed nor exported. All results live as long as their context. */
#ifndef TDGEN_INSPECT_H
#define TDGEN_INSPECT_H

#include "tdgen-tools.h"

/* A term is an expression as the source has it, kept so that its value can be traced. */
typedef struct td_term td_term;

/* ---- Queries ---- */

/* Any number of statements, and then perhaps a value, with or without a `;`. */
typedef struct td_query {
    const char *name; /* for the text, in locations */
    const char *text;
    size_t length;
    bool may_continue; /* if the text stops in the middle of something, that is not reported */
} td_query;

typedef enum td_outcome { TD_SUCCEEDED, TD_FAILED, TD_UNFINISHED } td_outcome;

typedef struct td_answer {
    td_outcome outcome;
    const td_value *value; /* NULL unless the query ends in one */
    const td_term *term;   /* of the value; needs td_track_origins() */
} td_answer;

/* As with td_evaluate_text(), what was completed stays, whatever the outcome. */
td_answer td_evaluate_query(td_context *td, const td_query *query);

/* ---- Definitions and checkpoints. These need td_track_origins(). ---- */

typedef enum td_definition_kind {
    TD_NEW_TYPE,
    TD_NEW_CLASS,
    TD_FILLED_CLASS, /* the definition of a class that was declared ahead */
    TD_NEW_MULTICLASS,
    TD_NEW_DEF,
    TD_NEW_VARIABLE
} td_definition_kind;

enum { TD_DEFINITION_KINDS = TD_NEW_VARIABLE + 1 };

typedef struct td_definition {
    const char *name;
    const td_record *record; /* of a class or a def */
    const td_value *value;   /* of a variable */
    const td_type *type;     /* of a deftype */
} td_definition;

/* Those of each kind are numbered in order of definition. Past the end, the name is NULL. */
td_definition td_definition_at(const td_context *td, td_definition_kind kind, size_t index);

/* Whether a thing of that kind has the name. */
bool td_is_defined(const td_context *td, td_definition_kind kind, const char *name);

/* Offers td_suggest() the names of that kind. A context that is asked again and again offers only
 * its newest, so that many mistakes do not cost the square of their number. */
void td_suggest_defined(td_context *td, td_definition_kind kind, td_suggestions *suggestions);

/* How far a context had come. All zeros is its start. */
typedef struct td_checkpoint {
    size_t definitions[TD_DEFINITION_KINDS];
    size_t macros, instances;
    uint64_t anonymous_names, records;
    uint64_t memory_used, memory_excused;
} td_checkpoint;

td_checkpoint td_save_checkpoint(const td_context *td);

/* Forgets all that was defined since, in time that does not grow with what came before. The
 * forgotten records stay readable, and their memory no longer counts against the limit. */
void td_roll_back(td_context *td, const td_checkpoint *checkpoint);

/* ---- Traces ----
 *
 * A trace replays substitutions that td_track_origins() recorded, and leaves the context as it was.
 * Each value is given as it came out in the finished record. It is NULL where working it out would
 * be an error, as it may be for an expression whose value the record never needed. */

/* A run of source text, perhaps of several lines. It is empty if there is none. */
typedef struct td_excerpt {
    td_location location;
    const char *text;
    size_t length;
} td_excerpt;

typedef struct td_named_value {
    const char *name;
    const td_value *value;
    bool is_default; /* of a template argument that was not given */
} td_named_value;

typedef struct td_named_values {
    const td_named_value *items;
    size_t count;
} td_named_values;

/* How a value bears on the one above it in a tree of steps. */
typedef enum td_step_role {
    TD_STEP_OPERAND,
    TD_STEP_CONDITION,
    TD_STEP_THEN,
    TD_STEP_ELSE,
    TD_STEP_ARM,   /* of !cond or !switch, that was taken; it has a number */
    TD_STEP_ROUND, /* of an operator such as !foldl; it has a number and variables */
    /* The rest tell where a name got its value. */
    TD_STEP_ARGUMENT,
    TD_STEP_DEFAULT,
    TD_STEP_DEFVAR,
    TD_STEP_LIST, /* that a foreach ran over */
    TD_STEP_FIELD
} td_step_role;

typedef struct td_step {
    td_step_role role;
    size_t number;  /* from 1 */
    size_t skipped; /* rounds of a long loop that are left out just before this one */
    td_named_values variables;
    td_excerpt source;
    const td_value *value;
    bool is_cut;      /* its steps lie past the depth that was asked for */
    bool is_repeated; /* its steps were given earlier in the trace */
    const struct td_step *first, *next;
} td_step;

typedef enum td_maker_kind {
    TD_BY_DEFM,
    TD_BY_MULTICLASS, /* that derives from another */
    TD_BY_FOREACH,
    TD_BY_DEF,
    TD_BY_CLASS,
    TD_BY_INSTANCE /* Class<args> in a value */
} td_maker_kind;

/* A statement that had a part in making a record. */
typedef struct td_maker {
    td_maker_kind kind;
    td_excerpt source;
    const char *multiclass;    /* that it instantiated, or NULL */
    td_named_values variables; /* NAME and the multiclass's arguments, or the iterator */
    const struct td_maker *next;
} td_maker;

typedef struct td_ancestor {
    const td_record *class;
    td_excerpt source; /* where it is named after a colon */
    td_named_values arguments;
    const struct td_ancestor *first, *next; /* its first parent, and its next sibling */
} td_ancestor;

typedef enum td_change_kind {
    TD_CHANGE_DECLARATION, /* which leaves the field unset */
    TD_CHANGE_INITIALIZER, /* a declaration with a value */
    TD_CHANGE_LET,
    TD_CHANGE_OUTER_LET
} td_change_kind;

typedef enum td_change_mode { TD_REPLACES, TD_APPENDS, TD_PREPENDS } td_change_mode;

typedef struct td_bit_span {
    size_t low, width;
} td_bit_span;

/* From the most significant down. */
typedef struct td_bit_spans {
    const td_bit_span *items;
    size_t count;
} td_bit_spans;

typedef struct td_change {
    td_change_kind kind;
    td_change_mode mode;
    const td_record *owner; /* the class that it was made in, or the record itself */
    td_excerpt source;      /* without the word `let` and the mode */
    td_bit_spans bits;      /* as written; empty for the whole field */
    const td_value *value;

    const struct td_change *overrider; /* if later changes leave nothing of it, the last needed */
    td_bit_spans surviving_bits;       /* empty unless they leave some but not all */
    const td_step *steps;              /* NULL if it is overridden or has no value */
    const struct td_change *next;
} td_change;

typedef struct td_trace {
    const td_maker *makers;     /* outermost first */
    const td_ancestor *parents; /* unless a field was asked for */
    const td_change *changes;   /* to that field, in order */
} td_trace;

/* `field` may be NULL. `depth` bounds the levels of steps below each root. Both return NULL after
 * reporting that a limit was passed. */
const td_trace *td_trace_record(td_context *td, const td_record *record, const char *field,
                                size_t depth);
const td_step *td_trace_term(td_context *td, const td_term *term, size_t depth);

#endif
