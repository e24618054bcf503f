#include "backends/diff/findings.h"

#include "backends/diff/contents.h"
#include "backends/support/name_checks.h"
#include "backends/support/origin.h"
#include "backends/support/pattern.h"

#include <ctype.h>

const char *finding_kind_name(finding_kind kind)
{
    static const char *const names[FINDING_KINDS] = {
        [FOUND_CHANGED] = "changed",   [FOUND_RENAMED_AND_CHANGED] = "renamed and changed",
        [FOUND_REMOVED] = "removed",   [FOUND_ADDED] = "added",
        [FOUND_RENAMED] = "renamed",   [FOUND_REORDERED] = "reordered",
        [FOUND_RESHAPED] = "reshaped",
    };
    return names[kind];
}

const char *finding_title(pool *memory, const finding *found)
{
    if (found->kind != FOUND_RENAMED && found->kind != FOUND_RENAMED_AND_CHANGED)
        return found->name;
    return pool_printf(memory, "%s -> %s", td_record_name(found->record[OLD]), found->name);
}

const char *file_name_of(const td_record *def)
{
    const char *path = outermost_location(def).file;
    if (!path)
        return "";
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

edit make_edit(const char *field, const char *path, const char *old_text, const char *new_text)
{
    edit_kind kind = !old_text ? EDIT_INSERT : !new_text ? EDIT_DELETE : EDIT_VALUE;
    return (edit){ kind, field, path, path, { old_text, new_text } };
}

void edit_if_different(pool *memory, edit_list *edits, const char *field, const char *old_text,
                       const char *new_text)
{
    if (old_text != new_text && (!old_text || !new_text || strcmp(old_text, new_text) != 0))
        ARRAY_PUSH(memory, edits, make_edit(field, field, old_text, new_text));
}

/* ---- Filtering ---- */

static bool admits_record(const diff_filter *filter, const td_record *record)
{
    return record &&
           (!filter->records.count || patterns_admit(&filter->records, td_record_name(record))) &&
           classes_admit(&filter->classes, record);
}

bool filter_ignores_field(const diff_filter *filter, const char *name)
{
    return filter->ignored_fields.count > 0 && patterns_admit(&filter->ignored_fields, name);
}

static bool is_in_word(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (c & 0x80);
}

void buffer_without_space(buffer *out, const char *text, size_t length)
{
    char last = ' ';
    for (size_t i = 0; i < length; i++) {
        if (isspace((unsigned char)text[i]))
            continue;
        if (is_in_word(last) && is_in_word(text[i]) && text[i - 1] != last)
            buffer_char(out, ' ');
        last = text[i];
        buffer_char(out, last);
    }
}

static bool differs_only_in_space(const edit *one)
{
    if (!one->text[OLD] || !one->text[NEW])
        return false;
    buffer texts[SIDES] = { 0 };
    for (side_id s = OLD; s < SIDES; s++)
        buffer_without_space(&texts[s], one->text[s], strlen(one->text[s]));
    bool same = strcmp(buffer_string(&texts[OLD]), buffer_string(&texts[NEW])) == 0;
    for (side_id s = OLD; s < SIDES; s++)
        buffer_free(&texts[s]);
    return same && strcmp(one->text[OLD], one->text[NEW]) != 0;
}

/* Records lose what is ignored as they are digested; rows and instructions lose it here. */
static bool admits_edit(const diff_filter *filter, const edit *one)
{
    if (!one->field)
        return filter->fields.count == 0;
    return patterns_admit(&filter->fields, one->field) &&
           !filter_ignores_field(filter, one->field) &&
           !(filter->ignores_space && differs_only_in_space(one));
}

static edit_list admitted_edits(pool *memory, const diff_filter *filter, edit_list all)
{
    if (filter->fields.count == 0 && filter->ignored_fields.count == 0 && !filter->ignores_space)
        return all;
    edit_list kept = { 0 };
    for (size_t i = 0; i < all.count; i++)
        if (admits_edit(filter, &all.items[i]))
            ARRAY_PUSH(memory, &kept, all.items[i]);
    return kept;
}

static bool is_renamed(const finding *found)
{
    return !found->is_known_by_key &&
           strcmp(td_record_name(found->record[OLD]), td_record_name(found->record[NEW])) != 0 &&
           !name_has_number(found->record[NEW]);
}

/* False if there is nothing to report. */
static bool classify(pool *memory, const diff_filter *filter, finding *found)
{
    if (!found->record[OLD] || !found->record[NEW]) {
        found->kind = found->record[OLD] ? FOUND_REMOVED : FOUND_ADDED;
        return fields_admit(&filter->fields, latest_record(found));
    }
    found->edits = admitted_edits(memory, filter, found->edits);
    bool is_changed = false;
    for (size_t i = 0; i < found->edits.count; i++)
        is_changed |= !edit_only_reshapes(&found->edits.items[i]);
    if (is_renamed(found)) {
        found->kind = is_changed ? FOUND_RENAMED_AND_CHANGED : FOUND_RENAMED;
        return found->edits.count > 0 || fields_admit(&filter->fields, found->record[NEW]);
    }
    found->kind = is_changed ? FOUND_CHANGED : FOUND_RESHAPED;
    return found->edits.count > 0;
}

/* ---- Grouping ---- */

static digest add_optional_name(digest so_far, const char *name)
{
    return digest_add(so_far, name ? digest_of_name(name) : 0);
}

digest digest_of_edit(const edit *one)
{
    digest result = add_optional_name(one->kind, one->path);
    return add_optional_name(add_optional_name(result, one->text[OLD]), one->text[NEW]);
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

static void add_to_group(pool *memory, section *to, finding found)
{
    digest key = group_key(memory, &found);
    size_t group = key_index_add(memory, &to->group_keys, &key, sizeof key);
    if (group == to->groups.count)
        ARRAY_PUSH(memory, &to->groups, (finding_group){ 0 });
    ARRAY_PUSH(memory, &to->groups.items[group], found);
    to->found.of_kind[found.kind]++;
}

static bool admits_finding(const diff_filter *filter, const finding *found)
{
    return admits_record(filter, found->record[OLD]) || admits_record(filter, found->record[NEW]);
}

bool section_add(pool *memory, section *to, const diff_filter *filter, finding found)
{
    if (!admits_finding(filter, &found))
        return false;
    to->compared++;
    if (!classify(memory, filter, &found))
        return false;
    add_to_group(memory, to, found);
    return found.kind != FOUND_RESHAPED;
}

void section_add_reordered(pool *memory, section *to, const diff_filter *filter, finding found)
{
    found.kind = FOUND_REORDERED;
    found.edits = (edit_list){ 0 };
    if (admits_finding(filter, &found) && fields_admit(&filter->fields, found.record[NEW]))
        add_to_group(memory, to, found);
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
