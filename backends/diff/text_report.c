/* A verdict, then for each group a heading, its distinct edits and its members. */
#include "backends/diff/diff.h"
#include "backends/support/budget.h"
#include "backends/support/origin.h"
#include "backends/support/terminal.h"

enum {
    SCREEN_LINES = 40,
    NAMES_SHOWN = 5, /* in one list of a heading */
    EDITS_SHOWN = 4,
    MEMBERS_SHOWN = 3,
    TEXT_BYTES = 72,    /* of a value */
    CONTEXT_BYTES = 20, /* before the first difference in a long value */
    CLOSING_LINES = 2
};

static const terminal_style kind_styles[FINDING_KINDS] = {
    [FOUND_CHANGED] = STYLE_YELLOW,
    [FOUND_REMOVED] = STYLE_RED,
    [FOUND_ADDED] = STYLE_GREEN,
    [FOUND_RESHAPED] = STYLE_CYAN,
};

/* What an edit that has only one text does with it. */
static const struct {
    const char *verb, *noun, *plural;
} phrases[] = {
    [EDIT_INSERT] = { "gain", NULL, NULL },
    [EDIT_DELETE] = { "lose", NULL, NULL },
    [EDIT_WRAP] = { "gain", "an outer", NULL },
    [EDIT_UNWRAP] = { "lose", "its outer", NULL },
    [EDIT_REPEAT] = { "change", "as at", NULL },
    [EDIT_GAIN_CLASS] = { "gain", "the superclass", "the superclasses" },
    [EDIT_LOSE_CLASS] = { "lose", "the superclass", "the superclasses" },
    [EDIT_GAIN_FIELD] = { "gain", "the field", "the fields" },
    [EDIT_LOSE_FIELD] = { "lose", "the field", "the fields" },
};

typedef struct writer {
    buffer *out;
    diff_text_options options;
    pool scratch;
    size_t lines;
    bool elided;
} writer;

static void write_styled(writer *w, terminal_style style, const char *text)
{
    terminal_styled(w->out, w->options.color, style, text);
}

static void end_line(writer *w)
{
    buffer_char(w->out, '\n');
    w->lines++;
}

