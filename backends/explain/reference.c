#include "backends/explain/reference.h"

#include "tdgen-tools.h"

static bool starts_with(const char *line, const char *prefix)
{
    return strncmp(line, prefix, strlen(prefix)) == 0;
}

/* NULL unless the line heads an operator's section. */
static const char *operator_in(const char *line)
{
    return starts_with(line, "## !") ? line + strlen("## ") : NULL;
}

string_list reference_operators(pool *memory)
{
    string_list names = { 0 };
    for (const char *const *line = reference_lines; *line; line++)
        if (operator_in(*line))
            ARRAY_PUSH(memory, &names, operator_in(*line));
    return names;
}

static bool is_heading(const char *line)
{
    return *line == '#' && line[strspn(line, "#")] == ' ';
}

/* Examples lose their fences and are indented instead. Blank lines at either end are left out. */
static void write_section(buffer *out, const char *const *first)
{
    bool in_example = false, has_begun = false, after_gap = false;
    for (const char *const *line = first; *line && !is_heading(*line); line++) {
        if (starts_with(*line, "```")) {
            in_example = !in_example;
        } else if (**line) {
            buffer_printf(out, "%s%s%s\n", has_begun && after_gap ? "\n" : "",
                          in_example ? "    " : "", *line);
            has_begun = true;
        }
        after_gap = !**line || (after_gap && starts_with(*line, "```"));
    }
}

bool write_operator_reference(buffer *out, const char *name)
{
    for (const char *const *line = reference_lines; *line; line++) {
        if (operator_in(*line) && strcmp(operator_in(*line), name) == 0) {
            write_section(out, line + 1);
            return true;
        }
    }
    return false;
}

/* A section is headed "### let", or "### assert and dump". */
static bool heads_statement(const char *line, const char *keyword)
{
    if (!starts_with(line, "### "))
        return false;
    const char *first = line + strlen("### "), *last = strrchr(line, ' ') + 1;
    return strcmp(last, keyword) == 0 ||
           (starts_with(first, keyword) && starts_with(first + strlen(keyword), " and "));
}

bool write_statement_reference(buffer *out, const char *keyword)
{
    size_t index = 0;
    while (td_keyword(index) && strcmp(td_keyword(index), keyword) != 0)
        index++;
    for (const char *const *line = reference_lines; td_keyword(index) && *line; line++) {
        if (heads_statement(*line, keyword)) {
            write_section(out, line + 1);
            return true;
        }
    }
    return false;
}
