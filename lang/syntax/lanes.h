/* Sixteen bytes of text at a time, for the scanner's short cut and the symbols. The length of a
 * word then costs no branch, which the processor would guess wrong half the time. */
#ifndef TD_LANES_H
#define TD_LANES_H

#include <stdint.h>
#include <string.h>

/* How vectors are passed depends on the processor, which is no matter for inline functions. */
#if defined __GNUC__ && !defined __clang__
#pragma GCC diagnostic ignored "-Wpsabi"
#endif

enum { TD_LANES = 16 };

typedef uint8_t td_lanes __attribute__((vector_size(TD_LANES)));
typedef uint64_t td_lane_halves __attribute__((vector_size(TD_LANES)));

static inline td_lanes td_load_lanes(const char *text)
{
    td_lanes lanes;
    memcpy(&lanes, text, sizeof lanes);
    return lanes;
}

/* Zeros all but the first `count`. */
static inline td_lanes td_first_lanes(td_lanes lanes, size_t count)
{
    return lanes & (td_lanes)((td_lanes){ 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 } <
                              (uint8_t)count);
}

/* How many lanes at the start of a comparison's result are true. */
static inline size_t td_leading_lanes(td_lanes truths)
{
#ifdef __SSE2__
    typedef char chars __attribute__((vector_size(TD_LANES)));
    return (size_t)__builtin_ctz(~(unsigned)__builtin_ia32_pmovmskb128((chars)truths));
#else
    size_t count = 0;
    while (count < TD_LANES && truths[count])
        count++;
    return count;
#endif
}

#endif