static void write_count(writer *w, size_t count, const char *noun)
{
    buffer_printf(w->out, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

/* How many of `count` things to write. One more takes no more room than saying so. */
static size_t how_many(const writer *w, size_t count, size_t usual)
{
    return w->options.all || count <= usual + 1 ? count : usual;
}

static void write_remainder(writer *w, const char *indent, size_t count)
{
    if (count > 0) {
        w->elided = true;
        write_styled(w, STYLE_DIM, pool_printf(&w->scratch, "%s... and %zu more", indent, count));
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

static void write_verdict(writer *w, const diff_result *result)
{
    bool reshaped = result->found.of_kind[FOUND_RESHAPED] > 0;
    write_styled(w, result->differs ? STYLE_RED : STYLE_GREEN,
                 result->differs ? "Different"
                 : reshaped      ? "Same values"
                                 : "Same");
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

static const char *only_text(const edit *one)
{
    return one->text[one->text[OLD] ? OLD : NEW];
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
        terminal_text(w->out, pool_printf(&w->scratch, " of %s", first->scope));
    buffer_char(w->out, ' ');
    write_styled(w, kind_styles[first->kind], finding_kind_name(first->kind));

    const char *separator = ": ";
    string_list subjects = subjects_of(&w->scratch, &first->edits);
    if (subjects.count > 0) {
        buffer_text(w->out, separator);
        write_names(w, &subjects);
        separator = "; ";
    }
    for (edit_kind kind = EDIT_GAIN_CLASS; kind <= EDIT_LOSE_FIELD; kind++) {
        string_list names = reshaped_by(&w->scratch, &first->edits, kind);
        if (names.count == 0)
            continue;
        buffer_printf(w->out, "%s%s%s %s ", separator, phrases[kind].verb,
                      group->count == 1 ? "s" : "",
                      names.count == 1 ? phrases[kind].noun : phrases[kind].plural);
        write_names(w, &names);
        separator = "; ";
    }
    end_line(w);
}

/* ---- Edits ---- */

static size_t character_start(const char *text, size_t offset)
{
    while (offset > 0 && (text[offset] & 0xC0) == 0x80)
        offset--;
    return offset;
}

/* Where two long texts should start, for their first difference to be in view. */
static size_t start_of_interest(const char *old, const char *new)
{
    size_t common = 0;
    while (old[common] && old[common] == new[common])
        common++;
    return common + CONTEXT_BYTES > TEXT_BYTES ? character_start(old, common - CONTEXT_BYTES) : 0;
}

static void write_value(writer *w, side_id side, const char *text, size_t start)
{
    size_t length = strlen(text + start);
    if (!w->options.all && length > TEXT_BYTES) {
        int kept = (int)character_start(text + start, TEXT_BYTES);
        text = pool_printf(&w->scratch, "%.*s...", kept, text + start);
    } else {
        text += start;
    }
    buffer_text(w->out, start > 0 ? "..." : "");
    write_styled(w, side == OLD ? STYLE_RED : STYLE_GREEN, text);
}

static void write_edit(writer *w, const edit *one)
{
    buffer_text(w->out, "    ");
    terminal_text(w->out, one->path);
    if (one->text[OLD] && one->text[NEW]) {
        size_t start = w->options.all ? 0 : start_of_interest(one->text[OLD], one->text[NEW]);
        buffer_text(w->out, one->kind == EDIT_TYPE ? ": type " : ": ");
        write_value(w, OLD, one->text[OLD], start);
        buffer_text(w->out, " -> ");
        write_value(w, NEW, one->text[NEW], start);
        return;
    }
    buffer_printf(w->out, ": %ss ", phrases[one->kind].verb);
    if (phrases[one->kind].noun)
        buffer_printf(w->out, "%s ", phrases[one->kind].noun);
    write_value(w, one->text[OLD] ? OLD : NEW, only_text(one), 0);
}

/* An edit, and the members of a group that have it. */
typedef struct variant {
    const edit *edit;
    const finding *first;
    size_t count;
} variant;

typedef ARRAY(variant) variant_list;

static digest edit_digest(const edit *one)
{
    digest result = digest_add(one->kind, digest_of_name(one->path));
    for (side_id s = OLD; s < SIDES; s++)
        result = digest_add(result, one->text[s] ? digest_of_name(one->text[s]) : 0);
    return result;
}

static int compare_variants(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(((const variant *)right)->count, ((const variant *)left)->count);
}

/* The commonest first. Those of the record itself are in the heading. */
static variant_list variants_of(pool *memory, const finding_group *group)
{
    key_index seen = { 0 };
    variant_list variants = { 0 };
    for (const finding *member = group->items; member < group->items + group->count; member++) {
        for (size_t i = 0; i < member->edits.count; i++) {
            const edit *one = &member->edits.items[i];
            if (!one->path)
                continue;
            budget_spend(1);
            digest key = edit_digest(one);
            size_t number = key_index_add(memory, &seen, &key, sizeof key);
            if (number >= variants.count)
                ARRAY_PUSH(memory, &variants, (variant){ one, member, 0 });
            variants.items[number].count++;
        }
    }
    ARRAY_SORT(&variants, compare_variants, NULL);
    return variants;
}

/* False if the members' edits are not all the same. */
static bool all_agree(const variant_list *variants, const finding_group *group)
{
    return variants->count == 0 || variants->items[variants->count - 1].count == group->count;
}

static void write_variants(writer *w, const variant_list *variants, const finding_group *group)
{
    size_t shown = how_many(w, variants->count, EDITS_SHOWN);
    for (size_t i = 0; i < shown; i++) {
        const variant *one = &variants->items[i];
        write_edit(w, one->edit);
        if (one->count < group->count)
            write_styled(w, STYLE_DIM,
                         one->count == 1 ? pool_printf(&w->scratch, "  (in %s)", one->first->name)
                                         : pool_printf(&w->scratch, "  (in %zu)", one->count));
        end_line(w);
    }
    write_remainder(w, "    ", variants->count - shown);
}

/* ---- Members ---- */

static void write_member(writer *w, const finding *member, bool with_edits)
{
    buffer_text(w->out, "  ");
    terminal_text(w->out, member->name);
    buffer_text(w->out, "  ");
    write_styled(w, STYLE_DIM,
                 record_origin(&w->scratch, member->record[member->record[NEW] ? NEW : OLD]));
    end_line(w);
    for (size_t i = 0; with_edits && i < member->edits.count; i++) {
        if (member->edits.items[i].path) {
            write_edit(w, &member->edits.items[i]);
            end_line(w);
        }
    }
}

static void write_group(writer *w, const finding_group *group)
{
    variant_list variants = variants_of(&w->scratch, group);
    bool edits_by_member = w->options.all && !all_agree(&variants, group);
    end_line(w);
    write_heading(w, group);
    if (!edits_by_member)
        write_variants(w, &variants, group);
    size_t shown = how_many(w, group->count, MEMBERS_SHOWN);
    for (size_t i = 0; i < shown; i++)
        write_member(w, &group->items[i], edits_by_member);
    write_remainder(w, "  ", group->count - shown);
    pool_free(&w->scratch);
}

/* ---- The report ---- */

/* False, writing nothing, if the group does not fit the screen. */
static bool try_group(writer *w, const finding_group *group)
{
    buffer text = { 0 };
    writer trial = *w;
    trial.out = &text;
    write_group(&trial, group);
    bool fits = w->options.all || trial.lines + CLOSING_LINES <= SCREEN_LINES;
    if (fits) {
        buffer_bytes(w->out, text.bytes, text.length);
        w->lines = trial.lines;
        w->elided = trial.elided;
    }
    buffer_free(&text);
    return fits;
}

static void write_rest(writer *w, size_t groups, const tally *members)
{
    end_line(w);
    if (groups > 0) {
        write_count(w, groups, "more group");
        buffer_text(w->out, " (");
        write_tally(w, members);
        buffer_text(w->out, "). ");
    }
    buffer_text(w->out, "--all shows everything.");
    end_line(w);
}

void diff_write_text(buffer *out, const diff_result *result, diff_text_options options)
{
    writer w = { .out = out, .options = options };
    size_t hidden_groups = 0;
    tally hidden = { 0 };
    write_verdict(&w, result);
    for (size_t i = 0; i < result->sections.count; i++) {
        const section *part = &result->sections.items[i];
        for (size_t j = 0; j < part->groups.count; j++) {
            const finding_group *group = &part->groups.items[j];
            if (hidden_groups > 0 || !try_group(&w, group)) {
                hidden_groups++;
                hidden.of_kind[group->items[0].kind] += group->count;
            }
        }
    }
    if (hidden_groups > 0 || w.elided)
        write_rest(&w, hidden_groups, &hidden);
}
