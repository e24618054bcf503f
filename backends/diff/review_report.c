#include "backends/diff/review_report.h"

#include "backends/support/terminal.h"

enum {
    ROOTS_LISTED = 8,
    FILES_LISTED = 4,
    MOST_DETAILED = 3, /* roots that share the screen */
    HEADING_LINES = 2
};

/* In the order of the list. */
typedef enum outcome {
    ROOT_BROKE,
    ROOT_DIFFERS,
    ROOT_HAS_FINDINGS,
    ROOT_NEVER_WORKED,
    ROOT_IS_SAME
} outcome;

/* The findings are kept at each of these lengths, since the room for them is known only at the end.
 */
static const size_t lengths[] = { SCREEN_LINES - 2 - HEADING_LINES, 30, 26, 20, 15, 12, 9 };

struct reviewed_root {
    const char *title;
    outcome result;
    const char *verdict; /* a line of text, or a JSON object */
    size_t size;         /* how many findings it has */
    digest content;
    const reviewed_root *twin; /* an earlier root with the same findings */
    const char *findings[COUNT_OF(lengths)];
};

/* ---- Adding ---- */

static reviewed_root *add_root(review_report *report, const char *const paths[SIDES],
                               outcome result)
{
    reviewed_root *added = POOL_NEW(report->memory, reviewed_root);
    added->result = result;
    if (!paths[OLD] || !paths[NEW])
        added->title = pool_printf(report->memory, "%s (%s)", paths[paths[NEW] ? NEW : OLD],
                                   paths[NEW] ? "new" : "removed");
    else if (strcmp(paths[OLD], paths[NEW]) != 0)
        added->title = pool_printf(report->memory, "%s -> %s", paths[OLD], paths[NEW]);
    else
        added->title = paths[NEW];
    ARRAY_PUSH(report->memory, &report->roots, added);
    return added;
}

/* Either `result` or `failure` is NULL. */
static const char *root_json(pool *memory, const char *const paths[SIDES],
                             const diff_result *result, const char *failure)
{
    buffer text = { 0 };
    json_writer json = { .out = &text };
    json_begin_object(&json);
    json_text(json_key(&json, "old"), paths[OLD]);
    json_text(json_key(&json, "new"), paths[NEW]);
    json_text(json_key(&json, "error"), failure);
    if (result)
        diff_write_json(&json, result);
    json_end_object(&json);
    return buffer_finish(&text, memory);
}

static digest digest_of_finding(const finding *found)
{
    digest result = digest_add(found->kind, digest_of_name(found->name));
    for (size_t i = 0; i < found->edits.count; i++)
        result = digest_add(result, digest_of_edit(&found->edits.items[i]));
    return result;
}

/* 0 if there are none. */
static digest digest_of_findings(const diff_result *result)
{
    digest sum = 0;
    for (size_t i = 0; i < result->sections.count; i++) {
        const section *part = &result->sections.items[i];
        for (size_t j = 0; j < part->groups.count; j++)
            for (size_t k = 0; k < part->groups.items[j].count; k++)
                sum += digest_of_finding(&part->groups.items[j].items[k]);
    }
    return sum;
}

static void put_findings_into_words(const review_report *report, reviewed_root *of,
                                    const diff_result *result)
{
    for (size_t i = 0; report->roots.items[i] != of && !of->twin; i++)
        if (report->roots.items[i]->content == of->content)
            of->twin = report->roots.items[i];
    size_t lines = SIZE_MAX;
    for (size_t i = 0; i < COUNT_OF(lengths) && !of->twin; i++) {
        if (i > 0 && (report->all || lines <= lengths[i])) {
            of->findings[i] = of->findings[i - 1];
            continue;
        }
        buffer text = { 0 };
        lines = diff_write_findings(&text, result,
                                    (diff_text_options){ report->all, lengths[i], report->color });
        of->findings[i] = buffer_finish(&text, report->memory);
    }
}

void review_add_root(review_report *report, const char *const paths[SIDES],
                     const diff_result *result)
{
    digest content = digest_of_findings(result);
    outcome when_same = content ? ROOT_HAS_FINDINGS : ROOT_IS_SAME;
    reviewed_root *added = add_root(report, paths, result->differs ? ROOT_DIFFERS : when_same);
    added->content = content;
    report->total.differs |= result->differs;
    for (finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
        report->total.found.of_kind[kind] += result->found.of_kind[kind];
        added->size += result->found.of_kind[kind];
    }
    if (report->json) {
        added->verdict = root_json(report->memory, paths, result, NULL);
        return;
    }
    buffer verdict = { 0 };
    diff_write_verdict(&verdict, result, report->color);
    added->verdict = buffer_finish(&verdict, report->memory);
    if (content)
        put_findings_into_words(report, added, result);
}

void review_add_failure(review_report *report, const char *const paths[SIDES], const char *failure,
                        bool once_worked)
{
    add_root(report, paths, once_worked ? ROOT_BROKE : ROOT_NEVER_WORKED)->verdict =
        report->json ? root_json(report->memory, paths, NULL, failure)
                     : pool_printf(report->memory, "Not compared: it %s\n", failure);
}

void review_add_unreached(review_report *report, const char *path)
{
    ARRAY_PUSH(report->memory, &report->unreached, path);
}

/* ---- Writing ---- */

