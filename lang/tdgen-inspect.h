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

/* Gives the query's value in the body of each record in turn: fields hide other names, and NAME is
 * the record's name. A value is NULL, with no error, if the expression names a field that the
 * record lacks, or needs one that is unset; !initialized can ask whether one is. It is an error if
 * it makes sense in none of them. */
bool td_evaluate_each(td_context *td, const td_query *query, td_record_span records,
                      const td_value **values);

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

/* The arguments in the `Class<args>` that made a helper record, as written: a positional one has no
 * name. These two do not need td_track_origins(). */
size_t td_helper_argument_count(const td_record *record);
td_named_value td_helper_argument(const td_record *record, size_t index);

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

/* A multiclass that a def came through. */
typedef struct td_multiclass_step {
    const char *multiclass; /* NULL past the end */
    const char *name;       /* of the defm, if it was a plain string at the time; else NULL */
    td_location location;   /* of the multiclass's name, after the colon */
    bool is_defm;           /* rather than another multiclass's parent */
} td_multiclass_step;

/* Outermost first. It replays nothing, so it is quick enough to ask of every def. */
td_multiclass_step td_record_multiclass(const td_record *record, size_t index);

/* ---- What each `let` achieves. This needs td_track_origins(). ---- */

typedef struct td_let_verdict {
    td_excerpt source; /* as in td_change: from the field's name to the end of the value */
    const char *field;
    td_change_kind kind;
    size_t reached;        /* defs, helper records included, that have it in their history */
    size_t survives;       /* those in which later changes leave some of it */
    bool matters;          /* one of those might have another value without it */
    td_location overrider; /* for one of the others */

    /* The earlier wanted lets whose values it replaces, by `source.location`. Unless it `matters`,
     * these are all of them. */
    struct {
        const td_location *items;
        size_t count;
    } rests_on;
} td_let_verdict;

typedef struct td_let_verdicts {
    const td_let_verdict *const *items;
    size_t count;
} td_let_verdicts;

typedef bool td_file_test(const char *path, void *user);

/* Judges each `let` in the wanted files that reaches a def, one at a time: two that say the same
 * may each be needless, though not both. False after reporting that a limit was passed. */
bool td_judge_lets(td_context *td, td_file_test *is_wanted, void *user, td_let_verdicts *verdicts);

/* ---- Cross-references ---- */

/* As td_track_origins(), and later evaluations also note each definition and use of a name. That
 * includes those in multiclasses, loops and arms of `if` that never make a def. */
void td_track_references(td_context *td);

typedef enum td_reference_kind {
    TD_NAMES_CLASS,
    TD_NAMES_MULTICLASS,
    TD_NAMES_DEF,
    TD_NAMES_FIELD,
    TD_NAMES_ARGUMENT,
    TD_NAMES_DEFVAR, /* global or local */
    TD_NAMES_DEFSET,
    TD_NAMES_ITERATOR, /* of a `foreach` statement */
    TD_NAMES_TYPE,     /* a deftype */
    TD_NAMES_FILE /* an include; the name is the path, and the definition is the file's start */
} td_reference_kind;

typedef enum td_reference_role {
    TD_DEFINES,       /* also a class declared ahead, and a field declared again */
    TD_AS_PARENT,     /* after a colon, except for a defm's multiclasses */
    TD_AS_INSTANCE,   /* Class<args> in a value, or a multiclass in a defm */
    TD_AS_TYPE,       /* in a declaration, or as in !cast<Class> */
    TD_AS_VALUE,      /* a bare name, or the field in x.Field */
    TD_AS_LET_TARGET, /* the field that a `let` sets */
    TD_AS_KEYWORD,    /* the argument in Class<name = value> */
    TD_BY_STRING      /* a def that !cast or !exists found; the place is the operator's start */
} td_reference_role;

typedef struct td_reference {
    td_reference_kind kind;
    td_reference_role role;
    const char *name;
    td_excerpt place;
    td_excerpt definition; /* the `place` of what it means; for a field, its first declaration */
    td_excerpt statement;  /* the innermost statement or body item being read; may be empty */
    td_location owner;     /* the record whose body declares or sets a field; else no file */
    td_bit_spans bits;     /* that a `let` sets; empty for the whole field */
} td_reference;

/* There is one for each place in the sources, except that a `def` defines each def that it makes,
 * and an operator uses each def that it finds. */
size_t td_reference_count(const td_context *td);
td_reference td_reference_at(const td_context *td, size_t index);

/* Its `name` and its `place.location.file`, which cost far less than the whole. */
const char *td_reference_name(const td_context *td, size_t index);
const char *td_reference_file(const td_context *td, size_t index);

/* Each stretch that a conditional left out, from the directive that starts it up to the one that
 * ends it. Past the end, the file is NULL. */
td_excerpt td_skipped_text(const td_context *td, size_t index);

#endif
