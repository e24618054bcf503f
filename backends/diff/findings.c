#include "backends/diff/findings.h"

#include "backends/support/name_checks.h"
#include "backends/support/pattern.h"

#include <string.h>

const char *finding_kind_name(finding_kind kind)
{
    static const char *const names[FINDING_KINDS] = {
        [FOUND_CHANGED] = "changed",
        [FOUND_REMOVED] = "removed",
        [FOUND_ADDED] = "added",
        [FOUND_RESHAPED] = "reshaped",
    };
    return names[kind];
}

edit make_edit(const char *field, const char *path, const char *old_text, const char *new_text)
{
    edit_kind kind = !old_text ? EDIT_INSERT : !new_text ? EDIT_DELETE : EDIT_VALUE;
    return (edit){ kind, field, path, path, { old_text, new_text } };
}

void edit_if_different(pool *memory, edit_list *edits, const char *field, const char *old_text,
                       const char *new_text)
{
    if (old_text && new_text ? strcmp(old_text, new_text) != 0 : old_text != new_text)
        ARRAY_PUSH(memory, edits, make_edit(field, field, old_text, new_text));
}

/* ---- Filtering ---- */

static bool admits_record(const diff_filter *filter, const td_record *record)
{
    return record && patterns_admit(&filter->records, td_record_name(record)) &&
           classes_admit(&filter->classes, record);
}

static edit_list admitted_edits(pool *memory, const diff_filter *filter, edit_list all)
{
    if (filter->fields.count == 0)
        return all;
    edit_list kept = { 0 };
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].field && patterns_admit(&filter->fields, all.items[i].field))
            ARRAY_PUSH(memory, &kept, all.items[i]);
    return kept;
}

/* False if there is nothing to report. */
static bool classify(pool *memory, const diff_filter *filter, finding *found)
{
    if (!found->record[OLD] || !found->record[NEW]) {
        found->kind = found->record[OLD] ? FOUND_REMOVED : FOUND_ADDED;
        return fields_admit(&filter->fields, found->record[found->record[OLD] ? OLD : NEW]);
    }
    found->edits = admitted_edits(memory, filter, found->edits);
    found->kind = FOUND_RESHAPED;
    for (size_t i = 0; i < found->edits.count; i++)
        if (!edit_only_reshapes(&found->edits.items[i]))
            found->kind = FOUND_CHANGED;
    return found->edits.count > 0;
}

/* ---- Grouping ---- */

static digest add_optional_name(digest so_far, const char *name)
{
    return digest_add(so_far, name ? digest_of_name(name) : 0);
}

/* Neither the order of the edits nor how many share a subject makes another group. */
static digest group_key(pool *memory, const finding *found)
{
    digest_list subjects = { 0 };
    for (size_t i = 0; i < found->edits.count; i++) {
        const edit *one = &found->edits.items[i];
        digest subject = add_optional_name(0, one->subject);
        if (!one->subject)
            subject =
                add_optional_name(add_optional_name(one->kind, one->text[OLD]), one->text[NEW]);
        ARRAY_PUSH(memory, &subjects, subject);
    }
    digest_list_make_set(&subjects);

    digest key = add_optional_name(add_optional_name(found->kind, found->noun), found->scope);
    for (size_t i = 0; i < subjects.count; i++)
        key = digest_add(key, subjects.items[i]);
    return key;
}

void section_add(pool *memory, section *to, const diff_filter *filter, finding found)
{
    if (!admits_record(filter, found.record[OLD]) && !admits_record(filter, found.record[NEW]))
        return;
    to->compared++;
    if (!classify(memory, filter, &found))
        return;
    digest key = group_key(memory, &found);
    size_t group = key_index_add(memory, &to->group_keys, &key, sizeof key);
    if (group == to->groups.count)
        ARRAY_PUSH(memory, &to->groups, (finding_group){ 0 });
    ARRAY_PUSH(memory, &to->groups.items[group], found);
    to->found.of_kind[found.kind]++;
}

static int compare_groups(const void *left, const void *right, const void *context)
{
    const finding_group *a = left, *b = right;
    (void)context;
    int by_kind = COMPARE_NUMBERS(a->items[0].kind, b->items[0].kind);
    return by_kind ? by_kind : COMPARE_NUMBERS(b->count, a->count);
}

void section_sort(section *of)
{
    ARRAY_SORT(&of->groups, compare_groups, NULL);
}
