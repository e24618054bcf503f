/* Reading a record's fields leniently: one that is absent, unset or of another type has its
 * default value. */
#ifndef BACKENDS_TARGET_FIELDS_H
#define BACKENDS_TARGET_FIELDS_H

#include "backends/support/array.h"
#include "tdgen-tools.h"

/* Each takes NULL for a value that is absent. */
const char *text_or_empty(const td_value *value);
int64_t int_or(const td_value *value, int64_t otherwise);

/* The low 64 bits of an int or of bits, in which unset bits count as 0. */
uint64_t known_bits(const td_value *value);

/* Whether the value is a `bits<0>`. */
bool is_zero_width(const td_value *value);

/* NULL unless the value is of that kind. */
const td_value *value_if(const td_value *value, td_value_kind kind);

/* The name of a dag's operator, or "" if that is no def. */
const char *operator_name(const td_value *dag);

/* The number of elements of a list; 0 for anything else. */
size_t list_count(const td_value *list);
const td_record *list_def(const td_value *list, size_t index);

/* Fields that are read from many records. Their positions are looked up once for each layout. */
typedef struct field_reader {
    const char *const *names;
    size_t count;
    ARRAY(const size_t *) positions; /* by layout */
} field_reader;

/* Stores the value of each named field, or NULL. */
void read_fields(pool *memory, field_reader *reader, const td_record *record,
                 const td_value **values);

#endif
