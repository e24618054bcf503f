/* One instruction's bit diagram, as `show --layout` draws it, with its bits and operands filled in.
 */
#include "backends/disassembler/item.h"
#include "backends/show/diagram.h"

#include <inttypes.h>

static const char *filled_label(pool *memory, const diagram_cell *cell, const uint64_t *words)
{
    buffer text = { 0 };
    if (cell_has_source(cell))
        buffer_printf(&text, "%s=", cell->label);
    for (size_t bit = cell_high(cell) + 1; bit-- > cell->low;)
        buffer_char(&text,
                    bit / 64 < TARGET_MAX_WORDS && words[bit / 64] >> bit % 64 & 1 ? '1' : '0');
    return buffer_finish(&text, memory);
}

/* The operand of that name, or all its parts. NULL if the instruction has none such. */
static const char *operand_text(const disassembly_job *job, const prefix_inst *inst,
                                const char *name)
{
    prefix_desc desc = prefix_describe(inst->opcode);
    buffer text = { 0 };
    for (unsigned i = 0; i < desc.operand_count && i < inst->operand_count; i++) {
        const char *own = desc.operands[i].name, *dot = strchr(own, '.');
        bool is_part =
            dot && (size_t)(dot - own) == strlen(name) && !strncmp(own, name, strlen(name));
        if (!is_part && strcmp(dot ? dot + 1 : own, name) != 0)
            continue;
        const prefix_operand *operand = &inst->operands[i];
        buffer_text(&text, text.length ? ", " : "");
        if (operand->kind != PREFIX_OPERAND_REG)
            buffer_int(&text, operand->imm);
        else
            buffer_text(&text, operand->reg
                                   ? prefix_reg_asm_name(operand->reg, job->cpu->config.alt_names)
                                   : "none");
    }
    return text.length ? buffer_finish(&text, job->memory) : NULL;
}

static void fill_diagram(const disassembly_job *job, const item *only, diagram *drawn)
{
    const prefix_config *config = &job->cpu->config;
    size_t size = engine_size_of(config, only->inst->opcode);
    uint64_t words[TARGET_MAX_WORDS];
    engine_load_bits(config, only->bytes, size < only->size ? size : only->size, words);
    for (size_t i = 0; i < drawn->cells.count; i++)
        drawn->cells.items[i].label = filled_label(job->memory, &drawn->cells.items[i], words);
    for (size_t i = 0; i < drawn->sources.count; i++) {
        diagram_source *source = &drawn->sources.items[i];
        const char *value = operand_text(job, only->inst, source->name);
        source->note = value ? value : source->note;
    }
    drawn->asm_string = only->text;
}

bool draw_item(const disassembly_job *job, const item *only)
{
    if (!only->inst)
        return report_error(job->report, "there is no instruction to draw: %s", only->reason);
    const td_record *record = target_instrs_of(job->cpu->model)->items[only->inst->opcode].record;
    diagram_list diagrams;
    if (!make_diagrams(job->cpu->td, &(record_list){ .items = &record, .count = 1 }, job->report,
                       job->memory, &diagrams))
        return false;

    diagram *drawn = diagrams.items;
    const char *mode = prefix_hw_mode_name(job->cpu->config.hw_mode);
    for (size_t i = 0; i < diagrams.count; i++)
        if (diagrams.items[i].mode && strcmp(diagrams.items[i].mode, mode) == 0)
            drawn = &diagrams.items[i];
    fill_diagram(job, only, drawn);
    draw_diagrams_text(job->out, job->color, &(diagram_list){ .items = drawn, .count = 1 });
    return true;
}
