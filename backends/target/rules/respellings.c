/* RuleRespell, which edits the assembly strings of a description that must stay unmodified. */
#include "backends/target/rules/reader.h"

static bool respell(target_model *model, const td_record *record, target_instr *instrs)
{
    const char *from = text_or_empty(td_record_get(record, "From"));
    const char *to = text_or_empty(td_record_get(record, "To"));
    const td_value *list = td_record_get(record, "Instructions");
    size_t changed = 0;
    budget_focus(record);
    for (size_t i = 0; i < list_count(list); i++) {
        const target_instr *listed = target_find_instr(model, list_def(list, i));
        const char *place = listed ? strstr(listed->asm_string, from) : NULL;
        if (!place)
            continue;
        instrs[listed->opcode].asm_string =
            pool_printf(model->memory, "%.*s%s%s", (int)(place - listed->asm_string),
                        listed->asm_string, to, place + strlen(from));
        changed++;
    }
    return changed || !list_count(list) ||
           report_record_error(model->report, record,
                               "none of these instructions has '%s' in its AsmString", from);
}

bool apply_respellings(target_model *model, target_instr *instrs)
{
    record_list defs = rule_defs(model, "RuleRespell");
    bool is_sound = true;
    for (size_t i = 0; i < defs.count; i++)
        is_sound &= respell(model, defs.items[i], instrs);
    return is_sound;
}
