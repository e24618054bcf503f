#include "backends/diff/diff.h"
#include "backends/support/origin.h"

static const char *const side_keys[SIDES] = { "old", "new" };

static const char *const edit_names[] = {
    [EDIT_VALUE] = "value",
    [EDIT_TYPE] = "type",
    [EDIT_INSERT] = "insert",
    [EDIT_DELETE] = "delete",
    [EDIT_WRAP] = "wrap",
    [EDIT_UNWRAP] = "unwrap",
    [EDIT_REPEAT] = "repeat",
    [EDIT_GAIN_CLASS] = "gain-class",
    [EDIT_LOSE_CLASS] = "lose-class",
    [EDIT_GAIN_FIELD] = "gain-field",
    [EDIT_LOSE_FIELD] = "lose-field",
};

static void write_summary(json_writer *json, const tally *found, const diff_options *options)
{
    static const finding_kind order[] = { FOUND_ADDED, FOUND_REMOVED, FOUND_CHANGED,
                                          FOUND_RESHAPED };
    const size_t *counts = found->of_kind;
    json_begin_object(json_key(json, "summary"));
    for (size_t i = 0; i < COUNT_OF(order); i++)
        json_int(json_key(json, finding_kind_name(order[i])), (int64_t)counts[order[i]]);
    if (options->renames) {
        json_int(json_key(json, "renamed"), (int64_t)counts[FOUND_RENAMED]);
        json_int(json_key(json, "renamed_and_changed"), (int64_t)counts[FOUND_RENAMED_AND_CHANGED]);
    }
    if (options->order)
        json_int(json_key(json, "reordered"), (int64_t)counts[FOUND_REORDERED]);
    json_end_object(json);
}

static void write_edit(json_writer *json, const edit *one)
{
    json_begin_object(json);
    json_text(json_key(json, "edit"), edit_names[one->kind]);
    json_text(json_key(json, "field"), one->field);
    json_text(json_key(json, "path"), one->path);
    for (side_id s = OLD; s < SIDES; s++)
        json_text(json_key(json, side_keys[s]), one->text[s]);
    json_end_object(json);
}

static void write_record(json_writer *json, const td_record *record)
{
    if (!record) {
        json_nothing(json);
        return;
    }
    json_begin_object(json);
    json_text(json_key(json, "record"), td_record_name(record));
    json_record_locations(json_key(json, "locations"), record);
    json_end_object(json);
}

static void write_finding(json_writer *json, const finding *found)
{
    json_begin_object(json);
    json_text(json_key(json, "name"), found->name);
    for (side_id s = OLD; s < SIDES; s++)
        write_record(json_key(json, side_keys[s]), found->record[s]);
    json_begin_array(json_key(json, "edits"));
    for (size_t i = 0; i < found->edits.count; i++)
        write_edit(json, &found->edits.items[i]);
    json_end_array(json);
    json_end_object(json);
}

static void write_members(json_writer *json, const finding_group *group)
{
    json_begin_array(json);
    for (size_t i = 0; i < group->count; i++)
        write_finding(json, &group->items[i]);
    json_end_array(json);
}

static void write_group(json_writer *json, const finding_group *group)
{
    finding_kind kind = group->items[0].kind;
    json_begin_object(json);
    json_text(json_key(json, "kind"),
              kind == FOUND_RENAMED_AND_CHANGED ? "renamed_and_changed" : finding_kind_name(kind));
    json_text(json_key(json, "noun"), group->items[0].noun);
    json_text(json_key(json, "scope"), group->items[0].scope);
    write_members(json_key(json, "members"), group);
    json_end_object(json);
}

/* Reordered defs stand apart from the groups, whose kinds a reader may take to be known. */
static void write_section(json_writer *json, const section *of, const diff_options *options)
{
    const finding_group *reordered = NULL;
    json_begin_object(json_key(json, of->key));
    json_int(json_key(json, "compared"), (int64_t)of->compared);
    write_summary(json, &of->found, options);
    json_begin_array(json_key(json, "groups"));
    for (size_t i = 0; i < of->groups.count; i++) {
        const finding_group *group = &of->groups.items[i];
        if (group->items[0].kind == FOUND_REORDERED)
            reordered = group;
        else
            write_group(json, group);
    }
    json_end_array(json);
    if (reordered)
        write_members(json_key(json, "reordered"), reordered);
    json_end_object(json);
}

void diff_write_json(json_writer *json, const diff_result *result)
{
    json_bool(json_key(json, "different"), result->differs);
    write_summary(json, &result->found, result->options);
    for (size_t i = 0; i < result->sections.count; i++)
        write_section(json, &result->sections.items[i], result->options);
}