static void write_json(buffer *out, const review_report *report)
{
    json_writer json = { .out = out };
    json_begin_object(&json);
    diff_write_json(&json, &report->total);
    json_begin_array(json_key(&json, "roots"));
    for (size_t i = 0; i < report->roots.count; i++)
        buffer_text(json_raw(&json), report->roots.items[i]->verdict);
    json_end_array(&json);
    json_begin_array(json_key(&json, "unreached"));
    for (size_t i = 0; i < report->unreached.count; i++)
        json_text(&json, report->unreached.items[i]);
    json_end_array(&json);
    json_end_object(&json);
    buffer_char(out, '\n');
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void write_verdict(buffer *out, const review_report *report)
{
    size_t counts[ROOT_IS_SAME + 1] = { 0 };
    for (size_t i = 0; i < report->roots.count; i++)
        counts[report->roots.items[i]->result]++;
    size_t failed = counts[ROOT_BROKE] + counts[ROOT_NEVER_WORKED];
    size_t compared = report->roots.count - failed, unreached = report->unreached.count;

    if (report->has_trouble || report->total.differs)
        terminal_styled(out, report->color, STYLE_RED,
                        report->has_trouble ? "Incomplete" : "Different");
    else
        terminal_styled(out, report->color, STYLE_GREEN,
                        counts[ROOT_HAS_FINDINGS] ? "Same values" : "Same");
    if (report->roots.count == 0 && unreached == 0)
        buffer_text(out, ": no .td file changed");
    else if (counts[ROOT_DIFFERS] > 0)
        buffer_printf(out, ": in %zu of %zu root%s", counts[ROOT_DIFFERS], compared,
                      plural(compared));
    else
        buffer_printf(out, ": %zu root%s compared", compared, plural(compared));
    if (failed > 0)
        buffer_printf(out, "; %zu not compared", failed);
    if (unreached > 0)
        buffer_printf(out, "; %zu changed file%s not reviewed", unreached, plural(unreached));
    buffer_char(out, '\n');
}

typedef ARRAY(const reviewed_root *) reviewed_list;

static int compare_gravity(const void *left, const void *right, const void *context)
{
    const reviewed_root *a = *(const reviewed_root *const *)left;
    const reviewed_root *b = *(const reviewed_root *const *)right;
    (void)context;
    return a->result != b->result ? COMPARE_NUMBERS(a->result, b->result)
                                  : COMPARE_NUMBERS(b->size, a->size);
}

static reviewed_list gravest_first(const review_report *report)
{
    reviewed_list roots = { 0 };
    for (size_t i = 0; i < report->roots.count; i++)
        ARRAY_PUSH(report->memory, &roots, report->roots.items[i]);
    ARRAY_SORT(&roots, compare_gravity, NULL);
    return roots;
}

/* These two return how many lines they wrote. */

static size_t write_roots(buffer *out, const review_report *report, const reviewed_list *roots)
{
    size_t shown = report->all || roots->count <= ROOTS_LISTED + 1 ? roots->count : ROOTS_LISTED;
    for (size_t i = 0; i < shown; i++) {
        buffer_text(out, "  ");
        terminal_styled(out, report->color, STYLE_BOLD, roots->items[i]->title);
        buffer_printf(out, ": %s", roots->items[i]->verdict);
    }
    if (shown < roots->count)
        buffer_printf(out, "  ... and %zu more roots%s\n", roots->count - shown,
                      roots->items[shown]->result == ROOT_IS_SAME ? ", all the same"
                                                                  : "; --all shows everything");
    return shown + (shown < roots->count);
}

static size_t write_unreached(buffer *out, const review_report *report)
{
    const string_list *files = &report->unreached;
    size_t shown = report->all || files->count <= FILES_LISTED + 1 ? files->count : FILES_LISTED;
    for (size_t i = 0; i < shown; i++) {
        buffer_text(out, "  ");
        terminal_styled(out, report->color, STYLE_BOLD, files->items[i]);
        buffer_text(out, ": Changed, but no root reaches it\n");
    }
    if (shown < files->count)
        buffer_printf(out, "  ... and %zu more such files\n", files->count - shown);
    return shown + (shown < files->count);
}

/* Roots with the same findings share one part. */
static void write_findings(buffer *out, const review_report *report, const reviewed_list *roots,
                           size_t room)
{
    reviewed_list detailed = { 0 };
    for (size_t i = 0; i < roots->count; i++)
        if (roots->items[i]->findings[0])
            ARRAY_PUSH(report->memory, &detailed, roots->items[i]);
    size_t shown = report->all || detailed.count < MOST_DETAILED ? detailed.count : MOST_DETAILED;
    room -= detailed.count > 1; /* for the last line */
    while ((lengths[COUNT_OF(lengths) - 1] + HEADING_LINES) * shown > room)
        shown--;
    size_t length = 0;
    while (length + 1 < COUNT_OF(lengths) && (lengths[length] + HEADING_LINES) * shown > room)
        length++;

    for (size_t i = 0; i < shown; i++) {
        size_t twins = 0;
        for (size_t j = 0; j < roots->count; j++)
            twins += roots->items[j]->twin == detailed.items[i];
        buffer_text(out, "\nIn ");
        terminal_styled(out, report->color, STYLE_BOLD, detailed.items[i]->title);
        if (twins > 0)
            buffer_printf(out, ", and likewise in %zu other root%s", twins, plural(twins));
        buffer_printf(out, ":\n%s", detailed.items[i]->findings[length]);
    }
    if (shown < detailed.count)
        buffer_printf(out,
                      "Other roots have other findings; --root shows one, and --all everything.\n");
}

void review_write(buffer *out, const review_report *report)
{
    if (report->json) {
        write_json(out, report);
        return;
    }
    reviewed_list roots = gravest_first(report);
    write_verdict(out, report);
    size_t lines = 1 + write_roots(out, report, &roots);
    lines += write_unreached(out, report);
    write_findings(out, report, &roots, report->all ? SIZE_MAX : SCREEN_LINES - lines);
}
