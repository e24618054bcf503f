#include "backends/target/inst.h"

enum {
    FIELD_INST,
    FIELD_SIZE,
    FIELD_SOFT_FAIL,
    FIELD_NAMESPACE,
    FIELD_DECODER,
    FIELD_COMPLETE,
    FIELD_POST_ENCODER,
    FIELD_COUNT
};

static const char *const field_names[FIELD_COUNT] = {
    [FIELD_INST] = "Inst",
    [FIELD_SIZE] = "Size",
    [FIELD_SOFT_FAIL] = "SoftFail",
    [FIELD_NAMESPACE] = "DecoderNamespace",
    [FIELD_DECODER] = "DecoderMethod",
    [FIELD_COMPLETE] = "hasCompleteDecoder",
    [FIELD_POST_ENCODER] = "PostEncoderMethod",
};

typedef struct encoding_reader {
    target_model *model;
    field_reader fields;
    inst_reader inst;
    bool is_reversed;
    bool failed;
} encoding_reader;

/* ---- One encoding ---- */

/* A copy of the words that hold `size` bytes, with the rest cleared. */
static uint64_t *copy_words(pool *memory, const uint64_t *words, size_t size)
{
    uint64_t *copy = POOL_ARRAY(memory, uint64_t, (size + 7) / 8);
    memcpy(copy, words, (size + 7) / 8 * sizeof *copy);
    if (size % 8)
        copy[size / 8] &= ((uint64_t)1 << size % 8 * 8) - 1;
    return copy;
}

static bool read_soft_fail(target_model *model, target_encoding *encoding, const td_value *value)
{
    static const uint64_t none[TARGET_MAX_WORDS];
    encoding->soft_fail = none;
    if (!value_if(value, TD_VALUE_BITS) || int_or(value, 1) == 0)
        return true;

    uint64_t *words = copy_words(model->memory, none, encoding->size);
    for (size_t i = 0; i < td_value_count(value) && i < encoding->size * 8; i++) {
        if (td_value_bit(value, i).kind != TD_BIT_ONE)
            continue;
        if (!(encoding->fixed[i / 64] >> i % 64 & 1))
            return report_record_error(model->report, encoding->record,
                                       "'%s' sets SoftFail{%zu}, but Inst{%zu} is neither 0 nor 1",
                                       td_record_name(encoding->record), i, i);
        words[i / 64] |= (uint64_t)1 << i % 64;
    }
    encoding->soft_fail = words;
    return true;
}

/* An encoding of its own has its own predicates, if it lists any. */
static const target_condition *condition_of(target_model *model, const target_encoding *encoding)
{
    if (encoding->record == encoding->instr->record ||
        !list_count(td_record_get(encoding->record, "Predicates")))
        return encoding->instr->condition;
    return target_condition_of(model, encoding->record);
}

/* Completes an encoding whose `Inst` has just been read. */
static bool fill_encoding(encoding_reader *reader, target_encoding *encoding,
                          const td_value *const *values)
{
    target_model *model = reader->model;
    const td_record *instr = encoding->instr->record;
    size_t size = stated_size(values[FIELD_SIZE]);
    if (size > TARGET_MAX_SIZE)
        return report_record_error(model->report, encoding->record,
                                   "the Size of '%s' is more than %d bytes",
                                   td_record_name(encoding->record), TARGET_MAX_SIZE);

    encoding->width = reader->inst.width;
    encoding->states_size = size || value_if(values[FIELD_INST], TD_VALUE_DAG);
    encoding->size = size ? size : (encoding->width + 7) / 8;
    encoding->bit_past_size = first_bit_used_past(&reader->inst, encoding->size * 8);
    encoding->bits = copy_words(model->memory, reader->inst.bits, encoding->size);
    encoding->fixed = copy_words(model->memory, reader->inst.fixed, encoding->size);
    encoding->layout = layout_of_inst(&reader->inst, encoding->instr, encoding->size * 8);
    const td_value *post_encoder = instr == encoding->record
                                       ? values[FIELD_POST_ENCODER]
                                       : td_record_get(instr, "PostEncoderMethod");
    encoding->post_encode =
        call_of_method(model, TARGET_HOOK_POST_ENCODE, text_or_empty(post_encoder), instr);
    encoding->decode = call_of_method(model, TARGET_HOOK_DECODE,
                                      text_or_empty(values[FIELD_DECODER]), encoding->record);
    encoding->decoder_is_complete = int_or(values[FIELD_COMPLETE], true);
    encoding->decoder_namespace = text_or_empty(values[FIELD_NAMESPACE]);
    encoding->condition = condition_of(model, encoding);
    return encoding->layout && encoding->condition &&
           read_soft_fail(model, encoding, values[FIELD_SOFT_FAIL]);
}

