#include "backends/explain/bit_selection.h"

#include "backends/support/array.h"
#include "backends/support/budget.h"

#include <ctype.h>
#include <stdlib.h>

typedef ARRAY(td_bit_span) span_list;

/* ---- Reading ---- */

/* Moves past the word and the spaces after it, if it is next. */
static bool accept(const char **text, const char *word)
{
    if (strncmp(*text, word, strlen(word)) != 0)
        return false;
    *text += strlen(word);
    *text += strspn(*text, " ");
    return true;
}

static bool accept_number(const char **text, size_t *number)
{
    if (!isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    *number = strtoul(*text, &end, 10);
    *text = end + strspn(end, " ");
    return true;
}

/* From the most significant down. */
static td_bit_spans spans_of(pool *memory, const bool *is_set, size_t width)
{
    span_list spans = { 0 };
    for (size_t bit = width; bit-- > 0;) {
        if (!is_set[bit])
            continue;
        if (spans.count == 0 || !is_set[bit + 1])
            ARRAY_PUSH(memory, &spans, (td_bit_span){ 0 });
        spans.items[spans.count - 1].low = bit;
        spans.items[spans.count - 1].width++;
    }
    return (td_bit_spans){ spans.items, spans.count };
}

/* Moves past a range in braces. False if there is none, or it has more than plain numbers. */
static bool accept_ranges(pool *memory, const char **text, span_list *spans)
{
    if (!accept(text, "{"))
        return false;
    do {
        size_t from = 0;
        if (!accept_number(text, &from))
            return false;
        size_t to = from;
        if ((accept(text, "-") || accept(text, "...")) && !accept_number(text, &to))
            return false;
        size_t low = from < to ? from : to, high = from < to ? to : from;
        ARRAY_PUSH(memory, spans, (td_bit_span){ low, high - low + 1 });
    } while (accept(text, ","));
    return accept(text, "}");
}

bool read_bit_selection(pool *memory, reporter *report, const char *text, const td_field *field,
                        td_bit_spans *bits)
{
    span_list spans = { 0 };
    const char *next = text;
    if (!accept_ranges(memory, &next, &spans) || *next)
        return report_error(report, "'%s' is no range of bits, as {7}, {7-4} and {7-4, 0} are",
                            text);
    const td_type *type = td_field_type(field);
    size_t width = td_type_width(type);
    bool *is_wanted = POOL_ARRAY(memory, bool, width);
    for (size_t i = 0; i < spans.count; i++) {
        size_t high = spans.items[i].low + spans.items[i].width - 1;
        if (high >= width)
            return report_error(report, "'%s' is of type %s, which has no bit %zu",
                                td_field_name(field), td_type_name(type), high);
        memset(is_wanted + spans.items[i].low, true, spans.items[i].width);
    }
    *bits = spans_of(memory, is_wanted, width);
    return true;
}

/* ---- Narrowing ---- */

static bool covers(td_bit_spans spans, size_t bit)
{
    budget_spend(1 + spans.count);
    for (size_t i = 0; i < spans.count; i++)
        if (bit >= spans.items[i].low && bit - spans.items[i].low < spans.items[i].width)
            return true;
    return spans.count == 0;
}

static bool overlap(td_bit_spans a, td_bit_spans b)
{
    for (size_t i = 0; i < a.count; i++)
        if (covers(b, a.items[i].low))
            return true;
    for (size_t i = 0; i < b.count; i++)
        if (covers(a, b.items[i].low))
            return true;
    return false;
}

/* The bits that a step such as `Flags{7-4} = kind` sets; empty for any other step, and for a range
 * that is computed. */
static td_bit_spans bits_of_step(pool *memory, const td_step *step, bool *is_partial)
{
    const char *text = pool_bytes(memory, step->source.text, step->source.length);
    text += strcspn(text, "{=");
    span_list spans = { 0 };
    *is_partial = step->role == TD_STEP_FIELD && *text == '{';
    if (!*is_partial || !accept_ranges(memory, &text, &spans))
        return (td_bit_spans){ 0 };
    return (td_bit_spans){ spans.items, spans.count };
}

/* A field is often a copy of another, as in `let Flags = pseudo.Flags`. While each step hands a
 * value on whole, the bits keep their numbers, and assignments to other bits can be left out. */
static const td_step *narrow_steps(pool *memory, const td_step *whole, td_bit_spans wanted)
{
    td_step *copy = POOL_NEW(memory, td_step);
    *copy = *whole;
    const td_step **end = &copy->first;
    for (const td_step *below = whole->first; below; below = below->next) {
        bool is_partial = false;
        td_bit_spans bits = bits_of_step(memory, below, &is_partial);
        if (bits.count > 0 && !overlap(bits, wanted))
            continue;
        bool is_handed_on = !is_partial && below->role != TD_STEP_OPERAND &&
                            below->role != TD_STEP_CONDITION && below->role != TD_STEP_ROUND;
        td_step *kept = POOL_NEW(memory, td_step);
        *kept = is_handed_on ? *narrow_steps(memory, below, wanted) : *below;
        *end = kept;
        end = &kept->next;
    }
    *end = NULL;
    return copy;
}

/* `setters` gives, for each wanted bit, the earliest later change that sets it, and is brought up
 * to date. False if the change sets none of them. */
static bool narrow(pool *memory, td_change *change, td_bit_spans wanted, const td_change **setters,
                   size_t width)
{
    bool *survives = POOL_ARRAY(memory, bool, width);
    size_t touched = 0, surviving = 0;
    const td_change *overrider = NULL;
    for (const td_bit_span *span = wanted.items; span < TD_END(wanted); span++) {
        for (size_t bit = span->low; bit < span->low + span->width; bit++) {
            if (!covers(change->bits, bit))
                continue;
            touched++;
            survives[bit] = !setters[bit];
            surviving += survives[bit];
            overrider = setters[bit] > overrider ? setters[bit] : overrider;
            setters[bit] = change;
        }
    }
    change->overrider = surviving == 0 ? overrider : NULL;
    change->surviving_bits =
        surviving < touched ? spans_of(memory, survives, width) : (td_bit_spans){ 0 };
    if (surviving == 0)
        change->steps = NULL;
    if (change->steps && change->bits.count == 0)
        change->steps = narrow_steps(memory, change->steps, wanted);
    return touched > 0;
}

/* The copies share an array, so the later of two has the higher address. */
const td_change *changes_to_bits(pool *memory, const td_change *first, td_bit_spans bits,
                                 size_t width)
{
    ARRAY(td_change) copies = { 0 };
    for (const td_change *change = first; change; change = change->next)
        ARRAY_PUSH(memory, &copies, *change);
    const td_change **setters = POOL_ARRAY(memory, const td_change *, width), *kept = NULL;
    for (size_t i = copies.count; i-- > 0;) {
        if (narrow(memory, &copies.items[i], bits, setters, width)) {
            copies.items[i].next = kept;
            kept = &copies.items[i];
        }
    }
    return kept;
}
