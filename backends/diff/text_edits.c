/* One edit as text: two values side by side, or the lines in which two long texts differ. */
#include "backends/diff/text_writer.h"

enum {
    TEXT_BYTES = 72,    /* of a value or a line */
    CONTEXT_BYTES = 20, /* kept at the start of a long one, and before its first difference */
    MAX_OTHERS = 64     /* that a text is held against */
};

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

const char *edit_verb(edit_kind kind)
{
    return phrases[kind].verb;
}

const char *edit_noun(edit_kind kind, bool is_plural)
{
    return is_plural ? phrases[kind].plural : phrases[kind].noun;
}

/* ---- Long texts ---- */

static size_t character_start(const char *text, size_t offset)
{
    while (offset > 0 && (text[offset] & 0xC0) == 0x80)
        offset--;
    return offset;
}

/* Where the two first differ; 0 if they do not, or if the other is NULL. */
static size_t first_difference(const char *text, const char *other)
{
    size_t common = 0;
    while (other && text[common] && text[common] == other[common])
        common++;
    return other && text[common] != other[common] ? common : 0;
}

/* The part of a long text that is shown after its first few bytes. */
static size_t window_start(const char *text, size_t interest)
{
    return interest + CONTEXT_BYTES > TEXT_BYTES ? character_start(text, interest - CONTEXT_BYTES)
                                                 : 0;
}

static const char *window(writer *w, const char *text, size_t start)
{
    text += start;
    if (strlen(text) <= TEXT_BYTES)
        return text;
    w->elided = true;
    return pool_printf(w->scratch, "%.*s...", (int)character_start(text, TEXT_BYTES), text);
}

/* Keeps in view the start of the text, and the two offsets. */
static const char *shortened(writer *w, const char *text, size_t first, size_t second)
{
    if (w->options.all || strlen(text) <= TEXT_BYTES)
        return text;
    size_t start = window_start(text, first);
    const char *shown = window(w, text, start);
    if (start > 0) {
        w->elided = true;
        shown = pool_printf(w->scratch, "%.*s...%s", (int)character_start(text, CONTEXT_BYTES),
                            text, shown);
    }
    if (second + CONTEXT_BYTES / 2 > start + TEXT_BYTES && strlen(text + start) > TEXT_BYTES)
        shown = pool_printf(w->scratch, "%s%s", shown, window(w, text, window_start(text, second)));
    return shown;
}

/* Whether the texts still differ once the window on their first difference has closed. */
static bool differs_further_on(const char *old, const char *new)
{
    size_t lengths[SIDES] = { strlen(old), strlen(new) }, common = 0;
    while (common < lengths[OLD] && common < lengths[NEW] &&
           old[lengths[OLD] - common - 1] == new[lengths[NEW] - common - 1])
        common++;
    size_t longest = lengths[OLD] > lengths[NEW] ? lengths[OLD] : lengths[NEW];
    return longest - common > window_start(old, first_difference(old, new)) + TEXT_BYTES;
}

static terminal_style style_of(side_id side)
{
    return side == OLD ? STYLE_RED : STYLE_GREEN;
}

static void write_value(writer *w, const edit *one, side_id side, const edit_list *others)
{
    const char *text = one->text[side];
    size_t from_others = 0;
    for (size_t i = 0; i < others->count && i < MAX_OTHERS && !w->options.all; i++) {
        size_t offset = first_difference(text, others->items[i].text[side]);
        from_others = offset > from_others ? offset : from_others;
    }
    size_t from_partner = first_difference(text, one->text[!side]);
    size_t first = one->text[!side] ? from_partner : from_others;
    write_styled(w, style_of(side), shortened(w, text, first, from_others));
}

/* ---- Lines ---- */

static string_list lines_of(pool *memory, const char *text)
{
    string_list lines = { 0 };
    for (;; text++) {
        size_t length = strcspn(text, "\n");
        ARRAY_PUSH(memory, &lines, pool_bytes(memory, text, length));
        text += length;
        if (!*text)
            return lines;
    }
}

