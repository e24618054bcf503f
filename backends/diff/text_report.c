/* A verdict, then for each group a heading, its distinct edits and its members. */
#include "backends/diff/text_writer.h"
#include "backends/support/budget.h"
#include "backends/support/origin.h"

enum {
    NAMES_SHOWN = 5,       /* in one list of a heading */
    MANY_GROUPS = 8,       /* past this, a full report has an overview */
    MANY_NEW_OR_GONE = 50, /* past this, so has any report */
    OVERVIEW_LINES = 21,   /* at most */
    CLOSING_LINES = 2
};

/* A report has the most detail with which all its groups fit. */
static const detail ample = { .edits = 12, .members = 10, .lines = 28 };
static const detail usual = { .edits = 4, .members = 3, .lines = 6 };
static const detail terse = { .edits = 2, .members = 1, .lines = 2 };

static const terminal_style kind_styles[FINDING_KINDS] = {
    [FOUND_CHANGED] = STYLE_YELLOW,  [FOUND_RENAMED_AND_CHANGED] = STYLE_YELLOW,
    [FOUND_REMOVED] = STYLE_RED,     [FOUND_ADDED] = STYLE_GREEN,
    [FOUND_RENAMED] = STYLE_MAGENTA, [FOUND_REORDERED] = STYLE_MAGENTA,
    [FOUND_RESHAPED] = STYLE_CYAN,
};

