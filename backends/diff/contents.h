/* What the values and records of one context amount to, whatever numbers the anonymous
 * records were given.
 *
 * A def is nameless if its name holds an `anonymous_N`: it was written without a name, or made by a
 * nameless defm, or is a helper that `Class<args>` made. A reference to a named def has the digest
 * of the name. A reference to a nameless one has the digest of its classes and fields, and so has
 * its name inside a string. */
#ifndef BACKENDS_DIFF_CONTENTS_H
#define BACKENDS_DIFF_CONTENTS_H

#include "backends/diff/matching.h"
#include "tdgen-tools.h"

typedef struct contents contents;

/* Lives in the pool. Digests may be asked for after contents_resolve_cycles(). */
contents *contents_read(pool *memory, td_context *td);

/* Digests the nameless records that lead to a cycle, which takes both sides at once. */
void contents_resolve_cycles(contents *const sides[SIDES]);

/* The nameless defs, in the order in which they were made. */
const record_list *nameless_defs(const contents *of);
bool is_nameless(const contents *of, const td_record *def);

/* True only if two defs have the same classes and fields. It may be false for equal ones that lead
 * to a cycle. */
bool surely_same(contents *const sides[SIDES], const td_record *old, const td_record *new);

/* Of a reference to it. */
digest digest_of_def(contents *of, const td_record *def);
digest digest_of_value(contents *of, const td_value *value);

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
