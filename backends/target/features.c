#include "backends/target/model.h"

/* ---- Features ---- */

const target_feature *find_feature(const target_model *model, const td_record *record)
{
    size_t number = key_index_find(&model->feature_records, &record, sizeof(const td_record *));
    return number == KEY_ABSENT ? NULL : &model->features.items[number];
}

/* The features in the lists that these fields hold. */
static target_feature_list features_in(target_model *model, const td_record *record,
                                       const char *const *fields, size_t field_count)
{
    ARRAY(const target_feature *) found = { 0 };
    budget_focus(record);
    for (size_t i = 0; i < field_count; i++) {
        const td_value *list = td_record_get(record, fields[i]);
        for (size_t j = 0; j < list_count(list); j++) {
            const target_feature *feature = find_feature(model, list_def(list, j));
            if (feature)
                ARRAY_PUSH(model->memory, &found, feature);
        }
    }
    return (target_feature_list){ found.items, found.count };
}

static bool have_distinct_names(target_model *model, td_record_span records, const char *what)
{
    const td_record **owners = POOL_ARRAY(model->memory, const td_record *, records.count);
    key_index names = { 0 };
    bool ok = true;
    for (size_t i = 0; i < records.count; i++) {
        const char *name = text_or_empty(td_record_get(records.items[i], "Name"));
        const td_record **owner = &owners[key_index_add_name(model->memory, &names, name)];
        if (*owner && *name) {
            ok = report_record_error(model->report, records.items[i], "there are two %s named '%s'",
                                     what, name);
            report_record_note(model->report, *owner, "the other is here");
        }
        *owner = records.items[i];
    }
    return ok;
}

static void read_feature_list(target_model *model, td_record_span records)
{
    target_feature *features = POOL_ARRAY(model->memory, target_feature, records.count);
    model->features.items = features;
    model->features.count = records.count;
    for (size_t i = 0; i < records.count; i++) {
        features[i] = (target_feature){
            .record = records.items[i],
            .number = i,
            .name = text_or_empty(td_record_get(records.items[i], "Name")),
        };
        key_index_add(model->memory, &model->feature_records, &records.items[i],
                      sizeof(const td_record *));
    }
    for (size_t i = 0; i < records.count; i++)
        features[i].implied =
            features_in(model, records.items[i], (const char *[]){ "Implies" }, 1);
}

/* ---- CPUs ---- */

static int compare_cpus(const void *left, const void *right, const void *context)
{
    (void)context;
    const target_cpu *a = left, *b = right;
    return strcmp(a->name, b->name);
}

static void read_cpus(target_model *model, td_record_span records)
{
    static const char *const fields[] = { "Features", "TuneFeatures" };
    ARRAY(target_cpu) cpus = { 0 };
    key_index names = { 0 };
    for (size_t i = 0; i < records.count; i++) {
        const td_record *record = records.items[i];
        target_cpu cpu = { record, text_or_empty(td_record_get(record, "Name")),
                           features_in(model, record, fields, COUNT_OF(fields)) };
        if (key_index_add_name(model->memory, &names, cpu.name) == cpus.count)
            ARRAY_PUSH(model->memory, &cpus, cpu);
    }

    td_record_span aliases = td_defs_derived_from(model->td, "ProcessorAlias");
    for (size_t i = 0; i < aliases.count; i++) {
        const td_record *record = aliases.items[i];
        const char *name = text_or_empty(td_record_get(record, "Name"));
        size_t real = key_index_find_name(&names, text_or_empty(td_record_get(record, "Alias")));
        if (real != KEY_ABSENT && key_index_add_name(model->memory, &names, name) == cpus.count)
            ARRAY_PUSH(model->memory, &cpus,
                       (target_cpu){ record, name, cpus.items[real].features });
    }

    ARRAY_SORT(&cpus, compare_cpus, NULL);
    model->features.cpus = cpus.items;
    model->features.cpu_count = cpus.count;
}

/* ---- Hardware modes ---- */

static void read_modes(target_model *model)
{
    td_record_span records = td_defs_derived_from(model->td, "HwMode");
    record_list modes = { 0 };
    ARRAY_PUSH(model->memory, &modes, td_find_def(model->td, "DefaultMode"));
    for (size_t i = 0; i < records.count; i++)
        if (records.items[i] != modes.items[0])
            ARRAY_PUSH(model->memory, &modes, records.items[i]);
    model->features.modes = modes.items;
    model->features.mode_count = modes.count;
}

const td_record *select_by_mode(const target_model *model, const td_record *selection, size_t mode)
{
    const td_value *modes = td_record_get(selection, "Modes");
    budget_spend(1 + list_count(modes));
    for (size_t i = 0; i < list_count(modes); i++)
        if (list_def(modes, i) == model->features.modes[mode])
            return list_def(td_record_get(selection, "Objects"), i);
    return mode ? select_by_mode(model, selection, 0) : NULL;
}

static bool read_features(target_model *model)
{
    td_record_span features = td_defs_derived_from(model->td, "SubtargetFeature");
    td_record_span cpus = td_defs_derived_from(model->td, "Processor");
    read_feature_list(model, features);
    read_cpus(model, cpus);
    read_modes(model);
    return have_distinct_names(model, features, "features") &&
           have_distinct_names(model, cpus, "processors");
}

const target_features *target_features_of(target_model *model)
{
    return read_part(model, &model->features_state, read_features) ? &model->features : NULL;
}
