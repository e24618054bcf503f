/* libtdgen: evaluate TableGen sources and read the records that they define.
 *
 * A context owns every record, value, type and string that it hands out; all stay valid until
 * td_free(). The library never prints or exits: it reports through the diagnostic handler, on the
 * calling thread. Contexts share nothing, so each may live in its own thread, but one context (its
 * records and values included) serves one thread at a time.
 *
 * Values and types are immutable and interned: within a context, equal ones are the same pointer.
 * A reader that runs out of memory reports an error and returns NULL or an empty span.
 */
#ifndef TDGEN_H
#define TDGEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct td_context td_context;
typedef struct td_record td_record; /* a class or a def */
typedef struct td_field td_field;   /* a field's name and type; its value belongs to a record */
typedef struct td_value td_value;
typedef struct td_type td_type;

/* ---- Contexts ---- */

/* The library's version, as "MAJOR.MINOR.PATCH". */
const char *td_version(void);

/* NULL when out of memory. td_free() accepts NULL. */
td_context *td_new(void);
void td_free(td_context *td);

/* An include is looked for as written, then in these folders in the order added, then beside the
 * including file, then in the installed library. */
bool td_add_include_dir(td_context *td, const char *dir);

/* Defines a macro for #ifdef. Reports an error if `macro` is not a valid name. */
bool td_define(td_context *td, const char *macro);

typedef enum td_option {
    TD_OPTION_STANDARD,         /* a td_standard; TD_STANDARD_22 at first */
    TD_OPTION_WARN_UNUSED_ARGS, /* 1 (at first) or 0 */
    /* Limits. Passing one is an error that names it. */
    TD_OPTION_MAX_NESTING,
    TD_OPTION_MAX_INCLUDE_DEPTH,
    TD_OPTION_MAX_RECURSION,
    TD_OPTION_MAX_BITS,
    TD_OPTION_MAX_LIST,
    TD_OPTION_MAX_STRING,
    TD_OPTION_MAX_VALUE_SIZE,
    TD_OPTION_MAX_RECORDS,
    TD_OPTION_MAX_STEPS,
    TD_OPTION_MAX_MEMORY, /* in MiB */
    TD_OPTION_MAX_ERRORS  /* reported by one evaluation, which stops at the next */
} td_option;

/* Whose records to give: llvm-tblgen 22's, 23's, or 23's with a !cond that stops at its first true
 * condition. */
typedef enum td_standard { TD_STANDARD_22, TD_STANDARD_LATEST, TD_STANDARD_23 } td_standard;

/* False, changing nothing, for an unknown option or a value outside its range. */
bool td_set_option(td_context *td, td_option option, uint64_t value);

/* Each evaluates a source on top of what the context already holds, and is true if it reported no
 * error. A statement that fails is left out, with all that depends on it, and the rest is still
 * evaluated. `name` stands for the text in locations; the text is copied. */
bool td_evaluate_file(td_context *td, const char *path);
bool td_evaluate_text(td_context *td, const char *name, const char *text, size_t length);

/* The paths of the files included so far, each once, in the order first read; NULL past the end. */
const char *td_included_file(const td_context *td, size_t index);

/* ---- Locations and diagnostics ---- */

typedef struct td_location {
    const char *file;      /* as it was opened; NULL if there is no location */
    unsigned line, column; /* from 1; the column counts bytes */
    const char *line_text; /* the whole source line, without its end; not NUL-terminated */
    size_t line_length;
} td_location;

typedef enum td_severity { TD_ERROR, TD_WARNING, TD_NOTE } td_severity;

/* Notes follow the error or warning that they explain; `dump` gives a note of its own. */
typedef struct td_diagnostic {
    td_severity severity;
    td_location location;
    const char *message; /* valid during the call; may quote any bytes from the source */
    td_location end;     /* just past the text at fault, in the same file */
} td_diagnostic;

typedef void td_diagnostic_handler(const td_diagnostic *diagnostic, void *user);

/* Without a handler, diagnostics are dropped. */
void td_set_diagnostic_handler(td_context *td, td_diagnostic_handler *handler, void *user);

/* ---- Records ---- */

typedef struct td_record_span {
    const td_record *const *items;
    size_t count;
} td_record_span;

/* Sorted by name, byte by byte. A span does not follow later evaluations. An unknown class has no
 * defs. */
td_record_span td_classes(td_context *td);
td_record_span td_defs(td_context *td);
td_record_span td_defs_derived_from(td_context *td, const char *class_name);

/* NULL if there is none. */
const td_record *td_find_class(const td_context *td, const char *name);
const td_record *td_find_def(const td_context *td, const char *name);

const char *td_record_name(const td_record *record);

