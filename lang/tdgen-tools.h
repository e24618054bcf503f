/* What tdgen's own back ends and command line need beyond tdgen.h. It is neither installed nor
 * exported from the shared library, so it may change in any release. */
#ifndef TDGEN_TOOLS_H
#define TDGEN_TOOLS_H

#include "tdgen.h"

/* ---- Evaluation ---- */

/* Replaces the installed library's folder, the last place where includes are looked for. */
bool td_set_library_dir(td_context *td, const char *dir);

/* Stops a relative include in a file from being looked for as written, in the current folder. */
void td_ignore_current_folder(td_context *td);

/* Gives a file's bytes from malloc(), or returns NULL with errno set: ENOENT moves an include
 * search on to the next folder. */
typedef char *td_file_reader(const char *path, size_t *length, void *user);

/* Makes every source come through `reader` rather than from the file system. */
void td_set_file_reader(td_context *td, td_file_reader *reader, void *user);

/* Makes later evaluations remember where each field's value came from, at a cost in speed. */
void td_track_origins(td_context *td);

/* Makes the evaluation or trace that is running end soon, with an error. Any thread, and a signal
 * handler, may call it. */
void td_cancel(td_context *td);

/* The bytes of stack that evaluation may need under --max-nesting and --max-recursion. */
uint64_t td_stack_for_limits(uint64_t nesting, uint64_t recursion);

typedef struct td_standard_info {
    td_standard standard;
    const char *name; /* as --std spells it */
} td_standard_info;

/* Each standard in turn, the default first. Past the end, the name is NULL. */
td_standard_info td_standard_at(size_t index);

typedef struct td_limit_info {
    td_option option;
    const char *flag;    /* "max-nesting" */
    const char *subject; /* "depth of nested values and statements" */
    uint64_t initial, highest;
} td_limit_info;

/* Describes each limit in turn; NULL past the end. */
const td_limit_info *td_limit(size_t index);

/* ---- Records ---- */

bool td_record_is_class(const td_record *record);

/* Whether `Class<args>` made it inside a value. */
bool td_record_is_helper(const td_record *record);

/* A def's position, from 0 and without gaps, in the order in which defs were completed. */
size_t td_record_serial(const td_record *record);

/* The defs in that order, at no cost. The span is valid until the next evaluation. */
td_record_span td_defs_by_serial(const td_context *td);

/* Records with the same layout number have the same td_fields in the same order. The numbers are
 * small enough to index an array. */
size_t td_record_layout(const td_record *record);

/* Where td_record_value() has the field of that name, or SIZE_MAX. */
size_t td_record_position(const td_record *record, const char *field_name);

/* A key for each field's value, in order. Equal values have equal keys, and no others do. A key is
 * never 0, and is not the td_value_number(). */
const uint32_t *td_record_value_keys(const td_record *record);

/* Hints from a loop over many records, which has come to `index`. They start to fetch from memory
 * what it will soon read: records and their names, or their slots too. */
void td_fetch_names(td_record_span records, size_t index);
void td_fetch_records(td_record_span records, size_t index);

/* The classes named after its colon. */
td_record_span td_record_parents(const td_record *record);

/* A class's template arguments, named "Class:argument". A default is NULL where none was given.
 * td_class_argument_value() is what the dumps show: the default, else an unset value. */
size_t td_class_argument_count(const td_record *record);
const td_field *td_class_argument(const td_record *record, size_t index);
const td_value *td_class_argument_default(const td_record *record, size_t index);
const td_value *td_class_argument_value(const td_record *record, size_t index);
td_location td_class_argument_location(const td_record *record, size_t index);

/* Where a field was last declared or set. Needs td_track_origins(); otherwise the file is NULL. */
td_location td_record_field_location(const td_record *record, size_t index);

/* The `include` that brought in the location's file; the file is NULL for a main file. */
td_location td_include_location(const td_context *td, td_location location);

/* Global defvars and defsets, in order of definition; NULL past the end. */
const char *td_global_name(const td_context *td, size_t index);
const td_value *td_global_value(const td_context *td, size_t index);

/* ---- Values ---- */

/* Distinct values have distinct numbers, small enough to index an array. */
size_t td_value_number(const td_value *value);

/* Neighbouring bits of one sort: 0s and 1s, unset ones, or rising bits of one source. */
typedef struct td_bit_stretch {
    td_bit first;
    size_t width;  /* at least 1 */
    uint64_t ones; /* where they are 0s and 1s, of which there are then at most 64 */
} td_bit_stretch;

/* td_value_bit(), together with some of the bits after it. */
td_bit_stretch td_value_bits_from(const td_value *value, size_t index);

/* Gives the text of td_value_format() piece by piece: one value's can take many megabytes. */
typedef void td_text_writer(const char *bytes, size_t length, void *user);
void td_value_write(const td_value *value, td_text_writer *writer, void *user);

/* The same, but `override` sees the value and each of its parts first. It returns true after
 * writing one in its own way. */
typedef bool td_value_override(const td_value *value, void *user);
void td_value_write_with(const td_value *value, td_text_writer *writer, td_value_override *override,
                         void *user);

/* Parts of a record as --print-records has it: the comment that ends its first line, after `gap`,
 * and a field's line from its type to the `= `. */
void td_record_write_superclasses(const td_record *record, const char *gap, td_text_writer *writer,
                                  void *user);
void td_field_write_declarator(const td_field *field, bool holds_code, td_text_writer *writer,
                               void *user);

/* ---- Tokens ---- */

typedef enum td_token_kind {
    TD_TOKEN_NAME,
    TD_TOKEN_KEYWORD,
    TD_TOKEN_TAG,      /* $name */
    TD_TOKEN_OPERATOR, /* !name */
    TD_TOKEN_NUMBER,
    TD_TOKEN_STRING, /* or a code block */
    TD_TOKEN_SIGN,
    TD_TOKEN_DIRECTIVE,
    TD_TOKEN_UNFINISHED, /* a comment or a code block that the text ends in */
    TD_TOKEN_INVALID
} td_token_kind;

typedef struct td_token {
    td_token_kind kind;
    const char *text; /* inside the text that was given */
    size_t length;
} td_token;

/* False to stop. */
typedef bool td_token_visitor(const td_token *token, void *user);

/* Scans a text as the parser would, but follows no include and carries out no directive. Only space
 * and comments lie between tokens. `room` is `length + TD_TOKEN_ROOM` bytes to work in. */
enum { TD_TOKEN_ROOM = 2 };
void td_each_token(const char *text, size_t length, char *room, td_token_visitor *visit,
                   void *user);

bool td_token_is(const td_token *token, const char *text);

/* Each keyword in turn; NULL past the last. */
const char *td_keyword(size_t index);

/* ---- Names ---- */

/* As strcmp(), but of two runs of digits the shorter comes first: R9 before R10. */
int td_compare_numbered(const char *a, const char *b);

/* The few candidates closest to a misspelt name, best first. Start from { .wanted = name }. */
enum { TD_MAX_SUGGESTIONS = 3 };
typedef struct td_suggestions {
    const char *wanted;
    size_t count;
    const char *names[TD_MAX_SUGGESTIONS];
    size_t distances[TD_MAX_SUGGESTIONS];
} td_suggestions;

/* Keeps the pointer if the candidate is near enough to be a plausible slip. */
void td_suggest(td_suggestions *suggestions, const char *candidate);

#endif
