/* Types, interned, and the relations between them.
 *
 * A record type is a set of classes, all of which a def must derive from: a class's name stands
 * for a set of one, and a def's own type is the set of its parents. */
#ifndef TD_TYPE_H
#define TD_TYPE_H

#include "base/pair_map.h"
#include "tdgen.h"

typedef struct td_model td_model;

struct td_type {
    td_type_kind kind;
    uint32_t width;         /* of bits */
    const td_type *element; /* of a list */
    td_record_span classes; /* of a record type, sorted by name */
    td_model *model;        /* lets a reader get from any value to its owner */
    uint32_t depth;         /* of nested lists */
    /* Filled in when first needed. */
    const td_type *list;
    const char *name;
    const td_value *empty; /* of a list type */
};

typedef struct td_types {
    const td_type *bit, *integer, *string, *dag, *any_record;
    TD_VECTOR(const td_type *) bits_by_width;
    td_pair_map with_class;  /* a record type and one more class */
    td_pair_map convertible; /* pairs of record types known to be */
    td_pair_map common;      /* of two record types, in the lineages' epoch below */
    uint32_t common_epoch;
} td_types;

void td_types_init(td_model *m);

const td_type *td_bits_type(td_model *m, uint64_t width);
const td_type *td_list_type(const td_type *element);
const td_type *td_record_type(td_model *m, td_record_span classes);

const char *td_type_text(const td_type *type);

/* Whether every value of `type` is a `wanted` as it stands. */
bool td_type_is_a(const td_type *type, const td_type *wanted);

/* Whether a value of `from` may be cast to `to`; whether it fits depends on the value. */
bool td_type_converts(const td_type *from, const td_type *to);

/* The type that holds values of both, or NULL. Where either would do it is `b`. */
const td_type *td_common_type(const td_type *a, const td_type *b);

#endif