static void write_count(writer *w, size_t count, const char *noun)
{
    buffer_printf(w->out, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

void write_remainder(writer *w, const char *indent, size_t count, const char *tail)
{
    if (count > 0) {
        w->elided = true;
        write_styled(w, STYLE_DIM,
                     pool_printf(w->scratch, "%s... and %zu more%s", indent, count, tail));
        end_line(w);
    }
}

/* ---- The verdict ---- */

static void write_tally(writer *w, const tally *found)
{
    const char *separator = "";
    for (finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
        if (found->of_kind[kind] > 0) {
            buffer_printf(w->out, "%s%zu %s", separator, found->of_kind[kind],
                          finding_kind_name(kind));
            separator = ", ";
        }
    }
}

static size_t count_groups(const diff_result *result)
{
    size_t count = 0;
    for (size_t i = 0; i < result->sections.count; i++)
        count += result->sections.items[i].groups.count;
    return count;
}

void diff_write_verdict(buffer *out, const diff_result *result, bool color)
{
    writer *w = &(writer){ .out = out, .options.color = color };
    if (result->differs)
        write_styled(w, STYLE_RED, "Different");
    else
        write_styled(w, STYLE_GREEN, count_groups(result) > 0 ? "Same values" : "Same");
    for (size_t i = 0; i < result->sections.count; i++) {
        const section *part = &result->sections.items[i];
        buffer_text(w->out, i == 0 ? ": " : "; ");
        write_tally(w, &part->found);
        buffer_text(w->out, part->groups.count > 0 ? ", of " : "no difference in ");
        write_count(w, part->compared, part->noun);
    }
    end_line(w);
}

/* ---- Headings ---- */

static void write_names(writer *w, const string_list *names)
{
    size_t shown = how_many(w, names->count, NAMES_SHOWN);
    for (size_t i = 0; i < shown; i++) {
        buffer_text(w->out, i == 0 ? "" : i + 1 == names->count ? " and " : ", ");
        write_styled(w, STYLE_BOLD, names->items[i]);
    }
    if (shown < names->count)
        buffer_printf(w->out, " and %zu more", names->count - shown);
}

static string_list subjects_of(pool *memory, const edit_list *edits)
{
    key_index seen = { 0 };
    string_list subjects = { 0 };
    for (size_t i = 0; i < edits->count; i++) {
        const char *subject = edits->items[i].subject;
        if (subject && key_index_add_name(memory, &seen, subject) == subjects.count)
            ARRAY_PUSH(memory, &subjects, subject);
    }
    return subjects;
}

/* The classes or fields that the record itself gains or loses. */
static string_list reshaped_by(pool *memory, const edit_list *edits, edit_kind kind)
{
    string_list names = { 0 };
    for (size_t i = 0; i < edits->count; i++)
        if (edits->items[i].kind == kind && !edits->items[i].path)
            ARRAY_PUSH(memory, &names, only_text(&edits->items[i]));
    return names;
}

static void write_heading(writer *w, const finding_group *group)
{
    const finding *first = &group->items[0];
    write_count(w, group->count, first->noun);
    if (first->scope)
        terminal_text(w->out, pool_printf(w->scratch, " of %s", first->scope));
    buffer_char(w->out, ' ');
    write_styled(w, kind_styles[first->kind], finding_kind_name(first->kind));

    const char *separator = ": ";
    string_list subjects = subjects_of(w->scratch, &first->edits);
    if (subjects.count > 0) {
        buffer_text(w->out, separator);
        write_names(w, &subjects);
        separator = "; ";
    }
    for (edit_kind kind = EDIT_GAIN_CLASS; kind <= EDIT_LOSE_FIELD; kind++) {
        string_list names = reshaped_by(w->scratch, &first->edits, kind);
        if (names.count == 0)
            continue;
        buffer_printf(w->out, "%s%s%s %s ", separator, edit_verb(kind),
                      group->count == 1 ? "s" : "", edit_noun(kind, names.count > 1));
        write_names(w, &names);
        separator = "; ";
    }
    if (first->kind == FOUND_REORDERED)
        buffer_text(w->out, ": LLVM tries equal patterns in source order");
    end_line(w);
}

/* ---- Edits ---- */

/* An edit, and the members of a group that have it. */
typedef struct variant {
    const edit *edit;
    const finding *first;
    size_t count;
    size_t rank; /* among the variants of its subject, the commonest first */
} variant;

typedef ARRAY(variant) variant_list;

static int compare_variants(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(((const variant *)right)->count, ((const variant *)left)->count);
}

static int compare_ranks(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(((const variant *)left)->rank, ((const variant *)right)->rank);
}

/* So that one field with many edits does not crowd out another. */
static void take_subjects_in_turn(pool *memory, variant_list *variants)
{
    key_index subjects = { 0 };
    size_t *seen = POOL_ARRAY(memory, size_t, variants->count);
    for (size_t i = 0; i < variants->count; i++) {
        variant *one = &variants->items[i];
        one->rank = seen[key_index_add_name(memory, &subjects, one->edit->subject)]++;
    }
    ARRAY_SORT(variants, compare_ranks, NULL);
}

/* Those of the record itself are in the heading. */
static variant_list variants_of(pool *memory, const finding_group *group)
{
    key_index seen = { 0 };
    variant_list variants = { 0 };
    for (const finding *member = group->items; member < TD_END(*group); member++) {
        for (size_t i = 0; i < member->edits.count; i++) {
            const edit *one = &member->edits.items[i];
            if (!one->path)
                continue;
            budget_spend(1);
            digest key = digest_of_edit(one);
            size_t number = key_index_add(memory, &seen, &key, sizeof key);
            if (number >= variants.count)
                ARRAY_PUSH(memory, &variants, (variant){ .edit = one, .first = member });
            variants.items[number].count++;
        }
    }
    ARRAY_SORT(&variants, compare_variants, NULL);
    take_subjects_in_turn(memory, &variants);
    return variants;
}

/* ---- Members ---- */

static void write_member(writer *w, const finding *member)
{
    buffer_text(w->out, "  ");
    terminal_text(w->out, finding_title(w->scratch, member));
    buffer_text(w->out, "  ");
    const char *origin = record_origin(w->scratch, latest_record(member));
    if (member->kind == FOUND_REORDERED)
        origin = pool_printf(w->scratch, "%s, was %s:%u", origin, file_name_of(member->record[OLD]),
                             outermost_location(member->record[OLD]).line);
    write_styled(w, STYLE_DIM, origin);
    end_line(w);
}

static void write_members_with_edits(writer *w, const finding_group *group)
{
    for (const finding *member = group->items; member < TD_END(*group); member++) {
        write_member(w, member);
        for (size_t i = 0; i < member->edits.count; i++)
            if (member->edits.items[i].path)
                write_edit(w, &member->edits.items[i], "", &member->edits);
    }
}

/* ---- Groups ---- */

static bool all_agree(const variant_list *variants, const finding_group *group)
{
    for (size_t i = 0; i < variants->count; i++)
        if (variants->items[i].count < group->count)
            return false;
    return true;
}

/* Writes those of the shown variants whose first member is this one. */
static void write_variants_of(writer *w, const variant_list *shown, const finding_group *group,
                              const finding *member)
{
    edit_list others = { 0 };
    for (size_t i = 0; i < shown->count && !w->options.all; i++)
        ARRAY_PUSH(w->scratch, &others, *shown->items[i].edit);
    for (const variant *one = shown->items; one < TD_END(*shown); one++) {
        if (one->first != member)
            continue;
        bool is_common = one->count >= group->count;
        write_edit(w, one->edit, is_common ? "" : pool_printf(w->scratch, "  (in %zu)", one->count),
                   &others);
    }
}

/* Under each run of edits stands a member that has them all. Returns how many members it wrote. */
static size_t write_examples(writer *w, const variant_list *shown, const finding_group *group)
{
    size_t members = 0;
    for (size_t i = 0; i < shown->count; i++) {
        size_t earliest = 0;
        while (shown->items[earliest].first != shown->items[i].first)
            earliest++;
        if (earliest == i) {
            write_variants_of(w, shown, group, shown->items[i].first);
            write_member(w, shown->items[i].first);
            members++;
        }
    }
    return members;
}

/* A few examples of a change are enough, but each name that came or went is news. */
static size_t members_to_show(const writer *w, const finding_group *group)
{
    finding_kind kind = group->items[0].kind;
    bool are_examples = kind == FOUND_CHANGED || kind == FOUND_RESHAPED;
    return are_examples && w->shown.members > usual.members ? usual.members : w->shown.members;
}

static void write_group(writer *w, const finding_group *group, variant_list variants)
{
    bool agree = all_agree(&variants, group);
    size_t distinct = variants.count;
    variants.count = how_many(w, distinct, w->shown.edits);
    end_line(w);
    write_heading(w, group);
    if (agree) {
        write_variants_of(w, &variants, group, group->items);
        write_remainder(w, "    ", distinct - variants.count, " edits");
        size_t shown = how_many(w, group->count, members_to_show(w, group));
        for (size_t i = 0; i < shown; i++)
            write_member(w, &group->items[i]);
        write_remainder(w, "  ", group->count - shown, "");
    } else if (w->options.all) {
        write_members_with_edits(w, group);
    } else {
        size_t unnamed = group->count - write_examples(w, &variants, group);
        size_t hidden = distinct - variants.count;
        if (unnamed > 0 && hidden > 0)
            write_remainder(w, "  ", unnamed, pool_printf(w->scratch, "; %zu more edits", hidden));
        else
            write_remainder(w, "  ", unnamed + hidden, hidden > 0 ? " edits" : "");
    }
}

/* ---- The report ---- */

typedef struct listed_group {
    const finding_group *members;
    variant_list variants;
    bool has_variants; /* they are worked out on first use */
} listed_group;

typedef ARRAY(listed_group) group_list;

static group_list list_groups(pool *memory, const diff_result *result)
{
    group_list groups = { 0 };
    for (size_t i = 0; i < result->sections.count; i++)
        for (size_t j = 0; j < result->sections.items[i].groups.count; j++)
            ARRAY_PUSH(memory, &groups,
                       (listed_group){ .members = &result->sections.items[i].groups.items[j] });
    return groups;
}

static void write_listed_group(writer *w, listed_group *group)
{
    if (!group->has_variants)
        group->variants = variants_of(w->scratch, group->members);
    group->has_variants = true;
    write_group(w, group->members, group->variants);
}

/* How many of the groups fit, with that much detail. It writes nothing. */
static size_t count_fitting(const writer *w, const group_list *groups, detail shown)
{
    buffer text = { 0 };
    writer trial = *w;
    trial.out = &text;
    trial.shown = shown;
    size_t count = 0;
    for (; count < groups->count; count++) {
        write_listed_group(&trial, &groups->items[count]);
        if (trial.lines + CLOSING_LINES > w->options.lines)
            break;
    }
    buffer_free(&text);
    return count;
}

static bool needs_overview(const writer *w, const diff_result *result, const group_list *groups)
{
    if (w->options.all)
        return groups->count > MANY_GROUPS;
    const size_t *counts = result->found.of_kind;
    return w->options.lines >= OVERVIEW_LINES + CLOSING_LINES &&
           (counts[FOUND_ADDED] + counts[FOUND_REMOVED] > MANY_NEW_OR_GONE ||
            count_fitting(w, groups, terse) < groups->count);
}

/* Sets the detail, and returns how many groups to write. */
static size_t plan_groups(writer *w, const group_list *groups)
{
    const detail choices[] = { ample, usual, terse };
    size_t fitting = groups->count;
    for (size_t i = 0; i < COUNT_OF(choices) && !w->options.all; i++) {
        w->shown = choices[i];
        fitting = count_fitting(w, groups, choices[i]);
        if (fitting == groups->count)
            break;
    }
    return fitting;
}

static void write_rest(writer *w, const group_list *groups, size_t shown)
{
    tally hidden = { 0 };
    for (size_t i = shown; i < groups->count; i++)
        hidden.of_kind[groups->items[i].members->items[0].kind] += groups->items[i].members->count;
    end_line(w);
    if (shown < groups->count) {
        write_count(w, groups->count - shown, "more group");
        buffer_text(w->out, " (");
        write_tally(w, &hidden);
        buffer_text(w->out, "). ");
    }
    buffer_text(w->out, "--all shows everything.");
    end_line(w);
}

size_t diff_write_findings(buffer *out, const diff_result *result, diff_text_options options)
{
    pool scratch = { 0 };
    writer w = { .out = out,
                 .options = options,
                 .ignores_space = result->options->filter.ignores_space,
                 .scratch = &scratch };
    group_list groups = list_groups(&scratch, result);
    if (needs_overview(&w, result, &groups))
        write_overview(&w, result);
    size_t shown = plan_groups(&w, &groups);
    for (size_t i = 0; i < shown; i++)
        write_listed_group(&w, &groups.items[i]);
    if (shown < groups.count || w.elided)
        write_rest(&w, &groups, shown);
    pool_free(&scratch);
    return w.lines;
}
