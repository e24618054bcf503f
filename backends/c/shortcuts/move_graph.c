#include "backends/c/shortcuts/move_graph.h"

static bool is_end(size_t move)
{
    return move <= PREFIX_MOVES_DONE;
}

static bool is_unconditional(const prefix_move *move)
{
    return !move->condition && !move->asks;
}

static bool is_silent(const prefix_move *move)
{
    return move->shows == PREFIX_SHOWS_NOTHING && !move->text;
}

/* ---- Adding ---- */

void c_clear_moves(c_move_graph *graph)
{
    graph->moves.count = 0;
    while (is_end(graph->moves.count))
        ARRAY_PUSH(graph->memory, &graph->moves, (prefix_move){ 0 });
}

/* Whether it asks that an immediate have just one value in some bits. */
static bool tests_bits(const prefix_move *move)
{
    return move->kind == PREFIX_OPERAND_IMM && !move->span && move->shows == PREFIX_SHOWS_NOTHING;
}

/* A move that asks nothing can leave its text to the one before it, and two tests of an operand's
 * bits can be one. */
static bool can_join(const prefix_move *move, const prefix_move *next)
{
    if (is_end(move->next) || move->text || !is_unconditional(next))
        return false;
    return next->kind == PREFIX_OPERAND_NONE ||
           (tests_bits(move) && tests_bits(next) && move->distance == next->distance &&
            move->otherwise == next->otherwise && !(move->mask & next->mask));
}

size_t c_add_move(c_move_graph *graph, prefix_move move)
{
    const prefix_move *next = &graph->moves.items[move.next];
    if (can_join(&move, next)) {
        move.mask |= next->mask;
        move.low |= next->low;
        move.text = next->text;
        move.next = next->next;
    }
    ARRAY_PUSH(graph->memory, &graph->moves, move);
    return graph->moves.count - 1;
}

/* ---- Ranges of registers ---- */

/* Whether a move has the same operand as another, and asks for some kind. */
static bool is_rival(const c_move_graph *graph, size_t move, const prefix_move *other)
{
    const prefix_move *row = &graph->moves.items[move];
    return !is_end(move) && row->kind != PREFIX_OPERAND_NONE && row->distance == other->distance;
}

/* Whether every register in the range of `last` gets there from `first`. */
static bool is_reached(const c_move_graph *graph, size_t first, size_t last)
{
    const prefix_move *moves = graph->moves.items, *range = &moves[last];
    for (size_t i = first; i != last; i = moves[i].otherwise)
        if (moves[i].kind == PREFIX_OPERAND_REG && moves[i].low <= range->low + range->span &&
            (!moves[i].mask || range->low <= moves[i].low + moves[i].span))
            return false;
    return true;
}

size_t c_try_widest_first(c_move_graph *graph, size_t first)
{
    const prefix_move *moves = graph->moves.items;
    size_t widest = first;
    for (size_t i = first; is_rival(graph, i, &moves[first]); i = moves[i].otherwise)
        if (moves[i].shows == PREFIX_SHOWS_NAME && is_unconditional(&moves[i]) &&
            (moves[widest].shows != PREFIX_SHOWS_NAME || moves[i].span > moves[widest].span) &&
            is_reached(graph, first, i))
            widest = i;
    if (widest == first)
        return first;
    prefix_move copy = moves[widest];
    copy.otherwise = first;
    return c_add_move(graph, copy);
}

/* ---- Storing ---- */

/* Passes over the alternatives that cannot fit, given whether the operand has the move's kind. */
static size_t after_failure(const c_move_graph *graph, const prefix_move *move, bool has_kind)
{
    size_t next = move->otherwise;
    while (move->kind != PREFIX_OPERAND_NONE && is_rival(graph, next, move)) {
        const prefix_move *rival = &graph->moves.items[next];
        if ((rival->kind == move->kind) != has_kind)
            next = rival->otherwise;
        else if (has_kind && !rival->mask && is_unconditional(rival) && is_silent(rival))
            next = rival->next;
        else
            break;
    }
    return next;
}

/* Adds the moves again, less the tests that are settled if the step's operand is the number 0. */
static size_t add_for_zero(c_move_graph *graph, size_t first)
{
    size_t *copies = POOL_ARRAY(graph->memory, size_t, graph->moves.count);
    copies[PREFIX_MOVES_DONE] = PREFIX_MOVES_DONE;
    for (size_t i = PREFIX_MOVES_DONE + 1; i <= first; i++) {
        prefix_move move = graph->moves.items[i];
        move.next = copies[move.next];
        move.otherwise = copies[move.otherwise];
        bool is_settled = move.kind != PREFIX_OPERAND_NONE && !move.distance;
        bool may_pass =
            !is_settled || (move.kind == PREFIX_OPERAND_IMM && 0 - move.low <= move.span);
        bool must_pass =
            is_unconditional(&move) && (is_settled || move.kind == PREFIX_OPERAND_NONE);
        if (!may_pass)
            copies[i] = move.otherwise;
        else if (is_silent(&move) && (must_pass || move.next == move.otherwise))
            copies[i] = move.next;
        else
            copies[i] = c_add_move(graph, move);
    }
    return copies[first];
}

/* Returns the move's row. `stored` has that of each move that has one. */
static size_t store_move(const c_move_graph *graph, size_t move, c_rows *rows, size_t *stored)
{
    if (is_end(move) || stored[move])
        return is_end(move) ? move : stored[move];
    const prefix_move *source = &graph->moves.items[move];
    prefix_move row = *source;
    row.next = store_move(graph, source->next, rows, stored);
    row.otherwise = store_move(graph, after_failure(graph, source, true), rows, stored);
    row.if_other_kind = store_move(graph, after_failure(graph, source, false), rows, stored);
    return stored[move] = c_share_row(rows, "prefix_move", &row);
}

c_move_summary c_store_moves(c_move_graph *graph, size_t first, c_rows *rows)
{
    size_t first_for_zero = add_for_zero(graph, first);
    size_t *stored = POOL_ARRAY(graph->memory, size_t, graph->moves.count);
    c_move_summary summary = { .first = store_move(graph, first, rows, stored) };
    summary.first_for_zero = store_move(graph, first_for_zero, rows, stored);

    const prefix_move *move = &graph->moves.items[first];
    if (move->shows == PREFIX_SHOWS_NAME && is_unconditional(move) && !move->distance &&
        !move->text && move->next == PREFIX_MOVES_DONE) {
        summary.first_named = move->low;
        summary.named = move->span + 1;
    }
    return summary;
}
