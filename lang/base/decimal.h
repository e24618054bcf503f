/* Integers as text. The dumps print millions, for which snprintf() is several times too slow. */
#ifndef TD_DECIMAL_H
#define TD_DECIMAL_H

#include "base/compiler.h"

enum { TD_DECIMAL_SIZE = sizeof "-9223372036854775808" - 1 };

/* Writes at the end of `room`, with no NUL, and returns the first character. */
static inline char *td_decimal(char room[static TD_DECIMAL_SIZE], int64_t integer)
{
    char *first = room + TD_DECIMAL_SIZE;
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
