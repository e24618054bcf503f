/* Telling a diagram's constant bits apart, by the assignments to `Inst` that set them. */
#include "backends/explain/source_text.h"
#include "backends/show/diagram.h"
#include "backends/target/fields.h"
#include "tdgen-inspect.h"

/* Where a bit comes from. Literals all have the same origin, which is all zeros. */
typedef struct bit_origin {
    const char *name;       /* of a field or an argument */
    const char *expression; /* the place in the source of any other that is no literal */
} bit_origin;

typedef ARRAY(bit_origin) origin_list;

typedef struct token_list {
    pool *memory;
    ARRAY(td_token) all;
} token_list;

static bool keep_token(const td_token *token, void *argument)
{
    token_list *tokens = argument;
    ARRAY_PUSH(tokens->memory, &tokens->all, *token);
    return true;
}

/* `op`, `op{3-0}` and `format.op` are all named "op". */
static bit_origin origin_of(pool *memory, const td_token *first, const td_token *end)
{
    while (end - first > 2 && first->kind == TD_TOKEN_NAME && td_token_is(first + 1, "."))
        first += 2;
    if (first->kind == TD_TOKEN_NAME && (first + 1 == end || td_token_is(first + 1, "{")))
        return (bit_origin){ .name = pool_bytes(memory, first->text, first->length) };
    for (const td_token *next = first; next < end; next++)
        if (next->kind == TD_TOKEN_NAME)
            return (bit_origin){ .expression = first->text };
    return (bit_origin){ 0 };
}

/* The comma or the closing brace after an item of `{ a, b }`. */
static const td_token *item_end(const td_token *first, const td_token *end)
{
    size_t depth = 0;
    for (; first < end && (depth > 0 || !strchr(",}", *first->text)); first++) {
        bool is_sign = first->kind == TD_TOKEN_SIGN;
        depth += is_sign && strchr("{([<", *first->text);
        depth -= is_sign && depth > 0 && strchr("})]>", *first->text);
    }
    return first;
}

static size_t item_width(const td_step *whole, const td_token *first)
{
    for (const td_step *item = whole ? whole->first : NULL; item; item = item->next)
        if (item->source.text == first->text && value_if(item->value, TD_VALUE_BITS))
            return td_value_count(item->value);
    return first->length > 2 && strncmp(first->text, "0b", 2) == 0 ? first->length - 2 : 1;
}

/* One for each bit of the change's value, from the most significant down. */
static origin_list value_origins(pool *memory, const td_change *change, size_t width)
{
    token_list tokens = { .memory = memory };
    each_token(change->source.text, change->source.length, keep_token, &tokens);
    size_t start = 0;
    while (start < tokens.all.count && !td_token_is(&tokens.all.items[start++], "="))
        ;

    origin_list origins = { 0 };
    bit_origin whole = { 0 };
    if (start < tokens.all.count) {
        const td_token *first = &tokens.all.items[start], *end = first + (tokens.all.count - start);
        whole = origin_of(memory, first, end);
        for (const td_token *item = first + 1; td_token_is(first, "{") && item < end - 1;) {
            const td_token *after = item_end(item, end);
            bit_origin origin = origin_of(memory, item, after);
            for (size_t i = item_width(change->steps, item); i > 0; i--)
                ARRAY_PUSH(memory, &origins, origin);
            item = after < end ? after + 1 : end;
        }
    }
    if (origins.count != width)
        for (origins.count = 0; origins.count < width;)
            ARRAY_PUSH(memory, &origins, whole);
    return origins;
}

static void apply_change(pool *memory, const td_change *change, origin_list *word)
{
    td_bit_spans spans =
        change->bits.count ? change->bits : (td_bit_spans){ &(td_bit_span){ 0, word->count }, 1 };
    size_t width = 0, next = 0;
    for (size_t i = 0; i < spans.count; i++)
        width += spans.items[i].width;
    origin_list origins = value_origins(memory, change, width);
    for (const td_bit_span *span = spans.items; span < TD_END(spans); span++)
        for (size_t bit = span->low + span->width; bit-- > span->low; next++)
            if (bit < word->count)
                word->items[bit] = origins.items[next];
}

static bool have_one_origin(bit_origin one, bit_origin other)
{
    if (one.name && other.name)
        return strcmp(one.name, other.name) == 0;
    return one.name == other.name && one.expression == other.expression;
}

/* False for an encoding that the target model took from elsewhere than `Inst`. */
static bool is_constant_of(const diagram_cell *cell, bit_labels inst)
{
    if (cell_has_source(cell) || cell->bits.items[0].kind == TD_BIT_UNSET ||
        cell_high(cell) >= inst.count)
        return false;
    for (size_t i = 0; i < cell->bits.count; i++)
        if (!bit_labels_equal(cell->bits.items[i], inst.items[cell->low + i]))
            return false;
    return true;
}

static void split_cell(pool *memory, const diagram_cell *cell, const bit_origin *origins,
                       diagram *into)
{
    for (size_t end = cell->bits.count, low; end > 0; end = low) {
        bit_origin origin = origins[cell->low + end - 1];
        for (low = end - 1; low > 0 && have_one_origin(origins[cell->low + low - 1], origin);)
            low--;
        diagram_cell part = { .low = cell->low + low,
                              .bits = bit_labels_slice(cell->bits, low, end - low),
                              .label = pool_bytes(memory, cell->label + (cell->bits.count - end),
                                                  end - low),
                              .constant_name = origin.name };
        ARRAY_PUSH(memory, &into->cells, part);
    }
}

static bool name_constants_of(td_context *td, pool *memory, diagram *drawn)
{
    const td_value *value = value_if(td_record_get(drawn->record, "Inst"), TD_VALUE_BITS);
    if (!value || drawn->mode)
        return true;
    const td_trace *trace = td_trace_record(td, drawn->record, "Inst", 1);
    if (!trace)
        return false;

    bit_labels inst = bit_labels_of_value(memory, value);
    origin_list origins = { 0 };
    while (origins.count < inst.count)
        ARRAY_PUSH(memory, &origins, (bit_origin){ 0 });
    for (const td_change *change = trace->changes; change; change = change->next)
        if (!change->overrider)
            apply_change(memory, change, &origins);

    diagram whole = *drawn;
    memset(&drawn->cells, 0, sizeof drawn->cells);
    for (size_t i = 0; i < whole.cells.count; i++) {
        if (is_constant_of(&whole.cells.items[i], inst))
            split_cell(memory, &whole.cells.items[i], origins.items, drawn);
        else
            ARRAY_PUSH(memory, &drawn->cells, whole.cells.items[i]);
    }
    return true;
}

bool name_constants(td_context *td, pool *memory, diagram_list *diagrams)
{
    for (size_t i = 0; i < diagrams->count; i++)
        if (!name_constants_of(td, memory, &diagrams->items[i]))
            return false;
    return true;
}
