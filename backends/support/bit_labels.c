#include "backends/support/bit_labels.h"

static const char *source_text(pool *memory, const td_value *source)
{
    if (td_value_kind_of(source) == TD_VALUE_VARIABLE)
        return td_value_string(source);
    buffer text = { 0 };
    buffer_value(&text, source);
    return buffer_finish(&text, memory);
}

bit_labels bit_labels_of_value(pool *memory, const td_value *bits)
{
    size_t width = td_value_count(bits);
    bit_labels word = { POOL_ARRAY(memory, bit_label, width), width };
    const td_value *source = NULL;
    const char *text = NULL;
    for (size_t i = 0; i < width; i++) {
        td_bit bit = td_value_bit(bits, i);
        word.items[i].kind = bit.kind;
        if (bit.kind != TD_BIT_OF && bit.kind != TD_BIT_WHOLE)
            continue;
        if (bit.source != source)
            text = source_text(memory, bit.source);
        source = bit.source;
        word.items[i].source = text;
        word.items[i].index = bit.kind == TD_BIT_OF ? bit.index : 0;
    }
    return word;
}

bool bit_labels_equal(bit_label left, bit_label right)
{
    return left.kind == right.kind && left.index == right.index &&
           (left.source == right.source || strcmp(left.source, right.source) == 0);
}

static bool continues_run(bit_label upper, bit_label lower)
{
    switch (upper.kind) {
    case TD_BIT_ZERO:
    case TD_BIT_ONE:
        return lower.kind == TD_BIT_ZERO || lower.kind == TD_BIT_ONE;
    case TD_BIT_UNSET:
        return lower.kind == TD_BIT_UNSET;
    case TD_BIT_OF:
        lower.index++;
        return bit_labels_equal(upper, lower);
    case TD_BIT_WHOLE:
        break;
    }
    return false;
}

bit_labels bit_labels_top_run(bit_labels word)
{
    size_t low = word.count - 1;
    while (low > 0 && continues_run(word.items[low], word.items[low - 1]))
        low--;
    return bit_labels_slice(word, low, word.count - low);
}

char bit_label_digit(bit_label label)
{
    return (char)(label.kind == TD_BIT_UNSET ? '?' : label.kind == TD_BIT_ONE ? '1' : '0');
}

void buffer_bit_range(buffer *out, size_t low, size_t width)
{
    if (width > 1)
        buffer_printf(out, "%zu-", low + width - 1);
    buffer_printf(out, "%zu", low);
}

static void append_run(buffer *out, bit_labels run)
{
    bit_label lowest = run.items[0];
    if (!lowest.source) {
        if (run.count > 1 && lowest.kind != TD_BIT_UNSET)
            buffer_text(out, "0b");
        for (size_t i = run.count; i-- > 0;)
            buffer_char(out, bit_label_digit(run.items[i]));
        return;
    }
    buffer_text(out, lowest.source);
    if (lowest.kind == TD_BIT_OF) {
        buffer_char(out, '{');
        buffer_bit_range(out, lowest.index, run.count);
        buffer_char(out, '}');
    }
}

void buffer_bit_labels(buffer *out, bit_labels word)
{
    if (word.count > 0 && bit_labels_top_run(word).count == word.count) {
        append_run(out, word.items[0].kind == TD_BIT_UNSET ? bit_labels_slice(word, 0, 1) : word);
        return;
    }
    buffer_char(out, '{');
    for (const char *separator = " "; word.count > 0; separator = ", ") {
        bit_labels run = bit_labels_top_run(word);
        buffer_text(out, separator);
        append_run(out, run);
        word.count -= run.count;
    }
    buffer_text(out, " }");
}