static digest_list line_digests(const writer *w, const string_list *lines)
{
    digest_list digests = { 0 };
    buffer text = { 0 };
    for (size_t i = 0; i < lines->count; i++) {
        text.length = 0;
        if (w->ignores_space)
            buffer_without_space(&text, lines->items[i], strlen(lines->items[i]));
        else
            buffer_text(&text, lines->items[i]);
        ARRAY_PUSH(w->scratch, &digests, digest_of_name(buffer_string(&text)));
    }
    buffer_free(&text);
    return digests;
}

typedef struct changed_line {
    side_id side;
    size_t number;
    const char *text;
    const char *counterpart; /* the line that it replaces or is replaced by; may be NULL */
} changed_line;

typedef ARRAY(changed_line) changed_lines;

static bool are_neighbours(alignment_step before, alignment_step after)
{
    for (side_id s = OLD; s < SIDES; s++)
        if (after.position[s] != UNMATCHED && after.position[s] != before.position[s] + 1)
            return false;
    return true;
}

/* In each run of changes, the old lines come before the new ones. */
static changed_lines diff_lines(const writer *w, const edit *one)
{
    string_list lines[SIDES] = { lines_of(w->scratch, one->text[OLD]),
                                 lines_of(w->scratch, one->text[NEW]) };
    digest_list digests[SIDES] = { line_digests(w, &lines[OLD]), line_digests(w, &lines[NEW]) };
    alignment steps = align(w->scratch, digests);
    changed_lines changed = { 0 };
    for (size_t first = 0, end = 1; first < steps.count; first = end++) {
        while (end < steps.count && are_neighbours(steps.items[end - 1], steps.items[end]))
            end++;
        for (side_id s = OLD; s < SIDES; s++) {
            for (size_t i = first; i < end; i++) {
                const size_t *at = steps.items[i].position;
                if (at[s] == UNMATCHED)
                    continue;
                const char *counterpart = at[!s] == UNMATCHED ? NULL : lines[!s].items[at[!s]];
                ARRAY_PUSH(w->scratch, &changed,
                           (changed_line){ s, at[s] + 1, lines[s].items[at[s]], counterpart });
            }
        }
    }
    return changed;
}

static const char further_on[] = "  (and differs further on)";

static void write_line_diff(writer *w, const edit *one)
{
    changed_lines changed = diff_lines(w, one);
    size_t shown = how_many(w, changed.count, w->shown.lines);
    for (size_t i = 0; i < shown; i++) {
        const changed_line *line = &changed.items[i];
        size_t interest = first_difference(line->text, line->counterpart);
        write_styled(w, STYLE_DIM, pool_printf(w->scratch, "    %4zu ", line->number));
        write_styled(w, style_of(line->side),
                     pool_printf(w->scratch, "%c %s", line->side == OLD ? '-' : '+',
                                 shortened(w, line->text, interest, 0)));
        if (!w->options.all && line->side == NEW && line->counterpart &&
            differs_further_on(line->counterpart, line->text))
            write_styled(w, STYLE_DIM, further_on);
        end_line(w);
    }
    write_remainder(w, "         ", changed.count - shown, " lines");
}

/* ---- Edits ---- */

static void write_replacement(writer *w, const edit *one, const edit_list *others)
{
    buffer_text(w->out, one->kind == EDIT_TYPE ? " type " : " ");
    write_value(w, one, OLD, others);
    buffer_text(w->out, " -> ");
    write_value(w, one, NEW, others);
    if (!w->options.all && differs_further_on(one->text[OLD], one->text[NEW]))
        write_styled(w, STYLE_DIM, further_on);
}

void write_edit(writer *w, const edit *one, const char *note, const edit_list *others)
{
    bool has_both = one->text[OLD] && one->text[NEW];
    bool has_lines = has_both && (strchr(one->text[OLD], '\n') || strchr(one->text[NEW], '\n'));
    buffer_text(w->out, "    ");
    terminal_text(w->out, one->path);
    buffer_char(w->out, ':');
    if (has_both && !has_lines) {
        write_replacement(w, one, others);
    } else if (!has_both) {
        buffer_printf(w->out, " %ss ", edit_verb(one->kind));
        if (edit_noun(one->kind, false))
            buffer_printf(w->out, "%s ", edit_noun(one->kind, false));
        write_value(w, one, one->text[OLD] ? OLD : NEW, others);
    }
    if (*note)
        write_styled(w, STYLE_DIM, note);
    end_line(w);
    if (has_lines)
        write_line_diff(w, one);
}
