/* A relation between codes and values, as pieces of straight lines. Arithmetic wraps at 64 bits. */
#ifndef BACKENDS_INLINE_PIECES_H
#define BACKENDS_INLINE_PIECES_H

#include "backends/support/array.h"

/* For each n from 0 to `span`, the code `code + n` has the value `value + n * scale`. */
typedef struct piece {
    uint64_t code, span, value;
    int64_t scale;
} piece;

typedef ARRAY(piece) piece_list;

/* Lengthens the last piece if it can. */
void pieces_add_point(pool *memory, piece_list *pieces, uint64_t code, uint64_t value);

/* Takes a value, and its code, out of the piece that has them. */
void pieces_exclude(pool *memory, piece_list *pieces, uint64_t value);

/* False if no piece has the code. */
bool pieces_find_value(const piece_list *pieces, uint64_t code, uint64_t *value);

/* Whether they have every code of this many bits. */
bool pieces_are_complete(const piece_list *pieces, size_t width);

/* How far apart its values are. */
static inline uint64_t piece_step(const piece *line)
{
    return line->scale < 0 ? 0 - (uint64_t)line->scale : (uint64_t)line->scale;
}

/* How far along the piece a value lies. */
static inline uint64_t piece_distance(const piece *line, uint64_t value)
{
    return line->scale < 0 ? line->value - value : value - line->value;
}

/* The value that its line has at the code 0. */
static inline uint64_t piece_bias(const piece *line)
{
    return line->value - line->code * (uint64_t)line->scale;
}

static inline uint64_t ones_below(size_t width)
{
    return width < 64 ? ((uint64_t)1 << width) - 1 : UINT64_MAX;
}

#endif
