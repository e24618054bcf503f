#include "eval/range.h"

#include "eval/evaluator.h"
#include "model/bits.h"
#include "model/sequence.h"

#include <inttypes.h>
#include <stdlib.h>

/* Both ends are included, and either may be the greater. */
typedef struct interval {
    uint64_t first, last;
} interval;

static uint64_t length_of(interval piece)
{
    return (piece.first < piece.last ? piece.last - piece.first : piece.first - piece.last) + 1;
}

static uint64_t require_bound(td_model *m, const td_value *value, td_loc loc)
{
    if (value->kind != TD_INT)
        td_fail(m, loc, "a range needs an int that is known here, but found %s",
                td_describe(m, value));
    if (value->integer < 0)
        td_fail(m, loc, "a range cannot hold the negative number %" PRId64, value->integer);
    return (uint64_t)value->integer;
}

static uint64_t elaborate_bound(td_elaborator *e, const td_expr *expr)
{
    return require_bound(e->model, td_elaborate(e, expr, NULL), expr->loc);
}

static interval elaborate_piece(td_elaborator *e, const td_expr *piece)
{
    bool is_range = piece->kind == TD_EXPR_RANGE;
    uint64_t first = elaborate_bound(e, is_range ? piece->left : piece);
    return (interval){ first, is_range ? elaborate_bound(e, piece->right) : first };
}

/* The pieces are written from the slice's highest bit down, so a rising one reverses its bits. */
const td_bit_range *td_elaborate_bit_range(td_elaborator *e, const td_expr *pieces)
{
    td_model *m = e->model;
    td_bit_range *range = TD_NEW(&m->scratch, td_bit_range, .loc = pieces->loc);
    TD_VECTOR(td_segment) segments = { 0 };
    for (; pieces; pieces = pieces->next) {
        interval piece = elaborate_piece(e, pieces);
        uint64_t length = length_of(piece);
        uint64_t top = TD_MAX(piece.first, piece.last);
        td_check_limit(m, TD_OPTION_MAX_BITS, range->width + length);
        range->width += (uint32_t)length;
        range->highest = TD_MAX(range->highest, top);
        if (piece.first >= piece.last)
            TD_PUSH(&m->scratch, segments,
                    ((td_segment){ (uint32_t)piece.last, 0, (uint32_t)length }));
        else
            for (uint64_t bit = piece.first; bit <= piece.last; bit++)
                TD_PUSH(&m->scratch, segments, ((td_segment){ (uint32_t)bit, 0, 1 }));
    }
    td_segment *rising = TD_ALLOC(&m->scratch, td_segment, segments.count);
    uint32_t part = 0;
    for (size_t i = 0; i < segments.count; i++) {
        rising[i] = segments.items[segments.count - 1 - i];
        rising[i].part = part;
        part += rising[i].width;
    }
    range->segments = rising;
    range->count = segments.count;
    return range;
}

static void require_inside(td_model *m, const td_value *whole, const td_bit_range *range)
{
    if (whole->kind != TD_INT && !td_has_type(whole, TD_TYPE_BITS))
        td_fail(m, range->loc, "only bits and a known int have bits to select, but found %s",
                td_describe(m, whole));
    if (range->highest >= (whole->kind == TD_INT ? 64 : whole->type->width))
        td_fail(m, range->loc, "bit %" PRIu64 " is outside %s", range->highest,
                td_type_text(whole->type));
}

const td_value *td_slice_bits(td_model *m, const td_value *whole, const td_bit_range *range)
{
    require_inside(m, whole, range);
    td_bits_builder builder;
    td_bits_begin(&builder, td_bits_type(m, range->width));
    for (const td_segment *segment = range->segments; segment < range->segments + range->count;
         segment++)
        td_bits_put(&builder, segment->part, whole, segment->whole, segment->width);
    return td_bits_finish(&builder);
}

static int compare_places(const void *a, const void *b)
{
    uint32_t x = ((const td_segment *)a)->whole, y = ((const td_segment *)b)->whole;
    return (x > y) - (x < y);
}

const td_value *td_splice_bits(td_model *m, const td_value *whole, const td_bit_range *range,
                               const td_value *part)
{
    require_inside(m, whole, range);
    td_bits_builder builder;
    td_bits_begin(&builder, whole->type);
    td_segment *segments =
        td_arena_copy(&m->scratch, range->segments, range->count * sizeof *segments);
    if (range->count > 1)
        qsort(segments, range->count, sizeof *segments, compare_places);

    uint32_t next = 0;
    for (const td_segment *segment = segments; segment < segments + range->count; segment++) {
        if (segment->whole < next)
            td_fail(m, range->loc, "bit %u is set twice in this range", segment->whole);
        td_bits_put(&builder, next, whole, next, segment->whole - next);
        td_bits_put(&builder, segment->whole, part, segment->part, segment->width);
        next = segment->whole + segment->width;
    }
    td_bits_put(&builder, next, whole, next, whole->count - next);
    return td_bits_finish(&builder);
}

static const td_value *append_piece(td_model *m, const td_value *list, interval piece)
{
    td_check_limit(m, TD_OPTION_MAX_LIST, list->count + length_of(piece));
    int64_t step = piece.first <= piece.last ? 1 : -1;
    return td_join_lists(list, td_int_list(m, (int64_t)piece.first, step, length_of(piece)));
}

const td_value *td_elaborate_loop_list(td_elaborator *e, const td_expr *expr)
{
    td_model *m = e->model;
    const td_value *list = td_int_list(m, 0, 1, 0);
    if (expr->kind == TD_EXPR_RANGE)
        return append_piece(m, list, elaborate_piece(e, expr));
    if (expr->kind == TD_EXPR_BITS && expr->items) {
        for (const td_expr *piece = expr->items; piece; piece = piece->next)
            list = append_piece(m, list, elaborate_piece(e, piece));
        return list;
    }
    const td_value *value = td_elaborate(e, expr, NULL);
    if (td_has_type(value, TD_TYPE_LIST))
        return value;
    if (value->kind != TD_INT)
        td_fail(m, expr->loc, "foreach needs a list or a range, but found %s",
                td_describe(m, value));
    uint64_t only = require_bound(m, value, expr->loc);
    return append_piece(m, list, (interval){ only, only });
}
