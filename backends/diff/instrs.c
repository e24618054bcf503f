/* Compares instructions as the C writers see them: operands, rules, texts and encodings. */
#include "backends/diff/comparison.h"
#include "backends/target/encoding_labels.h"

/* The flat operands of an instruction. Texts are for the report; digests decide. */
typedef struct operand_summary {
    string_list texts;
    digest_list digests;
} operand_summary;

typedef struct layout_summary {
    digest slices;
    const char *hooks; /* see field_hooks_text() */
} layout_summary;

typedef struct instr_comparer {
    comparer *c;
    ARRAY(operand_summary *) summaries[SIDES]; /* by the number of a target_operands */
    ARRAY(layout_summary *) layouts[SIDES];    /* by the number of a target_layout */
    pool scratch;                              /* for one pair of instructions */
} instr_comparer;

static const char *quoted(pool *memory, const char *text)
{
    buffer result = { 0 };
    buffer_quoted(&result, text, strlen(text));
    return buffer_finish(&result, memory);
}

static void add_string_edit(pool *memory, edit_list *edits, const char *field, const char *old,
                            const char *new)
{
    if (strcmp(old, new) != 0)
        edit_if_different(memory, edits, field, quoted(memory, old), quoted(memory, new));
}

/* ---- Operands ---- */

static void append_hook(buffer *out, const char *verb, const target_call *call)
{
    if (call)
        buffer_printf(out, ", %s by %s", verb, call->text);
}

static void append_operand_facts(buffer *out, const target_operands *all, size_t index)
{
    const target_operand *operand = &all->items[index];
    const target_operand_group *group = &all->groups[operand->group];
    buffer_printf(out, ":$%s%s", operand->name, operand->is_written ? ", written" : "");
    if (operand->tie >= 0)
        buffer_printf(out, ", tied to $%s", all->items[operand->tie].name);
    const target_class *reg_class = operand->type->reg_class;
    if (reg_class && reg_class->record != operand->type->record &&
        !td_record_is_anonymous(reg_class->record))
        buffer_printf(out, ", in %s", td_record_name(reg_class->record));
    append_hook(out, "printed", (group->names_parts ? operand->type : group->type)->print);
}

static operand_summary *summarise(comparer *c, side_id side, const target_operands *operands)
{
    operand_summary *made = POOL_NEW(c->memory, operand_summary);
    for (size_t i = 0; i < operands->count; i++) {
        const td_record *type = operands->items[i].type->record;
        buffer text = { 0 };
        buffer_described_def(&text, c->contents[side], type);
        size_t facts = text.length;
        append_operand_facts(&text, operands, i);
        digest content = digest_of_def(c->contents[side], type);
        ARRAY_PUSH(c->memory, &made->digests,
                   digest_add_bytes(content, text.bytes + facts, text.length - facts));
        ARRAY_PUSH(c->memory, &made->texts, buffer_finish(&text, c->memory));
    }
    if (operands->is_variadic) {
        ARRAY_PUSH(c->memory, &made->texts, "variable_ops");
        ARRAY_PUSH(c->memory, &made->digests, 0);
    }
    return made;
}

static const operand_summary *summary_of(instr_comparer *ic, side_id side,
                                         const target_instr *instr)
{
    size_t number = instr->operands->number;
    ARRAY_RESERVE(ic->c->memory, &ic->summaries[side], number + 1);
    if (!ic->summaries[side].items[number])
        ic->summaries[side].items[number] = summarise(ic->c, side, instr->operands);
    return ic->summaries[side].items[number];
}

static void add_operand_edits(instr_comparer *ic, edit_list *edits,
                              const target_instr *const instrs[SIDES])
{
    const operand_summary *old = summary_of(ic, OLD, instrs[OLD]);
    const operand_summary *new = summary_of(ic, NEW, instrs[NEW]);
    alignment steps = align(&ic->scratch, (digest_list[]){ old->digests, new->digests });
    for (size_t i = 0; i < steps.count; i++) {
        const size_t *at = steps.items[i].position;
        edit made = make_edit(OPERANDS_FIELD, OPERANDS_FIELD,
                              at[OLD] == UNMATCHED ? NULL : old->texts.items[at[OLD]],
                              at[NEW] == UNMATCHED ? NULL : new->texts.items[at[NEW]]);
        made.path =
            pool_printf(ic->c->memory, OPERANDS_FIELD "[%zu]", at[made.text[NEW] ? NEW : OLD]);
        ARRAY_PUSH(ic->c->memory, edits, made);
    }
}

