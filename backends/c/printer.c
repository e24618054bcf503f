/* --gen-c-printer. A format, which an instruction or an alias has, is a head of text and a run of
 * steps. Each step prints an operand and the text after it. Texts, steps and runs are shared. */
#include "backends/c/headers.h"
#include "backends/c/instrs_rules.h"
#include "backends/c/printer_aliases.h"
#include "backends/c/shortcuts/drafts.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

typedef struct printer {
    c_writer *w;
    pool *memory;
    c_strings texts;
    c_rows steps;
    c_numbers runs;          /* of steps; 0 ends each */
    c_numbers heads, starts; /* by format */
    c_numbers register_texts;
    c_drafts drafts;
    ARRAY(uint64_t) run;   /* being made */
    index_list run_starts; /* by the shape of a text; 0 until it is made */
} printer;

static printer start_printer(c_writer *w)
{
    pool *memory = w->unit->memory;
    printer p = { .w = w, .memory = memory, .texts.memory = memory };
    p.runs.memory = p.heads.memory = p.starts.memory = p.register_texts.memory = memory;
    p.steps = C_ROWS(w->unit, prefix_print_step);
    /* Step 0 ends a run, and no run starts at 0. */
    C_APPEND(&p.steps, prefix_print_step, 0);
    c_numbers_add(&p.runs, 0);
    return p;
}

static size_t add_step(printer *p, const asm_piece *piece, operand_rule found,
                       const char *next_lead)
{
    const target_operand_ref *operand = &piece->operand;
    size_t modifier = c_add_sized_text(&p->texts, piece->modifier);
    size_t text = c_add_sized_text(&p->texts, piece->text);
    return C_SHARE(&p->steps, prefix_print_step, .operand = operand->first, .count = operand->count,
                   .call = operand->type ? c_call_number(operand->type->print) : 0,
                   .modifier = modifier, .text = text, .rule = c_rule_number(found.rule),
                   .needed_call = c_call_number(found.missing),
                   .next_lead = c_add_sized_text(&p->texts, next_lead),
                   .is_unruled = !found.rule && !found.is_plain);
}

/* Goes from the last step to the first, because each drafts the lead of the next. */
static size_t add_run(printer *p, const target_instr *instr, const asm_format *format)
{
    size_t count = format->pieces.count;
    const char *next_lead = "";
    ARRAY_RESERVE(p->memory, &p->run, count + 1);
    p->run.items[count] = 0;
    for (size_t i = count; i-- > 0;) {
        const asm_piece *piece = &format->pieces.items[i];
        operand_rule found = target_piece_rule(p->w->unit->model, instr, format, i);
        c_move_summary moves =
            c_moves_for(&p->drafts.moves, piece->operand.count ? found.rule : NULL);
        p->run.items[i] = add_step(p, piece, found, next_lead);
        if (p->drafts.steps.count < p->steps.count)
            c_add_draft_step(&p->drafts, piece, moves, next_lead);
        next_lead = moves.lead;
    }
    return c_numbers_add_run(&p->runs, p->run.items, count + 1);
}

static void add_format(printer *p, const target_instr *instr, const asm_format *format)
{
    size_t shape = target_text_shape(p->w->unit->model, instr, format);
    ARRAY_RESERVE(p->memory, &p->run_starts, shape + 1);
    if (!p->run_starts.items[shape])
        p->run_starts.items[shape] = add_run(p, instr, format);
    c_numbers_add(&p->heads, c_add_sized_text(&p->texts, format->head));
    c_numbers_add(&p->starts, p->run_starts.items[shape]);
}

static bool add_instructions(printer *p, size_t variant)
{
    const c_unit *unit = p->w->unit;
    const target_instrs *instrs = target_instrs_of(unit->model);
    asm_format format = { 0 };
    bool is_sound = true;
    for (size_t i = 0; i < instrs->count; i++) {
        budget_focus(instrs->items[i].record);
        if (!c_is_selected(unit, &instrs->items[i])) {
            c_numbers_add(&p->heads, 0);
            c_numbers_add(&p->starts, 0);
        } else if (asm_format_of(unit->model, &instrs->items[i], variant, &format)) {
            add_format(p, &instrs->items[i], &format);
        } else {
            is_sound = false;
        }
    }
    return is_sound;
}

/* A register that has no name in assembly goes by its record's. */
static void add_register_names(printer *p)
{
    const target_registers *registers = target_registers_of(p->w->unit->model);
    const char *prefix = target_machine_of(p->w->unit->model)->register_prefix;
    for (size_t spelling = 0; spelling <= registers->alt_names.count; spelling++) {
        c_numbers_add(&p->register_texts, 0);
        for (size_t i = 0; i < registers->count; i++) {
            const target_register *reg = &registers->items[i];
            const char *name =
                spelling ? target_register_alt_name(reg, registers->alt_names.items[spelling - 1])
                         : reg->asm_name;
            name = pool_printf(p->memory, "%s%s", prefix, *name ? name : reg->name);
            c_numbers_add(&p->register_texts, c_add_sized_text(&p->texts, name));
        }
    }
}

static void define_steps(const printer *p)
{
    c_writer *w = p->w;
    /* A step is also made at run time for each variadic operand, so leave room for those. */
    uint64_t all_bits = UINT16_MAX | c_rows_all_bits(&p->steps) |
                        target_instrs_of(w->unit->model)->max_operands * 2;
    c_printf(w, "\ntypedef %s prefix_print_word;\n", c_unsigned_type(all_bits));
    c_template(w, "printer.step");
    c_define_rows(w, "prefix_print_steps", &p->steps, NULL);
}

static void define_tables(const printer *p)
{
    c_writer *w = p->w;
    c_define_strings(w, "prefix_print_texts", &p->texts, "All that is printed as it stands.");
    c_define_numbers(w, "prefix_reg_texts", &p->register_texts,
                     "The name of each register, in each spelling in turn.");
    define_steps(p);
    c_define_numbers(w, "prefix_print_runs", &p->runs, "Runs of steps, each ending with 0.");
    c_define_numbers(w, "prefix_print_heads", &p->heads,
                     "For each opcode and then each alias: the text before its first operand.");
    c_define_numbers(w, "prefix_print_starts", &p->starts,
                     "For each of the same: where its run starts, or 0 if it was left out.");
}

bool c_write_printer(c_writer *w)
{
    target_model *model = w->unit->model;
    printer p = start_printer(w);
    printed_alias_list aliases = { 0 };
    size_t variant;
    if (!asm_writer_variant(model, w->unit->options->asm_writer, &variant) ||
        !target_rules_of(model))
        return false;
    p.drafts = c_start_drafts(w->unit, &p.texts);
    add_register_names(&p);
    if (!add_instructions(&p, variant) || !c_choose_aliases(w->unit, variant, &aliases))
        return false;
    for (size_t i = 0; i < aliases.count; i++)
        add_format(&p, aliases.items[i].alias->pattern.instr, &aliases.items[i].format);
    c_finish_moves(&p.drafts.moves);

    c_begin_header(w, "prints instructions as assembly text", C_NEEDS_INSTRS);
    c_template(w, "printer.declarations");
    c_begin_implementation(w);
    define_tables(&p);
    c_define_drafts(w, &p.drafts, &p.starts, &aliases);
    c_template(w, "printer.text");
    c_template(w, "rule_printing.functions");
    c_define_aliases(w, &aliases);
    c_template(w, "printer.steps");
    c_template(w, "printer_shortcuts.functions");
    c_template(w, "printer.print");
    c_end_header(w);
    return true;
}