/* True for a nameless def and for a record that `Class<args>` made inside a value. */
bool td_record_is_anonymous(const td_record *record);

/* Whether the named class is among the record's superclasses. */
bool td_record_is_a(const td_record *record, const char *class_name);

/* Every ancestor, each after its own ancestors. Records with the same parents share one span. */
td_record_span td_record_superclasses(const td_record *record);

/* Index 0 is the `def` or `class` itself, then come the `defm`s that made it, innermost first.
 * Past the end, the file is NULL. */
td_location td_record_location(const td_record *record, size_t index);

/* Fields by position, in order of declaration; template arguments are not fields. */
size_t td_record_field_count(const td_record *record);
const td_field *td_record_field(const td_record *record, size_t index);
const td_value *td_record_value(const td_record *record, size_t index);

/* The value of the named field, or NULL if the record has no such field. */
const td_value *td_record_get(const td_record *record, const char *field_name);

const char *td_field_name(const td_field *field);
const td_type *td_field_type(const td_field *field);

/* Whether it was declared with the `field` keyword, and so may hold an unresolved value. */
bool td_field_is_marked(const td_field *field);

/* ---- Types ---- */

typedef enum td_type_kind {
    TD_TYPE_BIT,
    TD_TYPE_BITS,
    TD_TYPE_INT,
    TD_TYPE_STRING,
    TD_TYPE_LIST,
    TD_TYPE_DAG,
    TD_TYPE_RECORD
} td_type_kind;

td_type_kind td_type_kind_of(const td_type *type);

/* As written in a source: "bits<4>", "list<Register>". */
const char *td_type_name(const td_type *type);

/* 0 unless it is a bits type. */
size_t td_type_width(const td_type *type);

/* NULL unless it is a list type. */
const td_type *td_type_element(const td_type *type);

/* The classes that a record type demands; a declared type has one. Empty for other types. */
td_record_span td_type_classes(const td_type *type);

/* ---- Values ----
 *
 * Given NULL, a value of another kind or an index past the end, a reader returns NULL, false or 0,
 * so that calls can be chained. td_value_kind_of() and td_value_format() need a value. */

typedef enum td_value_kind {
    TD_VALUE_UNSET, /* ? */
    TD_VALUE_BIT,
    TD_VALUE_BITS,
    TD_VALUE_INT,
    TD_VALUE_STRING,
    TD_VALUE_LIST,
    TD_VALUE_DAG,
    TD_VALUE_DEF,
    /* Unresolved values occur in classes, in `field` fields, and as the sources of bits. */
    TD_VALUE_VARIABLE,     /* a field or template argument, by name */
    TD_VALUE_VARIABLE_BIT, /* one bit of an unresolved value: see td_value_bit(value, 0) */
    TD_VALUE_EXPRESSION    /* anything else */
} td_value_kind;

td_value_kind td_value_kind_of(const td_value *value);

/* NULL for `?`, which has every type. */
const td_type *td_value_type(const td_value *value);

/* Reads an int, a bit, or bits that are all 0 or 1 and whose number fits in 64 bits. */
bool td_value_int(const td_value *value, int64_t *result);

/* A string's bytes, or a variable's name, with a NUL after them. A string may also hold NULs:
 * td_value_count() gives its length. */
const char *td_value_string(const td_value *value);

/* Whether a string was written, in whole or in part, as [{ code }]. */
bool td_value_is_code(const td_value *value);

const td_record *td_value_def(const td_value *value);

/* A string's bytes, the width of bits, a list's elements, or a dag's arguments. */
size_t td_value_count(const td_value *value);

/* A list's element or a dag's argument. */
const td_value *td_value_item(const td_value *value, size_t index);

/* Names come without the `$`, and are NULL where there is none. */
const td_value *td_dag_operator(const td_value *dag);
const char *td_dag_operator_name(const td_value *dag);
const char *td_dag_argument_name(const td_value *dag, size_t index);

typedef enum td_bit_kind {
    TD_BIT_ZERO,
    TD_BIT_ONE,
    TD_BIT_UNSET,
    TD_BIT_OF,   /* bit `index` of `source` */
    TD_BIT_WHOLE /* `source` itself, an unresolved value of type bit */
} td_bit_kind;

typedef struct td_bit {
    td_bit_kind kind;
    size_t index;
    const td_value *source;
} td_bit;

/* One bit of a bits, bit or variable-bit value; 0 is the least significant. Otherwise unset. */
td_bit td_value_bit(const td_value *value, size_t index);

/* Writes the value as --print-records does. Like snprintf, returns the length of the whole text,
 * and stores as much as fits with a NUL after it. */
size_t td_value_format(const td_value *value, char *text, size_t capacity);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
