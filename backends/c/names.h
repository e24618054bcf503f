/* C names for things that a description names. A character that C does not allow becomes `_`, a
 * word that C, C++ or their basic headers have taken gets a trailing `_`, and of names that then
 * clash the later ones get `_2`, `_3`, with a warning. */
#ifndef BACKENDS_C_NAMES_H
#define BACKENDS_C_NAMES_H

#include "backends/support/array.h"
#include "backends/support/key_index.h"
#include "backends/support/report.h"

typedef struct c_name_owner {
    const td_record *record; /* NULL for a reserved name */
    size_t clashes;
} c_name_owner;

/* Names that must differ: those of a file, or the members of a struct. Set the first three. */
typedef struct c_scope {
    pool *memory;
    reporter *report;            /* NULL settles clashes without a warning */
    const struct c_scope *outer; /* its names are avoided too; may be NULL */
    key_index taken;
    ARRAY(c_name_owner) owners;
} c_scope;

bool c_is_identifier(const char *text);

/* The text as an identifier, without regard to clashes. */
NEVER_NULL char *c_identifier(pool *memory, const char *text);

/* Keeps an identifier from being claimed. */
void c_reserve(c_scope *scope, const char *name, size_t length);

/* An identifier, new to the scope, for `stem` followed by `name`. A warning points at `owner`. */
NEVER_NULL const char *c_claim(c_scope *scope, const td_record *owner, const char *stem,
                               const char *name);

/* The same for a name of our own making, whose clash is no fault of the description. */
NEVER_NULL const char *c_claim_quietly(c_scope *scope, const char *stem, const char *name);

#endif
