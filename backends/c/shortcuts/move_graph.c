#include "backends/c/shortcuts/move_graph.h"

/* Forks do not share the ends of their lists, so a longer one goes on in another fork. */
enum { LONGEST_LIST = 16 };

size_t c_add_sized_text(c_strings *texts, const char *text)
{
    size_t length = strlen(text);
    if (!length)
        return 0;
    char *sized = POOL_ARRAY(texts->memory, char, length + 2);
    sized[0] = (char)(length <= (size_t)2 * PREFIX_PIECE ? length : PREFIX_TOO_LONG);
    memcpy(sized + 1, text, length + 1);
    return c_strings_add(texts, sized);
}

static bool is_end(size_t move)
{
    return move <= PREFIX_MOVES_DONE;
}

static bool is_unconditional(const c_move *move)
{
    return !move->condition && !move->asks;
}

static bool is_silent(const c_move *move)
{
    return move->shows == PREFIX_SHOWS_NOTHING && !*move->text;
}

/* Whether it only prints a text, whatever the operands and the CPU. */
static bool is_just_text(const c_move_graph *graph, size_t number)
{
    const c_move *move = &graph->moves.items[number];
    return !is_end(number) && move->kind == PREFIX_OPERAND_NONE && is_unconditional(move);
}

/* ---- Adding ---- */

void c_clear_moves(c_move_graph *graph)
{
    graph->moves.count = 0;
    while (is_end(graph->moves.count))
        ARRAY_PUSH(graph->memory, &graph->moves, (c_move){ .text = "" });
}

/* Whether it asks that an immediate have just one value in some bits. */
static bool tests_bits(const c_move *move)
{
    return move->kind == PREFIX_OPERAND_IMM && !move->span && move->shows == PREFIX_SHOWS_NOTHING;
}

/* Whether a move and the next test an operand's bits, in a way that one test could. */
static bool test_as_one(const c_move *move, const c_move *next)
{
    return tests_bits(move) && tests_bits(next) && is_unconditional(next) &&
           move->distance == next->distance && move->otherwise == next->otherwise &&
           !(move->mask & next->mask);
}

size_t c_add_move(c_move_graph *graph, c_move move)
{
    const c_move *next = &graph->moves.items[move.next];
    if (!*move.text && (is_just_text(graph, move.next) || test_as_one(&move, next))) {
        move.mask |= next->mask;
        move.low |= next->low;
        move.text = next->text;
        move.next = next->next;
    }
    ARRAY_PUSH(graph->memory, &graph->moves, move);
    return graph->moves.count - 1;
}

/* ---- Moves for an operand of which something is known ---- */

typedef enum verdict { MAY_PASS, PASSES, FAILS } verdict;

/* What becomes of a move's test of its operand, once `known` has found an operand to be one number
 * or in a range of registers. */
static verdict verdict_on(const c_move *move, const c_move *known)
{
    if (move->kind == PREFIX_OPERAND_NONE)
        return PASSES;
    if (move->distance != known->distance)
        return MAY_PASS;
    if (move->kind != known->kind)
        return FAILS;
    if (!known->span)
        return (known->low & move->mask) - move->low <= move->span ? PASSES : FAILS;

    uint64_t high = move->low + move->span, highest_known = known->low + known->span;
    if (known->low > high || move->low > highest_known)
        return FAILS;
    return move->low <= known->low && highest_known <= high ? PASSES : MAY_PASS;
}

/* `copies` has one more than the result for each move that has one. */
static size_t copy_knowing(c_move_graph *graph, size_t first, const c_move *known, size_t *copies)
{
    if (is_end(first) || copies[first])
        return is_end(first) ? first : copies[first] - 1;
    c_move move = graph->moves.items[first];
    verdict outcome = verdict_on(&move, known);
    bool must_pass = outcome == PASSES && is_unconditional(&move);
    size_t copy =
        must_pass ? PREFIX_MOVES_WALK : copy_knowing(graph, move.otherwise, known, copies);
    if (outcome != FAILS) {
        move.otherwise = copy;
        move.next = copy = copy_knowing(graph, move.next, known, copies);
        if (!is_silent(&move) || (!must_pass && move.next != move.otherwise))
            copy = c_add_move(graph, move);
    }
    copies[first] = copy + 1;
    return copy;
}

/* Adds the moves again, less the tests that are settled once `known` is passed. */
static size_t add_knowing(c_move_graph *graph, size_t first, c_move known)
{
    return copy_knowing(graph, first, &known, POOL_ARRAY(graph->memory, size_t, first + 1));
}

