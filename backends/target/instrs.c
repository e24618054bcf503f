#include "backends/target/inst.h"

/* The fields read from each instruction; those of the flags come first. */
enum {
    FIELD_OUTS = TARGET_FLAG_COUNT,
    FIELD_INS,
    FIELD_CONSTRAINTS,
    FIELD_ASM_STRING,
    FIELD_SIZE,
    FIELD_TS_FLAGS,
    FIELD_USES,
    FIELD_DEFS,
    FIELD_NAMESPACE,
    FIELD_PREDICATES,
    FIELD_ENCODING_INFOS,
    FIELD_ASM_VARIANT_NAME,
    FIELD_COUNT
};

#define FLAG_FIELD(name, field) #field,
static const char *const field_names[FIELD_COUNT] = {
    TARGET_FLAGS(FLAG_FIELD)[FIELD_OUTS] = "OutOperandList",
    [FIELD_INS] = "InOperandList",
    [FIELD_CONSTRAINTS] = "Constraints",
    [FIELD_ASM_STRING] = "AsmString",
    [FIELD_SIZE] = "Size",
    [FIELD_TS_FLAGS] = "TSFlags",
    [FIELD_USES] = "Uses",
    [FIELD_DEFS] = "Defs",
    [FIELD_NAMESPACE] = "Namespace",
    [FIELD_PREDICATES] = "Predicates",
    [FIELD_ENCODING_INFOS] = "EncodingInfos",
    [FIELD_ASM_VARIANT_NAME] = "AsmVariantName",
};

typedef struct instr_reader {
    target_model *model;
    field_reader fields;
    inst_reader inst;
    MEMO(target_register_list) register_lists; /* by value */
    const td_value *clear_flag;                /* the latest value that left a flag clear */
} instr_reader;

static target_register_list read_register_list(instr_reader *reader, const td_value *list)
{
    if (!list_count(list))
        return (target_register_list){ 0 };
    size_t number = MEMO_FIND(&reader->register_lists, &list, sizeof(const td_value *));
    if (number != KEY_ABSENT)
        return reader->register_lists.items[number];

    pool *memory = reader->model->memory;
    ARRAY(const target_register *) found = { 0 };
    for (size_t i = 0; i < list_count(list); i++) {
        const target_register *reg = target_find_register(reader->model, list_def(list, i));
        if (reg)
            ARRAY_PUSH(memory, &found, reg);
    }
    target_register_list registers = { found.items, found.count };
    MEMO_ADD(memory, &reader->register_lists, &list, sizeof(const td_value *), registers);
    return registers;
}

/* For an instruction without a Size: that of its encoding in the default mode. */
static bool infer_size(instr_reader *reader, target_instr *instr)
{
    const td_record *selection = instr->encoding_infos;
    const td_record *record =
        selection ? select_by_mode(reader->model, selection, 0) : instr->record;
    if (!record || !may_have_encoding(instr))
        return true;
    if (!read_inst(&reader->inst, record, td_record_get(record, "Inst"), false))
        return false;
    instr->size = stated_size(td_record_get(record, "Size"));
    if (!instr->size && reader->inst.sets_bits)
        instr->size = (reader->inst.width + 7) / 8;
    return true;
}

/* Nearly all flags are the one value that is the bit 0. */
static uint32_t read_flags(instr_reader *reader, const td_value *const *values)
{
    uint32_t flags = 0;
    for (size_t flag = 0; flag < TARGET_FLAG_COUNT; flag++) {
        if (values[flag] != reader->clear_flag && int_or(values[flag], 0))
            flags |= (uint32_t)1 << flag;
        else
            reader->clear_flag = values[flag];
    }
    return flags;
}

static bool read_instr(instr_reader *reader, const td_record *record, target_instr *instr)
{
    target_model *model = reader->model;
    const td_value *values[FIELD_COUNT];
    budget_focus(record);
    read_fields(model->memory, &reader->fields, record, values);

    operand_source source = { values[FIELD_OUTS], values[FIELD_INS], values[FIELD_CONSTRAINTS] };
    /* The texts are copied to where later passes will find them in order. */
    *instr = (target_instr){
        .record = record,
        .name = pool_string(model->memory, td_record_name(record)),
        .asm_string = pool_string(model->memory, text_or_empty(values[FIELD_ASM_STRING])),
        .operands = read_operands(model, record, &source),
        .condition = target_condition_of_list(model, values[FIELD_PREDICATES]),
        .encoding_infos = td_value_def(values[FIELD_ENCODING_INFOS]),
        .asm_variant_name = text_or_empty(values[FIELD_ASM_VARIANT_NAME]),
        .size = stated_size(values[FIELD_SIZE]),
        .ts_flags = known_bits(values[FIELD_TS_FLAGS]),
        .uses = read_register_list(reader, values[FIELD_USES]),
        .defs = read_register_list(reader, values[FIELD_DEFS]),
        .is_generic = strcmp(text_or_empty(values[FIELD_NAMESPACE]), "TargetOpcode") == 0,
    };
    instr->flags = read_flags(reader, values);
    return instr->operands && instr->condition && (instr->size || infer_size(reader, instr));
}

