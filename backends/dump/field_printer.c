#include "backends/dump/field_printer.h"

#include "tdgen-tools.h"

typedef struct saved_text {
    size_t length;
    char bytes[];
} saved_text;

/* A field of a layout, and what it held in the last record printed. */
typedef struct slot {
    size_t index;
    const td_field *field;
    const saved_text *labels[2]; /* by whether the value is code; made when first needed */
    const td_value *value;
    const saved_text *label, *text;
} slot;

typedef struct layout_text {
    size_t count;
    slot slots[]; /* in the order of printing */
} layout_text;

static saved_text *save_scratch(field_printer *printer)
{
    size_t length = printer->scratch.length;
    saved_text *text = pool_alloc(&printer->memory, 1, sizeof *text + length);
    text->length = length;
    memcpy(text->bytes, buffer_string(&printer->scratch), length);
    printer->scratch.length = 0;
    return text;
}

static int compare_slots(const void *left, const void *right, const void *context)
{
    const slot *a = left, *b = right;
    const field_syntax *syntax = context;
    return syntax->compare(a->field, b->field);
}

static layout_text *layout_of(field_printer *printer, const td_record *record)
{
    size_t number = td_record_layout(record);
    ARRAY_RESERVE(&printer->memory, &printer->layouts, number + 1);
    if (printer->layouts.items[number])
        return printer->layouts.items[number];

    size_t count = td_record_field_count(record);
    layout_text *layout = pool_alloc(&printer->memory, 1, sizeof *layout + count * sizeof(slot));
    layout->count = count;
    for (size_t i = 0; i < count; i++)
        layout->slots[i] = (slot){ .index = i, .field = td_record_field(record, i) };
    stable_sort(layout->slots, count, sizeof(slot), compare_slots, printer->syntax);
    return printer->layouts.items[number] = layout;
}

static const saved_text *text_of(field_printer *printer, const td_value *value)
{
    size_t number = td_value_number(value);
    ARRAY_RESERVE(&printer->memory, &printer->values, number + 1);
    if (!printer->values.items[number]) {
        printer->syntax->write_value(&printer->scratch, value);
        printer->values.items[number] = save_scratch(printer);
    }
    return printer->values.items[number];
}

static void fill_slot(field_printer *printer, slot *place, const td_value *value)
{
    bool is_code = td_value_is_code(value);
    if (!place->labels[is_code]) {
        printer->syntax->write_label(&printer->scratch, place->field, is_code);
        place->labels[is_code] = save_scratch(printer);
    }
    place->value = value;
    place->label = place->labels[is_code];
    place->text = text_of(printer, value);
}

void print_fields(field_printer *printer, buffer *out, const td_record *record)
{
    layout_text *layout = layout_of(printer, record);
    for (slot *place = layout->slots; place < layout->slots + layout->count; place++) {
        const td_value *value = td_record_value(record, place->index);
        if (value != place->value)
            fill_slot(printer, place, value);
        buffer_bytes(out, place->label->bytes, place->label->length);
        buffer_bytes(out, place->text->bytes, place->text->length);
    }
}

void print_fields_once(field_printer *printer, buffer *out, const td_record *record)
{
    const layout_text *layout = layout_of(printer, record);
    for (const slot *place = layout->slots; place < layout->slots + layout->count; place++) {
        const td_value *value = td_record_value(record, place->index);
        printer->syntax->write_label(out, place->field, td_value_is_code(value));
        printer->syntax->write_value(out, value);
    }
}

void field_printer_free(field_printer *printer)
{
    pool_free(&printer->memory);
    buffer_free(&printer->scratch);
}
