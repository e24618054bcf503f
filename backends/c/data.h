/* Constant data for generated code: arrays of numbers and pools of strings. They hold no pointers,
 * so they need no relocation and compile quickly. Start each from { .memory = pool }. Their names
 * are expanded as by c_printf(). */
#ifndef BACKENDS_C_DATA_H
#define BACKENDS_C_DATA_H

#include "backends/c/writer.h"

typedef struct c_numbers {
    pool *memory;
    bool are_bits; /* and so read better in hexadecimal */
    ARRAY(uint64_t) values;
    key_index runs;
    index_list run_starts;
} c_numbers;

void c_numbers_add(c_numbers *numbers, uint64_t value);

/* The position of a run of these values; equal runs added this way are stored once. */
size_t c_numbers_add_run(c_numbers *numbers, const uint64_t *values, size_t count);

/* The bitwise or of the values, which needs as wide a type as they do. */
uint64_t c_numbers_all_bits(const c_numbers *numbers);

/* Defines a static array of the narrowest unsigned type, under a comment unless that is NULL. An
 * empty array gets one 0, since C has no empty arrays. */
void c_define_numbers(c_writer *w, const char *name, const c_numbers *numbers, const char *comment);

/* The same for an array of prefix_reg or of prefix_namespace, into which pointers are given out. */
void c_define_ids(c_writer *w, const char *type, const char *name, const c_numbers *numbers,
                  const char *comment);

/* The same inside a function; the second takes the type of the elements. */
void c_define_local_numbers(c_writer *w, const char *name, const c_numbers *numbers);
void c_define_local_array(c_writer *w, const char *type, const char *name,
                          const c_numbers *numbers);

typedef struct c_pooled_string {
    const char *bytes;
    size_t length, offset;
} c_pooled_string;

/* Offset 0 is the empty string. */
typedef struct c_strings {
    pool *memory;
    key_index known;
    ARRAY(c_pooled_string) strings;
} c_strings;

/* The offset of the string, which is followed by a NUL. Equal strings are stored once. */
size_t c_strings_add(c_strings *strings, const char *text);
size_t c_strings_add_bytes(c_strings *strings, const char *bytes, size_t length);

/* In place of those two, for a pool whose strings seldom repeat. The bytes are not copied, and
 * must have a NUL after them. */
size_t c_strings_append(c_strings *strings, const char *bytes, size_t length);

/* Defines a static object in which a string is `(const char *)&NAME + offset`. */
void c_define_strings(c_writer *w, const char *name, const c_strings *strings, const char *comment);

#endif
