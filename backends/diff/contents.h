/* What the values and records of one context amount to, whatever numbers the anonymous
 * records were given.
 *
 * A def is nameless if its name holds an `anonymous_N`: it was written without a name, or made by a
 * nameless defm, or is a helper that `Class<args>` made. A reference to a named def has the digest
 * of the name. A reference to a nameless one has the digest of its classes and fields, and so has
 * its name inside a string. */
#ifndef BACKENDS_DIFF_CONTENTS_H
#define BACKENDS_DIFF_CONTENTS_H

#include "backends/diff/findings.h"
#include "tdgen-tools.h"

typedef struct contents contents;

/* Comparing this many fields is a step. */
enum { FIELDS_PER_STEP = 8 };

/* Lives in the pool, and leaves out what the filter ignores. `aliases` may be NULL; otherwise it
 * gives, by serial, the name that stands for a named def in references, or NULL for its own.
 * Digests may be asked for after contents_resolve_cycles(). */
contents *contents_read(pool *memory, td_context *td, const diff_filter *filter,
                        const char *const *aliases);

/* Digests the named defs ahead of surely_same(), which would otherwise do it one by one. */
void contents_digest_named(contents *of);

/* Digests the nameless records that lead to a cycle, which takes both sides at once. It may be
 * called again, with another partner. */
void contents_resolve_cycles(contents *const sides[SIDES]);

/* The nameless defs but for the helpers, in the order in which they were made. */
const record_list *nameless_defs(const contents *of);
bool is_nameless(const contents *of, const td_record *def);

bool is_ignored_field(contents *of, const td_record *def, size_t index);

/* True only if two defs have the same classes and fields. It may be false for equal ones that lead
 * to a cycle. */
bool surely_same(contents *const sides[SIDES], const td_record *old, const td_record *new);

/* Of a reference to it. */
digest digest_of_def(contents *of, const td_record *def);
digest digest_of_value(contents *of, const td_value *value);

/* Of its classes and fields. */
digest digest_of_content(contents *of, const td_record *def);

bool name_has_number(const td_record *def);

/* The digest of a def's name with its numbers left out. */
digest digest_of_stem(const td_record *def);

/* Of the classes as a set. */
digest digest_of_classes(td_record_span classes);

/* A text, piece by piece. Each piece but the last ends before the digits of an `anonymous_N`. */
typedef struct text_piece {
    const char *bytes;
    size_t length;
    const td_record *def; /* the nameless def that the number belongs to; NULL for a defm's */
} text_piece;

typedef struct text_cursor {
    const char *next, *end; /* `next` is NULL after the last piece */
} text_cursor;

text_piece text_take_piece(const contents *of, text_cursor *text);

#endif
