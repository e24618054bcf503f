/* The includes of a source, found without parsing it, and whatever #ifdef they stand under. */
#ifndef ROOTS_INCLUDE_LINES_H
#define ROOTS_INCLUDE_LINES_H

#include "backends/support/array.h"

typedef struct include_lines {
    string_list names;
    bool come_first; /* no statement, nor a #define that is no guard, stands before the first */
} include_lines;

/* The text ends with a NUL, which `length` does not count. */
include_lines find_include_lines(pool *memory, const char *text, size_t length);

#endif
