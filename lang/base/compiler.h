/* Short names for what C, gcc and clang spell at length. */
#ifndef TD_COMPILER_H
#define TD_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdnoreturn.h>

#define TD_PRINTF(format_index, first) __attribute__((format(printf, format_index, first)))
#define TD_OUT_OF_LINE __attribute__((noinline))         /* keeps a rare path out of a hot one */
#define TD_IN_LINE inline __attribute__((always_inline)) /* a copy for each caller's constants */
#define TD_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

#define TD_COUNT(array) (sizeof(array) / sizeof(array)[0])

/* Each evaluates an argument twice. */
#define TD_MIN(a, b) ((a) < (b) ? (a) : (b))
#define TD_MAX(a, b) ((a) > (b) ? (a) : (b))

/* The struct that has `*pointer` as its `member`. */
#define TD_CONTAINER(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))

#endif
