#include "backends/show/value.h"

#include "backends/support/bit_labels.h"

void show_value(buffer *out, pool *memory, const td_value *value)
{
    if (td_value_kind_of(value) != TD_VALUE_BITS) {
        buffer_value(out, value);
        return;
    }
    bit_labels word = bit_labels_of_value(memory, value);
    buffer_char(out, '{');
    for (const char *separator = " "; word.count > 0; separator = ", ") {
        bit_labels top = bit_labels_slice(word, word.count - 1, 1);
        bit_labels run = top.items[0].source ? bit_labels_top_run(word) : top;
        buffer_text(out, separator);
        buffer_bit_labels(out, run);
        word.count -= run.count;
    }
    buffer_text(out, " }");
}
