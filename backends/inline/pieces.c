#include "backends/inline/pieces.h"

/* Two points that are farther apart start no line, so that its length stays far below 64 bits. */
static const int64_t MAX_FITTED_SCALE = INT32_MAX;

static piece rest_of(piece line, uint64_t skipped)
{
    return (piece){ line.code + skipped, line.span - skipped,
                    line.value + skipped * (uint64_t)line.scale, line.scale };
}

static bool lengthen(piece *last, uint64_t code, uint64_t value)
{
    int64_t rise = (int64_t)(value - rest_of(*last, last->span).value);
    if (code != last->code + last->span + 1)
        return false;
    if (!last->span && rise && rise >= -MAX_FITTED_SCALE && rise <= MAX_FITTED_SCALE)
        last->scale = rise;
    last->span += rise == last->scale;
    return rise == last->scale;
}

void pieces_add_point(pool *memory, piece_list *pieces, uint64_t code, uint64_t value)
{
    if (!pieces->count || !lengthen(&pieces->items[pieces->count - 1], code, value))
        ARRAY_PUSH(memory, pieces, (piece){ code, 0, value, 1 });
}

void pieces_exclude(pool *memory, piece_list *pieces, uint64_t value)
{
    piece_list kept = { 0 };
    for (size_t i = 0; i < pieces->count; i++) {
        piece line = pieces->items[i];
        uint64_t distance = piece_distance(&line, value), before = distance / piece_step(&line);
        if (distance % piece_step(&line) || before > line.span) {
            ARRAY_PUSH(memory, &kept, line);
            continue;
        }
        if (before)
            ARRAY_PUSH(memory, &kept, (piece){ line.code, before - 1, line.value, line.scale });
        if (before < line.span)
            ARRAY_PUSH(memory, &kept, rest_of(line, before + 1));
    }
    *pieces = kept;
}

bool pieces_find_value(const piece_list *pieces, uint64_t code, uint64_t *value)
{
    for (size_t i = 0; i < pieces->count; i++) {
        const piece *line = &pieces->items[i];
        if (code - line->code <= line->span) {
            *value = rest_of(*line, code - line->code).value;
            return true;
        }
    }
    return false;
}

bool pieces_are_complete(const piece_list *pieces, size_t width)
{
    uint64_t count = 0;
    for (size_t i = 0; i < pieces->count; i++)
        count += pieces->items[i].span + 1;
    return pieces->count && count - 1 == ones_below(width);
}
