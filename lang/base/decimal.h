/* Integers as text. The dumps print millions, for which snprintf() is several times too slow. */
#ifndef TD_DECIMAL_H
#define TD_DECIMAL_H

#include "base/compiler.h"

enum { TD_DECIMAL_SIZE = sizeof "-9223372036854775808" - 1 };

/* Writes at most that many characters just before `end`, and returns the first. */
static inline char *td_decimal_before(char *end, int64_t integer)
{
    char *first = end;
    uint64_t magnitude = integer < 0 ? 0 - (uint64_t)integer : (uint64_t)integer;
    do {
        *--first = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude);
    if (integer < 0)
        *--first = '-';
    return first;
}

#endif
