/* The comments that turn checks off:
 *
 *     class Spare;  // tdgen-lint: disable=unused-class
 *     // tdgen-lint: disable-file=redundant-let,unused-*
 */
#include "backends/lint/linter.h"

static const char marker[] = "tdgen-lint:";

static bool take_word(const char **text, const char *word)
{
    bool is_next = strncmp(*text, word, strlen(word)) == 0;
    *text += is_next ? strlen(word) : 0;
    return is_next;
}

/* Without a list, it means all. */
static lint_checks read_checks(pool *memory, const char *text, td_location place, reporter *report)
{
    lint_checks checks = 0;
    if (*text != '=') {
        lint_add_checks(&checks, "*");
        return checks;
    }
    do {
        text += 1 + strspn(text + 1, " ");
        const char *name = pool_bytes(memory, text, strspn(text, "abcdefghijklmnopqrstuvwxyz-*"));
        if (!lint_add_checks(&checks, name))
            report_at(report, TD_WARNING, place, "no check is named '%s'", name);
        text += strlen(name);
    } while (*text == ',');
    return checks;
}

/* A comment on a line of its own is about the next line. */
static void read_line(pool *memory, switches *off, td_location place, reporter *report)
{
    const char *line = pool_bytes(memory, place.line_text, place.line_length);
    const char *text = strstr(line, marker), *comment = strstr(line, "//");
    if (!comment || comment > text)
        return;
    place.column = (unsigned)(text - line) + 1;
    text += strlen(marker) + strspn(text + strlen(marker), " ");
    if (take_word(&text, "disable-file")) {
        off->in_file |= read_checks(memory, text, place, report);
    } else if (take_word(&text, "disable") && *text != '-') {
        size_t about = place.line + (line + strspn(line, " \t") == comment);
        ARRAY_RESERVE(memory, &off->by_line, about + 1);
        off->by_line.items[about] |= read_checks(memory, text, place, report);
    } else {
        report_at(report, TD_WARNING, place, "expected 'disable' or 'disable-file' after '%s'",
                  marker);
    }
}

switches read_switches(pool *memory, const lint_file *file, reporter *report)
{
    switches off = { 0 };
    td_location place = { .file = file->path, .line = 1 };
    for (const char *line = file->text; *line; place.line++) {
        place.line_text = line;
        place.line_length = strcspn(line, "\r\n");
        if (memmem(line, place.line_length, marker, strlen(marker)))
            read_line(memory, &off, place, report);
        line += place.line_length;
        line += *line == '\r';
        line += *line == '\n';
    }
    return off;
}
