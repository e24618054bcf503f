/* Two `let`s of one body that set the same bit of a field. One for the whole field is left out, as
 * it is usual to clear a field and then fill it. */
#include "backends/lint/linter.h"
#include "backends/support/bit_labels.h"
#include "backends/support/budget.h"

/* For each bit of one field in one body, the last `let` that set it, from 1 among the references.
 */
typedef index_list setters;

typedef struct overlap {
    size_t earlier; /* as in `setters`; 0 for none */
    size_t low, high;
} overlap;

/* Gives the first run of bits that one earlier `let` had set. */
static overlap claim_bits(pool *memory, setters *bits, td_bit_spans spans, size_t setter)
{
    overlap first = { 0 };
    for (const td_bit_span *span = spans.items; span < TD_END(spans); span++) {
        ARRAY_RESERVE(memory, bits, span->low + span->width);
        budget_spend(span->width);
        for (size_t bit = span->low; bit < span->low + span->width; bit++) {
            size_t earlier = bits->items[bit];
            if (earlier && !first.earlier)
                first = (overlap){ earlier, bit, bit };
            else if (earlier && earlier == first.earlier && bit == first.high + 1)
                first.high = bit;
            bits->items[bit] = setter;
        }
    }
    return first;
}

static void report_overlap(lint_root *root, const td_reference *let, overlap found)
{
    linter *lint = root->lint;
    lint_place place = place_of(root, let->place.location);
    size_t known = lint->overlaps.count;
    if (key_index_add(lint->memory, &lint->overlaps, &place, sizeof place) < known)
        return;
    buffer message = { 0 };
    buffer_printf(&message, "this body sets %s{", let->name);
    buffer_bit_range(&message, found.low, found.high - found.low + 1);
    buffer_text(&message, "} twice");
    lint_finding finding =
        draft_finding(root, LINT_OVERLAPPING_BITS, let->name, let->place.location, let->statement);
    finding.message = buffer_finish(&message, lint->memory);
    finding.note = "it was first set here";
    finding.note_location =
        keep_location(root, td_reference_at(root->td, found.earlier - 1).place.location);
    add_finding(lint, finding);
}

void report_overlaps(lint_root *root)
{
    key_index fields = { 0 }; /* of bodies */
    ARRAY(setters) bits = { 0 };
    for (size_t i = 0; i < td_reference_count(root->td); i++) {
        td_reference let = td_reference_at(root->td, i);
        if (let.role != TD_AS_LET_TARGET || let.bits.count == 0 ||
            place_of(root, let.owner).file == NOT_LINTED)
            continue;
        const char *key = pool_printf(&root->memory, "%p %u %s", (const void *)let.owner.line_text,
                                      let.owner.column, let.name);
        size_t field = key_index_add_name(&root->memory, &fields, key);
        ARRAY_RESERVE(&root->memory, &bits, field + 1);
        overlap found = claim_bits(&root->memory, &bits.items[field], let.bits, i + 1);
        if (found.earlier)
            report_overlap(root, &let, found);
    }
}
