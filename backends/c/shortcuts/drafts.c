#include "backends/c/shortcuts/drafts.h"

#include "backends/target/rules/rewrites.h"

c_drafts c_start_drafts(c_unit *unit, c_strings *texts)
{
    c_drafts drafts = { c_start_moves(unit, texts), C_ROWS(unit, prefix_step_shortcut) };
    C_APPEND(&drafts.steps, prefix_step_shortcut, 0);
    return drafts;
}

void c_add_draft_step(c_drafts *drafts, const asm_piece *piece, c_move_summary moves,
                      const char *next_lead)
{
    c_strings *texts = drafts->moves.graph.texts;
    const char *after = pool_printf(texts->memory, "%s%s", piece->text, next_lead);
    const char *after_name = pool_printf(texts->memory, "%s%s", moves.after_name, after);
    prefix_step_shortcut row = { .operand = piece->operand.first,
                                 .first_named = moves.first_named,
                                 .named = moves.named,
                                 .fork = moves.first,
                                 .fork_for_zero = moves.first_for_zero };
    row.lead = c_add_sized_text(texts, moves.lead);
    row.after = c_add_sized_text(texts, after);
    row.after_name = c_add_sized_text(texts, after_name);
    c_append_row(&drafts->steps, "prefix_step_shortcut", &row);
}

static void define_counts(c_writer *w, const c_numbers *starts, const printed_alias_list *aliases)
{
    const target_instrs *instrs = target_instrs_of(w->unit->model);
    const target_rewrite_list *expansions = &target_rewrites_of(w->unit->model)->expansions;
    bool *has_other_texts = POOL_ARRAY(w->unit->memory, bool, instrs->count);
    for (size_t i = 0; i < aliases->count; i++)
        has_other_texts[aliases->items[i].alias->pattern.instr->opcode] = true;
    for (size_t i = 0; i < expansions->count; i++)
        has_other_texts[expansions->items[i].from->opcode] = true;

    c_numbers counts = { .memory = w->unit->memory };
    for (size_t i = 0; i < instrs->count; i++) {
        const target_operands *operands = instrs->items[i].operands;
        bool is_fixed = starts->values.items[i] && !operands->is_variadic && !has_other_texts[i];
        c_numbers_add(&counts, is_fixed ? operands->count + 1 : 0);
    }
    c_define_numbers(
        w, "prefix_draft_counts", &counts,
        "By opcode: one more than its operands, if it always has them and one format.");
}

void c_define_drafts(c_writer *w, const c_drafts *drafts, const c_numbers *starts,
                     const printed_alias_list *aliases)
{
    c_template(w, "printer_shortcuts.types");
    c_define_rows(w, "prefix_forks", &drafts->moves.graph.forks, NULL);
    c_define_rows(w, "prefix_moves", &drafts->moves.graph.rows, NULL);
    c_define_rows(w, "prefix_step_shortcuts", &drafts->steps, "One for each of the steps.");
    define_counts(w, starts, aliases);
}