/* NULL if the record, which may be NULL, gives the instruction no encoding. */
static const target_encoding *read_encoding(encoding_reader *reader, const target_instr *instr,
                                            const td_record *record)
{
    target_model *model = reader->model;
    if (!record || !may_have_encoding(instr))
        return NULL;

    const td_value *values[FIELD_COUNT];
    budget_focus(record);
    read_fields(model->memory, &reader->fields, record, values);
    bool ok = read_inst(&reader->inst, record, values[FIELD_INST], reader->is_reversed);
    if (ok && !reader->inst.sets_bits)
        return NULL;

    target_encoding *encoding = POOL_NEW(model->memory, target_encoding);
    *encoding = (target_encoding){ .record = record, .instr = instr };
    if (!ok || !fill_encoding(reader, encoding, values)) {
        reader->failed = true;
        return NULL;
    }
    if (encoding->size > model->encodings.max_size)
        model->encodings.max_size = encoding->size;
    return encoding;
}

/* ---- The part ---- */

static size_t count_modes(const target_model *model)
{
    if (td_defs_derived_from(model->td, "EncodingByHwMode").count)
        for (size_t i = 0; i < model->instrs.count; i++)
            if (model->instrs.items[i].encoding_infos)
                return model->features.mode_count;
    return 1;
}

/* Modes that select the same record share one encoding. */
static void read_modes(encoding_reader *reader, const target_instr *instr,
                       const target_encoding **by_mode)
{
    const target_model *model = reader->model;
    const td_record *selection = instr->encoding_infos;
    for (size_t mode = 0; mode < model->encodings.mode_count; mode++) {
        const td_record *record =
            selection ? select_by_mode(model, selection, mode) : instr->record;
        size_t same = 0;
        while (selection && select_by_mode(model, selection, same) != record)
            same++;
        by_mode[mode] = same < mode ? by_mode[same] : read_encoding(reader, instr, record);
    }
}

static void read_additional(encoding_reader *reader)
{
    target_model *model = reader->model;
    td_record_span records = td_defs_derived_from(model->td, "AdditionalEncoding");
    ARRAY(const target_encoding *) found = { 0 };
    for (size_t i = 0; i < records.count; i++) {
        const td_record *original = td_value_def(td_record_get(records.items[i], "AliasOf"));
        const target_instr *instr = target_find_instr(model, original);
        const target_encoding *encoding =
            instr ? read_encoding(reader, instr, records.items[i]) : NULL;
        if (encoding)
            ARRAY_PUSH(model->memory, &found, encoding);
    }
    model->encodings.additional = found.items;
    model->encodings.additional_count = found.count;
}

static bool numbers_bits_from_the_top(const td_record *target)
{
    const td_record *info = target ? td_value_def(td_record_get(target, "InstructionSet")) : NULL;
    return info && int_or(td_record_get(info, "isLittleEndianEncoding"), false);
}

static bool read_encodings(target_model *model)
{
    if (!target_instrs_of(model))
        return false;

    encoding_reader reader = {
        .model = model,
        .fields = { .names = field_names, .count = FIELD_COUNT },
        .inst = { .model = model },
        .is_reversed = numbers_bits_from_the_top(model->record),
    };
    size_t modes = count_modes(model);
    const target_encoding **by_opcode =
        POOL_ARRAY(model->memory, const target_encoding *, model->instrs.count *modes);
    model->encodings = (target_encodings){ .by_opcode = by_opcode, .mode_count = modes };
    for (size_t i = 0; i < model->instrs.count; i++) {
        td_fetch_records(model->instrs.records, i);
        read_modes(&reader, &model->instrs.items[i], &by_opcode[i * modes]);
    }
    read_additional(&reader);
    return !reader.failed;
}

const target_encodings *target_encodings_of(target_model *model)
{
    return read_part(model, &model->encodings_state, read_encodings) ? &model->encodings : NULL;
}

bool target_check_strays(target_model *model)
{
    const target_encoding *const *all = model->encodings.by_opcode;
    size_t count = model->instrs.count * model->encodings.mode_count;
    for (size_t i = 0; i < count; i++)
        if (all[i] && !target_can_encode(all[i]))
            return true;

    bool ok = true;
    for (size_t i = 0; i < count; i++)
        if (all[i] && (i == 0 || all[i] != all[i - 1]))
            ok &= report_strays(model, all[i]);
    return ok;
}
