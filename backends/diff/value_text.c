#include "backends/diff/comparison.h"
#include "backends/diff/likeness.h"
#include "tdgen-inspect.h"

#include <inttypes.h>

/* Helpers can share parts, and nameless defs can form a cycle. So past this length the parts of a
 * def are written as their digests, which keeps different ones apart. */
enum { MAX_BYTES_OF_DEF = 2000 };

typedef struct describer {
    buffer *out;
    contents *side;
    size_t end; /* the length of the text at which the outermost def is cut short; 0 outside one */
    bool is_in_nameless_def;
} describer;

static void describe(describer d, const td_value *value);

static void append_escaped(buffer *out, const char *bytes, size_t length, bool in_quotes)
{
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\0' || (in_quotes && (bytes[i] == '"' || bytes[i] == '\\')))
            buffer_char(out, '\\');
        buffer_char(out, (char)(bytes[i] ? bytes[i] : '0'));
    }
}

void buffer_quoted(buffer *out, const char *bytes, size_t length)
{
    buffer_char(out, '"');
    append_escaped(out, bytes, length, true);
    buffer_char(out, '"');
}

static void describe_string(buffer *out, const td_value *string)
{
    if (!td_value_is_code(string)) {
        buffer_quoted(out, td_value_string(string), td_value_count(string));
        return;
    }
    buffer_text(out, "[{");
    append_escaped(out, td_value_string(string), td_value_count(string), false);
    buffer_text(out, "}]");
}

static void describe_bits(buffer *out, const td_value *bits)
{
    pool scratch = { 0 };
    buffer_bit_labels(out, bit_labels_of_value(&scratch, bits));
    pool_free(&scratch);
}

void buffer_parents(buffer *out, const td_record *def)
{
    td_record_span parents = td_record_parents(def);
    for (size_t i = 0; i < parents.count; i++)
        buffer_printf(out, "%s%s", i > 0 ? ", " : "", td_record_name(parents.items[i]));
}

static void describe_digest(buffer *out, digest content)
{
    buffer_printf(out, "...#%016" PRIx64, content);
}

static void describe_arguments(describer d, const td_record *helper)
{
    for (size_t i = 0; i < td_helper_argument_count(helper); i++) {
        td_named_value argument = td_helper_argument(helper, i);
        buffer_text(d.out, i > 0 ? ", " : "");
        if (argument.name)
            buffer_printf(d.out, "%s = ", argument.name);
        describe(d, argument.value);
    }
}

static void describe_own_fields(describer d, const td_record *def)
{
    const char *separator = "";
    d.is_in_nameless_def = true;
    for (size_t i = 0; i < td_record_field_count(def); i++) {
        const char *field = td_field_name(td_record_field(def, i));
        if (!is_inherited(def, field, td_record_value(def, i))) {
            buffer_printf(d.out, "%s%s = ", separator, field);
            describe(d, td_record_value(def, i));
            separator = ", ";
        }
    }
}

static void describe_def(describer d, const td_record *def)
{
    if (!is_nameless(d.side, def)) {
        buffer_text(d.out, td_record_name(def));
        return;
    }
    bool is_helper = td_record_is_helper(def);
    if (d.end == 0)
        d.end = d.out->length + MAX_BYTES_OF_DEF;
    buffer_parents(d.out, def);
    buffer_char(d.out, '<');
    if (d.out->length >= d.end || (d.is_in_nameless_def && !is_helper))
        describe_digest(d.out, digest_of_def(d.side, def));
    else if (is_helper)
        describe_arguments(d, def);
    else
        describe_own_fields(d, def);
    buffer_char(d.out, '>');
}

static bool describe_part(const td_value *value, void *user)
{
    const describer *d = user;
    td_value_kind kind = td_value_kind_of(value);
    bool is_past_end = d->end > 0 && d->out->length >= d->end;
    if (kind == TD_VALUE_BITS)
        describe_bits(d->out, value);
    else if (kind == TD_VALUE_STRING)
        describe_string(d->out, value);
    else if (kind == TD_VALUE_DEF)
        describe_def(*d, td_value_def(value));
    else if (is_past_end && (kind == TD_VALUE_LIST || kind == TD_VALUE_DAG))
        describe_digest(d->out, digest_of_value(d->side, value));
    else
        return false;
    return true;
}

static void append_text(const char *bytes, size_t length, void *user)
{
    const describer *d = user;
    buffer_bytes(d->out, bytes, length);
}

static void describe(describer d, const td_value *value)
{
    td_value_write_with(value, append_text, describe_part, &d);
}

void buffer_described_value(buffer *out, contents *side, const td_value *value)
{
    describe((describer){ .out = out, .side = side }, value);
}

void buffer_described_def(buffer *out, contents *side, const td_record *def)
{
    describe_def((describer){ .out = out, .side = side }, def);
}