/* Returns a move that does as `first` does, and begins with the widest range of registers that is
 * printed as names, if nothing else then needs asking. */
static size_t widest_first(c_move_graph *graph, size_t first)
{
    c_move widest = { 0 };
    for (const c_move *move = graph->moves.items; move <= &graph->moves.items[first]; move++)
        if (move->shows == PREFIX_SHOWS_NAME && is_unconditional(move) && move->span > widest.span)
            widest = *move;
    if (!widest.span)
        return first;
    size_t number = add_knowing(graph, first, widest);
    c_move move = graph->moves.items[number];
    if (move.shows != PREFIX_SHOWS_NAME || verdict_on(&move, &widest) != PASSES)
        return first;
    move.low = widest.low;
    move.span = widest.span;
    move.otherwise = first;
    return c_add_move(graph, move);
}

/* ---- Storing ---- */

static size_t store_fork(c_move_graph *graph, size_t first, size_t *forks);

/* Whether a move can be in a fork on the operand at a distance. */
static bool suits_fork(const c_move *move, ptrdiff_t distance)
{
    return move->distance == distance ||
           (move->kind == PREFIX_OPERAND_NONE && move->asks != PREFIX_ASKS_GIVEN);
}

static prefix_move row_of(c_move_graph *graph, const c_move *move, size_t *forks)
{
    return (prefix_move){ .mask = move->mask,
                          .low = move->low,
                          .span = move->span,
                          .next = store_fork(graph, move->next, forks),
                          .rule = move->rule,
                          .text = c_add_sized_text(graph->texts, move->text),
                          .condition = move->condition,
                          .asks = move->asks,
                          .shows = move->shows };
}

/* Stores the alternatives from `first` on that an operand of the kind may pass. */
static size_t store_list(c_move_graph *graph, size_t first, ptrdiff_t distance,
                         prefix_operand_kind kind, size_t *forks)
{
    ARRAY(prefix_move) list = { 0 };
    for (size_t number = first;;) {
        budget_spend(1);
        c_move move = graph->moves.items[number];
        if (is_end(number) || !suits_fork(&move, distance) || list.count == LONGEST_LIST)
            move = (c_move){ .text = "", .next = number };
        number = move.otherwise;
        if (move.kind != PREFIX_OPERAND_NONE && move.kind != kind)
            continue;
        prefix_move row = row_of(graph, &move, forks);
        ARRAY_PUSH(graph->memory, &list, row);
        if (!move.mask && !move.low && is_unconditional(&move))
            break;
    }
    size_t start = graph->rows.count;
    for (size_t i = 0; i < list.count; i++)
        c_append_row(&graph->rows, "prefix_move", &list.items[i]);
    return c_share_rows_from(&graph->rows, start);
}

/* Returns the row of the fork that begins with a move. `forks` has those found so far, by move. */
static size_t store_fork(c_move_graph *graph, size_t first, size_t *forks)
{
    if (is_end(first) || forks[first])
        return is_end(first) ? first : forks[first];
    ptrdiff_t distance = graph->moves.items[first].distance;
    size_t for_reg = store_list(graph, first, distance, PREFIX_OPERAND_REG, forks);
    size_t for_imm = store_list(graph, first, distance, PREFIX_OPERAND_IMM, forks);
    return forks[first] = C_SHARE(&graph->forks, prefix_fork, .for_reg = for_reg,
                                  .for_imm = for_imm, .distance = (int16_t)distance);
}

c_move_summary c_store_moves(c_move_graph *graph, size_t first)
{
    c_move_summary summary = { .lead = "", .after_name = "" };
    if (is_just_text(graph, first) && strlen(graph->moves.items[first].text) <= PREFIX_PIECE) {
        summary.lead = graph->moves.items[first].text;
        first = graph->moves.items[first].next;
    }
    size_t for_zero =
        widest_first(graph, add_knowing(graph, first, (c_move){ .kind = PREFIX_OPERAND_IMM }));
    first = widest_first(graph, first);

    const c_move *move = &graph->moves.items[first];
    if (move->shows == PREFIX_SHOWS_NAME && is_unconditional(move) && !move->distance &&
        move->next == PREFIX_MOVES_DONE) {
        summary.first_named = move->low;
        summary.named = move->span + 1;
        summary.after_name = move->text;
    }
    size_t *forks = POOL_ARRAY(graph->memory, size_t, graph->moves.count);
    summary.first = store_fork(graph, first, forks);
    summary.first_for_zero = store_fork(graph, for_zero, forks);
    return summary;
}