/* ---- Encodings ---- */

static const char *word_text(pool *memory, const target_encoding *encoding)
{
    if (!encoding)
        return NULL;
    buffer text = { 0 };
    buffer_printf(&text, "%zu bytes: ", encoding->size);
    buffer_bit_labels(&text, target_encoding_labels(memory, encoding));
    return buffer_finish(&text, memory);
}

static const char *call_text(const target_call *call)
{
    return call ? call->text : NULL;
}

/* The hooks and constants that stand between the operands and their bits; NULL if there are none.
 */
static const char *field_hooks_text(pool *memory, const target_layout *layout)
{
    buffer text = { 0 };
    for (size_t i = 0; i < layout->count; i++) {
        const target_field *field = &layout->fields[i];
        if (!field->encode && !field->decode && !field->constant)
            continue;
        buffer_printf(&text, "%s$%s", text.length > 0 ? "; " : "", field->name);
        append_hook(&text, "encoded", field->encode);
        append_hook(&text, "decoded", field->decode);
        if (field->constant)
            buffer_printf(&text, ", with 0x%llx set", (unsigned long long)field->constant);
    }
    return text.length > 0 ? buffer_finish(&text, memory) : NULL;
}

static digest slices_digest(const target_layout *layout)
{
    digest result = 0;
    for (const target_field *field = layout->fields; field < layout->fields + layout->count;
         field++) {
        digest name = digest_of_name(field->name);
        for (size_t i = 0; i < field->slice_count; i++)
            result += digest_add_bytes(name, (const char *)&field->slices[i], sizeof(target_slice));
    }
    return result;
}

static const layout_summary *layout_of(instr_comparer *ic, side_id side,
                                       const target_encoding *encoding)
{
    pool *memory = ic->c->memory;
    const target_layout *layout = encoding->layout;
    ARRAY_RESERVE(memory, &ic->layouts[side], layout->number + 1);
    layout_summary **summary = &ic->layouts[side].items[layout->number];
    if (!*summary) {
        *summary = POOL_NEW(memory, layout_summary);
        **summary = (layout_summary){ slices_digest(layout), field_hooks_text(memory, layout) };
    }
    return *summary;
}

static bit_labels soft_fail_labels(pool *memory, const target_encoding *encoding)
{
    size_t width = encoding->size * 8;
    bit_labels word = { POOL_ARRAY(memory, bit_label, width), width };
    for (size_t i = 0; i < width; i++)
        word.items[i].kind = encoding->soft_fail[i / 64] >> i % 64 & 1 ? TD_BIT_ONE : TD_BIT_ZERO;
    return word;
}

static void add_hook_edits(instr_comparer *ic, edit_list *edits, const target_encoding *old,
                           const target_encoding *new)
{
    pool *memory = ic->c->memory;
    edit_if_different(memory, edits, "operand hooks", layout_of(ic, OLD, old)->hooks,
                      layout_of(ic, NEW, new)->hooks);
    edit_if_different(memory, edits, "PostEncoderMethod", call_text(old->post_encode),
                      call_text(new->post_encode));
    edit_if_different(memory, edits, "DecoderMethod", call_text(old->decode),
                      call_text(new->decode));
    add_string_edit(memory, edits, "DecoderNamespace", old->decoder_namespace,
                    new->decoder_namespace);
}

/* For encodings of one size. */
static void add_word_edits(instr_comparer *ic, edit_list *edits, const char *path,
                           const target_encoding *old, const target_encoding *new)
{
    pool *memory = ic->c->memory, *scratch = &ic->scratch;
    size_t bytes = target_encoding_words(old) * sizeof(uint64_t);
    if (memcmp(old->bits, new->bits, bytes) != 0 || memcmp(old->fixed, new->fixed, bytes) != 0 ||
        layout_of(ic, OLD, old)->slices != layout_of(ic, NEW, new)->slices)
        add_bit_edits(memory, edits, "Inst", path,
                      (bit_labels[]){ target_encoding_labels(scratch, old),
                                      target_encoding_labels(scratch, new) });
    if (memcmp(old->soft_fail, new->soft_fail, bytes) != 0)
        add_bit_edits(
            memory, edits, "SoftFail", "SoftFail",
            (bit_labels[]){ soft_fail_labels(scratch, old), soft_fail_labels(scratch, new) });
}

