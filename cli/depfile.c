#include "cli/depfile.h"

/* What make would take for syntax, unless a backslash comes first. */
static const char special_in_target[] = " \t#:;%";
static const char special_in_prerequisite[] = " \t#:;|";

static void write_name(buffer *out, const char *name, const char *special)
{
    size_t backslashes = 0;
    for (; *name; name++) {
        /* Escaping also doubles the backslashes just before. make unescapes a `;` twice. */
        if (strchr(special, *name))
            buffer_repeat(out, '\\', (backslashes + 1) * (*name == ';' ? 3 : 1));
        else if (*name == '$')
            buffer_char(out, '$');
        buffer_char(out, *name);
        backslashes = *name == '\\' ? backslashes + 1 : 0;
    }
}

static bool check_names(reporter *report, const string_list *names)
{
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i], *last_backslash = strrchr(name, '\\');
        if (strpbrk(name, "\n\r") || (last_backslash && !last_backslash[1]))
            return report_error(report,
                                "a depfile cannot hold the name '%s', which has a line break or "
                                "ends with a backslash",
                                name);
    }
    return true;
}

/* No escape hides an `=` from make, which sees an assignment if the first name on either side of
 * the colon holds one. */
static bool looks_like_assignment(const char *name)
{
    return strchr(name, '=') != NULL;
}

static void write_rule(buffer *out, const string_list *targets, const string_list *prerequisites)
{
    for (size_t i = 0; i < targets->count; i++) {
        write_name(out, targets->items[i], special_in_target);
        buffer_char(out, i + 1 < targets->count ? ' ' : ':');
    }
    if (prerequisites->count && looks_like_assignment(prerequisites->items[0]))
        buffer_text(out, " /dev/null /dev/null"); /* a name that starts with `=` needs both */
    for (size_t i = 0; i < prerequisites->count; i++) {
        buffer_char(out, ' ');
        write_name(out, prerequisites->items[i], special_in_prerequisite);
    }
    buffer_char(out, '\n');
}

bool write_depfile(buffer *out, reporter *report, const string_list *targets,
                   const string_list *prerequisites, bool phony)
{
    if (!check_names(report, targets) || !check_names(report, prerequisites))
        return false;
    write_rule(out, targets, prerequisites);
    for (size_t i = 0; phony && i < prerequisites->count; i++) {
        if (!looks_like_assignment(prerequisites->items[i])) {
            write_name(out, prerequisites->items[i], special_in_target);
            buffer_text(out, ":\n");
        }
    }
    return true;
}
