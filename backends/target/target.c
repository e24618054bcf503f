#include "backends/target/model.h"

target_model *target_new(td_context *td, reporter *report, pool *memory)
{
    td_record_span targets = td_defs_derived_from(td, "Target");
    target_model *model = POOL_NEW(memory, target_model);
    model->td = td;
    model->report = report;
    model->memory = memory;
    model->record = targets.count ? targets.items[0] : NULL;
    model->has_rules = td_find_def(td, "RuleLibrary") && td_find_class(td, "RuleBase");
    return model;
}

const td_record *target_record(const target_model *model)
{
    return model->record;
}

bool read_part(target_model *model, part_state *state, bool read(target_model *))
{
    if (*state == PART_UNREAD) {
        *state = read(model) ? PART_READ : PART_FAILED;
        budget_focus(NULL);
    }
    return *state == PART_READ;
}

const char *shown_value(target_model *model, const td_value *value)
{
    char text[100];
    if (!value)
        return "nothing";
    bool is_cut = td_value_format(value, text, sizeof text) >= sizeof text;
    return pool_printf(model->memory, "%s%s", text, is_cut ? "..." : "");
}