/* Either encoding may be NULL. */
static void add_encoding_edits(instr_comparer *ic, edit_list *edits, const char *path,
                               const target_encoding *old, const target_encoding *new)
{
    pool *memory = ic->c->memory;
    if (old && new && old->size == new->size)
        add_word_edits(ic, edits, path, old, new);
    else if (old || new)
        ARRAY_PUSH(memory, edits,
                   make_edit("Inst", path, word_text(memory, old), word_text(memory, new)));
    if (old && new)
        add_hook_edits(ic, edits, old, new);
}

/* The number of the hardware mode with this name; that of the default mode if there is none. */
static size_t find_mode(const diff_side *side, const char *name)
{
    const target_features *features = target_features_of(side->model);
    for (size_t mode = 1; mode < features->mode_count; mode++)
        if (strcmp(td_record_name(features->modes[mode]), name) == 0)
            return mode;
    return 0;
}

static void add_edits_of_modes(instr_comparer *ic, edit_list *edits,
                               const target_instr *const instrs[SIDES])
{
    diff_side *const *sides = ic->c->side;
    const target_encoding *usual[SIDES], *in_mode[SIDES];
    for (side_id s = OLD; s < SIDES; s++)
        usual[s] = target_encoding_of(sides[s]->encodings, instrs[s], 0);
    add_encoding_edits(ic, edits, "Inst", usual[OLD], usual[NEW]);

    for (side_id owner = OLD; owner < SIDES; owner++) {
        for (size_t mode = 1; mode < sides[owner]->encodings->mode_count; mode++) {
            const char *name = td_record_name(target_features_of(sides[owner]->model)->modes[mode]);
            for (side_id s = OLD; s < SIDES; s++)
                in_mode[s] =
                    target_encoding_of(sides[s]->encodings, instrs[s], find_mode(sides[s], name));
            bool seen = owner == NEW && sides[OLD]->encodings->mode_count > 1 &&
                        find_mode(sides[OLD], name) > 0;
            if (!seen && (in_mode[OLD] != usual[OLD] || in_mode[NEW] != usual[NEW]))
                add_encoding_edits(ic, edits, pool_printf(ic->c->memory, "%s.Inst", name),
                                   in_mode[OLD], in_mode[NEW]);
        }
    }
}

/* ---- Instructions ---- */

static edit_list instr_edits(instr_comparer *ic, const target_instr *const instrs[SIDES])
{
    pool *memory = ic->c->memory;
    const target_instr *old = instrs[OLD], *new = instrs[NEW];
    edit_list edits = { 0 };
    add_edits_of_modes(ic, &edits, instrs);
    if (old->size != new->size)
        edit_if_different(memory, &edits, "Size", pool_printf(memory, "%zu", old->size),
                          pool_printf(memory, "%zu", new->size));
    add_operand_edits(ic, &edits, instrs);
    add_rule_edits(ic->c, &ic->scratch, &edits, instrs);
    add_string_edit(memory, &edits, "AsmString", old->asm_string, new->asm_string);
    td_arena_clear(&ic->scratch);
    return edits;
}

static void compare_instr(instr_comparer *ic, section *to, side_id side, const target_instr *instr)
{
    comparer *c = ic->c;
    const target_instr *instrs[SIDES];
    instrs[side] = instr;
    instrs[!side] = target_find_instr(c->side[!side]->model, partner_of(c, side, instr->record));
    td_fetch_names(c->side[side]->instrs->records, instr->opcode);
    if (instrs[!side])
        td_fetch_names(c->side[!side]->instrs->records, instrs[!side]->opcode);
    if (side == OLD && instrs[NEW])
        return;
    finding found = { .noun = "instruction", .name = instr->name };
    for (side_id s = OLD; s < SIDES; s++)
        found.record[s] = instrs[s] ? instrs[s]->record : NULL;
    if (instrs[OLD] && instrs[NEW])
        found.edits = instr_edits(ic, instrs);
    section_add(c->memory, to, c->filter, found);
}

section compare_instrs(comparer *c)
{
    section result = { .key = "instrs", .noun = "instruction" };
    instr_comparer ic = { .c = c };
    for (side_id s = OLD; s < SIDES; s++)
        for (size_t i = 0; i < c->side[s]->instrs->count; i++)
            compare_instr(&ic, &result, s, &c->side[s]->instrs->items[i]);
    pool_free(&ic.scratch);
    return result;
}