/* ---- Order ---- */

typedef enum instr_rank { RANK_GENERIC, RANK_PSEUDO, RANK_REAL } instr_rank;

static instr_rank rank_of(const target_instr *instr)
{
    if (instr->is_generic)
        return RANK_GENERIC;
    return target_instr_is(instr, TARGET_FLAG_PSEUDO) ? RANK_PSEUDO : RANK_REAL;
}

/* Generic instructions go in order of definition; the others stay in the order of their names. */
static int compare_instrs(const void *left, const void *right, const void *context)
{
    (void)context;
    const target_instr *a = left, *b = right;
    if (a->is_generic && b->is_generic)
        return COMPARE_NUMBERS(td_record_serial(a->record), td_record_serial(b->record));
    return COMPARE_NUMBERS(rank_of(a), rank_of(b));
}

/* Takes the instructions in the order of their names, and puts them in that of their opcodes. */
static void number_instrs(target_model *model, target_instr *instrs, size_t count)
{
    stable_sort(instrs, count, sizeof *instrs, compare_instrs, NULL);
    model->instrs = (target_instrs){ .items = instrs, .count = count };
    const td_record **records = POOL_ARRAY(model->memory, const td_record *, count);
    model->instrs.records = (td_record_span){ records, count };
    model->instrs_by_serial =
        POOL_ARRAY(model->memory, const target_instr *, td_defs_by_serial(model->td).count);
    for (size_t i = 0; i < count; i++) {
        instrs[i].opcode = i;
        records[i] = instrs[i].record;
        model->instrs_by_serial[td_record_serial(instrs[i].record)] = &instrs[i];
        if (instrs[i].operands->count > model->instrs.max_operands)
            model->instrs.max_operands = instrs[i].operands->count;
    }
}

/* ---- The part ---- */

/* A def of this class is no instruction: it gives a generic one the target's own operands. */
#define SPECIALIZATION "TargetSpecializedStandardPseudoInstruction"

static bool specialize(instr_reader *reader, target_instr *instrs)
{
    td_record_span records = td_defs_derived_from(reader->model->td, SPECIALIZATION);
    for (size_t i = 0; i < records.count; i++) {
        const td_record *record = td_value_def(td_record_get(records.items[i], "Instruction"));
        const target_instr *generic = target_find_instr(reader->model, record);
        target_instr special;
        if (!read_instr(reader, records.items[i], &special))
            return false;
        if (generic && special.operands->count == generic->operands->count)
            instrs[generic->opcode].operands = special.operands;
    }
    return true;
}

static bool has_one_target(target_model *model)
{
    td_record_span targets = td_defs_derived_from(model->td, "Target");
    if (targets.count <= 1)
        return true;
    report_record_error(model->report, targets.items[1], "there is more than one Target");
    report_record_note(model->report, targets.items[0], "another is here");
    return false;
}

static bool read_instrs(target_model *model)
{
    if (!has_one_target(model) || !target_registers_of(model))
        return false;

    instr_reader reader = { model, .fields = { .names = field_names, .count = FIELD_COUNT },
                            .inst.model = model };
    td_record_span records = td_defs_derived_from(model->td, "Instruction");
    bool has_specializations = td_find_class(model->td, SPECIALIZATION) != NULL;
    target_instr *instrs = POOL_ARRAY(model->memory, target_instr, records.count);
    size_t count = 0;
    bool ok = true;
    for (size_t i = 0; i < records.count; i++) {
        td_fetch_records(records, i);
        if (!has_specializations || !td_record_is_a(records.items[i], SPECIALIZATION))
            ok &= read_instr(&reader, records.items[i], &instrs[count++]);
    }
    if (!ok)
        return false;

    number_instrs(model, instrs, count);
    return specialize(&reader, instrs) && apply_respellings(model, instrs);
}

const target_instrs *target_instrs_of(target_model *model)
{
    return read_part(model, &model->instrs_state, read_instrs) ? &model->instrs : NULL;
}

const target_instr *target_find_instr(const target_model *model, const td_record *record)
{
    return record ? model->instrs_by_serial[td_record_serial(record)] : NULL;
}
