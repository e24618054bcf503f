/* Line ends, of which text may have three kinds. */
#ifndef TD_LINES_H
#define TD_LINES_H

#include <string.h>

/* Copies text with \n for each CRLF or CR, and returns the new length. */
static inline size_t td_copy_lines(char *to, const char *from, size_t length)
{
    const char *end = from + length;
    char *next = to;
    for (const char *cr; (cr = memchr(from, '\r', (size_t)(end - from)));) {
        memcpy(next, from, (size_t)(cr - from));
        next += cr - from;
        from = cr + 1 < end && cr[1] == '\n' ? cr + 2 : cr + 1;
        *next++ = '\n';
    }
    memcpy(next, from, (size_t)(end - from));
    return (size_t)(next - to + (end - from));
}

#endif
