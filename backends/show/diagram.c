#include "backends/show/diagram.h"

#include "backends/support/json.h"
#include "backends/support/key_index.h"
#include "backends/target/encoding_labels.h"
#include "backends/target/fields.h"

/* ---- Cells ---- */

static void add_source(pool *memory, diagram *to, key_index *names, diagram_cell *cell)
{
    bit_label top = cell->bits.items[cell->bits.count - 1];
    cell->source = key_index_add_name(memory, names, top.source);
    if (cell->source >= to->sources.count)
        ARRAY_PUSH(memory, &to->sources, (diagram_source){ .name = top.source });
    diagram_source *source = &to->sources.items[cell->source];
    if (top.index >= source->width)
        source->width = top.index + 1;
}

static const char *cell_label(pool *memory, const diagram *in, const diagram_cell *cell)
{
    buffer text = { 0 };
    if (!cell_has_source(cell))
        for (size_t i = cell->bits.count; i-- > 0;)
            buffer_char(&text, bit_label_digit(cell->bits.items[i]));
    else if (cell->bits.count == in->sources.items[cell->source].width)
        buffer_text(&text, cell->bits.items[0].source);
    else
        buffer_bit_labels(&text, cell->bits);
    return buffer_finish(&text, memory);
}

static const char *asm_string_of(pool *memory, const td_record *record)
{
    const char *written = text_or_empty(td_record_get(record, "AsmString"));
    char *shown = pool_string(memory, written);
    for (char *tab = shown; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    return *shown ? shown : NULL;
}

static diagram make_diagram(pool *memory, const td_record *record, bit_labels word)
{
    diagram made = { .record = record,
                     .asm_string = asm_string_of(memory, record),
                     .width = word.count };
    key_index names = { 0 };
    for (size_t end = word.count; end > 0;) {
        size_t row = (end - 1) / DIAGRAM_ROW_BITS * DIAGRAM_ROW_BITS;
        diagram_cell cell = { .bits = bit_labels_top_run(bit_labels_slice(word, row, end - row)) };
        cell.low = end -= cell.bits.count;
        if (cell_has_source(&cell))
            add_source(memory, &made, &names, &cell);
        ARRAY_PUSH(memory, &made.cells, cell);
    }
    for (size_t i = 0; i < made.cells.count; i++)
        made.cells.items[i].label = cell_label(memory, &made, &made.cells.items[i]);
    return made;
}

const char *diagram_title(pool *memory, const diagram *of)
{
    return pool_printf(memory, "%s%s%s: %zu bit%s", td_record_name(of->record),
                       of->mode ? " in mode " : "", of->mode ? of->mode : "", of->width,
                       of->width == 1 ? "" : "s");
}

/* A name asks for the colour that its spelling gives it, so that it tends to keep it from one run
 * to the next. It takes the next free one if another name was there first. */
static void choose_colors(pool *memory, diagram_list *diagrams)
{
    key_index names = { 0 };
    ARRAY(size_t) colors = { 0 };
    bool is_taken[DIAGRAM_COLORS] = { false };
    for (size_t i = 0; i < diagrams->count; i++) {
        for (size_t j = 0; j < diagrams->items[i].sources.count; j++) {
            diagram_source *source = &diagrams->items[i].sources.items[j];
            size_t number = key_index_add_name(memory, &names, source->name);
            if (number >= colors.count) {
                if (number % DIAGRAM_COLORS == 0)
                    memset(is_taken, 0, sizeof is_taken);
                size_t color = 0;
                for (const char *next = source->name; *next; next++)
                    color = (color + (unsigned char)*next) % DIAGRAM_COLORS;
                while (is_taken[color])
                    color = (color + 1) % DIAGRAM_COLORS;
                is_taken[color] = true;
                ARRAY_PUSH(memory, &colors, color);
            }
            source->color = colors.items[number];
        }
    }
}

/* ---- From the target model ---- */

static const char *field_note(pool *memory, const target_field *field)
{
    const td_record *type = field->operand.type->record;
    td_record_span classes = td_record_parents(type);
    if (td_record_is_anonymous(type) && classes.count > 0)
        type = classes.items[0];
    return field->encode ? pool_printf(memory, "%s, encoded by %s", td_record_name(type),
                                       field->encode->hook->name)
                         : td_record_name(type);
}

static diagram encoding_diagram(pool *memory, const target_encoding *encoding)
{
    diagram made =
        make_diagram(memory, encoding->instr->record, target_encoding_labels(memory, encoding));
    for (size_t i = 0; i < made.sources.count; i++) {
        diagram_source *source = &made.sources.items[i];
        for (size_t j = 0; j < encoding->layout->count; j++)
            if (strcmp(encoding->layout->fields[j].name, source->name) == 0)
                source->note = field_note(memory, &encoding->layout->fields[j]);
    }
    return made;
}

/* One for the default mode, and one for each mode that differs from it. False if there is none. */
static bool add_encodings(pool *memory, target_model *model, const td_record *record,
                          diagram_list *diagrams)
{
    const target_encodings *encodings =
        td_record_is_a(record, "Instruction") && target_record(model) ? target_encodings_of(model)
                                                                      : NULL;
    const target_instr *instr =
        encodings && !td_record_is_class(record) ? target_find_instr(model, record) : NULL;
    size_t before = diagrams->count;
    for (size_t mode = 0; instr && mode < encodings->mode_count; mode++) {
        const target_encoding *encoding = target_encoding_of(encodings, instr, mode);
        if (!encoding || (mode > 0 && encoding == target_encoding_of(encodings, instr, 0)))
            continue;
        diagram made = encoding_diagram(memory, encoding);
        made.mode = mode > 0 ? td_record_name(target_features_of(model)->modes[mode]) : NULL;
        ARRAY_PUSH(memory, diagrams, made);
    }
    return diagrams->count > before;
}

void add_inst_diagram(pool *memory, const td_record *record, diagram_list *diagrams)
{
    const td_value *inst = value_if(td_record_get(record, "Inst"), TD_VALUE_BITS);
    if (td_value_count(inst) > 0)
        ARRAY_PUSH(memory, diagrams,
                   make_diagram(memory, record, bit_labels_of_value(memory, inst)));
}

bool make_diagrams(td_context *td, const record_list *records, reporter *report, pool *memory,
                   diagram_list *diagrams)
{
    /* A picture helps most while the description is still wrong, so the model's errors are dropped.
     */
    buffer dropped = { 0 };
    reporter quiet = { .capture = &dropped };
    target_model *model = target_new(td, &quiet, memory);
    *diagrams = (diagram_list){ 0 };
    for (size_t i = 0; i < records->count; i++) {
        const td_record *record = records->items[i];
        if (!add_encodings(memory, model, record, diagrams))
            add_inst_diagram(memory, record, diagrams);
    }
    buffer_free(&dropped);
    choose_colors(memory, diagrams);

    if (diagrams->count > 0)
        return true;
    if (records->count == 1)
        return report_record_error(report, records->items[0], "'%s' has no Inst bits to draw",
                                   td_record_name(records->items[0]));
    return report_error(report, "none of these records has Inst bits to draw");
}

/* ---- JSON ---- */

static void json_cell(json_writer *json, const diagram_cell *cell)
{
    json_begin_object(json);
    json_int(json_key(json, "high"), (int64_t)cell_high(cell));
    json_int(json_key(json, "low"), (int64_t)cell->low);
    if (cell_has_source(cell)) {
        json_text(json_key(json, "source"), cell->bits.items[0].source);
        json_int(json_key(json, "source_low"), (int64_t)cell->bits.items[0].index);
    } else {
        json_text(json_key(json, "bits"), cell->label);
    }
    json_end_object(json);
}

void write_diagrams_json(buffer *out, const diagram_list *diagrams)
{
    json_writer json = { .out = out };
    json_begin_object(&json);
    json_begin_array(json_key(&json, "layouts"));
    for (size_t i = 0; i < diagrams->count; i++) {
        const diagram *one = &diagrams->items[i];
        json_begin_object(&json);
        json_text(json_key(&json, "name"), td_record_name(one->record));
        json_text(json_key(&json, "mode"), one->mode);
        json_int(json_key(&json, "width"), (int64_t)one->width);
        json_begin_array(json_key(&json, "cells"));
        for (size_t j = 0; j < one->cells.count; j++)
            json_cell(&json, &one->cells.items[j]);
        json_end_array(&json);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
    buffer_char(out, '\n');
}
